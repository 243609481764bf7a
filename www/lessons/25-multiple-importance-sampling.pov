// Multiple importance sampling
// Four plates and four lights, for which no one strategy is best.
// Settings: method=path samples=64 bounces=0
#version 3.7;
global_settings { assumed_gamma 1 }

// After the scene in Eric Veach's thesis (1997).
#declare Eye = <0, 2.5, -14>;
#declare Lights = <0, 3.5, 0.4>;
camera { location Eye look_at <0, 0.75, 0> angle 43 right x * image_width / image_height }
#default { finish { ambient 0 diffuse 1 } }

// Each light is three times as wide as the last, and all four give the same power.
#declare Tints = array[4] { <1, 0.35, 0.3>, <1, 0.8, 0.25>, <0.35, 1, 0.45>, <0.4, 0.6, 1> }
#for (Light, 0, 3)
  #declare Radius = 0.03 * pow(3, Light);
  sphere {
    Lights + (2.3 * Light - 3.6) * x, Radius
    pigment { rgb Tints[Light] } finish { diffuse 0 emission 0.9 / pow(Radius, 2) }
  }
#end

// Each plate is tilted to mirror the lights to the camera. The nearest is the roughest.
#declare Alphas = array[4] { 0.008, 0.03, 0.07, 0.16 }
#declare Places = array[4] { <0, 1.1, 0.6>, <0, 0.05, -0.4>, <0, -0.8, -1.6>, <0, -1.45, -3> }
#for (Plate, 0, 3)
  #declare Half = vnormalize(Eye - Places[Plate]) + vnormalize(Lights - Places[Plate]);
  box {
    <-4, -0.04, -0.62>, <4, 0, 0.62>
    pigment { rgb 0.7 } finish { model conductor alpha Alphas[Plate] }
    rotate degrees(atan2(Half.z, Half.y)) * x translate Places[Plate]
  }
#end

plane { y, -2.2 pigment { rgb 0.6 } }
plane { z, 4 pigment { rgb 0.4 } }

/* Lesson format 1
settings: size=320x240 method=path samples=16 bounces=0

# Sample the BSDF
settings: light-sampling=off

Four metal plates mirror four lights. The far plate is almost smooth, and the near one is rough. Each ray here leaves a
plate in a direction that its lobe chooses.

? Which of the reflections is the noisiest, and why?

! The smallest light in the roughest plate. The rays spread widely, and almost none of them hits it. The few that do are
very bright.

# Sample the lights
settings: mis=off

The other way is to choose a point on a light, and send a shadow ray there. Now the small lights are clean.

? Why is the large light noisy in the smooth plate?

! That plate mirrors only a tiny part of the light to you. Most of the chosen points lie outside that part, and bring
nothing. Each strategy is good just where the other is bad. Drag the line to see that.
compare: wipe light-sampling=off

# Use both, with weights
figure: weights
settings: heuristic=balance

**Multiple importance sampling** (MIS) takes one sample of each kind. So that no light counts twice, each gets a weight,
and the weights for a direction add up to 1. The *balance heuristic* goes by the two densities:

$$w_{\mathrm{BSDF}} = \frac{p_{\mathrm{BSDF}}}{p_{\mathrm{BSDF}} + p_{\mathrm{light}}}$$

? In some direction, the BSDF's density is 3 times the light's. What is its weight there?

! 0.75. The strategy that is likelier to find a direction is trusted more with it. Now all the reflections are clean.

# Who found the light?
settings: view=weights heuristic=balance
controls: view[weights|picture] heuristic[balance|power]

This is the same picture, painted by strategy. Red light came from samples of the BSDF, and green from samples of the
lights. Yellow is both.

Nobody told the renderer which plate is smooth or which light is small. The weights find that out at each point.

The *power heuristic* squares both densities. A weight of 0.75 becomes 0.9, so the better strategy takes over sooner. Switch
between the two, and watch the yellow shrink.

# What it gains
settings: mis=off size=200x150 samples=64 sequence=random
compare: wipe mis=on light-sampling=on
figure: error
controls: light-sampling[on|off] B.heuristic[balance|power]

Side A uses one strategy, and side B both.

? Which matters more: using MIS at all, or which heuristic it uses?

! Using it at all. The two heuristics give almost the same curve. Find `mis_weight` in
[the path tracer](src/integrator/path.rs): it is a few lines.
*/
