// Metal and frosted glass
// The sky is the only light. Try another under Settings, with `environment`, or drop an .hdr file here.
// Settings: method=path samples=32 denoise=on tone-curve=shoulder size=720x405
#version 3.7;
global_settings { assumed_gamma 1 max_trace_level 8 }

#declare Frost = 0.05;    // [0.01, 0.5]
#declare Polish = 0.04;   // [0.01, 0.5]

camera {
  location <0, 2.1, -8.5> look_at <0, 0.9, 0> angle 43
  right x * image_width / image_height
}

// Dusk: a blue sky, a warm glow low on the left, and a bright cloud behind the camera.
#macro Glow(Towards, Size, Color)
  pigment {
    spherical color_map { [0 rgbt <Color.x, Color.y, Color.z, 1>] [0.8 rgb Color] }
    scale Size translate vnormalize(Towards)
  }
#end
sky_sphere {
  pigment { gradient y color_map { [0 rgb <0.5, 0.33, 0.27>] [0.1 rgb <0.13, 0.19, 0.32>] [0.7 rgb <0.03, 0.07, 0.18>] } }
  Glow(<-1, 0.3, 0.1>, 0.6, <7, 3.6, 1.4>)
  Glow(<0.3, 0.9, -0.7>, 0.5, <5, 5, 5>)
}

torus {
  0.85, 0.2 rotate <90, -32, 0> translate <-1.95, 1.05, 0.6>
  finish { model conductor gold alpha Polish }
}
sphere { <0.2, 1, 0>, 1 pigment { rgb <0.8, 0.95, 1> } finish { model dielectric alpha Frost } }
sphere { <2.25, 0.75, 0.9>, 0.75 finish { model conductor silver } }
sphere { <1.6, 0.36, -1.4>, 0.36 finish { model conductor copper alpha 0.15 } }
sphere { <-1.05, 0.3, -1.5>, 0.3 pigment { rgb <0.6, 0.02, 0.02> } finish { model plastic diffuse 1 } }

plane { y, 0 pigment { checker rgb 0.32, rgb 0.16 rotate y * 30 scale 0.8 } finish { model plastic diffuse 1 } }
