// Reads `src/format/pov/help.txt`, the one source of each keyword's help, form and example.
//
//   [Topic]
//   word Its help, with `code` in backticks. | a line of its example | another line
//
// Backticks in an example mark the form, which a completion inserts. Without them, all of the example is the form.
// An example that begins with a comment is in the Insert menu, under that title.

/**
 * @typedef {object} Entry
 * @property {string} word A directive has its `#`.
 * @property {string} topic
 * @property {string} help
 * @property {string} example Empty if there is none.
 * @property {string} form
 * @property {string} [title]
 */

const OPENS = /\{$|^#(if|ifdef|ifndef|else|elseif|for|while|macro|switch)\b/;
const CLOSES = /^(\}|#(end|else|elseif)\b)/;
/** What a vector or a string holds, a number, or a declared name. */
const VALUE = /(?<=<)[-\d., ]+(?=>)|(?<=")[^"\s][^"]*(?=")|(?<![\w.])-?\d[\d.]*|\b[A-Z]\w*/g;

/**
 * @param {string} text
 * @returns {Entry[]}
 */
export function parseEntries(text) {
  let topic = '';
  return text.split(/\r?\n/).flatMap((line) => {
    if (line.startsWith('[')) topic = line.slice(1, -1);
    const [, word, rest] = /^(\S+) (.*)/.exec(line) ?? [];
    if (!word) return [];
    const [help, ...lines] = rest.split(' | ');
    const title = lines[0]?.startsWith('//') ? lines.shift()?.slice(3) : undefined;
    const parts = lines.join('\n').split('`');
    return {
      word,
      topic,
      help,
      title,
      example: indented(parts.join('')),
      form: indented(parts[1] ?? parts[0]) || word,
    };
  });
}

/** @param {string} text */
function indented(text) {
  let depth = 0;
  const lines = text.split('\n').map((line) => {
    depth = Math.max(depth - Number(CLOSES.test(line)), 0);
    const indent = '  '.repeat(depth);
    depth += Number(OPENS.test(line));
    return indent + line;
  });
  return lines.join('\n');
}

/**
 * A CodeMirror snippet in which each value is a placeholder. The uses of one name are a single placeholder.
 * @param {string} text
 */
export function snippetOf(text) {
  /** @type {Map<string | number, number>} */
  const fields = new Map();
  const marked = text.replace(VALUE, (value, at) => {
    const key = /^[A-Z]/.test(value) ? value : at;
    if (!fields.has(key)) fields.set(key, fields.size + 1);
    return `\${${fields.get(key)}:${value}}`;
  });
  return `${marked}\${}`;
}
