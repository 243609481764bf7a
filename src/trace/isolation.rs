//! The settings that act on each term as it joins its sample: `view` and `light` hide or paint it, and `clamp` limits it.

use crate::material::RayKind;
use crate::math::Rgb;
use crate::scene::Settings;
use crate::scene::settings::View;
use crate::term::{Label, Term};

#[derive(Clone, Copy, Debug)]
pub struct Isolation {
    view: View,
    /// Counted from 1.
    light: Option<u32>,
    clamp: Option<f64>,
}

impl Isolation {
    /// `None` if every term counts as it is.
    pub fn new(settings: &Settings) -> Option<Isolation> {
        let (view, light, clamp) = (settings.views.view, settings.views.light, settings.transport.clamp);
        (view != View::Picture || light.is_some() || clamp.is_some()).then_some(Isolation {
            view,
            light,
            clamp,
        })
    }

    /// The share of a term's `gain` that clamping leaves, and the colour that it is then shown as. `None` hides it.
    #[inline(never)]
    pub(super) fn apply(&self, branch: RayKind, label: Label, gain: Rgb) -> Option<(f64, Rgb)> {
        let most = self.clamp.filter(|most| branch != RayKind::Camera && gain.max_channel() > *most);
        let share = most.map_or(1.0, |most| most / gain.max_channel());
        let shown = if self.view == View::Weights { paint(branch, label.term) * gain.grey() } else { gain };
        self.shows(branch, label).then_some((share, shown * share))
    }

    fn shows(&self, branch: RayKind, Label { term, light, .. }: Label) -> bool {
        let view = match (branch, term) {
            (_, Term::Drawing | Term::Reflection) => return true,
            (RayKind::Mirror, _) => View::Reflection,
            (RayKind::Refracted | RayKind::Straight, _) => View::Transmission,
            (RayKind::Scattered, _)
            | (_, Term::Ambient | Term::Emission | Term::Indirect | Term::Caustic) => View::Ambient,
            (_, Term::Diffuse | Term::Subsurface) => View::Diffuse,
            (_, Term::Phong | Term::Specular) => View::Specular,
            _ => View::Air,
        };
        (matches!(self.view, View::Picture | View::Weights) || self.view == view)
            && self.light.is_none_or(|number| light == Some(number - 1))
    }
}

/// As in Veach's thesis: red for light that a sample of the BSDF found, and green for a sample of a light.
fn paint(branch: RayKind, term: Term) -> Rgb {
    match term {
        Term::Emission | Term::Background if branch != RayKind::Camera => Rgb::new(1.0, 0.0, 0.0),
        Term::Diffuse | Term::Phong | Term::Specular | Term::Brdf => Rgb::new(0.0, 1.0, 0.0),
        _ => Rgb::WHITE,
    }
}
