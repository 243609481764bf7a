// Ambient + diffuse + specular
// Three simple pictures add up to a shiny ball.
#version 3.7;
global_settings { assumed_gamma 1 }

#declare Lamp = rgb <1, 1, 1>;  // [colour] Lamp
#declare Paint = rgb <1, 0, 0>; // [colour] Ball
#declare Turn = 0;              // [-180, 180] Move the lamp
#declare Ambient = 0.1;         // [0, 1]
#declare Diffuse = 0.7;         // [0, 1]
#declare Phong = 0.5;           // [0, 1]
#declare Exponent = 8;          // [1, 200]

camera { location <0, 0, -5> look_at <0, 0, 0> angle 42 }
light_source { <-3.6, 4.8, -9>, Lamp rotate Turn * y }

sphere {
  0, 1
  pigment { Paint }
  finish { ambient Ambient diffuse Diffuse phong Phong phong_size Exponent }
}
plane { y, -1 pigment { rgb 0.5 } finish { ambient Ambient diffuse Diffuse } }

/* Lesson format 1
settings: size=640x480
set: Lamp=<1,1,1>
pin: 0,0,-1
show: equation

# Ambient: a constant
settings: view=ambient

The classic lighting model adds three terms. This picture has only the first, the **ambient** term: the surface's
colour $c$ times a constant, $k_a = 0.1$.

? What happens to this picture when the lamp moves?

! Nothing. Try it. Ambient is not a lamp: it has no direction and casts no shadow, so the ball is a flat disc. It
is a cheap guess at the light that bounces around a room, and it keeps shadows from being pure black.
controls: Turn Ambient

# Diffuse: the shape
settings: view=diffuse
controls: Turn Diffuse

The **diffuse** term is light that enters the paint, takes on its colour, and leaves in every direction.

$$c \cdot k_d \cdot (N \cdot L) \cdot I$$

$I$ is the lamp's colour. $N$ points straight out of the surface and $L$ towards the lamp, so $N \cdot L$ says how
squarely the surface faces the light. At the marked point it is 0.8, and the red channel gets
$1 \times 0.7 \times 0.8 \times 1 = 0.56$.

# Specular: the shine
settings: view=specular
controls: Exponent Phong Turn

The **specular** term is light that bounces off the surface without entering the paint. It is a blurred mirror
image of the lamp.

$$k_p \cdot (R \cdot V)^n \cdot I$$

$R$ is the way that a mirror would send the light, and $V$ points to the eye. There is no $c$ in it, so a red ball
has a white highlight. Here it is $0.5 \times 0.8^8 = 0.084$. Raise the exponent $n$ to polish the ball.

# The sum
controls: view[ambient|diffuse|specular|picture]

The finished picture is the three added together, pixel by pixel and channel by channel.

? At the marked point, the terms gave 0.1, 0.56 and 0.084 of red. How much red and how much green are in the sum?

! Red is 0.744. Green is 0.084, all of it from the highlight, since the paint has no green. Tap anywhere to see
the same sum with other numbers.

# A green lamp on a red ball

Colours are multiplied one channel at a time: red by red, green by green, blue by blue.

? The ball is pure red. What will it look like under a pure green lamp?

! Not yellow, but dark. The diffuse term is $(1, 0, 0) \times (0, 1, 0)$, which is black: the paint absorbs the
only light there is. The highlight is green, like the lamp. The dull red that remains is the ambient term, which
never looks at the lamp.
set: Lamp=<0,1,0>
controls: Lamp Paint
*/
