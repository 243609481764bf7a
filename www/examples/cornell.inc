// The Cornell box, in millimetres, with the measurements of Cornell's Program of Computer Graphics.
// A scene may declare Matte, the finish of the walls and blocks, before it includes this file.
#ifndef (Matte)
  #declare Matte = finish { ambient <0.09, 0.056, 0.016> diffuse 1 }
#end

#declare White = texture { pigment { rgb <0.725, 0.71, 0.68> } finish { Matte } }
#declare Red   = texture { pigment { rgb <0.63, 0.065, 0.05> } finish { Matte } }
#declare Green = texture { pigment { rgb <0.14, 0.45, 0.091> } finish { Matte } }

// The data are right-handed, and the angle of 39.31 degrees is that from top to bottom.
camera {
  location <278, 273, -800>
  direction z * 0.5 / tan(radians(39.31 / 2))
  right -x * image_width / image_height
}

// An area light, and a panel that shows it. The light gives just as much as the panel would. At the
// distance d and the angle a, a panel of area A gives Radiance * A * cos(a) / (pi d^2). A light gives
// 2 * colour * (fade_distance / d)^2, and a spotlight's tightness of 1 is the cosine.
#declare Radiance = <17, 12, 4>;
light_source {
  <278, 548.7, 279.5>, rgb Radiance * 130 * 105 / (2 * pi)
  fade_distance 1 fade_power 2
  spotlight point_at <278, 0, 279.5> radius 90 falloff 90 tightness 1
  // Jitter carries the outer points half a step beyond the axes, so these cover 130 by 105.
  area_light x * 130 * 4 / 5, z * 105 * 4 / 5, 5, 5 jitter adaptive 1 area_illumination
  looks_like {
    polygon {
      5, <-65, 0, -52.5>, <65, 0, -52.5>, <65, 0, 52.5>, <-65, 0, 52.5>, <-65, 0, -52.5>
      texture { pigment { rgb 1 } finish { ambient 0 diffuse 0 emission Radiance } }
      interior_texture { pigment { rgb 0 } }
    }
  }
}

#macro Quad(A, B, C, D)
  polygon { 5, A, B, C, D, A }
#end

union {
  Quad(<552.8, 0, 0>, <0, 0, 0>, <0, 0, 559.2>, <549.6, 0, 559.2>)                   // floor
  Quad(<556, 548.8, 0>, <556, 548.8, 559.2>, <0, 548.8, 559.2>, <0, 548.8, 0>)       // ceiling
  Quad(<549.6, 0, 559.2>, <0, 0, 559.2>, <0, 548.8, 559.2>, <556, 548.8, 559.2>)     // back wall
  texture { White }
}
object { Quad(<0, 0, 559.2>, <0, 0, 0>, <0, 548.8, 0>, <0, 548.8, 559.2>) texture { Green } }
union {   // The left wall is not quite flat.
  triangle { <552.8, 0, 0>, <549.6, 0, 559.2>, <556, 548.8, 559.2> }
  triangle { <552.8, 0, 0>, <556, 548.8, 559.2>, <556, 548.8, 0> }
  texture { Red }
}

// A block on the floor, from its four corners.
#macro Block(Height, A, B, C, D)
  #local Up = Height * y;
  union {
    Quad(A + Up, B + Up, C + Up, D + Up)
    Quad(A, B, B + Up, A + Up)
    Quad(B, C, C + Up, B + Up)
    Quad(C, D, D + Up, C + Up)
    Quad(D, A, A + Up, D + Up)
  }
#end

#declare Short_Block = Block(165, <130, 0, 65>, <82, 0, 225>, <240, 0, 272>, <290, 0, 114>)
#declare Tall_Block = Block(330, <423, 0, 247>, <265, 0, 296>, <314, 0, 456>, <472, 0, 406>)
