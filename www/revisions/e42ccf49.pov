// Phong and Blinn
// Two highlights that look alike, until the sun goes down.
#version 3.7;
global_settings { assumed_gamma 1 }

#declare Sunset = 0; // [0, 1, 1]

#if (Sunset)
  camera { location <0, 1, -8> look_at <0, 0, 0> angle 60 }
  light_source { <0, 200, 1000>, rgb <1, 0.7, 0.4> }
  background { rgb <0.3, 0.14, 0.1> }
#else
  // Seen from the marked point, the lamp is 45 degrees from the normal and the eye 30.
  camera { location <0, 2.26002, -6.50266> look_at <0, 0, 0> angle 30 }
  light_source { <0, 20, -0.70711>, rgb 1 }
  sphere {
    0, 1
    pigment { rgb <0.05, 0.2, 0.6> }
    finish { ambient 0.15 diffuse 0.6 phong 0.7 phong_size 40 }
  }
#end

plane {
  y, -1
  pigment { rgb <0.1, 0.13, 0.16> }
  finish { ambient 0.15 diffuse 0.6 phong 0.7 * Sunset phong_size 40 }
}

/* Lesson format 1
settings: size=640x480 model=phong exponent=40
set: Sunset=0

# Phong: how near the mirror direction?
pin: 0,0.707107,-0.707107
show: equation
controls: exponent[1,200]

A mirror would send the lamp's light along one direction, $R = 2(N \cdot L)N - L$. Phong's highlight is bright
where the way to the eye, $V$, is close to that:

$$(R \cdot V)^n$$

At the marked point the lamp is 45° from the normal, and the eye is 30° from it on the other side. So $V$ misses
$R$ by 15°, and with $n = 40$ the factor is $\cos^{40} 15° = 0.250$.

# Blinn: how near the right tilt?
pin: 0,0.707107,-0.707107
show: equation

Blinn asked instead how the surface would have to be tilted to mirror the lamp into the eye. Its normal would be
the **half vector** $H$, midway between $L$ and $V$. His highlight is

$$(N \cdot H)^n$$

? With the same exponent, is Blinn's highlight smaller than Phong's, the same, or larger?

! Larger. When $V$ moves, $H$ moves only half as far. It misses $N$ by 7.5°, and the factor is 0.709 in place of
0.250. Drag the line across the ball.
compare: wipe model=blinn-phong

# Making them match
pin: 0,0.707107,-0.707107
show: lobe
compare: wipe model=blinn-phong exponent=40

For small angles, $\cos^n\theta \approx e^{-n\theta^2/2}$. Blinn's angle is half of Phong's.

? Which exponent makes Blinn's highlight as small as Phong's with 40?

! Four times as much, 160, because the angle is squared. The factors are now 0.250 and 0.253, and the two curves
in the plot all but cover each other.
compare: wipe model=blinn-phong exponent=160
controls: B.exponent[1,300]

# Where they part
set: Sunset=1

Here is a shiny floor under a low sun, with Phong's highlight. Think of the sun setting over the sea, or of
headlights on a wet road.

? Will Blinn's highlight, with four times the exponent, still look the same?

! No. It is a narrow streak that runs towards you, as in real life. At a grazing angle, a small step to the side
swings $H$ a long way from $N$, while a step towards the sun hardly moves it. The half vector is the better
physics, and modern models are built on it.
compare: side model=blinn-phong exponent=160
*/
