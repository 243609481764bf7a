// What the engine's terms and factors are called, and what they mean.

/** @type {Record<string, string>} */
export const TERM_NAMES = {
  phong: 'Phong highlight',
  specular: 'Highlight',
  indirect: 'Indirect light',
  reflection: 'Mirror ray, raised to a power',
  drawing: 'Drawn, not lit',
};

/** @type {Record<string, string>} */
export const MEANINGS = {
  c: 'the colour of the surface: its pigment',
  α: 'its opacity',
  ρ: 'the share of light that it reflects diffusely',
  k_a: 'the finish’s ambient',
  k_d: 'the finish’s diffuse',
  k_e: 'the finish’s emission',
  k_p: 'the finish’s phong',
  k_s: 'the strength of the highlight',
  ρ_s: 'the share of light in the highlight',
  M: 'the tint of a metal',
  J: 'the colours of a thin film',
  I: 'the colour of the lamp',
  I_a: 'the scene’s ambient light',
  S: 'the share of the lamp that is not in shadow',
  spot: 'what the spotlight’s cone leaves of the light',
  fade: 'what the distance leaves of the light',
  w: 'the share of this corner, or of this point of the lamp',
  'N·L': 'the cosine between the normal and the way to the lamp',
  'R·V': 'the cosine between the mirrored light and the way to the eye',
  'N·H': 'the cosine between the normal and the half vector',
  D: 'how densely the microfacets face along H',
  F: 'the share that each microfacet reflects',
  G: 'the share of microfacets that are neither hidden nor shadowed',
  'A + B·s': 'Oren and Nayar’s correction for a rough surface',
  a_material: 'the material’s ambientIntensity',
  a_light: 'the lamp’s ambientIntensity',
  c_fog: 'the colour of the fog',
  '1 − A': 'the share of the view that the fog takes',
  '1 − f': 'the share of the view that the fog takes',
  'E/π': 'the light that arrives from other surfaces',
  L_e: 'the light that the surface gives off',
  w_MIS: 'this way’s share, where two ways of sampling can find the light',
  through: 'what the mirrors, glass, layers and fog on the way to the eye leave of it',
};

/**
 * The engine prints a symbol as a textbook would, with `_` before a subscript.
 * @param {string} symbol
 */
export function texOf(symbol) {
  return symbol.replace(/[a-zA-Z]{3,}/g, '\\text{$&}').replaceAll('·', '{\\cdot}');
}
