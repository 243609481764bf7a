// Regular solids, pyramids and squares.

#ifndef (Shapes2_Inc_Temp)
#declare Shapes2_Inc_Temp = version;
#version 3.5;
#include "shapes_old.inc"

// So many planes at distance 1, evenly around the y axis, with normals that rise by so many degrees.
#macro Shapes2_Ring(Count, Rise, Start)
  #for (Side, 0, Count - 1) plane { -z, 1 rotate <Rise, Start + 360 * Side / Count, 0> } #end
#end

#declare Tetrahedron = intersection { plane { -y, 1 } Shapes2_Ring(3, degrees(asin(1 / 3)), 0) }
#local Rise = degrees(asin(sqrt(1 / 3)));
#declare Octahedron = intersection { Shapes2_Ring(4, Rise, 0) Shapes2_Ring(4, -Rise, 0) }
#local Rise = degrees(atan(1 / 2));
#declare Dodecahedron = intersection {
  Shapes2_Ring(5, -Rise, 0) Shapes2_Ring(5, Rise, 36) plane { y, 1 } plane { -y, 1 }
}
#local Steep = degrees(atan((3 + sqrt(5)) / 4));
#local Shallow = degrees(atan((3 - sqrt(5)) / 4));
#declare Icosahedron = intersection {
  Shapes2_Ring(5, Steep, 0) Shapes2_Ring(5, Shallow, 0) Shapes2_Ring(5, -Steep, 36) Shapes2_Ring(5, -Shallow, 36)
}

#declare Hexagon = intersection { Shapes2_Ring(6, 0, 0) plane { y, 1 } plane { -y, 1 } rotate 90 * z }
#declare Rhomboid = box { -1, 1 matrix <2 / sqrt(3), 0, 0, 1 / sqrt(3), 1, 0, 0, 0, 1, 0, 0, 0> }
#declare HalfCone_Y = cone { 0, 0.5, y, 0.25 }
#declare Pyramid = prism { conic_sweep 0, 1, 5, <1, 1>, <-1, 1>, <-1, -1>, <1, -1>, <1, 1> scale <1, -2, 1> translate y }
#declare Pyramid2 = intersection { Shapes2_Ring(4, 40, 0) plane { -y, 0 } translate -y }

#declare Square_Z = polygon { 5, <1, 1>, <-1, 1>, <-1, -1>, <1, -1>, <1, 1> }
#declare Square_X = object { Square_Z rotate 90 * y }
#declare Square_Y = object { Square_Z rotate 90 * x }

#version Shapes2_Inc_Temp;
#end
