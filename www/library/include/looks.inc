// The recipes that the library's textures are made from. Most take a dark, a middle and a light tone, and
// stand inside `pigment {}`. A tone is a grey level, <r, g, b>, or <r, g, b, filter, transmit>.

#ifndef (Looks_Inc_Temp)
#declare Looks_Inc_Temp = version;
#version 3.5;

#macro Look_Plain(Tone, Surface) texture { pigment { rgb Tone } finish { Surface } } #end

#macro Look_Metal(Glow, Body, Brilliance, Highlight, Sharpness, Mirroring)
  finish {
    metallic ambient Glow diffuse Body brilliance Brilliance
    specular Highlight roughness 1 / Sharpness reflection Mirroring
  }
#end

#macro Look_Map(Dark, Middle, Light) color_map { [0.05 rgb Dark] [0.5 rgb Middle] [0.95 rgb Light] } #end
#macro Look_Vein_Map(Dark, Middle, Light) color_map { [0.05 rgb Light] [0.55 rgb Middle] [1 rgb Dark] } #end
#macro Look_Ring_Map(Dark, Middle, Light) color_map { [0.1 rgb Light] [0.55 rgb Middle] [0.9 rgb Dark] } #end
#macro Look_Granite_Map(Dark, Middle, Light) color_map { [0.22 rgb Dark] [0.38 rgb Middle] [0.58 rgb Light] } #end
#macro Look_Cloud_Map(Sky, Edge, Core) color_map { [0.5 rgb Sky] [0.62 rgb Edge] [1 rgb Core] } #end

// Stone.
#macro Look_Patches(Dark, Middle, Light) granite turbulence 0.3 Look_Granite_Map(Dark, Middle, Light) scale 1.5 #end
#macro Look_Grains(Dark, Middle, Light) granite Look_Granite_Map(Dark, Middle, Light) scale 0.5 #end
#macro Look_Bands(Dark, Middle, Light) marble turbulence 0.6 frequency 3 Look_Map(Dark, Middle, Light) rotate 20 * z #end
#macro Look_Marble(Dark, Middle, Light) marble turbulence 1.6 Look_Vein_Map(Dark, Middle, Light) scale 0.7 rotate -35 * z #end

// Wood, around the z axis. A plank is cut far from the heart.
#macro Look_Trunk() wood turbulence 0.06 octaves 3 scale <0.11, 0.11, 1.2> #end
#macro Look_Rings(Dark, Middle, Light) Look_Trunk() Look_Ring_Map(Dark, Middle, Light) #end
#macro Look_Plank(Dark, Middle, Light) Look_Rings(Dark, Middle, Light) scale 0.7 translate 2 * x rotate 2 * y #end
#macro Look_Knot(Dark, Middle, Light) wood turbulence 0.25 color_map { [0.75 rgb Light] [0.8 rgb Middle] [0.82 rgb Dark] } #end

#macro Look_Clouds(Sky, Edge, Core) bozo turbulence 0.6 omega 0.6 Look_Cloud_Map(Sky, Edge, Core) #end

#version Looks_Inc_Temp;
#end
