// Finding your own bug
// A wrong picture says what is wrong with it. Five to diagnose by eye, and a tool for yours.
// Settings: epsilon=0 depth=8
#version 3.7;
global_settings { assumed_gamma 1 max_trace_level 8 }

camera { location <0, 2.6, -7.5> look_at <0, 1.2, 0> angle 46 right x * image_width / image_height }
light_source { <-60, 80, -50>, rgb 1 }
sky_sphere { pigment { gradient y color_map { [0 rgb <0.7, 0.75, 0.82>] [0.35 rgb <0.2, 0.38, 0.75>] } } }
#default { finish { ambient 0.1 diffuse 0.7 } }

plane { y, 0 pigment { checker rgb 0.8, rgb 0.4 } }
sphere { <-1.8, 0.55, -0.7>, 0.55 pigment { rgb <0.9, 0.2, 0.08> } finish { specular 0.5 roughness 0.02 } }
sphere { <-0.5, 1.5, 2.2>, 1.5 pigment { rgb 0.6 } }
sphere {
  <1.4, 1, -0.4>, 1
  pigment { rgbt 1 } finish { ambient 0 diffuse 0 specular 0.8 roughness 0.003 reflection { 0, 1 fresnel } conserve_energy }
  interior { ior 1.5 }
}

/* Lesson format 1
settings: size=480x360 depth=8

# Speckles
settings: epsilon=0

Each picture in this lesson has one bug that nearly everyone writes. Do not guess at the code. First ask *where* the
picture is wrong, and where it is right.

? The dots are only on surfaces that face the light, and never in the sky. What is the bug?

! Shadow rays hit the surface that they start from, by a rounding error. Start each one a tiny step away.
[Shadows and acne](#example=06-shadows-and-acne) has more.
compare: wipe epsilon=auto

# Too dark, but not everywhere
settings: no-gamma=on

The brightest parts look right. The shadows are nearly black, and the colours are too strong.

? Is this a light that is too weak, or something else?

! A weak light would darken the bright parts too. Here the amounts of light were written to the file with no
[gamma curve](#example=11-gamma-and-clamping). Half of the light should be the level 188, and not 128.
compare: wipe no-gamma=off

# One ball is dark, and one is bright
settings: unnormalized=on

The floor and the glass are right. The small red ball is too dark, and the large grey ball is too bright.

? What differs between the balls, and could get into the lighting?

! Their radius. The normal was worked out as the point minus the centre, and was never divided by its length. So $N \cdot L$
is 1.5 times too large on the grey ball. Always test with a radius that is not 1.
compare: side unnormalized=off

# Strange glass
settings: inverted-ior=on

Only the glass ball is wrong. It has a ring like a mirror, and it does not turn the world upside down.

? What else looks like that?

! A bubble of air in water. The ratio of the two indices is upside down, so the rays bend the wrong way. See
[Refraction and Fresnel](#example=08-refraction-and-fresnel).
compare: side inverted-ior=off

# Measure it
settings: diffuse-scale=3.14159
compare: side diffuse-scale=auto
probe: 235,160
show: equation

Side A is too bright, but its shadows and its sky are right. When your eye cannot say more, choose one pixel. Print
each term of it in your program, and compare those with a right picture's.

? The ambient term agrees. The diffuse term is 3.14 times too large. What was forgotten?

! The $1/\pi$ of a matte surface. The factor names the bug: 2 is often a wrong density or a light that is counted twice.

# Now your own
compare: difference no-shadows=on

A difference picture is black where two pictures agree. This one shows that side B has no shadows.

Chalklight can do all this for your own ray tracer:

- Write your test scene here, or copy this one into your program.
- Open **Compare**, and drop your picture on it.
- It tries each mistake until its picture matches yours, and tells you what to look for in your code.

To practise, switch on any of the **Mistakes** in Settings, save the picture, and give it to a friend.
*/
