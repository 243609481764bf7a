// Functions for isosurfaces and patterns. POV-Ray's manual explains their parameters.

#ifndef (Functions_Inc_Temp)
#declare Functions_Inc_Temp = version;
#version 3.5;

#declare f_algbr_cyl1 = function { internal(0) }
#declare f_algbr_cyl2 = function { internal(1) }
#declare f_algbr_cyl3 = function { internal(2) }
#declare f_algbr_cyl4 = function { internal(3) }
#declare f_bicorn = function { internal(4) }
#declare f_bifolia = function { internal(5) }
#declare f_blob = function { internal(6) }
#declare f_blob2 = function { internal(7) }
#declare f_boy_surface = function { internal(8) }
#declare f_comma = function { internal(9) }
#declare f_cross_ellipsoids = function { internal(10) }
#declare f_crossed_trough = function { internal(11) }
#declare f_cubic_saddle = function { internal(12) }
#declare f_cushion = function { internal(13) }
#declare f_devils_curve = function { internal(14) }
#declare f_devils_curve_2d = function { internal(15) }
#declare f_dupin_cyclid = function { internal(16) }
#declare f_ellipsoid = function { internal(17) }
#declare f_enneper = function { internal(18) }
#declare f_flange_cover = function { internal(19) }
#declare f_folium_surface = function { internal(20) }
#declare f_folium_surface_2d = function { internal(21) }
#declare f_glob = function { internal(22) }
#declare f_heart = function { internal(23) }
#declare f_helical_torus = function { internal(24) }
#declare f_helix1 = function { internal(25) }
#declare f_helix2 = function { internal(26) }
#declare f_hex_x = function { internal(27) }
#declare f_hex_y = function { internal(28) }
#declare f_hetero_mf = function { internal(29) }
#declare f_hunt_surface = function { internal(30) }
#declare f_hyperbolic_torus = function { internal(31) }
#declare f_isect_ellipsoids = function { internal(32) }
#declare f_kampyle_of_eudoxus = function { internal(33) }
#declare f_kampyle_of_eudoxus_2d = function { internal(34) }
#declare f_klein_bottle = function { internal(35) }
#declare f_kummer_surface_v1 = function { internal(36) }
#declare f_kummer_surface_v2 = function { internal(37) }
#declare f_lemniscate_of_gerono = function { internal(38) }
#declare f_lemniscate_of_gerono_2d = function { internal(39) }
#declare f_mesh1 = function { internal(40) }
#declare f_mitre = function { internal(41) }
#declare f_nodal_cubic = function { internal(42) }
#declare f_odd = function { internal(43) }
#declare f_ovals_of_cassini = function { internal(44) }
#declare f_paraboloid = function { internal(45) }
#declare f_parabolic_torus = function { internal(46) }
#declare f_ph = function { internal(47) }
#declare f_pillow = function { internal(48) }
#declare f_piriform = function { internal(49) }
#declare f_piriform_2d = function { internal(50) }
#declare f_poly4 = function { internal(51) }
#declare f_polytubes = function { internal(52) }
#declare f_quantum = function { internal(53) }
#declare f_quartic_paraboloid = function { internal(54) }
#declare f_quartic_saddle = function { internal(55) }
#declare f_quartic_cylinder = function { internal(56) }
#declare f_r = function { internal(57) }
#declare f_ridge = function { internal(58) }
#declare f_ridged_mf = function { internal(59) }
#declare f_rounded_box = function { internal(60) }
#declare f_sphere = function { internal(61) }
#declare f_spikes = function { internal(62) }
#declare f_spikes_2d = function { internal(63) }
#declare f_spiral = function { internal(64) }
#declare f_steiners_roman = function { internal(65) }
#declare f_strophoid = function { internal(66) }
#declare f_strophoid_2d = function { internal(67) }
#declare f_superellipsoid = function { internal(68) }
#declare f_th = function { internal(69) }
#declare f_torus = function { internal(70) }
#declare f_torus2 = function { internal(71) }
#declare f_torus_gumdrop = function { internal(72) }
#declare f_umbrella = function { internal(73) }
#declare f_witch_of_agnesi = function { internal(74) }
#declare f_witch_of_agnesi_2d = function { internal(75) }
#declare f_noise3d = function { internal(76) }
#declare f_noise_generator = function { internal(78) }

#declare f_snoise3d = function { 2 * f_noise3d(x, y, z) - 1 }
#declare f_sine_wave = function(Value, Amplitude, Frequency) { Amplitude * sin(pi * Value * Frequency) }
#declare f_scallop_wave = function(Value, Amplitude, Frequency) { abs(f_sine_wave(Value, Amplitude, Frequency)) }

#declare f_agate = function { pattern { agate } }
#declare f_boxed = function { pattern { boxed } }
#declare f_bozo = function { pattern { bozo } }
#declare f_brick = function { pattern { brick } }
#declare f_bumps = function { pattern { bumps } }
#declare f_checker = function { pattern { checker } }
#declare f_crackle = function { pattern { crackle } }
#declare f_cylindrical = function { pattern { cylindrical } }
#declare f_dents = function { pattern { dents } }
#declare f_gradientX = function { pattern { gradient x } }
#declare f_gradientY = function { pattern { gradient y } }
#declare f_gradientZ = function { pattern { gradient z } }
#declare f_granite = function { pattern { granite } }
#declare f_leopard = function { pattern { leopard } }
#declare f_mandel = function { pattern { mandel 25 } }
#declare f_marble = function { pattern { marble } }
#declare f_onion = function { pattern { onion } }
#declare f_planar = function { pattern { planar } }
#declare f_radial = function { pattern { radial } }
#declare f_ripples = function { pattern { ripples } }
#declare f_spherical = function { pattern { spherical } }
#declare f_spiral1 = function { pattern { spiral1 2 } }
#declare f_spiral2 = function { pattern { spiral2 2 } }
#declare f_spotted = function { pattern { spotted } }
#declare f_waves = function { pattern { waves } }
#declare f_wood = function { pattern { wood } }
#declare f_wrinkles = function { pattern { wrinkles } }
#declare f_hexagon = function { pigment { hexagon rgb 0, rgb 0.5, rgb 1 } }

#macro eval_pigment(Paint, Point)
  #local Colours = function { pigment { Paint } }
  #local Where = Point + <0, 0, 0>;
  #local Colour = Colours(Where.x, Where.y, Where.z);
  Colour
#end

#version Functions_Inc_Temp;
#end
