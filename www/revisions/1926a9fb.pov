// Gamma and clamping
// The number in a picture file is not an amount of light.
#version 3.7;
global_settings { assumed_gamma 1 }

#declare Card = 0;  // [0, 1, 1]
#declare Power = 1; // [0, 8, 0.1] Lamp's power

#if (Card)
  // At 160 by 120 pixels, one unit is one pixel.
  camera { orthographic location <80, 60, -10> direction z right 160 * x up 120 * y }
  #default { finish { ambient 0 diffuse 0 emission 1 } }
  box { <0, 0, 0>, <54, 120, 1> pigment { srgb 128 / 255 } }
  #for (Row, 0, 118, 2)
    box { <54, Row, 0>, <106, Row + 1, 1> pigment { rgb 1 } }
  #end
  box { <106, 0, 0>, <160, 120, 1> pigment { rgb 0.5 } }
#else
  camera { location <0, 1.8, -6> look_at <0, 0.85, 0> angle 40 }
  light_source { <-6, 6, -5>, rgb Power }
  #default { finish { ambient 0.02 diffuse 0.9 } }
  plane { y, 0 pigment { rgb 0.18 } }
  sphere { <-1, 0.9, 0>, 0.9 pigment { rgb 0.9 } }
  sphere { <1, 0.9, 0>, 0.9 pigment { rgb <1, 0.35, 0.05> } }
#end

/* Lesson format 1
settings: size=640x480
set: Card=0 Power=1

# Half the light
set: Card=1
settings: size=160x120 aa=off

The stripes are half black, code 0, and half white, code 255, so they give exactly half the light of white. One of
the two greys has code 128.

Step back from the screen, or squint, until the stripes melt together.

? Which grey do they match, and what is its code?

! The right one, and its code is 188. The left one is 128, and gives only 22% of the light of white. Tap each grey
to check.
probe: 133,60
show: equation

# Why the codes are bent
set: Card=1
settings: size=80x60 aa=16 aa-pattern=grid
probe: 40,30
show: equation

Your eye tells dark shades apart better than bright ones, so picture files spend more of their codes on the dark.
Nearly all use the **sRGB** curve, loosely called *gamma*:

$$255 \times (1.055\,v^{1/2.4} - 0.055)$$

Here each pixel covers one black stripe and one white one. The tracer averages the *light*, gets 0.5, and only
then encodes it, as 188. The stripes have become the right-hand grey. Averaging the codes would have given the left.

# Forgetting it

All the sums of lighting must be done on amounts of light, with the curve applied once, at the very end.

? A first ray tracer often just writes $255 \times v$ to the file. How does its picture look?

! Too dark, with deeper colours, and the balls fade into the night too early. The screen undoes a curve that was
never applied. It is tempting to add ambient light to make up for it, but the cure is the curve.
compare: wipe no-gamma=on

# Brighter than white
pin: 0.46,1.432,-0.485165
show: equation

Light has no upper limit, but the codes stop at 255. Anything above 1 is **clamped**, each channel by itself.

? The lamp becomes four times as strong. What happens to the colour of the orange ball?

! It turns yellow. Red was already near the top and cannot rise, while green goes on rising. The white ball loses
its shape altogether. Switch on *clipped* to paint every pixel that has lost something.
set: Power=4
controls: Power clipped[off|on]

# Exposure
set: Power=4
settings: clipped=on
pin: 0.46,1.432,-0.485165
show: equation

The tracer still holds the true values, above 1 as well. **Exposure** multiplies them before they are clamped. It
is counted in *stops*, and each stop is a factor of 2.

? How many stops down undo a lamp that is four times too strong?

! Two. The shape and the orange come back, and no ray was traced again. Darkening the saved file could not do that:
it would only turn the flat white into flat grey.
settings: exposure=-2
controls: exposure[-4,2,0.1]
*/
