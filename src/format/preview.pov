// What a .brdf file is shown on: a ball and a ring, under a key light and a low light from behind.
camera { location <0, 1.6, -5.6> look_at <0.25, -0.2, 0> angle 40 right x * image_width / image_height }
light_source { <-40, 50, -45>, rgb 0.85 }
light_source { <60, 22, 35>, rgb <0.3, 0.36, 0.45> }
background { rgb <0.1, 0.11, 0.13> }

sphere { <-0.4, 0, 0>, 1 pigment { rgb <0.75, 0.3, 0.15> } }
torus { 0.42, 0.2 rotate <-28, 25, 0> translate <1.2, -0.6, -0.5> pigment { rgb <0.15, 0.4, 0.7> } }
plane { y, -1 pigment { checker rgb 0.2, rgb 0.27 } finish { model lambert ambient 0.1 diffuse 0.8 } }
