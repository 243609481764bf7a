// Transforms that are awkward to write with `scale`, `rotate` and `translate`.

#ifndef (TRANSFORMS_INC_TEMP)
#declare TRANSFORMS_INC_TEMP = version;
#version 3.5;
#include "math.inc"

// Takes x, y and z to A, B and C, and then moves by D.
#macro Matrix_Trans(A, B, C, D)
  transform { matrix <vdot(A, x), vdot(A, y), vdot(A, z), vdot(B, x), vdot(B, y), vdot(B, z),
                      vdot(C, x), vdot(C, y), vdot(C, z), vdot(D, x), vdot(D, y), vdot(D, z)> }
#end

#macro Shear_Trans(A, B, C) Matrix_Trans(A, B, C, <0, 0, 0>) #end

#macro Axial_Scale_Trans(Axis, Factor)
  #local More = Factor - 1;
  Shear_Trans(x + More * VProject_Axis(x, Axis), y + More * VProject_Axis(y, Axis), z + More * VProject_Axis(z, Axis))
#end

#macro Axis_Rotate_Trans(Axis, Angle)
  Shear_Trans(vaxis_rotate(x, Axis, Angle), vaxis_rotate(y, Axis, Angle), vaxis_rotate(z, Axis, Angle))
#end

#macro Rotate_Around_Trans(Rotation, Point) transform { translate -Point rotate Rotation translate Point } #end

// The shortest turn that takes one direction to another.
#macro Reorient_Trans(From, To)
  #local Pivot = vcross(vnormalize(From), vnormalize(To));
  #if (vlength(Pivot) = 0) #local Pivot = VPerp_To_Vector(From + <0, 0, 0>); #end
  Axis_Rotate_Trans(Pivot, VAngleD(From, To))
#end

// Turns the y axis towards a direction.
#macro Point_At_Trans(Direction)
  #local New_Y = vnormalize(Direction);
  #local New_X = VPerp_To_Vector(New_Y);
  Shear_Trans(New_X, New_Y, vcross(New_X, New_Y))
#end

// Centres an object's box on the axes where `Axes` is not 0.
#macro Center_Trans(Thing, Axes)
  transform { translate -(Axes + <0, 0, 0> != 0) * (min_extent(Thing) + max_extent(Thing)) / 2 }
#end

// Moves the high side of an object's box to the point where `Axes` is positive, the low side where it is negative.
#macro Align_Trans(Thing, Axes, Point)
  #local Sides = Axes + <0, 0, 0>;
  transform { translate (Sides > 0) * (Point - max_extent(Thing)) + (Sides < 0) * (Point - min_extent(Thing)) }
#end

#macro vtransform(Point, Change)
  #local Moved = function { transform { Change } }
  #local Result = Moved(vdot(Point, x), vdot(Point, y), vdot(Point, z));
  Result
#end

#macro vinv_transform(Point, Change) vtransform(Point, transform { Change inverse }) #end

// Flies along a spline with z ahead, leaning into its bends.
#macro Spline_Trans(Path, Time, Sky, Foresight, Banking)
  #local Here = <0, 0, 0> + Path(Time);
  #local Ahead = Path(Time + Foresight) - Here;
  #local Behind = Here - Path(Time - Foresight);
  #local Forward = vnormalize(Ahead);
  #local Right = VPerp_To_Plane(Sky, Forward);
  #local Bend = VRotationD(VProject_Plane(Ahead, Sky), VProject_Plane(Behind, Sky), Sky);
  transform { rotate Bend * Banking * z Matrix_Trans(Right, vcross(Forward, Right), Forward, Here) }
#end

#version TRANSFORMS_INC_TEMP;
#end
