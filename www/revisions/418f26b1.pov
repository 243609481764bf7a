// Sphereflake
// A macro that calls itself, and mirrors that show each other. After Eric Haines's.
#version 3.7;
global_settings { assumed_gamma 1 max_trace_level 6 }

#declare Levels = 3;   // [0, 5]

camera { location <0.5, 4, -6> look_at <0, 1.35, 0> angle 48 }
light_source { <-5, 9, -6>, rgb <1.2, 1.05, 0.85> }
light_source { <7, 6, -1>, rgb <0.25, 0.32, 0.45> }
sky_sphere {
  pigment { gradient y color_map { [0 rgb <1, 0.75, 0.5>] [0.25 rgb <0.3, 0.45, 0.7>] [1 rgb <0.02, 0.07, 0.3>] } }
}
plane { y, 0 pigment { rgb <0.85, 0.45, 0.16> } finish { ambient 0.06 diffuse 0.7 } }

// A ball of radius 1 with nine copies of all this on it, each a third of the size.
#macro Flake(Level)
  union {
    sphere { 0, 1 }
    #if (Level > 0)
      #local Child = object { Flake(Level - 1) scale 1 / 3 translate 4 / 3 * y }
      #for (N, 0, 5) object { Child rotate <90, 60 * N, 0> } #end
      #for (N, 0, 2) object { Child rotate <35.26, 120 * N + 30, 0> } #end
    #end
  }
#end

object {
  Flake(Levels)
  translate y
  pigment { rgb <0.9, 0.85, 0.8> }
  finish { ambient 0 diffuse 0.15 specular 0.9 roughness 0.003 reflection 0.68 }
}
