// Wood and marble
// Solid textures: the grain and the veins run right through.
#version 3.7;
global_settings { assumed_gamma 1 }

#declare Stir = 0.9;   // [0, 2]

camera { location <0, 3.6, -9> look_at <0, 1.25, 0> angle 46 }
light_source { <-6, 9, -7>, rgb <1.4, 1.3, 1.15> area_light 3 * x, 3 * z, 9, 9 adaptive 1 circular orient }
light_source { <7, 4, -8>, rgb <0.2, 0.23, 0.3> shadowless }
sky_sphere { pigment { gradient y color_map { [0 rgb 0.02] [1 rgb 0.5] } } }
#default { finish { ambient 0.03 diffuse 0.7 specular 0.5 roughness 0.004 reflection { 0.03, 0.4 falloff 5 } } }

// A pattern gives a number at each point, and a map turns it into a colour.
#macro Marble(Ground, Vein)
  pigment {
    marble turbulence Stir omega 0.6 rotate <20, 30, 50> scale 1.3
    color_map { [0 rgb Ground] [0.65 rgb 0.85 * Ground + 0.05 * Vein] [0.92 rgb (Ground + Vein) / 2] [1 rgb Vein] }
  }
#end
#macro Wood(Early, Late)
  pigment {
    wood turbulence Stir / 20 ramp_wave scale <0.11, 0.11, 0.9> translate 0.4 * x rotate <78, 0, 8>
    color_map { [0 rgb Early] [0.55 rgb 0.8 * Early] [0.9 rgb Late] [1 rgb Early] }
  }
#end

plane {
  y, 0
  pigment {
    checker Marble(<0.6, 0.56, 0.5>, <0.2, 0.18, 0.17>) Marble(<0.015, 0.018, 0.02>, <0.16, 0.15, 0.13>)
    scale 1.7 rotate 45 * y
  }
}
plane { -z, -5 pigment { rgb <0.1, 0.035, 0.03> } finish { specular 0 reflection 0 } }

// A turned vase.
sor {
  9, <0.5, -0.2>, <0.5, 0>, <0.42, 0.2>, <0.9, 1.1>, <0.92, 1.7>, <0.36, 2.45>, <0.34, 2.75>, <0.55, 3>, <0.7, 3.1>
  open Wood(<0.62, 0.3, 0.1>, <0.2, 0.06, 0.015>)
  translate <0, 0, 1>
}

// A ball of green marble on a block of walnut, and a white one on the floor.
superellipsoid {
  <0.1, 0.1> scale <0.8, 0.4, 0.8> Wood(<0.2, 0.08, 0.03>, <0.04, 0.013, 0.006>)
  rotate 25 * y translate <-2.2, 0.4, 0>
}
sphere { <-2.2, 1.55, 0>, 0.75 Marble(<0.008, 0.12, 0.07>, <0.6, 0.75, 0.6>) }
sphere { <2.05, 0.9, -0.4>, 0.9 Marble(<0.9, 0.86, 0.8>, <0.3, 0.07, 0.04>) }
torus { 0.5, 0.2 Wood(<0.45, 0.09, 0.03>, <0.12, 0.015, 0.008>) translate <-0.2, 0.2, -1.7> }
