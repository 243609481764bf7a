// Carving solids
// Union, intersection and difference of the same box and ball.
#version 3.7;
global_settings { assumed_gamma 1 }
#include "colors.inc"

#declare Radius = 1.3;   // [0.8, 1.75]

camera { location <0, 6, -12> look_at <0, 0.8, 0> angle 48 }
light_source { <-6, 12, -9>, White area_light 3 * x, 3 * z, 5, 5 adaptive 1 }
light_source { <8, 4, -10>, White * 0.3 shadowless }
plane { y, 0 pigment { rgb <0.9, 0.87, 0.8> } }

#default { finish { diffuse 0.7 specular 0.3 roughness 0.02 } }
#declare Box = box { -1, 1 pigment { rgb <0.85, 0.2, 0.1> } }
#declare Ball = sphere { 0, Radius pigment { rgb <0.05, 0.35, 0.6> } }

// Each surface keeps the colour of the solid that it came from.
union        { object { Box } object { Ball } rotate 25 * y translate <-3.3, 1, 0> }
intersection { object { Box } object { Ball } rotate 25 * y translate <0, 1, 0> }
difference   { object { Box } object { Ball } rotate 25 * y translate <3.3, 1, 0> }
