// All the drafts as one zip: a folder for each, as Save would zip it, and a list of the folders.

import { listDrafts, restoreDraft, titleOf } from './drafts.js';
import { VERSION, asObject, asText, malformed } from './record.js';
import { fromManifest, readJson, toZip, withManifest } from './zip.js';

/** @import { Content } from './content.js' */
/** @import { Files } from './layers.js' */

const LIST = 'chalklight-drafts.json';

export async function backUp() {
  const drafts = (await listDrafts()).map((draft, index) => {
    const words = titleOf(draft).replace(/[^\p{L}\p{N}]+/gu, ' ');
    return { ...draft, folder: `${index + 1} ${words}`.trim() };
  });
  const list = drafts.map(({ folder, id, title, saved }) => ({ folder, id, title, saved }));
  const files = drafts.flatMap(({ folder, project }) =>
    withManifest(project).map(
      ([name, content]) => /** @type {[string, Content]} */ ([`${folder}/${name}`, content]),
    ),
  );
  return toZip([[LIST, JSON.stringify({ version: VERSION, drafts: list }, null, 2)], ...files]);
}

/**
 * @param {Files} files Those of a zip.
 * @returns {Promise<number | undefined>} How many drafts were restored, if it is a backup.
 */
export async function restore(files) {
  const list = readJson(files.get(LIST))?.drafts;
  if (!Array.isArray(list)) return undefined;
  const drafts = list.map(asObject).map(({ folder, id, title, saved }) => {
    const start = `${asText(folder)}/`;
    const inside = [...files].filter(([name]) => name.startsWith(start));
    const project = fromManifest(
      new Map(inside.map(([name, content]) => [name.slice(start.length), content])),
    );
    if (!project || typeof saved !== 'number' || !(saved >= 0) || !/^\w+$/.test(asText(id)))
      throw malformed();
    const labels = { id: asText(id), title: asText(title ?? ''), saved: Math.min(saved, Date.now()) };
    return { ...labels, project: { ...project, edited: true } };
  });
  for (const draft of drafts) await restoreDraft(draft);
  return drafts.length;
}
