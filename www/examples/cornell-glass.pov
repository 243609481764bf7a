// The Cornell box with a glass sphere
// Shirley's third test: a caustic, which is noisy when path traced and smooth with photons.
#version 3.7;
global_settings { assumed_gamma 1 max_trace_level 10 }

#include "cornell.inc"

object { Tall_Block texture { White } }
sphere {
  <170, 100, 170>, 100
  pigment { rgbt 1 }
  finish { ambient 0 diffuse 0 reflection { 0, 1 fresnel } conserve_energy }
  interior { ior 1.5 }
}
