// A perspective camera, and objects and textures that keep their place in its picture.

#ifndef (Screen_Inc_Temp)
#declare Screen_Inc_Temp = version;
#version 3.5;
#include "transforms.inc"

// The camera is set anew after each change. Its picture is 1 high at the distance Camera_Zoom.
#macro Update_Camera()
  #local Ahead = vnormalize(Camera_Look_At - Camera_Location);
  #local Across = vnormalize(vcross(Camera_Sky, Ahead));
  #declare Camera_Transform = Matrix_Trans(Across, vcross(Ahead, Across), Ahead, Camera_Location)
  camera { direction Camera_Zoom * z right Camera_Aspect_Ratio * x up y transform { Camera_Transform } }
#end

#macro Set_Camera_Location(Point) #declare Camera_Location = Point + <0, 0, 0>; Update_Camera() #end
#macro Set_Camera_Look_At(Point) #declare Camera_Look_At = Point + <0, 0, 0>; Update_Camera() #end
#macro Set_Camera_Aspect_Ratio(Ratio) #declare Camera_Aspect_Ratio = Ratio; Update_Camera() #end
#macro Set_Camera_Aspect(Width, Height) Set_Camera_Aspect_Ratio(Width / Height) #end
#macro Set_Camera_Sky(Upward) #declare Camera_Sky = Upward + <0, 0, 0>; Update_Camera() #end
#macro Set_Camera_Zoom(Zoom) #declare Camera_Zoom = Zoom; Update_Camera() #end
#macro Set_Camera_Angle(Angle) Set_Camera_Zoom(Camera_Aspect_Ratio / 2 / tan(radians(Angle) / 2)) #end

#macro Set_Camera(Point, Subject, Angle)
  #declare Camera_Location = Point + <0, 0, 0>;
  #declare Camera_Look_At = Subject + <0, 0, 0>;
  Set_Camera_Angle(Angle)
#end

#macro Reset_Camera()
  #declare Camera_Location = <0, 0, 0>;
  #declare Camera_Look_At = z;
  #declare Camera_Sky = y;
  #declare Camera_Aspect_Ratio = image_width / image_height;
  Set_Camera_Zoom(1)
#end

#macro Screen_Placed(Nearness)
  translate Camera_Zoom * z
  scale Nearness
  transform { Camera_Transform }
  no_shadow no_reflection no_radiosity
#end

// `Place` runs from <0, 0> at the lower left to <1, 1>. A confined object keeps `Margin` away from the edges.
#macro Screen_Object(Thing, Place, Margin, Is_Confined, Nearness)
  #local Size = <Camera_Aspect_Ratio, 1, 0>;
  #local Share = Place * <1, 1, 0>;
  #local Shift = (Share - 0.5) * Size;
  #if (Is_Confined)
    #local Low = min_extent(Thing) - Margin * Size;
    #local High = max_extent(Thing) + Margin * Size;
    #local Shift = Shift - (Low + Share * (High - Low)) * <1, 1, 0>;
  #end
  object { Thing translate Shift Screen_Placed(Nearness) }
#end

// The texture's unit square fills the rectangle between two such places.
#macro Screen_Plane(Surface, Nearness, Low, High)
  box {
    -1e-6 * <1, 1, 0>, <1, 1, 0> * (1 + 1e-6)
    texture { Surface }
    scale (High - Low) * <1, 1, 0> + z
    translate (Low - 0.5) * <1, 1, 0>
    scale <Camera_Aspect_Ratio, 1, 1>
    hollow
    Screen_Placed(Nearness)
  }
#end

Reset_Camera()

#version Screen_Inc_Temp;
#end
