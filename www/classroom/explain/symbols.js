// What the engine's terms and factors are called, and what they mean.

/** @type {Record<string, string>} */
export const TERM_NAMES = {
  phong: 'Phong highlight',
  specular: 'Highlight',
  subsurface: 'Light from under the surface',
  brdf: 'Your BRDF',
  indirect: 'Indirect light',
  caustic: 'Caustic, from the photon map',
  reflection: 'Mirror ray, raised to a power',
  drawing: 'Drawn, not lit',
};

const SURFACE = {
  c: 'the colour of the surface: its pigment',
  α: 'its opacity',
  ρ: 'its albedo: the share of light that it reflects diffusely',
  k_a: 'the finish’s ambient',
  k_d: 'the finish’s diffuse',
  k_e: 'the finish’s emission',
  k_p: 'the finish’s phong',
  k_s: 'the strength of the highlight',
  ρ_s: 'the share of light in the highlight',
  M: 'the tint of a metal',
  J: 'the colours of a thin film',
  'mirror^exponent': 'what the mirror ray finds, raised to the exponent of the finish’s reflection',
  '∫ R·E dA':
    'the diffuse light of the points around, each weighted by how much of it gets here under the surface',
  plane: 'POV-Ray counts the subsurface light of a plane twice',
  crand: 'the random darkening of a grainy surface',
  share: 'what this layer counts for, under the layers above it and in a blend of textures',
  scale: 'scales down a finish that would pass on more light than arrives',
  mistake: 'the factor by which a mistake that is switched on changes this term',
  a_material: 'the material’s ambientIntensity',
};

const MODELS = {
  f: 'what your function BRDF returns',
  π: 'makes a light of colour 1 show a white matte surface as 1',
  NaN: 'magenta marks a result of your BRDF that is not a number',
  'f = ∞': 'yellow marks a result of your BRDF that is infinite',
  'f < 0': 'cyan marks a result of your BRDF that is negative',
  'N·L': 'the cosine between the normal and the way to the light',
  'R·V': 'the cosine between the mirrored light and the way to the viewer',
  'N·H': 'the cosine between the normal and the half vector',
  '(n+2)/2': 'normalises Phong’s highlight, so that it reflects as much light at any exponent',
  '(n+8)/8': 'normalises Blinn’s highlight, so that it reflects about as much light at any exponent',
  'A + B·s': 'Oren and Nayar’s correction for a rough surface',
  D: 'the distribution of microfacets: how densely they face along H',
  F: 'Fresnel’s reflectance: the share that each microfacet reflects',
  '1 − F': 'Fresnel’s transmittance: the share that each microfacet lets through',
  G: 'the share of microfacets that are neither masked nor shadowed',
  'π/(4 N·V)': 'the microfacet model’s 1 / (4 N·L N·V), times π and N·L',
  'π V·H/N·V': 'the area of the microfacets as the viewer sees them, against that of the surface, times π',
  '|L·H|/(V·H + η L·H)²': 'how refraction, with the relative index η, gathers or spreads the directions',
  'exp(−slope²)': 'Ward’s bell curve over the slope of H, which is measured in roughnesses',
  '1/(4 αx αy)': 'normalises Ward’s highlight for its two roughnesses',
  '√(N·L/N·V)': 'Ward’s 1 / √(N·L N·V), times N·L',
  T_L: 'the transmittance of the clear coat, for the light on its way in',
  T_V: 'the transmittance of the clear coat, for the light on its way out',
  '1/(η²(1 − R))':
    'light spreads by η² as it leaves the coat, which mirrors the share R back for another try',
};

const LIGHTS = {
  I: 'the colour of the light',
  I_a: 'the scene’s ambient light',
  a_light: 'the light’s ambientIntensity',
  S: 'the share of the light that is not in shadow',
  spot: 'what the spotlight’s cone leaves of the light',
  fade: 'what the distance leaves of the light',
  w: 'the share of this corner, or of this point of the light',
  L_e: 'emitted radiance: the light that a surface or the sky gives off',
  '1/(π p_light)':
    'divides by the pdf of this sample of the light. The π cancels the one in the other factors',
  w_MIS:
    'this sample’s weight in multiple importance sampling, where two ways of sampling can find the light',
  clamp: 'what the setting “clamp” leaves of a term that is too bright',
  'Σ untested': 'what the faint lights that got no shadow ray would give without shadows',
  'E/π': 'the irradiance that arrives by way of other surfaces, over π',
  'Σ f Φ/πr²': 'the power Φ of each photon within the radius r, times the BSDF, over the area of that disc',
  brightness: 'the brightness in the scene’s radiosity block',
  sky: 'the colour of the sky sphere in this direction',
  T_sky: 'the transmittance of the sky sphere',
  background: 'the colour of the background',
};

const MEDIA = {
  c_fog: 'the colour of the fog',
  '1 − A': 'the share of the view that the fog takes',
  '1 − f': 'the share of the view that the fog takes',
  glow: 'the strength of the light’s glow',
  '∫ density': 'the density of the glow, added up along the ray',
  '∫ Q·T':
    'the light Q that the medium emits or scatters at each step, times the transmittance T up to there',
  c_bow: 'the colour that the rainbow adds',
  throughput: 'what the surfaces and media between here and the camera leave of the light',
};

const DRAWINGS = {
  '(N + 1) / 2': 'the normal, as a colour',
  '(u, v, 0)': 'the texture coordinates, as red and green',
  '|N|': 'the size of each component of the normal, as a colour',
  unoccluded: '1 if a random ray from here hits nothing, and otherwise 0',
  distance: 'the distance to the hit',
  paper: '1 for blank paper, and 0 for ink',
  dot: 'the random dot of the stereogram',
  heat: 'the number of intersection tests, as a colour',
  mark: 'the colour that marks a patch, a cache point or a photon',
};

/** @type {Record<string, string>} By the symbol that the engine gives a factor. */
export const MEANINGS = { ...SURFACE, ...MODELS, ...LIGHTS, ...MEDIA, ...DRAWINGS };

/**
 * The engine prints a symbol as a textbook would, with `_` before a subscript.
 * @param {string} symbol
 */
export function texOf(symbol) {
  const tex = symbol
    .replace(/[a-zA-Z]{3,}/g, '{\\text{$&}}')
    .replace(/√\((.*)\)/, '\\sqrt{$1}')
    .replace(/α([xy])/g, 'α_$1')
    .replaceAll(' ', '\\,')
    .replaceAll('·', '{\\cdot}');
  return `{${tex}}`;
}
