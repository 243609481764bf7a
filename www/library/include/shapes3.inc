// Segments, pyramids, eggs, tubes and other shapes with rounded edges.

#ifndef (Shapes3_Inc_Temp)
#declare Shapes3_Inc_Temp = version;
#version 3.5;
#include "shapes.inc"

// From the x axis, as `rotate Angle * y` turns.
#macro Segment_of_Object(Thing, Angle)
  #if (abs(Angle) >= 360)
    object { Thing }
  #else
    #local Start = plane { z, 0 }
    #local Stop = plane { -z, 0 rotate abs(Angle) * y }
    intersection {
      object { Thing }
      #if (abs(Angle) > 180) merge #else intersection #end { Start Stop rotate min(Angle, 0) * y }
    }
  #end
#end

#macro Segment_of_Torus(Major, Minor, Angle) Segment_of_Object(torus { Major, Minor }, Angle) #end
#macro Segment_of_CylinderRing(Outer, Inner, Height, Angle)
  Segment_of_Object(difference { cylinder { 0, Height * y, Outer } cylinder { -y, (Height + 1) * y, Inner } }, Angle)
#end

// Stands what was built from the origin up along y between two points.
#macro Shapes3_Between(A, B) Reorient_Trans(y, B - A) translate A #end

// The radii reach to the middles of the sides, of which one faces x.
#macro Pyramid_N(Sides, Bottom, Top, Height)
  #local Outward = vnormalize(<Height, Bottom - Top, 0>);
  #local Reach = max(Bottom, Top) / cos(pi / Sides);
  intersection {
    box { <-Reach, 0, -Reach> * 1.01, <Reach * 1.01, Height, Reach * 1.01> }
    #for (Side, 1, Sides) plane { Outward, Bottom * Outward.x rotate 360 * Side / Sides * y } #end
  }
#end
#macro Pyramid_N_AB(Sides, A, Radius_A, B, Radius_B)
  object { Pyramid_N(Sides, Radius_A, Radius_B, vlength(B - A)) Shapes3_Between(A, B) }
#end
#macro Column_N(Sides, Radius, Height) Pyramid_N(Sides, Radius, Radius, Height) #end
#macro Column_N_AB(Sides, A, B, Radius) Pyramid_N_AB(Sides, A, Radius, B, Radius) #end

// The upper half of a ball, whose facets touch the unit sphere.
#macro Shapes3_Dome(Bands, Sides)
  intersection {
    box { <-2, -1e-6, -2>, 2 }
    #for (Side, 1, Sides)
      #for (Band, 0, Bands) plane { x, 1 rotate 90 * (Band + 0.5) / (Bands + 0.5) * z rotate 360 * Side / Sides * y } #end
    #end
  }
#end
#macro Shapes3_Egg(Dome, Lower, Upper)
  merge { object { Dome scale <1, Upper, 1> } object { Dome scale <1, -Lower, 1> } }
#end
#macro Facetted_Egg_Shape(Bands, Sides, Lower, Upper) Shapes3_Egg(Shapes3_Dome(Bands, Sides), Lower, Upper) #end
#macro Facetted_Sphere(Bands, Sides) Facetted_Egg_Shape(Bands, Sides, 1, 1) #end
#macro Egg_Shape(Lower, Upper)
  object {
    Shapes3_Egg(intersection { sphere { 0, 1 } plane { -y, 1e-6 } }, Lower, Upper)
    translate Lower * y
    scale 2 / (Lower + Upper)
  }
#end
#macro Facetted_Egg(Bands, Sides) object { Facetted_Egg_Shape(Bands, Sides, 1.15, 1.55) translate 1.15 * y scale 2 / 2.7 } #end
#declare Egg = Egg_Shape(1.15, 1.55)

#macro Ring_Sphere(Major_Level, Major_Upright, Minor_Level, Minor_Upright, Levels, Uprights)
  union {
    #for (Ring, 1, Levels)
      #local Latitude = pi * (Ring / (Levels + 1) - 0.5);
      torus { Major_Level * cos(Latitude), Minor_Level translate Major_Level * sin(Latitude) * y }
    #end
    #for (Ring, 1, Uprights) torus { Major_Upright, Minor_Upright rotate <90, 360 * Ring / Uprights, 0> } #end
  }
#end

// The radii reach to the corners, of which one lies towards x. The edges are rods of radius `Edge` within that.
#macro Round_Pyramid_N_out(Sides, A, Radius_A, B, Radius_B, Edge, Is_Filled, Use_Merge)
  #local Height = vlength(B - A);
  #local Inset = cos(pi / Sides);
  #local Outward = vnormalize(<Height, (Radius_A - Radius_B) * Inset, 0>);
  #local Low = <Radius_A - Edge, Edge, 0>;
  #local High = <max(Radius_B - Edge, 0), Height - Edge, 0>;
  #local Next = 360 / Sides * y;
  Shapes_Join(Use_Merge) {
    #for (Side, 1, Sides)
      Shapes_Join(Use_Merge) {
        sphere { Low, Edge }
        sphere { High, Edge }
        cylinder { Low, High, Edge }
        cylinder { Low, vrotate(Low, Next), Edge }
        #if (High.x > 1e-6) cylinder { High, vrotate(High, Next), Edge } #end
        rotate Side * Next
      }
    #end
    #if (Is_Filled)
      #local Shift = Edge * Outward;
      #local Inner = <Low.x, High.x> * Inset;
      Shapes_Join(Use_Merge) {
        object { Pyramid_N(Sides, Inner.u + Shift.x, Inner.v + Shift.x, High.y - Low.y) translate (Edge + Shift.y) * y }
        object { Column_N(Sides, Inner.u, 2 * Edge) }
        #if (High.x > 1e-6) object { Column_N(Sides, Inner.v, 2 * Edge) translate (High.y - Edge) * y } #end
        rotate Next / 2
      }
    #end
    Shapes3_Between(A, B)
  }
#end
#macro Round_Pyramid_N_in(Sides, A, Radius_A, B, Radius_B, Edge, Is_Filled, Use_Merge)
  #local Inset = cos(pi / Sides);
  object {
    Round_Pyramid_N_out(Sides, <0, 0, 0>, Radius_A / Inset, vlength(B - A) * y, Radius_B / Inset, Edge, Is_Filled, Use_Merge)
    rotate 180 / Sides * y
    Shapes3_Between(A, B)
  }
#end

#macro Shapes3_Ring(Outer, Inner, Bottom, Top)
  difference {
    cylinder { Bottom * y, Top * y, Outer }
    #if (Inner > 0) cylinder { (Bottom - 1) * y, (Top + 1) * y, Inner } #end
  }
#end
#macro Rounded_Tube(Outer, Inner, Edge, Height, Use_Merge)
  Shapes_Join(Use_Merge) {
    Shapes3_Ring(Outer, Inner, Edge, Height - Edge)
    #if (Outer - Inner > 2 * Edge + 1e-6) Shapes3_Ring(Outer - Edge, Inner + Edge, 0, Height) #end
    #for (Top, 0, 1)
      torus { Outer - Edge, Edge translate (Edge + Top * (Height - 2 * Edge)) * y }
      torus { Inner + Edge, Edge translate (Edge + Top * (Height - 2 * Edge)) * y }
    #end
  }
#end
#macro Rounded_Tube_AB(A, B, Outer, Inner, Edge, Use_Merge)
  object { Rounded_Tube(Outer, Inner, Edge, vlength(B - A), Use_Merge) Shapes3_Between(A, B) }
#end
#macro Round_Cylinder_Tube(A, B, Outer, Edge, Is_Filled, Use_Merge)
  #if (Is_Filled) Round_Cylinder(A, B, Outer, Edge, Use_Merge)
  #else Rounded_Tube_AB(A, B, Outer, Outer - 2 * Edge, Edge, Use_Merge)
  #end
#end

// A belt of rods around two circles in the xy plane: one at the origin, and one `Distance` above it.
#macro Round_Conic_Torus(Distance, Upper, Lower, Edge, Use_Merge)
  #local Tilt = degrees(asin((Upper - Lower) / Distance));
  #local Outward = vrotate(x, -Tilt * z);
  Shapes_Join(Use_Merge) {
    object { Segment_of_Torus(Upper, Edge, -180 - 2 * Tilt) rotate <-90, 0, -Tilt> translate Distance * y }
    object { Segment_of_Torus(Lower, Edge, 180 - 2 * Tilt) rotate <-90, 0, -Tilt> }
    #for (Side, -1, 1, 2) cylinder { Lower * Outward, Upper * Outward + Distance * y, Edge scale <Side, 1, 1> } #end
  }
#end

// The same outline, filled from z = 0 to z = -Length.
#macro Round_Conic_Prism(Distance, Upper, Lower, Length, Edge, Use_Merge)
  #local Outward = vrotate(x, -degrees(asin((Upper - Lower) / Distance)) * z);
  #local Belt = Round_Conic_Torus(Distance, Upper - Edge, Lower - Edge, Edge, Use_Merge)
  Shapes_Join(Use_Merge) {
    object { Belt translate -Edge * z }
    object { Belt translate (Edge - Length) * z }
    #for (Inset, 0, Edge, Edge)
      #local Front = Inset - Edge;
      #local Low = (Lower - Inset) * Outward;
      #local High = (Upper - Inset) * Outward + Distance * y;
      cylinder { Front * z, -(Length + Front) * z, Lower - Inset }
      cylinder { Front * z, -(Length + Front) * z, Upper - Inset translate Distance * y }
      prism {
        -Front, Length + Front, 5, <Low.x, Low.y>, <High.x, High.y>, <-High.x, High.y>, <-Low.x, Low.y>, <Low.x, Low.y>
        rotate -90 * x
      }
    #end
  }
#end

// A loop of rods in the xz plane. Its corners are arcs, whose centres lie at <+-Half_X, 0, +-Half_Z>.
#macro Shapes3_Loop(Half_X, Half_Z, Corner, Edge)
  #for (Side_X, -1, 1, 2)
    #for (Side_Z, -1, 1, 2)
      object { Segment_of_Torus(Corner, Edge, -90) translate <Half_X, 0, Half_Z> scale <Side_X, 1, Side_Z> }
    #end
    #if (Half_X > 0) cylinder { -Half_X * x, Half_X * x, Edge translate Side_X * (Half_Z + Corner) * z } #end
    #if (Half_Z > 0) cylinder { -Half_Z * z, Half_Z * z, Edge translate Side_X * (Half_X + Corner) * x } #end
  #end
#end

// A trough along x, below y = 0. Its rim is stretched by `Rim` along y, or flat if that is 0.
#macro Half_Hollowed_Rounded_Cylinder2(Length, Outer, Corner, Edge, Rim, Use_Merge)
  #local End = Length / 2 * x;
  #local Wall = 2 * Edge;
  Shapes_Join(Use_Merge) {
    difference {
      Round_Cylinder(-End, End, Outer, Corner, yes)
      Round_Cylinder(Wall * x - End, End - Wall * x, Outer - Wall, max(Corner - Wall, 1e-4), yes)
      plane { -y, 0 }
    }
    #if (Rim > 0)
      Shapes_Join(Use_Merge) { Shapes3_Loop(End.x - Corner, Outer - Corner, Corner - Edge, Edge) scale <1, Rim, 1> }
    #end
  }
#end
#macro Half_Hollowed_Rounded_Cylinder1(Length, Outer, Edge, Rim, Use_Merge)
  Half_Hollowed_Rounded_Cylinder2(Length, Outer, Outer * (1 - 1e-6), Edge, Rim, Use_Merge)
#end

// A regular polygon of rods in the xz plane. `Radius` reaches to the outside of a side, of which one faces x.
#macro Round_N_Tube_Polygon(Sides, Edge, Radius, Corner, Is_Filled, Use_Merge)
  #local Core = Radius - Corner;
  #local Pivot = <Core, 0, -Core * tan(pi / Sides)>;
  Shapes_Join(Use_Merge) {
    #for (Side, 1, Sides)
      Shapes_Join(Use_Merge) {
        cylinder { Pivot, Pivot * <1, 1, -1>, Edge translate Corner * x }
        object { Segment_of_Torus(Corner, Edge, 360 / Sides) translate Pivot }
        #if (Is_Filled)
          box { <0, -Edge, Pivot.z>, <Radius - Edge, Edge, -Pivot.z> }
          cylinder { Pivot - Edge * y, Pivot + Edge * y, Corner }
        #end
        rotate 360 * Side / Sides * y
      }
    #end
    rotate 90 * x
  }
#end

#version Shapes3_Inc_Temp;
#end
