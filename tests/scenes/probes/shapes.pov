// Shoots three rays at one of each kind of shape, and prints the point and the normal of each hit.
// shapes.txt is what POV-Ray 3.7 prints: povray -D -F +GDshapes.txt shapes.pov
#version 3.7;
global_settings { assumed_gamma 1 }

#macro Probe(Name, Shape)
  #local Starts = array[3] { <3, 2.5, -4>, <-4, -1.5, 2>, <0.9, 5, 0.7> }
  #local Target = object { Shape }
  #for (I, 0, 2)
    #local Normal = <0, 0, 0>;
    #local Point = trace(Target, Starts[I], <0.31, 0.22, 0.13> - Starts[I], Normal);
    #debug concat(Name, " ", vstr(3, Point, " ", 0, 4), " ", vstr(3, Normal, " ", 0, 4), "\n")
  #end
#end

Probe("plane", plane { <1, 2, 2>, 0.5 })
Probe("box", box { <1, 1, 1>, <-1, -0.5, -0.2> rotate 20 })
Probe("cylinder", cylinder { -y, <0.3, 1, 0>, 0.7 })
Probe("open-cone", cone { -y, 1, y, 0.6 open })
Probe("disc", disc { 0, <1, 1, 0>, 2, 0.3 })
Probe("torus", torus { 0.6, 0.4 })
Probe("spindle-torus", torus { 0.4, 0.7 })
Probe("ovus", ovus { 0.8, 0.5 })
Probe("top-heavy-ovus", ovus { 0.6, 0.9 })
Probe("rounded-box", superellipsoid { <0.3, 0.6> })
Probe("pinched", superellipsoid { <2.2, 2.1> scale 2 })
Probe("polygon", polygon { 9, <-2, -2>, <2, -2>, <2, 2>, <-2, 2>, <-2, -2>, <0, 0>, <0.2, 0>, <0, 0.3>, <0, 0> })
Probe("smooth-triangle", smooth_triangle { <-2, 0, -2>, <-1, 2, 0>, <3, 0, -1>, <1, 3, 0>, <0, 0, 3>, y })
Probe("quadric", quadric { <1, 2, 3>, <0.5, 0.3, 0.1>, <0.1, 0.2, 0.3>, -2 })
Probe("cubic", cubic { <0.1, 0, 0, 1, 0, 0.2, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0.1, 0, 1, 0, -1> })
Probe("polynomial", polynomial { 6, xyz(6, 0, 0): 1, xyz(0, 4, 0): 1, xyz(0, 0, 2): 2, xyz(0, 0, 0): -1 })
Probe("blob", blob {
  threshold 0.4
  sphere { 0, 1, 1 scale <1.5, 1, 1> }
  cylinder { -y, <1, 1, 0>, 0.8, strength 2 rotate 20 * x }
  component -0.5, 0.6, <0.6, 0.6, -0.6>
})
Probe("linear-lathe", lathe { 4, <0, -1>, <1, -0.8>, <0.6, 0.9>, <0, 1> })
Probe("quadratic-lathe", lathe { quadratic_spline 5, <0, -2>, <0, -1>, <1, -0.8>, <0.6, 0.9>, <0, 1> })
Probe("cubic-lathe", lathe { cubic_spline 6, <0, -2>, <0, -1>, <1, -0.8>, <0.6, 0.9>, <0, 1>, <0, 2> })
Probe("bezier-lathe", lathe { bezier_spline 4, <0, -1>, <2, -0.8>, <0.6, 0.9>, <0, 1> })
Probe("sor", sor { 5, <0, -2>, <0.5, -1>, <1, 0>, <0.7, 1>, <0.9, 2> })
Probe("prism", prism { -1, 1, 4, <-1, -1>, <1.5, -0.5>, <0, 1.5>, <-1, -1> })
Probe("conic-prism", prism { conic_sweep 0, 1, 4, <-3, -3>, <4.5, -1.5>, <0, 4.5>, <-3, -3> })
Probe("cubic-prism", prism { cubic_spline -1, 1, 6, <0, 1.5>, <-1, -1>, <1.5, -0.5>, <0, 1.5>, <-1, -1>, <1.5, -0.5> })
Probe("quadratic-prism", prism { quadratic_spline -1, 1, 5, <0, 1.5>, <-1, -1>, <1.5, -0.5>, <0, 1.5>, <-1, -1> open })
Probe("linear-sweep", sphere_sweep { linear_spline 3, -x, 0.3, 0.2, 0.7, <1, 1, 0>, 0.2 })
Probe("b-sweep", sphere_sweep { b_spline 4, -2 * x, 0.3, -0.5 * y, 0.9, <1, 1, 0>, 0.6, 2 * z, 0.2 })
Probe("cubic-sweep", sphere_sweep { cubic_spline 4, -2 * x, 0.3, -0.5 * y, 0.7, <1, 1, 0>, 0.6, 2 * z, 0.2 })
Probe("patch", bicubic_patch {
  type 1 u_steps 1 v_steps 2
  <-2, 0, -2>, <-1, 1, -2>, <1, 0, -2>, <2, 0, -2>, <-2, 0, -1>, <-1, 1, -1>, <1, -1, -1>, <2, 0, -1>,
  <-2, 1, 1>, <-1, 0, 1>, <1, 1, 1>, <2, 0, 1>, <-2, 0, 2>, <-1, 0, 2>, <1, 1, 2>, <2, -1, 2>
})
Probe("mesh", mesh { triangle { -2 * x, 2 * x, 2 * y } smooth_triangle { -2 * x, y, 2 * z, y + z, 2 * x, y + x } })
Probe("mesh2", mesh2 {
  vertex_vectors { 4, -2 * x, 2 * x, 2 * y, 2 * z }
  normal_vectors { 2, y, <1, 1, 1> }
  face_indices { 2, <0, 3, 1>, <0, 1, 2> }
  normal_indices { 1, <0, 1, 0> }
})
Probe("height-field", height_field { function 6, 5 { x * x * 0.3 + y * 0.2 } scale <4, 1, 3> translate -1.5 * (x + z) })
Probe("smooth-field", height_field { function 6, 5 { x * x * 0.3 + y * 0.2 } smooth scale <4, 1, 3> translate -1.5 * (x + z) })
Probe("isosurface", isosurface {
  function { sqrt(x * x + y * y + z * z) + 0.1 * sin(5 * x) }
  threshold 0.9 max_gradient 2 accuracy 1e-4 contained_by { box { -1, <1, 0.7, 1> } }
})
Probe("parametric", parametric {
  function { sin(u) * cos(v) } function { sin(u) * sin(v) } function { 0.7 * cos(u) }
  <0, 0>, <pi, 2 * pi> contained_by { sphere { 0, 1.1 } } accuracy 1e-5
})
Probe("julia", julia_fractal { <-0.1, 0.1, -0.4, 0> max_iteration 4 precision 500 slice <0.3, 0.2, 0.1, 1>, 0.2 })
Probe("cubed-julia", julia_fractal { <-0.1, 0.1, -0.4, 0> cube max_iteration 3 precision 500 })
Probe("hypercomplex", julia_fractal { <-0.1, 0.1, -0.4, 0> hypercomplex max_iteration 4 precision 500 })
