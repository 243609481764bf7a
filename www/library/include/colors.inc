// Named colours, and conversions between RGB and hue, saturation and lightness or value.

#ifndef (Colors_Inc_Temp)
#declare Colors_Inc_Temp = version;
#version 3.5;

#declare Red = rgb <1, 0, 0>;
#declare Green = rgb <0, 1, 0>;
#declare Blue = rgb <0, 0, 1>;
#declare Yellow = rgb <1, 1, 0>;
#declare Cyan = rgb <0, 1, 1>;
#declare Magenta = rgb <1, 0, 1>;
#declare Clear = rgbf <1, 1, 1, 1>;
#declare White = rgb 1;
#declare Black = rgb 0;
#declare Gray05 = rgb 0.05;
#declare Gray10 = rgb 0.1;
#declare Gray15 = rgb 0.15;
#declare Gray20 = rgb 0.2;
#declare Gray25 = rgb 0.25;
#declare Gray30 = rgb 0.3;
#declare Gray35 = rgb 0.35;
#declare Gray40 = rgb 0.4;
#declare Gray45 = rgb 0.45;
#declare Gray50 = rgb 0.5;
#declare Gray55 = rgb 0.55;
#declare Gray60 = rgb 0.6;
#declare Gray65 = rgb 0.65;
#declare Gray70 = rgb 0.7;
#declare Gray75 = rgb 0.75;
#declare Gray80 = rgb 0.8;
#declare Gray85 = rgb 0.85;
#declare Gray90 = rgb 0.9;
#declare Gray95 = rgb 0.95;
#declare DimGray = rgb 0.329412;
#declare DimGrey = rgb 0.329412;
#declare Gray = rgb 0.752941;
#declare Grey = rgb 0.752941;
#declare LightGray = rgb 0.658824;
#declare LightGrey = rgb 0.658824;
#declare VLightGray = rgb 0.8;
#declare VLightGrey = rgb 0.8;
#declare Aquamarine = rgb <0.439216, 0.858824, 0.576471>;
#declare BlueViolet = rgb <0.62352, 0.372549, 0.623529>;
#declare Brown = rgb <0.647059, 0.164706, 0.164706>;
#declare CadetBlue = rgb <0.372549, 0.623529, 0.623529>;
#declare Coral = rgb <1, 0.498039, 0>;
#declare CornflowerBlue = rgb <0.258824, 0.258824, 0.435294>;
#declare DarkGreen = rgb <0.184314, 0.309804, 0.184314>;
#declare DarkOliveGreen = rgb <0.309804, 0.309804, 0.184314>;
#declare DarkOrchid = rgb <0.6, 0.196078, 0.8>;
#declare DarkSlateBlue = rgb <0.119608, 0.137255, 0.556863>;
#declare DarkSlateGray = rgb <0.184314, 0.309804, 0.309804>;
#declare DarkSlateGrey = rgb <0.184314, 0.309804, 0.309804>;
#declare DarkTurquoise = rgb <0.439216, 0.576471, 0.858824>;
#declare Firebrick = rgb <0.556863, 0.137255, 0.137255>;
#declare ForestGreen = rgb <0.137255, 0.556863, 0.137255>;
#declare Gold = rgb <0.8, 0.498039, 0.196078>;
#declare Goldenrod = rgb <0.858824, 0.858824, 0.439216>;
#declare GreenYellow = rgb <0.576471, 0.858824, 0.439216>;
#declare IndianRed = rgb <0.309804, 0.184314, 0.184314>;
#declare Khaki = rgb <0.623529, 0.623529, 0.372549>;
#declare LightBlue = rgb <0.74902, 0.847059, 0.847059>;
#declare LightSteelBlue = rgb <0.560784, 0.560784, 0.737255>;
#declare LimeGreen = rgb <0.196078, 0.8, 0.196078>;
#declare Maroon = rgb <0.556863, 0.137255, 0.419608>;
#declare MediumAquamarine = rgb <0.196078, 0.8, 0.6>;
#declare MediumBlue = rgb <0.196078, 0.196078, 0.8>;
#declare MediumForestGreen = rgb <0.419608, 0.556863, 0.137255>;
#declare MediumGoldenrod = rgb <0.917647, 0.917647, 0.678431>;
#declare MediumOrchid = rgb <0.576471, 0.439216, 0.858824>;
#declare MediumSeaGreen = rgb <0.258824, 0.435294, 0.258824>;
#declare MediumSlateBlue = rgb <0.498039, 0, 1>;
#declare MediumSpringGreen = rgb <0.498039, 1, 0>;
#declare MediumTurquoise = rgb <0.439216, 0.858824, 0.858824>;
#declare MediumVioletRed = rgb <0.858824, 0.439216, 0.576471>;
#declare MidnightBlue = rgb <0.184314, 0.184314, 0.309804>;
#declare Navy = rgb <0.137255, 0.137255, 0.556863>;
#declare NavyBlue = rgb <0.137255, 0.137255, 0.556863>;
#declare Orange = rgb <1, 0.5, 0>;
#declare OrangeRed = rgb <1, 0.25, 0>;
#declare Orchid = rgb <0.858824, 0.439216, 0.858824>;
#declare PaleGreen = rgb <0.560784, 0.737255, 0.560784>;
#declare Pink = rgb <0.737255, 0.560784, 0.560784>;
#declare Plum = rgb <0.917647, 0.678431, 0.917647>;
#declare Salmon = rgb <0.435294, 0.258824, 0.258824>;
#declare SeaGreen = rgb <0.137255, 0.556863, 0.419608>;
#declare Sienna = rgb <0.556863, 0.419608, 0.137255>;
#declare SkyBlue = rgb <0.196078, 0.6, 0.8>;
#declare SlateBlue = rgb <0, 0.498039, 1>;
#declare SpringGreen = rgb <0, 1, 0.498039>;
#declare SteelBlue = rgb <0.137255, 0.419608, 0.556863>;
#declare Tan = rgb <0.858824, 0.576471, 0.439216>;
#declare Thistle = rgb <0.847059, 0.74902, 0.847059>;
#declare Turquoise = rgb <0.678431, 0.917647, 0.917647>;
#declare Violet = rgb <0.309804, 0.184314, 0.309804>;
#declare VioletRed = rgb <0.8, 0.196078, 0.6>;
#declare Wheat = rgb <0.847059, 0.847059, 0.74902>;
#declare YellowGreen = rgb <0.6, 0.8, 0.196078>;
#declare SummerSky = rgb <0.22, 0.69, 0.87>;
#declare RichBlue = rgb <0.35, 0.35, 0.67>;
#declare Brass = rgb <0.71, 0.65, 0.26>;
#declare Copper = rgb <0.72, 0.45, 0.2>;
#declare Bronze = rgb <0.55, 0.47, 0.14>;
#declare Bronze2 = rgb <0.65, 0.49, 0.24>;
#declare Silver = rgb <0.9, 0.91, 0.98>;
#declare BrightGold = rgb <0.85, 0.85, 0.1>;
#declare OldGold = rgb <0.81, 0.71, 0.23>;
#declare Feldspar = rgb <0.82, 0.57, 0.46>;
#declare Quartz = rgb <0.85, 0.85, 0.95>;
#declare Mica = rgb 0;
#declare NeonPink = rgb <1, 0.43, 0.78>;
#declare DarkPurple = rgb <0.53, 0.12, 0.47>;
#declare NeonBlue = rgb <0.3, 0.3, 1>;
#declare CoolCopper = rgb <0.85, 0.53, 0.1>;
#declare MandarinOrange = rgb <0.89, 0.47, 0.2>;
#declare LightWood = rgb <0.91, 0.76, 0.65>;
#declare MediumWood = rgb <0.65, 0.5, 0.39>;
#declare DarkWood = rgb <0.52, 0.37, 0.26>;
#declare SpicyPink = rgb <1, 0.11, 0.68>;
#declare SemiSweetChoc = rgb <0.42, 0.26, 0.15>;
#declare BakersChoc = rgb <0.36, 0.2, 0.09>;
#declare Flesh = rgb <0.96, 0.8, 0.69>;
#declare NewTan = rgb <0.92, 0.78, 0.62>;
#declare NewMidnightBlue = rgb <0, 0, 0.61>;
#declare VeryDarkBrown = rgb <0.35, 0.16, 0.14>;
#declare DarkBrown = rgb <0.36, 0.25, 0.2>;
#declare DarkTan = rgb <0.59, 0.41, 0.31>;
#declare GreenCopper = rgb <0.32, 0.49, 0.46>;
#declare DkGreenCopper = rgb <0.29, 0.46, 0.43>;
#declare DustyRose = rgb <0.52, 0.39, 0.39>;
#declare HuntersGreen = rgb <0.13, 0.37, 0.31>;
#declare Scarlet = rgb <0.55, 0.09, 0.09>;
#declare Med_Purple = rgb <0.73, 0.16, 0.96>;
#declare Light_Purple = rgb <0.87, 0.58, 0.98>;
#declare Very_Light_Purple = rgb <0.94, 0.81, 0.99>;

// The pure colour of a hue in degrees.
#macro CH2RGB(Hue)
  #local Sixths = Hue / 60 - 6 * floor(Hue / 360);
  <min(1, max(0, abs(Sixths - 3) - 1)), min(1, max(0, 2 - abs(Sixths - 2))), min(1, max(0, 2 - abs(Sixths - 4)))>
#end

// The hue of a colour, given its largest channel and the spread of its channels.
#macro CRGB2H(Colour, Largest, Spread)
  #local C = color Colour;
  #if (Spread <= 0) #local Sixths = 0;
  #elseif (C.red = Largest & C.green != Largest) #local Sixths = (C.green - C.blue) / Spread;
  #elseif (C.green = Largest & C.blue != Largest) #local Sixths = 2 + (C.blue - C.red) / Spread;
  #else #local Sixths = 4 + (C.red - C.green) / Spread;
  #end
  (60 * Sixths)
#end

#macro CHSL2RGB(Colour)
  #local C = color Colour;
  #local Mixed = C.blue + C.green * (1 - abs(2 * C.blue - 1)) * (CH2RGB(C.red) - 0.5);
  <Mixed.x, Mixed.y, Mixed.z, C.filter, C.transmit>
#end

#macro CHSV2RGB(Colour)
  #local C = color Colour;
  #local Mixed = C.blue * (1 + C.green * (CH2RGB(C.red) - 1));
  <Mixed.x, Mixed.y, Mixed.z, C.filter, C.transmit>
#end

#macro CRGB2HSV(Colour)
  #local C = color Colour;
  #local Top = max(C.red, C.green, C.blue);
  #local Range = Top - min(C.red, C.green, C.blue);
  <CRGB2H(C, Top, Range), #if (Top = 0) 0 #else Range / Top #end, Top, C.filter, C.transmit>
#end

#macro CRGB2HSL(Colour)
  #local C = CRGB2HSV(Colour);
  #local Lightness = C.blue * (1 - C.green / 2);
  #local Room = min(Lightness, 1 - Lightness);
  <C.red, #if (Room = 0) 0 #else (C.blue - Lightness) / Room #end, Lightness, C.filter, C.transmit>
#end

#version Colors_Inc_Temp;
#end
