//! The `view` and `light` settings, which show some terms of the picture and hide the rest.

use crate::material::RayKind;
use crate::scene::settings::{View, Views};
use crate::term::{Label, Term};

#[derive(Clone, Copy, Debug)]
pub struct Isolation {
    view: View,
    /// Counted from 1.
    light: Option<u32>,
}

impl Isolation {
    /// `None` if nothing is hidden.
    pub fn new(&Views { view, light, .. }: &Views) -> Option<Isolation> {
        (view != View::Picture || light.is_some()).then_some(Isolation { view, light })
    }

    #[inline(never)]
    pub(super) fn shows(&self, branch: RayKind, Label { term, light, .. }: Label) -> bool {
        let view = match (branch, term) {
            (_, Term::Drawing | Term::Reflection) => return true,
            (RayKind::Mirror, _) => View::Reflection,
            (RayKind::Refracted | RayKind::Straight, _) => View::Transmission,
            (RayKind::Scattered, _)
            | (_, Term::Ambient | Term::Emission | Term::Indirect | Term::Caustic) => View::Ambient,
            (_, Term::Diffuse) => View::Diffuse,
            (_, Term::Phong | Term::Specular) => View::Specular,
            _ => View::Air,
        };
        (self.view == View::Picture || self.view == view)
            && self.light.is_none_or(|number| light == Some(number - 1))
    }
}
