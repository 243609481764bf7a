//! The reserved words, by the version of the language that brought them.

macro_rules! words {
    ($($version:literal => [$($variant:ident $text:literal)+])+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Word {
            $($($variant,)+)+
        }

        impl Word {
            /// In the order of their discriminants.
            pub const ALL: &[Word] = &[$($(Word::$variant,)+)+];

            pub fn text(self) -> &'static str {
                [$($($text,)+)+][self as usize]
            }

            /// In scenes older than this, the word is free to be a name.
            pub fn since(self) -> f64 {
                match self {
                    $($(Word::$variant)|+ => $version,)+
                }
            }
        }
    };
}

pub const OTHER_SPELLINGS: [(&str, Word); 6] = [
    ("colour", Word::Color),
    ("colour_map", Word::ColorMap),
    ("fade_colour", Word::FadeColor),
    ("grey", Word::Gray),
    ("quick_colour", Word::QuickColor),
    ("use_colour", Word::UseColor),
];

words! {
    1.0 => [
        Agate "agate" All "all" Alpha "alpha" Ambient "ambient" BicubicPatch "bicubic_patch" Blob "blob"
        Blue "blue" BoundedBy "bounded_by" Box "box" Bozo "bozo" Brilliance "brilliance" BumpMap "bump_map"
        BumpSize "bump_size" Bumps "bumps" Camera "camera" Checker "checker" ClippedBy "clipped_by"
        Color "color" ColorMap "color_map" Component "component" Composite "composite" Cubic "cubic"
        Declare "declare" Default "default" Dents "dents" Difference "difference" Diffuse "diffuse"
        Direction "direction" Falloff "falloff" Fog "fog" Frequency "frequency" Gif "gif"
        Gradient "gradient" Granite "granite" Green "green" HeightField "height_field" Iff "iff"
        ImageMap "image_map" Include "include" Interpolate "interpolate" Intersection "intersection"
        Inverse "inverse" Ior "ior" Leopard "leopard" LightSource "light_source" Location "location"
        LookAt "look_at" MapType "map_type" Marble "marble" MaterialMap "material_map"
        MaxTraceLevel "max_trace_level" Metallic "metallic" NoShadow "no_shadow" Object "object"
        Octaves "octaves" Once "once" Onion "onion" Phase "phase" Phong "phong" PhongSize "phong_size"
        Plane "plane" PointAt "point_at" Poly "poly" Pot "pot" Quadric "quadric" Quartic "quartic"
        Radius "radius" Red "red" Reflection "reflection" Refraction "refraction" Right "right"
        Ripples "ripples" Rotate "rotate" Roughness "roughness" Scale "scale" Sky "sky"
        SmoothTriangle "smooth_triangle" Specular "specular" Sphere "sphere" Spotlight "spotlight"
        Spotted "spotted" Sturm "sturm" Texture "texture" Tga "tga" Threshold "threshold"
        Tightness "tightness" Tile2 "tile2" Tiles "tiles" Translate "translate" Triangle "triangle"
        Turbulence "turbulence" Union "union" Up "up" UseColor "use_color" UseIndex "use_index"
        WaterLevel "water_level" Waves "waves" Wood "wood" Wrinkles "wrinkles"
    ]
    2.0 => [
        Adaptive "adaptive" AgateTurb "agate_turb" AreaLight "area_light" Background "background"
        Clock "clock" Cone "cone" Crand "crand" Cylinder "cylinder" Disc "disc" Distance "distance"
        Filter "filter" Finish "finish" Flatness "flatness" Hexagon "hexagon" Jitter "jitter"
        Lambda "lambda" LooksLike "looks_like" Mandel "mandel" MaxIntersections "max_intersections"
        Merge "merge" Normal "normal" Omega "omega" Open "open" Pigment "pigment" QuickColor "quick_color"
        Radial "radial" Rgb "rgb" Rgbf "rgbf" Smooth "smooth" Torus "torus" Type "type" USteps "u_steps"
        VSteps "v_steps" Version "version" X "x" Y "y" Z "z"
    ]
    3.0 => [
        Abs "abs" Acos "acos" Acosh "acosh" AdcBailout "adc_bailout" AmbientLight "ambient_light"
        Angle "angle" Aperture "aperture" ArcAngle "arc_angle" Asc "asc" Asin "asin" Asinh "asinh"
        AssumedGamma "assumed_gamma" Atan "atan" Atan2 "atan2" Atanh "atanh" Average "average"
        BlackHole "black_hole" BlurSamples "blur_samples" Break "break" Brick "brick" BrickSize "brick_size"
        Brightness "brightness" Case "case" Caustics "caustics" Ceil "ceil" Chr "chr" Concat "concat"
        Confidence "confidence" ConicSweep "conic_sweep" Control0 "control0" Control1 "control1" Cos "cos"
        Cosh "cosh" Count "count" Crackle "crackle" Cube "cube" CubicSpline "cubic_spline" Debug "debug"
        Degrees "degrees" Div "div" Eccentricity "eccentricity" Else "else" Emission "emission" End "end"
        Error "error" ErrorBound "error_bound" Exp "exp" FadeDistance "fade_distance" FadePower "fade_power"
        FalloffAngle "falloff_angle" False "false" FileExists "file_exists" Fisheye "fisheye" Flip "flip"
        Floor "floor" FocalPoint "focal_point" FogAlt "fog_alt" FogOffset "fog_offset" FogType "fog_type"
        GlobalSettings "global_settings" Gray "gray" GrayThreshold "gray_threshold" HfGray16 "hf_gray_16"
        Hierarchy "hierarchy" Hollow "hollow" Hypercomplex "hypercomplex" If "if" Ifdef "ifdef"
        Ifndef "ifndef" Int "int" Irid "irid" IridWavelength "irid_wavelength" JuliaFractal "julia_fractal"
        Lathe "lathe" LinearSpline "linear_spline" LinearSweep "linear_sweep" Log "log"
        LowErrorFactor "low_error_factor" Matrix "matrix" Max "max" MaxIteration "max_iteration" Mesh "mesh"
        Min "min" MinimumReuse "minimum_reuse" Mod "mod" Mortar "mortar" NearestCount "nearest_count"
        No "no" NormalMap "normal_map" NumberOfWaves "number_of_waves" Off "off" Offset "offset"
        Omnimax "omnimax" On "on" Orthographic "orthographic" Panoramic "panoramic" Pattern "pattern"
        Perspective "perspective" Pgm "pgm" Pi "pi" PigmentMap "pigment_map" Png "png" Polygon "polygon"
        Pow "pow" Ppm "ppm" Precision "precision" Prism "prism" Pwr "pwr" QuadraticSpline "quadratic_spline"
        Quaternion "quaternion" Quilted "quilted" Radians "radians" Radiosity "radiosity" Rainbow "rainbow"
        RampWave "ramp_wave" Rand "rand" Range "range" Reciprocal "reciprocal"
        RecursionLimit "recursion_limit" ReflectionExponent "reflection_exponent" Render "render"
        Repeat "repeat" Rgbft "rgbft" Rgbt "rgbt" Samples "samples" ScallopWave "scallop_wave"
        Scattering "scattering" Seed "seed" Shadowless "shadowless" Sin "sin" SineWave "sine_wave"
        Sinh "sinh" SkySphere "sky_sphere" Slice "slice" SlopeMap "slope_map" Sor "sor" Spiral1 "spiral1"
        Spiral2 "spiral2" Sqr "sqr" Sqrt "sqrt" Statistics "statistics" Str "str" Strcmp "strcmp"
        Strength "strength" Strlen "strlen" Strlwr "strlwr" Strupr "strupr" Substr "substr"
        Superellipsoid "superellipsoid" Switch "switch" Sys "sys" T "t" Tan "tan" Tanh "tanh" Text "text"
        TextureMap "texture_map" Thickness "thickness" Transform "transform" Transmit "transmit"
        TriangleWave "triangle_wave" True "true" Ttf "ttf" TurbDepth "turb_depth" U "u"
        UltraWideAngle "ultra_wide_angle" UseAlpha "use_alpha" V "v" Val "val" Variance "variance"
        VaxisRotate "vaxis_rotate" Vcross "vcross" Vdot "vdot" Vlength "vlength" Vnormalize "vnormalize"
        Vrotate "vrotate" Warning "warning" Warp "warp" While "while" Width "width" Yes "yes"
    ]
    3.1 => [
        Absorption "absorption" Append "append" Array "array" BezierSpline "bezier_spline" Boxed "boxed"
        ClockDelta "clock_delta" CubicWave "cubic_wave" Cylindrical "cylindrical" Defined "defined"
        Density "density" DensityFile "density_file" DensityMap "density_map" Df3 "df3"
        DimensionSize "dimension_size" Dimensions "dimensions" Extinction "extinction" Fclose "fclose"
        Fopen "fopen" Interior "interior" Intervals "intervals" Local "local" Macro "macro"
        Material "material" Media "media" MediaAttenuation "media_attenuation"
        MediaInteraction "media_interaction" Planar "planar" PolyWave "poly_wave" Ratio "ratio" Read "read"
        Spherical "spherical" Undef "undef" Write "write"
    ]
    3.5 => [
        AaLevel "aa_level" AaThreshold "aa_threshold" Accuracy "accuracy"
        AllIntersections "all_intersections" Altitude "altitude" AlwaysSample "always_sample" Ascii "ascii"
        Autostop "autostop" BSpline "b_spline" Cells "cells" Charset "charset" Circular "circular"
        ClockOn "clock_on" Collect "collect" ConserveEnergy "conserve_energy" ContainedBy "contained_by"
        Coords "coords" CutawayTextures "cutaway_textures" Dispersion "dispersion"
        DispersionSamples "dispersion_samples" DistExp "dist_exp" DoubleIlluminate "double_illuminate"
        Evaluate "evaluate" ExpandThresholds "expand_thresholds" Exponent "exponent" Exterior "exterior"
        FaceIndices "face_indices" Facets "facets" FadeColor "fade_color" FinalClock "final_clock"
        FinalFrame "final_frame" Form "form" FrameNumber "frame_number" Fresnel "fresnel"
        Function "function" Gather "gather" GlobalLights "global_lights" ImageHeight "image_height"
        ImagePattern "image_pattern" ImageWidth "image_width" InitialClock "initial_clock"
        InitialFrame "initial_frame" Inside "inside" InsideVector "inside_vector"
        InteriorTexture "interior_texture" Internal "internal" Isosurface "isosurface" Jpeg "jpeg"
        Julia "julia" LightGroup "light_group" Ln "ln" LoadFile "load_file" Magnet "magnet"
        MajorRadius "major_radius" MaxExtent "max_extent" MaxGradient "max_gradient" MaxSample "max_sample"
        MaxTrace "max_trace" Mesh2 "mesh2" Method "method" Metric "metric" MinExtent "min_extent"
        NaturalSpline "natural_spline" NoBumpScale "no_bump_scale" NoImage "no_image"
        NoReflection "no_reflection" NoiseGenerator "noise_generator" NormalIndices "normal_indices"
        NormalVectors "normal_vectors" Orient "orient" Orientation "orientation" Parallel "parallel"
        Parametric "parametric" PassThrough "pass_through" Photons "photons"
        PigmentPattern "pigment_pattern" Precompute "precompute" PretraceEnd "pretrace_end"
        PretraceStart "pretrace_start" Prod "prod" ProjectedThrough "projected_through" SaveFile "save_file"
        Select "select" Size "size" Slope "slope" Solid "solid" Spacing "spacing" SphereSweep "sphere_sweep"
        Spline "spline" SplitUnion "split_union" Sum "sum" Target "target" TextureList "texture_list"
        Tiff "tiff" Tolerance "tolerance" Toroidal "toroidal" Trace "trace" Utf8 "utf8"
        UvIndices "uv_indices" UvMapping "uv_mapping" UvVectors "uv_vectors" VertexVectors "vertex_vectors"
        Vstr "vstr" Vturbulence "vturbulence"
    ]
    3.7 => [
        Albedo "albedo" Aoi "aoi" AreaIllumination "area_illumination" Atand "atand"
        BitwiseAnd "bitwise_and" BitwiseOr "bitwise_or" BitwiseXor "bitwise_xor" Bmp "bmp" Bokeh "bokeh"
        Datetime "datetime" Deprecated "deprecated" Elseif "elseif" Exr "exr" For "for" Gamma "gamma"
        Hdr "hdr" Importance "importance" InputFileName "input_file_name" MaximumReuse "maximum_reuse"
        MeshCamera "mesh_camera" MmPerUnit "mm_per_unit" NoRadiosity "no_radiosity" Now "now"
        NumberOfSides "number_of_sides" NumberOfTiles "number_of_tiles" Ovus "ovus"
        Pavement "pavement" Polynomial "polynomial" Premultiplied "premultiplied" Sint16be "sint16be"
        Sint16le "sint16le" Sint32be "sint32be" Sint32le "sint32le" Sint8 "sint8" Square "square"
        Srgb "srgb" Srgbf "srgbf" Srgbft "srgbft" Srgbt "srgbt" Subsurface "subsurface" Tiling "tiling"
        Translucency "translucency" Triangular "triangular" Uint16be "uint16be" Uint16le "uint16le"
        Uint8 "uint8"
    ]
    3.8 => [
        BlendGamma "blend_gamma" BlendMode "blend_mode" Bt2020 "bt2020" Bt709 "bt709" Dictionary "dictionary"
        Global "global" Lemon "lemon" Mixed "mixed" Optional "optional" Polarity "polarity"
        Potential "potential" Tau "tau" UserDefined "user_defined"
    ]
}
