// A pixel is a ray
// A picture so small that you can follow each of its rays.
// Settings: aa=off
#version 3.7;
global_settings { assumed_gamma 1 }

camera { location <0, 2, -6> look_at <0, 0.9, 0> angle 48 }
light_source { <-3, 4.5, -1.5>, rgb 1 }
background { rgb <0.25, 0.45, 0.8> }

// The floor.
box {
  <-4, -0.2, -3>, <4, 0, 3>
  pigment { rgb <0.85, 0.8, 0.7> }
  finish { ambient 0.12 diffuse 0.85 }
}

// The ball.
sphere {
  <0, 1, 0>, 1
  pigment { rgb <0.9, 0.15, 0.08> }
  finish { ambient 0.12 diffuse 0.85 }
}

/* Lesson format 1
settings: size=16x12 aa=off

# One question for each pixel
probe: 7,4

This is a red ball on a floor, in a picture of 16 by 12 pixels. To colour the marked pixel, the ray tracer
followed one straight line through the scene, called a **ray**.

? Where does that ray start: at the lamp, at the ball or at the eye?

! At the eye. Real light starts at the lamp, but almost none of it ends in the camera, so following it would
waste almost all the work. We go backwards instead, and ask what the eye sees through this pixel.

The Explain panel shows the scene from the side. The grid is the picture, and the red line is the ray. Tap other
pixels, and watch it swing.
show: scene

# The nearest hit wins
probe: 7,7
show: scene rays

A ray is all the points $O + t\,D$, where $O$ is the eye, $D$ is a direction of length 1, and $t$ is the distance
along it.

The tracer asks each object for the $t$ at which the ray meets it. This ray goes through the ball and then through
the floor, so there are several answers. The smallest positive one is what you see: here $t = 5.27$, on the ball.

? What happens to a ray that meets nothing at all?

! It takes the colour of the background. The sky is not an object: it is what is left when every test has failed.
probe: 2,1

# A second ray finds the shadow
probe: 12,8
show: scene rays

Hitting the floor is not enough to know its colour. We must also know whether the lamp shines on that point, so
the tracer sends a **shadow ray**, drawn in yellow, from the point towards the lamp.

This one runs into the ball, and the pixel is dark. Tap a bright part of the floor to see one that gets through.
You can also drag the lamp in the side view.

# More pixels, more rays
controls: size[16x12|64x48|160x120|640x480]

Nothing in this method knows what an outline or a shadow looks like. Each pixel is worked out alone, and the
shapes appear by themselves.

? How many rays leave the eye for a picture of 640 by 480 pixels?

! One for each pixel: 307,200. No pixel needs the answer of another, which is why your computer can share them
among all its cores.
settings: size=640x480
*/
