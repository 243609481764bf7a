// Speckled stones, each from its dark, middle and light tone.

#ifndef (Stones2_Inc_Temp)
#declare Stones2_Inc_Temp = version;
#version 3.5;
#include "looks.inc"

#declare T_Stone25 = texture { pigment { Look_Grains(<0.25, 0.28, 0.21>, <0.33, 0.4, 0.3>, <0.56, 0.62, 0.56>) } }
#declare T_Stone26 = texture { pigment { Look_Grains(<0.15, 0.22, 0.29>, <0.28, 0.42, 0.47>, <0.43, 0.59, 0.7>) } }
#declare T_Stone27 = texture { pigment { Look_Grains(<0.08, 0.15, 0.12>, <0.25, 0.41, 0.37>, <0.39, 0.58, 0.59>) } }
#declare T_Stone28 = texture { pigment { Look_Grains(<0.12, 0.11, 0.07>, <0.4, 0.32, 0.25>, <0.59, 0.48, 0.36>) } }
#declare T_Stone29 = texture { pigment { Look_Grains(<0.3, 0.22, 0.14>, <0.49, 0.38, 0.27>, <0.57, 0.42, 0.29>) } }
#declare T_Stone30 = texture { pigment { Look_Grains(<0.34, 0.3, 0.24>, <0.7, 0.63, 0.46>, <0.81, 0.78, 0.54>) } }
#declare T_Stone31 = texture { pigment { Look_Grains(<0.13, 0.12, 0.14>, <0.2, 0.19, 0.22>, <0.83, 0.83, 0.81>) } }
#declare T_Stone32 = texture { pigment { Look_Grains(<0.72, 0.62, 0.62>, <0.81, 0.69, 0.69>, <0.87, 0.79, 0.79>) } }
#declare T_Stone33 = texture { pigment { Look_Grains(<0.56, 0.38, 0.25>, <0.84, 0.6, 0.41>, <0.91, 0.69, 0.52>) } }
#declare T_Stone34 = texture { pigment { Look_Grains(<0.36, 0.29, 0.25>, <0.78, 0.75, 0.74>, <0.98, 0.97, 0.98>) } }
#declare T_Stone35 = texture { pigment { Look_Grains(<0.36, 0.29, 0.25>, <0.78, 0.75, 0.74>, <0.98, 0.97, 0.98>) } }
#declare T_Stone36 = texture { pigment { Look_Grains(<0.19, 0.16, 0.07>, <0.25, 0.22, 0.1>, <0.28, 0.25, 0.13>) } finish { ambient 0.21 } }
#declare T_Stone37 = texture { pigment { Look_Grains(<0.14, 0.08, 0.02>, <0.24, 0.15, 0.04>, <0.31, 0.23, 0.09>) } finish { ambient 0.3 } }
#declare T_Stone38 = texture { pigment { Look_Grains(<0.16, 0.12, 0.05>, <0.26, 0.25, 0.17>, <0.37, 0.37, 0.27>) } finish { ambient 0.36 specular 0.11 roughness 0.2 } }
#declare T_Stone39 = texture { pigment { Look_Grains(<0.52, 0.35, 0.33>, <0.66, 0.46, 0.4>, <0.7, 0.49, 0.42>) } finish { ambient 0.32 brilliance 2 } }
#declare T_Stone40 = texture { pigment { Look_Grains(<0.38, 0.56, 0.46>, <0.44, 0.6, 0.54>, <0.52, 0.69, 0.63>) } finish { ambient 0.15 } }
#declare T_Stone41 = texture { pigment { Look_Grains(<0.13, 0.22, 0.4>, <0.18, 0.25, 0.41>, <0.26, 0.3, 0.42>) } finish { ambient 0.2 } }
#declare T_Stone42 = texture { pigment { Look_Grains(<0.23, 0.07, 0>, <0.28, 0.19, 0.04>, <0.34, 0.3, 0.06>) } finish { ambient 0.19 } }
#declare T_Stone43 = texture { pigment { Look_Grains(<0.25, 0.09, 0>, <0.3, 0.17, 0.08>, <0.38, 0.28, 0.2>) } finish { ambient 0.3 specular 0.14 roughness 0.08 } }
#declare T_Stone44 = texture { pigment { Look_Grains(<0.32, 0.25, 0.18>, <0.45, 0.39, 0.31>, <0.6, 0.54, 0.47>) } }

#version Stones2_Inc_Temp;
#end
