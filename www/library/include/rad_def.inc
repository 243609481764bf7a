// Presets for radiosity: `radiosity { Rad_Settings(Radiosity_Normal, off, off) }`.

#ifndef (Rad_Def2_Inc_Temp)
#declare Rad_Def2_Inc_Temp = version;
#version 3.5;

#declare Radiosity_Default = 0;
#declare Radiosity_Debug = 1;
#declare Radiosity_Fast = 2;
#declare Radiosity_Normal = 3;
#declare Radiosity_2Bounce = 4;
#declare Radiosity_Final = 5;
#declare Radiosity_OutdoorLQ = 6;
#declare Radiosity_OutdoorHQ = 7;
#declare Radiosity_OutdoorLight = 8;
#declare Radiosity_IndoorLQ = 9;
#declare Radiosity_IndoorHQ = 10;

#macro Rad_Preset(Finest, Rays, Nearest, Error, Bounces, Factor, Reuse)
  pretrace_end Finest count Rays nearest_count Nearest error_bound Error
  recursion_limit Bounces low_error_factor Factor minimum_reuse Reuse adc_bailout 0.005
#end

#macro Rad_Settings(Preset, Use_Normals, Use_Media)
  #switch (Preset)
    #case (Radiosity_Debug) Rad_Preset(0.02, 10, 1, 0.3, 1, 0.8, 0.015) #break
    #case (Radiosity_Fast) Rad_Preset(0.02, 80, 5, 0.4, 1, 0.9, 0.025) #break
    #case (Radiosity_Normal) Rad_Preset(0.01, 200, 7, 0.3, 1, 0.75, 0.017) #break
    #case (Radiosity_2Bounce) Rad_Preset(0.01, 200, 7, 0.3, 2, 0.75, 0.017) #break
    #case (Radiosity_Final) Rad_Preset(0.004, 800, 9, 0.2, 1, 0.7, 0.01) #break
    #case (Radiosity_OutdoorLQ) Rad_Preset(0.01, 80, 4, 0.6, 1, 0.8, 0.015) #break
    #case (Radiosity_OutdoorHQ) Rad_Preset(0.004, 500, 7, 0.1, 1, 0.5, 0.015) #break
    #case (Radiosity_OutdoorLight) Rad_Preset(0.01, 50, 4, 0.8, 1, 0.9, 0.015) #break
    #case (Radiosity_IndoorLQ) Rad_Preset(0.01, 80, 5, 0.7, 2, 0.8, 0.015) #break
    #case (Radiosity_IndoorHQ) Rad_Preset(0.004, 400, 8, 0.15, 3, 0.5, 0.015) #break
  #end
  normal Use_Normals media Use_Media
#end

#version Rad_Def2_Inc_Temp;
#end
