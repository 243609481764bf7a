// The semi-matte Cornell box
// Shirley's fourth test: surfaces whose light depends on the direction, so that one number no longer holds it.
#version 3.7;
global_settings { assumed_gamma 1 max_trace_level 10 }

#declare Matte = finish { ambient <0.09, 0.056, 0.016> diffuse 0.75 specular albedo 0.2 roughness 0.02 }
#include "cornell.inc"

object { Short_Block texture { White } }
object { Tall_Block texture { White } }
