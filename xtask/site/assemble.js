// Writes the site: `node assemble.js PARTS SITE`, where PARTS holds the wasm modules and the thumbnails.
//
// All but index.html and service.js goes in one folder, named after its content, so that an update can never
// mix two builds.

import { createHash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join, sep } from 'node:path';

import { build } from 'esbuild';

import { writeManual } from './manual.js';

const POVRAY_INCLUDES = '/usr/share/povray-3.7/include';
const POVRAY_LICENCE = '/usr/share/doc/povray-includes/copyright';

const [parts, site] = process.argv.slice(2);
const app = join(site, 'app');

/** The files under a folder, relative to it and in order. */
function filesIn(folder) {
  const paths = existsSync(folder) ? readdirSync(folder, { recursive: true }) : [];
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return files.map((path) => path.replaceAll(sep, '/')).sort();
}

function copy(from, to) {
  if (existsSync(from)) cpSync(from, join(app, to), { recursive: true, dereference: true });
  return filesIn(from).map((path) => `${to}/${path}`);
}

/** A scene's first comment is its title, and its second a summary. */
function catalogue(folder, from = 'www') {
  const scenes = copy(`${from}/${folder}`, folder).filter((path) => /\.(pov|brdf)$/.test(path));
  const entries = scenes.map((path) => {
    const lines = readFileSync(join(app, path), 'utf8')
      .replace(/^analytic\s+/, '')
      .split(/\r?\n/, 2);
    const [title, summary] = lines.map((line) => line.replace(/^[/\s#]*/, ''));
    return { path, id: path.replace(/\.\w+$/, ''), title, summary };
  });
  const rank = ({ id }) => ({ welcome: -1, cornell: 1, blank: 2 })[/\/([a-z]*)/.exec(id)[1]] ?? 0;
  return entries.sort((a, b) => rank(a) - rank(b) || a.id.localeCompare(b.id, 'en', { numeric: true }));
}

/** For “Show the code”: the modules in which terms and their factors are made. */
function shadingSource() {
  const paths = filesIn('src').filter((path) =>
    /^(integrator|light|material|medium|trace|world)\/.*(?<!tests)\.rs$/.test(path),
  );
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join('src', path), 'utf8')]));
}

/** The licences of the packages that were bundled, which ask to travel with them. */
function licences(inputs) {
  const packages = new Set(inputs.flatMap((path) => /^node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const texts = [...packages].sort().map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    return `${folder.replace('node_modules/', '')}\n\n${readFileSync(join(folder, file), 'utf8')}`;
  });
  return [`Chalklight\n\n${readFileSync('LICENSE-MIT', 'utf8')}`, ...texts].join('\n\n');
}

rmSync(site, { recursive: true, force: true });
cpSync(parts, app, { recursive: true });
cpSync('www/icon.svg', join(app, 'icon.svg'));
const facts = {
  builtin: copy('www/library', 'library'),
  povray: existsSync(POVRAY_LICENCE) ? copy(POVRAY_INCLUDES, 'povray') : [],
  // The exercises are the students' copies, which the command has made.
  catalogue: [
    ...catalogue('examples'),
    ...catalogue('lessons'),
    ...catalogue('exercises', parts),
    ...catalogue('models'),
  ],
  includes: copy('www/examples', 'examples').filter((path) => path.endsWith('.inc')),
  diagrams: copy('www/diagrams', 'diagrams'),
};
copy('www/revisions', 'revisions');
writeManual(join(app, 'manual'));
writeFileSync(join(app, 'source.json'), JSON.stringify(shadingSource()));
if (facts.povray.length > 0) cpSync(POVRAY_LICENCE, join(app, 'povray/LICENCE.txt'));

const options = {
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2022',
  entryNames: '[name]',
  logLevel: 'warning',
};
const page = await build({
  ...options,
  entryPoints: ['www/main.js'],
  outdir: app,
  splitting: true,
  loader: { '.pov': 'text' },
  metafile: true,
  define: { SITE: JSON.stringify(facts) },
});
const workers = await build({
  ...options,
  metafile: true,
  entryPoints: ['coordinator', 'decoder', 'diagnoser', 'helper', 'movie'].map(
    (name) => `www/workers/${name}.js`,
  ),
  outdir: app,
});
await build({
  ...options,
  entryPoints: ['www/style/style.css'],
  outdir: app,
  target: 'safari16',
  loader: { '.woff2': 'file' },
});
await build({ ...options, entryPoints: ['www/workers/service.js'], outdir: site, format: 'iife' });
writeFileSync(
  join(app, 'licences.txt'),
  licences([page, workers].flatMap(({ metafile }) => Object.keys(metafile.inputs))),
);

const template = readFileSync('www/index.html', 'utf8');
const files = filesIn(app);
const hash = createHash('sha256').update(template);
for (const path of files) hash.update(path).update(readFileSync(join(app, path)));
const folder = `app-${hash.digest('hex').slice(0, 10)}`;
const html = template.replaceAll('APP/', `${folder}/`);
writeFileSync(join(site, 'index.html'), html);
writeFileSync(join(app, 'page.html'), html);
writeFileSync(join(app, 'files.json'), JSON.stringify([...files, 'page.html']));
renameSync(app, join(site, folder));
console.log(`The site is in ${site}/`);
