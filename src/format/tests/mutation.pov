#version 3.7 ;
global_settings { assumed_gamma 1 max_trace_level 4 radiosity { count 20 , 40 } photons { spacing 0.1 gather 2 , 9 } }
#default { finish { ambient 0.2 } }
#declare R = seed ( 1 ) ;
#declare A = array [ 2 ] [ 2 ] { { 1 , < 1 , 2 , 3 > } , { "é" , rgb 1 } }
#declare S = spline { natural_spline 0 , x 1 , y 2 , z }
#declare F = function ( a ) { a * sin ( a ) + sum ( i , 1 , 3 , i ) }
#macro Ball ( P , Size ) #local Size = Size + rand ( R ) ; sphere { P , Size } #end
#macro Half ( K ) #if ( K > 1 ) Half ( K / 2 ) #else K #end #end
#declare O = difference { box { -1 , 1 } Ball ( S ( 0.5 ) , A [ 0 ] [ 0 ] ) rotate 30 * y }
#declare N = x ;
#declare P = trace ( O , < 0 , 0 , -5 > , z , N ) + min_extent ( O ) * inside ( O , 0 ) ;
#for ( I , 0 , 2 , 1 )
  #switch ( I ) #case ( 0 ) object { O translate P } #break #range ( 1 , 1.5 ) Ball ( 0 , Half ( 5 ) ) #else #undef N #end
#end
#declare J = 0 ; #while ( J < 2 ) #declare J = J + 1 ; #declare A [ 1 ] [ J - 1 ] = F ( J ) ; #end
#ifdef ( A [ 1 ] [ 0 ] ) #debug concat ( str ( J , 3 , 1 ) , substr ( "abc" , 1 , 2 ) , vstr ( 3 , P , "," , 0 , 2 ) , chr ( 65 ) , datetime ( 1 ) ) #end
#fopen W "t" write #write ( W , 1 , "," , P , "," , uint8 49 ) #fclose W #fopen W "t" read #read ( W , B , D ) #fclose W
camera { orthographic location < 0 , 1 , -5 > look_at 0 angle 40 aperture 1 blur_samples 2 , 4 normal { bumps 0.1 } }
light_source { 9 , rgb 1 spotlight point_at 0 radius 9 area_light x , y , 3 , 3 glow 1 looks_like { sphere { 0 , 1 } } }
fog { rgbt 0.5 distance 9 fog_type 2 fog_alt 1 turbulence 1 octaves 3 }
rainbow { angle 40 width 5 color_map { color_map { [ 0 rgb 1 ] [ 1 rgb 0 ] } } }
sky_sphere { pigment { gradient y color_map { [ 0 1 color rgb 0 color rgb 1 ] } } scale 2 }
union {
  cone { 0 , 1 , y , 0.5 open }
  torus { 1 , 0.2 clipped_by { plane { y , 0 } } bounded_by { clipped_by } }
  blob { threshold 0.5 sphere { 0 , 1 , 1 } cylinder { 0 , x , 1 , 1 } }
  lathe { cubic_spline 4 , < 0 , 0 > , < 1 , 0 > , < 1 , 1 > , < 0 , 2 > }
  prism { 0 , 1 , 4 , < 0 , 0 > , < 1 , 0 > , < 1 , 1 > , < 0 , 0 > }
  mesh2 { vertex_vectors { 3 , 0 , x , y } face_indices { 1 , < 0 , 1 , 2 > } }
  sphere_sweep { linear_spline 2 , 0 , 1 , x , 0.5 }
  texture { pigment { marble turbulence 0.5 } normal { dents 0.3 } finish { reflection { 0 , 1 fresnel } } }
  material { interior { ior 1.5 media { scattering { 1 , 1 } samples 3 , 5 method 2 density { spherical } } } }
  matrix < 1 , 0 , 0 , 0 , 1 , 0 , 0 , 0 , 1 , 0 , 0 , 0 > photons { target 1 } hollow
}
