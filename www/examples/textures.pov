// Solid textures
// Marble, wood and hammered copper, computed at every point.
#version 3.7;
global_settings { assumed_gamma 1 }

#declare Stir = 0.9;   // [0, 2]

camera { location <0, 3.4, -9> look_at <0, 0.9, 0> angle 46 }
light_source { <-6, 9, -7>, rgb 1.15 area_light 3 * x, 3 * z, 5, 5 adaptive 1 }
light_source { <7, 4, -8>, rgb 0.25 shadowless }
background { rgb <0.7, 0.75, 0.85> }
plane { y, 0 pigment { rgb <0.3, 0.33, 0.38> } }

// A pattern gives a number at each point, and a map turns it into a colour.
sphere {
  <-2.3, 1, 0>, 1
  pigment {
    marble turbulence Stir
    color_map { [0 rgb 0.95] [0.6 rgb <0.7, 0.8, 0.75>] [1 rgb <0.02, 0.15, 0.1>] }
  }
  finish { specular 0.6 roughness 0.004 reflection 0.05 }
}

superellipsoid {
  <0.2, 0.2>
  pigment {
    wood turbulence Stir / 10 scale 0.17 rotate <12, 20, 0>
    color_map { [0.3 rgb <0.7, 0.4, 0.16>] [1 rgb <0.25, 0.09, 0.03>] }
  }
  finish { specular 0.25 roughness 0.03 }
  scale 0.85 rotate 30 * y translate 0.85 * y
}

// The surface stays round. Only its normals are bent.
sphere {
  <2.3, 1, 0>, 1
  pigment { rgb <0.95, 0.5, 0.3> }
  normal { bumps 0.3 * Stir scale 0.14 }
  finish { diffuse 0.3 specular 0.8 metallic reflection { 0.55 metallic } }
}
