// Speckled stones, each from its dark, middle and light tone.

#ifndef (Stones2_Inc_Temp)
#declare Stones2_Inc_Temp = version;
#version 3.5;
#include "looks.inc"

#declare T_Stone25 = texture { pigment { Look_Grains(<0.28, 0.29, 0.23>, <0.36, 0.42, 0.33>, <0.62, 0.66, 0.61>) } }
#declare T_Stone26 = texture { pigment { Look_Grains(<0.15, 0.22, 0.29>, <0.28, 0.42, 0.47>, <0.43, 0.59, 0.7>) } }
#declare T_Stone27 = texture { pigment { Look_Grains(<0.07, 0.13, 0.11>, <0.24, 0.39, 0.36>, <0.38, 0.57, 0.58>) } }
#declare T_Stone28 = texture { pigment { Look_Grains(<0.09, 0.08, 0.05>, <0.39, 0.31, 0.24>, <0.59, 0.48, 0.36>) } }
#declare T_Stone29 = texture { pigment { Look_Grains(<0.29, 0.2, 0.13>, <0.47, 0.36, 0.25>, <0.55, 0.4, 0.27>) } }
#declare T_Stone30 = texture { pigment { Look_Grains(<0.26, 0.23, 0.19>, <0.67, 0.61, 0.44>, <0.8, 0.78, 0.53>) } }
#declare T_Stone31 = texture { pigment { Look_Grains(<0.15, 0.15, 0.15>, <0.22, 0.22, 0.23>, <0.88, 0.88, 0.84>) } }
#declare T_Stone32 = texture { pigment { Look_Grains(<0.72, 0.62, 0.62>, <0.81, 0.69, 0.69>, <0.87, 0.79, 0.79>) } }
#declare T_Stone33 = texture { pigment { Look_Grains(<0.5, 0.35, 0.24>, <0.81, 0.59, 0.41>, <0.89, 0.69, 0.53>) } }
#declare T_Stone34 = texture { pigment { Look_Grains(<0.26, 0.19, 0.14>, <0.74, 0.71, 0.69>, <0.96, 0.96, 0.96>) } }
#declare T_Stone35 = texture { pigment { Look_Grains(<0.26, 0.19, 0.14>, <0.74, 0.71, 0.69>, <0.96, 0.96, 0.96>) } }
#declare T_Stone36 = texture { pigment { Look_Grains(<0.23, 0.24, 0.12>, <0.34, 0.33, 0.17>, <0.38, 0.38, 0.22>) } }
#declare T_Stone37 = texture { pigment { Look_Grains(<0.23, 0.17, 0.01>, <0.33, 0.24, 0.03>, <0.41, 0.32, 0.09>) } }
#declare T_Stone38 = texture { pigment { Look_Grains(<0.28, 0.22, 0.09>, <0.46, 0.43, 0.28>, <0.63, 0.63, 0.46>) } }
#declare T_Stone39 = texture { pigment { Look_Grains(<0.46, 0.29, 0.28>, <0.66, 0.46, 0.39>, <0.68, 0.48, 0.4>) } }
#declare T_Stone40 = texture { pigment { Look_Grains(<0.34, 0.5, 0.41>, <0.4, 0.54, 0.48>, <0.47, 0.62, 0.56>) } }
#declare T_Stone41 = texture { pigment { Look_Grains(<0.12, 0.24, 0.48>, <0.17, 0.27, 0.49>, <0.24, 0.32, 0.5>) } }
#declare T_Stone42 = texture { pigment { Look_Grains(<0.26, 0.09, 0.01>, <0.31, 0.2, 0.04>, <0.36, 0.29, 0.06>) } }
#declare T_Stone43 = texture { pigment { Look_Grains(<0.47, 0.22, 0.07>, <0.56, 0.36, 0.22>, <0.68, 0.54, 0.41>) } }
#declare T_Stone44 = texture { pigment { Look_Grains(<0.37, 0.3, 0.23>, <0.45, 0.39, 0.31>, <0.54, 0.48, 0.41>) } }

#version Stones2_Inc_Temp;
#end
