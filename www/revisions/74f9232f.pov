// Ringed planet
// Bands stirred by turbulence, and rings that are a colour map with gaps.
#version 3.7;
global_settings { assumed_gamma 1 }

#declare Tilt = 17;   // [-40, 40]

camera { location -11 * z look_at 0 angle 30 }
light_source { <-900, 300, -650>, rgb <1.7, 1.6, 1.45> }
#default { finish { ambient 0 diffuse 0.8 } }

// A faint cloud, and a star at the centre of each cell of a crackle.
sky_sphere {
  pigment { wrinkles scale 0.2 color_map { [0.4 rgb <0, 0, 0.002>] [1 rgb <0.02, 0.012, 0.045>] } }
  pigment { crackle form x scale 0.012 color_map { [0.02 rgb 1.5] [0.07 rgbt <0.6, 0.7, 1, 1>] } }
}

union {
  sphere {
    0, 1.15 scale <1, 0.92, 1>
    pigment {
      bozo scale <40, 0.13, 40> warp { turbulence <0, 0.035, 0> lambda 3 } translate 3 * y
      color_map { [0.2 rgb <0.4, 0.17, 0.06>] [0.45 rgb <0.8, 0.55, 0.27>] [0.7 rgb <0.9, 0.8, 0.58>] [0.9 rgb <0.45, 0.5, 0.5>] }
    }
  }
  disc {
    0, y, 2.65, 1.45
    pigment {
      bozo scale <1e6, 1e6, 0.045> warp { cylindrical }
      color_map { [0.25 rgbt <0.4, 0.3, 0.2, 0.9>] [0.5 rgbt <0.75, 0.6, 0.42, 0.3>] [0.8 rgb <0.95, 0.85, 0.7>] }
    }
    finish { diffuse 0.9, 0.4 brilliance 0.4 }
  }
  rotate <-Tilt, 0, 18>
}

sphere { <1.9, -1.2, -2>, 0.11 pigment { rgb <0.6, 0.62, 0.66> } normal { dents 1.5 scale 0.04 } }
