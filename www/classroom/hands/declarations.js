// The `#declare`s of a plain number or colour in a text, which controls can rewrite.

export const NUMBER = String.raw`[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?`;
export const TRIPLE = String.raw`<\s*${NUMBER}\s*,\s*${NUMBER}\s*,\s*${NUMBER}\s*>`;
const GAP = String.raw`[^\S\n]*`;
const DECLARATION = new RegExp(
  String.raw`^${GAP}#declare\s+(?<name>\w+)\s*=\s*(?:(?:colou?r\s+)?(?<space>s?rgb)\b\s*)?(?<literal>${NUMBER}|${TRIPLE})\s*;` +
    String.raw`(?:${GAP}//${GAP}\[(?<range>[^\]\n]*)\](?<label>.*))?`,
  'gmd',
);

/**
 * @typedef {object} Declaration
 * @property {string} name
 * @property {string} literal
 * @property {number} from The literal's offset in the text.
 * @property {string | undefined} space `rgb` or `srgb`, for a colour.
 * @property {string | undefined} range What is between the brackets of its comment.
 * @property {string} label
 */

/** @param {string} text Its comments become spaces, so that offsets stay as they are. */
export const withoutComments = (text) =>
  text.replace(/"(?:\\.|[^"\\\n])*"|\/\/.*|\/\*[^]*?(\*\/|$)/g, (found) =>
    found.startsWith('"') ? found : ' '.repeat(found.length),
  );

/**
 * The first of each name.
 * @param {string} text
 * @returns {Map<string, Declaration>}
 */
export function declarationsIn(text) {
  const [found, code] = [new Map(), withoutComments(text)];
  for (const { groups = {}, indices } of text.matchAll(DECLARATION)) {
    const { name, literal, space, range, label = '' } = groups;
    const isVector = literal.startsWith('<') && !space;
    const from = indices?.groups?.literal[0] ?? 0;
    if (!found.has(name) && code[from] !== ' ')
      found.set(name, {
        name,
        literal,
        from,
        space,
        range: isVector ? undefined : range,
        label: label.trim() || name.replaceAll('_', ' '),
      });
  }
  return found;
}

/** @param {string} literal A number, or three between angle brackets. */
export const numbersOf = (literal) => literal.replace(/[<>]/g, '').split(',').map(Number);

/**
 * The least, the most and the step, from `0, 90` or `1, 5, 0.5`. Whole bounds at least 3 apart take whole steps.
 * @param {string} words
 * @returns {[number, number, number] | undefined}
 */
export function rangeFrom(words) {
  const numbers = words.split(',').map((word) => (word.trim() ? Number(word) : NaN));
  const [least, most, step] = numbers;
  if (numbers.length > 3 || !numbers.every(Number.isFinite) || !(most > least) || step <= 0) return undefined;
  const isWhole = !words.includes('.') && most - least >= 3;
  return [least, most, step ?? (isWhole ? 1 : Number(`1e${Math.floor(Math.log10((most - least) / 100))}`))];
}
