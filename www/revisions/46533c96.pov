// The VRML equation
// One sphere and every variable of a standard's lighting, after the Pellucid applet.
// Settings: model=vrml97
#version 3.7;
global_settings { assumed_gamma 1 }

// The material, with VRML97's names and defaults.
#declare diffuseColor = rgb <0.8, 0.8, 0.8>; // [colour]
#declare emissiveColor = rgb <0, 0, 0>;      // [colour]
#declare ambientIntensity = 0.2;             // [0, 1]
#declare shininess = 0.2;                    // [0.01, 1]

// The light. Its kind is 0 for a DirectionalLight, 1 for a PointLight and 2 for a SpotLight.
#declare kind = 0;                     // [0, 2, 1]
#declare lightColor = rgb <1, 1, 1>;   // [colour]
#declare intensity = 1;                // [0, 1]
#declare beamWidth = 10;               // [1, 45]
#declare cutOffAngle = 20;             // [1, 45]

// Right-handed, and seen from infinitely far along +z.
camera { orthographic location <0, 0, 5> look_at <0, 0, 0> right -3.2 * x up 2.4 * y }

light_source {
  <2, 2, 3>, lightColor
  #if (kind = 0) parallel point_at <1, 1, 2> #end
  #if (kind = 2) spotlight point_at <0.4, 0.4, 0.8> radius beamWidth falloff cutOffAngle #end
}

// A finish's emission is multiplied by the pigment, so it is divided by it here.
#declare Paint = diffuseColor + 1e-9;
sphere {
  0, 1
  pigment { rgb <Paint.red, Paint.green, Paint.blue> }
  finish {
    ambient ambientIntensity
    diffuse intensity
    roughness 1 / (128 * shininess)
    emission rgb <emissiveColor.red / Paint.red, emissiveColor.green / Paint.green, emissiveColor.blue / Paint.blue>
  }
}

/* Lesson format 1
settings: size=641x481 model=vrml97
set: kind=0 diffuseColor=<0.8,0.8,0.8> lightColor=<1,1,1>
probe: 320,240
show: equation

# A standard that you can check

VRML97, the web's first standard for 3D, wrote its lighting down as one equation. Each light adds

$$\text{att} \cdot \text{spot} \cdot I \cdot (\text{ambient} + \text{diffuse} + \text{specular})$$

This is its default material, under a light that shines along $(-1, -1, -1)$. The diffuse term is the colour 0.8
times $N \cdot L$. The ambient term is that colour times the material's ambientIntensity, 0.2, times the light's, 1.

? In the middle $N = (0, 0, 1)$. What is the sum there?

! $N \cdot L = 1/\sqrt{3} = 0.57735$, so the sum is $0.16 + 0.46188 = 0.62188$. A browser that gets another number
is wrong, and that is what a standard is for.
controls: diffuseColor intensity

# Ambient belongs to the light
probe: 220,340

This point faces away from the light, and has only its ambient term, 0.16.

? In POV-Ray's model the ambient term ignores the lamps. What happens to it here if the light turns red?

! It turns red too. In VRML each light brings its own ambient share, so with no lights there is none. Only
emissiveColor shines by itself.
set: lightColor=<1,0,0>
controls: lightColor light-ambient[0,1] ambientIntensity emissiveColor

# Shininess
set: diffuseColor=<0.05,0.15,0.6>
settings: specular=0.6 specular-color=1,1,1
probe: 385,175
controls: shininess specular[0,1] specular-color clipped[off|on] gamma[1,3,0.1]

The highlight is Blinn's, with the exponent scaled so that shininess runs from 0 to 1:

$$\text{specularColor} \cdot (N \cdot H)^{128 \cdot \text{shininess}}$$

The default of 0.2 is an exponent of 25.6. Nothing keeps the sum below 1. Switch on *clipped* to see where it is
cut off, and change gamma to see how much the same numbers depend on the screen.

# Attenuation and the spot
set: kind=1
settings: attenuation=1,0,0.25
controls: attenuation kind[1|2] beamWidth cutOffAngle

A light with a position is dimmed by its distance $d$, with three numbers of your choice:

$$\text{att} = \frac{1}{\max(c_1 + c_2 d + c_3 d^2, 1)}$$

Here $d^2 = 12$ and the numbers are 1, 0 and 0.25, so att, shown as *fade*, is 0.25. It dims the ambient term too.
Kind 2 is a spotlight: full inside beamWidth, and falling in a straight line to nothing at cutOffAngle.

# Fog comes last
settings: fog=linear fog-range=10 fog-color=0.2,0.4,0.8

The lit colour is mixed with the fog's. Linear fog keeps the share $f = (r - d)/r$ of it, where $r$ is the range
of visibility and $d$ the distance from the eye.

? The range is 10, and the middle of the sphere is 4 away. How much of its 0.62188 is left?

! $f = 0.6$, which leaves 0.373, and the fog's colour fills the other 0.4. The background stays black, because VRML
puts fog only on objects.
controls: fog[linear|exponential] fog-range[4,20,0.1]
*/
