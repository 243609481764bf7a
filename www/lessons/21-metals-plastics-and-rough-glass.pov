// Metals, plastics and rough glass
// Why gold is not yellow plastic with a stronger highlight.
// Settings: method=path samples=64 environment=studio tone-curve=shoulder
#version 3.7;
global_settings { assumed_gamma 1 max_trace_level 12 }

#declare Alpha = 0.05; // [0, 1, 0.01] Roughness
#declare Glass = 0;    // [0, 1, 1]
#declare Furnace = 0;  // [0, 1, 1] White balls, and no floor

camera { location <0, 2.6, -8> look_at <0, 0.9, 0> angle 35 right x * image_width / image_height }
#default { finish { ambient 0 diffuse 1 } }
#declare Left = sphere { <-1.12, 1, 0>, 1 }
#declare Right = sphere { <1.12, 1, 0>, 1 }

#if (Furnace)
  object { Left pigment { rgb 1 } finish { model conductor alpha Alpha } }
  object { Right pigment { rgb 1 } }
#else
  plane { y, 0 pigment { checker rgb <0.7, 0.66, 0.6>, rgb <0.3, 0.28, 0.26> scale 0.8 rotate 30 * y } }
  #if (Glass)
    object { Left pigment { rgb 1 } finish { model dielectric } }
    object { Right pigment { rgb 1 } finish { model dielectric alpha Alpha } }
  #else
    object { Left finish { model conductor gold alpha Alpha } }
    object { Right pigment { rgb <0.9, 0.6, 0.1> } finish { model plastic alpha Alpha } }
  #end
#end

/* Lesson format 1
settings: size=320x240 method=path samples=64 environment=studio tone-curve=shoulder
set: Alpha=0.05 Glass=0 Furnace=0

# Two yellow balls
controls: environment[studio|day|sunset] Alpha

One is gold, and one is plastic. They are equally smooth, and they stand in the same light.

? Which is which, and how can you tell?

! The left one is gold. All of it is a mirror image, and that image is yellow. Metal has no diffuse light at all.

Plastic mirrors only a little, and does not tint it. The rest of the light goes in, and comes out yellow and *diffuse*.

# Fresnel's curve for plastic
figure: fresnel material=plastic

**Fresnel's equations** give the share $F$ that a surface mirrors. Plastic and glass have an index of refraction near 1.5.
Head-on they mirror only 4%, the same for every colour.

? How much do they mirror at a grazing angle?

! All of it. At 80 degrees it is already 39%. Look along a table towards a window, and you will see it.
figure: fresnel material=plastic angle=80

# Fresnel's curve for gold
figure: fresnel material=gold

The same equations hold for metal, with a complex index. Head-on, gold mirrors 97% of red light, 80% of green and 32% of
blue. That *is* its colour.

? What colour is gold at its very edge?

! White, like every smooth surface. All three curves end at 100%.

Games use [Schlick's approximation](#example=05-schlick) of these curves. We use [the whole formula](src/material/conductor.rs).
figure: fresnel material=gold angle=88

# Rough glass
set: Glass=1 Alpha=0.2
pin: 1.47,1.6,-0.719375
show: lobe
controls: Alpha[0.02,0.6,0.01]

In glass, the light that is not mirrored goes on through. On the right, each [microfacet](#example=20-what-a-microfacet-is)
bends it a different way. So rough glass has a second lobe, under the surface.

Roughness is no material of its own. Metal, plastic and glass can each be smooth or rough.

# The white furnace
set: Furnace=1 Alpha=0.6
settings: samples=16 environment=white tone-curve=none exposure=-0.5
controls: Alpha

Here is a test for any material. Make it absorb nothing, and put it under a sky that is equally bright all round. It
must then vanish. The matte ball on the right does, except where it faces the other one.

? The metal on the left mirrors 100% at each facet. Why can we see it?

! Our model loses the light that hits a second facet, and loses more the rougher it is. Make it smooth, and both balls
vanish. A ball that is *brighter* than the sky would be making light.
*/
