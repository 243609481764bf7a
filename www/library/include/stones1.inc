// Granites and marbles, each from its dark, middle and light tone. Names that end in `a` are partly clear,
// and the cracks almost wholly, to be laid over others.

#ifndef (Stones1_Inc_Temp)
#declare Stones1_Inc_Temp = version;
#version 3.5;
#include "looks.inc"

#declare T_Crack1 = texture { pigment { Look_Cracks(<0.3, 0.05, 0.05>) } }
#declare T_Crack2 = texture { pigment { Look_Cracks(0.9) } }
#declare T_Crack3 = texture { pigment { Look_Cracks(<0.1, 0.2, 0.1>) } }
#declare T_Crack4 = texture { pigment { Look_Cracks(0.8) } }
#declare T_Grnt0 = texture { pigment { Look_Patches(<0.75, 0.64, 0.56>, <0.8, 0.71, 0.64>, <0.83, 0.74, 0.7>) } }
#declare T_Grnt1 = texture { pigment { Look_Patches(<0.93, 0.89, 0.74>, <0.91, 0.9, 0.83>, <0.96, 0.97, 0.87>) } }
#declare T_Grnt2 = texture { pigment { Look_Patches(<0.87, 0.71, 0.66>, <0.91, 0.78, 0.68>, <0.97, 0.9, 0.66>) } }
#declare T_Grnt3 = texture { pigment { Look_Patches(<0.84, 0.64, 0.58>, <0.87, 0.72, 0.66>, <0.92, 0.83, 0.74>) } }
#declare T_Grnt4 = texture { pigment { Look_Patches(<0.82, 0.59, 0.52>, <0.82, 0.67, 0.53>, <0.86, 0.72, 0.56>) } }
#declare T_Grnt5 = texture { pigment { Look_Patches(<0.68, 0.51, 0.48>, <0.79, 0.61, 0.53>, <0.85, 0.71, 0.57>) } }
#declare T_Grnt6 = texture { pigment { Look_Patches(<0.59, 0.47, 0.34>, <0.66, 0.48, 0.4>, <0.74, 0.61, 0.5>) } }
#declare T_Grnt7 = texture { pigment { Look_Patches(<0.47, 0.36, 0.26>, <0.52, 0.37, 0.29>, <0.56, 0.41, 0.29>) } }
#declare T_Grnt8 = texture { pigment { Look_Patches(<0.85, 0.68, 0.67>, <0.88, 0.76, 0.66>, <0.9, 0.81, 0.7>) } }
#declare T_Grnt9 = texture { pigment { Look_Patches(<0.59, 0.6, 0.64>, <0.77, 0.77, 0.76>, <0.88, 0.88, 0.84>) } }
#declare T_Grnt10 = texture { pigment { Look_Patches(<0.73, 0.6, 0.57>, <0.81, 0.68, 0.65>, <0.97, 0.81, 0.72>) } }
#declare T_Grnt11 = texture { pigment { Look_Patches(<0.7, 0.62, 0.59>, <0.78, 0.65, 0.56>, <0.95, 0.8, 0.7>) } }
#declare T_Grnt12 = texture { pigment { Look_Patches(<0.82, 0.65, 0.56>, <0.93, 0.72, 0.64>, <0.92, 0.8, 0.7>) } }
#declare T_Grnt13 = texture { pigment { Look_Patches(<0.91, 0.67, 0.56>, <0.97, 0.68, 0.6>, <0.99, 0.79, 0.74>) } }
#declare T_Grnt14 = texture { pigment { Look_Patches(<0.73, 0.6, 0.53>, <0.76, 0.67, 0.61>, <0.79, 0.68, 0.64>) } }
#declare T_Grnt15 = texture { pigment { Look_Patches(<0.01, 0.01, 0.01>, <0.11, 0.09, 0.08>, <0.17, 0.13, 0.12>) } }
#declare T_Grnt16 = texture { pigment { Look_Patches(<0.8, 0.78, 0.76>, <0.91, 0.86, 0.82>, <0.92, 0.9, 0.86>) } }
#declare T_Grnt17 = texture { pigment { Look_Patches(<0.05, 0.17, 0.09>, <0.11, 0.26, 0.22>, <0.3, 0.29, 0.03>) } }
#declare T_Grnt18 = texture { pigment { Look_Patches(<0.89, 0.64, 0.58>, <0.92, 0.7, 0.59>, <0.99, 0.81, 0.66>) } }
#declare T_Grnt19 = texture { pigment { Look_Patches(<0.32, 0.32, 0.32>, <0.33, 0.33, 0.33>, <0.61, 0.61, 0.61>) } }
#declare T_Grnt20 = texture { pigment { Look_Patches(<0.56, 0.56, 0.56>, <0.98, 0.98, 0.98>, <0.99, 0.99, 0.99>) } }
#declare T_Grnt21 = texture { pigment { Look_Patches(<0.02, 0.06, 0.03>, <0.07, 0.09, 0.06>, <0.09, 0.23, 0.18>) } }
#declare T_Grnt22 = texture { pigment { Look_Patches(<0, 0, 0>, <0, 0, 0>, <0.5, 0.5, 0.5>) } }
#declare T_Grnt23 = texture { pigment { Look_Bands(<0.83, 0.64, 0.58>, <0.87, 0.73, 0.66>, <0.92, 0.84, 0.77>) } }
#declare T_Grnt24 = texture { pigment { Look_Bands(<0.59, 0.6, 0.64>, <0.75, 0.75, 0.75>, <0.87, 0.87, 0.85>) } }
#declare T_Grnt25 = texture { pigment { Look_Bands(<0.28, 0.36, 0.3>, <0.41, 0.47, 0.4>, <0.72, 0.67, 0.56>) } }
#declare T_Grnt26 = texture { pigment { Look_Patches(<0.71, 0.68, 0.56>, <0.89, 0.72, 0.64>, <0.96, 0.96, 0.96>) } }
#declare T_Grnt27 = texture { pigment { Look_Patches(<0.28, 0.28, 0.22>, <0.41, 0.32, 0.23>, <0.45, 0.34, 0.24>) } }
#declare T_Grnt28 = texture { pigment { Look_Bands(<0.54, 0.24, 0.29>, <0.69, 0.27, 0.31>, <0.76, 0.34, 0.38>) } }
#declare T_Grnt29 = texture { pigment { Look_Bands(<0.76, 0.46, 0.39>, <0.78, 0.62, 0.55>, <0.83, 0.7, 0.69>) } }
#declare T_Grnt0a = texture { pigment { Look_Patches(<0.77, 0.66, 0.57, 0, 0.93>, <0.79, 0.7, 0.62, 0, 0.65>, <0.83, 0.74, 0.7, 0, 0.43>) } }
#declare T_Grnt1a = texture { pigment { Look_Patches(<0.97, 0.92, 0.72, 0, 0.93>, <0.93, 0.93, 0.84, 0, 0.65>, <0.87, 0.87, 0.85, 0, 0.44>) } }
#declare T_Grnt2a = texture { pigment { Look_Patches(<0.87, 0.71, 0.66, 0, 0.76>, <0.92, 0.79, 0.66, 0, 0.63>, <0.93, 0.81, 0.69, 0, 0.44>) } }
#declare T_Grnt3a = texture { pigment { Look_Patches(<0.84, 0.65, 0.59, 0, 0.89>, <0.89, 0.75, 0.68, 0, 0.68>, <0.87, 0.71, 0.66, 0, 0.51>) } }
#declare T_Grnt4a = texture { pigment { Look_Patches(<0.87, 0.72, 0.55, 0, 0.85>, <0.81, 0.62, 0.52, 0, 0.55>, <0.81, 0.7, 0.53, 0, 0.48>) } }
#declare T_Grnt5a = texture { pigment { Look_Patches(<0.85, 0.64, 0.55, 0, 0.86>, <0.69, 0.52, 0.49, 0, 0.62>, <0.83, 0.7, 0.57, 0, 0.48>) } }
#declare T_Grnt6a = texture { pigment { Look_Patches(<0.57, 0.44, 0.33, 0, 0.74>, <0.64, 0.49, 0.38, 0, 0.64>, <0.74, 0.61, 0.5, 0, 0.42>) } }
#declare T_Grnt7a = texture { pigment { Look_Patches(<0.56, 0.42, 0.29, 0, 0.94>, <0.5, 0.38, 0.28, 0, 0.76>, <0.53, 0.37, 0.29, 0, 0.58>) } }
#declare T_Grnt8a = texture { pigment { Look_Patches(<0.38, 0.44, 0.51, 0, 0.94>, <0.39, 0.41, 0.45, 0, 0.76>, <0.41, 0.37, 0.42, 0, 0.58>) } }
#declare T_Grnt9a = texture { pigment { Look_Patches(<0.74, 0.82, 0.82, 0, 0.84>, <0.8, 0.75, 0.74, 0, 0.63>, <0.87, 0.81, 0.73, 0, 0.64>) } }
#declare T_Grnt10a = texture { pigment { Look_Patches(<0.86, 0.69, 0.66, 0, 0.62>, <0.88, 0.76, 0.67, 0, 0.52>, <0.9, 0.81, 0.7, 0, 0.41>) } }
#declare T_Grnt11a = texture { pigment { Look_Patches(<0.84, 0.84, 0.81, 0, 0.76>, <0.75, 0.74, 0.74, 0, 0.67>, <0.64, 0.64, 0.67, 0, 0.5>) } }
#declare T_Grnt12a = texture { pigment { Look_Patches(<0.74, 0.63, 0.64, 0, 0.77>, <0.8, 0.66, 0.62, 0, 0.7>, <0.97, 0.81, 0.72, 0, 0.66>) } }
#declare T_Grnt13a = texture { pigment { Look_Patches(<0.78, 0.65, 0.58, 0, 0.85>, <0.84, 0.7, 0.62, 0, 0.59>, <0.74, 0.65, 0.61, 0, 0.35>) } }
#declare T_Grnt14a = texture { pigment { Look_Patches(<0.89, 0.75, 0.66, 0, 0.7>, <0.87, 0.74, 0.64, 0, 0.55>, <0.98, 0.72, 0.63, 0, 0.43>) } }
#declare T_Grnt15a = texture { pigment { Look_Patches(<0.91, 0.67, 0.56, 0, 0.6>, <0.97, 0.69, 0.61, 0, 0.47>, <0.99, 0.78, 0.73, 0, 0.41>) } }
#declare T_Grnt16a = texture { pigment { Look_Patches(<0, 0, 0, 0, 1>, <0, 0, 0, 0, 1>, <0.15, 0.14, 0.13, 0, 1>) } }
#declare T_Grnt17a = texture { pigment { Look_Patches(<0.8, 0.73, 0.69, 0, 0.86>, <0.71, 0.61, 0.58, 0, 0.71>, <0.82, 0.76, 0.72, 0, 0.48>) } }
#declare T_Grnt18a = texture { pigment { Look_Patches(<0.78, 0.73, 0.7, 0, 0.3>, <0.75, 0.71, 0.69, 0, 0.24>, <0.83, 0.77, 0.72, 0, 0.23>) } }
#declare T_Grnt19a = texture { pigment { Look_Patches(<0.3, 0.3, 0.3, 0, 0.85>, <0.32, 0.32, 0.32, 0, 0.76>, <0.61, 0.61, 0.61, 0, 0.29>) } }
#declare T_Grnt20a = texture { pigment { Look_Patches(<0, 0, 0, 0, 0.99>, <0, 0, 0, 0, 0.99>, <0.97, 0.97, 0.97, 0, 0.6>) } }
#declare T_Grnt21a = texture { pigment { Look_Patches(<0, 0, 0, 0, 0.99>, <0, 0, 0, 0, 0.99>, <0.96, 0.96, 0.96, 0, 0.74>) } }
#declare T_Grnt22a = texture { pigment { Look_Patches(<0.64, 0.46, 0.35, 0, 0.84>, <0.94, 0.73, 0.62, 0, 0.74>, <0.95, 0.76, 0.67, 0, 0.7>) } }
#declare T_Grnt23a = texture { pigment { Look_Bands(<0.27, 0.35, 0.29, 0, 0.68>, <0.35, 0.43, 0.37, 0, 0.62>, <0.53, 0.6, 0.49, 0, 0.56>) } }
#declare T_Grnt24a = texture { pigment { Look_Bands(<0.74, 0.48, 0.41, 0, 0.5>, <0.8, 0.65, 0.59, 0, 0.5>, <0.83, 0.71, 0.7, 0, 0.5>) } }
#declare T_Stone1 = texture { pigment { Look_Patches(<0.52, 0.39, 0.3>, <0.61, 0.48, 0.39>, <0.7, 0.58, 0.52>) } }
#declare T_Stone2 = texture { pigment { Look_Patches(<0.71, 0.58, 0.49>, <0.75, 0.64, 0.56>, <0.81, 0.71, 0.65>) } }
#declare T_Stone3 = texture { pigment { Look_Patches(<0.71, 0.55, 0.51>, <0.8, 0.65, 0.57>, <0.83, 0.71, 0.62>) } }
#declare T_Stone4 = texture { pigment { Look_Patches(<0.52, 0.42, 0.37>, <0.6, 0.5, 0.43>, <0.67, 0.58, 0.5>) } }
#declare T_Stone5 = texture { pigment { Look_Marble(<0.73, 0.55, 0.49>, <0.81, 0.64, 0.57>, <0.84, 0.71, 0.64>) } }
#declare T_Stone6 = texture { pigment { Look_Bands(<0.35, 0.28, 0.28>, <0.35, 0.32, 0.32>, <0.62, 0.59, 0.59>) } }
#declare T_Stone7 = texture { pigment { Look_Patches(<0.52, 0.4, 0.37>, <0.62, 0.49, 0.45>, <0.69, 0.57, 0.52>) } }
#declare T_Stone8 = texture { pigment { Look_Patches(<0.73, 0.69, 0.68>, <0.83, 0.8, 0.77>, <0.92, 0.9, 0.89>) } }
#declare T_Stone9 = texture { pigment { Look_Marble(<0.58, 0.53, 0.56>, <0.74, 0.68, 0.67>, <0.82, 0.8, 0.77>) } }
#declare T_Stone10 = texture { pigment { Look_Patches(<0.23, 0.2, 0.18>, <0.44, 0.38, 0.35>, <0.6, 0.52, 0.48>) } }
#declare T_Stone11 = texture { pigment { Look_Marble(<0.49, 0.36, 0.31>, <0.62, 0.46, 0.4>, <0.7, 0.56, 0.48>) } }
#declare T_Stone12 = texture { pigment { Look_Bands(<0.92, 0.74, 0.68>, <0.95, 0.81, 0.74>, <1, 0.92, 0.83>) } }
#declare T_Stone13 = texture { pigment { Look_Bands(<0.61, 0.6, 0.65>, <0.75, 0.75, 0.76>, <0.94, 0.94, 0.93>) } }
#declare T_Stone14 = texture { pigment { Look_Patches(<0.52, 0.43, 0.37>, <0.61, 0.49, 0.42>, <0.7, 0.64, 0.59>) } }
#declare T_Stone15 = texture { pigment { Look_Marble(<0.5, 0.5, 0.51>, <0.85, 0.85, 0.86>, <1, 1, 1>) } }
#declare T_Stone16 = texture { pigment { Look_Marble(<0.34, 0.34, 0.34>, <0.45, 0.45, 0.45>, <0.78, 0.78, 0.78>) } }
#declare T_Stone17 = texture { pigment { Look_Marble(<0.48, 0.5, 0.48>, <0.91, 0.94, 0.91>, <0.98, 0.99, 0.98>) } }
#declare T_Stone18 = texture { pigment { Look_Patches(<0.09, 0.36, 0.27>, <0.19, 0.42, 0.35>, <0.56, 0.64, 0.62>) } }
#declare T_Stone19 = texture { pigment { Look_Patches(<0.72, 0.67, 0.55>, <0.87, 0.74, 0.67>, <0.96, 0.96, 0.96>) } }
#declare T_Stone20 = texture { pigment { Look_Marble(<0.39, 0.33, 0.28>, <0.51, 0.39, 0.33>, <0.66, 0.57, 0.53>) } }
#declare T_Stone21 = texture { pigment { Look_Marble(<0.42, 0.2, 0.23>, <0.55, 0.27, 0.3>, <0.64, 0.52, 0.53>) } }
#declare T_Stone22 = texture { pigment { Look_Bands(<0.34, 0.33, 0.32>, <0.56, 0.44, 0.4>, <0.7, 0.6, 0.56>) } }
#declare T_Stone23 = texture { pigment { Look_Bands(<0.72, 0.5, 0.35>, <0.77, 0.6, 0.44>, <0.79, 0.67, 0.54>) } }
#declare T_Stone24 = texture { pigment { Look_Bands(<0.4, 0.45, 0.4>, <0.47, 0.53, 0.47>, <0.62, 0.63, 0.55>) } }

#version Stones1_Inc_Temp;
#end
