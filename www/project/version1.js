// Version 1 of links, drafts, zips and pictures had no layers. It held the text, the settings and the instruments as
// they were on the screen, with a lesson's step in `extras.lesson`.

import { declarationsIn } from '../classroom/hands/declarations.js';
import { textIn } from './content.js';
import { NO_PLAY, asStep, layerOver, setupOf } from './layers.js';

/** @import { Extras, Project, Settings } from './layers.js' */

/**
 * The layers that show what version 1 showed.
 * @param {Project} text
 * @param {Settings} settings
 * @param {Extras} extras
 * @returns {Project}
 */
export function fromVersion1(text, settings, { lesson, ...extras }) {
  const { step, revealed, staged } = Object(lesson);
  const project = { ...text, step: asStep(step), revealed: revealed === true };
  const setup = setupOf(project);
  if (setup.cues && !staged) return { ...project, fixed: text.edited ? {} : settings, play: NO_PLAY };
  const play = { settings: layerOver(setup.settings, settings), extras: layerOver(setup.extras, extras) };
  // A link that named a file by its address held no changes to the text.
  const isOwnText = text.url === undefined || text.edited;
  const declared = declarationsIn(textIn(text.files, text.main));
  const moved = Object.entries(isOwnText ? (setup.cues?.set ?? {}) : {})
    .filter(([name, literal]) => declared.get(name)?.literal !== literal)
    .map(([name]) => [name, null]);
  const literals = moved.length > 0 ? { [text.main]: Object.fromEntries(moved) } : {};
  return { ...project, play: { ...play, literals } };
}
