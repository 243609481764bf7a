// Projects to and from the fragment of an address. docs/page.md lists the parameters.

import { asset, site } from '../site.js';
import { baseName, isBrdf, mentionedFiles } from './content.js';
import { decodeFiles, warmDecoder } from './decoding.js';
import { fetchBytes } from './fetching.js';
import { NO_PLAY, asStep, newProject, setupOf } from './layers.js';
import { checksum, pack, unpack } from './pack.js';
import { asText, choicesOf, fromRecord, toRecord, withChoices } from './record.js';

/** @import { Project } from './layers.js' */
/** @typedef {{ project: Project, notice?: string }} Opened */

/** Every other parameter is a setting. */
const NOT_SETTINGS = ['scene', 'url', 'example', 'draft', 'opened', 'threads', 'embed', 'step'];

/**
 * Whether a link names the scene's address in place of holding its files.
 * @param {Project} project
 */
export const isByAddress = ({ url, edited }) => url !== undefined && !edited;

/** @param {Project} project */
export async function toFragment(project) {
  const record = isByAddress(project)
    ? { ...choicesOf(project), url: project.url }
    : await shortestRecord(project);
  return `scene=${await pack(record)}`;
}

/**
 * A shipped scene is named, with the changes to it, so that the link is short and outlives its revision.
 * @param {Project} project
 */
async function shortestRecord(project) {
  const { example, files, main } = project;
  const text = files.get(main);
  const includes = example?.includes ?? [];
  const isShipped =
    files.size === 1 + includes.length &&
    includes.every(([name, own]) => name !== main && files.get(name) === own);
  if (!example || !isShipped || typeof text !== 'string') return toRecord(project);
  const named = {
    ...choicesOf(project),
    main: undefined,
    example: example.id,
    revision: checksum(example.text),
  };
  if (text === example.text) return named;
  const { createPatch } = await import('diff');
  const patch = createPatch('', example.text, text, '', '', { context: 1, maxEditLength: 200 });
  return patch && patch.length < text.length
    ? { ...named, patch: patch.slice(patch.indexOf('@@')) }
    : toRecord(project);
}

/**
 * @param {URLSearchParams} parameters
 * @returns {Promise<Opened>}
 */
export async function fromFragment(parameters) {
  const [packed, url] = [parameters.get('scene'), parameters.get('url')];
  /** @type {Opened} */
  let opened;
  if (packed !== null) opened = await fromLinkRecord(await unpack(packed, 'This link'));
  else if (url !== null) opened = { project: await fetchProject(url) };
  else opened = { project: await fetchExample(parameters.get('example') ?? 'examples/welcome') };
  const given = Object.fromEntries(
    [...parameters].filter(([name, value]) => value && !NOT_SETTINGS.includes(name)),
  );
  const step = parameters.get('step');
  const project = step
    ? { ...opened.project, step: asStep(step), revealed: false, play: NO_PLAY }
    : opened.project;
  const { fixed, play } = project;
  const chosen = setupOf(project).cues
    ? { fixed: { ...fixed, ...given }, play: { ...play, settings: without(play.settings, given) } }
    : { play: { ...play, settings: { ...opened.project.play.settings, ...given } } };
  return { ...opened, project: { ...project, ...chosen } };
}

/** @type {<V>(record: Record<string, V>, others: object) => Record<string, V>} */
const without = (record, others) =>
  Object.fromEntries(Object.entries(record).filter(([name]) => !Object.hasOwn(others, name)));

/**
 * @param {Record<string, unknown>} record
 * @returns {Promise<Opened>}
 */
async function fromLinkRecord(record) {
  if (record.files) return withLibraryNotice(fromRecord(record));
  const source = await (record.url ? fetchProject(asText(record.url)) : fetchExample(asText(record.example)));
  const { files, notice } = await patched(source, record);
  const project = withChoices({ ...source, files }, record);
  return notice ? { project, notice } : withLibraryNotice(project);
}

/**
 * @param {Project} source
 * @param {Record<string, unknown>} record
 * @returns {Promise<{ files: Project['files'], notice?: string }>}
 */
async function patched({ main, files, example }, record) {
  if (!example || !record.patch) return { files };
  const { applyPatch } = await import('diff');
  const patch = asText(record.patch);
  const text = applyPatch(example.text, patch);
  if (text === false) {
    const released = /^[\da-f]{8}$/.test(String(record.revision))
      ? await fetchShipped(`revisions/${record.revision}.pov`).catch(() => undefined)
      : undefined;
    const asShared = released === undefined ? false : applyPatch(released, patch);
    if (asShared !== false) return { files: new Map(files).set(main, asShared) };
    const notice =
      'This scene has been revised, and the changes in the link no longer fit it. They are in changes.txt.';
    return { files: new Map(files).set('changes.txt', patch), notice };
  }
  const notice = 'This scene has been revised since the link was made. Its changes were kept.';
  const isRevised = record.revision !== checksum(example.text);
  return { files: new Map(files).set(main, text), notice: isRevised ? notice : undefined };
}

/**
 * @param {Project} project
 * @returns {Opened}
 */
export function withLibraryNotice(project) {
  const includes = [...project.files.values()].some(
    (text) => typeof text === 'string' && text.includes('#include'),
  );
  if (project.library === 'builtin' || site.povray.length > 0 || !includes) return { project };
  const notice =
    "This scene was made with POV-Ray's include files. This site has only Chalklight's own, so it may look different.";
  return { project, notice };
}

/** @param {string} address */
async function fetchProject(address) {
  const url = URL.canParse(address, location.href) ? new URL(address, location.href) : undefined;
  if (!url || (url.origin !== location.origin && url.protocol !== 'https:')) {
    throw new Error(`A scene's address must be on this site or begin with https://, unlike ${address}.`);
  }
  const last = url.pathname.replace(/.*\//, '');
  const main =
    new URLSearchParams(`name=${last.replace(/[+&]/g, encodeURIComponent)}`).get('name') || 'scene.pov';
  warmDecoder();
  const files = await decodeFiles([[main, await fetchBytes(url)]]);
  return newProject({ main, files, url: url.href, library: 'povray' });
}

/** @param {string} name An entry's id, with or without its folder. */
export async function fetchExample(name) {
  const { id, path } = site.catalogue.find(({ id }) => id === name || id.endsWith(`/${name}`)) ?? {};
  if (!id || !path) throw new Error(`This site has no example or lesson called “${name}”.`);
  const [main, text] = [baseName(path), await fetchShipped(path)];
  // A link to a BRDF may be handed in, so it holds all of its text.
  if (isBrdf(main) && !id.startsWith('lessons/')) return newProject({ main, files: new Map([[main, text]]) });
  const includes = await Promise.all(
    mentionedFiles(main, text).flatMap(({ name }) =>
      site.includes
        .filter((path) => path.endsWith(`/${name}`))
        .map(async (path) => /** @type {[string, string]} */ ([name, await fetchShipped(path)])),
    ),
  );
  return newProject({
    main,
    files: new Map([[main, text], ...includes]),
    example: { id, text, includes },
  });
}

/** @param {string} path */
function fetchShipped(path) {
  return fetch(asset(path))
    .then((response) => (response.ok ? response.text() : Promise.reject()))
    .catch(() => Promise.reject(new Error(`Cannot fetch ${path}. Check the network.`)));
}
