// Gyroid
// An isosurface: all the points where a formula is zero.
#version 3.7;
global_settings { assumed_gamma 1 }

#declare Waves = 7;     // [2, 12]
#declare Wall = 0.25;   // [0.05, 1]

camera { location <0, 2.3, -4.2> look_at <0, 0.9, 0> angle 46 }
light_source { <-5, 8, -5>, rgb <1.3, 1.2, 1.05> }
light_source { <5, 3, -6>, rgb <0.25, 0.3, 0.4> shadowless }
light_source { <2, 6, 6>, rgb 0.35 shadowless }
plane { y, 0 pigment { rgb <0.035, 0.05, 0.08> } finish { ambient 0.3 } }

#declare Gyroid = function { sin(x) * cos(y) + sin(y) * cos(z) + sin(z) * cos(x) }
#declare Here = function { Gyroid(Waves * x, Waves * y, Waves * z) }

isosurface {
  function { abs(Here(x, y, z)) - Wall }
  max_gradient 1.75 * Waves
  contained_by { sphere { 0, 1 } }
  // The wall parts two mazes that never meet. Each has its own colour.
  pigment {
    function { 0.5 + 0.45 * Here(x, y, z) / Wall }
    color_map { [0.08 rgb <0.02, 0.45, 0.5>] [0.1 rgb 0.9] [0.9 rgb 0.9] [0.92 rgb <0.95, 0.3, 0.04>] }
  }
  finish { ambient 0.06 diffuse 0.75 specular 0.4 roughness 0.01 }
  rotate <15, 25, 0> translate y
}
