// Smooth meshes from splines and functions. The texture coordinates fill the unit square. A spline is used from
// t = 0 to 1. The mesh is always built afresh, so the file that a macro names is neither read nor written.

#ifndef (Meshmaker_Inc_Temp)
#declare Meshmaker_Inc_Temp = version;
#version 3.5;

// Vertices, normals and texture coordinates come in rows of Steps_U + 1.
#macro BuildWriteMesh2(Points, Normals, Places, Steps_U, Steps_V, File)
  #if (strlen(File) > 0) #warning concat("the mesh is not written to `", File, "`") #end
  #local Count = (Steps_U + 1) * (Steps_V + 1);
  mesh2 {
    vertex_vectors { Count #for (At, 0, Count - 1), Points[At] #end }
    normal_vectors { Count #for (At, 0, Count - 1), Normals[At] #end }
    uv_vectors { Count #for (At, 0, Count - 1), Places[At] #end }
    face_indices {
      2 * Steps_U * Steps_V
      #for (Row, 0, Steps_V - 1)
        #for (At, Row * (Steps_U + 1), Row * (Steps_U + 1) + Steps_U - 1)
          , <At, At + 1, At + Steps_U + 2>, <At, At + Steps_U + 2, At + Steps_U + 1>
        #end
      #end
    }
  }
#end

// The mesh through Mesh_Point(U, V), for U and V from 0 to 1. Each macro below declares that, and then calls this.
// `Side` is 1 or -1, and says which side is the outside.
#macro Mesh_Surface(Steps_U, Steps_V, Side, File)
  #local Points = array[(Steps_U + 1) * (Steps_V + 1)];
  #local Normals = Points;
  #local Places = Points;
  #for (Row, 0, Steps_V)
    #for (Column, 0, Steps_U)
      #local At = Row * (Steps_U + 1) + Column;
      #local Places[At] = <Column / Steps_U, Row / Steps_V>;
      #local Points[At] = <0, 0, 0> + Mesh_Point(Column / Steps_U, Row / Steps_V);
    #end
  #end
  // Differences between neighbours. Where a row shrinks to a point, the next row gives the direction.
  #for (Row, 0, Steps_V)
    #for (Column, 0, Steps_U)
      #local At = Row * (Steps_U + 1) + Column;
      #local Left = At - (Column > 0);
      #local Right = At + (Column < Steps_U);
      #local Down = (Row > 0) * (Steps_U + 1);
      #local Up = (Row < Steps_V) * (Steps_U + 1);
      #local Across = Points[Right] - Points[Left];
      #local Along = Points[At + Up] - Points[At - Down];
      #if (vlength(Across) = 0) #local Across = Points[Right + Up - Down] - Points[Left + Up - Down]; #end
      #if (vlength(Along) = 0) #local Along = Points[Left + Right - At + Up] - Points[Left + Right - At - Down]; #end
      #local Normals[At] = Side * vnormalize(vcross(Across, Along));
    #end
  #end
  BuildWriteMesh2(Points, Normals, Places, Steps_U, Steps_V, File)
#end

#macro LInterpolate(Share, Low, High) (Low + (High - Low) * Share) #end
#declare RangeMM = function(Value_, From_, To_, Low_, High_) { Low_ + (High_ - Low_) * (Value_ - From_) / (To_ - From_) }
#macro CheckFileName(File) 1 #end

// Bounds of a parameter that stay just clear of a pole.
#macro FromU(Bound) (Bound + 1e-9) #end
#macro FromV(Bound) (Bound + 1e-9) #end
#macro ToU(Bound) (Bound - 1e-9) #end
#macro ToV(Bound) (Bound - 1e-9) #end

// The first and the last point lie outside the range from 0 to 1. `Kind` starts with l, q, c or n.
#macro BuildSpline(Through, Kind)
  #local Count = dimension_size(Through, 1);
  spline {
    #switch (asc(strlwr(Kind)))
      #case (asc("l")) linear_spline #break
      #case (asc("q")) quadratic_spline #break
      #case (asc("n")) natural_spline #break
      #else cubic_spline
    #end
    #for (At, 0, Count - 1) (At - 1) / (Count - 3), Through[At], #end
  }
#end

#macro MSM(Ribs_, Steps_V, Kind_, Steps_U, File)
  #macro Mesh_Point(U_, V_)
    #local Through_ = array[dimension_size(Ribs_, 1)];
    #for (Rib_, 0, dimension_size(Ribs_, 1) - 1) #local Through_[Rib_] = <0, 0, 0> + Ribs_[Rib_](V_); #end
    #local Across_ = BuildSpline(Through_, Kind_)
    Across_(U_)
  #end
  Mesh_Surface(Steps_U, Steps_V, 1, File)
#end

#macro Parametric(X_, Y_, Z_, Low_, High_, Steps_U, Steps_V, File)
  #macro Mesh_Point(U_, V_)
    #local At_ = Low_ + (High_ - Low_) * <U_, V_>;
    <X_(At_.u, At_.v), Y_(At_.u, At_.v), Z_(At_.u, At_.v)>
  #end
  Mesh_Surface(Steps_U, Steps_V, 1, File)
#end

// The same, for the functions that are declared as __Fx, __Fy and __Fz.
#macro Paramcalc(Low, High, Steps_U, Steps_V, File) Parametric(__Fx, __Fy, __Fz, Low, High, Steps_U, Steps_V, File) #end

#macro TwoVarSurf(Height_, Range_U_, Range_V_, Steps_U, Steps_V, File)
  #macro Mesh_Point(U_, V_)
    #local At_ = <LInterpolate(U_, Range_U_.u, Range_U_.v), LInterpolate(V_, Range_V_.u, Range_V_.v)>;
    <At_.u, At_.v, Height_(At_.u, At_.v)>
  #end
  Mesh_Surface(Steps_U, Steps_V, 1, File)
#end

#macro Prism(Outline_, Steps_U, Height_, Steps_V, File)
  #macro Mesh_Point(U_, V_) (Outline_(U_) + V_ * Height_ * y) #end
  Mesh_Surface(Steps_U, Steps_V, 1, File)
#end

// The profile gives the height, and by its distance from the y axis the outline's size.
#macro Prism1(Outline_, Steps_U, Profile_, Steps_V, File)
  #macro Mesh_Point(U_, V_)
    #local Size_ = vlength(Profile_(V_) * <1, 0, 1>) / vlength(Profile_(0) * <1, 0, 1>);
    (Outline_(U_) * Size_ + Profile_(V_) * y)
  #end
  Mesh_Surface(Steps_U, Steps_V, 1, File)
#end

#macro Lathe(Profile_, Steps_V, Angle_, Steps_U, File)
  #macro Mesh_Point(U_, V_) vrotate(Profile_(V_), U_ * Angle_ * y) #end
  Mesh_Surface(Steps_U, Steps_V, -1, File)
#end

// Coons's patch: the blends between opposite sides, less the blend between the corners. The sides run head to tail.
#macro Coons(Bottom_, Right_, Top_, Left_, Steps_U, Steps_V, File)
  #macro Mesh_Point(U_, V_)
    ((1 - V_) * (Bottom_(U_) - (1 - U_) * Bottom_(0) - U_ * Bottom_(1))
      + V_ * (Top_(1 - U_) - (1 - U_) * Top_(1) - U_ * Top_(0))
      + (1 - U_) * Left_(1 - V_) + U_ * Right_(V_))
  #end
  Mesh_Surface(Steps_U, Steps_V, -1, File)
#end

// The section's xy plane is carried along the track at right angles to it, and scaled by the length of the
// vector that has the waist for each of its three numbers.
#macro Mesh_Sweep(Track_, Section_, Waist_, Steps_Along, Steps_Around, File, Frames_)
  #macro Mesh_Point(U_, V_)
    #local Row_ = floor(V_ * Steps_Along + 0.5);
    #local At_ = Section_(U_) * sqrt(3) * Waist_(V_).x;
    (Track_(V_) - At_.x * Frames_[Row_][0] - At_.y * Frames_[Row_][1])
  #end
  Mesh_Surface(Steps_Around, Steps_Along, 1, File)
#end

// With `Stays_Upright`, the section's y keeps as near to the scene's as it can. Otherwise it turns as little as it can.
#macro Mesh_Frames(Track_, Steps_, Stays_Upright_)
  #local Frames_ = array[Steps_ + 1][2];
  #local Up_ = y;
  #for (Row_, 0, Steps_)
    #local Ahead_ = vnormalize(Track_(Row_ / Steps_ + 1e-4) - Track_(Row_ / Steps_ - 1e-4));
    #local Right_ = vcross((Stays_Upright_ ? y : Up_), Ahead_);
    #local Frames_[Row_][0] = (vlength(Right_) = 0 ? x : vnormalize(Right_));
    #local Up_ = vcross(Ahead_, Frames_[Row_][0]);
    #local Frames_[Row_][1] = Up_;
  #end
  Frames_
#end
#macro SweepSpline1(Track, Section, Waist, Steps_Along, Steps_Around, File)
  Mesh_Sweep(Track, Section, Waist, Steps_Along, Steps_Around, File, Mesh_Frames(Track, Steps_Along, no))
#end
#macro SweepSpline2(Track, Section, Waist, Steps_Along, Steps_Around, File)
  Mesh_Sweep(Track, Section, Waist, Steps_Along, Steps_Around, File, Mesh_Frames(Track, Steps_Along, yes))
#end

#version Meshmaker_Inc_Temp;
#end
