//! POV-Ray's own model:
//!
//! α · c · diffuse · (N·L)^brilliance + M · (phong · (R·V)^phong_size + specular · (N·H)^(1/roughness))
//!
//! M is white, or near the pigment's colour for a `metallic` finish. Highlights do not fade with opacity.

use super::{Directions, Material};
use crate::shade::optics::metal_tint;
use crate::shade::{Ledger, Product, Term};

#[inline(always)]
pub fn reflect<L: Ledger>(
    material: &Material,
    at: &Directions,
    has_highlights: bool,
    mut add: impl FnMut(Term, Product<L>),
) {
    let (finish, cosine) = (material.finish, at.n_dot_l());
    add(
        Term::Diffuse,
        material.body().times("k_d", material.diffuse).power("N·L", cosine, finish.brilliance),
    );
    if !has_highlights || cosine <= 0.0 || (finish.phong == 0.0 && finish.specular == 0.0) {
        return;
    }
    let tint = Product::one().tint_unless_one("M", metal_tint(finish.metallic, material.pigment, cosine));
    if finish.phong != 0.0 && at.r_dot_v() > 0.0 {
        add(
            Term::Phong,
            tint.clone().times("k_p", finish.phong).power("R·V", at.r_dot_v(), finish.phong_size),
        );
    }
    if finish.specular != 0.0 && at.n_dot_h() > 0.0 {
        add(
            Term::Specular,
            tint.times("k_s", finish.specular).power("N·H", at.n_dot_h(), finish.specular_exponent),
        );
    }
}
