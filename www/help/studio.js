// Makes a whole scene of a keyword's example, by adding what it lacks.

/** @type {[own: RegExp, part: string][]} A part is left out where the example has its own. */
const PARTS = [
  [
    /^camera/m,
    `camera {
  location <0, 2, -6.2> look_at <0, 0.95, 0> angle 52
  right x * image_width / image_height
}`,
  ],
  [
    /^light_source/m,
    `light_source { <-40, 60, -50>, rgb 1.3 }
light_source { <5, 3, -4>, rgb <0.15, 0.18, 0.25> shadowless }`,
  ],
  [
    /^(background|sky_sphere)/m,
    `sky_sphere {
  pigment { gradient y color_map { [0 rgb <0.7, 0.8, 0.9>] [0.7 rgb <0.15, 0.3, 0.7>] } }
}`,
  ],
  [/^plane/m, 'plane { y, -0.001 pigment { checker rgb <0.66, 0.64, 0.58>, rgb <0.8, 0.78, 0.72> } }'],
  [
    /^(?!camera|light_source|fog|background|sky_sphere|global_settings)[#\w]/m,
    `sphere { y, 1 pigment { rgb <0.85, 0.25, 0.15> } finish { phong 0.6 } }
#for (Far, 0, 12, 3)
  box { <1.5, 0, Far>, <2, 1.5, Far + 0.5> pigment { rgb <0.15, 0.4, 0.8> } }
#end`,
  ],
];

/** @param {string} example */
export function inStudio(example) {
  const gamma = /^global_settings/m.test(example) ? '' : 'global_settings { assumed_gamma 1 }\n';
  const parts = PARTS.filter(([own]) => !own.test(example)).map(([, part]) => part);
  return `#version 3.7;\n${gamma}\n${example}\n\n// The rest of the scene.\n${parts.join('\n')}\n`;
}
