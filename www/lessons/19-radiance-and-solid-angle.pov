// Radiance and solid angle
// Why a wall is no darker from far away, and the equation that all renderers solve.
// Settings: method=path samples=64
#version 3.7;
global_settings { assumed_gamma 1 }

#declare Distance = 2; // [2, 4, 0.1] Light's distance
#declare Angle = 0;    // [-60, 60] Light's angle
#declare Back = 9;     // [6, 18] Camera's distance

// The point of the floor under the light keeps its place in the picture.
camera {
  location Back * vnormalize(<0, 0.42, -1>) look_at 0.19 * Back * y
  angle 52 right x * image_width / image_height
}
#default { finish { ambient 0 diffuse 1 } }

sphere { Distance * y, 0.5 pigment { rgb 1 } finish { diffuse 0 emission 16 } rotate -Angle * z }
plane { y, 0 pigment { rgb 0.8 } }
plane { z, 4 pigment { rgb <0.25, 0.4, 0.55> } }

sphere { <-2.2, 0.6, 0.8>, 0.6 pigment { rgb <0.85, 0.25, 0.1> } }
cone { <3.3, 0, 1.8>, 0.55, <3.3, 1.3, 1.8>, 0 pigment { rgb <0.9, 0.65, 0.15> } }
box { <-0.3, 0, -0.3>, <0.3, 0.6, 0.3> rotate 30 * y translate <2.2, 0, -1.7> pigment { rgb <0.15, 0.55, 0.45> } }

/* Lesson format 1
settings: size=241x241 method=path samples=16 bounces=0
set: Distance=2 Angle=0 Back=9

# How large does it look?
figure: solid-angle distance=Distance angle=Angle

Stand on the floor and look up. The light covers a patch of your sky. The area of that patch, on a hemisphere of
radius 1, is its **solid angle** $\omega$. It is measured in *steradians* (sr). The whole sky has $2\pi$.

? This light covers 0.200 sr. How much will it cover from twice as far?

! About a quarter of that, 0.049 sr. It looks half as wide and also half as high.
set: Distance=4

# Step back
probe: 120,167
show: equation

A pixel measures **radiance**: the light that travels along a ray, per unit of area and of solid angle. At the marked
point of the floor it is 0.8.

? The camera moves twice as far away. What does the pixel say then?

! Still 0.8. Each bit of floor sends a quarter as much light into the pixel, but the pixel now sees four times as much
floor. Radiance does not change along a ray. That is why a ray tracer never divides by the distance to the camera.
set: Back=18
controls: Back

# Lift the light
probe: 120,167
show: equation

The light's own radiance is 16, from any distance. Click it to check.

? Now the *light* moves twice as far from the floor. What does the marked pixel say?

! 0.2, a quarter. The light is as bright as before, but it fills a quarter as much of the floor's sky. The inverse-square
law is the solid angle getting smaller.
set: Distance=4
controls: Distance Back

# From the side
figure: solid-angle distance=Distance angle=Angle

All the light that falls on a unit of area is the **irradiance**, $E \approx L\,\omega \cos\theta$. In the figure,
$\omega \cos\theta$ is the outline of the patch on the floor.

? The light moves to 60 degrees, at the same distance. Which changes: $L$, $\omega$ or $E$?

! Only $E$, which is halved. The patch has the same size, but it stands at a slant, so its outline shrinks to 0.100.
set: Angle=60

# The rendering equation
settings: bounces=5
controls: bounces[0|1|5]

![Light arrives from all of the hemisphere, and some of it leaves towards the viewer](rendering-equation.svg)

Every direction brings light, from a lamp or from a wall. Add it all up:

$$L_o = L_e + \int_\Omega f \, L_i \, \langle \hat{n}, \omega_i \rangle \, \mathrm{d}\omega_i$$

$L_e$ is the surface's own light, and $\langle \hat{n}, \omega_i \rangle$ is $\cos\theta$. The **BRDF** $f$ says how
much is sent on to the viewer. Our matte floor has $f = \rho / \pi$, so $L_o \propto E$, and under the light
$L_o = \rho\,L \left(\frac{r}{d}\right)^2$.

The book [Physically Based Rendering](https://pbr-book.org/) goes on from here.
*/
