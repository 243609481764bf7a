// The Cornell box with a metal block
// Shirley's second test: a mirror throws light on the ceiling, which radiosity cannot follow.
#version 3.7;
global_settings { assumed_gamma 1 max_trace_level 10 }

#include "cornell.inc"

object { Short_Block texture { White } }
object {
  Tall_Block
  pigment { rgb <0.91, 0.92, 0.92> }   // aluminium
  finish { ambient 0 diffuse 0 reflection { 1 metallic } }
}
