// Prints, for each tiling and each pavement, the mean of the squared value at scattered points.
// tilings.txt is what POV-Ray 3.7 prints: povray -D -F +GDtilings.txt tilings.pov
#version 3.7;
global_settings { assumed_gamma 1 }

#declare Ramp = color_map { [0 rgb 0] [1 rgb 1] }
#macro Mean(Field)
  #local Sum = 0;
  #for (I, 1, 200) #local Sum = Sum + pow(Field(I * sin(I) / 5, 1, I * cos(I) / 5).red, 2); #end
  #debug concat(" ", str(Sum / 200, 0, 6))
#end

#for (Number, 1, 27)
  #debug concat("tiling-", str(Number, 0, 0))
  Mean(function { pigment { tiling Number color_map { Ramp } } })
  #debug "\n"
#end

#declare Counts = array[3][6] { { 1, 1, 1, 3, 4, 12 }, { 1, 1, 2, 5, 12, 35 }, { 1, 1, 3, 7, 22, 0 } }
#for (Row, 0, 2)
  #declare Sides = 3 + Row * (Row + 1) / 2;
  #for (Tiles, 1, 6)
    #for (Choice, 1, Counts[Row][Tiles - 1])
      #debug concat("pavement-", vstr(3, <Sides, Tiles, Choice>, "-", 0, 0))
      #for (Style, 0, 2)
        Mean(function {
          pigment {
            pavement number_of_sides Sides number_of_tiles Tiles pattern Choice
            form Style exterior mod(Style + Choice, 3) interior mod(Style + Tiles, 3) color_map { Ramp }
          }
        })
      #end
      #debug "\n"
    #end
  #end
#end
