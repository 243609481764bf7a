declare const SITE: import('./site.js').Site;
