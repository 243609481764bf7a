// Rasterising and tracing
// For each triangle find its pixels, or for each pixel find its object.
// Settings: method=zbuffer facets=12 shading=flat edges=on
#version 3.7;
global_settings { assumed_gamma 1 }

camera { location <0, 2.6, -6.5> look_at <0, 0.7, 0> angle 50 right 4 / 3 * x }
light_source { <-2.5, 8, -4>, rgb 1.1 }
background { rgb <0.35, 0.5, 0.7> }
#default { finish { ambient 0.08 diffuse 0.75 } }

box { <-4, -0.2, -3>, <4, 0, 3> pigment { checker rgb 0.8, rgb 0.45 translate 0.5 * y } }
sphere { <-1.4, 1, -0.3>, 1 pigment { rgb <0.8, 0.12, 0.08> } finish { phong 0.9 phong_size 80 } }
sphere { <1.5, 0.9, 0.8>, 0.9 pigment { rgb 0.9 } finish { diffuse 0.1 reflection 0.8 phong 1 } }
cone { <0.4, 0, -1.4>, 0.45, <0.4, 1.1, -1.4>, 0 pigment { rgb <0.95, 0.65, 0.1> } }
// This cube floats.
box { -0.25, 0.25 rotate <20, 35, 0> translate <1.5, 0.7, -1.7> pigment { rgb <0.1, 0.35, 0.8> } }

/* Lesson format 1
settings: size=640x480 method=zbuffer

# Everything is triangles
settings: facets=10 shading=flat edges=on
controls: facets[3,64,1] edges

A ray tracer takes each pixel and asks which object it sees. A *rasteriser* turns the loops inside out: it takes
each triangle and asks which pixels it covers. Games are drawn this way.

So round things must first be cut into triangles. Give them more sides, and watch the outline.

# The depth buffer
settings: view=depth

Triangles come in any order. Each pixel remembers the depth of the nearest one so far, and a new triangle is drawn
only where it is nearer still. Here, near is bright.

? With twice as many triangles, how much more memory does the depth buffer need?

! None. It holds one depth for each pixel, and a triangle can be forgotten once it is drawn. A ray tracer must keep
the whole scene, because any ray may meet any object.

# Light at the corners only
settings: facets=12 shading=gouraud
controls: shading facets[3,64,1]

*Flat* shading gives a triangle one normal. *Gouraud* shading lights its three corners and blends their colours.
*Per pixel* shading blends the normals, and lights every pixel.

? Which of the three gives the red ball a round highlight?

! Only per pixel. Gouraud's highlight takes the shape of the triangles, and vanishes when it falls between their
corners. None of the three mends the outline.
settings: shading=per-pixel

# What tracing adds
settings: facets=128

With enough triangles, this is the ray tracer's first hit, lit by the same equation.

? Does the blue cube stand on the floor? What would tell you?

! It floats, and its shadow says so. The right side is traced. Shadows and mirrors ask what *one surface* sees of
the others, which is one more ray for a tracer. A rasteriser knows only what the eye sees, and must draw the whole
scene again from each lamp and each mirror.
compare: wipe method=whitted
*/
