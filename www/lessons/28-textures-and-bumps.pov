// Textures and bumps
// How a flat pattern is wrapped round a ball, and what a bump map only pretends.
#version 3.7;
global_settings { assumed_gamma 1 }

#declare Mapped = 1;  // [0, 1, 1] Use u and v
#declare Bumps = 0;   // [0, 1, 0.05] Height of the bumps
#declare Moved = 0;   // [0, 1, 1] Move the surface
#declare Angle = -40; // [-65, 65] Light's angle

camera { location <0, 1.6, -5> look_at <0, -0.1, 0> angle 33 right x * image_width / image_height }
light_source { <0, 350, -800>, rgb 1 rotate -Angle * y }
light_source { <600, 300, 500>, rgb <0.12, 0.16, 0.25> shadowless }
background { rgb <0.5, 0.6, 0.72> }
box { <-99, -2, -99>, <99, -1.06, 99> pigment { rgb <0.62, 0.66, 0.72> } finish { ambient 0.25 diffuse 1 } }

#declare Squares = pigment { checker rgb <0.9, 0.32, 0.08>, rgb <0.95, 0.85, 0.65> }
#declare Height = function { 0.05 * sin(11 * x) * sin(11 * y) * sin(11 * z) }
#default { pigment { rgb <0.9, 0.4, 0.1> } finish { ambient 0.08 diffuse 0.8 specular 0.35 roughness 0.015 } }

#if (Moved)
  isosurface {
    function { sqrt(x * x + y * y + z * z) - 1 - Bumps * Height(x, y, z) }
    contained_by { sphere { 0, 1.06 } } max_gradient 1.7
  }
#elseif (Bumps)
  sphere { 0, 1 normal { function { 0.5 + Height(x, y, z) } 7.5 * Bumps accuracy 0.01 } }
#elseif (Mapped)
  sphere { 0, 1 pigment { uv_mapping Squares translate 0.5 * z scale <1 / 16, 1 / 8, 1> } }
#else
  sphere { 0, 1 pigment { Squares scale 0.4 } }
#end

/* Lesson format 1
settings: size=480x480
set: Mapped=1 Bumps=0 Moved=0 Angle=-40

# Two numbers for each point
settings: view=uv
compare: wipe view=picture
pin: -0.2,0.5,-0.842615
show: equation

A **texture** is a flat pattern. To wrap it round a shape, each point of the surface gets two **texture coordinates**,
$u$ and $v$. On a ball, $u$ goes once round, and $v$ goes from 0 at the bottom to 1 at the top. The left side shows
them as red and green.

? The marked point is 30 degrees above the equator. What is its $v$?

! Two thirds, or 0.667. The pattern's colour at $(u, v)$ then takes the place of the surface's colour $c$ in the equation.

# Wrapped, or carved

The pattern is a board of 16 by 8 equal squares.

? On the ball, the squares get thin near the top. Could a better wrapping keep them all square?

! No. A flat sheet cannot cover a ball without stretching, as every map of the world shows. A *solid* texture needs no
wrapping. It is a function of $x$, $y$ and $z$, and the ball is carved out of it, as from a block of wood.
set: Mapped=0
controls: Mapped[0|1]

# A bump map
set: Bumps=0.6
figure: bumps moved=Moved height=Bumps angle=Angle

A texture can hold heights too. A **bump map** works out the slope of those heights, and turns the normal by that
much. Then $N \cdot L$ changes as it would on real bumps. Move the light, and the shading follows.

? Has the ball's surface moved? Look at its outline and at its shadow.

! Not at all. The outline is a perfect circle, and the shadow is smooth. Rays still hit the plain ball, and only the lighting
is told a different normal.

# Where the trick shows
set: Bumps=1
figure: bumps moved=Moved height=Bumps angle=Angle

**Displacement** really moves the surface, by the same heights.

? Where on the ball will that look most different?

! At the edge, which is now wavy, and where the light is low, since real bumps shade each other. In the middle the two
are hard to tell apart. Displacement costs much more, so games and films use bumps for whatever is small.
set: Moved=1
*/
