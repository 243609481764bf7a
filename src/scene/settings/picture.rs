use super::{Control, EnvironmentChoice, Value};
use crate::math::Rgb;

settings! {
    /// The picture's size, its sampling and how far rays are followed.
    Picture "Picture" {
        /// The picture's width and height in pixels. Without it, the size that the file asks for, or 800x600.
        "size" size: Option<Size> = None, Read;
        /// Antialiasing: none, more samples where neighbouring pixels differ, or N samples in every pixel.
        "aa" antialiasing: Antialiasing = Antialiasing::Adaptive, Trace;
        /// How much two pixels must differ for adaptive antialiasing to look closer.
        "aa-threshold" aa_threshold: f64 = 0.3, Trace, in 0.0..=3.0;
        /// Adaptive antialiasing takes up to this many samples along each side of a pixel.
        "aa-depth" aa_depth: u32 = 3, Trace, in 1..=9;
        /// How far adaptive antialiasing moves its samples off their grid.
        "aa-jitter" aa_jitter: f64 = 1.0, Trace, in 0.0..=1.0;
        /// Where the samples of a pixel are put.
        "aa-pattern" aa_pattern: SamplePattern = SamplePattern::Jittered, Trace;
        /// How the samples of a pixel are weighted.
        "filter" filter: Filter = Filter::Box, Trace;
        /// The most levels of rays, counting the camera's as 1. Without it, the scene's max_trace_level.
        "depth" depth: Option<u32> = None, Trace, in 1..=256;
        /// Rays of less weight are not traced. Without it, the scene's adc_bailout.
        "cutoff" cutoff: Option<f64> = None, Trace, in 0.0..=1.0;
        /// POV-Ray's quality levels: 0 bare colours, 2 lights, 4 shadows, 6 glass, 8 mirrors, 9 everything.
        "quality" quality: u32 = 9, Trace, in 0..=11;
        /// Replaces the scene's background colour.
        "background" background: Option<Rgb> = None, Trace;
        /// Surrounds the scene with a sky, or with a picture of all directions, and lights it by that.
        "environment" environment: Option<EnvironmentChoice> = None, Read;
        /// Turns the environment, or the scene's own sky, by this many degrees.
        "environment-rotation" environment_rotation: f64 = 0.0, Trace, in -360.0..=360.0;
        /// Makes the background transparent.
        "alpha" alpha: bool = false, Trace;
        /// Chooses another set of random samples.
        "seed" seed: u32 = 0, Trace;
        /// Brightens the picture by this many doublings.
        "exposure" exposure: f64 = 0.0, Develop, in -16.0..=16.0;
        /// Brings highlights down into the screen's range, in place of cutting them off at white.
        "tone-curve" tone_curve: ToneCurve = ToneCurve::Clip, Develop;
        /// Encodes the traced values with this power in place of the curve that the scene calls for.
        "gamma" gamma: Option<f64> = None, Develop, in 0.2..=5.0;
        /// Stores light under this power law in place of sRGB's curve, as POV-Ray's File_Gamma does.
        "file-gamma" file_gamma: Option<f64> = None, Develop, in 0.2..=5.0;
    }
}

choices! {
    SamplePattern {
        Jittered "jittered" "Jittered",
        Grid "grid" "Regular grid",
        /// Whitted's: the corners of a square, which is quartered while they differ.
        Corners "corners" "Adaptive corners",
        Hexagonal "hexagonal" "Hexagonal",
        Sobol "sobol" "Quasi-Monte Carlo",
    }
}

choices! {
    Filter {
        Box "box" "Box",
        Tent "tent" "Tent",
        Gaussian "gaussian" "Gaussian",
    }
}

choices! {
    ToneCurve {
        Clip "none" "None",
        Shoulder "shoulder" "Highlights only",
        Reinhard "reinhard" "Reinhard",
        Aces "aces" "Filmic (ACES)",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size(pub [u32; 2]);

impl Size {
    pub const DEFAULT: Size = Size([800, 600]);
}

impl Value for Size {
    fn parse(text: &str, _: [f64; 2]) -> Result<Size, String> {
        let side = |text: &str| text.trim().parse().ok().filter(|side| *side > 0);
        (text.split_once(['x', 'X', '×', ',']))
            .and_then(|(width, height)| Some(Size([side(width)?, side(height)?])))
            .ok_or_else(|| "a width and a height, such as 800x600".into())
    }

    fn print(&self) -> String {
        format!("{}x{}", self.0[0], self.0[1])
    }

    fn control(_: [f64; 2]) -> Control {
        Control::Text { form: "WxH" }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Antialiasing {
    Off,
    Adaptive,
    Samples(u32),
}

impl Value for Antialiasing {
    fn parse(text: &str, _: [f64; 2]) -> Result<Antialiasing, String> {
        match text.to_lowercase().as_str() {
            "off" => Ok(Antialiasing::Off),
            "adaptive" => Ok(Antialiasing::Adaptive),
            count => (u32::parse(count, [1.0, 4096.0]).map(Antialiasing::Samples))
                .map_err(|number| format!("off, adaptive or {number}")),
        }
    }

    fn print(&self) -> String {
        match self {
            Antialiasing::Off => "off".into(),
            Antialiasing::Adaptive => "adaptive".into(),
            Antialiasing::Samples(count) => count.to_string(),
        }
    }

    fn control(_: [f64; 2]) -> Control {
        Control::Text { form: "off|adaptive|N" }
    }
}
