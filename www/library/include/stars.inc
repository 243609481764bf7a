// Star fields for the inside of a large sphere, from sparse to dense.

#ifndef (Stars_Inc_Temp)
#declare Stars_Inc_Temp = version;
#version 3.5;

#macro Stars_Field(Share)
  texture {
    pigment {
      granite turbulence 1 scale 0.05
      color_map { [0.78 - Share rgb 0] [0.8 - Share rgb <0.5, 0.5, 0.7>] [0.9 - Share rgb <1, 1, 0.85>] }
    }
    finish { ambient 1 diffuse 0 }
  }
#end

#declare Starfield1 = Stars_Field(0.075)
#declare Starfield2 = Stars_Field(0.1)
#declare Starfield3 = Stars_Field(0.125)
#declare Starfield4 = Stars_Field(0.15)
#declare Starfield5 = Stars_Field(0.175)
#declare Starfield6 = Stars_Field(0.2)

#version Stars_Inc_Temp;
#end
