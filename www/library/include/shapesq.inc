// Algebraic surfaces. Each lies where the formula above it is 0, and its inside is where that is negative.

#ifndef (Shapesq_Inc_Temp)
#declare Shapesq_Inc_Temp = version;
#version 3.5;

// (x^2 + z^2 + 2 y - 1)^2 + (x^2 + z^2 - 1) y^2
#declare Bicorn = polynomial { 4,
  xyz(4, 0, 0): 1, xyz(2, 2, 0): 1, xyz(2, 1, 0): 4, xyz(2, 0, 2): 2, xyz(2, 0, 0): -2, xyz(0, 2, 2): 1,
  xyz(0, 2, 0): 3, xyz(0, 1, 2): 4, xyz(0, 1, 0): -4, xyz(0, 0, 4): 1, xyz(0, 0, 2): -2, xyz(0, 0, 0): 1
}
// 4 x^2 z^2 - y
#declare Crossed_Trough = polynomial { 4, xyz(2, 0, 2): 4, xyz(0, 1, 0): -1 }
// y^2 + z^2 - (x^3 + x^2)/2
#declare Cubic_Cylinder = polynomial { 3, xyz(3, 0, 0): -0.5, xyz(2, 0, 0): -0.5, xyz(0, 2, 0): 1, xyz(0, 0, 2): 1 }
// x^3 - y^3 - z
#declare Cubic_Saddle_1 = polynomial { 3, xyz(3, 0, 0): 1, xyz(0, 3, 0): -1, xyz(0, 0, 1): -1 }
// y^4 - 0.25 y^2 + 0.36 x^2 - (x^2 + z^2)^2
#declare Devils_Curve = polynomial { 4,
  xyz(4, 0, 0): -1, xyz(2, 0, 2): -2, xyz(2, 0, 0): 0.36, xyz(0, 4, 0): 1, xyz(0, 2, 0): -0.25, xyz(0, 0, 4): -1
}
// 2 x^2 - 3 x y^2 - 3 x z^2 + y^2 + z^2
#declare Folium = polynomial { 3,
  xyz(2, 0, 0): 2, xyz(1, 2, 0): -3, xyz(1, 0, 2): -3, xyz(0, 2, 0): 1, xyz(0, 0, 2): 1
}
// y^2 + z^2 - (x^5 + x^4)/2
#declare Glob_5 = polynomial { 5, xyz(5, 0, 0): -0.5, xyz(4, 0, 0): -0.5, xyz(0, 2, 0): 1, xyz(0, 0, 2): 1 }
// 4 x^6 - 4 x^4 + y^2 + z^2
#declare Twin_Glob = polynomial { 6, xyz(6, 0, 0): 4, xyz(4, 0, 0): -4, xyz(0, 2, 0): 1, xyz(0, 0, 2): 1 }
// x (z - z^3/6) - y (1 - z^2/2)
#declare Helix = polynomial { 4,
  xyz(1, 0, 3): -0.1666667, xyz(1, 0, 1): 1, xyz(0, 1, 2): 0.5, xyz(0, 1, 0): -1 clipped_by { cylinder { 0,
  sqrt(2) * z, 2 } }
}
#declare Helix_1 = object { Helix }
// x^4 + 2 x^2 y^2 - 2 x^2 z^2 - 104 x^2 + y^4 - 2 y^2 z^2 + 56 y^2 + z^4 + 104 z^2 + 784
#declare Hyperbolic_Torus_40_12 = polynomial { 4,
  xyz(4, 0, 0): 1, xyz(2, 2, 0): 2, xyz(2, 0, 2): -2, xyz(2, 0, 0): -104, xyz(0, 4, 0): 1, xyz(0, 2, 2): -2,
  xyz(0, 2, 0): 56, xyz(0, 0, 4): 1, xyz(0, 0, 2): 104, xyz(0, 0, 0): 784
}
// x^4 - x^2 + y^2 + z^2
#declare Lemniscate = polynomial { 4, xyz(4, 0, 0): 1, xyz(2, 0, 0): -1, xyz(0, 2, 0): 1, xyz(0, 0, 2): 1 }
// 99 x^4 - 40 x^3 - 99 x^2 + (98 x^2 - 40 x + 1) (y^2 + z^2) - (y^2 + z^2)^2
#declare Quartic_Loop_1 = polynomial { 4,
  xyz(4, 0, 0): 99, xyz(3, 0, 0): -40, xyz(2, 2, 0): 98, xyz(2, 0, 2): 98, xyz(2, 0, 0): -99, xyz(1, 2, 0): -40,
  xyz(1, 0, 2): -40, xyz(0, 4, 0): -1, xyz(0, 2, 2): -2, xyz(0, 2, 0): 1, xyz(0, 0, 4): -1, xyz(0, 0, 2): 1
}
// x^3 - 3 x y^2 - z
#declare Monkey_Saddle = polynomial { 3, xyz(3, 0, 0): 1, xyz(1, 2, 0): -3, xyz(0, 0, 1): -1 }
// x^4 + 2 x^2 y^2 - 2 x^2 z - 104 x^2 + y^4 - 2 y^2 z + 56 y^2 + z^2 + 104 z + 784
#declare Parabolic_Torus_40_12 = polynomial { 4,
  xyz(4, 0, 0): 1, xyz(2, 2, 0): 2, xyz(2, 0, 1): -2, xyz(2, 0, 0): -104, xyz(0, 4, 0): 1, xyz(0, 2, 1): -2,
  xyz(0, 2, 0): 56, xyz(0, 0, 2): 1, xyz(0, 0, 1): 104, xyz(0, 0, 0): 784
}
// 4 (x^4 - x^3) + y^2 + z^2
#declare Piriform = polynomial { 4, xyz(4, 0, 0): 4, xyz(3, 0, 0): -4, xyz(0, 2, 0): 1, xyz(0, 0, 2): 1 }
// 0.1 x^4 - x^2 - y - z^2 + 0.9
#declare Quartic_Paraboloid = polynomial { 4,
  xyz(4, 0, 0): 0.1, xyz(2, 0, 0): -1, xyz(0, 1, 0): -1, xyz(0, 0, 2): -1, xyz(0, 0, 0): 0.9
}
// (x^2 + z^2) (y^2 + 0.01) - 0.01
#declare Quartic_Cylinder = polynomial { 4,
  xyz(2, 2, 0): 1, xyz(2, 0, 0): 0.01, xyz(0, 2, 2): 1, xyz(0, 0, 2): 0.01, xyz(0, 0, 0): -0.01
}
// x^2 y^2 + x^2 z^2 + y^2 z^2 + x y z
#declare Steiner_Surface = polynomial { 4, xyz(2, 2, 0): 1, xyz(2, 0, 2): 1, xyz(1, 1, 1): 1, xyz(0, 2, 2): 1 }
// (x^2 + y^2 + z^2 + 28)^2 - 160 (x^2 + z^2)
#declare Torus_40_12 = polynomial { 4,
  xyz(4, 0, 0): 1, xyz(2, 2, 0): 2, xyz(2, 0, 2): 2, xyz(2, 0, 0): -104, xyz(0, 4, 0): 1, xyz(0, 2, 2): 2,
  xyz(0, 2, 0): 56, xyz(0, 0, 4): 1, xyz(0, 0, 2): -104, xyz(0, 0, 0): 784
}
// y (x^2 + z^2 + 0.04) + 0.04
#declare Witch_Hat = polynomial { 3, xyz(2, 1, 0): 1, xyz(0, 1, 2): 1, xyz(0, 1, 0): 0.04, xyz(0, 0, 0): 0.04 }
// 6.2832 x y - (6.2832 x y)^3/6 - z
#declare Sinsurf = polynomial { 6, xyz(3, 3, 0): -41.34199, xyz(1, 1, 0): 6.2832, xyz(0, 0, 1): -1 }

#version Shapesq_Inc_Temp;
#end
