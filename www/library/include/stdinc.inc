// The most used include files at once.

#ifndef (Stdinc_Inc_Temp)
#declare Stdinc_Inc_Temp = version;
#version 3.5;
#include "colors.inc"
#include "consts.inc"
#include "functions.inc"
#include "math.inc"
#include "rand.inc"
#include "shapes.inc"
#include "transforms.inc"

#version Stdinc_Inc_Temp;
#end
