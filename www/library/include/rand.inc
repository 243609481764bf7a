// Random numbers and points. Each macro takes a stream from `seed()` last.

#ifndef (RAND_INC_TEMP)
#declare RAND_INC_TEMP = version;
#version 3.5;
#include "consts.inc"

#declare RdmA = seed(574647);
#declare RdmB = seed(324879);
#declare RdmC = seed(296735);
#declare RdmD = seed(978452);

#macro SRand(Stream) (2 * rand(Stream) - 1) #end
#macro RRand(Low, High, Stream) (Low + (High - Low) * rand(Stream)) #end
#macro VRand(Stream) <rand(Stream), rand(Stream), rand(Stream)> #end
#macro VRand_In_Box(Low, High, Stream) (Low + (High - Low) * VRand(Stream)) #end

#macro VRand_On_Sphere(Stream)
  #local Height = SRand(Stream);
  vrotate(<sqrt(1 - Height * Height), Height, 0>, -360 * rand(Stream) * y)
#end

#macro VRand_In_Sphere(Stream) (pow(rand(Stream), 1 / 3) * VRand_On_Sphere(Stream)) #end

// Gives up after a thousand tries.
#macro VRand_In_Obj(Thing, Stream)
  #for (Try, 1, 1000)
    #local Point = VRand_In_Box(min_extent(Thing), max_extent(Thing), Stream);
    #if (inside(Thing, Point)) #break #end
  #end
  Point
#end

// Continuous distributions, most by the inverse of their distribution function.
#macro Rand_Spline(Curve, Stream)
  #for (Try, 1, 1000)
    #local Value = rand(Stream);
    #if (vdot(Curve(Value), y) >= rand(Stream)) #break #end
  #end
  Value
#end

#macro Rand_Cauchy(Middle, Width, Stream) (Middle + Width * tan(pi * (rand(Stream) - 0.5))) #end
#macro Rand_Exp(Rate, Stream) (-ln(max(rand(Stream), 1e-10)) / Rate) #end
#macro Rand_Pareto(Shape, Stream) exp(Rand_Exp(Shape, Stream)) #end
#macro Rand_Weibull(Shape, Size, Stream) (Size * pow(Rand_Exp(1, Stream), 1 / Shape)) #end

// Box and Muller's method.
#macro Rand_Normal(Middle, Width, Stream)
  (Middle + Width * sqrt(Rand_Exp(0.5, Stream)) * cos(2 * pi * rand(Stream)))
#end

#macro Rand_Gauss(Middle, Width, Stream) Rand_Normal(Middle, Width, Stream) #end
#macro Rand_Lognormal(Middle, Width, Stream) exp(Rand_Normal(Middle, Width, Stream)) #end

#macro Rand_Triangle(Low, High, Peak, Stream)
  #local Area = rand(Stream) * (High - Low);
  #if (Area < Peak - Low) #local Value = Low + sqrt(Area * (Peak - Low));
  #else #local Value = High - sqrt((High - Low - Area) * (High - Peak));
  #end
  Value
#end

// Marsaglia and Tsang's method, for the shape plus one, and then scaled down.
#macro Rand_Gamma(Shape, Size, Stream)
  #local D = Shape + 2 / 3;
  #for (Try, 1, 1000)
    #local N = Rand_Normal(0, 1, Stream);
    #local Cube = max(pow(1 + N / sqrt(9 * D), 3), 1e-30);
    #if (-Rand_Exp(1, Stream) < N * N / 2 + D * (1 - Cube + ln(Cube))) #break #end
  #end
  (Size * D * Cube * pow(rand(Stream), 1 / Shape))
#end

#macro Rand_Beta(A, B, Stream)
  #local First = Rand_Gamma(A, 1, Stream);
  (First / (First + Rand_Gamma(B, 1, Stream)))
#end

#macro Rand_Erlang(Middle, Stages, Stream) Rand_Gamma(Stages, Middle / Stages, Stream) #end
#macro Rand_Chi_Square(Degrees, Stream) Rand_Gamma(Degrees / 2, 2, Stream) #end
#macro Rand_F_Dist(A, B, Stream) (Rand_Chi_Square(A, Stream) * B / (Rand_Chi_Square(B, Stream) * A)) #end
#macro Rand_Student(Degrees, Stream) (Rand_Normal(0, 1, Stream) / sqrt(Rand_Chi_Square(Degrees, Stream) / Degrees)) #end

// Discrete distributions.
#macro Rand_Bernoulli(Chance, Stream) (rand(Stream) <= Chance) #end
#macro Prob(Chance, Stream) Rand_Bernoulli(Chance, Stream) #end
#macro Rand_Geo(Chance, Stream) floor(Rand_Exp(-ln(1 - Chance), Stream)) #end

#macro Rand_Binomial(Tries, Chance, Stream)
  #local Count = 0;
  #for (Try, 1, Tries) #local Count = Count + Prob(Chance, Stream); #end
  Count
#end

#macro Rand_Poisson(Middle, Stream)
  #local Count = 0;
  #local Time = Rand_Exp(1, Stream);
  #while (Time < Middle) #local Count = Count + 1; #local Time = Time + Rand_Exp(1, Stream); #end
  Count
#end

#version RAND_INC_TEMP;
#end
