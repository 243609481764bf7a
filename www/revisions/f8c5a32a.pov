// A fresh start
// One camera, one light and one ball.
#version 3.7;
global_settings { assumed_gamma 1 }

// x points right, y up, and z away from you.
camera { location <0, 3, -5> look_at <0, 0.8, 0> }
light_source { <-4, 6, -4>, rgb 1 }
background { rgb <0.55, 0.7, 0.9> }

plane { y, 0 pigment { rgb 0.8 } }

sphere {
  <0, 1, 0>, 1
  pigment { rgb <0.9, 0.2, 0.1> }
  finish { phong 0.6 }
}
