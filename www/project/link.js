// Projects to and from the fragment of an address. docs/page.md lists the parameters.

import { asset, site } from '../site.js';
import { newProject } from '../state.js';
import { decode, fetchBytes, mentionedFiles } from './content.js';
import { checksum, pack, unpack } from './pack.js';
import { asText, choicesOf, fromRecord, readChoices, toRecord } from './record.js';

/** @import { Project } from '../state.js' */
/** @typedef {{ project: Project, notice?: string }} Opened */

/** Every other parameter is a setting. */
const NOT_SETTINGS = ['scene', 'url', 'example', 'draft', 'threads', 'embed', 'step'];

/**
 * @param {Project} project
 * @param {{ byAddress?: boolean }} [options] Name the files' address in place of holding them.
 */
export async function toFragment(project, { byAddress = false } = {}) {
  const record = byAddress ? { ...choicesOf(project), url: project.url } : await shortestRecord(project);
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
  const [{ settings, extras }, step] = [opened.project, parameters.get('step')];
  const chosen = { settings: { ...settings, ...given }, extras: step ? { lesson: { step } } : extras };
  return { ...opened, project: { ...opened.project, ...chosen } };
}

/**
 * @param {Record<string, unknown>} record
 * @returns {Promise<Opened>}
 */
async function fromLinkRecord(record) {
  if (record.files) return withLibraryNotice(fromRecord(record));
  const source = await (record.url ? fetchProject(asText(record.url)) : fetchExample(asText(record.example)));
  const project = { ...source, ...readChoices(record) };
  if (!project.example) return withLibraryNotice(project);
  const revised = record.revision !== checksum(project.example.text);
  if (!record.patch) return withLibraryNotice(project);
  const { applyPatch } = await import('diff');
  const patch = asText(record.patch);
  const text = applyPatch(project.example.text, patch);
  if (text === false) {
    const notice =
      'This scene has been revised, and the changes in the link no longer fit it. They are in changes.txt.';
    return { project: { ...project, files: new Map([...project.files, ['changes.txt', patch]]) }, notice };
  }
  const changed = { ...project, files: new Map(project.files).set(project.main, text) };
  if (!revised) return withLibraryNotice(changed);
  return {
    project: changed,
    notice: 'This scene has been revised since the link was made. Its changes were kept.',
  };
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
  return newProject({ main, files: new Map([[main, decode(main, await fetchBytes(url))]]), url: url.href });
}

/** @param {string} name An entry's id, with or without its folder. */
async function fetchExample(name) {
  const id = site.catalogue.find(({ id }) => id === name || id.endsWith(`/${name}`))?.id;
  if (!id) throw new Error(`This site has no example or lesson called “${name}”.`);
  const main = `${id.replace(/.*\//, '')}.pov`;
  const text = await fetchShipped(`${id}.pov`);
  const includes = await Promise.all(
    mentionedFiles(main, text).flatMap(({ name }) =>
      site.includes
        .filter((path) => path.endsWith(`/${name}`))
        .map(async (path) => /** @type {[string, string]} */ ([name, await fetchShipped(path)])),
    ),
  );
  const pairs = /^\/\/ Settings:(.*)/m.exec(text)?.[1].trim().split(/\s+/) ?? [];
  const settings = Object.fromEntries(pairs.map((pair) => pair.split('=')));
  return newProject({
    main,
    files: new Map([[main, text], ...includes]),
    settings,
    example: { id, text, includes },
  });
}

/** @param {string} path */
function fetchShipped(path) {
  return fetch(asset(path))
    .then((response) => (response.ok ? response.text() : Promise.reject()))
    .catch(() => Promise.reject(new Error(`Cannot fetch ${path}. Check the network and reload the page.`)));
}
