// All the stones.

#ifndef (Stones_Inc_Temp)
#declare Stones_Inc_Temp = version;
#version 3.5;

#include "stones1.inc"
#include "stones2.inc"

#version Stones_Inc_Temp;
#end
