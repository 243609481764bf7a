// Pendulum wave
// An animation: the scene is read again for each value of clock.
// Settings: frames=200 cyclic=on size=640x480
#version 3.7;
global_settings { assumed_gamma 1 }

camera { location <5.5, 3.4, -8> look_at <0, 1.9, 0> angle 50 }
light_source { <-3, 12, -8>, rgb 1.2 }
light_source { <9, 3, -6>, rgb 0.3 shadowless }
background { rgb <0.75, 0.8, 0.88> }
plane { y, 0 pigment { rgb <0.92, 0.9, 0.85> } }

cylinder { <0, 4, -3.2>, <0, 4, 3.2>, 0.06 pigment { rgb 0.1 } }

// While clock goes from 0 to 1, each pendulum swings once more than the last.
// The period goes with the square root of the length.
#for (N, 0, 8)
  #declare Swings = 12 + N;
  #declare Length = 3.6 * pow(12 / Swings, 2);
  union {
    cylinder { 0, -Length * y, 0.012 pigment { rgb 0.1 } }
    sphere {
      -Length * y, 0.3
      pigment { rgb <0.9 - 0.1 * N, 0.12 + 0.03 * N, 0.05 + 0.08 * N> }
      finish { specular 0.6 roughness 0.01 reflection 0.08 }
    }
    rotate 32 * cos(2 * pi * Swings * (clock + 0.125)) * z
    translate <0, 4, 0.7 * N - 2.8>
  }
#end
