// Prints the benchmark's tables as Markdown: `node main.js RUNS [TABLE...]`.

import { cpSync, readFileSync, writeFileSync } from 'node:fs';

import { median, timeInspector, timeSliders } from './classroom.js';
import { FOLDER, HAS_POVRAY, THREADS, timeCommand, timePovray } from './native.js';
import { Site, timeFirstPicture, timeScene } from './page.js';
import { printBesideMitsuba, raysPerSecond, sheet } from './peers.js';

/** @import { Figures, Options } from './native.js' */

const SCENES = {
  welcome: '1280x960',
  sphereflake: '1600x1200',
  'still-life': '800x600',
  textures: '800x600',
  carving: '1280x960',
};

const [runs, ...chosen] = process.argv.slice(2);

/** @param {() => number | Promise<number>} measure */
async function best(measure) {
  let least = Infinity;
  for (let run = 0; run < Number(runs); run++) least = Math.min(least, await measure());
  return least;
}

/** @param {(string | number)[]} cells */
function row(...cells) {
  const shown = (cell) =>
    typeof cell === 'string' ? cell : Number.isNaN(cell) ? '' : cell.toFixed(cell < 20 ? 2 : 0);
  console.log(`| ${cells.map(shown).join(' | ')} |`);
}

/** @param {string[]} names */
function heading(...names) {
  console.log();
  row(...names);
  row(...names.map(() => '---'));
}

/** @type {(name: string, options: Options) => Figures} */
const povray = (name, options) =>
  HAS_POVRAY
    ? timePovray(`${FOLDER}/${name}`, options)
    : { seconds: NaN, reading: NaN, tracing: NaN, megabytes: NaN };
/** @type {(name: string, options: Options) => Figures} */
const command = (name, options) => timeCommand(`${FOLDER}/${name}`, options);

/** @param {Site} site */
async function scenes(site) {
  heading(
    'Scene',
    'POV-Ray, s',
    'Command, s',
    'Page, s',
    'Page without shared memory, s',
    'POV-Ray / page',
    'One thread / two',
  );
  for (const [scene, size] of Object.entries(SCENES)) {
    const name = `${scene}.pov`;
    const page = (shared) => best(() => site.visit({ shared }, (page) => timeScene(page, name, size)));
    const tracing = (threads) => best(() => command(name, { size, threads }).tracing);
    const [theirs, ours] = [await best(() => povray(name, { size }).seconds), await page(true)];
    const own = await best(() => command(name, { size }).seconds);
    row(
      `${scene}, ${size}`,
      theirs,
      own,
      ours,
      await page(false),
      theirs / ours,
      (await tracing(1)) / (await tracing(2)),
    );
  }
}

function sheetAsObj() {
  const { vertices, faces } = sheet();
  const lines = [
    vertices.map((at) => `v ${at.join(' ')}`),
    faces.map(([a, b, c]) => `f ${a + 1} ${b + 1} ${c + 1}`),
  ];
  return lines.flat().join('\n');
}

function peers() {
  heading('On one thread', 'Embree', 'Command', 'Command / Embree');
  const [theirs, ours] = raysPerSecond(Number(runs)) ?? [NaN, NaN];
  row('Millions of camera rays a second, on a million triangles', theirs / 1e6, ours / 1e6, ours / theirs);
  console.log();
  printBesideMitsuba();
}

/** @param {Site} site */
async function response(site) {
  heading('In the page', 'ms');
  row('The first pixels, on a first visit', 1000 * (await best(() => timeFirstPicture(site))));
  const sliders = await timeSliders(site);
  const [slowest, longest] = [...sliders].reduce((most, one) => (one[1] > most[1] ? one : most));
  row(
    `From a slider's move to a new picture: the median of ${sliders.size} lessons`,
    median([...sliders.values()]),
  );
  row(`The same in the slowest lesson, ${slowest}`, longest);
  const [never, closed] = await timeInspector(site);
  row('The opening picture, with the inspector never opened', never);
  row('The same, with the inspector used and closed', closed);
  writeFileSync(`${FOLDER}/sheet.obj`, sheetAsObj());
  const model = () => site.visit({}, (page) => timeScene(page, 'sheet.obj', '800x600'));
  row('An OBJ file of a million triangles, at 800x600', 1000 * (await best(model)));
}

async function scale() {
  heading('At 800x600', 'Reading, s', 'Tracing, s', 'In all, s', 'Peak memory, MB');
  /** @type {(what: string, time: () => Figures) => void} */
  const line = (what, time) => {
    const all = Array.from({ length: Number(runs) }, time);
    row(
      what,
      ...['reading', 'tracing', 'seconds', 'megabytes'].map((name) =>
        Math.min(...all.map((figures) => figures[name])),
      ),
    );
  };
  const flake = readFileSync(`${FOLDER}/sphereflake.pov`, 'utf8');
  for (const levels of [3, 5]) {
    writeFileSync(`${FOLDER}/flake.pov`, flake.replace(/Levels = \d/, `Levels = ${levels}`));
    line(`A flake of ${(9 ** (levels + 1) - 1) / 8} spheres`, () =>
      command('flake.pov', { size: '800x600' }),
    );
  }
  for (const count of [100_000, 1_000_000]) {
    const options = { size: '800x600', declare: `Count=${count}` };
    line(`${count} spheres from a macro`, () => command('spheres.pov', options));
    if (HAS_POVRAY) line('The same in POV-Ray', () => povray('spheres.pov', options));
  }
}

/** @param {Site} site */
async function brdf(site) {
  heading('GGX on a ball and a floor', 'Built in, s', 'As a .brdf, s', 'Ratio');
  cpSync('www/models/ggx.brdf', `${FOLDER}/ggx.brdf`);
  const scene = readFileSync('xtask/bench/ggx.pov', 'utf8');
  writeFileSync(`${FOLDER}/built-in.pov`, scene);
  writeFileSync(`${FOLDER}/written.pov`, scene.replace('model ggx', 'model "ggx.brdf"'));
  const size = '1600x1200';
  const ways = {
    [`The command, ${size}`]: (name) => command(name, { size }).tracing,
    [`The page, ${size}`]: (name) => site.visit({}, (page) => timeScene(page, name, size)),
  };
  for (const [what, time] of Object.entries(ways)) {
    const [builtIn, written] = [
      await best(() => time('built-in.pov')),
      await best(() => time('written.pov')),
    ];
    row(what, builtIn, written, written / builtIn);
  }
}

cpSync('www/examples', FOLDER, { recursive: true });
cpSync('xtask/bench/spheres.pov', `${FOLDER}/spheres.pov`);
const site = await Site.start();
console.log(`${THREADS} threads, no antialiasing, the best of ${runs} runs.`);
try {
  for (const [name, table] of Object.entries({ scenes, response, brdf, scale, peers })) {
    if (chosen.length === 0 || chosen.includes(name)) await table(site);
  }
} finally {
  await site.stop();
}
