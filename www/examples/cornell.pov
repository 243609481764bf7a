// The Cornell box
// Matte walls that colour each other. Change the method to see what ambient light stands in for.
#version 3.7;
global_settings { assumed_gamma 1 max_trace_level 10 }

#include "cornell.inc"

object { Short_Block texture { White } }
object { Tall_Block texture { White } }
