settings! {
    /// Faults of a first ray tracer, to be switched on.
    Mistakes "Mistakes" {
        /// Starts each new ray this far along, whatever the scene's size. 0 gives acne.
        "epsilon" epsilon: Option<f64> = None, Trace, in 0.0..=10.0;
        /// Leaves normals as long as they come: a sphere's radius, or a blend of unit vectors.
        "unnormalized" unnormalized: bool = false, Trace;
        /// Lets a light behind the surface take light away.
        "unclamped" unclamped: bool = false, Trace;
        /// Refracts with the ratio of the indices upside down.
        "inverted-ior" inverted_ior: bool = false, Trace;
        /// Writes linear values to the picture.
        "no-gamma" no_gamma: bool = false, Develop;
        /// Encodes the picture with the gamma curve twice.
        "double-gamma" double_gamma: bool = false, Develop;
        /// Multiplies every traced value by this, as a stray π does.
        "scale" scale: Option<f64> = None, Develop, in 0.001..=1000.0;
        /// Writes the channels in this order.
        "swapped-channels" swapped_channels: Option<ChannelOrder> = None, Develop;
        /// Lets a level above 255 wrap around to 0.
        "overflow" overflow: bool = false, Develop;
        /// Mirrors the picture from left to right.
        "flipped-x" flipped_x: bool = false, Trace;
        /// Turns the picture upside down.
        "flipped-y" flipped_y: bool = false, Trace;
        /// Gives a perspective camera this many degrees from left to right.
        "field-of-view" field_of_view: Option<f64> = None, Trace, in 0.1..=179.0;
        /// Makes the image plane this many times as wide as it is high, whatever the picture's shape.
        "aspect" aspect: Option<f64> = None, Trace, in 0.01..=100.0;
        /// Aims at each pixel's top left corner, and not at its centre.
        "half-pixel" half_pixel: bool = false, Trace;
        /// Traces no shadow rays to the light sources.
        "no-shadows" no_shadows: bool = false, Trace;
        /// Leaves one term out of the lighting equation.
        "missing-term" missing_term: Option<MissingTerm> = None, Trace;
        /// Leaves out this light_source, counted from 1.
        "missing-light" missing_light: Option<u32> = None, Trace, in 1..=10_000;
        /// Multiplies only the diffuse term by this.
        "diffuse-scale" diffuse_scale: Option<f64> = None, Trace, in 0.001..=1000.0;
        /// Uses R·V in a highlight that calls for N·H, with the same exponent.
        "phong-for-blinn" phong_for_blinn: bool = false, Trace;
        /// Uses N·H in a highlight that calls for R·V, with the same exponent.
        "blinn-for-phong" blinn_for_phong: bool = false, Trace;
        /// Leaves N·L out of reflected light.
        "missing-cosine" missing_cosine: bool = false, Trace;
        /// Path tracing: divides by another density than the one that was sampled.
        "wrong-pdf" wrong_pdf: Option<WrongPdf> = None, Trace;
        /// Path tracing: the samples in which missing-cosine and wrong-pdf are made.
        "wrong-samples" wrong_samples: WrongSamples = WrongSamples::All, Trace;
        /// Path tracing: counts a light in full both when it is sampled and when a bounce hits it.
        "double-counting" double_counting: bool = false, Trace;
        /// Tests every ray against every object.
        "no-bvh" no_bvh: bool = false, Trace;
    }
}

choices! {
    ChannelOrder {
        Bgr "bgr" "Blue, green, red",
        Grb "grb" "Green, red, blue",
        Rbg "rbg" "Red, blue, green",
        Gbr "gbr" "Green, blue, red",
        Brg "brg" "Blue, red, green",
    }
}

impl ChannelOrder {
    /// Red, green and blue, as they are written in this order.
    pub fn of<T>(self, [red, green, blue]: [T; 3]) -> [T; 3] {
        match self {
            ChannelOrder::Bgr => [blue, green, red],
            ChannelOrder::Grb => [green, red, blue],
            ChannelOrder::Rbg => [red, blue, green],
            ChannelOrder::Gbr => [green, blue, red],
            ChannelOrder::Brg => [blue, red, green],
        }
    }
}

choices! {
    MissingTerm {
        Ambient "ambient" "Ambient",
        Diffuse "diffuse" "Diffuse",
        Specular "specular" "Highlights",
        Reflection "reflection" "Mirror rays",
        Transmission "transmission" "Refracted rays",
    }
}

choices! {
    WrongPdf {
        Uniform "uniform" "1/2π for cosine-weighted directions",
        Cosine "cosine" "cos θ/π for uniform directions",
        Half "half" "Half the true density",
        Double "double" "Twice the true density",
    }
}

choices! {
    WrongSamples {
        All "all" "All",
        Bounces "bounces" "Bounces",
        Lights "lights" "Light samples",
    }
}
