// Woods, each from its dark, middle and light tone. The trunk runs along z.

#ifndef (Woods_Inc_Temp)
#declare Woods_Inc_Temp = version;
#version 3.5;
#include "woodmaps.inc"

#declare T_Wood1 = texture { pigment { Look_Plank(<0.59, 0.31, 0.21>, <0.7, 0.41, 0.27>, <0.85, 0.57, 0.38>) } }
#declare T_Wood2 = texture { pigment { Look_Plank(<0.2, 0.11, 0.08>, <0.25, 0.14, 0.1>, <0.38, 0.23, 0.16>) } }
#declare T_Wood3 = texture { pigment { Look_Plank(<0.7, 0.57, 0.41>, <0.72, 0.6, 0.43>, <0.74, 0.64, 0.45>) } }
#declare T_Wood4 = texture { pigment { Look_Plank(<0.32, 0.13, 0.15>, <0.38, 0.16, 0.16>, <0.47, 0.22, 0.2>) } }
#declare T_Wood5 = texture { pigment { Look_Rings(<0.48, 0.28, 0.1>, <0.5, 0.35, 0.1>, <0.55, 0.41, 0.1>) } }
#declare T_Wood6 = texture { pigment { Look_Rings(<0.24, 0.1, 0.1>, <0.31, 0.11, 0.1>, <0.49, 0.14, 0.1>) } }
#declare T_Wood7 = texture { pigment { Look_Rings(<0.71, 0.5, 0.35>, <0.81, 0.6, 0.37>, <0.9, 0.69, 0.41>) } }
#declare T_Wood8 = texture { pigment { Look_Rings(<0.3, 0.21, 0.1>, <0.46, 0.28, 0.15>, <0.55, 0.32, 0.18>) } }
#declare T_Wood9 = texture { pigment { Look_Rings(<0.54, 0.34, 0.1>, <0.69, 0.49, 0.21>, <0.93, 0.76, 0.42>) } }
#declare T_Wood10 = texture { pigment { Look_Plank(<0.89, 0.63, 0.38>, <0.9, 0.68, 0.41>, <0.97, 0.74, 0.41>) } }
#declare T_Wood11 = texture { pigment { Look_Plank(<0.62, 0.4, 0.1>, <0.77, 0.61, 0.23>, <0.81, 0.68, 0.31>) } }
#declare T_Wood12 = texture { pigment { Look_Plank(<0.26, 0.14, 0.09>, <0.3, 0.16, 0.12>, <0.32, 0.19, 0.14>) } }
#declare T_Wood13 = texture { pigment { Look_Plank(<0.68, 0.45, 0.28>, <0.82, 0.6, 0.34>, <0.89, 0.68, 0.39>) } }
#declare T_Wood14 = texture { pigment { Look_Rings(<0.41, 0.12, 0.06>, <0.53, 0.16, 0.08>, <0.69, 0.21, 0.1>) } }
#declare T_Wood15 = texture { pigment { Look_Rings(<0.32, 0.18, 0.06>, <0.37, 0.2, 0.07>, <0.42, 0.22, 0.08>) } }
#declare T_Wood16 = texture { pigment { Look_Rings(<0.34, 0.18, 0.06>, <0.37, 0.2, 0.07>, <0.42, 0.22, 0.08>) } }
#declare T_Wood17 = texture { pigment { Look_Rings(<0.35, 0.19, 0.07>, <0.41, 0.22, 0.09>, <0.49, 0.26, 0.12>) } }
#declare T_Wood18 = texture { pigment { Look_Rings(<0.43, 0.19, 0.05>, <0.57, 0.28, 0.06>, <0.68, 0.34, 0.06>) } }
#declare T_Wood19 = texture { pigment { Look_Rings(<0.54, 0.27, 0.14>, <0.82, 0.41, 0.21>, <1, 0.5, 0.25>) } }
#declare T_Wood20 = texture { pigment { Look_Rings(<0.54, 0.27, 0.14>, <0.82, 0.41, 0.21>, <1, 0.5, 0.25>) } }
#declare T_Wood21 = texture { pigment { Look_Plank(<0.62, 0.4, 0.1>, <0.77, 0.62, 0.24>, <0.81, 0.68, 0.31>) } }
#declare T_Wood22 = texture { pigment { Look_Plank(<0.26, 0.14, 0.09>, <0.3, 0.16, 0.12>, <0.32, 0.18, 0.15>) } }
#declare T_Wood23 = texture { pigment { Look_Plank(<0.68, 0.46, 0.29>, <0.82, 0.6, 0.33>, <0.89, 0.68, 0.4>) } }
#declare T_Wood24 = texture { pigment { wood turbulence 0.04 scale 0.05 color_map { [0 rgb <0.69, 0.21, 0.1>] [1 rgb <0.39, 0.11, 0.06>] } } }
#declare T_Wood25 = texture { pigment { Look_Plank(<0.3, 0.17, 0.06>, <0.38, 0.2, 0.07>, <0.43, 0.23, 0.08>) } }
#declare T_Wood26 = texture { pigment { Look_Plank(<0.33, 0.18, 0.06>, <0.38, 0.2, 0.07>, <0.43, 0.23, 0.08>) } }
#declare T_Wood27 = texture { pigment { Look_Plank(<0.36, 0.19, 0.07>, <0.41, 0.22, 0.09>, <0.49, 0.26, 0.12>) } }
#declare T_Wood28 = texture { pigment { Look_Plank(<0.44, 0.2, 0.05>, <0.57, 0.28, 0.07>, <0.69, 0.35, 0.06>) } }
#declare T_Wood29 = texture { pigment { Look_Plank(<0.47, 0.23, 0.12>, <0.76, 0.38, 0.19>, <1, 0.5, 0.25>) } }
#declare T_Wood30 = texture { pigment { Look_Plank(<0.59, 0.31, 0.21>, <0.7, 0.41, 0.27>, <0.85, 0.57, 0.38>) } }
#declare T_Wood31 = texture { pigment { Look_Plank(<0.48, 0.21, 0>, <0.6, 0.42, 0.18>, <0.73, 0.62, 0.38>) } }
#declare T_Wood32 = texture { pigment { wood turbulence 0.04 scale 0.15 color_map { [0.01 rgb <0.4, 0.17, 0>] [0.15 rgb <0.39, 0.16, 0>] [0.26 rgb <0.21, 0, 0>] [0.34 rgb <0.4, 0.16, 0>] [0.41 rgb <0.3, 0.06, 0>] [0.88 rgb <0.3, 0.07, 0>] [1 rgb <0.39, 0.16, 0>] } } }
#declare T_Wood33 = texture { pigment { Look_Plank(<0.33, 0.14, 0>, <0.44, 0.17, 0>, <0.54, 0.21, 0>) } }
#declare T_Wood34 = texture { pigment { Look_Rings(<0.43, 0.15, 0.01>, <0.57, 0.25, 0.03>, <0.68, 0.33, 0.06>) } }
#declare T_Wood35 = texture { pigment { Look_Rings(<0.7, 0.31, 0.02>, <0.86, 0.43, 0.08>, <0.97, 0.52, 0.12>) } }

#declare P_WoodGrain1A = pigment { Look_Trunk() }
#declare P_WoodGrain1B = pigment { Look_Trunk() translate 2 * x }
#declare P_WoodGrain2A = pigment { Look_Trunk() }
#declare P_WoodGrain2B = pigment { Look_Trunk() translate 2 * x }
#declare P_WoodGrain3A = pigment { Look_Trunk() }
#declare P_WoodGrain3B = pigment { Look_Trunk() translate 2 * x }
#declare P_WoodGrain4A = pigment { Look_Trunk() }
#declare P_WoodGrain4B = pigment { bozo scale <0.05, 0.05, 1> }
#declare P_WoodGrain5A = pigment { Look_Trunk() }
#declare P_WoodGrain5B = pigment { Look_Trunk() translate 2 * x }
#declare P_WoodGrain6A = pigment { Look_Trunk() }
#declare P_WoodGrain6B = pigment { Look_Trunk() translate 2 * x }
#declare P_WoodGrain7A = pigment { Look_Trunk() }
#declare P_WoodGrain7B = pigment { bozo scale <0.05, 0.05, 1> }
#declare P_WoodGrain8A = pigment { Look_Trunk() }
#declare P_WoodGrain8B = pigment { Look_Trunk() translate 2 * x }
#declare P_WoodGrain9A = pigment { Look_Trunk() }
#declare P_WoodGrain9B = pigment { Look_Trunk() translate 2 * x }
#declare P_WoodGrain10A = pigment { Look_Trunk() }
#declare P_WoodGrain10B = pigment { Look_Trunk() translate 2 * x }
#declare P_WoodGrain11A = pigment { Look_Trunk() }
#declare P_WoodGrain11B = pigment { Look_Trunk() translate 2 * x }
#declare P_WoodGrain12A = pigment { bozo scale <0.05, 0.05, 1> }
#declare P_WoodGrain12B = pigment { Look_Trunk() translate 2 * x }
#declare P_WoodGrain13A = pigment { Look_Trunk() }
#declare P_WoodGrain13B = pigment { Look_Trunk() translate 2 * x }
#declare P_WoodGrain14A = pigment { Look_Trunk() color_map { M_Wood14A } }
#declare P_WoodGrain14B = pigment { Look_Trunk() scale 0.4 color_map { M_Wood14B } }
#declare P_WoodGrain15A = pigment { Look_Trunk() color_map { M_Wood15A } }
#declare P_WoodGrain15B = pigment { Look_Trunk() scale 0.4 color_map { M_Wood15B } }
#declare P_WoodGrain16A = pigment { Look_Trunk() color_map { M_Wood16A } }
#declare P_WoodGrain16B = pigment { Look_Trunk() scale 0.4 color_map { M_Wood16B } }
#declare P_WoodGrain17A = pigment { Look_Trunk() color_map { M_Wood17A } }
#declare P_WoodGrain17B = pigment { Look_Trunk() scale 0.4 color_map { M_Wood17B } }
#declare P_WoodGrain18A = pigment { Look_Trunk() color_map { M_Wood18A } }
#declare P_WoodGrain18B = pigment { Look_Trunk() scale 0.4 color_map { M_Wood18B } }
#declare P_WoodGrain19A = pigment { Look_Trunk() color_map { M_Wood19A } }
#declare P_WoodGrain19B = pigment { Look_Trunk() scale 0.4 color_map { M_Wood19B } }

#version Woods_Inc_Temp;
#end
