// Blades, patches and prairies of grass. They stand where other random numbers put them than in POV-Ray.

#ifndef (Makegrass_Inc_Temp)
#declare Makegrass_Inc_Temp = version;
#version 3.5;
#include "rand.inc"
#include "shapes.inc"

// The triangles of one blade, to stand in a `mesh`. It starts along `Start`, and bends towards `Force`.
#macro MakeBlade(Is_Smooth, Root, Heading, Segments, Length, Width, Tip_Width, Start, Force, Power, Is_Folded, Is_Written)
  #local Spine = <0, 0, 0> + Root;
  #local Across = vrotate(x, Heading * y);
  #for (Segment, 0, Segments)
    #local Share = Segment / Segments;
    #local Ahead = vnormalize(vrotate(vnormalize(Start) + pow(Share, Power) * Force, Heading * y));
    #local Half = (Width + (Tip_Width - Width) * Share) / 2;
    #local Face = vnormalize(vcross(Across, Ahead));
    #local Row = array[3] { Spine - Half * Across, Spine + Is_Folded * Half / 2 * Face, Spine + Half * Across };
    #if (Segment > 0)
      #for (Side, 0, Is_Folded)
        #local Next = (Is_Folded ? Side + 1 : 2);
        #if (Is_Smooth)
          Smooth_Quad(Below[Side], Face_Below, Below[Next], Face_Below, Row[Next], Face, Row[Side], Face)
        #else
          Quad(Below[Side], Below[Next], Row[Next], Row[Side])
        #end
      #end
    #end
    #local Below = Row;
    #local Face_Below = Face;
    #local Spine = Spine + Ahead * Length / Segments;
  #end
#end

// Count by Count blades on a square with a corner at the origin. Each `Spread` is a standard deviation.
#macro MakeGrassPatch(Side_Length, Count, Heading, Segments, Length, Width, Tip_Width, Is_Smooth, Start, Force, Power,
                      Seed, Place_Spread, Heading_Spread, Size_Spread, Bend_Spread, Is_Folded, Is_Written, File)
  #if (Is_Written) #error "this MakeGrassPatch writes no file: pass false, and use it as an object" #end
  #local Stream = seed(Seed);
  mesh {
    #for (Blade, 0, Count * Count - 1)
      #local Nudge = <Rand_Normal(0, Place_Spread, Stream), 0, Rand_Normal(0, Place_Spread, Stream)>;
      #local Size = max(0.2, 1 + Size_Spread * (rand(Stream) - 0.5));
      MakeBlade(Is_Smooth, (<mod(Blade, Count), 0, div(Blade, Count)> + Nudge) * Side_Length / Count,
                Rand_Normal(Heading, Heading_Spread, Stream), Segments, Length * Size, Width, Tip_Width, Start,
                Force + Rand_Normal(0, Bend_Spread, Stream) * z, Power, Is_Folded, no)
    #end
  }
#end

// Rows of patches along z, which widen by `More` patches each, as a camera's view does.
#macro MakePrairie(Side_Length, First, More, Rows, Patch, Stream, Size_Spread, Heading_Spread, Is_Test)
  union {
    #for (Row, 0, Rows - 1)
      #local Count = floor(First + Row * More);
      #for (Column, 0, Count - 1)
        object {
          #if (Is_Test) sphere { 0, Side_Length / 2 } #else Patch #end
          scale <1, max(0.2, 1 + Size_Spread * (rand(Stream) - 0.5)), 1>
          rotate Heading_Spread * (rand(Stream) - 0.5) * y
          translate <Column - Count / 2, 0, Row> * Side_Length
        }
      #end
    #end
  }
#end

#version Makegrass_Inc_Temp;
#end
