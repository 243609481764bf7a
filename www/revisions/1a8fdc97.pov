// Lanterns in the fog
// POVAFX's ground fog, and lamps that glow in it.
#version 3.7;
global_settings { assumed_gamma 1 max_trace_level 8 }

#declare Glow = 0.007;   // [0, 0.03]
#declare Height = 0.8;   // [0.1, 4]

camera { location <-0.6, 1.25, -5.2> look_at <0.5, 1.45, 0> angle 58 }
fog { rgb <0.04, 0.075, 0.13> distance 7 height Height }
sky_sphere {
  pigment { gradient y color_map { [0 rgb <0.012, 0.022, 0.05>] [0.5 rgb <0.001, 0.002, 0.008>] } }
}
#default { finish { ambient 0 } }

// The moon, behind the trees.
light_source { <-9, 30, 70>, rgb <0.1, 0.15, 0.26> glow 0.7 }

// Wet cobbles.
#declare Joints = pigment { crackle scale 0.28 color_map { [0 rgb 0] [0.25 rgb 1] } }
plane {
  y, 0
  pigment { pigment_pattern { Joints } color_map { [0.1 rgb 0.02] [0.7 rgb <0.22, 0.2, 0.18>] } }
  normal { pigment_pattern { Joints } 0.12 accuracy 0.01 }
  finish { diffuse 0.8 specular 0.5 roughness 0.02 reflection { 0.02, 0.4 falloff 4 } }
}

#declare Lantern = union {
  light_source {
    2.2 * y, rgb <3.2, 1.7, 0.55> fade_distance 1 fade_power 2
    glow Glow
  }
  lathe {
    9, <0.17, 0>, <0.17, 0.1>, <0.1, 0.16>, <0.08, 0.6>, <0.11, 0.64>, <0.05, 0.7>, <0.035, 1.8>,
    <0.07, 1.9>, <0, 1.9>
  }
  // Four bars and a roof.
  #for (Side, 0, 3)
    union {
      cylinder { <0.09, 1.9, 0.09>, <0.2, 2.45, 0.2>, 0.012 }
      cylinder { <0.09, 1.9, 0.09>, <-0.09, 1.9, 0.09>, 0.014 }
      rotate 90 * Side * y
    }
  #end
  prism {
    conic_sweep 0, 1, 5, <-1, -1>, <1, -1>, <1, 1>, <-1, 1>, <-1, -1>
    scale <0.25, -0.22, 0.25> translate 2.67 * y
  }
  sphere { 2.69 * y, 0.04 }
  pigment { rgb 0.03 }
  finish { specular 0.4 }
  rotate 20 * y
}
#for (N, 0, 4)
  object { Lantern translate <1.5 - 0.25 * N * N - 1.4 * N, 0, 5 * N> }
#end

// A bare tree is a trunk with smaller trees on it.
#declare Chance = seed(4);
#declare Tree = cone { 0, 0.05, y, 0.035 }
#for (Level, 1, 6)
  #declare Tree = union {
    cone { 0, 0.055, y, 0.04 }
    #for (Branch, 0, 2)
      object {
        Tree scale 0.62 + 0.14 * rand(Chance)
        rotate <18 + 30 * rand(Chance), 120 * Branch + 70 * rand(Chance), 0>
        translate (1 - 0.14 * Branch) * y
      }
    #end
  }
#end
#declare Places = array[5] { <-4.5, 0, 5>, <5.2, 0, 5>, <3, 0, 13>, <-11, 0, 16>, <11, 0, 19> }
#for (N, 0, 4)
  object { Tree scale 2.3 rotate 100 * N * y translate Places[N] pigment { rgb <0.12, 0.08, 0.05> } }
#end
