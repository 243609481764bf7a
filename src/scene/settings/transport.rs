settings! {
    /// How light gets from surface to surface.
    Transport "Light transport" {
        /// How light is followed. Whitted's method also obeys the scene's radiosity and photons blocks.
        "method" method: Method = Method::Whitted, Trace;
        /// Takes this many samples in each pixel, pass by pass. Without it, 64, unless nothing is left to chance.
        "samples" samples: Option<u32> = None, Trace, in 1..=1_000_000;
        /// Stops as soon as the estimated error is below this many percent.
        "target-error" target_error: Option<f64> = None, Trace, in 0.01..=100.0;
        /// Shows each pixel's estimated error in false colour, from 0.1% of its level to 100%.
        "show-error" shows_error: bool = false, Develop;
        /// Smooths the noise away between pixels of like normal and albedo. The picture is then biased.
        "denoise" denoise: bool = false, Trace;
        /// Where the samples' numbers come from.
        "sequence" sequence: Sequence = Sequence::Sobol, Trace;
        /// Path tracing: the most bounces of light between surfaces. 0 is direct light.
        "bounces" bounces: Option<u32> = None, Trace, in 0..=100;
        /// Path tracing: shows only the light that has bounced this many times.
        "only-bounce" only_bounce: Option<u32> = None, Trace, in 0..=100;
        /// Path tracing: samples the lights at each vertex (next-event estimation).
        "light-sampling" light_sampling: bool = true, Trace;
        /// Path tracing: samples directions where the surface reflects most.
        "brdf-sampling" brdf_sampling: bool = true, Trace;
        /// Path tracing: how directions are spread when brdf-sampling is off.
        "hemisphere" hemisphere: Hemisphere = Hemisphere::Uniform, Trace;
        /// Path tracing: weighs light sampling against BRDF sampling. Off, light sampling stands alone.
        "mis" mis: bool = true, Trace;
        /// Path tracing: the formula for those weights.
        "heuristic" heuristic: Heuristic = Heuristic::Power, Trace;
        /// No reflected or refracted ray adds more than this to a sample. That removes bright specks, and is biased.
        "clamp" clamp: Option<f64> = None, Trace, in 0.001..=1e6;
        /// Path tracing: ends faint paths by chance, and strengthens those that survive.
        "roulette" roulette: bool = true, Trace;
        /// Path tracing: photons carry the light of point lights through glass and off mirrors. This part is biased.
        "caustics" caustics: bool = true, Trace;
        /// Photon mapping: the photons that are shot for each map.
        "photons" photons: u32 = 200_000, Trace, in 100..=5_000_000;
        /// Photon mapping: the nearest photons that make one estimate.
        "nearest-photons" nearest_photons: u32 = 60, Trace, in 1..=500;
        /// Photon mapping: reads the global map one bounce away, which hides its blotches.
        "final-gather" final_gather: bool = true, Trace;
        /// Irradiance cache: how far a point is trusted, as a share of the distance to its surroundings.
        "cache-error" cache_error: f64 = 0.25, Trace, in 0.02..=2.0;
        /// Irradiance cache: the rays that make one point.
        "cache-rays" cache_rays: u32 = 256, Trace, in 1..=10_000;
        /// Radiosity: about how many patches the surfaces are cut into.
        "patches" patches: u32 = 1500, Trace, in 1..=100_000;
        /// Radiosity: stops after this many patches have shot their light.
        "steps" steps: Option<u32> = None, Trace, in 0..=10_000_000;
        /// Blurs reflections by the roughness of the finish or the model.
        "glossy" glossy: bool = false, Trace;
        /// Motion blur: the shutter stays open while `clock` grows by this much.
        "shutter" shutter: f64 = 0.0, Read, in 0.0..=1e9;
        /// Motion blur: the scene is read at this many moments while the shutter is open.
        "shutter-steps" shutter_steps: u32 = 16, Read, in 2..=128;
        /// Ward's adaptive shadow testing: the faintest lights, up to this share of the light, get no shadow ray.
        "shadow-tolerance" shadow_tolerance: f64 = 0.0, Trace, in 0.0..=1.0;
    }
}

choices! {
    Method {
        Whitted "whitted" "Whitted's ray tracing",
        Path "path" "Path tracing",
        Photon "photon" "Photon mapping",
        Cache "cache" "Irradiance cache",
        Radiosity "radiosity" "Radiosity",
        Zbuffer "zbuffer" "Rasterising with a depth buffer",
    }
}

choices! {
    Sequence {
        Sobol "sobol" "Scrambled Sobol",
        Random "random" "Random",
    }
}

choices! {
    Hemisphere {
        Uniform "uniform" "Uniform",
        Cosine "cosine" "Cosine-weighted",
    }
}

choices! {
    Heuristic {
        Power "power" "Power heuristic",
        Balance "balance" "Balance heuristic",
    }
}

impl Transport {
    /// The samples that each pixel takes, if the picture converges pass by pass.
    pub fn progressive_samples(&self) -> Option<u32> {
        let is_noisy =
            !matches!(self.method, Method::Whitted | Method::Zbuffer) || self.glossy || self.shutter > 0.0;
        self.samples.or(self.target_error.map(|_| 65_536)).or(is_noisy.then_some(64))
    }
}
