// Sampling: jaggies, penumbras, focus
// Smooth edges, soft shadows and blur are all averages.
#version 3.7;
global_settings { assumed_gamma 1 }

#declare Fence = 0;    // [0, 1, 1]
#declare Lamp = 0;     // [0, 5, 0.1] Lamp's width
#declare Grid = 2;     // [2, 12] Rays per side
#declare Aperture = 0; // [0, 1.5]
#declare Focus = 0;    // [-3, 12, 0.1] Focus on z

camera {
  location <0, 1.6, -6> look_at <0, 0.9, 0> angle 45
  #if (Aperture > 0) aperture Aperture focal_point <0, 0.9, Focus> blur_samples 32 #end
}
light_source {
  <-5, 6, -2>, rgb 1
  #if (Lamp > 0) area_light Lamp * x, Lamp * z, Grid, Grid jitter #end
}
background { rgb <0.5, 0.65, 0.9> }

#default { finish { ambient 0.12 diffuse 0.85 } }
plane { y, 0 pigment { #if (Lamp > 0) rgb 0.85 #else checker rgb 0.85, rgb 0.25 translate -0.5 * y #end } }

#if (Fence)
  // Each wire is about a quarter of a pixel wide.
  #for (X, -2.4, 2.4, 0.2)
    cylinder { <X, 0, 0>, <X, 2.6, 0>, 0.004 pigment { rgb 0 } }
  #end
#else
  sphere { <-0.5, 0.8, 0>, 0.8 pigment { rgb <0.8, 0.1, 0.05> } }
  sphere { <2.6, 0.8, 8>, 0.8 pigment { rgb <0.1, 0.5, 0.15> } }
#end

/* Lesson format 1
settings: size=160x120 aa=off
set: Fence=0 Lamp=0 Grid=2 Aperture=0

# A pixel is not a point
probe: 53,39
zoom: 4
show: samples

One ray asks about one point. But a pixel is a small square, and this one is partly ball and partly floor. With one
ray it must be all one or all the other, and the outline turns into stairs: **jaggies**.

? What colour should the pixel be?

! The average over its whole square. We cannot trace every point, so we take some **samples** and average those.
This is antialiasing. Each dot in the panel is one ray.
settings: aa=16
controls: aa[off|4|16|64]

# Where to put the samples
settings: aa=4 aa-pattern=grid
probe: 140,48
show: samples
compare: wipe aa-pattern=jittered
controls: aa-pattern[grid|hexagonal|sobol|corners] aa[4|16|64] filter[box|tent]

Near the horizon the squares are smaller than the pixels. A regular grid of samples falls in and out of step with
them, and invents patterns that are not there. This is **aliasing**.

Side B moves each sample at random within its own cell. The error is no smaller, but it has become noise, which the
eye forgives more easily. Try the other patterns on side A.

# The fence that is not there
set: Fence=1
settings: aa=adaptive

Most pixels need only one ray. **Adaptive** antialiasing traces one through each, and takes more only where
neighbours differ.

? This is a fence of 25 thin wires, evenly spaced. Why are so many missing?

! A wire that slips between two samples leaves no difference to notice, so nobody looks closer. Side B takes 64
samples in every pixel, and finds them all. Adaptive sampling can refine only what it has already seen.
compare: side aa=64

# Soft shadows
set: Lamp=3 Grid=6
settings: size=320x240
probe: 215,160
show: samples
controls: Lamp Grid

A real lamp has a size. From the edge of a shadow, the **penumbra**, you would see part of it. How large a part?
That is another average, so we send shadow rays to many points of the lamp and count those that arrive.

The second map shows the lamp as the marked point sees it. Tap your way across the shadow.

# The price of less noise
set: Lamp=3
settings: aa=2 aa-pattern=jittered
zoom: 2
probe: 107,80

With few random samples, the average is a little off in each pixel, and the penumbra is grainy.

? How many times more samples does it take to halve the noise?

! Four times, not two. The error of an average of $N$ independent samples goes as $1/\sqrt{N}$, so twice the work
removes only 29% of it. Side B has 8 samples for side A's 2. One more digit of accuracy costs a hundred times the
rays.
compare: side aa=8
controls: B.aa[4|8|32|128]

# Depth of field
set: Aperture=0.8
settings: size=320x240 aa=16
probe: 233,84
show: samples
controls: Aperture Focus

A real lens has a size too. Start each sample at another point of the lens, and aim them all at one point at the
distance of focus. What is at that distance stays sharp. Elsewhere the rays spread out, and their average is a blur.

Move the focus to the green ball, at 8. Edges, shadows and blur were one idea all along: average over what one ray
cannot cover.
*/
