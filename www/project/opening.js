// Opens the user's files: as a new project, or as parts of the one that is open.

import { element } from '../dom.js';
import { editFiles, setSetting } from '../editing.js';
import { complain, notify, project, session } from '../state.js';
import { openProject } from './address.js';
import { MOST_FILE_BYTES, baseName, isPart, isScene, plainName, textIn, tooLarge } from './content.js';
import { decodeFiles, refusalsOf, warmDecoder } from './decoding.js';
import { newProject } from './layers.js';
import { withLibraryNotice } from './link.js';
import { projectIn } from './png.js';

/** @import { Content } from './content.js' */
/** @import { Files } from './layers.js' */

const MOST_REFUSALS = 3;
const list = new Intl.ListFormat('en');

/** @param {(files: File[]) => Promise<void>} use */
export function chooseFiles(use) {
  const input = element('input', { type: 'file', multiple: true });
  input.onchange = () => use([...(input.files ?? [])]).catch(complain);
  input.click();
  warmDecoder();
}

/**
 * A scene, a zip or a picture that carries a scene opens as a project. Files that the open one names join it.
 * Any other picture of high dynamic range becomes its environment.
 * @param {File[]} chosen
 */
export async function openFiles(chosen) {
  const files = await read(chosen);
  if (files.size === 0) return;
  const [names, [[name, first]]] = [[...files.keys()], files];
  if (files.size === 1 && typeof first !== 'string' && /\.zip$/i.test(name)) return openZip(first);
  if (names.some((each) => isScene(each) && !missedAs(each))) return openScene(files);
  if (
    names.some((each) => missedAs(each) ?? heldAs(each)) ||
    names.every((each) => isNamed(each, project.now.files))
  )
    return add(files);

  if (files.size === 1 && /\.(hdr|exr)$/i.test(name)) {
    await add(files);
    setSetting('environment', name);
    return notify(`${name} now lights the scene. It is the setting “environment”.`);
  }
  const carried =
    files.size === 1 && typeof first !== 'string' && /\.png$/i.test(name) && (await projectIn(first));
  if (carried) return openProject(withLibraryNotice(carried));
  if (!names.every(isPart)) return openScene(files);
  if (!project.now.main) return notify(`There is no scene in ${list.format(names)}. Open a scene first.`);
  const action = { label: `Add to ${project.now.main}`, run: () => add(files).catch(complain) };
  notify(
    `There is no scene in ${list.format(names)}, and the open scene does not ask for ${files.size > 1 ? 'them' : 'it'}.`,
    action,
  );
}

/**
 * @param {File[]} chosen
 * @param {string} [missing] The file that they were chosen for. One alone takes that name, whatever its own.
 */
export async function addFiles(chosen, missing) {
  const files = await read(chosen);
  const [only] = files.values();
  if (missing !== undefined && files.size === 1) return add(new Map([[missing.replaceAll('\\', '/'), only]]));
  await add(files);
}

/** @param {File[]} chosen */
async function read(chosen) {
  const large = chosen.find(({ size }) => size > MOST_FILE_BYTES);
  if (large) throw tooLarge(large.name, MOST_FILE_BYTES);
  /** @type {Parameters<typeof decodeFiles>[0]} */
  const entries = [];
  for (const file of chosen) {
    const bytes = await file.arrayBuffer().catch(() => {
      throw new Error(`Cannot read ${file.name}. If it is a folder, zip it or choose the files in it.`);
    });
    entries.push([file.name.normalize(), new Uint8Array(bytes)]);
  }
  return decodeFiles(entries);
}

/** @param {Uint8Array} zip */
async function openZip(zip) {
  const [{ fromManifest, fromZip }, { restore }] = await Promise.all([
    import('./zip.js'),
    import('./backup.js'),
  ]);
  const files = await fromZip(zip);
  const restored = await restore(files);
  if (restored !== undefined)
    return notify(
      `The backup's ${restored === 1 ? 'draft is' : `${restored} drafts are`} now under Examples.`,
    );
  const saved = fromManifest(files);
  return saved ? openProject(withLibraryNotice(saved)) : openScene(files);
}

/** @param {Files} chosen */
async function openScene(chosen) {
  const { files, refusals } = await readable(chosen, chosen);
  const [main, ...others] = likelyScenes(files);
  if (!main) {
    const none =
      'There is no scene among these files. Its name would end in .pov, .xml, .nff, .gltf, .glb, .obj, .stl, .ply, .3ds or .brdf.';
    throw new Error(refusals[0] ?? none);
  }
  const remarks = [
    others.length > 0 &&
      `There are several scenes here. To see another, choose its tab and “Render this file”.`,
    ...encodingRemarks(files),
    ...refusals.slice(0, MOST_REFUSALS).map((refusal) => `Left out: ${refusal}`),
  ];
  const opened = newProject({ main, files, library: 'povray' });
  openProject({ project: opened, notice: remarks.filter(Boolean).join(' ') });
}

/**
 * Sets aside the files of kinds that are not read. One that a scene asks for stays, whatever its name.
 * @param {Files} chosen
 * @param {Files} scenes
 */
async function readable(chosen, scenes) {
  const refused = [...(await refusalsOf(chosen))].filter(([name]) => !isNamed(name, scenes));
  const files = new Map(chosen);
  for (const [name] of refused) files.delete(name);
  return { files, refusals: refused.map(([, refusal]) => refusal) };
}

/** @param {Files} files What is not UTF-8 in a text has become the replacement character. */
function encodingRemarks(files) {
  const names = [...files.keys()].filter((name) => textIn(files, name).includes('\ufffd'));
  const remedy = 'To keep them, save the original as UTF-8 and open it again.';
  return names.length > 0
    ? [`Some characters in ${list.format(names)} are not UTF-8, and show as \ufffd. ${remedy}`]
    : [];
}

/**
 * The files that could be the main one, the likeliest first. A file that another names is a helper, and one with a
 * camera is likelier than one without. Text under another name, such as `scene.txt`, comes last.
 * @param {Files} files
 */
function likelyScenes(files) {
  const names = [...files.keys()];
  const scenes = names.some(isScene)
    ? names.filter(isScene)
    : names.filter((name) => !isPart(name) && typeof files.get(name) === 'string');
  const unnamed = scenes.filter((name) => !isNamed(name, files));
  /** @param {string} name */
  const rank = (name) => {
    const content = files.get(name);
    const hasCamera = typeof content === 'string' && /\bcamera\s*\{|<(sensor|camera)\b/.test(content);
    return 100 * Number(!/\.pov$/i.test(name)) + 10 * Number(!hasCamera) + name.split('/').length;
  };
  return (unnamed.length > 0 ? unnamed : scenes).toSorted((a, b) => rank(a) - rank(b));
}

/**
 * Whether another of the files asks for this one: in quotes, or at the end of a line of an OBJ or an MTL.
 * @param {string} name
 * @param {Files} files
 */
function isNamed(name, files) {
  const word = baseName(name).replace(
    /[^\p{L}\p{N}]/gu,
    (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`,
  );
  return [...files].some(([other, text]) => {
    if (other === name || typeof text !== 'string' || !(isScene(other) || isPart(other))) return false;
    const pattern = /\.(obj|mtl)$/i.test(other)
      ? `^[^#\\n]*[\\s/\\\\]${word}\\s*$`
      : `["/\\\\]${word}"|\\]\\(${word}\\)`;
    return new RegExp(pattern, 'imu').test(text);
  });
}

/**
 * The name, perhaps with folders, under which the scene misses this file.
 * @param {string} name
 */
function missedAs(name) {
  const missing = session.now.messages.map((message) => message.missing_file?.replaceAll('\\', '/'));
  return missing.find((path) => path && plainName(baseName(path)) === plainName(baseName(name)));
}

/** @param {string} name */
function heldAs(name) {
  return [...project.now.files.keys()].find((own) => `/${plainName(own)}`.endsWith(`/${plainName(name)}`));
}

/** @param {Files} chosen */
async function add(chosen) {
  const { files, refusals } = await readable(chosen, project.now.files);
  /** @type {[string, Content][]} */
  const placed = [...files].map(([name, content]) => [missedAs(name) ?? heldAs(name) ?? name, content]);
  const replaced = placed.map(([name]) => name).filter((name) => project.now.files.has(name));
  if (placed.length > 0) editFiles(placed);
  const remarks = [
    ...(replaced.length > 0 ? [`Replaced ${list.format(replaced)}. Undo brings back what was there.`] : []),
    ...encodingRemarks(files),
    ...refusals.slice(0, MOST_REFUSALS),
  ];
  session.set({ notice: remarks.length > 0 ? { text: remarks.join(' ') } : undefined });
}
