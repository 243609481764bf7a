// Metal, glass and plastic
// Each ball has a model of its own. Those at the back are rough: move the slider, and click them.
// Settings: method=path samples=64
#version 3.7;
global_settings { assumed_gamma 1 max_trace_level 10 }

#declare Roughness = 0.25;   // [0.02, 0.6]

camera {
  location <0, 7.5, -13> look_at <0, 0.6, 0> angle 44
  right x * image_width / image_height // Spheres stay round at any size.
}

// The sky is the only light: blue overhead, pale at the horizon, and a bright patch for the sun.
sky_sphere {
  pigment { gradient y color_map { [0 rgb <0.62, 0.6, 0.58>] [0.6 rgb <0.16, 0.25, 0.45>] } }
  pigment {
    spherical color_map { [0 rgbt 1] [0.3 rgb <18, 16, 13>] }
    scale 0.3 translate vnormalize(<-1, 1.3, -0.5>)
  }
}

plane { y, 0 pigment { checker rgb 0.62, rgb 0.34 } finish { ambient 0 diffuse 0.8 } }

#for (Row, 0, 1)
  #declare Alpha = Row * Roughness;
  union {
    sphere { -3.3 * x, 1 finish { model conductor gold alpha Alpha } }
    sphere { -1.1 * x, 1 pigment { rgb 1 } finish { model dielectric eta 1.5 alpha Alpha } }
    sphere { 1.1 * x, 1 pigment { rgb <0.75, 0.06, 0.04> } finish { model plastic alpha Alpha diffuse 1 ambient 0 } }
    sphere { 3.3 * x, 1 finish { model conductor silver alpha Alpha } }
    translate <0, 1, 3.4 * Row - 1.7>
  }
#end
