// The words of `finish { model NAME … }`. They are not reserved, so they mean something only in their place.

const ALPHA = 'alpha 0.2: the roughness of the microfacets, from 0 to 2.';
const EXPONENT = 'exponent 40: the larger, the smaller the highlight.';
const F0 = 'f0 0.04: the reflectance head-on, as a number or a colour.';
const CLASSIC = {
  exponent: EXPONENT,
  normalized: 'normalized on: the highlight reflects as much at any exponent.',
};
const METALS = ['gold', 'copper', 'aluminium', 'silver'].map((name) => [name, `The eta and k of ${name}.`]);

export const MODEL_HELP =
  'model ggx alpha 0.2: the reflection model of this finish, and then its parameters.';

/** @type {Map<string, [help: string, parameters: Record<string, string>]>} */
export const MODELS = new Map([
  ['povray', ['POV-Ray’s own model, which is the default.', {}]],
  ['lambert', ['A matte surface with no highlight.', {}]],
  ['oren_nayar', ['A rough matte surface, like clay.', { sigma: 'sigma 30: the roughness, in degrees.' }]],
  ['phong', ['Phong’s highlight, around the mirror direction.', CLASSIC]],
  ['blinn_phong', ['Blinn’s highlight, around the half vector.', CLASSIC]],
  ['vrml97', ['The lighting equation of VRML97.', { exponent: EXPONENT }]],
  ['cook_torrance', ['Microfacets with Beckmann’s distribution.', { alpha: ALPHA, f0: F0 }]],
  ['ggx', ['Microfacets with the GGX distribution.', { alpha: ALPHA, f0: F0 }]],
  [
    'ward',
    [
      'A stretched highlight, as on brushed metal.',
      { alpha: ALPHA, alpha_y: 'alpha_y 0.4: the roughness in the other direction.', f0: F0 },
    ],
  ],
  [
    'conductor',
    [
      'Metal, smooth or rough.',
      {
        ...Object.fromEntries(METALS),
        alpha: ALPHA,
        eta: 'eta <0.14, 0.37, 1.44>: the real part of the index of refraction.',
        k: 'k <3.98, 2.39, 1.6>: the imaginary part of the index of refraction.',
        f0: F0,
      },
    ],
  ],
  ['dielectric', ['Glass, smooth or rough.', { alpha: ALPHA, eta: 'eta 1.5: the index of refraction.' }]],
  [
    'plastic',
    ['A matte base under a clear coat.', { alpha: ALPHA, eta: 'eta 1.5: the coat’s index of refraction.' }],
  ],
]);

/**
 * @typedef {object} Place How far the reading of a text has come.
 * @property {string} last The last token.
 * @property {number} braces How many are open.
 * @property {{ braces: number, model?: string } | undefined} finish The one that is open.
 */

/** @type {Place} */
export const START = { last: '', braces: 0, finish: undefined };

/**
 * @param {Place} place
 * @param {string} token
 * @returns {Place}
 */
export function after({ last, braces: before, finish }, token) {
  const braces = before + Number(token === '{') - Number(token === '}');
  if (last === 'finish' && token === '{') return { last: token, braces, finish: { braces } };
  if (!finish || braces < finish.braces) return { last: token, braces, finish: undefined };
  return { last: token, braces, finish: last === 'model' ? { ...finish, model: token } : finish };
}

/**
 * The words that can come next, with their help.
 * @param {Place} place
 * @returns {Map<string, string>}
 */
export function modelWords({ last, braces, finish }) {
  if (finish?.braces !== braces) return new Map();
  if (last === 'model') return new Map([...MODELS].map(([name, [help]]) => [name, help]));
  return new Map(Object.entries({ model: MODEL_HELP, ...MODELS.get(finish.model ?? '')?.[1] }));
}
