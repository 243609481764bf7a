// Stones, skies, woods, glasses, metals and other textures.

#ifndef (Textures_Inc_Temp)
#declare Textures_Inc_Temp = version;
#version 3.5;
#include "finish.inc"
#include "looks.inc"

// Stones.
#declare Jade_Map = Look_Map(<0.01, 0.29, 0.01>, <0.05, 0.44, 0.05>, <0.09, 0.58, 0.09>)
#declare Jade = pigment { marble turbulence 1.7 color_map { Jade_Map } }
#declare Red_Marble_Map = Look_Vein_Map(<0.8, 0.27, 0.27>, <0.8, 0.56, 0.48>, <0.8, 0.75, 0.58>)
#declare Red_Marble = pigment { marble turbulence 1 color_map { Red_Marble_Map } }
#declare White_Marble_Map = Look_Vein_Map(<0.31, 0.31, 0.31>, <0.66, 0.66, 0.66>, <0.85, 0.85, 0.85>)
#declare White_Marble = pigment { marble turbulence 1 color_map { White_Marble_Map } }
#declare Blood_Marble_Map = Look_Vein_Map(<0.03, 0.04, 0.04>, <0.12, 0.27, 0.27>, <0.01, 0.56, 0.56>)
#declare Blood_Marble = pigment { marble turbulence 2.2 color_map { Blood_Marble_Map } }
#declare Blue_Agate_Map = Look_Map(<0.11, 0.11, 0.21>, <0.24, 0.24, 0.39>, <0.3, 0.3, 0.5>)
#declare Blue_Agate = pigment { agate color_map { Blue_Agate_Map } }
#declare Sapphire_Agate_Map = Look_Map(<0, 0, 0.4>, <0, 0, 0.57>, <0, 0, 0.87>)
#declare Sapphire_Agate = pigment { agate color_map { Sapphire_Agate_Map } }
#declare Brown_Agate_Map = Look_Map(<0.12, 0.1, 0.08>, <0.72, 0.46, 0.26>, <0.87, 0.68, 0.49>)
#declare Brown_Agate = pigment { agate color_map { Brown_Agate_Map } }
#declare Pink_Granite_Map = Look_Granite_Map(<0, 0, 0>, <0.36, 0.25, 0.2>, <0.84, 0.84, 0.93>)
#declare Pink_Granite = pigment { granite color_map { Pink_Granite_Map } }
#declare PinkAlabaster = texture { pigment { Look_Patches(<0.77, 0.68, 0.68>, <0.85, 0.75, 0.75>, <0.92, 0.8, 0.8>) } }

// Skies.
#declare Blue_Sky_Map = Look_Cloud_Map(<0.25, 0.25, 0.5>, 0.7, 0.3)
#declare Blue_Sky = pigment { bozo turbulence 0.3 color_map { Blue_Sky_Map } }
#declare Bright_Blue_Sky = pigment { Look_Clouds(<0.5, 0.5, 1>, 1, 0.5) }
#declare Blue_Sky2 = pigment { Look_Clouds(<0, 0, 1>, 1, 1) scale 0.6 }
#declare Blue_Sky3 = pigment { Look_Clouds(<0, 0, 0.8>, <0.6, 0.6, 0.9>, 1) scale 0.15 }
#declare Blood_Sky = pigment { Look_Clouds(<0.6, 0.5, 0>, <0.9, 0.3, 0>, <0.6, 0.02, 0>) }
#declare Apocalypse = pigment { bozo Look_Map(<0, 0, 0.3>, <0.4, 0, 0.4>, <0.8, 0, 0>) }
#declare Clouds = pigment { bozo color_map { [0.1 rgb 0.8] [0.55 rgbf 1] } }
#declare FBM_Clouds = pigment { Look_Clouds(<1, 1, 1, 1>, 0.95, 0.6) scale <3, 0.5, 3> }
#declare Shadow_Clouds =
  texture { pigment { rgb <0.2, 0.5, 0.7> } finish { Luminous } }
  texture { pigment { Look_Clouds(<1, 1, 1, 0, 1>, 0.9, 0.5) scale <3, 0.5, 3> } finish { Luminous } }

// Woods.
#declare Cherry_Wood = pigment { Look_Knot(<0.28, 0.09, 0.04>, <0.65, 0.31, 0.2>, <0.65, 0.31, 0.2>) }
#declare Pine_Wood = pigment { Look_Knot(<0.44, 0.44, 0.04>, <1, 0.72, 0.25>, <1, 0.72, 0.25>) }
#declare Dark_Wood = pigment { Look_Knot(<0.28, 0.15, 0.04>, <0.43, 0.24, 0.05>, <0.42, 0.25, 0.05>) }
#declare Tan_Wood = pigment { Look_Knot(<0.46, 0.33, 0.2>, <0.87, 0.6, 0.3>, <0.87, 0.6, 0.3>) }
#declare Tom_Wood = pigment { Look_Knot(<0.44, 0.14, 0>, <0.7, 0.3, 0>, <0.7, 0.3, 0>) }
#declare White_Wood = pigment { Look_Knot(<0.63, 0.42, 0.26>, <0.94, 0.74, 0.55>, <0.97, 0.8, 0.59>) turbulence 0.6 }
#declare DMFWood1 = pigment { Look_Rings(<0.3, 0.15, 0.09>, <0.45, 0.22, 0.13>, <0.6, 0.3, 0.18>) scale 0.6 }
#declare DMFWood2 = pigment { Look_Rings(<0.42, 0.26, 0.15>, <0.47, 0.31, 0.2>, <0.52, 0.37, 0.26>) scale 0.6 }
#declare DMFWood3 = pigment { Look_Rings(<0.2, 0.06, 0.03>, <0.3, 0.1, 0.05>, <0.39, 0.13, 0.07>) scale 0.6 }
#declare DMFWood4 = pigment { Look_Rings(<0.6, 0.4, 0.2>, <0.74, 0.5, 0.25>, <0.88, 0.6, 0.3>) scale 0.6 }
#declare DMFWood5 = pigment { Look_Rings(<0.25, 0.07, 0.04>, <0.27, 0.08, 0.04>, <0.3, 0.1, 0.05>) scale 0.6 }
#declare DMFLightOak = pigment { Look_Rings(<0.42, 0.26, 0.15>, <0.47, 0.31, 0.2>, <0.52, 0.37, 0.26>) scale 2 }
#declare DMFDarkOak = pigment { Look_Rings(<0.3, 0.15, 0.09>, <0.45, 0.22, 0.13>, <0.59, 0.3, 0.18>) scale 2 }
#declare EMBWood1 = texture { pigment { Look_Rings(<0.38, 0.27, 0.17>, <0.56, 0.41, 0.26>, <0.65, 0.5, 0.33>) scale 5 } }
#declare DMFWood6 = texture { pigment { Look_Plank(<0.39, 0.28, 0.18>, <0.5, 0.34, 0.23>, <0.62, 0.41, 0.27>) } }
#declare Yellow_Pine = texture { pigment { Look_Plank(<0.62, 0.41, 0.11>, <0.78, 0.63, 0.25>, <0.81, 0.68, 0.31>) } }
#declare Rosewood = texture { pigment { Look_Plank(<0.08, 0.05, 0.04>, <0.29, 0.16, 0.11>, <0.35, 0.2, 0.14>) } }
#declare Sandalwood = texture { pigment { Look_Patches(<0.6, 0.51, 0.37>, <0.7, 0.62, 0.45>, <0.74, 0.67, 0.56>) } }

// Glasses. The textures do not refract; the materials do.
#declare Glass_Interior = interior { ior 1.5 }
#declare Glass_Finish = finish { ambient 0 diffuse 0 specular 1 roughness 0.001 reflection 0.1 }
#declare Look_Bottle = finish { Glass_Finish ambient 0.1 diffuse 0.1 reflection 0.25 }
#macro Look_Glass(Surface) material { texture { Surface } interior { Glass_Interior } } #end
#declare Glass = Look_Plain(<1, 1, 1, 0.7>, Glass_Finish)
#declare M_Glass = Look_Glass(Glass)
#declare Glass2 = Look_Plain(<1, 1, 1, 1>, Glass_Finish)
#declare M_Glass2 = Look_Glass(Glass2)
#declare Glass3 = Look_Plain(<0.98, 0.98, 0.98, 0.9>, Glass_Finish)
#declare M_Glass3 = Look_Glass(Glass3)
#declare Green_Glass = Look_Plain(<0.8, 1, 0.95, 0.9>, Glass_Finish)
#declare M_Green_Glass = Look_Glass(Green_Glass)
#declare NBglass = Look_Plain(<0.98, 1, 0.99, 0.75>, Look_Bottle)
#declare M_NB_Glass = Look_Glass(NBglass)
#declare NBoldglass = Look_Plain(<0.8, 0.9, 0.85, 0.85>, Look_Bottle)
#declare M_NB_Old_Glass = Look_Glass(NBoldglass)
#declare NBwinebottle = Look_Plain(<0.4, 0.72, 0.4, 0.6>, Look_Bottle)
#declare M_NB_Winebottle_Glass = Look_Glass(NBwinebottle)
#declare NBbeerbottle = Look_Plain(<0.7, 0.5, 0.1, 0.6>, Look_Bottle)
#declare M_NB_Beerbottle_Glass = Look_Glass(NBbeerbottle)
#declare Ruby_Glass = Look_Plain(<0.9, 0.1, 0.2, 0.8>, Look_Bottle)
#declare M_Ruby_Glass = Look_Glass(Ruby_Glass)
#declare Dark_Green_Glass = Look_Plain(<0.1, 0.7, 0.8, 0.8>, Look_Bottle)
#declare M_Dark_Green_Glass = Look_Glass(Dark_Green_Glass)
#declare Yellow_Glass = Look_Plain(<0.8, 0.8, 0.2, 0.8>, Look_Bottle)
#declare M_Yellow_Glass = Look_Glass(Yellow_Glass)
#declare Orange_Glass = Look_Plain(<1, 0.5, 0, 0.8>, Look_Bottle)
#declare M_Orange_Glass = Look_Glass(Orange_Glass)
#declare Vicks_Bottle_Glass = Look_Plain(<0.1, 0.15, 0.5, 0.9>, Look_Bottle)
#declare M_Vicks_Bottle_Glass = Look_Glass(Vicks_Bottle_Glass)

// Metals.
#declare Metal = finish { metallic ambient 0.2 diffuse 0.7 brilliance 6 phong 0.75 phong_size 80 reflection 0.25 }
#declare SilverFinish = finish { Metal ambient 0.25 diffuse 0.65 phong 1 phong_size 100 reflection 0.45 }
#declare Metallic_Finish = Look_Metal(0.1, 0.65, 1.5, 0.85, 100, 0.45)
#declare Look_Polished = Look_Metal(0.1, 0.7, 6, 0.8, 120, 0.6)
#declare Look_Satin = Look_Metal(0.3, 0.7, 8, 0.8, 20, 0.2)
#declare Silver1_Colour = rgb <0.94, 0.93, 0.83>;
#declare Silver2_Colour = rgb <0.94, 0.93, 0.86>;
#declare Silver3_Colour = rgb <0.94, 0.93, 0.9>;
#declare Silver1 = Look_Plain(Silver1_Colour, SilverFinish)
#declare Silver2 = Look_Plain(Silver2_Colour, SilverFinish)
#declare Silver3 = Look_Plain(Silver3_Colour, SilverFinish)
#declare Chrome_Texture = Look_Plain(<0.659, 0.659, 0.659>, Look_Satin)
#declare Brass_Texture = Look_Plain(<0.71, 0.65, 0.26>, Look_Satin)
#declare Gold_Texture = Look_Plain(<0.85, 0.85, 0.1>, Look_Satin)
#declare Bronze_Texture = Look_Plain(<0.55, 0.47, 0.14>, Look_Satin)
#declare Copper_Texture = Look_Plain(<0.72, 0.45, 0.2>, Look_Satin)
#declare Silver_Texture = Look_Plain(<0.9, 0.91, 0.98>, Look_Satin)
#declare Chrome_Metal = Look_Plain(<0.64, 0.64, 0.64>, Metal)
#declare Brass_Metal = Look_Plain(<0.62, 0.57, 0.23>, Metal)
#declare Bronze_Metal = Look_Plain(<0.48, 0.41, 0.12>, Metal)
#declare Gold_Metal = Look_Plain(<0.75, 0.75, 0.09>, Metal)
#declare Silver_Metal = Look_Plain(<0.79, 0.8, 0.86>, Metal)
#declare Copper_Metal = Look_Plain(<0.63, 0.4, 0.18>, Metal)
#declare New_Brass = Look_Plain(<0.7, 0.56, 0.37>, Metal)
#declare Polished_Chrome = Look_Plain(<0.2, 0.2, 0.2>, Look_Polished)
#declare Polished_Brass = Look_Plain(<0.578, 0.422, 0.195>, Look_Polished)
#declare Soft_Silver = Look_Plain(<0.51, 0.51, 0.45>, Metallic_Finish)
#declare New_Penny = Look_Plain(<0.6, 0.45, 0.4>, Metallic_Finish)
#declare Tinny_Brass = Look_Plain(<0.7, 0.56, 0.37>, Metallic_Finish)
#declare Gold_Nugget = Look_Plain(<0.5, 0.35, 0.25>, Metallic_Finish)
#declare Aluminum = Look_Plain(<0.55, 0.5, 0.45>, Metallic_Finish)
#declare Bright_Bronze = Look_Plain(<0.36, 0.28, 0.2>, Metallic_Finish)
#declare Spun_Brass = texture { New_Brass normal { waves 0.3 frequency 2 scale 0.1 } }
#declare Brushed_Aluminum = texture { Chrome_Metal normal { bumps 0.4 scale <1, 0.002, 0.002> } }
#declare Brass_Valley = texture { pigment { Look_Patches(<0.09, 0.09, 0.11>, <0.78, 0.55, 0.46>, <0.76, 0.7, 0.73>) } finish { Metal } }
#declare Rust = texture { pigment { Look_Patches(<0.42, 0.09, 0.01>, <0.37, 0.19, 0.1>, <0.46, 0.22, 0.12>) } }
#declare Rusty_Iron = texture { pigment { Look_Patches(<0.16, 0.12, 0.07>, <0.27, 0.22, 0.05>, <0.35, 0.29, 0.05>) } }

// Others.
#macro Look_Stripes(First, Second) gradient x + y color_map { [0.25 First] [0.25 Second] [0.75 Second] [0.75 First] } #end
#declare Candy_Cane = pigment { Look_Stripes(rgb <1, 0, 0>, rgb 1) }
#declare Peel = pigment { Look_Stripes(rgb <1, 0.5, 0>, rgbf 1) }
#declare Y_Gradient = pigment { gradient y color_map { [0 rgb x] [0.33 rgb z] [0.66 rgb y] [1 rgb x] } }
#declare X_Gradient = pigment { gradient x color_map { [0 rgb x] [0.33 rgb z] [0.66 rgb 1] } }
#declare Water_Int = interior { ior 1.33 }
#declare Water = texture { pigment { rgbf <0, 0, 1, 0.9> } normal { ripples 0.75 frequency 10 } finish { reflection 0.3 } }
#declare M_Water = material { texture { Water } interior { Water_Int } }
#declare Cork = texture { pigment { granite color_map { [0.6 rgb <0.93, 0.71, 0.53>] [0.7 rgb <0.45, 0.25, 0.1>] } scale 0.25 } }
#declare Lightning_CMap1 = color_map { [0 rgb 1] [0.2 rgb <0.9, 0.8, 0.95>] [0.5 rgb <0.07, 0.02, 0.09>] }
#declare Lightning_CMap2 = color_map { [0 rgb 1] [0.1 rgb <0.6, 0.5, 0.7>] [0.5 rgb <0.07, 0.02, 0.09>] }
#declare Lightning1 = texture { pigment { marble turbulence 0.5 color_map { Lightning_CMap1 } } finish { Luminous } }
#declare Lightning2 = texture { pigment { granite turbulence 0.5 color_map { Lightning_CMap2 } } finish { Luminous } }
#declare Starfield = texture {
  pigment { granite color_map { [0.72 rgb 0] [0.72 rgb 0.6] [0.9 rgb <1, 1, 0.8>] } scale 0.015 }
  finish { Luminous }
}

// Patterns, to stand where a pattern's name would. The joints have the value 0.
#macro Tiles_Ptrn() function { 2 * min(abs(x - floor(x + 0.5)), abs(y - floor(y + 0.5))) } #end

#macro Hex_Tiles_Ptrn()
  #local Hexagons = function { internal(27) }
  function { 1 - Hexagons(y * sqrt(3), x * sqrt(3), 0, 0) / sqrt(0.75) }
#end

#version Textures_Inc_Temp;
#end
