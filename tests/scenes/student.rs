//! A first ray tracer, as a student writes it, with bugs to put in by name. It shares no code with the library.

use std::f64::consts::PI;

use glam::{DVec3 as V, dvec3 as v};

pub const BALLS: &str = "
global_settings { assumed_gamma 1 max_trace_level 5 }
camera { location <0, 1.5, -5> angle 60 }
background { rgb <0.2, 0.3, 0.5> }
light_source { <-4, 6, -4> rgb 0.9 }
light_source { <5, 3, -1> rgb <0.6, 0.5, 0.3> }
plane { y, 0 pigment { checker rgb 0.8 rgb 0.3 translate -0.5 * y } finish { ambient 0.1 diffuse 0.7 } }
sphere { <-1.6, 1.2, 1>, 1.2 pigment { rgb <0.9, 0.2, 0.1> } finish { ambient 0.1 diffuse 0.7 specular 0.8 roughness 0.025 } }
sphere { <1.5, 0.8, 1.5>, 0.8 pigment { rgb <0.1, 0.6, 0.2> } finish { ambient 0.1 diffuse 0.7 reflection 0.5 } }
sphere { <0.4, 0.6, -1.2>, 0.6 pigment { rgbt 1 } interior { ior 1.5 } }";

pub const LAMP: &str = "
global_settings { assumed_gamma 1 }
camera { location <0, 1.5, -5> angle 60 right x * 4 / 3 }
plane { y, 0 pigment { rgb 0.7 } finish { diffuse 1 } }
sphere { <-1.6, 1.2, 1>, 1.2 pigment { rgb <0.7, 0.2, 0.1> } finish { diffuse 1 } }
sphere { <0, 0, 24>, 20 pigment { rgb <0.5, 0.6, 0.7> } finish { diffuse 1 } }
sphere { <1.5, 5, -1>, 1.5 pigment { rgb 1 } finish { diffuse 0 emission 6 } }";

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Matte,
    Shiny,
    Mirror,
    Glass,
    Lamp,
}

/// Its centre, radius and colour.
type Ball = (V, f64, V, Kind);

const LAMP_BALL: Ball = (v(1.5, 5.0, -1.0), 1.5, V::splat(6.0), Kind::Lamp);

pub struct Tracer<'a> {
    bugs: Vec<&'a str>,
    balls: Vec<Ball>,
    state: u64,
}

struct Hit {
    t: f64,
    normal: V,
    radius: f64,
    color: V,
    kind: Kind,
}

impl<'a> Tracer<'a> {
    /// With the word `path` it traces `LAMP`, and otherwise `BALLS`.
    pub fn new(bugs: &'a str) -> Tracer<'a> {
        let bugs: Vec<_> = bugs.split_whitespace().collect();
        let balls = match bugs.contains(&"path") {
            true => vec![
                (v(-1.6, 1.2, 1.0), 1.2, v(0.7, 0.2, 0.1), Kind::Matte),
                (v(0.0, 0.0, 24.0), 20.0, v(0.5, 0.6, 0.7), Kind::Matte),
                LAMP_BALL,
            ],
            false => vec![
                (v(-1.6, 1.2, 1.0), 1.2, v(0.9, 0.2, 0.1), Kind::Shiny),
                (v(1.5, 0.8, 1.5), 0.8, v(0.1, 0.6, 0.2), Kind::Mirror),
                (v(0.4, 0.6, -1.2), 0.6, V::ONE, Kind::Glass),
            ],
        };
        Tracer { bugs, balls, state: 1 }
    }

    fn has(&self, bug: &str) -> bool {
        self.bugs.contains(&bug)
    }

    fn either<T>(&self, bug: &str, wrong: T, right: T) -> T {
        if self.has(bug) { wrong } else { right }
    }

    fn random(&mut self) -> f64 {
        self.state =
            self.state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.state >> 11) as f64 / (1u64 << 53) as f64
    }

    fn hit(&self, from: V, to: V, passes_glass: bool) -> Option<Hit> {
        let least = self.either("no-epsilon", 0.0, 1e-6);
        let t = -from.y / to.y;
        let square = (from + to * t).floor();
        let grey = self.either("path", 0.7, if (square.x + square.z) % 2.0 == 0.0 { 0.8 } else { 0.3 });
        let floor = (t > least).then_some(Hit {
            t,
            normal: V::Y,
            radius: 1.0,
            color: V::splat(grey),
            kind: Kind::Matte,
        });
        let balls = self.balls.iter().filter(|ball| !passes_glass || ball.3 != Kind::Glass);
        let balls = balls.filter_map(|&(center, radius, color, kind)| {
            let b = (center - from).dot(to);
            let root = (b * b - (center - from).length_squared() + radius * radius).sqrt();
            let t = [b - root, b + root].into_iter().find(|t| *t > least)?;
            Some(Hit { t, normal: (from + to * t - center) / radius, radius, color, kind })
        });
        balls.chain(floor).min_by(|a, b| a.t.total_cmp(&b.t))
    }

    fn whitted(&self, from: V, to: V, level: u32) -> V {
        if level > self.either("shallow", 2, 5) {
            return V::ZERO;
        }
        let Some(Hit { t, normal, radius, color, kind }) = self.hit(from, to, false) else {
            return v(0.2, 0.3, 0.5);
        };
        let (point, n) = (from + to * t, normal * self.either("long-normals", radius, 1.0));
        let mirrored = || self.whitted(point, to.reflect(n).normalize(), level + 1);
        if kind == Kind::Glass {
            let (n, eta) = if n.dot(to) < 0.0 { (n, 1.0 / 1.5) } else { (-n, 1.5) };
            let (eta, cos) = (self.either("upside-down-ior", 1.0 / eta, eta), -n.dot(to));
            let k: f64 = 1.0 - eta * eta * (1.0 - cos * cos);
            let bent = (to * eta + n * (eta * cos - k.sqrt())).normalize();
            return if k < 0.0 { mirrored() } else { self.whitted(point, bent, level + 1) };
        }
        let color = if kind == Kind::Shiny && self.has("wrong-colour") { color * 0.55 } else { color };
        let mut sum = color * self.either("no-ambient", 0.0, 0.1);
        let lights = [(v(-4.0, 6.0, -4.0), V::splat(0.9)), (v(5.0, 3.0, -1.0), v(0.6, 0.5, 0.3))];
        for (position, light) in lights.into_iter().take(self.either("one-light", 1, 2)) {
            let l = (position - point).normalize();
            if n.dot(l) < 0.0 {
                sum += color * light * self.either("no-max", 0.7 * n.dot(l), 0.0);
            } else if self.has("no-shadow-rays") || self.hit(point, l, true).is_none() {
                let cosine = self.either("phong", l.reflect(n).dot(to), n.dot((l - to).normalize()));
                let highlight = if kind == Kind::Shiny { 0.8 * cosine.max(0.0).powf(40.0) } else { 0.0 };
                sum += light * (color * 0.7 * n.dot(l) + highlight);
            }
        }
        if kind == Kind::Mirror { sum + mirrored() * 0.5 } else { sum }
    }

    fn around(&mut self, axis: V, cosine: f64) -> V {
        let ((a, b), angle) = (axis.any_orthonormal_pair(), 2.0 * PI * self.random());
        axis * cosine + (a * angle.cos() + b * angle.sin()) * (1.0 - cosine * cosine).sqrt()
    }

    fn path(&mut self, from: V, to: V, level: u32) -> V {
        let Some(Hit { t, normal, color, kind, .. }) = self.hit(from, to, false).filter(|_| level < 9) else {
            return V::ZERO;
        };
        let (point, samples_lamp) = (from + to * t, !self.has("brute-force"));
        if kind == Kind::Lamp {
            return if level == 1 || !samples_lamp || self.has("always-emit") { color } else { V::ZERO };
        }
        let mut arriving = V::ZERO;
        if samples_lamp {
            let (center, radius, emitted, _) = LAMP_BALL;
            let cap = 1.0 - (1.0 - radius * radius / center.distance_squared(point)).sqrt();
            let cosine = 1.0 - cap * self.random();
            let l = self.around((center - point).normalize(), cosine);
            if l.dot(normal) > 0.0 && self.hit(point, l, false).is_some_and(|hit| hit.kind == Kind::Lamp) {
                arriving += emitted * self.either("no-cosine", 1.0, l.dot(normal)) * 2.0 * PI * cap;
            }
        }
        let is_weighted = self.has("cosine-rays-uniform-pdf");
        let cosine = if is_weighted { self.random().sqrt() } else { self.random() };
        let l = self.around(normal, cosine);
        arriving += self.path(point, l, level + 1) * self.either("no-cosine", 1.0, cosine) * 2.0 * PI;
        color / PI * arriving
    }

    /// The light in each pixel, from the top.
    pub fn render(&mut self, [width, height]: [u32; 2], samples: u32) -> Vec<V> {
        let aspect = f64::from(width) / f64::from(height);
        let across =
            (PI / 6.0).tan() * self.either("vertical-fov", aspect, 1.0) * self.either("zoomed", 0.87, 1.0);
        let reach =
            v(across * self.either("mirrored", -1.0, 1.0), across / self.either("square", 1.0, aspect), 1.0);
        let mut pixel = |x: u32, y: u32| {
            let mut sum = V::ZERO;
            for _ in 0..samples {
                let within = if samples > 1 { [self.random(), self.random()] } else { [0.5; 2] };
                let [dx, dy] = within.map(|place| place - self.either("corner", 0.5, 0.0));
                let (a, b) =
                    ((f64::from(x) + dx) / f64::from(width), (f64::from(y) + dy) / f64::from(height));
                let to = v(2.0 * a - 1.0, self.either("bottom-up", -1.0, 1.0) * (1.0 - 2.0 * b), 1.0) * reach;
                let (from, to) = (v(0.0, 1.5, -5.0), to.normalize());
                sum += if self.has("path") { self.path(from, to, 1) } else { self.whitted(from, to, 1) };
            }
            sum / f64::from(samples) * self.either("over-pi", 1.0 / PI, 1.0)
        };
        (0..width * height).map(|at| pixel(at % width, at / width)).collect()
    }

    pub fn bytes(&mut self, size: [u32; 2], samples: u32) -> Vec<u8> {
        let light = self.render(size, samples);
        let gamma =
            self.either("linear", 1.0, self.either("gamma-twice", 2.2 * 2.2, self.either("sqrt", 2.0, 2.2)));
        let most = self.either("no-clamp", f64::MAX, 1.0);
        let channels = light.iter().flat_map(|it| self.either("bgr", [it.z, it.y, it.x], it.to_array()));
        channels.map(|value| (255.99 * value.clamp(0.0, most).powf(1.0 / gamma)) as u32 as u8).collect()
    }

    pub fn text_ppm(&mut self, size: [u32; 2], samples: u32) -> String {
        let levels = self.bytes(size, samples);
        let lines: String = levels.chunks(3).map(|it| format!("{} {} {}\n", it[0], it[1], it[2])).collect();
        format!("P3\n{} {}\n255\n{lines}", size[0], size[1])
    }
}
