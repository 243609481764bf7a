// A hall of 200 lamps
// Most lamps are too faint to matter at any one point. Raise the shadow tolerance to 0.05, and watch the time fall.
#version 3.7;
global_settings { assumed_gamma 1 }
#default { finish { ambient 0.01 diffuse 0.8 } }

camera { location <-3, 7.5, -7> look_at <9, 0, 11> angle 62 }
plane { y, 0 pigment { checker rgb 0.75 rgb 0.55 } }

#declare Column = union {
  box { <-0.4, 0, -0.4>, <0.4, 0.2, 0.4> }
  torus { 0.27, 0.08 translate 0.27 * y }
  cone { 0.2 * y, 0.26, 2.2 * y, 0.2 }
  torus { 0.22, 0.07 translate 2.15 * y }
  box { <-0.35, 2.2, -0.35>, <0.35, 2.35, 0.35> }
  pigment { rgb <0.9, 0.85, 0.75> }
}

#declare Chance = seed(4);
#for (Across, 0, 9)
  #for (Along, 0, 19)
    #declare Tint = <1, 0.45 + 0.45 * rand(Chance), 0.15 + 0.6 * rand(Chance)>;
    object { Column translate <3 * Across, 0, 3 * Along> }
    light_source {
      <3 * Across + 1 + rand(Chance), 0.8 + rand(Chance), 3 * Along + 1 + rand(Chance)>, rgb 0.4 * Tint
      fade_distance 1 fade_power 2
      looks_like { sphere { 0, 0.08 pigment { rgb Tint } finish { diffuse 0 emission 2 } } }
    }
  #end
#end
