// Glass: finishes, interiors, whole textures, and the colours of glasses and gems.

#ifndef (Glass_Inc_Temp)
#declare Glass_Inc_Temp = version;
#version 3.5;
#include "consts.inc"
#include "looks.inc"

#declare F_Glass1 = finish { ambient 0 diffuse 0 specular 1 roughness 0.001 reflection 0.1 }
#declare F_Glass2 = finish { ambient 0 diffuse 0 phong 0.3 phong_size 60 reflection 0.5 }
#declare F_Glass3 = finish { ambient 0.1 diffuse 0.1 specular 0.8 roughness 0.003 phong 1 phong_size 400 reflection 0.1 }
#declare F_Glass4 = finish { ambient 0.1 diffuse 0.1 specular 1 roughness 0.001 reflection 0.25 }

#macro Glass_Finish_Of(Body, Brilliance, Highlight, Roughness, Least, Fresnel)
  finish {
    ambient 0 diffuse Body brilliance Brilliance specular Highlight roughness Roughness
    reflection { Least, 1 fresnel Fresnel } conserve_energy
  }
#end

#declare F_Glass5 = Glass_Finish_Of(0, 1, 0.7, 0.001, 0.2, on)
#declare F_Glass6 = Glass_Finish_Of(0.1, 5, 0.6, 0.002, 0.1, on)
#declare F_Glass7 = Glass_Finish_Of(0, 1, 0.9, 0.001, 0, on)
#declare F_Glass8 = Glass_Finish_Of(0.15, 4, 0.6, 0.005, 0.2, on)
#declare F_Glass9 = Glass_Finish_Of(0, 1, 0.8, 0.001, 0.05, off)
#declare F_Glass10 = Glass_Finish_Of(0.1, 1, 0.6, 0.002, 0.05, off)

// These two stand inside `interior {}`.
#macro I_Glass_Exp(Distance) ior 1.5 fade_distance Distance fade_power 1001 #end
#macro I_Glass_Sqr(Distance) ior 1.5 fade_distance Distance fade_power 2 #end

#declare I_Glass = interior { ior 1.5 }
#declare I_Glass1 = interior { I_Glass_Sqr(1) }
#declare I_Glass2 = interior { I_Glass_Exp(0.5) }
#declare I_Glass3 = interior { I_Glass_Exp(1) }
#declare I_Glass4 = interior { I_Glass_Exp(2) }
#declare I_Glass_Fade_Sqr1 = interior { I_Glass1 }
#declare I_Glass_Fade_Exp1 = interior { I_Glass2 }
#declare I_Glass_Fade_Exp2 = interior { I_Glass3 }
#declare I_Glass_Fade_Exp3 = interior { I_Glass4 }
#declare I_Glass_Dispersion1 = interior { I_Glass3 dispersion 1.02 }
#declare I_Glass_Dispersion2 = interior { I_Glass3 dispersion 1.15 }
#declare I_Glass_Caustics1 = interior { I_Glass3 caustics 0.5 }
#declare I_Glass_Caustics2 = interior { I_Glass3 caustics 1 }

#declare T_Glass1 = Look_Plain(<1, 1, 1, 0.7>, F_Glass1)
#declare T_Glass2 = Look_Plain(<1, 1, 1, 1>, F_Glass2)
#declare T_Glass3 = Look_Plain(<0.98, 0.98, 0.98, 0.9>, F_Glass3)
#declare T_Glass4 = Look_Plain(<0.98, 1, 0.99, 0.75>, F_Glass4)
#declare T_Old_Glass = Look_Plain(<0.8, 0.9, 0.85, 0.85>, F_Glass4)
#declare T_Winebottle_Glass = Look_Plain(<0.4, 0.72, 0.4, 0.6>, F_Glass4)
#declare T_Beerbottle_Glass = Look_Plain(<0.7, 0.5, 0.1, 0.6>, F_Glass4)
#declare T_Ruby_Glass = Look_Plain(<0.9, 0.1, 0.2, 0.8>, F_Glass4)
#declare T_Green_Glass = Look_Plain(<0.8, 1, 0.95, 0.9>, F_Glass3)
#declare T_Dark_Green_Glass = Look_Plain(<0.1, 0.7, 0.8, 0.8>, F_Glass4)
#declare T_Yellow_Glass = Look_Plain(<0.8, 0.8, 0.2, 0.8>, F_Glass4)
#declare T_Orange_Glass = Look_Plain(<1, 0.5, 0, 0.8>, F_Glass4)
#declare T_Vicksbottle_Glass = Look_Plain(<0.1, 0.15, 0.5, 0.9>, F_Glass4)

#declare Col_Glass_Old = rgbf <0.8, 0.9, 0.85, 0.85>;
#declare Col_Glass_Winebottle = rgbf <0.4, 0.72, 0.4, 0.6>;
#declare Col_Glass_Beerbottle = rgbf <0.7, 0.5, 0.1, 0.6>;
#declare Col_Glass_Ruby = rgbf <0.9, 0.1, 0.2, 0.8>;
#declare Col_Glass_Green = rgbf <0.8, 1, 0.95, 0.9>;
#declare Col_Glass_Dark_Green = rgbf <0.1, 0.7, 0.8, 0.8>;
#declare Col_Glass_Yellow = rgbf <0.8, 0.8, 0.2, 0.8>;
#declare Col_Glass_Orange = rgbf <1, 0.5, 0, 0.8>;
#declare Col_Glass_Vicksbottle = rgbf <0.1, 0.15, 0.5, 0.9>;
#declare Col_Glass_Clear = rgbf <1, 1, 1, 1>;
#declare Col_Glass_General = rgbf <0.97, 0.99, 0.98, 0.9>;
#declare Col_Glass_Bluish = rgbf <0.9, 0.94, 1, 0.8>;
#declare Col_Winebottle = rgb <0.4, 0.72, 0.4>;
#declare Col_Beerbottle = rgb <0.7, 0.5, 0.1>;
#declare Col_Ruby = rgb <0.9, 0.1, 0.2>;
#declare Col_Green = rgb <0.8, 1, 0.95>;
#declare Col_Dark_Green = rgb <0.1, 0.7, 0.8>;
#declare Col_Yellow = rgb <0.8, 0.8, 0.2>;
#declare Col_Orange = rgb <1, 0.5, 0>;
#declare Col_Vicksbottle = rgb <0.1, 0.15, 0.5>;
#declare Col_Red_01 = rgb <0.85, 0.1, 0.2>;
#declare Col_Red_02 = rgb <0.85, 0.35, 0.1>;
#declare Col_Red_03 = rgb <0.75, 0.2, 0.25>;
#declare Col_Red_04 = rgb <0.5, 0.1, 0.1>;
#declare Col_Green_01 = rgb <0.1, 0.85, 0.2>;
#declare Col_Green_02 = rgb <0.35, 0.85, 0.1>;
#declare Col_Green_03 = rgb <0.2, 0.75, 0.25>;
#declare Col_Green_04 = rgb <0.1, 0.5, 0.1>;
#declare Col_Blue_01 = rgb <0.35, 0.42, 0.85>;
#declare Col_Blue_02 = rgb <0.35, 0.65, 0.85>;
#declare Col_Blue_03 = rgb <0.35, 0.4, 0.75>;
#declare Col_Blue_04 = rgb <0.1, 0.1, 0.5>;
#declare Col_Yellow_01 = rgb <0.85, 0.85, 0.2>;
#declare Col_Yellow_02 = rgb <0.75, 0.78, 0.1>;
#declare Col_Yellow_03 = rgb <0.78, 0.75, 0.1>;
#declare Col_Yellow_04 = rgb <0.5, 0.5, 0.1>;
#declare Col_Amethyst_01 = rgb <0.4392, 0.1765, 0.3137>;
#declare Col_Amethyst_02 = rgb <0.5843, 0.3686, 0.4941>;
#declare Col_Amethyst_03 = rgb <0.698, 0.5059, 0.6157>;
#declare Col_Amethyst_04 = rgb <0.9059, 0.7176, 0.8471>;
#declare Col_Amethyst_05 = rgb <0.8902, 0.4549, 0.7059>;
#declare Col_Amethyst_06 = rgb <0.498, 0.2902, 0.4235>;
#declare Col_Apatite_01 = rgb <0.0549, 0.3451, 0.4314>;
#declare Col_Apatite_02 = rgb <0.2941, 0.5765, 0.5647>;
#declare Col_Apatite_03 = rgb <0.5176, 0.7333, 0.702>;
#declare Col_Apatite_04 = rgb <0.3412, 0.5961, 0.4118>;
#declare Col_Apatite_05 = rgb <0.3647, 0.8196, 0.7451>;
#declare Col_Aquamarine_01 = rgb <0.5333, 0.6157, 0.6196>;
#declare Col_Aquamarine_02 = rgb <0.6627, 0.702, 0.7255>;
#declare Col_Aquamarine_03 = rgb <0.7412, 0.8235, 0.8431>;
#declare Col_Aquamarine_04 = rgb <0.6039, 0.7216, 0.7882>;
#declare Col_Aquamarine_05 = rgb <0.5804, 0.7098, 0.7765>;
#declare Col_Aquamarine_06 = rgb <0.7255, 0.851, 0.9176>;
#declare Col_Azurite_01 = rgb <0.2863, 0.3569, 0.7216>;
#declare Col_Azurite_02 = rgb <0.5333, 0.6549, 0.9059>;
#declare Col_Azurite_03 = rgb <0.302, 0.3529, 0.6314>;
#declare Col_Azurite_04 = rgb <0.1137, 0.1569, 0.4471>;
#declare Col_Citrine_01 = rgb <0.302, 0.2314, 0.1529>;
#declare Col_Citrine_02 = rgb <0.4667, 0.3804, 0.298>;
#declare Col_Citrine_03 = rgb <0.502, 0.4118, 0.3529>;
#declare Col_Emerald_01 = rgb <0.0471, 0.4, 0.2549>;
#declare Col_Emerald_02 = rgb <0.2157, 0.6353, 0.4902>;
#declare Col_Emerald_03 = rgb <0.3216, 0.6627, 0.5961>;
#declare Col_Emerald_04 = rgb <0.1843, 0.4549, 0.3843>;
#declare Col_Emerald_05 = rgb <0.2863, 0.6431, 0.4431>;
#declare Col_Emerald_06 = rgb <0.2353, 0.5922, 0.3804>;
#declare Col_Emerald_07 = rgb <0.4392, 0.7725, 0.5804>;
#declare Col_Fluorite_01 = rgb <0.5098, 0.3294, 0.4039>;
#declare Col_Fluorite_02 = rgb <0.302, 0.1569, 0.2431>;
#declare Col_Fluorite_03 = rgb <0.5098, 0.2902, 0.2745>;
#declare Col_Fluorite_04 = rgb <0.5373, 0.3098, 0.0902>;
#declare Col_Fluorite_05 = rgb <0.702, 0.5529, 0.7294>;
#declare Col_Fluorite_06 = rgb <0.4745, 0.2627, 0.4824>;
#declare Col_Fluorite_07 = rgb <0.2314, 0.0784, 0.2902>;
#declare Col_Fluorite_08 = rgb <0.5804, 0.6235, 0.6745>;
#declare Col_Fluorite_09 = rgb <0.4392, 0.4745, 0.5333>;
#declare Col_Gypsum_01 = rgb <0.902, 0.8824, 0.7882>;
#declare Col_Gypsum_02 = rgb <0.8039, 0.8667, 0.8157>;
#declare Col_Gypsum_03 = rgb <0.7098, 0.6863, 0.6>;
#declare Col_Gypsum_04 = rgb <0.8275, 0.8078, 0.5765>;
#declare Col_Gypsum_05 = rgb <0.8196, 0.7373, 0.5294>;
#declare Col_Gypsum_06 = rgb <0.5961, 0.4941, 0.302>;
#declare Col_Ruby_01 = rgb <0.498, 0.0824, 0.2275>;
#declare Col_Ruby_02 = rgb <0.6235, 0.149, 0.3137>;
#declare Col_Ruby_03 = rgb <0.7412, 0.3294, 0.4745>;
#declare Col_Ruby_04 = rgb <0.8039, 0.2039, 0.5569>;
#declare Col_Ruby_05 = rgb <0.5882, 0.1255, 0.4784>;
#declare Col_Sapphire_01 = rgb <0.2118, 0.302, 0.498>;
#declare Col_Sapphire_02 = rgb <0.0588, 0.2, 0.5569>;
#declare Col_Sapphire_03 = rgb <0.0392, 0.2353, 0.5686>;
#declare Col_Topaz_01 = rgb <0.7333, 0.7451, 0.698>;
#declare Col_Topaz_02 = rgb <0.5922, 0.6196, 0.5922>;
#declare Col_Topaz_03 = rgb <0.5922, 0.6157, 0.651>;
#declare Col_Tourmaline_01 = rgb <0.3725, 0.4235, 0.2941>;
#declare Col_Tourmaline_02 = rgb <0.2745, 0.349, 0.2235>;
#declare Col_Tourmaline_03 = rgb <0.2627, 0.2549, 0.1451>;
#declare Col_Tourmaline_04 = rgb <0.1333, 0.4706, 0.3412>;
#declare Col_Tourmaline_05 = rgb <0.0627, 0.298, 0.2118>;
#declare Col_Tourmaline_06 = rgb <0.0196, 0.2706, 0.1961>;
#declare Col_Amber_01 = rgb <0.3725, 0.4235, 0.2941>;
#declare Col_Amber_02 = rgb <0.8941, 0.6863, 0.2902>;
#declare Col_Amber_03 = rgb <0.7412, 0.4235, 0.2588>;
#declare Col_Amber_04 = rgb <0.7059, 0.3961, 0.1216>;
#declare Col_Amber_05 = rgb <0.5647, 0.2392, 0.0745>;
#declare Col_Amber_06 = rgb <0.8157, 0.6549, 0.2392>;
#declare Col_Amber_07 = rgb <0.9882, 0.6941, 0.0431>;
#declare Col_Amber_08 = rgb <0.8549, 0.4706, 0.1294>;
#declare Col_Amber_09 = rgb <0.5294, 0.2431, 0.1529>;

#version Glass_Inc_Temp;
#end
