// The cosine law and kinds of light
// What makes a matte surface brighter, and what does not.
#version 3.7;
global_settings { assumed_gamma 1 }

#declare Angle = 35;   // [0, 90] Lamp's angle
#declare Distance = 3; // [1, 10] Its distance
#declare Kind = 0;     // [0, 3] 0 point, 1 fading, 2 spot, 3 parallel

camera { location <0, 3, -7> look_at <0, 0.4, 0> angle 50 }

light_source {
  Distance * y
  #switch (Kind)
    #case (1) rgb 5 fade_distance 1 fade_power 2 #break
    #case (2) rgb 1 spotlight point_at 0 radius 20 falloff 35 #break
    #case (3) rgb 1 parallel point_at 0 #break
    #else rgb 1
  #end
  rotate Angle * z
}

#default { finish { ambient 0.1 diffuse 0.8 } }
cylinder { -0.2 * y, 0, 3.2 pigment { rgb 1 } }
sphere { <1.6, 0.7, 0.5>, 0.7 pigment { rgb <0.2, 0.5, 1> } }
#for (N, -1, 1)
  cylinder { <1.2 * N - 0.6, 0, 1.8>, <1.2 * N - 0.6, 0.8, 1.8>, 0.1 pigment { rgb <1, 0.5, 0.1> } }
#end

/* Lesson format 1
settings: size=640x480
set: Angle=0 Distance=3 Kind=0
pin: 0,0,0
show: equation

# A slanted beam is spread thin

The lamp is straight above the marked point, where the diffuse term is 0.8.

A beam that arrives at an angle $\theta$ from the normal covers more of the table, so each bit of the table gets
less of it. The share is $\cos\theta$. For unit vectors that is the dot product $N \cdot L$.

? What will the diffuse term be when the lamp has swung to 60°?

! Half as much, 0.4, because $\cos 60° = 0.5$. This is **Lambert's cosine law**. It is also why winter is cold.
set: Angle=60
controls: Angle

# Now move the eye
set: Angle=60

The probe is pinned to the table, so it stays on the same point when the camera moves.

? You walk round to the other side of the table. Does the point get brighter, darker or neither?

! Neither. Drag the picture to walk around, and watch the diffuse term stay at 0.4. Its formula has $N$ and $L$
but no $V$: a matte surface looks equally bright from every side. Only highlights and reflections follow the eye.

# Distance

So far the lamp's distance has played no part. That is POV-Ray's default, and it is handy, but it is not physics.
Real light spreads over a sphere, whose area grows with $d^2$.

? A real lamp moves from 3 units away to 7. About what share of its light is left?

! About a fifth: $3^2 / 7^2 = 0.18$. This lamp now fades by $2 / (1 + d^2)$, which is close to that law but stays
finite at $d = 0$. The factor *fade* is 0.04 here. Slide the distance back to 3, and it is 0.2.
set: Kind=1 Distance=7
controls: Distance

# Spotlights and the sun
set: Kind=2 Angle=35 Distance=4
controls: Kind[0|2|3] Angle Distance

Other kinds of light change only $L$ and $I$. The cosine law stays.

- **0, a point.** $L$ differs from place to place, so the shadows of the posts fan out.
- **2, a spotlight.** The same, times a factor that falls to 0 at the edge of a cone. Tap that edge to find it.
- **3, a parallel light,** like the sun. $L$ is the same everywhere, so the table is evenly lit and the shadows are
parallel.

# Less than no light
set: Angle=70 Kind=3
pin: 2.02,0.7,-0.06

On the far side of the ball the angle is over 90°, and $N \cdot L$ is negative. A correct tracer uses
$\max(0, N \cdot L)$.

? What do you see if you forget the max?

! The lamp takes light away. The negative term eats the ambient one, and the dark side of the ball turns blacker
than the shadows around it. If your own renderer does that, you now know where to look.
compare: side unclamped=on
*/
