// Torus knot
// Three swept strands, twisted along a curve that a macro computes.
#version 3.7;
global_settings { assumed_gamma 1 }

#declare Laps = 2;    // [1, 5, 1]
#declare Loops = 3;   // [1, 7, 1]

camera { location <0, 9.5, -7.5> look_at <0.3, 1, -0.2> angle 47 }
light_source { <-7, 12, -4>, rgb <1.15, 1.1, 1> area_light 2 * x, 2 * z, 5, 5 adaptive 0 jitter }
light_source { <8, 6, -8>, rgb <0.25, 0.28, 0.35> shadowless }
background { rgb 0.5 }
plane { y, 0 pigment { rgb <0.85, 0.82, 0.76> } finish { ambient 0.15 } }

// The knot, as T goes from 0 to 1.
#macro Knot(T)
  vrotate(2.1 * x + vrotate(0.95 * x, 360 * Loops * T * z), 360 * Laps * T * y)
#end

#declare Colors = array[3] { <0.75, 0.04, 0.03>, <0.95, 0.55, 0.05>, <0.02, 0.16, 0.35> }
#declare Steps = 240;
#for (Strand, 0, 2)
  sphere_sweep {
    b_spline Steps + 3
    #for (N, 0, Steps + 2)
      #declare T = N / Steps;
      #declare Ahead = Knot(T + 0.001) - Knot(T);
      #declare Aside = 0.22 * vnormalize(vcross(Ahead, y));
      , Knot(T) + vaxis_rotate(Aside, Ahead, 360 * (14 * T + Strand / 3)), 0.17
    #end
    pigment { rgb Colors[Strand] }
    finish { ambient 0.1 diffuse 0.7 specular 0.7 roughness 0.006 reflection 0.05 }
    translate 1.35 * y
  }
#end
