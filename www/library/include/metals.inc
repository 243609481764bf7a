// Brass, copper, chrome and silver: five colours of each, in five finishes, from soft (A) to polished (E).

#ifndef (Metals_Inc_Temp)
#declare Metals_Inc_Temp = version;
#version 3.5;
#include "golds.inc"

#declare P_Brass1 = rgb <0.3, 0.2, 0.1>;
#declare P_Brass2 = rgb <0.5, 0.35, 0.25>;
#declare P_Brass3 = rgb <0.58, 0.42, 0.2>;
#declare P_Brass4 = rgb <0.65, 0.5, 0.25>;
#declare P_Brass5 = rgb <0.7, 0.55, 0.4>;
#declare P_Copper1 = rgb <0.4, 0.2, 0.15>;
#declare P_Copper2 = rgb <0.5, 0.25, 0.15>;
#declare P_Copper3 = rgb <0.6, 0.3, 0.15>;
#declare P_Copper4 = rgb <0.7, 0.25, 0.15>;
#declare P_Copper5 = rgb <0.65, 0.35, 0.15>;
#declare P_Chrome1 = rgb 0.2;
#declare P_Chrome2 = rgb <0.39, 0.41, 0.43>;
#declare P_Chrome3 = rgb 0.5;
#declare P_Chrome4 = rgb 0.75;
#declare P_Chrome5 = rgb 0.95;
#declare P_Silver1 = rgb <0.94, 0.93, 0.8>;
#declare P_Silver2 = rgb <0.94, 0.93, 0.85>;
#declare P_Silver3 = rgb <0.94, 0.93, 0.9>;
#declare P_Silver4 = rgb <0.95, 0.91, 0.91>;
#declare P_Silver5 = rgb <0.91, 0.95, 0.91>;

// Look_Metal(ambient, diffuse, brilliance, specular, 1 / roughness, reflection)
#declare F_MetalA = Look_Metal(0.35, 0.3, 2, 0.8, 20, 0.1)
#declare F_MetalB = Look_Metal(0.3, 0.4, 3, 0.7, 60, 0.25)
#declare F_MetalC = Look_Metal(0.25, 0.5, 4, 0.8, 80, 0.5)
#declare F_MetalD = Look_Metal(0.15, 0.6, 5, 0.8, 100, 0.65)
#declare F_MetalE = Look_Metal(0.1, 0.7, 6, 0.8, 120, 0.8)

#declare T_Brass_1A = Look_Plain(P_Brass1, F_MetalA)
#declare T_Brass_1B = Look_Plain(P_Brass1, F_MetalB)
#declare T_Brass_1C = Look_Plain(P_Brass1, F_MetalC)
#declare T_Brass_1D = Look_Plain(P_Brass1, F_MetalD)
#declare T_Brass_1E = Look_Plain(P_Brass1, F_MetalE)
#declare T_Brass_2A = Look_Plain(P_Brass2, F_MetalA)
#declare T_Brass_2B = Look_Plain(P_Brass2, F_MetalB)
#declare T_Brass_2C = Look_Plain(P_Brass2, F_MetalC)
#declare T_Brass_2D = Look_Plain(P_Brass2, F_MetalD)
#declare T_Brass_2E = Look_Plain(P_Brass2, F_MetalE)
#declare T_Brass_3A = Look_Plain(P_Brass3, F_MetalA)
#declare T_Brass_3B = Look_Plain(P_Brass3, F_MetalB)
#declare T_Brass_3C = Look_Plain(P_Brass3, F_MetalC)
#declare T_Brass_3D = Look_Plain(P_Brass3, F_MetalD)
#declare T_Brass_3E = Look_Plain(P_Brass3, F_MetalE)
#declare T_Brass_4A = Look_Plain(P_Brass4, F_MetalA)
#declare T_Brass_4B = Look_Plain(P_Brass4, F_MetalB)
#declare T_Brass_4C = Look_Plain(P_Brass4, F_MetalC)
#declare T_Brass_4D = Look_Plain(P_Brass4, F_MetalD)
#declare T_Brass_4E = Look_Plain(P_Brass4, F_MetalE)
#declare T_Brass_5A = Look_Plain(P_Brass5, F_MetalA)
#declare T_Brass_5B = Look_Plain(P_Brass5, F_MetalB)
#declare T_Brass_5C = Look_Plain(P_Brass5, F_MetalC)
#declare T_Brass_5D = Look_Plain(P_Brass5, F_MetalD)
#declare T_Brass_5E = Look_Plain(P_Brass5, F_MetalE)

#declare T_Copper_1A = Look_Plain(P_Copper1, F_MetalA)
#declare T_Copper_1B = Look_Plain(P_Copper1, F_MetalB)
#declare T_Copper_1C = Look_Plain(P_Copper1, F_MetalC)
#declare T_Copper_1D = Look_Plain(P_Copper1, F_MetalD)
#declare T_Copper_1E = Look_Plain(P_Copper1, F_MetalE)
#declare T_Copper_2A = Look_Plain(P_Copper2, F_MetalA)
#declare T_Copper_2B = Look_Plain(P_Copper2, F_MetalB)
#declare T_Copper_2C = Look_Plain(P_Copper2, F_MetalC)
#declare T_Copper_2D = Look_Plain(P_Copper2, F_MetalD)
#declare T_Copper_2E = Look_Plain(P_Copper2, F_MetalE)
#declare T_Copper_3A = Look_Plain(P_Copper3, F_MetalA)
#declare T_Copper_3B = Look_Plain(P_Copper3, F_MetalB)
#declare T_Copper_3C = Look_Plain(P_Copper3, F_MetalC)
#declare T_Copper_3D = Look_Plain(P_Copper3, F_MetalD)
#declare T_Copper_3E = Look_Plain(P_Copper3, F_MetalE)
#declare T_Copper_4A = Look_Plain(P_Copper4, F_MetalA)
#declare T_Copper_4B = Look_Plain(P_Copper4, F_MetalB)
#declare T_Copper_4C = Look_Plain(P_Copper4, F_MetalC)
#declare T_Copper_4D = Look_Plain(P_Copper4, F_MetalD)
#declare T_Copper_4E = Look_Plain(P_Copper4, F_MetalE)
#declare T_Copper_5A = Look_Plain(P_Copper5, F_MetalA)
#declare T_Copper_5B = Look_Plain(P_Copper5, F_MetalB)
#declare T_Copper_5C = Look_Plain(P_Copper5, F_MetalC)
#declare T_Copper_5D = Look_Plain(P_Copper5, F_MetalD)
#declare T_Copper_5E = Look_Plain(P_Copper5, F_MetalE)

#declare T_Chrome_1A = Look_Plain(P_Chrome1, F_MetalA)
#declare T_Chrome_1B = Look_Plain(P_Chrome1, F_MetalB)
#declare T_Chrome_1C = Look_Plain(P_Chrome1, F_MetalC)
#declare T_Chrome_1D = Look_Plain(P_Chrome1, F_MetalD)
#declare T_Chrome_1E = Look_Plain(P_Chrome1, F_MetalE)
#declare T_Chrome_2A = Look_Plain(P_Chrome2, F_MetalA)
#declare T_Chrome_2B = Look_Plain(P_Chrome2, F_MetalB)
#declare T_Chrome_2C = Look_Plain(P_Chrome2, F_MetalC)
#declare T_Chrome_2D = Look_Plain(P_Chrome2, F_MetalD)
#declare T_Chrome_2E = Look_Plain(P_Chrome2, F_MetalE)
#declare T_Chrome_3A = Look_Plain(P_Chrome3, F_MetalA)
#declare T_Chrome_3B = Look_Plain(P_Chrome3, F_MetalB)
#declare T_Chrome_3C = Look_Plain(P_Chrome3, F_MetalC)
#declare T_Chrome_3D = Look_Plain(P_Chrome3, F_MetalD)
#declare T_Chrome_3E = Look_Plain(P_Chrome3, F_MetalE)
#declare T_Chrome_4A = Look_Plain(P_Chrome4, F_MetalA)
#declare T_Chrome_4B = Look_Plain(P_Chrome4, F_MetalB)
#declare T_Chrome_4C = Look_Plain(P_Chrome4, F_MetalC)
#declare T_Chrome_4D = Look_Plain(P_Chrome4, F_MetalD)
#declare T_Chrome_4E = Look_Plain(P_Chrome4, F_MetalE)
#declare T_Chrome_5A = Look_Plain(P_Chrome5, F_MetalA)
#declare T_Chrome_5B = Look_Plain(P_Chrome5, F_MetalB)
#declare T_Chrome_5C = Look_Plain(P_Chrome5, F_MetalC)
#declare T_Chrome_5D = Look_Plain(P_Chrome5, F_MetalD)
#declare T_Chrome_5E = Look_Plain(P_Chrome5, F_MetalE)

#declare T_Silver_1A = Look_Plain(P_Silver1, F_MetalA)
#declare T_Silver_1B = Look_Plain(P_Silver1, F_MetalB)
#declare T_Silver_1C = Look_Plain(P_Silver1, F_MetalC)
#declare T_Silver_1D = Look_Plain(P_Silver1, F_MetalD)
#declare T_Silver_1E = Look_Plain(P_Silver1, F_MetalE)
#declare T_Silver_2A = Look_Plain(P_Silver2, F_MetalA)
#declare T_Silver_2B = Look_Plain(P_Silver2, F_MetalB)
#declare T_Silver_2C = Look_Plain(P_Silver2, F_MetalC)
#declare T_Silver_2D = Look_Plain(P_Silver2, F_MetalD)
#declare T_Silver_2E = Look_Plain(P_Silver2, F_MetalE)
#declare T_Silver_3A = Look_Plain(P_Silver3, F_MetalA)
#declare T_Silver_3B = Look_Plain(P_Silver3, F_MetalB)
#declare T_Silver_3C = Look_Plain(P_Silver3, F_MetalC)
#declare T_Silver_3D = Look_Plain(P_Silver3, F_MetalD)
#declare T_Silver_3E = Look_Plain(P_Silver3, F_MetalE)
#declare T_Silver_4A = Look_Plain(P_Silver4, F_MetalA)
#declare T_Silver_4B = Look_Plain(P_Silver4, F_MetalB)
#declare T_Silver_4C = Look_Plain(P_Silver4, F_MetalC)
#declare T_Silver_4D = Look_Plain(P_Silver4, F_MetalD)
#declare T_Silver_4E = Look_Plain(P_Silver4, F_MetalE)
#declare T_Silver_5A = Look_Plain(P_Silver5, F_MetalA)
#declare T_Silver_5B = Look_Plain(P_Silver5, F_MetalB)
#declare T_Silver_5C = Look_Plain(P_Silver5, F_MetalC)
#declare T_Silver_5D = Look_Plain(P_Silver5, F_MetalD)
#declare T_Silver_5E = Look_Plain(P_Silver5, F_MetalE)

#version Metals_Inc_Temp;
#end
