// Why it is fast
// Seven thousand spheres cost little more than ten.
#version 3.7;
global_settings { assumed_gamma 1 }

#declare Level = 3; // [1|2|3|4]

camera { location <2.6, 2.4, -5.4> look_at <0, 0.3, 0> angle 48 }
light_source { <-4, 8, -6>, rgb 1 }
background { rgb <0.04, 0.06, 0.09> }

// A sphere with nine a third of its size on it, and so on, after Eric Haines's sphereflake.
#macro Flake(Left)
  #if (Left = 0)
    sphere { 0, 1 }
  #else
    #local Child = object { Flake(Left - 1) scale 1 / 3 translate 4 / 3 * y }
    union {
      sphere { 0, 1 }
      #for (N, 0, 5) object { Child rotate <90, 60 * N, 0> } #end
      #for (N, 0, 2) object { Child rotate <35, 120 * N + 30, 0> } #end
    }
  #end
#end

object {
  Flake(Level)
  pigment { rgb <0.95, 0.6, 0.25> }
  finish { ambient 0.12 diffuse 0.8 phong 0.6 }
}

/* Lesson format 1
settings: size=240x180 aa=off
set: Level=1

# Test everything
settings: no-bvh=on
probe: 12,12

The plain way to find a ray's nearest hit is to test it against every object. This scene has 10 spheres. Each level
puts nine smaller ones on each of the smallest, which makes 91, then 820, then 7,381.

? With 820 spheres, how many tests does the marked ray need, which hits nothing?

! All 820. It cannot know that it misses until it has tried each one. The colours now show the tests in each pixel,
and the empty sky costs as much as anything. Shadow rays add their own.
set: Level=3
settings: view=tests
show: equation
controls: Level

# Boxes in boxes
set: Level=3
settings: view=tests
probe: 12,12
show: equation
compare: wipe no-bvh=on

Put a box around the whole flake. A ray that misses the box misses everything in it. Inside it put a few smaller
boxes, each around a part, and so on down to single spheres. This tree is a **bounding volume hierarchy**, or BVH.

Side A uses it, and counts boxes as well as spheres. The sky has become nearly free. Drag the line, and tap a few
pixels to compare their counts.

# Nine times the spheres
set: Level=3
settings: view=tests
probe: 120,100
show: equation

With the tree, the marked pixel takes fewer than a hundred tests.

? We go from 820 spheres to 7,381. How many times more tests will it take?

! Not even twice as many. Each box that a ray misses rules out all that is in it, so the work grows with the
*depth* of the tree, as $\log n$. It is like looking up a word: a dictionary nine times as thick takes only a few
more page turns.
set: Level=4
controls: Level

# Where the work goes
set: Level=4
settings: view=tests size=640x480
controls: view[tests|picture] Level

The dearest rays are those that *nearly* hit many things. They graze the outline, and enter box after box without
finding a surface to stop at.

So the time for a picture depends mostly on its pixels, its lamps and its outlines, and hardly on the number of
objects. Change the level and watch the time under the picture. What does grow is the time to read the scene and
build the tree, which is paid once.
*/
