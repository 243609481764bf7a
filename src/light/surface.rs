//! Emissive surfaces, sampled as area lights.
//!
//! A sample is only a direction. A ray then finds what the surface emits there, if anything, so a shape may be
//! clipped, cut by CSG or textured. Flat shapes are sampled by area, and all others by the cone of directions in
//! which their bounding sphere is seen.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::math::{Affine, Ball, Bounds, PI, Rgb, Vec2, Vec3, max, min, similarity_scale, square};
use crate::sampling::{Distribution, warp};
use crate::scene::{Flags, Texture};
use crate::shape::{Intersection, Shape};
use crate::source::Cancel;
use crate::stage::{Face, Stage, SurfacePoint};

#[derive(Debug)]
pub struct SurfaceLights {
    stage: Arc<Stage>,
    /// In the order of their parts.
    emitters: Vec<Emitter>,
    chances: Distribution,
}

#[derive(Debug)]
pub struct Emitter {
    pub part: u32,
    pub bounds: Ball,
    /// For a flat shape, the chance of each face.
    pub(super) faces: Option<Arc<Distribution>>,
    to_world: Option<Box<Affine>>,
}

/// The surface that a light sample is for.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub part: u32,
    pub face: Option<u32>,
    /// It lies no farther than this.
    pub reach: f64,
}

impl Target {
    pub fn holds(&self, hit: &SurfacePoint) -> bool {
        self.part == hit.part && self.face.is_none_or(|face| face == hit.intersection.part)
    }
}

/// A point of a flat emitter.
pub struct AreaSample {
    pub point: Vec3,
    pub normal: Vec3,
    face: u32,
    /// Per unit area.
    pub pdf: f64,
}

/// The chance of each face of a shape, and the sum of their areas times their emission.
type FaceTable = Option<(Arc<Distribution>, f64)>;

/// About the most that a texture emits.
fn brightness(stage: &Stage, texture: &Texture) -> f64 {
    let mut most = 0.0;
    texture.each_layer(&mut Default::default(), &mut |layer| {
        let emission = layer.finish.physical_emission(stage.globals.ambient_light);
        let (color, usual) =
            (layer.pigment.as_plain().map_or(Rgb::splat(0.5), |plain| plain.rgb), layer.pigment.color);
        most = max(most, (emission * color * (1.0 - usual.filter - usual.transmit)).abs().grey());
    });
    most
}

fn face_table(stage: &Stage, part: u32, own: f64) -> FaceTable {
    let shape = &stage.geometry.parts[part as usize].shape;
    let of_parts: Vec<f64> =
        stage.appearance(part).part_textures().iter().map(|it| brightness(stage, it)).collect();
    let power = |index: usize| {
        let (mut emission, middle) =
            (0.0, Intersection { t: 0.0, part: index as u32, uv: Vec2::splat(1.0 / 3.0) });
        shape.primitive().part_textures(&middle, Vec3::ZERO, &mut |weight, texture| {
            emission += weight * texture.and_then(|texture| of_parts.get(texture)).unwrap_or(&own);
        });
        Face::of(shape, index).area() * emission
    };
    let powers: Vec<f64> = (0..Face::count(shape)).map(power).collect();
    Some((Distribution::new(powers.iter().copied())?.into(), powers.iter().sum()))
}

impl SurfaceLights {
    pub(super) fn none(stage: &Arc<Stage>) -> SurfaceLights {
        SurfaceLights { stage: stage.clone(), emitters: vec![], chances: Distribution::default() }
    }

    pub(super) fn new(stage: &Arc<Stage>, cancel: &Cancel) -> SurfaceLights {
        let emits = |finish: &Arc<crate::scene::Finish>| {
            !finish.physical_emission(stage.globals.ambient_light).is_black()
        };
        if !stage.finishes.all().iter().any(emits) {
            return SurfaceLights::none(stage);
        }
        // Copies of a mesh share one table.
        let mut tables = FxHashMap::<_, FaceTable>::default();
        let (mut emitters, mut powers) = (vec![], vec![]);
        for (parts, around) in stage.geometry.objects().take_while(|_| !cancel.is_cancelled()) {
            for part in parts {
                if let Some((emitter, power)) = Emitter::new(stage, part, &around, &mut tables) {
                    emitters.push(emitter);
                    powers.push(min(power, 1e30));
                }
            }
        }
        // Half of the samples go by power. The rest go evenly, so that a vast dim dome cannot starve a small light.
        let mean = powers.iter().sum::<f64>() / powers.len() as f64;
        match Distribution::new(powers.iter().map(|power| power + mean)) {
            Some(chances) => SurfaceLights { stage: stage.clone(), emitters, chances },
            None => SurfaceLights::none(stage),
        }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.emitters.is_empty()
    }

    /// An emitter, its chance, and what is left of the numbers.
    #[inline]
    pub fn choose(&self, u: Vec2) -> (&Emitter, f64, Vec2) {
        let (index, x) = self.chances.sample(u.x);
        (&self.emitters[index], self.chances.chance(index), u.with_x(x))
    }

    /// A direction, its density, and what it is aimed at.
    #[inline]
    pub(super) fn sample(&self, from: Vec3, u: Vec2) -> Option<(Vec3, f64, Target)> {
        let (emitter, chance, u) = self.choose(u);
        let (wi, pdf, face, distance) = match emitter.sample_area(&self.stage, u) {
            Some(AreaSample { point, normal, face, pdf }) => {
                let (wi, distance) = (point - from).normalize_and_length();
                (wi, pdf * square(distance) / normal.dot(wi).abs(), Some(face), distance)
            }
            None => {
                let (wi, pdf) = warp::towards(&emitter.bounds, from, u);
                (wi, pdf, None, from.distance(emitter.bounds.center) + emitter.bounds.radius)
            }
        };
        pdf.is_normal().then_some((
            wi,
            chance * pdf,
            Target { part: emitter.part, face, reach: distance * (1.0 + 1e-6) },
        ))
    }

    pub(super) fn pdf(&self, from: Vec3, hit: &SurfacePoint) -> Option<f64> {
        let index = self.emitters.binary_search_by_key(&hit.part, |emitter| emitter.part).ok()?;
        let (emitter, face) = (&self.emitters[index], hit.intersection.part as usize);
        let pdf = match &emitter.faces {
            Some(faces) => {
                let by_area = faces.chance(face) / emitter.face(&self.stage, face).area();
                by_area * from.distance_squared(hit.point) / hit.true_normal.dot(hit.direction).abs()
            }
            None => warp::towards_pdf(&emitter.bounds, from),
        };
        Some(self.chances.chance(index) * pdf)
    }
}

impl Emitter {
    /// With about its power. `around` holds the object that the part belongs to.
    fn new(
        stage: &Stage,
        index: u32,
        around: &Bounds,
        tables: &mut FxHashMap<[usize; 3], FaceTable>,
    ) -> Option<(Emitter, f64)> {
        let (part, appearance) = (&stage.geometry.parts[index as usize], stage.appearance(index));
        if part.flags.intersects(Flags::NO_RADIOSITY | Flags::LIGHT_BODY) {
            return None;
        }
        let own = stage.own_textures(index).map(|texture| brightness(stage, texture)).fold(0.0, max);
        let to_world = part.to_local.as_ref().map(|to_local| to_local.inverse());
        let scale = to_world.as_ref().map_or(Some(1.0), similarity_scale);
        let mut bounds = Ball::around(&part.bounds().intersection(around));
        if let (Shape::Sphere(sphere), Some(scale)) = (&part.shape, scale) {
            let center = to_world.unwrap_or_default().transform_point3(sphere.center);
            bounds = Ball { center, radius: sphere.radius.abs() * scale };
        }
        let (faces, power) = match &part.shape {
            Shape::Mesh(mesh) => {
                let key = [
                    Arc::as_ptr(mesh).addr(),
                    appearance.part_textures().as_ptr().addr(),
                    usize::from(own > 0.0),
                ];
                let (faces, power) =
                    tables.entry(key).or_insert_with(|| face_table(stage, index, own)).clone()?;
                (Some(faces), power)
            }
            shape if Face::count(shape) > 0 => {
                face_table(stage, index, own).map(|(faces, power)| (Some(faces), power))?
            }
            _ => {
                let most = appearance.part_textures().iter().map(|it| brightness(stage, it)).fold(own, max);
                (None, Some(most).filter(|most| *most > 0.0)? * 4.0 * PI * square(bounds.radius))
            }
        };
        let stretch =
            to_world.filter(|_| faces.is_some()).map_or(1.0, |it| it.matrix3.x_axis.length_squared());
        Some((Emitter { part: index, bounds, faces, to_world: to_world.map(Box::new) }, power * stretch))
    }

    #[inline]
    fn face(&self, stage: &Stage, index: usize) -> Face {
        let face = Face::of(&stage.geometry.parts[self.part as usize].shape, index);
        self.to_world.as_ref().map_or(face, |to_world| face.moved(to_world))
    }

    /// `None` for a shape that is not flat.
    #[inline]
    pub fn sample_area(&self, stage: &Stage, u: Vec2) -> Option<AreaSample> {
        let faces = self.faces.as_ref()?;
        let (index, x) = faces.sample(u.x);
        let face = self.face(stage, index);
        let (point, normal) = (face.sample(u.with_x(x)), face.span().normalize());
        Some(AreaSample { point, normal, face: index as u32, pdf: faces.chance(index) / face.area() })
    }
}
