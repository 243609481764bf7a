// Picking from, resizing, reversing and sorting arrays of one dimension.

#ifndef (Arrays_Inc_Temp)
#declare Arrays_Inc_Temp = version;
#version 3.5;

#macro Rand_Array_Item(Items, Stream)
  #local Count = dimension_size(Items, 1);
  Items[min(Count - 1, floor(Count * rand(Stream)))]
#end

#macro Resize_Array(Items, Size)
  #local Resized = array[Size];
  #for (At, 0, min(Size, dimension_size(Items, 1)) - 1)
    #ifdef (Items[At]) #local Resized[At] = Items[At]; #end
  #end
  #declare Items = Resized;
#end

// Declare these two again to sort other things than numbers.
#macro Sort_Compare(Items, A, B) (Items[A] < Items[B]) #end
#macro Sort_Swap_Data(Items, A, B)
  #local Kept = Items[A];
  #declare Items[A] = Items[B];
  #declare Items[B] = Kept;
#end

#macro Reverse_Array(Items)
  #local Before = Items;
  #local Last = dimension_size(Items, 1) - 1;
  #for (At, 0, Last) #declare Items[At] = Before[Last - At]; #end
#end

// Comb sort: neighbours at a shrinking distance are swapped, until a pass at distance 1 changes nothing.
#macro Sort_Partial_Array(Items, First, Last)
  #local Gap = Last - First + 1;
  #local Changed = true;
  #while (Gap > 1 | Changed)
    #local Gap = max(1, floor(Gap / 1.3));
    #local Changed = false;
    #for (At, First, Last - Gap)
      #if (Sort_Compare(Items, At + Gap, At))
        Sort_Swap_Data(Items, At, At + Gap)
        #local Changed = true;
      #end
    #end
  #end
#end
#macro Sort_Array(Items) Sort_Partial_Array(Items, 0, dimension_size(Items, 1) - 1) #end

// A density file of 8, 16 or 32 bits, from an array of up to three dimensions that holds numbers from 0 to 1.
#macro ARRAYS_WriteDF3(Items, Name, Bits)
  #local Sizes = <dimension_size(Items, 1), max(dimension_size(Items, 2), 1), max(dimension_size(Items, 3), 1)>;
  #fopen Density_File Name write
  #write (Density_File, uint16be Sizes)
  #for (Z, 0, Sizes.z - 1) #for (Y, 0, Sizes.y - 1) #for (X, 0, Sizes.x - 1)
    #local Level = #switch (dimensions(Items)) #case (1) Items[X]; #break #case (2) Items[X][Y]; #break #else Items[X][Y][Z]; #end
    #local Level = floor(min(max(Level, 0), 1) * (pow(2, Bits) - 1) + 0.5);
    #switch (Bits)
      #case (8) #write (Density_File, uint8 Level) #break
      #case (16) #write (Density_File, uint16be Level) #break
      #else #write (Density_File, uint16be <div(Level, 65536), mod(Level, 65536)>)
    #end
  #end #end #end
  #fclose Density_File
#end

#version Arrays_Inc_Temp;
#end
