//! Beckmann's distribution of microfacets (1963): their slopes are Gaussian, with the root mean square α.
//! It is the usual one in Mitsuba and Nori.

use libm::erfc;

use crate::math::{PI, Vec2, Vec3, exp, max, powi, square};

/// D = exp(−tan²θ / α²) / (π α² cos⁴θ)
pub fn d(alpha: f64, n_dot_h: f64) -> f64 {
    exp(-(1.0 / square(n_dot_h) - 1.0) / square(alpha)) / (PI * square(alpha) * powi(n_dot_h, 4))
}

/// Smith's G₁ = 2 / (1 + erf a + exp(−a²) / (a √π)), with a = 1 / (α tan θ).
pub fn g1(alpha: f64, cos_theta: f64) -> f64 {
    let a = cos_theta.abs() / (alpha * max(1.0 - square(cos_theta), 0.0).sqrt());
    2.0 / (erfc(-a) + exp(-a * a) / (a * PI.sqrt()))
}

/// For α = 1, a microfacet's normal in proportion to how much of it shows from `view` (Heitz and d'Eon, 2014).
pub fn sample_visible(n: Vec3, view: Vec3, u: Vec2) -> Vec3 {
    let cos_theta = n.dot(view).clamp(1e-9, 1.0);
    let level = view.reject_from_normalized(n);
    let along = if level.length() > 1e-9 { level.normalize() } else { n.any_orthonormal_vector() };
    (n - along * visible_slope(cos_theta, u.x) - n.cross(along) * visible_slope(1.0, u.y)).normalize()
}

/// A slope x < cot θ, with a density in proportion to (cos θ − x sin θ) · exp(−x²). Its integral is inverted by Newton's
/// method, which bisection keeps in bounds.
fn visible_slope(cos: f64, u: f64) -> f64 {
    const STEEPEST: f64 = 6.0;
    let sin = (1.0 - cos * cos).sqrt();
    let integral = |x: f64| (cos * PI.sqrt() * erfc(-x) + sin * exp(-x * x)) / 2.0;
    let (mut low, mut high) = (-STEEPEST, (cos / sin).min(STEEPEST));
    let (whole, mut x) = (integral(high), -0.7 * sin);
    for _ in 0..40 {
        let excess = integral(x) - u * whole;
        if excess.abs() < 1e-9 * whole {
            break;
        }
        (low, high) = if excess > 0.0 { (low, x) } else { (x, high) };
        let next = x - excess / ((cos - x * sin) * exp(-x * x));
        x = if low < next && next < high { next } else { (low + high) / 2.0 };
    }
    x
}
