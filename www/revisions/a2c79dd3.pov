// Cameras
// A camera is a rule that turns a pixel into a ray. Here are five rules, in one room.
// Settings: projection=fisheye
#version 3.7;
global_settings { assumed_gamma 1 }

#declare Angle = 60; // [20, 150] Angle of view

camera { location <0, 1.6, 0> look_at <0, 1.6, 4> angle Angle right 4 / 3 * x }
light_source { <-1.5, 3.6, 0.5>, rgb <0.8, 0.74, 0.64> }
light_source { <2, 3, -2>, rgb <0.25, 0.28, 0.34> }
#default { finish { ambient 0.2 diffuse 0.7 } }

// The room: 12 units square and 4 high, with beams.
plane { y, 0 pigment { checker rgb 0.8, rgb <0.1, 0.14, 0.18> translate 0.5 * y } }
box { <-6, -1, -6>, <6, 4, 6> hollow pigment { rgb <0.8, 0.76, 0.68> } }
#for (X, -5, 5, 2)
  box { <X - 0.12, 3.8, -6>, <X + 0.12, 4, 6> pigment { rgb <0.35, 0.18, 0.08> } }
#end

// Twelve equal balls at eye level, each 4 away and 30 degrees from the next.
#for (N, 0, 11)
  #declare Hue = N * pi / 6;
  union {
    sphere { 1.6 * y, 0.4 pigment { rgb 0.5 + 0.45 * <cos(Hue), cos(Hue - 2.1), cos(Hue + 2.1)> } finish { phong 0.7 } }
    cylinder { 0, 1.25 * y, 0.14 pigment { rgb 0.9 } }
    translate 4 * z
    rotate 30 * N * y
  }
#end

/* Lesson format 1
settings: size=640x480
set: Angle=60

# A window
controls: Angle

The usual camera looks through a flat window. A ray at the angle $\theta$ from the middle passes the window at
$\tan\theta$, so straight edges stay straight.

Twelve equal balls stand in a ring around you, all at the same distance.

? If the view is widened to 140 degrees, which ball will look largest?

! The outer ones, though they are no nearer. The window meets their rays at a slant, and at 60 degrees that makes
them about $1 / \cos^2 60° = 4$ times as wide. No flat window can show 180 degrees.
set: Angle=140

# A fisheye
settings: projection=fisheye
controls: field[60,360,10] projection[fisheye|hemispherical]

Here the distance from the middle of the picture is the angle $\theta$ itself. The balls are evenly spaced, and the
beams bend. The *hemispherical* fisheye uses $\sin\theta$ instead: an area in it is in step with the light that a
matte surface gets from there.

? With a field of 360 degrees, where is the ball that is right behind you?

! All around the rim. Every point of the rim is the same direction: straight back.
settings: field=360

# A panorama
settings: projection=spherical size=800x400
controls: projection[spherical|cylindrical]

Longitude runs across and latitude upwards, as on a map of the world. Every direction has its pixel, so you can
turn your head without tracing another ray.

? What does the whole top row of pixels show?

! One point: the ceiling straight above you. That is why the floor's nearest tiles are pulled so wide. The
cylindrical panorama keeps heights as a window does, and so never reaches the poles.

# No perspective
settings: projection=orthographic

All rays are parallel, and each starts at its own pixel. Things keep their size at any distance, as in an
engineer's drawing.

? Where has the floor's pattern gone?

! The rays run level with the floor, so none meets it. The floor is one line, seen edge-on.

# Two eyes
settings: stereo=red-cyan eye-distance=0.2 convergence=4
controls: convergence[2,8,0.1] eye-distance[0,0.5,0.01] stereo[red-cyan|side-by-side|random-dot]

The left eye's picture is red and the right eye's is cyan. Eyes $E$ apart that converge at the distance $C$ see a
point at the depth $D$ shifted by $E \cdot (1/D - 1/C)$. The red ball, at 4, has almost no fringe.

? What convergence takes the fringes off the foot of the far wall?

! 6, the wall's depth. The ball is then nearer than the picture, and through glasses it floats in front of the screen.
settings: convergence=6
*/
