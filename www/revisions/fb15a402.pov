// Shadow rays and acne
// The speckles in everyone's first ray tracer, and where they come from.
// Settings: epsilon=0 aa=off
#version 3.7;
global_settings { assumed_gamma 1 }

#declare Size = 1; // [1|0.01|0.001] Scene's size

camera { location <0.3, 2.6, -6.1> look_at <0, 0.6, 0> angle 42 scale Size }
light_source { <-5, 6, -2> * Size, rgb 1 }

#default { finish { ambient 0.1 diffuse 0.85 } }
plane { y, 0 pigment { rgb <0.8, 0.78, 0.7> } }
sphere { <-0.9, 0.9, 0.3>, 0.9 pigment { rgb <0.9, 0.35, 0.1> } scale Size }
box { <0.9, 0, -1.5>, <1, 0.9, -0.4> pigment { rgb <0.15, 0.45, 0.8> } scale Size }

/* Lesson format 1
settings: size=320x240 aa=off
set: Size=1

# Can this point see the lamp?
probe: 180,128
show: scene rays

A shadow is not drawn. At each hit the tracer sends a ray towards the lamp. If that ray meets anything on the way,
the lamp's terms are left out, and only the ambient term remains.

Tap inside and outside the shadows. The ray tree says what blocked each ray, and how far away it was.

# Speckles
settings: epsilon=0

Here is the same scene, traced the obvious way: each shadow ray starts exactly at the hit. The result is called
**shadow acne**.

? It looks like random noise. What is casting these tiny shadows?

! Each surface shadows itself. A computer keeps about 16 digits, so the hit is rounded to a point just above or
just below the true surface. From just below, the shadow ray meets that same surface at once. Look at the distance
in the ray tree: less than $10^{-12}$. Nothing is random, and the same pixels are dark every time.
probe: 94,75
zoom: 3
show: rays

# The usual cure
settings: epsilon=0.0001

Start the ray a small distance $\epsilon$ (epsilon) along its way. That steps over the rounding error, and the
acne is gone.

? If a little is good, is more better? What will an epsilon of 0.5 do?

! The ray now jumps over real objects too. Light leaks through the foot of the wall, and its shadow comes
loose from it. Slide it down to find the values that work.
settings: epsilon=0.5
controls: epsilon[0,1,0.001]

# No number is always small
settings: epsilon=0.001

An epsilon of 0.001 looks fine here. Now suppose that the scene was measured in kilometres instead of metres, so
that every number in it is a thousand times smaller.

? What happens to the shadows?

! They break, for epsilon is now as large as the ball's radius. Side B does what Chalklight usually does: it works
out how large the rounding error of each hit can be, and steps just that far. That holds at any size.
set: Size=0.001
compare: side epsilon=auto
controls: Size
*/
