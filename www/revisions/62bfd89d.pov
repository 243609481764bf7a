// Sunbeams
// Dust in the air scatters the light of a stained window.
#version 3.7;
global_settings { assumed_gamma 1 }

#declare Dust = 0.035;   // [0, 0.1]

camera { location <2.2, 1.7, -7.5> look_at <-0.9, 1.9, 0> angle 66 }
light_source { <-60, 42, 16>, rgb <5, 4.4, 3.5> }
light_source { <1, 1, -1>, rgb <0.13, 0.1, 0.09> shadowless media_interaction off }
background { rgb <1.2, 1.3, 1.6> }
#default { finish { ambient 0 } }

// A pointed arch is what two cylinders have in common, over a box.
#declare Arch = union {
  box { <-1, 0, -0.6>, <1, 2, 0.6> }
  intersection {
    cylinder { <-1, 2, -0.6>, <1, 2, -0.6>, 1.2 }
    cylinder { <-1, 2, 0.6>, <1, 2, 0.6>, 1.2 }
  }
}

difference {
  box { <-4.3, -1, -9>, <6, 8, 5.3> }
  box { <-4, -0.5, -8.5>, <5.5, 7.5, 5> }
  #for (N, -1, 1) object { Arch translate <-4, 2.2, 2.4 * N + 0.6> } #end
  pigment { brick rgb 0.25, rgb <0.6, 0.52, 0.42> brick_size <0.9, 0.4, 0.9> mortar 0.02 translate 0.13 }
  normal { granite 0.2 }
}
plane { y, 0 pigment { checker rgb <0.5, 0.45, 0.38>, rgb <0.25, 0.2, 0.17> scale 0.8 rotate 45 * y } }

// Each cell of the glass has one colour, and lead runs between the cells.
polygon {
  5, <-4.2, 2, -3>, <-4.2, 6, -3>, <-4.2, 6, 4>, <-4.2, 2, 4>, <-4.2, 2, -3>
  pigment {
    crackle scale 0.45
    pigment_map {
      [0.05 rgb 0]
      [0.05 crackle solid color_map {
        [0.35 rgbf <0.1, 0.3, 1, 1>] [0.42 rgbf <1, 0.95, 0.8, 1>] [0.55 rgbf <1, 0.6, 0.1, 1>] [0.68 rgbf <1, 0.08, 0.05, 1>]
      }]
    }
  }
}

// Dust fills only the part of the hall that the sun can reach.
box {
  <-3.99, 0.01, -4.5>, <4, 5.5, 4>
  hollow no_shadow pigment { rgbt 1 }
  interior { media { scattering { 1, Dust extinction 0.3 } method 2 samples 16 jitter 1 } }
}
