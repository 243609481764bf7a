//! The file's camera and lights. Each looks along its node's −z.

use gltf::json::extensions::scene::khr_lights_punctual::{self as punctual, Type};

use super::nodes::vector;
use super::{Document, Nodes};
use crate::math::{Affine, Bounds, PI, Rgb, Vec3, ln, max, tan};
use crate::scene::{Beam, Camera, Edge, Framing, Light, Projection};
use crate::source::{Diagnostic, Loader, Result};

/// A light that makes white more than this is taken to be in real units.
const BRIGHTEST: f64 = 16.0;

fn axes(to_world: &Affine) -> Option<[Vec3; 3]> {
    let matrix = to_world.matrix3;
    Some([matrix.x_axis.try_normalize()?, matrix.y_axis.try_normalize()?, -matrix.z_axis.try_normalize()?])
}

/// The first in the tree.
pub fn camera(
    document: &Document,
    nodes: &Nodes,
    bounds: &Bounds,
    loader: &mut Loader,
) -> Result<Option<Camera>> {
    let mut cameras = nodes.iter().filter_map(|(node, to_world)| {
        Some((document.get(*node).ok()?.camera?, axes(to_world)?, to_world.translation))
    });
    let Some((camera, [right, up, direction], location)) = cameras.next() else { return Ok(None) };
    if cameras.next().is_some() {
        loader
            .report(Diagnostic::note(document.span, "this file has several cameras, and the first is used"));
    }
    let camera = document.get(camera)?;
    let (projection, height) = match (&camera.perspective, &camera.orthographic) {
        (Some(lens), _) => (Projection::Perspective, 2.0 * tan(f64::from(lens.yfov) / 2.0)),
        (_, Some(view)) => (Projection::Orthographic, 2.0 * f64::from(view.ymag)),
        _ => (Projection::Perspective, 0.0),
    };
    if !height.is_normal() || !location.is_finite() {
        return Err(document.damage("its camera has no field of view"));
    }
    let look_at = Some(location + direction * max((bounds.center() - location).dot(direction), 1e-3));
    let (up, framing) = (up * height, Framing::SquarePixels);
    Ok(Some(Camera { projection, location, direction, right, up, framing, look_at, ..Camera::default() }))
}

/// Candela and lux count as radiance, as in the format's own viewer. Our lights count in units of π.
pub fn lights(document: &Document, nodes: &Nodes, bounds: &Bounds) -> Result<Vec<Light>> {
    let mut lights = vec![];
    for (node, to_world) in nodes {
        let named =
            document.get(*node)?.extensions.as_ref().and_then(|more| more.khr_lights_punctual.as_ref());
        let Some((named, [.., direction])) = named.zip(axes(to_world)) else { continue };
        let given: &punctual::Light = document.get(named.light)?;
        let color = Rgb::from_array((vector(given.color) * f64::from(given.intensity) / PI).to_array());
        let point = Light {
            is_inverse_square: true,
            point_at: to_world.translation + direction,
            ..Light::point(to_world.translation, color)
        };
        lights.push(match (document.known(&given.type_, "type")?, &given.spot) {
            (Type::Directional, _) => {
                let far = bounds.center() - direction * (1e4 * bounds.size().length());
                Light { parallel: true, point_at: bounds.center(), ..Light::point(far, color) }
            }
            (Type::Spot, Some(cone)) => {
                let [radius, falloff] =
                    [cone.inner_cone_angle, cone.outer_cone_angle].map(|angle| f64::from(angle).to_degrees());
                Light { beam: Beam::Spot(Edge { radius, falloff, tightness: 0.0 }), ..point }
            }
            _ => point,
        });
    }
    Ok(lights)
}

/// The stops that bring the light at the model down to about white, if it is far brighter.
pub fn exposure(lights: &[Light], bounds: &Bounds) -> Option<f64> {
    let nearest = bounds.size().length_squared() / 16.0;
    let arriving = |light: &Light| match light.parallel {
        true => light.color.max_channel(),
        false => light.color.max_channel() / max(light.position.distance_squared(bounds.center()), nearest),
    };
    let white: f64 = lights.iter().map(arriving).sum();
    (white > BRIGHTEST).then(|| max(-(ln(white) / ln(2.0)).round(), -16.0))
}
