// Fog and glow
// What a ray loses and gains on its way through the air.
#version 3.7;
global_settings { assumed_gamma 1 }

#declare Distance = 10;   // [2, 60] Fog distance
#declare Height = 0;      // [0, 5] Fog height (0: everywhere)
#declare Fog = 1;         // [0, 1, 1] Fog
#declare Glow = 0;        // [-0.3, 0.3] Glow
#declare TypeB = 0;       // [0, 1, 1] Glow of type B
#declare Lamp = 0;        // [-1, 1] The middle lamp's brightness
#declare Day = 1;         // [0, 1] Daylight
#declare Dust = 0;        // [0, 0.3] Dust

camera { location <0, 2, -10> look_at <0, 2, 0> angle 55 }
background { rgb Day * <0.2, 0.35, 0.7> }
light_source { <-30, 40, -30>, rgb Day media_interaction off }
#default { finish { ambient 0.02 diffuse 0.8 } }

plane { y, 0 pigment { checker rgb 0.55, rgb 0.3 scale 2 } }
#for (Row, 0, 7)
  #for (Side, -1, 1, 2)
    cylinder { 0, 5 * y, 0.4 translate <3.5 * Side, 0, 5 * Row> pigment { rgb <0.6, 0.15, 0.08> } }
  #end
#end

#if (Fog)
  fog { rgb <0.42, 0.45, 0.5> distance Distance height Height }
#end

#if (Lamp != 0)
  light_source {
    <0, 2, 0>, rgb Lamp * <1, 0.7, 0.35> fade_distance 2 fade_power 2
    glow Glow
    #if (TypeB) glow_type_b #end
  }
#end

#if (Dust > 0)
  light_source { <-2.5, 7, 0>, rgb 2 spotlight point_at <1, 0, 0> radius 13 falloff 15 }
  torus { 0.4, 0.15 translate <-0.8, 3.6, 0> pigment { rgb <0.9, 0.6, 0.1> } }
  media { scattering { 1, Dust extinction 0 } samples 24 }
#end

/* Lesson format 1
settings: size=481x361 aa=off
set: Distance=10 Height=0 Fog=1 Glow=0 TypeB=0 Lamp=0 Day=1 Dust=0

# Fog
pin: -3.5,2,-0.4
show: equation
controls: Distance

Each step through fog takes the same *share* of the light that is left, and puts the fog's own colour in its place.
After a length $t$, the share that remains is

$$A = e^{-t / \text{distance}}$$

The marked pillar is about one fog distance away, so 36% of its colour arrives.

? How much arrives when the fog is twice as thick?

! 13%, which is 36% of 36%. The share is squared, not halved.
set: Distance=5

# Fog that lies on the ground
set: Distance=4 Height=1
probe: 240,60
show: equation
controls: Height Distance

Here the fog's density is $e^{-y / \text{height}}$. The tracer takes no steps through it: the integral along a
straight ray has a closed form, which costs two exponentials.

? The ray through the marked pixel never ends. Why is the sky still blue?

! Its density falls so fast that the integral is finite. Only a level ray meets fog without end, and so the horizon
has the fog's colour.

# Glow
set: Fog=0 Day=0.02 Lamp=1 Glow=0.05
probe: 280,180
show: equation
controls: Glow TypeB

Air near a lamp scatters some of its light towards you. **Type A** adds up $1 / d^2$ along the ray, with $d$ the
distance to the lamp. A ray that misses the lamp by $h$ gathers nearly $\pi / h$, which has no limit at the centre.

? **Type B** adds up $1 / (d^2 + 1)$. What becomes of the white core?

! It goes. The sum is now less than $\pi / \sqrt{h^2 + 1}$, so never more than $\pi$. Far from the lamp, the two
types agree.
set: TypeB=1

# A darklight
set: Fog=0 Lamp=-1 Glow=0.12 TypeB=1
controls: Lamp Glow

Nothing in the equations needs light to be positive. This lamp's colour is negative: it takes light from the floor
and from the air. It takes more red than blue, so what it leaves is blue.

? What do you see if the lamp shines, but its glow is negative?

! The same dark cloud, since only the product of colour and glow counts in the air. But the floor below it is lit.
set: Lamp=1 Glow=-0.12

# A beam in dusty air
set: Fog=0 Day=0.02 Dust=0.08
probe: 245,200
show: equation
controls: Dust

A glow is one formula, and knows nothing of shadows. *Scattering media* do it the slow way: at points all along the
ray, they send a shadow ray to the lamp.

? What can this picture show that no glow can?

! The shadow of the ring, hanging in the air, and the edge of the spotlight's beam. The price is dozens of shadow
rays for each pixel of the beam.
*/
