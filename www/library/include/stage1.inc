// A camera that looks along z from afar, a light, and a chequered wall.

#ifndef (Stage1_Inc_Temp)
#declare Stage1_Inc_Temp = version;
#version 3.5;
#include "colors.inc"
#include "shapes.inc"
#include "textures.inc"

camera { location -60 * z direction 10 * z }
light_source { <1000, 1000, -2000>, White }
plane { z, 1 hollow pigment { checker White, rgb <1, 0.8, 0.8> } }

#version Stage1_Inc_Temp;
#end
