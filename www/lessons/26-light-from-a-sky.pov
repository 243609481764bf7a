// Light from a sky
// A picture of the sky is a light, and its sun is hard to find.
// Settings: method=path samples=64 environment=sunset tone-curve=shoulder
#version 3.7;
global_settings { assumed_gamma 1 }

#declare Silver = 0; // [0, 1, 1]

// There is no light_source. All the light comes from the setting `environment`.
camera { location <1.2, 2, -9> look_at <0, 1.25, 0> angle 44 right x * image_width / image_height }
#default { pigment { rgb <0.62, 0.56, 0.48> } finish { ambient 0 diffuse 1 } }

plane { y, 0 pigment { rgb <0.3, 0.3, 0.27> } }
cylinder { 0, 0.2 * y, 2.9 }
#for (Column, -2, 2)
  union {
    cylinder { 0, 2.6 * y, 0.2 }
    box { <-0.28, 2.6, -0.28>, <0.28, 2.72, 0.28> }
    box { <-0.28, 0.2, -0.28>, <0.28, 0.34, 0.28> }
    translate 2.4 * z rotate 36 * Column * y
  }
#end
sphere {
  <0, 1.15, 0>, 0.95
  #if (Silver)
    finish { model conductor silver alpha 0.05 }
  #else
    pigment { rgb <0.02, 0.12, 0.3> } finish { model plastic alpha 0.02 }
  #end
}
sphere { <-1.3, 0.6, -1.4>, 0.4 pigment { rgb <0.75, 0.15, 0.08> } }

/* Lesson format 1
settings: size=320x240 method=path samples=16 environment=day tone-curve=shoulder
set: Silver=0

# More than a background
controls: environment[day|sunset|overcast] environment-rotation[-180,180]

This scene has no lamp. It has an **environment map**: a picture of the light from every direction.

? We change only that picture, to a sunset. What else will change?

! Everything: the colour of the stone, the shadows and the mirror images. Every ray that leaves the scene ends in the
sky, and brings its light back. Turn the sky, and the shadows turn too.
settings: environment=sunset

# Brighter than white
set: Silver=1
settings: tone-curve=none
controls: exposure[-10,0] tone-curve[none|shoulder|aces]

A photograph stops at white. But this sun, a disc with a radius of 2 degrees, has a radiance of up to 820. The blue sky
has less than 1. So an environment map needs a *high dynamic range* (HDR).

? We darken the picture 32 times. What is left?

! The sun in the silver ball. If the map had been cut off at white, the sun would give almost no light, and there would be no
sharp shadows. A *tone curve* fits the range into the screen only at the very end.
settings: exposure=-5

# Finding the sun by chance
settings: light-sampling=off
figure: sky strategy=chance

Here rays leave each surface at random. The sun covers only 0.06% of the sky above, so about one ray in 1,600 would find
it if they went evenly.

? What are the white dots, and where is the sunlight?

! They are the same thing. A lucky ray carries the sunlight of hundreds of pixels. The mean is right, but it would take
thousands of samples to show it.

# Finding it by a table
figure: sky strategy=table

Before the first ray, the renderer makes a table of how bright each part of the sky is. Then it chooses directions in
proportion to that, and divides by the density, as in all [importance sampling](#example=24-importance-sampling).

Most shadow rays now go to the sun, however small it is. This picture has the same 16 samples as the last.
Here is [the code](src/light/environment.rs).

# When the table does not help
settings: light-sampling=off sequence=random size=200x150 samples=64
compare: wipe light-sampling=on
figure: error

Side A finds the light by chance, and side B by the table too. A's curve is flat, because most of its pixels have not
found the sun yet, and do not know how wrong they are.

? Will B still be far ahead under an overcast sky?

! No. That sky is bright everywhere, so chance finds it just as well. You can drop your own HDR or EXR sky on the page, and try that.
settings: environment=overcast
controls: environment[day|overcast]
*/
