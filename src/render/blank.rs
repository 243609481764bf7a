//! Why a picture is empty or dark. A coarse grid of rays looks for a cause, and nothing is said without one.

use super::Job;
use crate::film::{Film, Rect};
use crate::integrator::Integrator;
use crate::math::{Rgb, Vec2, Vec3};
use crate::scene::settings::Method;
use crate::scene::{Flags, Layer};
use crate::source::{Diagnostic, Span};
use crate::stage::{Occlusion, Query, Stage, SurfacePoint};

/// The columns and rows of the grid.
const PROBES: [u32; 2] = [24, 18];
/// What POV-Ray's usual `ambient` alone gives a white surface, with a margin.
const DARK: f64 = 0.101;

impl Job {
    pub(super) fn blank_note(&self, film: &Film) -> Option<Box<Diagnostic>> {
        let (renderer, size) = (&self.renderer, self.size());
        if film.region() != Rect::whole(size) || matches!(renderer.integrator, Integrator::Drawing(_)) {
            return None;
        }
        let (stage, mut hits) = (&*renderer.world.stage, vec![]);
        for probe in Rect::whole(PROBES).pixels() {
            let [x, y] = [0, 1].map(|axis| (2 * probe[axis] + 1) * size[axis] / (2 * PROBES[axis]));
            let center = Vec2::new(x.into(), y.into()) + 0.5;
            let Some(ray) = renderer.camera.ray(center, Vec2::ZERO, &stage.globals.noise) else { continue };
            let mut query = Query { ignores: Flags::NO_IMAGE, ..Query::default() };
            let Some(hit) = stage.geometry.closest(&ray, f64::INFINITY, &mut query) else { continue };
            let mut is_dark = false;
            film.read(Rect { x, y, width: 1, height: 1 }, |_, pixel| {
                is_dark = pixel.color().max_channel() < DARK
            });
            if !is_dark {
                return None;
            }
            hits.push(stage.geometry.surface_point(&ray, hit));
        }
        if hits.is_empty() { is_even(film).then(|| empty_note(stage))? } else { self.dark_note(&hits) }
    }

    fn dark_note(&self, hits: &[SurfacePoint]) -> Option<Box<Diagnostic>> {
        let (stage, lights) = (&*self.renderer.world.stage, &self.renderer.world.lights);
        let mut parts: Vec<u32> = hits.iter().map(|hit| hit.part).collect();
        parts.sort_unstable();
        parts.dedup();
        let all_are =
            |test: fn(&Layer) -> bool| parts.iter().all(|part| !stage.any_layer(*part, |it| !test(it)));
        let note =
            |span: Option<Span>, message: &str, hint: &str| Some(Diagnostic::note(span, message).hint(hint));
        if !all_are(needs_light) {
            return None;
        }
        if all_are(|layer| layer.pigment.as_plain().is_some_and(|color| color.rgb.is_black())) {
            return note(
                Some(stage.appearance(parts[0]).span),
                "everything in view is black, which is the colour of an object with no pigment",
                "give the object a colour: `pigment { color rgb <1, 0.5, 0> }`",
            );
        }
        if self.may_be_lit_indirectly() || hits.iter().any(|hit| self.is_lit(hit)) {
            return None;
        }
        let around_camera = solid_at(stage, stage.camera.location).filter(|_| !hits[0].is_outside);
        let Some(light) = lights.sources.first() else {
            return note(
                None,
                "the picture is dark because the scene has no light",
                "add one: `light_source { <5, 10, -10>, color rgb 1 }`",
            );
        };
        match (around_camera, solid_at(stage, light.position)) {
            (Some(span), _) => note(
                Some(span),
                "the picture is dark because the camera is inside this object",
                "move the camera's `location` out of it. A camera without a `location` is at <0, 0, 0>",
            ),
            (None, Some(span)) => note(
                Some(span),
                "the picture is dark because the light is inside this object",
                "move the light out of it, or give the object `no_shadow`",
            ),
            (None, None) => note(
                None,
                "the picture is dark because no light reaches the surfaces that the camera sees",
                "move a light to the camera's side, and check its colour and where it points",
            ),
        }
    }

    /// By bounced light, by the sky or by emissive surfaces, none of which the grid follows.
    fn may_be_lit_indirectly(&self) -> bool {
        let (settings, stage) = (&self.renderer.settings, &self.renderer.world.stage);
        let is_direct = matches!(settings.transport.method, Method::Whitted | Method::Zbuffer);
        !is_direct || stage.globals.radiosity.is_some() || stage.globals.photons.is_some()
    }

    fn is_lit(&self, hit: &SurfacePoint) -> bool {
        let world = &self.renderer.world;
        world.lights.sources_at(hit.part).any(|light| {
            let incidence = light.incidence(hit.point);
            let mut query = Query { ignores: Flags::NO_SHADOW, ..Query::default() };
            let (ray, far) = (hit.spawn(incidence.direction), hit.reach(incidence.distance));
            incidence.direction.dot(hit.normal) > 0.0
                && !light.color_at(&incidence).is_black()
                && (!light.casts_shadows
                    || world.stage.geometry.occlusion(&ray, far, None, &mut query) != Occlusion::Blocked)
        })
    }
}

/// Whether it is an ordinary surface, which shows only what lights give it.
fn needs_light(layer: &Layer) -> bool {
    let finish = &layer.finish;
    layer.is_opaque()
        && finish.diffuse > 0.0
        && finish.diffuse_back == 0.0
        && finish.ambient.max_channel() <= 0.3
        && finish.emission.is_black()
        && finish.reflection.is_none()
}

/// The opaque object that holds a point.
fn solid_at(stage: &Stage, point: Vec3) -> Option<Span> {
    let mut found = None;
    stage.volumes_at(point, |_, part| {
        let own = &stage.geometry.parts[part as usize];
        found =
            found
                .or((own.is_opaque && !own.flags.contains(Flags::NO_SHADOW))
                    .then(|| stage.appearance(part).span));
    });
    found
}

fn is_even(film: &Film) -> bool {
    let (mut first, mut is_even) = (None::<Rgb>, true);
    film.read(film.region(), |_, pixel| {
        is_even &= (pixel.color() - *first.get_or_insert(pixel.color())).abs().max_channel() < 1e-4
    });
    is_even
}

/// A scene without objects may be there for its background, or for what it prints.
fn empty_note(stage: &Stage) -> Option<Box<Diagnostic>> {
    let (camera, bounds) = (&stage.camera, stage.geometry.bounds());
    if stage.geometry.parts.is_empty() {
        return (camera.span.is_some() && !stage.lights.is_empty()).then(|| {
            Diagnostic::note(None, "the picture is empty because the scene has no objects")
                .hint("`#declare` only names an object. `object { Name }` puts it in the scene")
        });
    }
    let center = if bounds.is_empty() { Vec3::ZERO } else { bounds.center() };
    let cause = match camera.span {
        None => "the scene has no camera, so it is seen from <0, 0, 0> along the z axis",
        _ if (center - camera.location).dot(camera.direction) < 0.0 => {
            "the camera faces away from the objects"
        }
        _ => "no object is in the camera's view, or all are too small to see",
    };
    let [x, y, z] = center.to_array().map(|along| (along * 100.0).round() / 100.0 + 0.0);
    let note = Diagnostic::note(camera.span, format!("the picture is empty because {cause}"));
    Some(note.hint(format!("aim a camera at the middle of the objects, with `look_at <{x}, {y}, {z}>`")))
}
