// The cosine law
// Why a tilted surface is darker.
#version 3.7;
global_settings { assumed_gamma 1 }
#declare Tilt = 0; // [0, 90]

camera { location <0, 0, -4> look_at 0 angle 50 }
light_source { <0, 0, -1000>, rgb 1 rotate Tilt * y }
sphere { 0, 1 pigment { rgb 1 } finish { ambient 0 diffuse 1 } }

/* Lesson format 1
settings: size=401x301 aa=off
set: Tilt=0

# Facing the lamp
probe: 200,150
show: equation

A matte surface is as bright as $N \cdot L = \cos\theta$. Here the lamp is *behind you*.

? How bright is the marked point when the lamp has moved by 60 degrees?

! Half as bright, because $\cos 60° = 0.5$.
set: Tilt=60
controls: Tilt

# A rough surface
compare: wipe model=oren-nayar sigma=30
controls: Tilt B.sigma

Drag the line across the picture. The right side is rough, like the moon.
*/
