// A camera, a light and a floor.

#ifndef (Stdcam_Inc_Temp)
#declare Stdcam_Inc_Temp = version;
#version 3.5;
#include "colors.inc"

camera { location <-2, 1.75, -5> angle 70 look_at <-1, -0.05, -1> }
light_source { <20, 20, -25>, White }
plane { y, 0 pigment { Plum } }

#version Stdcam_Inc_Temp;
#end
