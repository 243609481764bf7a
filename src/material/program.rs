//! A user's BRDF, from a `.brdf` file: π · max(f, 0) · (N·L), with f as its code computes it.
//!
//! A result that is not a number or is infinite is painted in a colour of its own, so that it cannot be missed.

use std::sync::{Arc, OnceLock};

use super::lobe::{Bxdf, Place, Sample, ShadingPoint};
use super::ward::grain;
use crate::math::{PI, Rgb, Vec2, Vec3, max};
use crate::sampling::{Sampler, warp};
use crate::shader::{Fault, Goal, Inputs, Routine, Shader};
use crate::source::{Diagnostic, FirstError};
use crate::stage::{Stage, SurfacePoint};
use crate::term::{Ledger, Product, Term};

/// In the estimate of the albedo.
const SAMPLES: u32 = 64;
/// Whatever that estimate has missed, the lobe must keep a chance of being sampled.
const LEAST_ALBEDO: f64 = 0.05;

#[derive(Clone, Debug)]
pub struct Program {
    code: Arc<Code>,
    part: Part,
}

/// The methods that store light need a diffuse lobe. For them, f is split at its value far from any highlight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    Whole,
    Diffuse,
    Rest,
}

#[derive(Debug)]
struct Code {
    shader: Shader,
    reads_tangents: bool,
    reads_place: bool,
    paints_negative: bool,
    /// With a black pigment and with a white one.
    albedos: OnceLock<[Rgb; 2]>,
    first_fault: OnceLock<Option<Box<Diagnostic>>>,
    error: FirstError,
}

/// With the colour's name.
fn paint<L: Ledger>(fault: Fault) -> (Product<L>, &'static str) {
    match fault {
        Fault::NotANumber => (Product::of("NaN", Rgb::new(1.0, 0.0, 1.0)), "magenta"),
        Fault::Infinite => (Product::of("f = ∞", Rgb::new(1.0, 1.0, 0.0)), "yellow"),
        Fault::Negative => (Product::of("f < 0", Rgb::new(0.0, 1.0, 1.0)), "cyan"),
    }
}

fn color(value: Vec3) -> Rgb {
    Rgb::from_array(value.to_array())
}

impl Program {
    /// A loop that does not end sets `error`.
    pub fn new(shader: &Shader, paints_negative: bool, error: &FirstError) -> Program {
        let code = Code {
            shader: shader.clone(),
            reads_tangents: shader.routines().any(Routine::reads_tangents),
            reads_place: shader.routines().any(Routine::reads_place),
            paints_negative,
            albedos: OnceLock::new(),
            first_fault: OnceLock::new(),
            error: error.clone(),
        };
        Program { code: code.into(), part: Part::Whole }
    }

    /// The diffuse part and the rest.
    pub fn parts(&self) -> [Program; 2] {
        [Part::Diffuse, Part::Rest].map(|part| Program { code: self.code.clone(), part })
    }

    pub fn shader(&self) -> &Shader {
        &self.code.shader
    }

    /// The first so far, at the line where it began.
    pub fn first_fault(&self) -> Option<Diagnostic> {
        self.code.first_fault.get()?.as_deref().cloned()
    }

    #[inline(never)]
    pub fn place(&self, stage: &Stage, hit: &SurfacePoint) -> Place {
        match self.code.reads_place {
            true => {
                Place { position: hit.point.as_vec3().to_array(), uv: stage.uv(hit).as_vec2().to_array() }
            }
            false => Place::default(),
        }
    }

    /// All that the code is told.
    pub fn inputs(at: &ShadingPoint, wo: Vec3, wi: Vec3) -> Inputs {
        Program::inputs_with(at, wo, wi, grain(at.normal))
    }

    #[inline(always)]
    fn inputs_with(at: &ShadingPoint, v: Vec3, l: Vec3, [x, y]: [Vec3; 2]) -> Inputs {
        let (uv, position) =
            (Vec2::from(at.place.uv.map(f64::from)), Vec3::from(at.place.position.map(f64::from)));
        Inputs { l, v, n: at.normal, x, y, pigment: at.pigment.rgb.to_array().into(), uv, position }
    }

    #[inline(always)]
    fn needed_inputs(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> Inputs {
        Program::inputs_with(
            at,
            wo,
            wi,
            if self.code.reads_tangents { grain(at.normal) } else { [Vec3::ZERO; 2] },
        )
    }

    #[inline(always)]
    fn run(&self, routine: &Routine, inputs: &Inputs) -> Vec3 {
        routine.run(inputs).map_err(|error| self.code.error.set(error)).unwrap_or_default()
    }

    #[cold]
    fn report(&self, goal: Goal, inputs: &Inputs, hint: impl FnOnce() -> String) {
        self.code.first_fault.get_or_init(|| Some(self.code.shader.trace(goal, inputs).fault?.hint(hint())));
    }

    /// f with L and V at 60° from the normal, and a quarter turn apart around it.
    fn diffuse_level(&self, at: &ShadingPoint) -> Vec3 {
        let (frame, across) = (Program::inputs(at, Vec3::ZERO, Vec3::ZERO), 0.75f64.sqrt());
        let [l, v] =
            [Vec3::new(across, 0.0, 0.5), Vec3::new(0.0, across, 0.5)].map(|local| frame.to_world(local));
        Some(self.run(&self.code.shader.brdf, &Inputs { l, v, ..frame }))
            .filter(|f| f.is_finite())
            .unwrap_or_default()
            .max(Vec3::ZERO)
    }

    fn sampling(&self) -> Option<&crate::shader::Sampling> {
        self.code.shader.sampling.as_ref().filter(|_| self.part != Part::Diffuse)
    }

    /// Seen from 45°, by cosine sampling or the code's own.
    fn estimated_albedo(&self, pigment: Vec3) -> Rgb {
        let (shader, v) = (&self.code.shader, Vec3::new(1.0, 0.0, 1.0).normalize());
        let at = Inputs { v, n: Vec3::Z, x: Vec3::X, y: Vec3::Y, pigment, ..Inputs::default() };
        let weight = |index: u32| {
            let u = Sampler::sobol(0, 0, index).next_3d();
            let l = shader
                .sampling
                .as_ref()
                .map_or(Ok(warp::cosine(u.truncate())), |own| own.sample.run(&Inputs { l: u, ..at }))
                .ok()?;
            let pdf =
                shader.sampling.as_ref().map_or(Ok(l / PI), |own| own.pdf.run(&Inputs { l, ..at })).ok()?.z;
            Some(shader.brdf.run(&Inputs { l, ..at }).ok()? * (l.z / pdf))
                .filter(|it| l.z > 0.0 && Fault::of(*it).is_none())
        };
        color(((0..SAMPLES).filter_map(weight).sum::<Vec3>() / f64::from(SAMPLES)).min(Vec3::ONE))
    }
}

impl Bxdf for Program {
    fn term(&self) -> Term {
        match self.part {
            Part::Whole => Term::Brdf,
            Part::Diffuse => Term::Diffuse,
            Part::Rest => Term::Specular,
        }
    }

    #[inline(never)]
    fn eval<L: Ledger>(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> Option<Product<L>> {
        let n_dot_l = Some(at.normal.dot(wi)).filter(|cosine| *cosine > 0.0)?;
        let inputs = self.needed_inputs(at, wo, wi);
        let mut f = self.run(&self.code.shader.brdf, &inputs);
        match Fault::of(f) {
            None => {}
            Some(Fault::Negative) if !self.code.paints_negative => f = f.max(Vec3::ZERO),
            Some(fault) => {
                let (painted, name) = paint(fault);
                self.report(Goal::Brdf, &Program::inputs(at, wo, wi), || {
                    format!("such points are painted {name}")
                });
                return (self.part != Part::Diffuse).then_some(painted);
            }
        }
        let f = match self.part {
            Part::Whole => f,
            Part::Diffuse => f.min(self.diffuse_level(at)),
            Part::Rest => (f - self.diffuse_level(at)).max(Vec3::ZERO),
        };
        Some(
            Product::one()
                .times_unless_one("α", at.opacity)
                .times("π", PI)
                .tint("f", color(f))
                .times("N·L", n_dot_l),
        )
    }

    #[inline(never)]
    fn sample(&self, at: &ShadingPoint, wo: Vec3, u: Vec3) -> Option<Sample> {
        let wi = match self.sampling() {
            Some(own) => self.run(&own.sample, &self.needed_inputs(at, wo, u)),
            None => warp::around(at.normal, warp::cosine(u.truncate())),
        };
        if !wi.is_finite() {
            self.report(Goal::Sample, &Program::inputs(at, wo, u), || "such samples are lost".into());
        }
        self.sample_at(at, wo, wi.try_normalize()?)
    }

    #[inline(never)]
    fn pdf(&self, at: &ShadingPoint, wo: Vec3, wi: Vec3) -> f64 {
        let n_dot_l = at.normal.dot(wi);
        let Some(own) = self.sampling().filter(|_| n_dot_l > 0.0) else { return max(n_dot_l, 0.0) / PI };
        let density = self.run(&own.pdf, &self.needed_inputs(at, wo, wi));
        if Fault::of(density).is_none() {
            return density.x;
        }
        self.report(Goal::Pdf, &Program::inputs(at, wo, wi), || "such a density counts as 0".into());
        0.0
    }

    #[inline(never)]
    fn albedo(&self, at: &ShadingPoint, _: Vec3) -> Rgb {
        let diffuse = if self.part == Part::Whole { Rgb::BLACK } else { color(self.diffuse_level(at) * PI) };
        if self.part == Part::Diffuse {
            return diffuse * at.opacity;
        }
        let [black, white] =
            *self.code.albedos.get_or_init(|| [Vec3::ZERO, Vec3::ONE].map(|it| self.estimated_albedo(it)));
        (black + (white - black) * at.pigment.rgb - diffuse).map(|share| max(share, LEAST_ALBEDO))
            * at.opacity
    }
}
