// Arithmetic, statistics, vectors and vector analysis.

#ifndef (MATH_INC_TEMP)
#declare MATH_INC_TEMP = version;
#version 3.5;
#include "functions.inc"

#declare even = function(N) { mod(N, 2) = 0 }
#declare odd = function(N) { mod(N, 2) != 0 }
#declare sind = function(A) { sin(radians(A)) }
#declare cosd = function(A) { cos(radians(A)) }
#declare tand = function(A) { tan(radians(A)) }
#declare asind = function(A) { degrees(asin(A)) }
#declare acosd = function(A) { degrees(acos(A)) }
#declare atan2d = function(A, B) { degrees(atan2(A, B)) }
#declare max3 = function { max(x, y, z) }
#declare min3 = function { min(x, y, z) }
#declare f_sqr = function(A) { A * A }
#declare sgn = function(A) { (A > 0) - (A < 0) }
#declare clip = function(A, Low, High) { min(max(A, Low), High) }
#declare clamp = function(A, Low, High) { A - (High - Low) * floor((A - Low) / (High - Low)) }
#declare adj_range = function(A, Low, High) { Low + A * (High - Low) }
#declare adj_range2 = function(A, From, To, Low, High) { adj_range((A - From) / (To - From), Low, High) }

// Method 0 eases in and out. Any other is the exponent of the share.
#macro Interpolate(At, From, To, First, Last, Method)
  #local Share = (At - From) / (To - From);
  (First + (Last - First) * #if (Method = 0) (1 - cos(pi * Share)) / 2 #else pow(Share, Method) #end)
#end

#macro Mean(Values)
  #local Total = 0;
  #for (I, 0, dimension_size(Values, 1) - 1) #local Total = Total + Values[I]; #end
  (Total / dimension_size(Values, 1))
#end

#macro Std_Dev(Values, Middle)
  #local Total = 0;
  #for (I, 0, dimension_size(Values, 1) - 1) #local Total = Total + pow(Values[I] - Middle, 2); #end
  sqrt(Total / dimension_size(Values, 1))
#end

// Declares StatisticsArray: the count, mean, least, greatest and standard deviation.
#macro GetStats(Values)
  #local Count = dimension_size(Values, 1);
  #local Low = Values[0];
  #local High = Low;
  #for (I, 1, Count - 1) #local Low = min(Low, Values[I]); #local High = max(High, Values[I]); #end
  #local Middle = Mean(Values);
  #local Spread = Std_Dev(Values, Middle);
  #declare StatisticsArray = array[5] { Count, Middle, Low, High, Spread }
#end

// Declares HistogramArray: the centre and the count of each bin.
#macro Histogram(Values, Bins)
  GetStats(Values)
  #local Low = StatisticsArray[2];
  #local Step = (StatisticsArray[3] - Low) / Bins;
  #declare HistogramArray = array[Bins][2]
  #for (I, 0, Bins - 1)
    #declare HistogramArray[I][0] = Low + (I + 0.5) * Step;
    #declare HistogramArray[I][1] = 0;
  #end
  #for (I, 0, dimension_size(Values, 1) - 1)
    #local Bin = min(floor((Values[I] - Low) / Step), Bins - 1);
    #declare HistogramArray[Bin][1] = HistogramArray[Bin][1] + 1;
  #end
#end

#macro VSqr(A) (A * A) #end
#macro VPow(A, P) <pow(A.x, P), pow(A.y, P), pow(A.z, P)> #end
#macro VPow5D(A, P) <pow(A.red, P), pow(A.green, P), pow(A.blue, P), pow(A.filter, P), pow(A.transmit, P)> #end
#macro VZero(A) (A.x = 0 & A.y = 0 & A.z = 0) #end
#macro VZero5D(A) (VZero(A) & A.filter = 0 & A.transmit = 0) #end
#macro VEq(A, B) VZero(A - B) #end
#macro VEq5D(A, B) VZero5D(A - B) #end
#macro VDot5D(A, B) (A.x * B.x + A.y * B.y + A.z * B.z + A.filter * B.filter + A.transmit * B.transmit) #end
#macro VLength5D(A) sqrt(VDot5D(A, A)) #end
#macro VNormalize5D(A) (A / VLength5D(A)) #end
#macro VCos_Angle(A, B) vdot(vnormalize(A), vnormalize(B)) #end
#macro VAngle(A, B) atan2(vlength(vcross(A, B)), vdot(A, B)) #end
#macro VAngleD(A, B) degrees(VAngle(A, B)) #end
#macro VRotation(A, B, Axis) (VAngle(A, B) * (vdot(Axis, vcross(A, B)) < 0 ? -1 : 1)) #end
#macro VRotationD(A, B, Axis) degrees(VRotation(A, B, Axis)) #end
#macro VDist(A, B) vlength(A - B) #end
#macro VMin(A) min(A.x, A.y, A.z) #end
#macro VMax(A) max(A.x, A.y, A.z) #end
#macro VWith_Len(A, Length) (vnormalize(A) * Length) #end
#macro VProject_Axis(A, Axis) (Axis * vdot(A, Axis) / vdot(Axis, Axis)) #end
#macro VProject_Plane(A, Axis) (A - VProject_Axis(A, Axis)) #end
#macro VPerp_Adjust(A, Axis) vnormalize(VProject_Plane(A, Axis)) #end
#macro VPerp_To_Plane(A, B) vnormalize(vcross(A, B)) #end

// At right angles to the vector and to the axis along which it is shortest.
#macro VPerp_To_Vector(A)
  #local Least = min(abs(A.x), abs(A.y), abs(A.z));
  #local Axis = (abs(A.z) = Least ? z : (abs(A.y) = Least ? y : x));
  #if (vlength(A) = 0) <0, 0, 0> #else VPerp_To_Plane(A, Axis) #end
#end

// Derivatives are central differences over this distance.
#declare __Gradient_Fn_Accuracy_ = 0.001;
#macro SetGradientAccuracy(Step) #declare __Gradient_Fn_Accuracy_ = abs(Step); #end

#macro fn_Gradient_Directional(Field, Towards)
  #local Step = vnormalize(Towards) * __Gradient_Fn_Accuracy_;
  #local DX = Step.x;
  #local DY = Step.y;
  #local DZ = Step.z;
  function { (Field(x + DX, y + DY, z + DZ) - Field(x - DX, y - DY, z - DZ)) / (2 * __Gradient_Fn_Accuracy_) }
#end

#macro fn_Gradient(Field)
  #local Along_X = fn_Gradient_Directional(Field, x)
  #local Along_Y = fn_Gradient_Directional(Field, y)
  #local Along_Z = fn_Gradient_Directional(Field, z)
  function { f_r(Along_X(x, y, z), Along_Y(x, y, z), Along_Z(x, y, z)) }
#end

#macro fn_Divergence(Field_X, Field_Y, Field_Z)
  #local Along_X = fn_Gradient_Directional(Field_X, x)
  #local Along_Y = fn_Gradient_Directional(Field_Y, y)
  #local Along_Z = fn_Gradient_Directional(Field_Z, z)
  function { Along_X(x, y, z) + Along_Y(x, y, z) + Along_Z(x, y, z) }
#end

#macro Gradient_Directional(Field, At, Towards)
  #local Step = vnormalize(Towards) * __Gradient_Fn_Accuracy_;
  #local Ahead = At + Step;
  #local Behind = At - Step;
  ((Field(Ahead.x, Ahead.y, Ahead.z) - Field(Behind.x, Behind.y, Behind.z)) / (2 * __Gradient_Fn_Accuracy_))
#end

#macro vGradient(Field, At)
  <Gradient_Directional(Field, At, x), Gradient_Directional(Field, At, y), Gradient_Directional(Field, At, z)>
#end

#macro Gradient_Length(Field, At) vlength(vGradient(Field, At)) #end

#macro Divergence(Field_X, Field_Y, Field_Z, At)
  (Gradient_Directional(Field_X, At, x) + Gradient_Directional(Field_Y, At, y) + Gradient_Directional(Field_Z, At, z))
#end

#macro vCurl(Field_X, Field_Y, Field_Z, At)
  (vcross(vGradient(Field_X, At), x) + vcross(vGradient(Field_Y, At), y) + vcross(vGradient(Field_Z, At), z))
#end

#version MATH_INC_TEMP;
#end
