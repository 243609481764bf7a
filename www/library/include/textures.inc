// Stones, skies, woods, glasses, metals and other textures.

#ifndef (Textures_Inc_Temp)
#declare Textures_Inc_Temp = version;
#version 3.5;
#include "finish.inc"
#include "looks.inc"

// Stones.
#declare Jade_Map = color_map { [0.01 rgb <0.1, 0.6, 0.1>] [0.76 rgb <0, 0.31, 0>] [0.78 rgb <0, 0.31, 0>] [0.79 rgb <0, 0.26, 0>] [0.81 rgb <0.11, 0.63, 0.11>] [0.82 rgb <0.09, 0.56, 0.09>] [1 rgb <0, 0.2, 0>] }
#declare Jade = pigment { marble turbulence 1.8 color_map { Jade_Map } }
#declare Red_Marble_Map = color_map { [0.01 rgb <0.8, 0.8, 0.6>] [0.8 rgb <0.8, 0.4, 0.4>] [1 rgb <0.8, 0.2, 0.2>] }
#declare Red_Marble = pigment { marble turbulence 1 color_map { Red_Marble_Map } }
#declare White_Marble_Map = color_map { [0.01 rgb 0.9] [0.8 rgb 0.5] [1 rgb 0.2] }
#declare White_Marble = pigment { marble turbulence 1 color_map { White_Marble_Map } }
#declare Blood_Marble_Map = color_map { [0.01 rgb 0] [0.79 rgb <0, 0.6, 0.6>] [0.9 rgb <0.59, 0.02, 0.02>] [1 rgb <0.01, 0, 0>] }
#declare Blood_Marble = pigment { marble turbulence 2.3 color_map { Blood_Marble_Map } }
#declare Blue_Agate_Map = color_map { [0.01 rgb <0.3, 0.3, 0.5>] [0.5 rgb <0.3, 0.3, 0.5>] [0.55 rgb <0.2, 0.2, 0.3>] [0.59 rgb <0.24, 0.24, 0.35>] [0.8 rgb <0.09, 0.09, 0.2>] [0.9 rgb <0.3, 0.3, 0.5>] [1 rgb <0.1, 0.1, 0.2>] }
#declare Blue_Agate = pigment { agate color_map { Blue_Agate_Map } }
#declare Sapphire_Agate_Map = color_map { [0.01 rgb <0, 0, 0.9>] [0.3 rgb <0, 0, 0.8>] [1 rgb <0, 0, 0.4>] }
#declare Sapphire_Agate = pigment { agate color_map { Sapphire_Agate_Map } }
#declare Brown_Agate_Map = color_map { [0.01 rgb <0.02, 0.01, 0.01>] [0.5 rgb <0.9, 0.7, 0.6>] [0.6 rgb <0.9, 0.7, 0.4>] [1 rgb <0.7, 0.4, 0.2>] }
#declare Brown_Agate = pigment { agate color_map { Brown_Agate_Map } }
#declare Pink_Granite_Map = color_map { [0.01 rgb 0] [0.39 rgb 0] [0.41 rgb <0.91, 0.89, 1>] [0.46 rgb <0.79, 0.85, 0.93>] [0.55 rgb <0.81, 0.58, 0.47>] [0.8 rgb <0.82, 0.57, 0.46>] [1 rgb <1, 0.5, 0>] }
#declare Pink_Granite = pigment { granite color_map { Pink_Granite_Map } }
#declare PinkAlabaster = texture { pigment { granite scale 2 color_map { [0.09 rgb <0.95, 0.86, 0.86>] [0.84 rgb <0.6, 0.54, 0.54>] } } finish { ambient 0.17 specular 1 roughness 0.0001 } }

// Skies.
#declare Blue_Sky_Map = color_map { [0.01 rgb <0.25, 0.25, 0.5>] [0.49 rgb <0.25, 0.25, 0.5>] [0.5 rgb <0.25, 0.25, 0.5>] [0.6 rgb 0.7] [0.68 rgb 0.62] [1 rgb 0.3] }
#declare Blue_Sky = pigment { bozo turbulence 0.3 color_map { Blue_Sky_Map } }
#declare Bright_Blue_Sky = pigment { bozo turbulence 0.56 color_map { [0.19 rgb <0.51, 0.51, 1>] [0.49 rgb <0.48, 0.48, 1>] [0.6 rgb <0.99, 0.99, 1>] [0.74 rgb <0.83, 0.83, 0.82>] } }
#declare Blue_Sky2 = pigment { agate scale 0.75 color_map { [0 rgb <0, 0, 1>] [0.3 rgb <0, 0, 1>] [1 rgb 1] } }
#declare Blue_Sky3 = pigment { granite turbulence 0.1 scale 0.75 color_map { [0.09 rgb <0, 0, 1>] [0.3 rgb <0, 0, 1>] [0.82 rgb <0.75, 0.75, 1>] } }
#declare Blood_Sky = pigment { bozo turbulence 0.5 color_map { [0.19 rgb <0.69, 0.52, 0>] [0.49 rgb <0.3, 0.21, 0>] [0.51 rgb <0.63, 0.05, 0>] [0.58 rgb <0.87, 0.64, 0>] [0.62 rgb <0.59, 0, 0>] [0.74 rgb <0.61, 0.03, 0>] } }
#declare Apocalypse = pigment { bozo omega 0.7 color_map { [0.28 rgb <0.52, 0, 0.28>] [0.4 rgb <0.4, 0, 0.4>] [0.6 rgb <0, 0, 0.2>] [0.7 rgb <0, 0, 0.15>] } }
#declare Clouds = pigment { bozo omega 0.7 color_map { [0.28 rgbt <0.92, 0.92, 0.92, 0.45>] [0.5 rgbt 1] [0.7 rgbt 1] } }
#declare FBM_Clouds = pigment { Look_Clouds(<1, 1, 1, 1>, 0.95, 0.6) scale <3, 0.5, 3> }
#declare Shadow_Clouds =
  texture { pigment { rgb <0.2, 0.5, 0.7> } finish { Luminous } }
  texture { pigment { Look_Clouds(<1, 1, 1, 0, 1>, 0.9, 0.5) scale <3, 0.5, 3> } finish { Luminous } }

// Woods.
#declare Cherry_Wood = pigment { wood turbulence 0.3 color_map { [0.01 rgb <0.66, 0.31, 0.2>] [0.78 rgb <0.66, 0.31, 0.2>] [0.79 rgb <0.65, 0.3, 0.19>] [0.82 rgb <0.37, 0.11, 0.05>] [1 rgb <0.2, 0.06, 0.03>] } }
#declare Pine_Wood = pigment { wood turbulence 0.2 color_map { [0 rgb <1, 0.72, 0.25>] [0.77 rgb <1, 0.72, 0.25>] [0.78 rgb <1.11, 0.77, 0.29>] [0.81 rgb <0.5, 0.5, 0.06>] [0.99 rgb <0.4, 0.4, 0.03>] } }
#declare Dark_Wood = pigment { wood turbulence 0.2 color_map { [0 rgb <0.43, 0.24, 0.05>] [0.79 rgb <0.43, 0.24, 0.05>] [0.81 rgb <0.39, 0.32, 0.06>] [0.99 rgb <0.21, 0.04, 0.03>] } }
#declare Tan_Wood = pigment { wood turbulence 0.1 color_map { [0 rgb <0.88, 0.6, 0.3>] [0.76 rgb <0.89, 0.6, 0.3>] [0.83 rgb <0.56, 0.38, 0.2>] [0.99 rgb <0.41, 0.3, 0.2>] } }
#declare Tom_Wood = pigment { Look_Knot(<0.44, 0.14, 0>, <0.7, 0.3, 0>, <0.7, 0.3, 0>) }
#declare White_Wood = pigment { wood turbulence 0.6 color_map { [0.01 rgb <0.93, 0.71, 0.53>] [0.78 rgb <0.98, 0.81, 0.6>] [0.79 rgb <1.02, 0.86, 0.64>] [0.81 rgb <0.56, 0.28, 0.23>] [0.82 rgb <0.61, 0.36, 0.27>] [0.99 rgb <0.69, 0.59, 0.23>] } }
#declare DMFWood1 = pigment { wood turbulence 0.04 scale 0.05 color_map { [0 rgb <0.63, 0.31, 0.19>] [1 rgb <0.27, 0.14, 0.08>] } }
#declare DMFWood2 = pigment { wood turbulence 0.03 scale 0.05 color_map { [0.01 rgb <0.53, 0.38, 0.27>] [1 rgb <0.41, 0.25, 0.14>] } }
#declare DMFWood3 = pigment { wood turbulence 0.05 scale 0.05 color_map { [0.01 rgb <0.41, 0.14, 0.07>] [1 rgb <0.18, 0.06, 0.03>] } }
#declare DMFWood4 = pigment { wood turbulence 0.04 scale 0.05 color_map { [0 rgb <0.91, 0.62, 0.31>] [1 rgb <0.57, 0.38, 0.19>] } }
#declare DMFWood5 = pigment { Look_Rings(<0.25, 0.07, 0.04>, <0.27, 0.08, 0.04>, <0.3, 0.1, 0.05>) scale 0.6 }
#declare DMFLightOak = pigment { wood turbulence 0.05 scale 0.2 color_map { [0 rgb <0.41, 0.25, 0.14>] [1 rgb <0.53, 0.38, 0.27>] } }
#declare DMFDarkOak = pigment { wood turbulence 0.04 scale 0.2 color_map { [0 rgb <0.63, 0.31, 0.19>] [0.99 rgb <0.28, 0.14, 0.08>] } }
#declare EMBWood1 = texture { pigment { wood turbulence 0.05 color_map { [0.01 rgb <0.64, 0.52, 0.32>] [0.27 rgb <0.69, 0.52, 0.33>] [0.34 rgb <0.7, 0.52, 0.33>] [0.4 rgb <0.42, 0.32, 0.23>] [0.47 rgb <0.66, 0.47, 0.29>] [0.58 rgb <0.6, 0.43, 0.26>] [0.99 rgb <0.35, 0.25, 0.15>] } } finish { ambient 0.25 specular 0.18 roughness 0.025 } }
#declare DMFWood6 = texture { pigment { wood turbulence 0.04 scale 0.05 color_map { [0 rgb <0.51, 0.36, 0.24>] [1 rgb <0.37, 0.25, 0.19>] } } finish { ambient 0.59 phong 0.7 phong_size 100 reflection 0.15 } }
#declare Yellow_Pine = texture { pigment { Look_Plank(<0.62, 0.41, 0.11>, <0.78, 0.63, 0.25>, <0.81, 0.68, 0.31>) } }
#declare Rosewood = texture { pigment { Look_Plank(<0.1, 0.06, 0.05>, <0.32, 0.17, 0.12>, <0.38, 0.21, 0.15>) } finish { ambient 0.37 } }
#declare Sandalwood = texture { pigment { Look_Patches(<0.6, 0.51, 0.37>, <0.7, 0.62, 0.45>, <0.74, 0.67, 0.56>) } }

// Glasses. The textures do not refract; the materials do.
#declare Glass_Interior = interior { ior 1.5 }
#declare Glass_Finish = finish { ambient 0 diffuse 0 specular 1 roughness 0.001 reflection 0.1 }
#declare Look_Bottle = finish { Glass_Finish ambient 0.1 diffuse 0.1 reflection 0.25 }
#declare Look_Crystal = finish { ambient 0.1 diffuse 0.1 specular 0.8 roughness 0.0003 phong 1 phong_size 400 reflection 0.1 }
#macro Look_Glass(Surface) material { texture { Surface } interior { Glass_Interior } } #end
#declare Glass = Look_Plain(<1, 1, 1, 0.7>, Glass_Finish)
#declare M_Glass = Look_Glass(Glass)
#declare Glass2 = Look_Plain(<1, 1, 1, 1>, finish { ambient 0 diffuse 0 phong 0.3 phong_size 60 reflection 0.5 })
#declare M_Glass2 = Look_Glass(Glass2)
#declare Glass3 = Look_Plain(<0.98, 0.98, 0.98, 0.9>, Look_Crystal)
#declare M_Glass3 = Look_Glass(Glass3)
#declare Green_Glass = Look_Plain(<0.8, 1, 0.95, 0.9>, Look_Crystal)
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
#declare Look_Polished = finish { ambient 0.1 diffuse 0.7 brilliance 6 phong 0.8 phong_size 120 reflection 0.6 }
#declare Look_Satin = finish { ambient 0.3 diffuse 0.7 brilliance 8 specular 0.8 roughness 0.1 reflection 0.15 }
#declare Silver1_Colour = rgb <0.94, 0.93, 0.83>;
#declare Silver2_Colour = rgb <0.94, 0.93, 0.86>;
#declare Silver3_Colour = rgb <0.94, 0.93, 0.9>;
#declare Silver1 = Look_Plain(Silver1_Colour, SilverFinish)
#declare Silver2 = Look_Plain(Silver2_Colour, SilverFinish)
#declare Silver3 = Look_Plain(Silver3_Colour, SilverFinish)
#declare Chrome_Texture = Look_Plain(<0.659, 0.659, 0.659>, Look_Satin)
#declare Brass_Texture = Look_Plain(<0.71, 0.65, 0.26>, Metal)
#declare Gold_Texture = Look_Plain(<0.85, 0.85, 0.1>, Metal)
#declare Bronze_Texture = Look_Plain(<0.55, 0.47, 0.14>, Metal)
#declare Copper_Texture = Look_Plain(<0.72, 0.45, 0.2>, Metal)
#declare Silver_Texture = Look_Plain(<0.9, 0.91, 0.98>, Metal)
#declare Chrome_Metal = texture { Chrome_Texture }
#declare Brass_Metal = texture { Brass_Texture }
#declare Bronze_Metal = texture { Bronze_Texture }
#declare Gold_Metal = texture { Gold_Texture }
#declare Silver_Metal = texture { Silver_Texture }
#declare Copper_Metal = texture { Copper_Texture }
#declare New_Brass = Look_Plain(<0.7, 0.56, 0.37>, finish { ambient 0.35 diffuse 1 brilliance 15 phong 0.41 phong_size 5 })
#declare Polished_Chrome = Look_Plain(<0.2, 0.2, 0.2>, Look_Polished)
#declare Polished_Brass = Look_Plain(<0.578, 0.422, 0.195>, finish { Look_Polished metallic diffuse 0.8 reflection 0.4 })
#declare Soft_Silver = Look_Plain(Silver1_Colour, Look_Metal(0.2, 0.35, 1.5, 0.85, 100, 0.45))
#declare New_Penny = Look_Plain(<0.6, 0.45, 0.4>, Metallic_Finish)
#declare Tinny_Brass = Look_Plain(<0.7, 0.56, 0.37>, Metallic_Finish)
#declare Gold_Nugget = Look_Plain(<0.5, 0.35, 0.25>, Metallic_Finish)
#declare Aluminum = Look_Plain(<0.55, 0.5, 0.45>, Metallic_Finish)
#declare Bright_Bronze = Look_Plain(<0.36, 0.28, 0.2>, Metallic_Finish)
#declare Spun_Brass = texture { New_Brass normal { waves 0.35 frequency 2 scale 0.01 } }
#declare Brushed_Aluminum = texture { Chrome_Metal normal { bumps -0.5 scale <1, 0.001, 0.001> } }
#declare Brass_Valley = texture { pigment { Look_Grains(<0.04, 0.04, 0.04>, <0.47, 0.33, 0.28>, <0.45, 0.41, 0.43>) } finish { Metal ambient 0.13 diffuse 0.8 phong 1 phong_size 40 reflection 0.75 } }
#declare Rust = texture { pigment { granite color_map { [0.09 rgb <0.56, 0.28, 0.14>] [0.4 rgb <0.47, 0.09, 0>] [0.5 rgb <0.46, 0.27, 0.05>] [0.6 rgb <0.33, 0.21, 0.19>] [0.84 rgb <0.49, 0.29, 0.19>] } } finish { ambient 0.3 } }
#declare Rusty_Iron = texture { pigment { Look_Patches(<0.29, 0.21, 0.12>, <0.46, 0.37, 0.09>, <0.59, 0.48, 0.09>) } finish { ambient 0.19 } }

// Others.
#macro Look_Stripes(First, Second) gradient x + y color_map { [0.25 First] [0.25 Second] [0.75 Second] [0.75 First] } #end
#declare Candy_Cane = pigment { Look_Stripes(rgb <1, 0, 0>, rgb 1) }
#declare Peel = pigment { Look_Stripes(rgb <1, 0.5, 0>, rgbf 1) }
#declare Y_Gradient = pigment { gradient y color_map { [0 rgb x] [0.33 rgb z] [0.66 rgb y] [1 rgb x] } }
#declare X_Gradient = pigment { gradient x color_map { [0 rgb x] [0.33 rgb z] [0.66 rgb 1] } }
#declare Water_Int = interior { ior 1.33 }
#declare Water = texture { pigment { rgbf <0, 0, 1, 0.9> } normal { ripples 0.75 frequency 10 } finish { reflection 0.3 conserve_energy } }
#declare M_Water = material { texture { Water } interior { Water_Int } }
#declare Cork = texture { pigment { granite scale 0.25 color_map { [0.59 rgb <0.93, 0.71, 0.53>] [0.61 rgb <0.45, 0.27, 0.18>] [0.67 rgb <0.82, 0.58, 0.45>] } } finish { specular 0.1 roughness 0.5 } }
#declare Lightning_CMap1 = color_map { [0.01 rgbt <0.99, 0.97, 1, 0.04>] [0.14 rgbf <0.95, 0.85, 0.99, 0.61>] [0.37 rgbf <0.87, 0.59, 0.98, 0.86>] [0.47 rgbf <0.73, 0.16, 0.96, 0.95>] [1 rgbf <0.73, 0.16, 0.96, 0.95>] }
#declare Lightning_CMap2 = color_map { [0.01 rgbt <1, 0.97, 1, 0.05>] [0.09 rgbf <0.95, 0.84, 0.99, 0.6>] [0.35 rgbf <0.89, 0.63, 0.98, 0.85>] [0.69 rgbf <0.73, 0.16, 0.96, 0.95>] [1 rgbf <0.73, 0.16, 0.96, 0.95>] }
#declare Lightning1 = texture { pigment { marble turbulence 0.5 color_map { Lightning_CMap1 } } finish { ambient 1 } }
#declare Lightning2 = texture { pigment { granite turbulence 0.5 color_map { Lightning_CMap2 } } finish { ambient 1 } }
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

// Rows that are 1 high, of bricks that are about `Length` long. The joints have the value 0.
#macro Irregular_Bricks_Ptrn(Mortar, Length, Variation, Roundness)
  #local Noise = function { pattern { cells } }
  #local Joint = function(Brick, Row) { Brick + Row / 2 + Variation * (Noise(Brick + 0.5, Row + 0.5, 0.5) - 0.5) }
  #local Across = function(At, Brick, Row) { min(abs(At - Joint(Brick, Row)), abs(At - Joint(Brick + 1, Row))) }
  #local Near = function(At, Row) { min(Across(At, floor(At - Row / 2) - 1, Row), Across(At, floor(At - Row / 2) + 1, Row)) }
  #local Inside = function(Gap) { max(0, min(1, (2 * Gap - Mortar) / Roundness)) }
  function { Inside(Length * Near(x / Length, floor(y))) * Inside(abs(y - floor(y + 0.5))) }
#end

// 1 inside a star in the xy plane, with a point on the y axis, and 0 outside.
#macro Star_Ptrn(Radius, Points, Skip)
  #local Sector = 2 * pi / Points;
  #local Turn = function(Angle) { abs(Angle - Sector * floor(Angle / Sector + 0.5)) }
  function { (sqrt(x * x + y * y) * cos(Turn(atan2(x, y)) - Skip * Sector / 2) < Radius * cos(Skip * Sector / 2)) }
#end

#version Textures_Inc_Temp;
#end
