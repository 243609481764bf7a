// Capitals, digits and signs, up to 4 wide, 5 high and 1 deep, with the origin at the middle of the front's foot.
// They are set in the built-in font, so their outlines are not those of POV-Ray's.

#ifndef (Chars_Inc_Temp)
#declare Chars_Inc_Temp = version;
#version 3.5;

#macro Chars_Block(Sign)
  #local Letter = text { ttf "cyrvetic.ttf" Sign 1, 0 scale <7.25, 7.25, 1> }
  #local Low = min_extent(Letter);
  #local High = max_extent(Letter);
  #local Foot = min(Low.y, 0);
  object {
    Letter
    translate <-(Low.x + High.x) / 2, -Foot, 0>
    scale <min(4 / (High.x - Low.x), 1.2), min(5 / (High.y - Foot), 1), 1>
  }
#end

#declare char_A = Chars_Block("A")
#declare char_B = Chars_Block("B")
#declare char_C = Chars_Block("C")
#declare char_D = Chars_Block("D")
#declare char_E = Chars_Block("E")
#declare char_F = Chars_Block("F")
#declare char_G = Chars_Block("G")
#declare char_H = Chars_Block("H")
#declare char_I = Chars_Block("I")
#declare char_J = Chars_Block("J")
#declare char_K = Chars_Block("K")
#declare char_L = Chars_Block("L")
#declare char_M = Chars_Block("M")
#declare char_N = Chars_Block("N")
#declare char_O = Chars_Block("O")
#declare char_P = Chars_Block("P")
#declare char_Q = Chars_Block("Q")
#declare char_R = Chars_Block("R")
#declare char_S = Chars_Block("S")
#declare char_T = Chars_Block("T")
#declare char_U = Chars_Block("U")
#declare char_V = Chars_Block("V")
#declare char_W = Chars_Block("W")
#declare char_X = Chars_Block("X")
#declare char_Y = Chars_Block("Y")
#declare char_Z = Chars_Block("Z")
#declare char_0 = Chars_Block("0")
#declare char_1 = Chars_Block("1")
#declare char_2 = Chars_Block("2")
#declare char_3 = Chars_Block("3")
#declare char_4 = Chars_Block("4")
#declare char_5 = Chars_Block("5")
#declare char_6 = Chars_Block("6")
#declare char_7 = Chars_Block("7")
#declare char_8 = Chars_Block("8")
#declare char_9 = Chars_Block("9")
#declare char_Dash = Chars_Block("-")
#declare char_Plus = Chars_Block("+")
#declare char_ExclPt = Chars_Block("!")
#declare char_Amps = Chars_Block("&")
#declare char_Num = Chars_Block("#")
#declare char_Dol = Chars_Block("$")
#declare char_Perc = Chars_Block("%")
#declare char_Astr = Chars_Block("*")
#declare char_Hat = Chars_Block("^")
#declare char_LPar = Chars_Block("(")
#declare char_RPar = Chars_Block(")")
#declare char_AtSign = Chars_Block("@")
#declare char_LSqu = Chars_Block("[")
#declare char_RSqu = Chars_Block("]")

#version Chars_Inc_Temp;
#end
