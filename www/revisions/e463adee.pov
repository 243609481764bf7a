// Mirrors and recursion
// A ray that makes rays, and two rules for when to stop.
#version 3.7;
global_settings { assumed_gamma 1 max_trace_level 12 }

#declare Mirror = 0.8; // [0, 1] Reflection
#declare Glass = 0;    // [0, 1, 1]

camera { location <1.3, 1.5, -2.8> look_at <0, 1.1, 3> angle 62 }
light_source { <-2, 7, -1>, rgb 1 }
background { rgb <0.3, 0.45, 0.7> }

#default { finish { ambient 0.2 diffuse 0.8 } }
plane { y, 0 pigment { checker rgb 0.75, rgb 0.3 translate -0.5 * y } }

// Two mirrors face each other. One is behind the camera.
#for (Side, -1, 1, 2)
  box {
    <-6, 0, 3 * Side>, <6, 3.2, 3.1 * Side>
    pigment { rgb 0 }
    finish { ambient 0 diffuse 0 reflection Mirror }
  }
#end

sphere {
  <-0.3, 0.7, 0.6>, 0.7
  #if (Glass)
    pigment { rgbf 1 }
    finish { reflection 0.1 conserve_energy }
    interior { ior 1.5 }
  #else
    pigment { rgb <0.9, 0.3, 0.05> }
    finish { phong 0.6 }
  #end
}

/* Lesson format 1
settings: size=641x481
set: Glass=0 Mirror=0.8

# A mirror has no colour of its own
settings: depth=1
probe: 455,204
show: rays

The black wall is a mirror, but the tracer may follow only the ray from the eye. To colour a mirror it must ask a
new question: what is seen from the hit, in the mirrored direction?

$$D' = D - 2(D \cdot N)N$$

That is the same kind of question as the first, so the function that traces a ray calls itself.

? There is a second mirror behind you. What will the first one show if we allow one more level of rays?

! The ball and the floor, and a black wall again: the second mirror, whose own ray is not allowed. Raise the depth
and watch the corridor grow.
settings: depth=2
controls: depth[1,12]

# Each bounce counts for less
settings: depth=4
probe: 455,204

These mirrors reflect 0.8 of the light. So whatever the first mirror ray finds counts 0.8 towards the pixel. That
is the ray's **weight**.

? What is the weight of the third mirror ray?

! The shares multiply: $0.8^3 = 0.512$. Select a ray in the tree to see its own equation.
show: rays equation
controls: Mirror depth[1,12]

# Two reasons to stop
settings: depth=100
set: Mirror=0.5
probe: 455,204

Between parallel mirrors a ray could bounce for ever. A depth limit stops that, but it is blunt. Here the limit is
100, and each mirror reflects half of the light.

? A screen has 255 steps from black to white. After how many bounces is a ray worth less than one step?

! After 8, for $0.5^8 = 1/256$. The tracer drops any ray whose weight is below $1/255$, and the last line of the
tree says so. Dull mirrors stop early, and only good ones need the depth limit.
show: rays
controls: Mirror

# Black glass
set: Glass=1
settings: depth=2
probe: 200,290
show: rays

The ball is now clear glass, yet it looks nearly black. Many people go looking for a fault in the material.

? What is really wrong?

! The depth. It takes one ray to reach the glass, a second to cross it, and a third to come out. At a depth of 3
you can see through it. Each hit on glass makes two rays, one mirrored and one refracted, which is why we speak of
a ray *tree*.
settings: depth=3
controls: depth[1,12]
*/
