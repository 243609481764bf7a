//! Subsurface scattering by the dipole model (Jensen, Marschner, Levoy and Hanrahan, 2001). Light that enters a
//! surface diffuses as if from a source at the depth z_r = 1 / σ_t, and a negative one at z_v = z_r (1 + 4A/3) above
//! the surface. At the distance r it leaves in proportion to
//!
//! R(r) = Σ z (1 + σ d) exp(−σ d) / d³, with d = √(r² + z²) and σ = σ_t √(3 (1 − α)).
//!
//! α is the share of light that one collision scatters and does not absorb.

use crate::math::{TAU, exp, ln, max, square};

/// For one channel.
#[derive(Clone, Copy, Debug)]
pub struct Dipole {
    /// α
    pub albedo: f64,
    /// σ
    falloff: f64,
    /// z_r and z_v.
    poles: [f64; 2],
}

impl Dipole {
    /// The one with which a thick slab reflects the share `color`. `mean_path` is the distance between scatterings.
    pub fn new(color: f64, mean_path: f64, eta: f64) -> Dipole {
        // The share of diffuse light that the surface mirrors back in, by Egan and Hilgeman's fit.
        let mirrored = (-1.44 / square(eta) + 0.71 / eta + 0.668 + 0.0636 * eta).clamp(0.0, 0.9);
        let stretch = 1.0 + 4.0 / 3.0 * (1.0 + mirrored) / (1.0 - mirrored);
        // With s = √(3 (1 − α)), the slab reflects α/2 · (exp(−s) + exp(−s · z_v / z_r)), which falls as s grows.
        let albedo = |s: f64| 1.0 - s * s / 3.0;
        let [mut least, mut most] = [0.002, 1.73];
        for _ in 0..14 {
            let s = (least + most) / 2.0;
            *(if albedo(s) / 2.0 * (exp(-s) + exp(-s * stretch)) > color { &mut least } else { &mut most }) =
                s;
        }
        let depth = max(mean_path, 1e-12) * albedo(most);
        Dipole { albedo: albedo(most), falloff: most / depth, poles: [depth, depth * stretch] }
    }

    /// How much of the light comes from each pole.
    fn shares(&self) -> [f64; 2] {
        self.poles.map(|z| exp(-self.falloff * z))
    }

    /// R(r), scaled so that its integral over the plane is 1.
    pub fn profile(&self, r: f64) -> f64 {
        let of_pole = |z: f64| {
            let d = (r * r + z * z).sqrt();
            z * (1.0 + self.falloff * d) * exp(-self.falloff * d) / (d * d * d)
        };
        (of_pole(self.poles[0]) + of_pole(self.poles[1])) / (TAU * self.shares().iter().sum::<f64>())
    }

    /// A distance, with the density 2π r · profile.
    pub fn sample(&self, u: f64) -> f64 {
        let [real, other] = self.shares();
        let chance = real / (real + other);
        let (z, u) = if u < chance {
            (self.poles[0], u / chance)
        } else {
            (self.poles[1], (u - chance) / (1.0 - chance))
        };
        // The share (z / d) · exp(−σ (d − z)) of a pole's light leaves beyond d. Newton's method inverts that.
        let (wanted, mut d) = (-ln(max(1.0 - u, 1e-12)), z);
        for _ in 0..10 {
            d += (wanted - self.falloff * (d - z) - ln(d / z)) / (self.falloff + 1.0 / d);
        }
        max(d * d - z * z, 0.0).sqrt()
    }
}

#[test]
fn sampled_distances_follow_the_profile() {
    for color in [0.05, 0.4, 0.95] {
        let dipole = Dipole::new(color, 0.1, 1.4);
        for radius in [0.02, 0.1, 0.5] {
            let ring = |step: u32| {
                let r = radius * (f64::from(step) + 0.5) / 4000.0;
                TAU * r * dipole.profile(r) * radius / 4000.0
            };
            let within =
                (0..4000).filter(|step| dipole.sample((f64::from(*step) + 0.5) / 4000.0) < radius).count();
            assert!(
                ((0..4000).map(ring).sum::<f64>() - within as f64 / 4000.0).abs() < 2e-3,
                "{color} {radius}"
            );
        }
    }
}
