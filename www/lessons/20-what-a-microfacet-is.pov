// What a microfacet is
// Roughness is not a blur. It is a landscape of tiny mirrors.
// Settings: method=path samples=64 clamp=1
#version 3.7;
global_settings { assumed_gamma 1 }

#declare Alpha = 0.2; // [0.02, 1, 0.01] Roughness
#declare Angle = 35;  // [0, 85] Light's angle
#declare Room = 1;    // [0, 1, 1]

// The nearest point of the ball faces the camera, and the light is Angle degrees to the left of that.
camera { location <0, 0, -5> look_at 0 angle 31 right x * image_width / image_height }
light_source { -1000 * z, rgb 0.7 rotate Angle * y }
sphere { 0, 1 finish { model conductor copper alpha Alpha } }

#if (Room)
  sky_sphere { pigment { gradient y color_map { [0 rgb <0.95, 0.9, 0.82>] [0.7 rgb <0.16, 0.22, 0.34>] } } }
  plane { y, -1 pigment { checker rgb 0.85, rgb 0.1 translate 0.5 * x } finish { ambient 0 diffuse 1 } }
#end

/* Lesson format 1
settings: size=240x240 method=path samples=16 clamp=1
set: Alpha=0.2 Angle=35 Room=1

# A landscape of mirrors
set: Alpha=0.03
figure: microfacets roughness=Alpha angle=Angle

The figure is a cut through the copper, far smaller than a pixel. Each flat piece is a **microfacet**: a perfect
mirror. This surface is polished, so they are almost level, and the rays leave side by side.

? We make the surface rough. Does each facet then blur the light?

! No. Each ray is still mirrored exactly. But the facets are tilted, so the rays go in many directions. A pixel sees
thousands of facets, and their mean looks like a blur. The ball's outline stays sharp.
set: Alpha=0.3

# D counts the facets
settings: samples=4 size=400x400
set: Angle=0 Room=0
pin: 0,0,-1
show: equation

Only the facets that face halfway between the light and you can send you its light. The **distribution** $D$ says
how densely they face that way. At the marked point those are the level ones, and $D = 1 / (\pi\alpha^2) = 7.96$ for
the roughness $\alpha$.

? We double the roughness. What happens to the middle of the highlight?

! $D$ falls to a quarter, 1.99. The highlight is twice as wide in both directions, and no light is added.
set: Alpha=0.4
controls: Alpha

# G takes away the hidden ones
set: Alpha=0.6 Angle=0
figure: microfacets roughness=Alpha angle=Angle

From straight above, the light reaches every facet. The share that it reaches, of those that face it, is $G_1$. Here that is 1.

? The light sinks to 80 degrees. What happens to $G_1$?

! It falls to 0.44, as the hills shade the valleys. Hills hide facets from the viewer in the same way, so
$G = G_1(L)\,G_1(V)$.
set: Angle=80

# What the model forgets
settings: model=ggx f0=1 diffuse=0 specular=1 roughness=0.1
set: Angle=0
pin: 0,0,-1
show: lobe

$$f = \frac{D \cdot F \cdot G}{4\,(N \cdot L)(N \cdot V)}$$

$F$ is the share that one facet reflects. We have set it to 1, so nothing is absorbed.

? At a roughness of 1, does all the light still come back?

! Only 31%. The rest hits a second facet. On real metal it would bounce on, but the formula drops it.
So very rough metal comes out too dark.

Write [D](#example=06-ggx-distribution) and [G](#example=07-ggx-masking) yourself, or read
[our code](src/material/ggx.rs).
settings: roughness=1
controls: roughness[0.02,1]
*/
