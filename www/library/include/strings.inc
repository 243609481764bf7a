// Numbers, vectors and colours as text, and text as scene language.

#ifndef (STRINGS_INC_TEMP)
#declare STRINGS_INC_TEMP = version;
#version 3.5;

#macro Str(Value) str(Value, 0, -1) #end
#macro Vstr2D(Value, Width, Digits) concat("<", vstr(2, Value, ",", Width, Digits), ">") #end
#macro Vstr(Value, Width, Digits) concat("<", vstr(3, Value, ",", Width, Digits), ">") #end
#macro VStr2D(Value) Vstr2D(Value, 0, -1) #end
#macro VStr(Value) Vstr(Value, 0, -1) #end
#macro CRGBStr(Colour, Width, Digits) concat("color rgb <", vstr(3, <Colour.red, Colour.green, Colour.blue>, ", ", Width, Digits), ">") #end
#macro CRGBFTStr(Colour, Width, Digits) concat("color rgbft <", vstr(5, Colour, ", ", Width, Digits), ">") #end
#macro Triangle_Str(A, B, C) concat("triangle {", VStr(A), ",", VStr(B), ",", VStr(C), "}") #end

#macro Smooth_Triangle_Str(A, NA, B, NB, C, NC)
  concat("smooth_triangle {", VStr(A), ",", VStr(NA), ",", VStr(B), ",", VStr(NB), ",", VStr(C), ",", VStr(NC), "}")
#end

#macro Parse_String(Text)
  #fopen Parse_String_File "parse_string.tmp" write
  #write (Parse_String_File, Text)
  #fclose Parse_String_File
  #include "parse_string.tmp"
#end

#version STRINGS_INC_TEMP;
#end
