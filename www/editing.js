// Every way in which the user changes the project. Each knows which layer it belongs to.

import { literalsIn, rewritten } from './classroom/hands/literals.js';
import { lessonComment } from './classroom/lesson/marker.js';
import { commit } from './history.js';
import { textIn } from './project/content.js';
import { NO_PLAY, isEqual, layerOver, setupOf } from './project/layers.js';
import { project, scene } from './state.js';

/** @import { Content } from './project/content.js' */
/** @import { Play, Project } from './project/layers.js' */

/** Stands for the gesture that is under way. */
let current = {};

/** What is changed from now on is a new entry in the history. */
export function beginGesture() {
  current = {};
}

/** @param {Partial<Project>} changes */
export const change = (changes) => commit(changes, current);

/** @param {Partial<Play>} changes */
const changePlay = (changes) => change({ play: { ...project.now.play, ...changes } });

/**
 * Adds, replaces or (with undefined) removes files.
 * @param {Iterable<[string, Content | undefined]>} changes
 * @param {unknown} gesture
 */
export function editFiles(changes, gesture = current) {
  const files = new Map(project.now.files);
  for (const [name, content] of changes) {
    if (content === undefined) files.delete(name);
    else files.set(name, content);
  }
  commit({ files, edited: true, play: playAfter({ ...project.now, files }) }, gesture);
}

/**
 * What is typed must show. So a new instruction starts its step afresh, and a new literal is no longer overlaid.
 * @param {Project} edited
 * @returns {Play}
 */
function playAfter(edited) {
  const [{ main, files, play }, setup] = [project.now, setupOf(edited)];
  if (!setup.cues) return { ...play, literals: {} };
  const isRewritten = lessonComment(textIn(files, main)) !== lessonComment(textIn(edited.files, main));
  if (isRewritten && !isEqual(setup.cues, scene.now.cues)) return NO_PLAY;
  const literals = Object.keys({ ...setup.literals, ...play.literals }).map((file) => {
    const [before, after] = [files, edited.files].map((each) => literalsIn(textIn(each, file)));
    const typed = Object.keys({ ...setup.literals[file], ...play.literals[file] }).filter(
      (name) => before.get(name)?.literal !== after.get(name)?.literal,
    );
    return [file, { ...play.literals[file], ...Object.fromEntries(typed.map((name) => [name, null])) }];
  });
  return { ...play, literals: Object.fromEntries(literals.filter(([, each]) => !isEqual(each, {}))) };
}

/**
 * @param {string} from
 * @param {string} to
 */
export function renameFile(from, to) {
  /** @type {<V>(entry: [string, V]) => [string, V]} */
  const renamed = ([name, value]) => [name === from ? to : name, value];
  const { main, files, play } = project.now;
  const literals = Object.fromEntries(Object.entries(play.literals).map(renamed));
  const text = { main: main === from ? to : main, files: new Map([...files].map(renamed)), edited: true };
  change({ ...text, play: { ...play, literals } });
}

/**
 * For a control or a drag. In a lesson that is play, which the next step puts back. Elsewhere it edits the text.
 * @param {string} file
 * @param {string} name As `literals.js` has it.
 * @param {string} literal
 */
export function setLiteral(file, name, literal) {
  const { files, play } = project.now;
  if (scene.now.cues) {
    changePlay({ literals: { ...play.literals, [file]: { ...play.literals[file], [name]: literal } } });
    return;
  }
  const text = rewritten(textIn(files, file), { [name]: literal });
  if (text !== textIn(files, file)) editFiles([[file, text]]);
}

/**
 * @param {string} name
 * @param {string | undefined} value Undefined for the default.
 */
export function setSetting(name, value) {
  setSettings({ [name]: value });
}

/** @param {Record<string, string | undefined>} values */
export function setSettings(values) {
  changePlay({ settings: layerOver(setupOf(project.now).settings, { ...scene.now.settings, ...values }) });
}

/** Goes back to the settings that the text asks for. */
export function resetSettings() {
  change({ fixed: {}, play: { ...project.now.play, settings: {} } });
}

/**
 * @param {string} name
 * @param {unknown} value Undefined to remove it.
 */
export function setExtra(name, value) {
  changePlay({ extras: layerOver(setupOf(project.now).extras, { ...scene.now.extras, [name]: value }) });
}

/** @param {string} text For the step that is open. It is the student's work, but is not undone with the rest. */
export function predict(text) {
  project.set({ predictions: { ...project.now.predictions, [scene.now.step + 1]: text } });
}

/**
 * Starts a step of the lesson clean, even the one that is open.
 * @param {number} step
 * @param {boolean} revealed
 */
export function goToStep(step, revealed = false) {
  if (scene.now.lesson?.steps[step]) change({ step, revealed, play: NO_PLAY });
}
