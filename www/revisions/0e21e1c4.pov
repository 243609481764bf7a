// Local and global light
// What the ambient term stands in for, and five ways to do better.
// Settings: method=path samples=16
#version 3.7;
global_settings { assumed_gamma 1 max_trace_level 10 }

#declare Ambient = 0; // [0, 0.3, 0.01]
#declare Glass = 0;   // [0, 1, 1]

#default { pigment { rgb <0.725, 0.71, 0.68> } finish { ambient Ambient * <1, 0.62, 0.18> diffuse 1 } }
camera { location <0, 1, -3.9> angle 39 right x * image_width / image_height }

#declare Wall = polygon { 5, <-1, -1, 1>, <1, -1, 1>, <1, 1, 1>, <-1, 1, 1>, <-1, -1, 1> }
union {
  object { Wall }
  object { Wall rotate 90 * x }
  object { Wall rotate -90 * x }
  object { Wall rotate -90 * y pigment { rgb <0.63, 0.065, 0.05> } }
  object { Wall rotate 90 * y pigment { rgb <0.14, 0.45, 0.091> } }
  translate y
}

// A glowing panel, and a light that gives just as much. Each method is lit by one of the two.
#declare Radiance = <17, 12, 4>;
light_source {
  <0, 1.999, 0>, rgb Radiance * 0.5 * 0.4 / (2 * pi * 0.01 * 0.01)
  fade_distance 0.01 fade_power 2
  spotlight point_at 0 radius 90 falloff 90 tightness 1
  area_light 0.375 * x, 0.3 * z, 4, 4 jitter adaptive 1
  looks_like {
    polygon {
      5, <-0.25, 0, -0.2>, <0.25, 0, -0.2>, <0.25, 0, 0.2>, <-0.25, 0, 0.2>, <-0.25, 0, -0.2>
      texture { pigment { rgb 1 } finish { ambient 0 diffuse 0 emission Radiance } }
      interior_texture { pigment { rgb 0 } }
    }
  }
}

box { <-0.3, 0, -0.3>, <0.3, 1.2, 0.3> rotate -17 * y translate <-0.33, 0, 0.27> }
#if (Glass)
  sphere {
    <0.4, 0.36, -0.4>, 0.36
    pigment { rgbt 1 }
    finish { ambient 0 diffuse 0 reflection { 0, 1 fresnel } conserve_energy }
    interior { ior 1.5 }
  }
#else
  box { <-0.3, 0, -0.3>, <0.3, 0.6, 0.3> rotate 17 * y translate <0.33, 0, -0.4> }
#end

/* Lesson format 1
settings: size=240x240 samples=16 exposure=0.5
set: Ambient=0 Glass=0

# Direct light only

This is a Cornell box: matte walls, two blocks and one lamp. At each point, the ray tracer asks only what comes
straight from the lamp. That is *local* illumination.

? The lamp shines downwards, so the ceiling is black. Would it be black in a real box?

! No. Every lit surface passes light on, and so is a lamp itself. The usual patch is the **ambient** term: the same
light added everywhere. It lifts the shadows, but they go flat. Look for the edges of the blocks.
set: Ambient=0.09
controls: Ambient

# One bounce, then many
settings: method=path bounces=0
controls: bounces[0|1|2|5|20]

**Path tracing** needs no ambient term. From each point it sends one more ray, in a random direction, to find what
arrives from there. For a matte surface that reflects the share $\rho$:

$$L = L_e + \frac{\rho}{\pi} \int L_{in} \cos\theta \, d\omega$$

? With no bounces, the picture is the one that you began with. What colour will one bounce give to the left side of
the tall block, which is painted white?

! Red, from the wall beside it. This is *colour bleeding*. Each further bounce adds less than the one before, since
every surface absorbs some of the light.
settings: bounces=1

# What ambient stood in for
set: Ambient=0.09
compare: wipe method=path
controls: Ambient

On the left is direct light with an ambient term. On the right is all the light, which is *global* illumination.

? Can you find an amount of ambient light that makes the two sides match?

! Not everywhere at once. Match the ceiling, and the front of the short block is far too bright, since it faces the
dark opening of the box. Bounced light changes in amount and in colour from place to place. One number cannot.

# Noise
settings: method=path sequence=random samples=4
controls: samples[1|4|16|64] sequence[random|sobol] light-sampling[on|off]

Each pixel is the mean of a few random paths, so it is too bright or too dark by chance. On average it is exactly
right: the method is *unbiased*.

? How many samples would halve the noise of these 4?

! 16, since the error falls as $1/\sqrt{n}$. Choosing rays well is cheaper than taking more. Sobol points spread
them evenly. And see what happens without *light sampling*, when a path has to meet the lamp by luck.
settings: samples=16

# Bias
settings: method=path
compare: wipe method=radiosity
controls: B.method[radiosity|cache|photon] B.patches[20|200|1500] B.view[picture|patches|cache-points|photons]

Bounced light changes slowly, so other methods work it out in a few places and blend between them. **Radiosity**, on
the right, keeps it on patches. The **irradiance cache** keeps it at scattered points, and the **photon map** where
particles from the lamp have landed.

? The right side has almost no noise. What has it paid for that?

! It has *bias*: an error that more samples do not remove. With 20 patches the picture is smooth and wrong, as in the
corners and under the blocks. Noise shows you that it is there, and bias does not.
compare: wipe method=radiosity patches=20

# A caustic
set: Glass=1
settings: method=path
compare: wipe method=photon
controls: B.method[photon|whitted]

The glass ball focuses the lamp onto the floor. That bright spot is a *caustic*.

? Path tracing, on the left, is now full of white specks. Why?

! A ray cannot be aimed at the lamp through glass, which bends it. So only the rare path that gets there by luck
finds the light, and it is very bright. Photons start at the lamp, so they need no luck. Whitted's method sends its
shadow ray straight through, and shows no caustic at all.
*/
