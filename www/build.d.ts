declare const SITE: import('./site.js').Site;

/** The build bundles these as text. */
declare module '*.txt' {
  const text: string;
  export default text;
}
declare module '*.pov' {
  const text: string;
  export default text;
}
