// Your first scene
// Five lines, from an empty page to a ball with a shadow.
#version 3.7;
#ifndef (Target) // Type your lines under this one.





#end

/* Lesson format 1
settings: size=400x300
show: text

# A sky
compare: side reference=on declare=Target=1

A scene is a list of things, and five lines are enough for a picture. Type this on an empty line of the editor:

`background { rgb <0.3, 0.5, 0.9> }`

Your picture changes as you type, until it looks like the target. The numbers are the amounts of red, green and blue,
from 0 to 1. If you make a mistake, a message says what to mend.

# A ball
compare: side reference=on declare=Target=2

Add a ball, with its centre as x, y and z, a radius and a colour:

`sphere { <0, 0, 5>, 1 pigment { rgb <1, 0.3, 0.1> } }`

![x goes to the right, y goes up, and z goes away from you](axes.svg)

# A light
compare: side reference=on declare=Target=3

The ball is dark and flat, because nothing shines on it. Add a white light, up on the left:

`light_source { <-4, 6, 0>, rgb 1 }`

? What will happen to the ball if you change the `-4` to `4`?

! Its right side is then the bright one. A surface is brightest where it faces the light. Try it, and then change it back.

# A floor
compare: side reference=on declare=Target=4

A plane goes on for ever. This one faces up, along y, and lies 1 below the camera:

`plane { y, -1 pigment { checker rgb 1, rgb 0.6 } }`

? The target has a shadow. Which line asks for it?

! None. From each point that it sees, the ray tracer sends a ray to the light. Where the ball is in the way, the floor
stays dark.

# A camera
compare: side reference=on declare=Target=5

Last, stand somewhere better. The `angle` is how many degrees you see from left to right:

`camera { location <1, 2, 0> look_at <0, 0, 5> angle 45 }`

That is a whole scene. Now make it yours: add a second ball, or put `finish { reflection 0.3 }` after a pigment.
*/

// The target of each step.
// Settings: declare=Target=5
global_settings { assumed_gamma 1 }
#ifdef (Target)
  background { rgb <0.3, 0.5, 0.9> }
  #if (Target >= 2) sphere { <0, 0, 5>, 1 pigment { rgb <1, 0.3, 0.1> } } #end
  #if (Target >= 3) light_source { <-4, 6, 0>, rgb 1 } #end
  #if (Target >= 4) plane { y, -1 pigment { checker rgb 1, rgb 0.6 } } #end
  #if (Target >= 5) camera { location <1, 2, 0> look_at <0, 0, 5> angle 45 } #end
#end
