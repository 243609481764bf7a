// Chalk and glass
// Change any number, and the picture follows.
#version 3.7;
global_settings { assumed_gamma 1 max_trace_level 8 }

#declare Sticks = 13;   // [1, 24]
#declare Index = 1.5;   // [1, 2.5]

camera { location <0, 3.6, -8.6> look_at <0, 0.85, 0> angle 42 }
background { rgb <0.1, 0.14, 0.18> }

// A warm lamp with soft shadows, and a cool one without.
light_source {
  <-7, 9, -4>, rgb <1.5, 1.35, 1.15>
  area_light 3 * x, 3 * z, 9, 9 adaptive 1 circular orient
}
light_source { <6, 7, -8>, rgb <0.2, 0.26, 0.34> shadowless }

// The floor.
plane {
  y, 0
  pigment { checker rgb <0.01, 0.04, 0.04>, rgb <0.03, 0.1, 0.09> }
  finish { ambient 0 diffuse 0.8 reflection 0.12 }
  rotate 30 * y
}

// Sticks of chalk, in every hue.
#for (N, 1, Sticks)
  #declare Turn = N / Sticks;
  #declare Hue = 5 * Turn - 0.6;
  cylinder {
    0, (0.5 + 1.9 * Turn) * y, 0.22
    pigment { rgb 0.56 + 0.42 * <cos(Hue), cos(Hue - 2.1), cos(Hue + 2.1)> }
    finish { ambient 0.08 diffuse 0.75 }
    translate -2.3 * x
    rotate (215 * Turn - 45) * y
  }
#end

// A ball of glass, and one of gold.
sphere {
  <-0.35, 0.8, -1.2>, 0.8
  pigment { rgbf <0.96, 1, 0.99, 1> }
  finish { specular 1 roughness 0.002 reflection { 0, 1 fresnel } conserve_energy }
  interior { ior Index }
}
sphere {
  <1.1, 0.45, -1.6>, 0.45
  pigment { rgb <1, 0.68, 0.25> }
  finish { ambient 0 diffuse 0.3 specular 0.9 metallic reflection { 0.7 metallic } }
}
