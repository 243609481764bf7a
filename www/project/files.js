// Opens the user's files and saves to them.

import { byId, download, element } from '../dom.js';
import { mainView } from '../rendering.js';
import { complain, editFiles, newProject, project, session } from '../state.js';
import { openProject } from './address.js';
import { MOST_FILE_BYTES, decode, encode, isScene, plainName, stem, tooLarge } from './content.js';
import { withLibraryNotice } from './link.js';
import { projectIn, toPng, withProject } from './png.js';

/** @import { Project } from '../state.js' */

/** @param {(files: File[]) => Promise<void>} use */
export function chooseFiles(use) {
  const input = element('input', { type: 'file', multiple: true });
  input.onchange = () => use([...(input.files ?? [])]).catch(complain);
  input.click();
}

/**
 * A scene, a zip or a picture that carries a scene opens as a project. Other files join the one that is open,
 * and so does any file that it is waiting for.
 * @param {File[]} chosen
 */
export async function openFiles(chosen) {
  const files = await read(chosen);
  if (files.size === 0) return;
  const [[name, first]] = files;
  if ([...files.keys()].some(awaitedAs)) return add(files);
  if (files.size === 1 && typeof first !== 'string') {
    if (/\.zip$/i.test(name)) return openWith((await import('./zip.js')).fromZip(first));
    const carried = /\.png$/i.test(name) && (await projectIn(first));
    if (carried) return openWith(carried);
  }
  return [...files.keys()].some(isScene) ? openWith({ files }) : add(files);
}

/** @param {File[]} chosen */
export async function addFiles(chosen) {
  add(await read(chosen));
}

/** @param {File[]} chosen */
async function read(chosen) {
  const large = chosen.find(({ size }) => size > MOST_FILE_BYTES);
  if (large) throw tooLarge(large.name, MOST_FILE_BYTES);
  const files = new Map();
  for (const file of chosen) {
    const bytes = await file.arrayBuffer().catch(() => {
      throw new Error(`Cannot read ${file.name}. If it is a folder, zip it or choose the files in it.`);
    });
    files.set(file.name, decode(file.name, new Uint8Array(bytes)));
  }
  return /** @type {Project['files']} */ (files);
}

/**
 * The name, perhaps with folders, under which the scene misses this file.
 * @param {string} name
 */
function awaitedAs(name) {
  const missing = session.now.messages.map((message) => message.missing_file?.replaceAll('\\', '/'));
  return missing.find((path) => path && `/${plainName(path)}`.endsWith(`/${plainName(name)}`));
}

/** @param {Project['files']} files */
function add(files) {
  const held = (/** @type {string} */ name) =>
    [...project.now.files.keys()].find((own) => plainName(own) === plainName(name));
  const replaced = [...files.keys()].flatMap((name) => held(name) ?? []);
  if (replaced.length > 0 && !confirm(`Replace ${replaced.join(', ')}?`)) return;
  editFiles([...files].map(([name, content]) => [held(name) ?? awaitedAs(name) ?? name, content]));
}

/** @param {Pick<Project, 'files'> & Partial<Project>} parts */
function openWith(parts) {
  const scenes = [...parts.files.keys()].filter(isScene);
  const main = parts.main ?? scenes.find((name) => /\.pov$/i.test(name)) ?? scenes[0];
  if (!main)
    throw new Error('There is no scene among these files. Its name would end in .pov, .nff, .obj or .3ds.');
  const opened = newProject({ ...parts, main });
  openProject(parts.library ? withLibraryNotice(opened) : { project: opened });
}

/** Saves the scene, as a zip if it has several files. */
export async function saveScene() {
  const { main, files } = project.now;
  if (files.size > 1) return saveZip();
  return download(main.replace(/.*\//, ''), encode(files.get(main) ?? ''));
}

export async function saveZip() {
  download(`${stem(project.now.main)}.zip`, (await import('./zip.js')).toZip(project.now));
}

export async function savePicture() {
  const png = await toPng(byId('picture', HTMLCanvasElement));
  download(`${stem(project.now.main)}.png`, await withProject(png, project.now));
}

/** As a Portable Float Map, whose rows go upwards and whose negative scale means little-endian. */
export async function saveLight() {
  const light = await mainView.light();
  const [width, height] = session.now.picture?.traced ?? [0, 0];
  const row = (/** @type {number} */ y) => light.subarray(3 * width * y, 3 * width * (y + 1));
  const rows = Array.from({ length: height }, (_, y) => row(height - 1 - y));
  download(`${stem(project.now.main)}.pfm`, new Blob([`PF\n${width} ${height}\n-1.0\n`, ...rows]));
}
