// Typical indices of refraction of gems and glasses, for yellow light. Each `disp` is for `dispersion`: the index
// for violet light over that for red.

#ifndef (Ior_Inc_Temp)
#declare Ior_Inc_Temp = version;
#version 3.5;
#include "consts.inc"

#declare iorAmber = 1.54; #declare dispAmber = 1.010;
#declare iorAmethyst = 1.544; #declare dispAmethyst = 1.008;
#declare iorApatite = 1.634; #declare dispApatite = 1.008;
#declare iorAquamarine = 1.577; #declare dispAquamarine = 1.009;
#declare iorBeryl = 1.577; #declare dispBeryl = 1.009;
#declare iorCitrine = 1.544; #declare dispCitrine = 1.008;
#declare iorCorundum = 1.766; #declare dispCorundum = 1.010;
#declare iorCrownGlass = 1.517; #declare dispCrownGlass = 1.009;
#declare iorCubicZirconia = 2.16; #declare dispCubicZirconia = 1.028;
#declare iorDiamond = 2.417; #declare dispDiamond = 1.018;
#declare iorEmerald = 1.577; #declare dispEmerald = 1.009;
#declare iorFlintGlass = 1.62; #declare dispFlintGlass = 1.019;
#declare iorFluorite = 1.434; #declare dispFluorite = 1.005;
#declare iorGlass = 1.517; #declare dispGlass = 1.009;
#declare iorMoissanite = 2.65; #declare dispMoissanite = 1.039;
#declare iorOpal = 1.45; #declare dispOpal = 1.007;
#declare iorPeridot = 1.67; #declare dispPeridot = 1.012;
#declare iorQuartz = 1.544; #declare dispQuartz = 1.008;
#declare iorRuby = 1.766; #declare dispRuby = 1.010;
#declare iorSapphire = 1.766; #declare dispSapphire = 1.010;
#declare iorSpinel = 1.718; #declare dispSpinel = 1.012;
#declare iorTopaz = 1.62; #declare dispTopaz = 1.009;
#declare iorTourmaline = 1.634; #declare dispTourmaline = 1.010;
#declare iorWindowGlass = 1.52; #declare dispWindowGlass = 1.010;
#declare iorZircon = 1.95; #declare dispZircon = 1.020;
#declare iorZirconia = 2.16; #declare dispZirconia = 1.028;

#version Ior_Inc_Temp;
#end
