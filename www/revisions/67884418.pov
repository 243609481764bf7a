// Flat, Gouraud and Phong shading
// Three ways to make a few triangles pass for a ball.
// Settings: shading=flat
#version 3.7;
global_settings { assumed_gamma 1 }

#declare Rings = 6;  // [3, 24]
#declare Sweep = 35; // [-100, 100] Move the lamp

camera { location <0, 1, -5> look_at <0, 0, 0> angle 34 }
light_source { <0, 5, -10>, rgb 1 rotate Sweep * y }
background { rgb <0.03, 0.04, 0.05> }

// On a ball of radius 1, a point is its own normal.
#macro Corner(Ring, Slice)
  #local Point = vrotate(y, <180 * Ring / Rings, 180 * Slice / Rings, 0>);
  Point, Point
#end

mesh {
  #for (Ring, 0, Rings - 1)
    #for (Slice, 0, 2 * Rings - 1)
      #if (Ring > 0)
        smooth_triangle { Corner(Ring, Slice), Corner(Ring, Slice + 1), Corner(Ring + 1, Slice + 1) }
      #end
      #if (Ring < Rings - 1)
        smooth_triangle { Corner(Ring, Slice), Corner(Ring + 1, Slice + 1), Corner(Ring + 1, Slice) }
      #end
    #end
  #end
  pigment { rgb <0.1, 0.5, 0.35> }
  finish { ambient 0.08 diffuse 0.75 phong 0.8 phong_size 60 }
}

/* Lesson format 1
settings: size=640x480 quality=3
set: Sweep=35 Rings=6

# Flat: one normal for each triangle
settings: shading=flat
controls: Rings edges[off|on]

Most models are made of triangles. This ball has 120. A triangle is flat, so all its points have the same normal,
and nearly the same colour. That is **flat shading**.

Add rings. The facets shrink but stay easy to see, because your eye exaggerates every step in brightness.

# Gouraud: blend the colours
settings: shading=gouraud
probe: 275,175
show: equation

Give each corner the normal that a true ball would have there. **Gouraud shading** lights only the three corners,
and blends their colours across the triangle. In the equation, $w$ is each corner's share.

? This material has a small, bright highlight. What becomes of it as the lamp moves?

! It comes and goes. A highlight in the middle of a triangle touches no corner, so it is lost. One that lands on a
corner is smeared into a star. Move the lamp slowly and watch it flicker.
controls: Sweep edges[off|on]

# Phong shading: blend the normals
compare: side shading=gouraud
controls: Sweep

**Phong shading** blends the corners' *normals*, makes the result a unit vector again, and lights every pixel. The
highlight is round and moves smoothly. Only the outline gives the triangles away.

? Can you use Phong shading without Phong's highlight?

! Yes. They are two ideas from one person. Phong *shading* says where the lighting is worked out, and Phong's
*model* says with what formula. Any model goes with any shading.
controls: model[lambert|phong|blinn-phong|ggx]

# The terminator problem
set: Sweep=75
settings: quality=9

Shadow rays were off until now. With them on, the border between day and night, the *terminator*, is jagged.

? The shading is smooth, so where do the steps come from?

! From the true shape. The blended normal says that a point faces the lamp, but its flat triangle faces away, so
the shadow ray runs into the ball. Side B has a cure: it starts each shadow ray where the smooth surface would be.
More triangles help too.
compare: side terminator-fix=on
controls: Rings Sweep
*/
