// A cube of Count small spheres, each placed by a macro.
#version 3.7;
global_settings { assumed_gamma 1 }
#ifndef (Count) #declare Count = 1000000; #end

camera { location <1.9, 1.6, -1.4> look_at 0.45 angle 50 }
light_source { <3, 6, -5>, rgb 1 }

#declare Paint = texture { pigment { rgb <0.9, 0.6, 0.3> } finish { phong 0.5 } }
#declare Radius = 0.2 / pow(Count, 1 / 3);
#declare Stream = seed(1);
#macro Ball(Place) sphere { Place, Radius texture { Paint } } #end
#for (N, 1, Count)
  Ball(<rand(Stream), rand(Stream), rand(Stream)>)
#end
