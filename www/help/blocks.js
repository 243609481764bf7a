// Finds blocks such as `sphere { ... }` by their braces, so that it works while the text has an error.

/**
 * @typedef {object} Block
 * @property {string} word Empty if none comes before the brace.
 * @property {number} from Where the word begins.
 * @property {number} to After the closing brace.
 * @property {Block[]} inner Those directly inside it.
 */

const MARK = /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\n])*"|\b(\w+)\s*\{|[{}]/g;

/**
 * @param {string} text
 * @param {number} place
 * @returns {Block[]} The closed ones that hold the place or touch it, the innermost first.
 */
export function blocksAround(text, place) {
  /** @type {Block[]} */
  const open = [];
  const around = [];
  for (const { 0: mark, 1: word = '', index } of text.matchAll(MARK)) {
    if (/^[/"]/.test(mark)) continue;
    if (mark !== '}') {
      open.push({ word, from: index, to: index, inner: [] });
      continue;
    }
    const block = open.pop();
    if (!block) continue;
    block.to = index + 1;
    open.at(-1)?.inner.push(block);
    if (block.from <= place && place <= block.to) around.push(block);
  }
  return around;
}
