// Typesets a small part of TeX as MathML. It makes elements and text nodes, and never an attribute from its input.

const GREEK =
  'alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho varsigma sigma tau upsilon phi chi psi omega';
const LETTERS = new Map(
  GREEK.split(' ').flatMap((name, index) => [
    [name, String.fromCodePoint(0x3b1 + index)],
    [name[0].toUpperCase() + name.slice(1), String.fromCodePoint(0x391 + index)],
  ]),
);
const SIGNS = new Map(
  Object.entries({
    cdot: '⋅',
    times: '×',
    approx: '≈',
    le: '≤',
    ge: '≥',
    ne: '≠',
    pm: '±',
    to: '→',
    infty: '∞',
    sum: '∑',
    int: '∫',
    ldots: '…',
  }),
);
const FUNCTIONS = ['sin', 'cos', 'tan', 'arcsin', 'arctan', 'exp', 'log', 'ln', 'min', 'max'];
const SPACES = new Map(Object.entries({ ',': '0.17em', ' ': '0.3em', quad: '1em' }));
const TOKEN = /\\(?:text|mathbf)\{[^{}]*\}|\\[a-zA-Z]+|\\.|\d+(?:\.\d+)?°?|\S/gu;
/** Deeper braces than this are shown as they are. */
const MOST_DEPTH = 24;

/**
 * @param {string} tag
 * @param {(Node | string)[]} children
 * @param {Record<string, string>} attributes
 */
function node(tag, children, attributes = {}) {
  const made = document.createElementNS('http://www.w3.org/1998/Math/MathML', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  for (const child of children) made.append(child);
  return made;
}

/** @param {string} tex */
export function formula(tex, display = 'inline') {
  const tokens = [...(tex.match(TOKEN) ?? [])].reverse();
  return node('math', row(tokens, 0), { display });
}

/**
 * Takes tokens from the end of the list, up to the brace that closes this row.
 * @param {string[]} tokens
 * @param {number} depth
 * @returns {Element[]}
 */
function row(tokens, depth) {
  const parts = [];
  while (tokens.length > 0 && (depth === 0 || tokens.at(-1) !== '}')) {
    const isFunction = FUNCTIONS.includes(tokens[tokens.length - 1].slice(1));
    const base = atom(tokens, depth);
    /** @type {Record<string, Element>} */
    const scripts = {};
    for (let mark; ((mark = tokens.at(-1)) === '_' || mark === '^') && !scripts[mark];) {
      tokens.pop();
      scripts[mark] = atom(tokens, depth + 1);
    }
    const [below, above] = [scripts._, scripts['^']];
    const tag = `m${below ? 'sub' : ''}${above ? 'sup' : ''}`;
    if (isFunction && parts.length > 0) parts.push(space(','));
    parts.push(below || above ? node(tag, [base, below, above].filter(Boolean)) : base);
    if (isFunction && tokens.at(-1) !== '(') parts.push(space(','));
  }
  tokens.pop();
  return parts;
}

/** @param {string} name */
const space = (name) => node('mspace', [], { width: SPACES.get(name) ?? '' });

/**
 * @param {string[]} tokens
 * @param {number} depth
 * @returns {Element}
 */
function atom(tokens, depth) {
  const token = tokens.pop() ?? '';
  const name = token.startsWith('\\') ? token.slice(1) : '';
  if (depth > MOST_DEPTH) return node('mtext', [token]);
  if (token === '{') return node('mrow', row(tokens, depth + 1));
  if (name === 'frac') return node('mfrac', [atom(tokens, depth + 1), atom(tokens, depth + 1)]);
  if (name === 'sqrt') return node('msqrt', [atom(tokens, depth + 1)]);
  if (name.startsWith('text{')) return node('mtext', [name.slice(5, -1).replaceAll(' ', '\u00a0')]);
  if (name.startsWith('mathbf{')) return node('mtext', [name.slice(7, -1)], { class: 'bold' });
  if (SPACES.has(name)) return space(name);
  if (SIGNS.has(name)) return node('mo', [SIGNS.get(name) ?? '']);
  if (FUNCTIONS.includes(name)) return node('mi', [name]);
  // Browsers slant a letter by swapping it for one that few fonts have, so the style sheet slants it.
  const letter = LETTERS.get(name) ?? (/^\p{L}$/u.test(token) && token);
  if (letter) return node('mi', [letter], { mathvariant: 'normal', class: 'letter' });
  if (name.length > 1) return node('merror', [node('mtext', [token])]);
  if (/^\d/.test(token)) return node('mn', [token]);
  const sign = token === '-' ? '−' : name || token;
  return node(
    'mo',
    [sign],
    '/|'.includes(sign)
      ? { lspace: '0.1em', rspace: '0.1em', stretchy: 'false' }
      : '()[]'.includes(sign)
        ? { stretchy: 'false', lspace: '0', rspace: '0' }
        : {},
  );
}
