// Messages that can be switched on and off.

#ifndef (Debug_Inc_Temp)
#declare Debug_Inc_Temp = version;
#version 3.5;

#declare Debugging = off;

#macro Set_Debug(Is_On) #declare Debugging = Is_On; #end
#macro Debug_Message(Words) #if (Debugging) #debug Words #end #end
#macro Debug(Condition, Words) #if (Condition) #debug Words #end #end
#macro Warning(Condition, Words) #if (Condition) #warning Words #end #end
#macro Error(Condition, Words) #if (Condition) #error Words #end #end
#macro Debug_Inc_Stack() #warning "the built-in include files do not tell when they are read" #end

#version Debug_Inc_Temp;
#end
