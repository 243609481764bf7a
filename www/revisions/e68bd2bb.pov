// Refraction and Fresnel
// Glass bends light, traps it, and turns into a mirror at a slant.
#version 3.7;
global_settings { assumed_gamma 1 max_trace_level 12 }

#declare Index = 1.5; // [1, 2.5]
#declare Angle = 45;  // [0, 89]
// 0 is a ball. 1 is half a cylinder with its flat face towards you, and 2 the same from behind.
#declare Shape = 0;   // [0, 2, 1]

camera { location <0, 0, -6> look_at <0, 0, 0> angle 40 }
light_source { <-4, 9, -5>, rgb 1 }
sky_sphere { pigment { gradient y color_map { [0 rgb <0.75, 0.8, 0.85>] [0.4 rgb <0.15, 0.3, 0.7>] } } }
plane {
  y, -1.001
  pigment { checker rgb <0.8, 0.75, 0.6>, rgb <0.45, 0.1, 0.06> }
  finish { ambient 0.25 diffuse 0.75 }
}

object {
  #if (Shape = 0)
    sphere { 0, 1 }
  #else
    // The middle of the flat face is at the origin, where the middle pixel looks.
    intersection { cylinder { -y, 0.7 * y, 1.3 } plane { -z, 0 } rotate (Angle + 180 * (Shape - 1)) * y }
  #end
  pigment { rgbf <0.9, 0.97, 0.95, 1> }
  finish { ambient 0 diffuse 0 reflection { 0, 1 fresnel } conserve_energy }
  interior { ior Index }
}

/* Lesson format 1
settings: size=481x361
set: Index=1.5 Angle=45 Shape=0

# Clear is not the same as glass
set: Index=1

This ball lets light straight through and tints it, as a half-transparent layer does in a paint program. It looks
like a stain on the picture.

Light is slower in glass than in air, by a factor called the **index of refraction**, $n$. It changes direction
where it changes speed.

? With the index of glass, 1.5, where in the ball will you see the floor?

! At the top. The ball is a lens, and the rays cross over inside or behind it. Slide the index from 1 through
water, 1.33, to diamond, 2.42.
set: Index=1.5
controls: Index

# Snell's law
set: Shape=1
settings: aa=off
probe: 240,180
show: equation
controls: Angle Index

The marked ray meets the flat face of a glass block at an angle $\theta_1$ from the normal, and goes on at
$\theta_2$:

$$n_1 \sin\theta_1 = n_2 \sin\theta_2$$

Air has an index of 1. At 45°, the sine of $\theta_2$ is $0.7071 / 1.5 = 0.4714$, so $\theta_2$ is 28.1°. Going
into glass, a ray bends *towards* the normal. Press *3D view* to see the kink.

# No way out
set: Shape=2 Angle=30
settings: aa=off
probe: 240,180
ray: refracted
show: equation

The block is turned round. The ray enters its curved side head-on, without bending, and meets the flat face from
inside. Leaving glass, it bends *away* from the normal: 30° becomes 48.6°.

? What happens at 45°?

! Snell's law asks for a sine of 1.061, and there is none. No light gets out: the face is a perfect mirror. This
**total internal reflection** begins at the critical angle, $\arcsin(1/1.5) = 41.8°$, and it is what keeps light
inside an optical fibre. Move through that angle and watch the bars.
set: Angle=45
controls: Angle

# Every window is a mirror
set: Shape=1 Angle=0
settings: aa=off
probe: 240,180
show: equation

Even when light can pass, some of it is reflected. **Fresnel's equations** say how much. Head-on, the share is

$$F_0 = \frac{(n - 1)^2}{(n + 1)^2}$$

which for glass is 4%.

? How much is reflected at 80°?

! 38.8%, and it climbs to all of it at 90°. That is why you see the bottom of a lake at your feet, and only the sky
farther out. What is not reflected goes through, so the two bars always add up to the whole.
set: Angle=80
controls: Angle

# A mistake to recognise
compare: side inverted-ior=on

The formula needs $n_1 / n_2$, and which index is which depends on whether the ray is entering or leaving. Side B
has the ratio upside down.

Its ball bends rays outwards, like a bubble of air under water, so the view in the middle is small and upright.
Around that is a black ring, where rays are caught inside, and a rim that they cannot enter at all. If your own
glass has such rings, check the ratio.
*/
