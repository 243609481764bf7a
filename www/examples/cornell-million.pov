// The Cornell box with a million patches
// Shirley's fifth test: a knot of a million triangles, which path tracing hardly notices.
#version 3.7;
global_settings { assumed_gamma 1 max_trace_level 10 }

#declare Matte = finish { ambient <0.09, 0.056, 0.016> diffuse 0.75 specular albedo 0.2 roughness 0.02 }
#include "cornell.inc"

#declare Rings = 2500;   // [100, 2500]
#declare Sides = 200;    // [8, 200]

// A trefoil, as a tube with twisted ribs. It has 2 * Rings * Sides triangles.
#macro Trefoil(T)
  (38 * <sin(T) + 2 * sin(2 * T), cos(T) - 2 * cos(2 * T), -sin(3 * T)>)
#end

#declare Knot = mesh2 {
  vertex_vectors {
    Rings * Sides
    #for (Ring, 0, Rings - 1)
      #declare T = 2 * pi * Ring / Rings;
      #declare Middle = Trefoil(T);
      #declare Along = Trefoil(T + 0.001) - Middle;
      #declare Out = vnormalize(vcross(Along, z));
      #declare Over = vnormalize(vcross(Along, Out));
      #for (Side, 0, Sides - 1)
        #declare A = 2 * pi * Side / Sides;
        , Middle + (Out * cos(A) + Over * sin(A)) * (20 + 2 * sin(8 * A + 30 * T))
      #end
    #end
  }
  face_indices {
    2 * Rings * Sides
    #for (Ring, 0, Rings - 1)
      #declare Here = Ring * Sides;
      #declare Ahead = mod(Ring + 1, Rings) * Sides;
      #for (Side, 0, Sides - 1)
        #declare Next = mod(Side + 1, Sides);
        , <Here + Side, Here + Next, Ahead + Next>, <Here + Side, Ahead + Next, Ahead + Side>
      #end
    #end
  }
}

object { Tall_Block texture { White } }
object { Knot rotate -20 * y translate <175, -min_extent(Knot).y, 160> texture { White } }
