// Rounded solids, wire frames, text on a circle and height fields on curved bases.

#ifndef (Shapes_Inc_Temp)
#declare Shapes_Inc_Temp = version;
#version 3.5;
#include "shapes_old.inc"
#include "consts.inc"
#include "transforms.inc"
#include "strings.inc"

#declare Align_Left = 1;
#declare Align_Right = 2;
#declare Align_Center = 3;

// Whether a ray hits an object. The last parameters receive the point and the normal.
#macro IsectN(Start, Direction, Thing, Hit, Hit_Normal)
  #local Found = <0, 0, 0>;
  #local Point = trace(Thing, Start, Direction, Found);
  #if (vlength(Found) > 0) #declare Hit = Point; #declare Hit_Normal = Found; #end
  (vlength(Found) > 0)
#end

#macro Isect(Start, Direction, Thing, Hit)
  #local Unused = <0, 0, 0>;
  IsectN(Start, Direction, Thing, Hit, Unused)
#end

#macro Extents(Thing, Low, High) #declare Low = min_extent(Thing); #declare High = max_extent(Thing); #end
#macro Center_Object(Thing, Axes) object { Thing Center_Trans(Thing, Axes) } #end
#macro Align_Object(Thing, Axes, Point) object { Thing Align_Trans(Thing, Axes, Point) } #end

#macro Shapes_Join(Use_Merge) #if (Use_Merge) merge #else union #end #end

#macro Spheroid(Center, Radii) sphere { 0, 1 scale Radii translate Center } #end
#macro Quad(A, B, C, D) triangle { A, B, C } triangle { A, C, D } #end
#macro Smooth_Quad(A, NA, B, NB, C, NC, D, ND) smooth_triangle { A, NA, B, NB, C, NC } smooth_triangle { A, NA, C, NC, D, ND } #end

// The endless wedge between the half plane x = 0, z > 0 and the same turned about y.
#macro Wedge(Angle)
  #local Turn = clamp(Angle, 0, 360);
  #if (Turn < 180) intersection #else merge #end { plane { -x, 0 } plane { x, 0 rotate Turn * y } }
#end

#macro Supertorus(Major, Minor, Major_Shape, Minor_Shape, Accuracy, Gradient)
  #local Norm_Of = function(A, B, Shape) { pow(pow(abs(A), 2 / Shape) + pow(abs(B), 2 / Shape), Shape / 2) }
  #local Reach = <Major + Minor, Minor, Major + Minor>;
  isosurface {
    function { Norm_Of(Norm_Of(x, z, Major_Shape) - Major, y, Minor_Shape) - Minor }
    contained_by { box { -Reach, Reach } } accuracy Accuracy max_gradient Gradient
  }
#end

// A cone between two ellipses, with half axes A, B at its start and C, D at its end.
#macro Supercone(Start, A, B, End, C, D)
  #local Reach = <max(A, C), max(B, D), 0>;
  isosurface {
    function { f_r(x / max(A + (C - A) * z, 1e-6), y / max(B + (D - B) * z, 1e-6), 0) - 1 }
    contained_by { box { -Reach, Reach + z } } max_gradient 4 / max(min(A, B, C, D), vlength(Reach) / 20)
    scale <1, 1, vlength(End - Start)> Reorient_Trans(z, End - Start) translate Start
  }
#end

// The cone that touches both spheres.
#macro Connect_Spheres(A, Radius_A, B, Radius_B)
  #local Sine = (Radius_A - Radius_B) / vlength(B - A);
  #local Along = vnormalize(B - A) * Sine;
  cone { A + Along * Radius_A, Radius_A * sqrt(1 - Sine * Sine), B + Along * Radius_B, Radius_B * sqrt(1 - Sine * Sine) }
#end

// The corners and edges of a box, and its faces too if it is solid.
#macro Shapes_Box(A, B, Radius, Use_Merge, Is_Solid)
  #local Middle = (A + B + <0, 0, 0>) / 2;
  #local Span = B - Middle;
  #local Half = <abs(Span.x), abs(Span.y), abs(Span.z)> - Radius;
  #local Axes = array[3] { x, y, z }
  Shapes_Join(Use_Merge) {
    #for (Index, 0, 7)
      #local Signs = 2 * <mod(Index, 2), mod(div(Index, 2), 2), div(Index, 4)> - 1;
      #local Corner = Middle + Signs * Half;
      sphere { Corner, Radius }
      #for (Axis, 0, 2)
        #if (vdot(Signs, Axes[Axis]) < 0 & vdot(Half, Axes[Axis]) > 0)
          cylinder { Corner, Corner + 2 * Half * Axes[Axis], Radius }
        #end
      #end
    #end
    #if (Is_Solid)
      #for (Axis, 0, 2) box { Middle - Half - Radius * Axes[Axis], Middle + Half + Radius * Axes[Axis] } #end
    #end
  }
#end

#macro Wire_Box(A, B, Radius, Use_Merge) Shapes_Box(A, B, Radius, Use_Merge, no) #end
#macro Round_Box(A, B, Radius, Use_Merge) Shapes_Box(A, B, Radius, Use_Merge, yes) #end

// A cone whose rims are rounded off from within.
#macro Round_Cone(A, Radius_A, B, Radius_B, Edge, Use_Merge)
  #local Length = vlength(B - A + <0, 0, 0>);
  #local Side = vnormalize(<Length, Radius_A - Radius_B, 0>);
  #local Low = Radius_A - Edge * (1 + Side.y) / Side.x;
  #local High = Radius_B - Edge * (1 - Side.y) / Side.x;
  Shapes_Join(Use_Merge) {
    cone { (1 + Side.y) * Edge * y, Low + Edge * Side.x, (Length - (1 - Side.y) * Edge) * y, High + Edge * Side.x }
    #if (Low > 0 & High > 0) cone { 0, Low, Length * y, High } #end
    #if (Low > 0) torus { Low, Edge translate Edge * y } #else sphere { Edge * y, Edge } #end
    #if (High > 0) torus { High, Edge translate (Length - Edge) * y } #else sphere { (Length - Edge) * y, Edge } #end
    Point_At_Trans(B - A) translate A
  }
#end

#macro Round_Cylinder(A, B, Radius, Edge, Use_Merge) Round_Cone(A, Radius, B, Radius, Edge, Use_Merge) #end

// A cone with these ends, capped by the spheres that continue its side.
#macro Round_Cone3(A, Radius_A, B, Radius_B, Use_Merge)
  #local Slope = (Radius_B - Radius_A) / vlength(B - A);
  #local Along = vnormalize(B - A) * Slope;
  #local Growth = sqrt(1 + Slope * Slope);
  Round_Cone2(A + Along * Radius_A, Radius_A * Growth, B + Along * Radius_B, Radius_B * Growth, Use_Merge)
#end

// Two spheres and the cone between them.
#macro Round_Cone2(A, Radius_A, B, Radius_B, Use_Merge)
  Shapes_Join(Use_Merge) { sphere { A, Radius_A } sphere { B, Radius_B } Connect_Spheres(A, Radius_A, B, Radius_B) }
#end

#macro Wire_Box_Union(A, B, R) Wire_Box(A, B, R, no) #end
#macro Wire_Box_Merge(A, B, R) Wire_Box(A, B, R, yes) #end
#macro Round_Box_Union(A, B, R) Round_Box(A, B, R, no) #end
#macro Round_Box_Merge(A, B, R) Round_Box(A, B, R, yes) #end
#macro Round_Cylinder_Union(A, B, R, Edge) Round_Cylinder(A, B, R, Edge, no) #end
#macro Round_Cylinder_Merge(A, B, R, Edge) Round_Cylinder(A, B, R, Edge, yes) #end
#macro Round_Cone_Union(A, RA, B, RB, Edge) Round_Cone(A, RA, B, RB, Edge, no) #end
#macro Round_Cone_Merge(A, RA, B, RB, Edge) Round_Cone(A, RA, B, RB, Edge, yes) #end
#macro Round_Cone2_Union(A, RA, B, RB) Round_Cone2(A, RA, B, RB, no) #end
#macro Round_Cone2_Merge(A, RA, B, RB) Round_Cone2(A, RA, B, RB, yes) #end
#macro Round_Cone3_Union(A, RA, B, RB) Round_Cone3(A, RA, B, RB, no) #end
#macro Round_Cone3_Merge(A, RA, B, RB) Round_Cone3(A, RA, B, RB, yes) #end

#macro Text_Width(Font, Words, Size, Spacing)
  #local Line = text { ttf Font Words 1, Spacing * x }
  (Size * vdot(max_extent(Line) - min_extent(Line), x))
#end

// With the room before the first letter and after the last.
#macro Text_Space(Font, Words, Size, Spacing)
  (Text_Width(Font, concat("|", Words, "|"), Size, Spacing) - Text_Width(Font, "||", Size, Spacing))
#end

// The front edges are cut back by sheared copies of the text.
#macro Bevelled_Text(Font, Words, Cuts, Angle, Bevel, Depth, Offset, Use_Merge)
  Shapes_Join(Use_Merge) {
    text { ttf Font Words Depth - Bevel, Offset }
    intersection {
      #for (Cut, 1, Cuts)
        text { ttf Font Words Bevel, Offset Shear_Trans(x, y, vrotate(x * tand(Angle), z * 360 * Cut / Cuts) - z) }
      #end
    }
    translate Bevel * z
  }
#end

// Letters on a circle in the xy plane. `Tilt` leans each about its base line.
#macro Circle_Text_Valigned(Font, Words, Size, Spacing, Depth, Radius, Is_Inverted, Justification, Angle, Tilt)
  #local Turn = degrees(1 / Radius) * (Is_Inverted ? 1 : -1);
  #local Lead = Text_Space(Font, Words, Size, Spacing) * (Justification = Align_Left ? 0 : (Justification = Align_Right ? 1 : 0.5));
  union {
    #for (Index, 1, strlen(Words))
      #local Letter = substr(Words, Index, 1);
      #local Width = Text_Space(Font, Letter, Size, Spacing);
      #local Middle = Text_Space(Font, substr(Words, 1, Index), Size, Spacing) - Width / 2;
      text {
        ttf Font Letter Depth, 0 scale <Size, Size, 1> translate -Width / 2 * x rotate Tilt * x
        #if (Is_Inverted) rotate 180 * z #end
        translate Radius * y rotate (Angle - 90 + Turn * (Middle - Lead)) * z
      }
    #end
  }
#end

#macro Circle_Text(Font, Words, Size, Spacing, Depth, Radius, Is_Inverted, Justification, Angle)
  Circle_Text_Valigned(Font, Words, Size, Spacing, Depth, Radius, Is_Inverted, Justification, Angle, 0)
#end

// The mesh of a height field. The three base functions give a point from u, v and a height.
#macro Shapes_Height_Mesh(Height, Uses_UV, Has_UV, Steps, Is_Smooth, Base_X, Base_Y, Base_Z, Rise)
  #local NU = vdot(Steps + <0, 0, 0>, x);
  #local NV = vdot(Steps + <0, 0, 0>, y);
  #local Points = array[NU + 3][NV + 3]
  #for (I, -1, NU + 1) #for (J, -1, NV + 1)
    #local Base = <Base_X(I / NU, J / NV, 0), Base_Y(I / NU, J / NV, 0), Base_Z(I / NU, J / NV, 0)>;
    #local At = (Uses_UV ? <I / NU, J / NV, 0> : Base);
    #local Up = Rise * Height(At.x, At.y, At.z);
    #local Points[I + 1][J + 1] = <Base_X(I / NU, J / NV, Up), Base_Y(I / NU, J / NV, Up), Base_Z(I / NU, J / NV, Up)>;
  #end #end
  #local Count = (NU + 1) * (NV + 1);
  mesh2 {
    vertex_vectors { Count #for (I, 1, NU + 1) #for (J, 1, NV + 1) , Points[I][J] #end #end }
    #if (Is_Smooth)
      normal_vectors { Count #for (I, 1, NU + 1) #for (J, 1, NV + 1)
        , vcross(Points[I][J + 1] - Points[I][J - 1], Points[I + 1][J] - Points[I - 1][J])
      #end #end }
    #end
    #if (Has_UV) uv_vectors { Count #for (I, 0, NU) #for (J, 0, NV) , <I / NU, J / NV> #end #end } #end
    face_indices { 2 * NU * NV #for (I, 0, NU - 1) #for (J, 0, NV - 1)
      #local First = I * (NV + 1) + J;
      , First + <0, 1, NV + 2>, First + <0, NV + 2, NV + 1>
    #end #end }
  }
#end

// These four make their mesh anew each time, so `File` is not used.
#macro HF_Square(Height, Uses_UV, Has_UV, Steps, Is_Smooth, File, Low, High)
  #local X0 = Low.x; #local Y0 = Low.y; #local Z0 = Low.z; #local X1 = High.x; #local Z1 = High.z;
  Shapes_Height_Mesh(Height, Uses_UV, Has_UV, Steps, Is_Smooth,
    function { adj_range(x, X0, X1) }, function { Y0 + z }, function { adj_range(y, Z0, Z1) }, High.y - Low.y)
#end

#macro HF_Sphere(Height, Uses_UV, Has_UV, Steps, Is_Smooth, File, Center, Radius, Depth)
  #local X0 = vdot(Center, x); #local Y0 = vdot(Center, y); #local Z0 = vdot(Center, z);
  Shapes_Height_Mesh(Height, Uses_UV, Has_UV, Steps, Is_Smooth,
    function { X0 + (Radius + z) * sin(pi * y) * cos(2 * pi * x) }, function { Y0 - (Radius + z) * cos(pi * y) },
    function { Z0 + (Radius + z) * sin(pi * y) * sin(2 * pi * x) }, Depth)
#end

#macro HF_Cylinder(Height, Uses_UV, Has_UV, Steps, Is_Smooth, File, Start, End, Radius, Depth)
  #local Length = vlength(End - Start);
  object {
    Shapes_Height_Mesh(Height, Uses_UV, Has_UV, Steps, Is_Smooth,
      function { (Radius + z) * cos(2 * pi * x) }, function { Length * y }, function { (Radius + z) * sin(2 * pi * x) }, Depth)
    Reorient_Trans(y, End - Start) translate Start
  }
#end

#macro HF_Torus(Height, Uses_UV, Has_UV, Steps, Is_Smooth, File, Major, Minor, Depth)
  Shapes_Height_Mesh(Height, Uses_UV, Has_UV, Steps, Is_Smooth,
    function { (Major - (Minor + z) * cos(2 * pi * y)) * cos(2 * pi * x) }, function { -(Minor + z) * sin(2 * pi * y) },
    function { (Major - (Minor + z) * cos(2 * pi * y)) * sin(2 * pi * x) }, Depth)
#end

#version Shapes_Inc_Temp;
#end
