// Granites and marbles, fitted to pictures of POV-Ray's. Names that end in `a` are partly clear,
// and the cracks almost wholly, to be laid over others.

#ifndef (Stones1_Inc_Temp)
#declare Stones1_Inc_Temp = version;
#version 3.5;
#include "looks.inc"

#declare T_Crack1 = texture { pigment { marble turbulence 0.85 color_map { [0.01 rgbt <0, 0, 0, 0.66>] [0.03 rgbt <0, 0, 0, 0.94>] [0.05 rgbt <0.53, 0.11, 0.11, 0.8>] [0.97 rgbt <0.28, 0.36, 0.36, 0.9>] [0.99 rgbt <0, 0, 0, 0.98>] } } }
#declare T_Crack2 = texture { pigment { granite turbulence 0.8 color_map { [0.09 rgbt 1] [0.5 rgbt 1] [0.52 rgbt <0.39, 0.39, 0.39, 0.21>] [0.53 rgb 0.15] [0.55 rgbt 1] [0.56 rgbt 1] [0.83 rgbt 1] } } }
#declare T_Crack3 = texture { pigment { marble turbulence 0.85 color_map { [0.01 rgbt <0, 0, 0, 0.66>] [0.03 rgbt <0, 0, 0, 0.94>] [0.05 rgbt <0.19, 0.31, 0.19, 0.8>] [0.97 rgbt <0.18, 0.3, 0.18, 0.9>] [0.99 rgbt <0, 0, 0, 0.98>] } } }
#declare T_Crack4 = texture { pigment { marble turbulence 0.85 color_map { [0.01 rgbt <1, 1, 1, 0.45>] [0.02 rgbt <1.2, 1.2, 1.2, 0.87>] [0.04 rgbt <0.03, 0.03, 0.03, 0.7>] [0.99 rgbt <0.51, 0.51, 0.51, 0.91>] } } }
#declare T_Grnt0 = texture { pigment { granite turbulence 0.4 color_map { [0.08 rgb <0.75, 0.59, 0.52>] [0.15 rgb <0.77, 0.69, 0.59>] [0.4 rgb <0.84, 0.75, 0.72>] [0.55 rgb <0.78, 0.67, 0.57>] [0.81 rgb <0.73, 0.63, 0.56>] } } }
#declare T_Grnt1 = texture { pigment { granite turbulence 0.6 color_map { [0.1 rgb <0.93, 0.93, 0.86>] [0.21 rgb <0.97, 0.98, 0.87>] [0.42 rgb 0.86] [0.63 rgb <0.99, 0.92, 0.66>] [0.84 rgb <0.94, 0.96, 0.87>] } } }
#declare T_Grnt2 = texture { pigment { granite turbulence 0.5 color_map { [0.1 rgb <0.9, 0.78, 0.66>] [0.18 rgb <0.92, 0.79, 0.71>] [0.36 rgb <0.87, 0.7, 0.66>] [0.52 rgb <0.99, 0.92, 0.66>] [0.73 rgb <0.9, 0.81, 0.71>] [0.82 rgb <0.89, 0.79, 0.67>] } } }
#declare T_Grnt3 = texture { pigment { granite turbulence 0.5 color_map { [0.1 rgb <0.88, 0.74, 0.65>] [0.18 rgb <0.93, 0.83, 0.71>] [0.35 rgb <0.87, 0.7, 0.66>] [0.53 rgb <0.83, 0.63, 0.57>] [0.73 rgb <0.94, 0.89, 0.82>] [0.82 rgb <0.89, 0.78, 0.72>] } } }
#declare T_Grnt4 = texture { pigment { granite turbulence 0.5 color_map { [0.1 rgb <0.81, 0.65, 0.52>] [0.18 rgb <0.82, 0.73, 0.54>] [0.35 rgb <0.82, 0.58, 0.52>] [0.53 rgb <0.88, 0.73, 0.54>] [0.73 rgb <0.85, 0.73, 0.58>] [0.82 rgb <0.83, 0.67, 0.55>] } } }
#declare T_Grnt5 = texture { pigment { granite turbulence 0.5 color_map { [0.1 rgb <0.83, 0.66, 0.54>] [0.18 rgb <0.85, 0.73, 0.58>] [0.36 rgb <0.67, 0.5, 0.48>] [0.52 rgb <0.86, 0.62, 0.54>] [0.73 rgb <0.86, 0.73, 0.58>] [0.82 rgb <0.83, 0.67, 0.55>] } } }
#declare T_Grnt6 = texture { pigment { granite turbulence 0.5 color_map { [0.1 rgb <0.57, 0.47, 0.32>] [0.39 rgb <0.67, 0.48, 0.4>] [0.56 rgb <0.76, 0.63, 0.52>] [0.82 rgb <0.61, 0.5, 0.4>] } } }
#declare T_Grnt7 = texture { pigment { granite turbulence 0.5 color_map { [0.1 rgb <0.45, 0.36, 0.25>] [0.41 rgb <0.54, 0.37, 0.3>] [0.56 rgb <0.57, 0.43, 0.29>] [0.82 rgb <0.46, 0.37, 0.31>] } } }
#declare T_Grnt8 = texture { pigment { granite turbulence 0.6 color_map { [0.1 rgb <0.87, 0.72, 0.64>] [0.18 rgb <0.89, 0.77, 0.63>] [0.37 rgb <0.91, 0.82, 0.71>] [0.54 rgb <0.85, 0.67, 0.67>] [0.84 rgb <0.89, 0.79, 0.67>] } } }
#declare T_Grnt9 = texture { pigment { granite turbulence 0.6 color_map { [0.1 rgb <0.8, 0.79, 0.8>] [0.16 rgb <0.75, 0.75, 0.76>] [0.31 rgb <0.9, 0.9, 0.86>] [0.43 rgb <0.75, 0.72, 0.71>] [0.6 rgb <0.59, 0.59, 0.63>] [0.84 rgb <0.63, 0.64, 0.68>] } } }
#declare T_Grnt10 = texture { pigment { granite turbulence 0.6 color_map { [0.1 rgb <0.95, 0.77, 0.72>] [0.14 rgb <1.01, 0.85, 0.74>] [0.31 rgb <0.74, 0.63, 0.65>] [0.44 rgb <0.73, 0.59, 0.55>] [0.61 rgb <0.99, 0.83, 0.73>] [0.84 rgb <0.76, 0.6, 0.66>] } } }
#declare T_Grnt11 = texture { pigment { granite turbulence 0.6 color_map { [0.1 rgb <0.92, 0.76, 0.67>] [0.15 rgb <1, 0.84, 0.74>] [0.31 rgb <0.8, 0.65, 0.56>] [0.44 rgb <0.69, 0.62, 0.6>] [0.61 rgb <0.8, 0.65, 0.56>] [0.84 rgb <0.73, 0.66, 0.65>] } } }
#declare T_Grnt12 = texture { pigment { granite turbulence 0.6 color_map { [0.1 rgb <1, 0.79, 0.68>] [0.15 rgb <1, 0.68, 0.6>] [0.31 rgb <0.91, 0.82, 0.71>] [0.44 rgb <0.82, 0.63, 0.54>] [0.62 rgb <0.89, 0.79, 0.68>] [0.82 rgb <0.98, 0.62, 0.62>] [0.84 rgb <0.98, 0.72, 0.67>] } } }
#declare T_Grnt13 = texture { pigment { granite turbulence 0.6 color_map { [0.1 rgb <1.02, 0.72, 0.66>] [0.31 rgb <0.91, 0.67, 0.55>] [0.44 rgb <0.99, 0.68, 0.6>] [0.61 rgb <1, 0.82, 0.78>] [0.84 rgb <0.97, 0.63, 0.63>] } } }
#declare T_Grnt14 = texture { pigment { granite turbulence 0.6 color_map { [0.1 rgb <0.72, 0.6, 0.54>] [0.15 rgb <0.74, 0.59, 0.52>] [0.37 rgb <0.78, 0.7, 0.62>] [0.54 rgb <0.8, 0.68, 0.64>] [0.84 rgb <0.69, 0.61, 0.57>] } } }
#declare T_Grnt15 = texture { pigment { granite turbulence 0.6 color_map { [0.1 rgb <0.11, 0.08, 0.07>] [0.25 rgb <0.16, 0.13, 0.12>] [0.38 rgb 0] [0.77 rgb <0.23, 0.18, 0.16>] [0.84 rgb <0.11, 0.07, 0.06>] } } }
#declare T_Grnt16 = texture { pigment { granite turbulence 0.6 color_map { [0.1 rgb <0.91, 0.83, 0.82>] [0.32 rgb <0.92, 0.91, 0.87>] [0.46 rgb <0.89, 0.86, 0.78>] [0.62 rgb 0.78] [0.73 rgb <0.85, 0.81, 0.74>] [0.84 rgb <0.68, 0.68, 0.67>] } } }
#declare T_Grnt17 = texture { pigment { granite turbulence 0.6 color_map { [0.1 rgb <0.1, 0.26, 0>] [0.3 rgb <0.34, 0.3, 0>] [0.58 rgb <0.01, 0.24, 0.34>] [0.84 rgb <0, 0.01, 0>] } } }
#declare T_Grnt18 = texture { pigment { granite turbulence 0.4 color_map { [0.08 rgb <0.96, 0.69, 0.57>] [0.2 rgb <0.89, 0.65, 0.61>] [0.3 rgb <1, 0.83, 0.68>] [0.37 rgb <0.89, 0.64, 0.62>] [0.46 rgb <0.93, 0.73, 0.56>] [0.53 rgb <0.89, 0.63, 0.58>] [0.81 rgb <1.04, 0.91, 0.69>] } } }
#declare T_Grnt19 = texture { pigment { granite color_map { [0.09 rgb 0.78] [0.3 rgb 0.32] [0.84 rgb 0.32] } } }
#declare T_Grnt20 = texture { pigment { granite color_map { [0.09 rgb 0.28] [0.3 rgb 0.97] [0.84 rgb 0.96] } } }
#declare T_Grnt21 = texture { pigment { granite color_map { [0.09 rgbt <0.16, 0.5, 0.39, 0.38>] [0.3 rgbt <0.24, 0.3, 0.22, 0.7>] [0.84 rgbt <0.02, 0.19, 0.06, 0.7>] } } }
#declare T_Grnt22 = texture { pigment { granite color_map { [0.09 rgb 0.87] [0.2 rgb 0.32] [0.24 rgbt <0.48, 0.48, 0.48, 0.19>] [0.3 rgbt 1] [0.69 rgbt 1] [0.84 rgbt <0.49, 0.49, 0.49, 0.32>] } } finish { ambient 0.12 } }
#declare T_Grnt23 = texture { pigment { marble turbulence 0.5 color_map { [0 rgb <0.83, 0.63, 0.57>] [0.18 rgb <0.92, 0.83, 0.72>] [0.45 rgb <0.85, 0.65, 0.62>] [0.51 rgb <0.83, 0.62, 0.56>] [0.73 rgb <0.94, 0.88, 0.82>] [0.99 rgb <0.84, 0.64, 0.58>] } } }
#declare T_Grnt24 = texture { pigment { marble turbulence 0.6 color_map { [0 rgb <0.89, 0.88, 0.88>] [0.16 rgb <0.75, 0.75, 0.76>] [0.31 rgb <0.9, 0.9, 0.85>] [0.5 rgb <0.66, 0.65, 0.65>] [0.69 rgb <0.58, 0.59, 0.64>] [0.81 rgb <0.62, 0.62, 0.67>] [0.99 rgb <0.88, 0.87, 0.88>] } } }
#declare T_Grnt25 = texture { pigment { marble turbulence 0.7 color_map { [0 rgb <0.83, 0.73, 0.59>] [0.16 rgb <0.52, 0.59, 0.53>] [0.36 rgb <0.23, 0.31, 0.26>] [0.62 rgb <0.5, 0.59, 0.48>] [0.83 rgb <0.29, 0.33, 0.28>] [0.94 rgb <0.48, 0.41, 0.35>] [1 rgb <0.82, 0.73, 0.59>] } } }
#declare T_Grnt26 = texture { pigment { granite color_map { [0.09 rgb <0.94, 0.94, 0.94>] [0.24 rgb <0.95, 0.94, 0.95>] [0.28 rgb <0.59, 0.73, 0.6>] [0.34 rgb <0.79, 0.62, 0.52>] [0.47 rgb <0.86, 0.76, 0.69>] [0.81 rgb <0.96, 0.62, 0.52>] [0.84 rgb <0.94, 0.95, 0.95>] } } }
#declare T_Grnt27 = texture { pigment { granite color_map { [0.09 rgb <0.3, 0.29, 0.22>] [0.27 rgb <0.26, 0.28, 0.21>] [0.46 rgb <0.47, 0.34, 0.24>] [0.84 rgb <0.45, 0.34, 0.24>] } } }
#declare T_Grnt28 = texture { pigment { marble turbulence 0.7 color_map { [0 rgb <0.65, 0.22, 0.27>] [0.15 rgb <0.65, 0.22, 0.27>] [0.33 rgb <0.47, 0.23, 0.28>] [0.51 rgb <0.77, 0.33, 0.38>] [0.82 rgb <0.66, 0.24, 0.28>] [0.92 rgb <0.76, 0.37, 0.41>] [1 rgb <0.65, 0.22, 0.27>] } } }
#declare T_Grnt29 = texture { pigment { marble turbulence 0.5 color_map { [0 rgb <0.78, 0.64, 0.63>] [0.26 rgb <0.82, 0.56, 0.4>] [0.28 rgb <0.65, 0.39, 0.38>] [0.33 rgb <0.84, 0.72, 0.72>] [0.66 rgb <0.79, 0.65, 0.56>] [0.81 rgb <0.78, 0.41, 0.36>] [0.99 rgb <0.81, 0.66, 0.49>] } } }
#declare T_Grnt0a = texture { pigment { granite turbulence 0.6 color_map { [0.1 rgbt <0.76, 0.63, 0.55, 0.61>] [0.15 rgbt <0.74, 0.67, 0.56, 0.79>] [0.4 rgbt <0.83, 0.74, 0.7, 0.4>] [0.56 rgbt 1] [0.84 rgbt <0.75, 0.64, 0.57, 0.66>] } } }
#declare T_Grnt1a = texture { pigment { granite turbulence 0.6 color_map { [0.1 rgbt <0.93, 0.93, 0.86, 0.53>] [0.21 rgbt <1, 1.02, 0.9, 0.8>] [0.42 rgbt <0.88, 0.87, 0.85, 0.4>] [0.63 rgbt <1.2, 1.06, 0, 0.98>] [0.84 rgbt <0.91, 0.94, 0.91, 0.84>] } } }
#declare T_Grnt2a = texture { pigment { granite turbulence 0.6 color_map { [0.1 rgbt <0.91, 0.78, 0.68, 0.44>] [0.14 rgbt <0.92, 0.78, 0.7, 0.34>] [0.29 rgbt <0.85, 0.66, 0.65, 0.78>] [0.65 rgbt <0.98, 0.9, 0.66, 0.49>] [0.84 rgbt <0.94, 0.87, 0.69, 0.64>] } } }
#declare T_Grnt3a = texture { pigment { granite turbulence 0.6 color_map { [0.1 rgbt <0.89, 0.75, 0.66, 0.59>] [0.15 rgbt <0.94, 0.86, 0.73, 0.68>] [0.3 rgbt <0.87, 0.7, 0.65, 0.48>] [0.44 rgbt <0.8, 0.56, 0.49, 0.92>] [0.55 rgbt <0.87, 0.72, 0.66, 0.83>] [0.84 rgbt <0.92, 0.85, 0.79, 0.59>] } } }
#declare T_Grnt4a = texture { pigment { granite turbulence 0.6 color_map { [0.1 rgbt <0.81, 0.73, 0.54, 0.46>] [0.44 rgbt <0.82, 0.59, 0.52, 0.57>] [0.57 rgbt <0.9, 0.76, 0.54, 0.87>] [0.67 rgbt <0.87, 0.73, 0.57, 0.85>] [0.84 rgbt <0.84, 0.69, 0.56, 0.74>] } } }
#declare T_Grnt5a = texture { pigment { granite turbulence 0.5 color_map { [0.1 rgbt <0.83, 0.65, 0.54, 0.52>] [0.17 rgbt <0.85, 0.72, 0.58, 0.46>] [0.35 rgbt <0.68, 0.51, 0.48, 0.58>] [0.53 rgbt <0.92, 0.67, 0.57, 0.88>] [0.82 rgbt <0.82, 0.7, 0.57, 0.77>] } } }
#declare T_Grnt6a = texture { pigment { granite turbulence 0.6 color_map { [0.1 rgbt <0.58, 0.46, 0.37, 0.75>] [0.28 rgbt <0.57, 0.42, 0.3, 0.73>] [0.56 rgbt <0.74, 0.58, 0.49, 0.38>] [0.71 rgbt <0.66, 0.58, 0.46, 0.67>] [0.84 rgbt <0.61, 0.46, 0.39, 0.7>] } } }
#declare T_Grnt7a = texture { pigment { granite turbulence 0.6 color_map { [0.1 rgbt <0.39, 0.35, 0.23, 0.87>] [0.32 rgbt <0.54, 0.37, 0.29, 0.55>] [0.45 rgbt <0.65, 0.51, 0.28, 0.96>] [0.54 rgbt <0.55, 0.42, 0.29, 0.89>] [0.84 rgbt <0.48, 0.38, 0.3, 0.67>] } } }
#declare T_Grnt8a = texture { pigment { granite turbulence 0.6 color_map { [0.1 rgbt <0.25, 0.36, 0.39, 0.87>] [0.32 rgbt <0.41, 0.37, 0.43, 0.55>] [0.45 rgbt <0.3, 0.5, 0.67, 0.96>] [0.54 rgbt <0.42, 0.48, 0.52, 0.89>] [0.84 rgbt <0.46, 0.55, 0.52, 0.67>] } } }
#declare T_Grnt9a = texture { pigment { granite turbulence 0.6 color_map { [0.1 rgbt <0.78, 0.82, 0.82, 0.85>] [0.22 rgbt <0.74, 0.85, 0.84, 0.83>] [0.24 rgbt <0.45, 0.4, 0.4, 0.46>] [0.27 rgbt <0.78, 0.73, 0.75, 0.62>] [0.76 rgbt <0.91, 0.84, 0.72, 0.65>] [0.78 rgbt <0.25, 0.23, 0.29, 0.49>] [0.84 rgbt <1.07, 1.08, 1.06, 0.87>] } } }
#declare T_Grnt10a = texture { pigment { granite turbulence 0.6 color_map { [0.1 rgbt <0.87, 0.72, 0.64, 0.53>] [0.17 rgbt <0.88, 0.76, 0.61, 0.61>] [0.37 rgbt <0.9, 0.81, 0.71, 0.39>] [0.54 rgbt <0.84, 0.65, 0.67, 0.66>] [0.75 rgbt <0.89, 0.79, 0.68, 0.38>] [0.84 rgbt <0.86, 0.71, 0.64, 0.54>] } } }
#declare T_Grnt11a = texture { pigment { granite turbulence 0.6 color_map { [0.1 rgbt <0.8, 0.79, 0.8, 0.61>] [0.15 rgbt <0.76, 0.76, 0.76, 0.58>] [0.31 rgbt <0.92, 0.92, 0.87, 0.78>] [0.44 rgbt <0.75, 0.72, 0.71, 0.69>] [0.61 rgbt <0.6, 0.6, 0.64, 0.43>] [0.84 rgbt <0.63, 0.65, 0.69, 0.79>] } } }
#declare T_Grnt12a = texture { pigment { granite turbulence 0.6 color_map { [0.1 rgbt <0.96, 0.79, 0.72, 0.66>] [0.15 rgbt <0.98, 0.82, 0.73, 0.66>] [0.31 rgbt <0.74, 0.63, 0.65, 0.78>] [0.44 rgbt <0.73, 0.59, 0.56, 0.69>] [0.61 rgbt <0.98, 0.82, 0.73, 0.66>] [0.81 rgbt <0.74, 0.59, 0.66, 0.76>] [0.84 rgbt <0.8, 0.64, 0.67, 0.73>] } } }
#declare T_Grnt13a = texture { pigment { granite turbulence 0.6 color_map { [0.1 rgbt <0.93, 0.77, 0.67, 0.37>] [0.15 rgbt <0.99, 0.84, 0.74, 0.61>] [0.31 rgbt <0.8, 0.65, 0.55, 0.64>] [0.44 rgbt <0.71, 0.63, 0.6, 0.29>] [0.62 rgbt <0.83, 0.66, 0.54, 0.82>] [0.82 rgbt <0.49, 0.63, 0.83, 0.96>] [0.84 rgbt <0.75, 0.65, 0.62, 0.71>] } } }
#declare T_Grnt14a = texture { pigment { granite turbulence 0.6 color_map { [0.1 rgbt <1, 0.7, 0.61, 0.35>] [0.3 rgbt <0.91, 0.82, 0.72, 0.61>] [0.44 rgbt <0.82, 0.65, 0.55, 0.45>] [0.62 rgbt <0.9, 0.81, 0.69, 0.75>] [0.84 rgbt <0.97, 0.65, 0.64, 0.57>] } } }
#declare T_Grnt15a = texture { pigment { granite turbulence 0.6 color_map { [0.1 rgbt <1, 0.74, 0.68, 0.41>] [0.16 rgbt <0.99, 0.7, 0.62, 0.41>] [0.3 rgbt <0.9, 0.67, 0.55, 0.62>] [0.45 rgbt <0.99, 0.68, 0.61, 0.41>] [0.61 rgbt <1, 0.82, 0.78, 0.41>] [0.84 rgbt <0.97, 0.6, 0.61, 0.6>] } } }
#declare T_Grnt16a = texture { pigment { Look_Patches(<0, 0, 0, 0, 1>, <0, 0, 0, 0, 1>, <0.15, 0.14, 0.13, 0, 1>) } }
#declare T_Grnt17a = texture { pigment { granite turbulence 0.6 color_map { [0.1 rgbt <0.83, 0.77, 0.72, 0.36>] [0.34 rgbt <0.78, 0.67, 0.68, 0.84>] [0.39 rgbt <0.73, 0.62, 0.61, 0.75>] [0.46 rgbt <0.65, 0.54, 0.5, 0.61>] [0.64 rgbt <1.02, 1.03, 0.92, 0.93>] [0.84 rgbt <0.73, 0.71, 0.68, 0.52>] } } }
#declare T_Grnt18a = texture { pigment { granite turbulence 0.6 color_map { [0.1 rgbt <0.85, 0.81, 0.74, 0.21>] [0.28 rgbt <0.8, 0.7, 0.69, 0.29>] [0.39 rgbt <0.65, 0.66, 0.66, 0.13>] [0.59 rgbt <0.86, 0.82, 0.74, 0.33>] [0.84 rgbt <0.72, 0.71, 0.68, 0.3>] } } }
#declare T_Grnt19a = texture { pigment { granite color_map { [0.09 rgbt <0.72, 0.72, 0.72, 0.15>] [0.29 rgbt <0.3, 0.3, 0.3, 0.48>] [0.4 rgbt <0.28, 0.28, 0.28, 0.8>] [0.84 rgbt <0.23, 0.23, 0.23, 0.88>] } } }
#declare T_Grnt20a = texture { pigment { granite color_map { [0.09 rgbt <0.95, 0.95, 0.95, 0.34>] [0.3 rgbt 1] [0.84 rgbt 1] } } finish { ambient 0.15 } }
#declare T_Grnt21a = texture { pigment { granite color_map { [0.09 rgbt <0.92, 0.92, 0.92, 0.58>] [0.3 rgbt 1] [0.84 rgbt 1] } } finish { ambient 0.22 } }
#declare T_Grnt22a = texture { pigment { granite turbulence 0.5 color_map { [0.1 rgbt <0.91, 0.68, 0.59, 0.82>] [0.18 rgbt <0.85, 0.7, 0.68, 0.76>] [0.22 rgbt 1] [0.24 rgbt <0.99, 0.91, 0.82, 0.7>] [0.4 rgbt <0.76, 0.46, 0.32, 0.8>] [0.53 rgbt <0.96, 0.64, 0.58, 0.63>] [0.82 rgbt <1.03, 1.04, 0.77, 0.85>] } } }
#declare T_Grnt23a = texture { pigment { granite color_map { [0.09 rgbt <0.66, 0.69, 0.63, 0.6>] [0.29 rgbt <0.31, 0.39, 0.33, 0.6>] [0.41 rgbt <0.25, 0.32, 0.28, 0.7>] [0.66 rgbt <0.52, 0.61, 0.49, 0.51>] [0.74 rgbt <0.29, 0.34, 0.28, 0.71>] [0.84 rgbt <0.35, 0.38, 0.33, 0.55>] } } }
#declare T_Grnt24a = texture { pigment { granite turbulence 0.5 color_map { [0.1 rgbt <0.79, 0.61, 0.57, 0.5>] [0.26 rgbt <0.83, 0.56, 0.38, 0.5>] [0.28 rgbt <0.65, 0.38, 0.37, 0.5>] [0.32 rgbt <0.81, 0.68, 0.68, 0.5>] [0.33 rgbt <0.84, 0.72, 0.72, 0.5>] [0.7 rgbt <0.78, 0.63, 0.53, 0.5>] [0.82 rgbt <0.78, 0.41, 0.37, 0.5>] } } }
#declare T_Stone1 = texture { pigment { Look_Patches(<0.54, 0.41, 0.32>, <0.62, 0.49, 0.4>, <0.7, 0.59, 0.52>) } finish { phong 1 phong_size 90 } }
#declare T_Stone2 = texture { pigment { Look_Patches(<0.69, 0.56, 0.48>, <0.73, 0.63, 0.55>, <0.79, 0.7, 0.64>) } finish { ambient 0.12 phong 1 phong_size 90 } }
#declare T_Stone3 = texture { pigment { Look_Patches(<0.71, 0.55, 0.51>, <0.8, 0.65, 0.57>, <0.83, 0.71, 0.62>) } finish { phong 1 phong_size 90 } }
#declare T_Stone4 = texture { pigment { Look_Patches(<0.65, 0.53, 0.45>, <0.72, 0.59, 0.5>, <0.77, 0.66, 0.56>) } finish { phong 1 phong_size 90 } }
#declare T_Stone5 = texture { pigment { Look_Marble(<0.73, 0.55, 0.49>, <0.81, 0.64, 0.57>, <0.84, 0.71, 0.64>) } finish { phong 1 phong_size 90 } }
#declare T_Stone6 = texture { pigment { Look_Bands(<0.31, 0.25, 0.25>, <0.31, 0.29, 0.29>, <0.56, 0.53, 0.53>) } finish { ambient 0.12 phong 1.9 phong_size 90 } }
#declare T_Stone7 = texture { pigment { Look_Patches(<0.54, 0.42, 0.39>, <0.62, 0.49, 0.46>, <0.68, 0.56, 0.52>) } finish { phong 1 phong_size 90 } }
#declare T_Stone8 = texture { pigment { Look_Patches(<0.77, 0.73, 0.71>, <0.87, 0.84, 0.8>, <0.96, 0.93, 0.92>) } finish { ambient 0.28 phong 1 phong_size 90 } }
#declare T_Stone9 = texture { pigment { Look_Marble(<0.53, 0.49, 0.53>, <0.72, 0.66, 0.66>, <0.81, 0.8, 0.77>) } finish { phong 1 phong_size 90 } }
#declare T_Stone10 = texture { pigment { Look_Patches(<0.23, 0.2, 0.18>, <0.44, 0.38, 0.35>, <0.6, 0.52, 0.48>) } finish { phong 1 phong_size 90 } }
#declare T_Stone11 = texture { pigment { Look_Marble(<0.46, 0.34, 0.29>, <0.6, 0.45, 0.39>, <0.69, 0.56, 0.48>) } finish { phong 1 phong_size 90 } }
#declare T_Stone12 = texture { pigment { Look_Bands(<0.79, 0.63, 0.58>, <0.82, 0.7, 0.63>, <0.87, 0.8, 0.72>) } finish { ambient 0.17 phong 1 phong_size 90 } }
#declare T_Stone13 = texture { pigment { Look_Bands(<0.52, 0.51, 0.55>, <0.63, 0.63, 0.64>, <0.78, 0.78, 0.77>) } finish { ambient 0.19 phong 1 phong_size 90 } }
#declare T_Stone14 = texture { pigment { Look_Patches(<0.65, 0.52, 0.43>, <0.75, 0.59, 0.48>, <0.85, 0.75, 0.67>) } finish { ambient 0.13 phong 1 phong_size 90 } }
#declare T_Stone15 = texture { pigment { Look_Marble(<0.63, 0.63, 0.65>, <1.14, 1.14, 1.16>, <1.36, 1.36, 1.36>) } finish { ambient 0.14 phong 1 phong_size 90 } }
#declare T_Stone16 = texture { pigment { Look_Marble(<0.35, 0.35, 0.35>, <0.48, 0.48, 0.48>, <0.86, 0.86, 0.86>) } finish { ambient 0.14 phong 1 phong_size 90 } }
#declare T_Stone17 = texture { pigment { Look_Marble(<0.66, 0.67, 0.66>, <1.25, 1.28, 1.25>, <1.35, 1.35, 1.35>) } finish { ambient 0.14 phong 1 phong_size 90 } }
#declare T_Stone18 = texture { pigment { Look_Patches(<0.04, 0.34, 0.23>, <0.13, 0.39, 0.31>, <0.47, 0.6, 0.56>) } finish { ambient 0.26 specular 1.03 roughness 0.003 } }
#declare T_Stone19 = texture { pigment { Look_Patches(<0.68, 0.62, 0.5>, <0.84, 0.69, 0.62>, <0.93, 0.91, 0.91>) } finish { phong 1 phong_size 90 } }
#declare T_Stone20 = texture { pigment { Look_Marble(<0.35, 0.29, 0.23>, <0.47, 0.35, 0.29>, <0.64, 0.54, 0.5>) } finish { phong 1 phong_size 90 } }
#declare T_Stone21 = texture { pigment { Look_Marble(<0.34, 0.12, 0.15>, <0.51, 0.2, 0.24>, <0.62, 0.52, 0.53>) } finish { phong 1 phong_size 90 } }
#declare T_Stone22 = texture { pigment { Look_Bands(<0.35, 0.31, 0.29>, <0.56, 0.42, 0.37>, <0.7, 0.58, 0.52>) } finish { phong 1 phong_size 90 } }
#declare T_Stone23 = texture { pigment { Look_Bands(<0.73, 0.51, 0.36>, <0.78, 0.61, 0.45>, <0.8, 0.69, 0.56>) } finish { phong 1 phong_size 90 } }
#declare T_Stone24 = texture { pigment { Look_Bands(<0.4, 0.45, 0.4>, <0.47, 0.53, 0.47>, <0.62, 0.63, 0.55>) } finish { phong 1 phong_size 90 } }

#version Stones1_Inc_Temp;
#end
