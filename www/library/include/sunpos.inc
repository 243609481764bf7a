// Where the sun stands, to about a hundredth of a degree, by its mean longitude and the equation of the centre.
// North is z and east is x.

#ifndef (Sunpos_Inc_Temp)
#declare Sunpos_Inc_Temp = version;
#version 3.5;

// `Zone` is the longitude of the clock's time zone. It also declares SolarPosition, and the degrees Az and Al.
#macro SunPos(Year, Month, Day, Hour, Minute, Zone, Latitude, Longitude)
  // Days since noon of 1 January 2000, with years that start in March.
  #local Years = Year - (Month < 3);
  #local Leaps = floor(Years / 4) - floor(Years / 100) + floor(Years / 400);
  #local Days = 365 * Years + Leaps + floor((153 * mod(Month + 9, 12) + 2) / 5) + Day - 730426.5;
  #local Days = Days + (Hour + Minute / 60 - Zone / 15) / 24;

  #local Anomaly = radians(357.528 + 0.9856003 * Days);
  #local Along = 280.46 + 0.9856474 * Days + 1.915 * sin(Anomaly) + 0.02 * sin(2 * Anomaly);
  #local Sidereal = 280.46061837 + 360.98564736629 * Days + Longitude;
  // From the ecliptic to the equator, with z towards the pole, and on to the local meridian.
  #local Sun = vrotate(vrotate(x, Along * z), <23.439 - 4e-7 * Days, 0, -Sidereal>);
  #local Sun = vrotate(<Sun.y, Sun.x, Sun.z>, -Latitude * x);

  #declare Az = mod(degrees(atan2(Sun.x, Sun.z)) + 360, 360);
  #declare Al = degrees(asin(Sun.y));
  #declare SolarPosition = 1e9 * Sun;
  SolarPosition
#end

#version Sunpos_Inc_Temp;
#end
