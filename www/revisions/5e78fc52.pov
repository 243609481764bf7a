// Mountain lake
// A landscape with no model: the hills, snow, clouds and ripples are all noise.
#version 3.7;
global_settings { assumed_gamma 1 }
#include "functions.inc"

#declare Sun = 17;     // [3, 60] The sun's height in degrees
#declare Place = 3;    // [0, 20, 1]

camera { location <0, 0.5, -9> look_at <0, 0.9, 0> angle 55 }
light_source { -1000 * z, rgb <2.1, 1.5, 1> rotate <Sun, 68, 0> }
light_source { <300, 900, -400>, rgb <0.12, 0.19, 0.34> shadowless }
fog { fog_type 2 rgb <0.55, 0.6, 0.72> distance 45 fog_alt 0.5 }

sky_sphere {
  pigment { gradient y color_map { [0 rgb <0.95, 0.7, 0.55>] [0.2 rgb <0.3, 0.45, 0.75>] [0.6 rgb <0.05, 0.16, 0.5>] } }
  pigment {
    bozo turbulence 0.7 omega 0.6 scale <0.45, 0.08, 0.45>
    color_map { [0.55 rgbt <1, 0.85, 0.75, 1>] [0.75 rgbt <1, 0.85, 0.75, 0.15>] [1 rgb <0.55, 0.5, 0.58>] }
  }
}

// Ridged noise, pressed down along a valley that opens towards the camera.
#declare Ridges = function(x, y) { f_ridged_mf(3.2 * x + Place, 3.2 * y, 0, 0.85, 2.1, 8, 0.9, 2.2, 2) }
#declare Valley = function(x, y) { min(1, 7 * pow(x - 0.5, 2) + 1.5 * pow(1 - y, 3)) }
height_field {
  function 600, 600 { min(0.99, 0.55 * Ridges(x, y) * Valley(x, y)) }
  smooth
  translate <-0.5, -0.06, 0> scale <24, 6, 20> translate -7 * z
  // Steep or high ground is bare, and the highest is white.
  pigment {
    slope { -0.5 * y, 0, 0.5 altitude y, 0, 5.4 } turbulence 0.25
    color_map {
      [0.1 rgb <0.05, 0.09, 0.02>] [0.27 rgb <0.02, 0.05, 0.018>] [0.36 rgb <0.17, 0.14, 0.12>]
      [0.52 rgb <0.22, 0.19, 0.18>] [0.56 rgb 0.9]
    }
  }
  normal { granite 0.5 scale 0.6 }
  finish { ambient 0.02 diffuse 0.8 }
}

plane {
  y, 0
  pigment { rgb <0.004, 0.025, 0.03> }
  normal { bumps 0.02 scale 0.08 }
  finish { reflection { 0.05, 0.95 falloff 3 } }
}
