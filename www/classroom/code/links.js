// The ways to the source of a term or a method.

import { button, iconButton } from '../../dom.js';
import { complain, scene, usualValue } from '../../state.js';
import { comparison } from '../desk.js';

/** @type {Record<string, string[] | undefined>} */
const METHODS = {
  whitted: ['whitted.rs'],
  path: ['path.rs'],
  photon: ['photon/mod.rs', 'photon/caustic.rs', 'path.rs'],
  cache: ['cache.rs', 'path.rs'],
  radiosity: ['radiosity/mod.rs', 'path.rs'],
  zbuffer: ['zbuffer.rs'],
};

/** @param {string[]} places */
export const openCode = (places) =>
  import('./viewer.js').then(({ showCode }) => showCode(places)).catch(complain);

/** @param {{ code?: string }[]} factors The model's own file comes before those that all models share. */
export function codeOfTerm(factors) {
  const places = factors.flatMap(({ code }) => code ?? []);
  const own = places.filter((place) => /^material\/(?!lobe|bsdf)/.test(place)).reverse();
  const link = iconButton('Show the code', 'M6.5 6l-4 4 4 4M13.5 6l4 4-4 4M11 4.5l-2 11', () =>
    openCode([...own, ...places]),
  );
  return places.length > 0 && link;
}

/** @param {number} side */
export function codeOfMethod(side) {
  const { method } = { ...scene.now.settings, ...(side > 0 && comparison()?.settings) };
  const files = METHODS[method] ?? METHODS[usualValue({ name: 'method', value: 'whitted' })] ?? [];
  return button(
    'Show the code of the method',
    () => openCode(files.map((file) => `integrator/${file}`)),
    'link',
  );
}
