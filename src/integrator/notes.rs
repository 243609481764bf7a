//! What a method leaves out of a scene, told at the first object that it concerns.

use super::Setup;
use crate::material::Material;
use crate::scene::Substance;
use crate::scene::settings::{Method, Model, Shading};
use crate::source::{Diagnostic, Span};

pub fn left_out(Setup { world, settings, .. }: &Setup, method: Method) -> Vec<Diagnostic> {
    let (stage, mut notes) = (&*world.stage, vec![]);
    let first_with = |test: &dyn Fn(&Material) -> bool, also: &dyn Fn(u32) -> bool| -> Option<Span> {
        let has = |part: &u32| {
            also(*part) && stage.any_layer(*part, |layer| test(world.materials.of(stage, *part, layer)))
        };
        world.materials.all().iter().any(test).then_some(())?;
        (0..stage.geometry.parts.len() as u32).find(has).map(|part| stage.appearance(part).span)
    };
    let is_rough = |material: &Material| {
        let own = material.finish.model.as_ref().filter(|own| own.substance().is_some());
        settings.models.model == Model::AsWritten && own.is_some_and(|own| own.parameters.alpha > Some(0.0))
    };
    if matches!(method, Method::Whitted | Method::Zbuffer) {
        let is_sharp = method == Method::Whitted && !settings.transport.glossy;
        notes.extend(first_with(&|material| is_sharp && is_rough(material), &|_| true).map(|span| {
            let note = Diagnostic::note(
                span,
                "Whitted's method blurs the highlights of this rough surface, but not its reflections",
            );
            *note.hint("choose the method `path`, or switch `glossy` on")
        }));
        return notes;
    }
    let is_rough_glass = |material: &Material| {
        is_rough(material) && material.finish.substance() == Some(Substance::Dielectric)
    };
    let disperses = |part| stage.volume_of(part).interior.dispersion != 1.0;
    notes.extend(first_with(&is_rough_glass, &disperses).map(|span| {
        *Diagnostic::warning(span, "rough glass has no dispersion")
            .hint("remove `alpha`, or the `dispersion`")
    }));
    let for_whitted = [
        ("shading=gouraud", settings.models.shading == Shading::Gouraud),
        ("shadow-tolerance", settings.transport.shadow_tolerance > 0.0),
        ("unclamped", settings.mistakes.unclamped),
    ];
    let note = |name| {
        *Diagnostic::note(None, format!("`{name}` acts only under the methods `whitted` and `zbuffer`"))
    };
    notes.extend(for_whitted.into_iter().filter(|(_, is_set)| *is_set).map(|(name, _)| note(name)));
    notes
}
