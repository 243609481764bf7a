// The front page's figure. The page declares Turn and Rise, the light's place in degrees.
#version 3.7;
global_settings { assumed_gamma 1 max_trace_level 7 }

camera { location <0, 3.4, -9> look_at <0, 0.6, 0> angle 40 right x * image_width / image_height }

light_source {
  vrotate(-12 * z, <Rise, Turn, 0>), rgb <1.6, 1.42, 1.15>
  area_light 2.4 * x, 2.4 * y, 9, 9 adaptive 1 circular orient
}
light_source { <3, 9, -6>, rgb <0.16, 0.27, 0.36> shadowless }
sky_sphere {
  pigment {
    gradient y
    color_map { [0 rgb <0.01, 0.04, 0.04>] [0.35 rgb <0.1, 0.2, 0.24>] [0.9 rgb <0.9, 0.9, 0.85>] }
  }
}

// Squared paper, which fades into a blackboard.
#declare ToLine = function(a) { abs(a - floor(a + 0.5)) }
#declare Paper = pigment {
  function { min(ToLine(x), ToLine(z)) }
  color_map { [0.008 rgb <0.25, 0.42, 0.38>] [0.022 rgb <0.8, 0.8, 0.72>] }
  scale 0.7 rotate 28 * y
}
plane {
  y, 0
  pigment {
    function { exp(-pow((x * x + pow(z + 0.8, 2)) / 17, 1.5)) * 0.999 }
    pigment_map { [0 rgb <0.012, 0.06, 0.05>] [1 Paper] }
  }
  finish { ambient 0.05 diffuse 0.75 }
}

sphere {
  <0.15, 0.9, -1.2>, 0.9
  pigment { rgbf <0.75, 0.95, 0.9, 0.92> }
  finish { ambient 0 diffuse 0.3 specular 1 roughness 0.001 reflection { 0, 1 fresnel } conserve_energy }
  interior { ior 1.5 caustics 2.5 }
}
sphere {
  <-1.75, 1.1, 1>, 1.1
  pigment { rgb <1, 0.66, 0.2> }
  finish { ambient 0.02 diffuse 0.22 brilliance 2 specular 0.9 roughness 0.004 metallic reflection { 0.75 metallic } }
}
#macro Plastic(Colour)
  pigment { rgb Colour }
  finish { ambient 0.05 diffuse 0.7 specular 0.6 roughness 0.005 reflection 0.03 }
#end
sphere { <2.05, 0.75, 0.7>, 0.75 Plastic(<0.8, 0.08, 0.04>) }
sphere { <-1.5, 0.33, -1.8>, 0.33 Plastic(<0.02, 0.3, 0.22>) }
sphere { <1.7, 0.25, -2>, 0.25 Plastic(<0.04, 0.2, 0.65>) }
