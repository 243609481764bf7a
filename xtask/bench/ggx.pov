// Little but shading: every pixel is GGX, under two lights.
#version 3.7;
global_settings { assumed_gamma 1 }
#default { finish { ambient 0 model ggx alpha 0.2 } }

camera { location <0, 3, -4> look_at 0 angle 40 }
light_source { <-40, 50, -45>, rgb 0.8 }
light_source { <60, 30, 35>, rgb 0.4 }
sphere { 0, 1 pigment { rgb <0.75, 0.3, 0.15> } }
plane { y, -1 pigment { rgb 0.3 } }
