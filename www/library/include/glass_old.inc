// The glass textures of POV-Ray 3.1, which glass.inc holds too.

#ifndef (Glass_old_Inc_Temp)
#declare Glass_old_Inc_Temp = version;
#version 3.5;
#include "glass.inc"

#version Glass_old_Inc_Temp;
#end
