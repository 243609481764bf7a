// Five golds, from orange (1) to pale (5), in five finishes, from soft (A) to polished (E).

#ifndef (Gold_Inc_Temp)
#declare Gold_Inc_Temp = version;
#version 3.5;
#include "looks.inc"

#declare P_Gold1 = rgb <1, 0.675, 0.175>;
#declare P_Gold2 = rgb <1, 0.725, 0.275>;
#declare P_Gold3 = rgb <1, 0.775, 0.375>;
#declare P_Gold4 = rgb <1, 0.825, 0.475>;
#declare P_Gold5 = rgb <1, 0.875, 0.575>;

// Look_Metal(ambient, diffuse, brilliance, specular, 1 / roughness, reflection)
#declare F_MetalA = Look_Metal(<0.22, 0.181, 0.121>, 0.391, 2, 0.2, 20, <0.55, 0.453, 0.303>)
#declare F_MetalB = Look_Metal(<0.2, 0.172, 0.127>, 0.35, 3, 0.3, 60, <0.6, 0.504, 0.346>)
#declare F_MetalC = Look_Metal(<0.18, 0.162, 0.13>, 0.306, 4, 0.6, 80, <0.65, 0.56, 0.4>)
#declare F_MetalD = Look_Metal(<0.15, 0.141, 0.124>, 0.267, 5, 0.7, 100, <0.7, 0.621, 0.464>)
#declare F_MetalE = Look_Metal(<0.12, 0.117, 0.112>, 0.225, 6, 0.8, 120, <0.75, 0.688, 0.538>)

#declare T_Gold_1A = Look_Plain(P_Gold1, F_MetalA)
#declare T_Gold_1B = Look_Plain(P_Gold1, F_MetalB)
#declare T_Gold_1C = Look_Plain(P_Gold1, F_MetalC)
#declare T_Gold_1D = Look_Plain(P_Gold1, F_MetalD)
#declare T_Gold_1E = Look_Plain(P_Gold1, F_MetalE)
#declare T_Gold_2A = Look_Plain(P_Gold2, F_MetalA)
#declare T_Gold_2B = Look_Plain(P_Gold2, F_MetalB)
#declare T_Gold_2C = Look_Plain(P_Gold2, F_MetalC)
#declare T_Gold_2D = Look_Plain(P_Gold2, F_MetalD)
#declare T_Gold_2E = Look_Plain(P_Gold2, F_MetalE)
#declare T_Gold_3A = Look_Plain(P_Gold3, F_MetalA)
#declare T_Gold_3B = Look_Plain(P_Gold3, F_MetalB)
#declare T_Gold_3C = Look_Plain(P_Gold3, F_MetalC)
#declare T_Gold_3D = Look_Plain(P_Gold3, F_MetalD)
#declare T_Gold_3E = Look_Plain(P_Gold3, F_MetalE)
#declare T_Gold_4A = Look_Plain(P_Gold4, F_MetalA)
#declare T_Gold_4B = Look_Plain(P_Gold4, F_MetalB)
#declare T_Gold_4C = Look_Plain(P_Gold4, F_MetalC)
#declare T_Gold_4D = Look_Plain(P_Gold4, F_MetalD)
#declare T_Gold_4E = Look_Plain(P_Gold4, F_MetalE)
#declare T_Gold_5A = Look_Plain(P_Gold5, F_MetalA)
#declare T_Gold_5B = Look_Plain(P_Gold5, F_MetalB)
#declare T_Gold_5C = Look_Plain(P_Gold5, F_MetalC)
#declare T_Gold_5D = Look_Plain(P_Gold5, F_MetalD)
#declare T_Gold_5E = Look_Plain(P_Gold5, F_MetalE)

#version Gold_Inc_Temp;
#end
