// Spheres on spheres
// A macro that calls itself, and mirrors that show each other.
#version 3.7;
global_settings { assumed_gamma 1 max_trace_level 8 }

#declare Levels = 4;   // [0, 6]

camera { location <3.2, 3.6, -5.4> look_at <0, 1.3, 0> angle 50 }
light_source { <-5, 9, -6>, rgb <1, 0.9, 0.75> }
light_source { <7, 5, -2>, rgb <0.25, 0.3, 0.4> }
background { rgb <0.35, 0.5, 0.75> }
plane { y, 0 pigment { checker rgb 0.85, rgb <0.55, 0.3, 0.18> } }

// A ball of radius 1, with five smaller copies of all this on it.
#macro Cluster(Level)
  union {
    sphere { 0, 1 }
    #if (Level > 0)
      #local Child = object { Cluster(Level - 1) scale 0.38 translate 1.38 * y }
      object { Child }
      #for (Side, 0, 3)
        object { Child rotate <80, 90 * Side, 0> }
      #end
    #end
  }
#end

object {
  Cluster(Levels)
  translate y
  pigment { rgb <0.8, 0.85, 0.9> }
  finish { ambient 0 diffuse 0.2 specular 0.8 roughness 0.004 reflection 0.65 }
}
