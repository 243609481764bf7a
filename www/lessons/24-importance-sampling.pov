// Importance sampling
// Send rays where they count. The noise changes, and the answer does not.
// Settings: method=path samples=64
#version 3.7;
global_settings { assumed_gamma 1 }

#declare Alpha = 0.15; // [0.05, 0.6, 0.01] Roughness

camera { location <0, 4.2, -8> look_at <0, 0.8, 0> angle 38 right x * image_width / image_height }
#default { finish { ambient 0 diffuse 1 } }

// The only light is an even sky. The top of the grey column sees all of it.
background { rgb 1 }
plane { y, 0 pigment { checker rgb <0.05, 0.12, 0.2>, rgb <0.45, 0.5, 0.55> rotate 30 * y } }
cylinder { <-1.4, 0, 0.8>, <-1.4, 2.1, 0.8>, 0.8 pigment { rgb 0.5 } }
sphere { <0.85, 1, -0.3>, 1 finish { model conductor gold alpha Alpha } }
sphere { <-0.9, 0.45, -1.5>, 0.45 pigment { rgb <0.75, 0.1, 0.06> } }

/* Lesson format 1
settings: size=200x200 method=path samples=16 sequence=random light-sampling=off
set: Alpha=0.15

# Rays that count
settings: brdf-sampling=off
figure: hemisphere strategy=uniform roughness=Alpha

Rough gold mirrors the light from a small part of the hemisphere: its *lobe*. These rays go evenly in all directions.
Most bring nothing, and a few bring a lot, so the ball is noisy.

? Where should the rays go instead?

! Into the lobe. The ball is now smooth, with the same number of rays. This is **importance sampling**.
settings: brdf-sampling=on
figure: hemisphere strategy=lobe roughness=Alpha

# Divide by the density
settings: brdf-sampling=off samples=64 size=140x140
probe: 38,37
show: samples

Side A samples evenly. Side B sends more rays upwards, with the **density** (pdf) $p = \cos\theta / \pi$.
compare: side hemisphere=cosine

? Steep rays bring more light. So is side B too bright?

! No, both means are near 0.5. Each sample is divided by its density, so a direction that is chosen twice as often counts
half as much:

$$\frac{f\,L \cos\theta}{p} = \frac{(\rho/\pi)\,L \cos\theta}{\cos\theta / \pi} = \rho\,L$$

Here nothing random is left. All of B's samples are the same, and their variance is 0.

# The best density depends on the surface
settings: brdf-sampling=off hemisphere=cosine samples=64 size=140x140
compare: side brdf-sampling=on
probe: 97,54
show: lobe
controls: Alpha

Side A samples by the cosine, which was perfect for the matte column. Side B samples by the lobe. The dots are the
directions that the marked pixel really took.

Make the gold smoother. Its lobe shrinks, and fewer of A's rays find it. The best density has the shape of what you
are adding up.

# The same slope, lower down
settings: brdf-sampling=off samples=64 size=140x140
compare: wipe brdf-sampling=on
figure: error
controls: hemisphere[uniform|cosine]

? Does the error of good sampling fall *faster* than that of even sampling?

! No. Both lines end with the slope $-\frac{1}{2}$, and the better one is just lower. But half the error is worth four
times the samples.

# A wrong density
settings: samples=64 size=140x140
probe: 38,37
show: samples

Side B samples by the cosine, but still divides by $1 / 2\pi$, the density of even rays. It is a common bug.
compare: side wrong-pdf=uniform

? Will more samples mend it?

! No. Its mean goes to about 0.7 in place of 0.5: too bright by a third. Any density gives the right answer, but only
if you divide by the one that you used.

Now [sample the cosine](#example=08-cosine-sampling) and [sample GGX](#example=09-sampling-ggx) yourself.
*/
