// Still life
// Dice, a cup, a lens and a carved ball, all cut from simple solids.
#version 3.7;
global_settings { assumed_gamma 1 max_trace_level 10 }

camera { location <0.3, 4.2, -9> look_at <0, 0.9, 0> angle 42 }
light_source { <-7, 9, -5>, rgb <1.5, 1.35, 1.15> area_light 3 * x, 3 * z, 9, 9 adaptive 1 circular orient }
light_source { <7, 5, -8>, rgb <0.14, 0.17, 0.22> shadowless }
sky_sphere { pigment { gradient y color_map { [0 rgb 0.03] [0.9 rgb <0.6, 0.55, 0.5>] } } }
#default { finish { ambient 0.04 diffuse 0.7 } }
#declare Glaze = finish { specular 0.7 roughness 0.003 reflection { 0.03, 0.5 falloff 5 } }

plane {
  y, 0
  pigment {
    wood turbulence 0.06 scale <0.5, 0.5, 5> rotate <1.5, 80, 0> translate -3 * y
    color_map { [0.2 rgb <0.24, 0.1, 0.035>] [1 rgb <0.12, 0.04, 0.014>] }
  }
  finish { reflection 0.06 }
}
plane { -z, -4 pigment { rgb <0.03, 0.075, 0.08> } }

// A die is what a box and a ball have in common, less its pips.
#declare Pips = array[6] { 16, 257, 273, 325, 341, 365 }
#declare Turns = array[6] { 90 * x, <0, 0, 0>, 90 * y, -90 * y, 180 * y, -90 * x }
#declare Die = difference {
  intersection { box { -1, 1 } sphere { 0, 1.42 } }
  #for (Face, 0, 5)
    #for (Pip, 0, 8)
      #if (bitwise_and(Pips[Face], pow(2, Pip)))
        sphere {
          <0.48 * (mod(Pip, 3) - 1), 0.48 * (div(Pip, 3) - 1), -1.12>, 0.22
          rotate Turns[Face] pigment { rgb 0.9 }
        }
      #end
    #end
  #end
  pigment { rgb <0.6, 0.015, 0.02> } finish { Glaze }
  scale 0.42
}
object { Die rotate 32 * y translate <-1.5, 0.42, -1.9> }
object { Die rotate <90, -20, 0> translate <-0.35, 0.42, -2.4> }

// A cup is a cone with a handle, less a smaller cone.
union {
  difference {
    union {
      cone { 0, 0.8, 1.9 * y, 1 }
      torus { 0.5, 0.09 rotate 90 * x translate <-1.05, 1.05, 0> }
    }
    cone { 0.15 * y, 0.72, 1.91 * y, 0.9 }
  }
  torus { 0.95, 0.052 translate 1.9 * y pigment { rgb <0.03, 0.08, 0.35> } }
  cylinder { y, 1.55 * y, 0.87 pigment { rgb <0.05, 0.015, 0.004> } }
  pigment { rgb <0.85, 0.82, 0.75> } finish { Glaze }
  rotate -20 * y translate <-1.5, 0, 1>
}

// A brass shell, drilled along the twelve corners of an icosahedron, with a jade ball inside.
#declare Golden = (1 + sqrt(5)) / 2;
union {
  difference {
    sphere { 0, 1.2 }
    sphere { 0, 1.1 }
    #for (Hole, 0, 5)
      #declare Axis = vaxis_rotate(<0, 1 - 2 * mod(Hole, 2), Golden>, 1, 120 * div(Hole, 2));
      cylinder { -Axis, Axis, 0.54 }
    #end
    pigment { rgb <0.95, 0.62, 0.2> }
    finish { diffuse 0.3 specular 0.8 roughness 0.01 metallic reflection { 0.55 metallic } }
    rotate <20, 10, 0>
  }
  sphere { -0.45 * y, 0.64 pigment { rgb <0.02, 0.35, 0.2> } finish { Glaze } }
  translate <1.5, 1.17, 0.7>
}

// A lens is what two balls have in common.
intersection {
  sphere { 1.2 * y, 1.45 }
  sphere { -1.2 * y, 1.45 }
  pigment { rgbf <0.9, 0.98, 0.96, 1> }
  finish { specular 1 roughness 0.002 reflection { 0, 1 fresnel } conserve_energy }
  interior { ior 1.5 caustics 0.4 }
  rotate -12 * x translate <1.5, 0.28, -1.9>
}
