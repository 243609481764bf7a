//! The glowing surfaces that rays and photons can be aimed from or at: spheres and flat shapes. Others still
//! give light, to the rays that happen to meet them.

use rustc_hash::FxHashMap;

use super::face::{Face, Outline, touch};
use crate::math::{PI, Rgb, TAU, Vec2, Vec3, similarity_scale, square};
use crate::sampling::{Sampler, warp};
use crate::scene::{Flags, Layer, Texture};
use crate::shade::{Observer, Tracer};
use crate::shape::Shape;
use crate::stage::{Lamp, Spot, Stage};

/// A lamp and its `looks_like` are one thing if their strengths differ by less than this share.
const AGREEMENT: f64 = 0.1;

#[derive(Debug, Default)]
pub struct Emitters {
    list: Vec<Emitter>,
    /// The sum of the chances up to and including each.
    cumulative: Vec<f64>,
    roles: FxHashMap<u32, Role>,
    /// The lamps whose bodies shine in their place.
    pub replaced_lamps: Vec<u32>,
}

#[derive(Clone, Copy, Debug)]
pub enum Role {
    Sampled(u32),
    /// The body of a lamp that gives its light by itself.
    ForShow,
}

#[derive(Debug)]
struct Emitter {
    part: u32,
    form: Form,
    area: f64,
    chance: f64,
    /// The light of its front and of its back, if it is whole and each glows evenly.
    sides: Option<[Rgb; 2]>,
}

#[derive(Debug)]
enum Form {
    Ball {
        center: Vec3,
        radius: f64,
    },
    /// With the share of the area up to and including each.
    Faces(Vec<Face>, Vec<f64>),
}

/// A direction towards an emitter.
pub struct Aim {
    pub part: u32,
    pub direction: Vec3,
    /// Of the point aimed at. Whatever else is met first hides it.
    pub distance: f64,
    /// Per unit solid angle.
    pub density: f64,
    /// The light of that point, if it is known without meeting the surface.
    pub glow: Option<Rgb>,
}

/// The entry that a number from 0 to 1 falls in, and where in that entry, again from 0 to 1.
#[inline]
fn pick(cumulative: &[f64], number: f64) -> (usize, f64) {
    if cumulative.len() == 1 {
        return (0, number);
    }
    let index = cumulative.partition_point(|sum| *sum <= number).min(cumulative.len() - 1);
    let before = index.checked_sub(1).map_or(0.0, |before| cumulative[before]);
    (index, (number - before) / (cumulative[index] - before))
}

fn running_sums(values: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut sum = 0.0;
    values
        .map(|value| {
            sum += value;
            sum
        })
        .collect()
}

impl Emitter {
    fn new(stage: &Stage, index: u32) -> Option<Emitter> {
        let part = &stage.geometry.parts[index as usize];
        let (form, area) = match &part.shape {
            Shape::Sphere(sphere) => {
                let to_world = part.to_local.as_ref().map(|to_local| to_local.inverse()).unwrap_or_default();
                let radius = sphere.radius * similarity_scale(&to_world)?;
                (
                    Form::Ball { center: to_world.transform_point3(sphere.center), radius },
                    4.0 * PI * square(radius),
                )
            }
            _ => {
                let faces = Face::all_of(part);
                let area: f64 = faces.iter().map(Face::area).sum();
                let shares = running_sums(faces.iter().map(|face| face.area() / area));
                (Form::Faces(faces, shares), area)
            }
        };
        (area > 0.0 && area.is_finite()).then_some(Emitter {
            part: index,
            form,
            area,
            chance: 0.0,
            sides: None,
        })
    }

    /// A point, uniform by area, and a normal there.
    #[inline]
    fn point(&self, sample: Vec2) -> (Vec3, Vec3) {
        match &self.form {
            Form::Ball { center, radius } => {
                let normal = warp::cap(sample, 2.0);
                (center + normal * *radius, normal)
            }
            Form::Faces(faces, shares) => {
                let (index, x) = pick(shares, sample.x);
                let (face, at) = (&faces[index], Vec2::new(x, sample.y));
                let at = if face.outline == Outline::Triangle { warp::triangle(at) } else { at };
                (face.point(at), face.span().normalize())
            }
        }
    }

    /// For a ball that the point is well outside: its centre, its radius and the depth of the cap that it covers.
    #[inline]
    fn cap(&self, from: Vec3) -> Option<(Vec3, f64, f64)> {
        let Form::Ball { center, radius } = self.form else { return None };
        let distance = from.distance(center);
        (distance > 1.001 * radius).then(|| (center, radius, warp::cap_depth(radius, distance)))
    }

    /// For an emitter that no other shape cuts into.
    fn even_sides(&self, tracer: &Tracer<impl Observer>) -> Option<[Rgb; 2]> {
        let stage = tracer.stage;
        let (look, flags) = (stage.look(self.part), stage.geometry.parts[self.part as usize].flags);
        let faces = if let Form::Faces(faces, _) = &self.form { &faces[..] } else { &[] };
        // The normals of several faces need not agree on which side is the front.
        let is_even = look.is_even() && (faces.len() <= 1 || look.textures().count() == 1);
        if !is_even
            || flags.contains(Flags::FRONT_ONLY)
            || faces.iter().any(|face| face.outline == Outline::Trimmed)
        {
            return None;
        }
        let (point, normal) = self.point(Vec2::new(0.3, 0.4));
        let side = |normal| Some(tracer.glow_at(&touch(stage, self.part, point, normal, self.area)?));
        Some([side(normal)?, side(-normal)?])
    }

    /// The mean, over both sides of the surface, of its light times a function of the normal.
    fn mean_glow(&self, tracer: &Tracer<impl Observer>, weight: impl Fn(Vec3) -> f64) -> Rgb {
        const POINTS: u32 = 32;
        let glow = |index: u32| {
            let (point, normal) = self.point(Sampler::sobol(0, 0, index / 2).next_2d());
            let normal = if index.is_multiple_of(2) { normal } else { -normal };
            let spot = touch(tracer.stage, self.part, point, normal, self.area);
            spot.map_or(Rgb::BLACK, |spot| tracer.glow_at(&spot) * weight(normal))
        };
        (0..2 * POINTS).map(glow).sum::<Rgb>() / f64::from(2 * POINTS)
    }
}

impl Emitters {
    pub fn new(tracer: &Tracer<impl Observer>) -> Emitters {
        let (stage, mut all) = (tracer.stage, Emitters::default());
        let shines = |layer: &Layer| !layer.finish.glow(stage.globals.ambient_light).is_black();
        let glows = |part: &u32| {
            !stage.geometry.parts[*part as usize].flags.contains(Flags::NO_RADIOSITY)
                && stage.look(*part).textures().any(|texture: &Texture| texture.any_layer(&shines))
        };
        let parts = (0..stage.looks.len() as u32).take_while(|_| !tracer.cancel.is_cancelled());
        all.list = parts.filter(glows).filter_map(|part| Emitter::new(stage, part)).collect();
        for (index, lamp) in (0..).zip(&stage.lamps).filter(|(_, lamp)| !lamp.body.is_empty()) {
            if all.stand_for(lamp, tracer) {
                all.replaced_lamps.push(index);
            } else {
                all.roles.extend(lamp.body.clone().map(|part| (part, Role::ForShow)));
            }
        }
        all.list.retain(|emitter| !all.roles.contains_key(&emitter.part));
        for (part, _) in stage.geometry.top_level().filter(|(_, is_alone)| *is_alone) {
            if let Ok(index) = all.list.binary_search_by_key(&part, |emitter| emitter.part) {
                all.list[index].sides = all.list[index].even_sides(tracer);
            }
        }
        // Half of the samples go by power. The rest go evenly, so that a vast dim sky cannot starve a lamp.
        let power =
            |emitter: &Emitter| emitter.area * emitter.mean_glow(tracer, |_| 1.0).abs().grey() + 1e-30;
        let powers: Vec<f64> =
            all.list.iter().take_while(|_| !tracer.cancel.is_cancelled()).map(power).collect();
        let (total, count) = (powers.iter().sum::<f64>(), powers.len() as f64);
        for (index, (emitter, power)) in (0..).zip(all.list.iter_mut().zip(powers)) {
            emitter.chance = 0.5 * (power / total + 1.0 / count);
            all.roles.insert(emitter.part, Role::Sampled(index));
        }
        all.cumulative = running_sums(all.list.iter().map(|emitter| emitter.chance));
        all
    }

    /// Whether the lamp's body, far along its axis, gives the light that the lamp does. At the distance d a lamp
    /// gives 2 · colour · (fade_distance / d)², and a surface its light times its visible area over π d².
    fn stand_for(&self, lamp: &Lamp, tracer: &Tracer<impl Observer>) -> bool {
        let first = self.list.partition_point(|emitter| emitter.part < lamp.body.start);
        let shown = |emitter: &Emitter| {
            let is_closed = matches!(
                tracer.stage.geometry.parts[emitter.part as usize].shape,
                Shape::Sphere(_) | Shape::Cuboid(_)
            );
            let facing = emitter.mean_glow(tracer, |normal| normal.dot(lamp.axis).max(0.0));
            facing * (emitter.area * if is_closed { 1.0 } else { 2.0 } / PI)
        };
        let body = self.list[first..].iter().take_while(|emitter| emitter.part < lamp.body.end);
        let own = lamp.light.color * (2.0 * square(lamp.light.fade_distance));
        lamp.light.fade_power == 2.0
            && body.map(shown).sum::<Rgb>().distance(own) < AGREEMENT * own.distance(Rgb::BLACK)
    }

    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    #[inline]
    pub fn role(&self, part: u32) -> Option<Role> {
        self.roles.get(&part).copied()
    }

    #[inline]
    fn choose(&self, sample: Vec2) -> (&Emitter, Vec2) {
        let (index, x) = pick(&self.cumulative, sample.x);
        (&self.list[index], Vec2::new(x, sample.y))
    }

    #[inline(always)]
    pub fn aim(&self, from: Vec3, sample: Vec2) -> Aim {
        let (emitter, sample) = self.choose(sample);
        let (direction, distance, density, is_back) = if let Some((center, radius, depth)) = emitter.cap(from)
        {
            let direction = warp::around((center - from).normalize(), warp::cap(sample, depth));
            let closest = (center - from).dot(direction);
            let inside =
                (square(radius) - (center - from - direction * closest).length_squared()).max(0.0).sqrt();
            (direction, closest - inside, 1.0 / (TAU * depth), false)
        } else {
            let (point, normal) = emitter.point(sample);
            let (direction, distance) = (point - from).normalize_and_length();
            let facing = -normal.dot(direction);
            (direction, distance, square(distance) / (emitter.area * facing.abs()), facing < 0.0)
        };
        Aim {
            part: emitter.part,
            direction,
            distance,
            density: emitter.chance * density,
            glow: emitter.sides.map(|[front, back]| if is_back { back } else { front }),
        }
    }

    /// The density with which [`Emitters::aim`] would have found this spot on an emitter.
    pub fn density(&self, index: u32, from: Vec3, spot: &Spot) -> f64 {
        let emitter = &self.list[index as usize];
        let by_area =
            || square(spot.hit.crossing.t) / (emitter.area * spot.true_normal.dot(spot.direction).abs());
        emitter.chance * emitter.cap(from).map_or_else(by_area, |(.., depth)| 1.0 / (TAU * depth))
    }

    /// A point of some emitter: its part, the point, a normal, and the area that the point stands for.
    pub fn point(&self, sample: Vec2) -> (u32, Vec3, Vec3, f64) {
        let (emitter, sample) = self.choose(sample);
        let (point, normal) = emitter.point(sample);
        (emitter.part, point, normal, emitter.area / emitter.chance)
    }
}

#[test]
fn aimed_directions_follow_their_density() {
    use crate::sampling::chi_square::fits;
    let alone = |form, area| Emitters {
        list: vec![Emitter { part: 0, form, area, chance: 1.0, sides: None }],
        cumulative: vec![1.0],
        ..Emitters::default()
    };
    // The ball covers the directions within 30° of z. The two faces make a square, from 0 to 2 at the height 1.
    let ball = alone(Form::Ball { center: Vec3::Z * 2.0, radius: 1.0 }, 4.0 * PI);
    let strip = |x, width| Face {
        corner: Vec3::new(x, 0.0, 1.0),
        edges: [Vec3::X * width, Vec3::Y * 2.0],
        outline: Outline::Whole,
    };
    let panel = alone(Form::Faces(vec![strip(0.0, 0.5), strip(0.5, 1.5)], vec![0.25, 1.0]), 4.0);
    let of_ball = |to: Vec3| f64::from(square(to.z) > 0.75) / (TAU * (1.0 - 0.75f64.sqrt()));
    let of_panel = |to: Vec3| {
        f64::from(to.x.min(to.y) > 0.0 && to.x.max(to.y) < 2.0 * to.z) / (4.0 * to.z * square(to.z))
    };
    for (emitters, density) in [(ball, &of_ball as &dyn Fn(Vec3) -> f64), (panel, &of_panel)] {
        let draw = |sample| {
            let aim = emitters.aim(Vec3::ZERO, sample);
            assert!((aim.density / density(aim.direction) - 1.0).abs() < 1e-9);
            aim.direction
        };
        assert!(fits(draw, density));
    }
}
