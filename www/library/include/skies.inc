// Clouds: pigments, sky spheres, textures, and objects that hold a sky.

#ifndef (Skies_Inc_Temp)
#declare Skies_Inc_Temp = version;
#version 3.5;
#include "looks.inc"

#declare Look_Zenith = pigment { gradient y color_map { [0 rgb <0.6, 0.7, 0.9>] [0.4 rgb <0.25, 0.35, 0.75>] } }
#declare Look_Lit = finish { ambient 1 diffuse 0 }

#declare P_Cloud1 = pigment { Look_Clouds(<1, 1, 1, 1>, 0.9, 0.6) scale <3, 0.5, 3> }
#declare P_Cloud2 = pigment { Look_Clouds(<0.25, 0.25, 0.46>, 0.75, 0.55) scale <3, 0.5, 3> }
#declare P_Cloud3 = pigment { Look_Clouds(<0.28, 0.3, 0.4>, <0.57, 0.59, 0.64>, 0.6) scale 3 }
#declare P_Cloud4 = pigment { Look_Clouds(0.92, <0.72, 0.85, 0.94>, <0, 0.4, 0.86>) scale <0.7, 0.15, 0.7> }

#macro Look_Sky(Cover, Height)
  sky_sphere {
    pigment { Look_Zenith }
    pigment { Look_Clouds(<1, 1, 1, 0, 1>, Cover, 0.7 * Cover) scale <0.6, Height, 0.6> }
  }
#end

#declare S_Cloud1 = sky_sphere {
  pigment { gradient y color_map { [0 rgb <0.75, 0.65, 0.75>] [0.35 rgb <0.25, 0.25, 0.42>] } }
  pigment { Look_Clouds(<1, 1, 1, 0, 1>, <0.5, 0.5, 0.6, 0, 0.6>, <0.3, 0.3, 0.42>) scale <0.6, 0.1, 0.6> }
}
#declare S_Cloud2 = Look_Sky(1, 0.06)
#declare S_Cloud3 = Look_Sky(0.65, 0.15)
#declare S_Cloud4 = sky_sphere { pigment { Look_Clouds(<0.17, 0.17, 0.3>, <0.22, 0.22, 0.35>, <0.35, 0.35, 0.45>) scale 0.6 } }
#declare S_Cloud5 = sky_sphere { pigment { Look_Clouds(<0.35, 0.35, 0.5>, <0.6, 0.6, 0.65>, 0.75) scale <0.7, 0.2, 0.7> } }

#declare T_Cloud1 = texture { pigment { P_Cloud1 } finish { Look_Lit } }
#declare T_Cloud2 = texture { pigment { wrinkles color_map { [0.3 rgbt 1] [0.9 rgb 0.7] } } finish { Look_Lit } }
#declare T_Cloud3 = texture { T_Cloud2 scale 2.5 }

#declare O_Cloud1 = sphere { 0, 10000 texture { T_Cloud1 scale 1000 } hollow no_shadow }
#declare O_Cloud2 = union {
  plane { y, 500 texture { T_Cloud3 scale 600 } }
  plane { y, 3000 texture { T_Cloud2 scale 3000 } }
  hollow no_shadow
}

#version Skies_Inc_Temp;
#end
