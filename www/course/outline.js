// The course: its parts, and the order of its lessons and exercises. A file's number is only part of its link.

export const OUTLINE = [
  {
    title: 'First pictures',
    summary: 'Write a scene, and follow one ray from the camera to the colour of its pixel.',
    ids: ['lessons/18-your-first-scene', 'lessons/01-a-pixel-is-a-ray', 'lessons/16-cameras'],
  },
  {
    title: 'Light on a surface',
    summary: 'The classic lighting equation, one term at a time, and what the screen does with its result.',
    ids: [
      'lessons/02-three-terms',
      'lessons/03-the-cosine-law',
      'lessons/04-phong-and-blinn',
      'lessons/05-flat-gouraud-phong',
      'lessons/28-textures-and-bumps',
      'lessons/11-gamma-and-clamping',
      'lessons/13-the-vrml-equation',
    ],
  },
  {
    title: 'Rays that make rays',
    summary: 'Shadows, mirrors, glass and soft edges all come from tracing more rays.',
    ids: [
      'lessons/06-shadows-and-acne',
      'lessons/07-mirrors-and-recursion',
      'lessons/08-refraction-and-fresnel',
      'lessons/10-sampling',
      'lessons/14-fog-and-glow',
    ],
  },
  {
    title: 'Physically based materials',
    summary: 'Measure light, see what makes metal look like metal, and write the BRDFs yourself.',
    ids: [
      'lessons/19-radiance-and-solid-angle',
      'lessons/20-what-a-microfacet-is',
      'lessons/09-microfacets-and-energy',
      'lessons/21-metals-plastics-and-rough-glass',
      'lessons/22-write-a-brdf',
      'exercises/01-lambert',
      'exercises/02-phong',
      'exercises/03-blinn',
      'exercises/04-normalisation',
      'exercises/05-schlick',
      'exercises/06-ggx-distribution',
      'exercises/07-ggx-masking',
    ],
  },
  {
    title: 'Path tracing',
    summary: 'Light bounces. Estimate all of it from random samples, and then make the noise go away.',
    ids: [
      'lessons/12-local-and-global',
      'lessons/23-monte-carlo-integration',
      'lessons/24-importance-sampling',
      'exercises/08-cosine-sampling',
      'exercises/09-sampling-ggx',
      'lessons/25-multiple-importance-sampling',
      'lessons/26-light-from-a-sky',
      'lessons/27-bias-noise-and-denoising',
    ],
  },
  {
    title: 'Your own renderer',
    summary: 'How a renderer gets fast, how a GPU does it differently, and how to read a wrong picture.',
    ids: ['lessons/15-why-it-is-fast', 'lessons/17-rasterising', 'lessons/29-finding-your-own-bug'],
  },
];
