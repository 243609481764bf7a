// Bias, noise and denoising
// A smooth picture need not be a right one.
// Settings: method=path samples=16 denoise=on
#version 3.7;
global_settings { assumed_gamma 1 max_trace_level 10 }

#declare Oven = 0; // [0, 1, 1]

camera { location <0, 1, -3.7> look_at <0, 0.95, 0> angle 39 right x * image_width / image_height }
#default { pigment { rgb 0.75 } finish { ambient 0 diffuse 1 } }

#if (Oven)
  // A closed ball whose wall gives off 0.1 and reflects 0.8.
  sphere { 0, 9 pigment { rgb 0.8 } finish { emission 0.1 / 0.8 } }
#else
  box { <-1.1, -0.1, -1.2>, <1.1, 0, 1> }
  box { <-1.1, 2, -1.2>, <1.1, 2.1, 1> }
  box { <-1.1, 0, 1>, <1.1, 2, 1.1> }
  box { <-1.1, 0, -1.2>, <-1, 2, 1> pigment { rgb <0.75, 0.25, 0.08> } }
  box { <1, 0, -1.2>, <1.1, 2, 1> pigment { rgb <0.08, 0.35, 0.55> } }
  disc { <0, 1.99, -0.1>, -y, 0.45 pigment { rgb <1, 0.93, 0.8> } finish { diffuse 0 emission 7 } }

  sphere { <0.42, 0.42, -0.35>, 0.36 pigment { rgb 1 } finish { model dielectric } }
  #for (Rod, 0, 4)
    cylinder { 0, (1.3 - 0.15 * Rod) * y, 0.05 translate <-0.7 + 0.17 * Rod, 0, -0.1 + 0.16 * Rod> }
  #end
#end

/* Lesson format 1
settings: size=200x200 method=path samples=16
set: Oven=0

# Two ways to be wrong
controls: seed[0,9] samples[4|16|64|256]

![Noisy shots lie all round the middle of a target. Biased shots lie close together, beside the middle.](noise-and-bias.svg)

**Noise** is an error that changes with the random numbers, and more samples average it away. **Bias** is an error
that stays. Change the seed: all that flickers is noise.

Noise is ugly, so renderers have ways to trade it for bias. This lesson tries three of them, and measures the price.

# Stopping early
set: Oven=1
settings: size=64x64 samples=256 sequence=random light-sampling=off bounces=2 roulette=off
compare: side bounces=auto roulette=on
probe: 32,32
show: samples

We are inside a ball whose wall gives off 0.1 and reflects 80%. The true answer is $0.1 / (1 - 0.8) = 0.5$. Side A ends
every path after 2 bounces. Side B uses **Russian roulette**: it ends paths by chance, and makes the survivors stronger.

? Side A has no noise at all. Which side is right?

! B, whose mean is near 0.5. A gives 0.295 in every sample, and more samples will never change that. Roulette adds
noise, but no bias.

# Clamping
settings: size=160x160
compare: side clamp=0.3
controls: B.clamp[0.1|0.3|1|10] samples[16|64|256]

The white specks are rare paths that find the lamp through the glass. **Clamping**, on side B, cuts every bounced sample
down to a limit, and the specks are gone.

? What else has gone?

! The bright spot under the ball, and the lamp's image in it. The specks *were* that light. Take more samples: A gets
better, and B stays dark.
settings: samples=64

# Denoising
settings: samples=4
compare: side denoise=on
controls: samples[4|16|64]

A **denoiser** mixes each pixel with its neighbours. It looks at normals and surface colours, so that it does not mix
across an edge. Side B has the same 4 samples as side A.

? Edges stay sharp. What can the denoiser not see, and so may blur?

! Whatever is only in the light: thin shadows, the bright spot, and what is behind the glass. Look at the rods' shadows on the wall.

# Measure it
settings: size=120x120 samples=4 denoise=on
compare: difference denoise=off samples=256 seed=1
controls: denoise[on|off] samples[4|16|64]

This is the difference from a picture with 256 samples, which is close to the truth. Under it is the root mean square
(RMS) of that difference. Switch the denoiser off and on.

The denoised picture is nearer to the truth. But its error lies in patches, which look like real light. Use a denoiser for
a picture that people will look at. Switch it off when you test your renderer.
*/
