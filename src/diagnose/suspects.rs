//! The causes that are worth trying on a scene, and the numbers that students often have by mistake.

use super::cause::Cause;
use crate::film::Meaning;
use crate::math::{PI, atan, pow, tan};
use crate::render::Job;
use crate::scene::Projection;
use crate::scene::settings::{ChannelOrder, Method, MissingTerm, WrongPdf, WrongSamples};

const MOST_LIGHTS: usize = 12;

pub const FACTORS: [(f64, &str); 8] = [
    (PI, "π"),
    (1.0 / PI, "1/π"),
    (2.0, "2"),
    (0.5, "1/2"),
    (2.0 * PI, "2π"),
    (0.5 / PI, "1/2π"),
    (4.0 * PI, "4π"),
    (0.25 / PI, "1/4π"),
];

/// What the scene's own camera sees.
#[derive(Clone, Copy)]
pub struct Frustum {
    /// Degrees from left to right, if it is a perspective camera.
    pub field: Option<f64>,
    /// The image plane's width over its height.
    pub aspect: f64,
}

impl Frustum {
    pub fn of(job: &Job) -> Frustum {
        let camera = &job.renderer.camera.camera;
        let field = degrees(camera.right.length() / camera.direction.length() / 2.0);
        Frustum {
            field: (camera.projection == Projection::Perspective).then_some(field),
            aspect: camera.right.length() / camera.up.length(),
        }
    }

    /// The field of view that each of the usual confusions gives.
    pub fn confusions(self) -> Vec<(f64, &'static str)> {
        let Some(field) = self.field else { return vec![] };
        let (half, aspect) = (field.to_radians() / 2.0, self.aspect);
        let mut widths = vec![
            (tan(half) * aspect, "The horizontal angle was used as the vertical one."),
            (tan(half) / aspect, "The vertical angle was used as the horizontal one."),
            (tan(half) * 2.0, "The image plane is twice as large as it should be."),
            (tan(half) / 2.0, "The image plane is half as large as it should be."),
        ];
        // Their code starts from the horizontal angle or from the vertical one.
        for (half, stretch) in [(half, 1.0), (atan(tan(half) / aspect), aspect)] {
            widths.extend([
                (stretch * tan(2.0 * half), "The whole angle went into tan, where half of it belongs."),
                (stretch * tan(half / 2.0), "The angle was halved twice."),
                (stretch * tan(half.to_degrees()).abs(), "Degrees went into tan, which takes radians."),
                (stretch * half, "The angle was used in place of its tangent."),
            ]);
        }
        widths
            .into_iter()
            .map(|(width, text)| (degrees(width), text))
            .filter(|(field, _)| (0.1..179.0).contains(field))
            .collect()
    }

    /// The likely numbers of a cause whose number is continuous.
    pub fn usual_values(self, cause: Cause) -> Vec<f64> {
        match cause {
            Cause::Gamma(_) => vec![1.0, 2.0, 1.8, 2.4, 1.0 / 2.2, 0.5],
            Cause::Scale(_) => FACTORS.map(|(factor, _)| factor).into(),
            Cause::FieldOfView(_) => self.confusions().into_iter().map(|(field, _)| field).collect(),
            Cause::Aspect(..) => {
                vec![1.0, 1.0 / self.aspect, self.aspect * self.aspect, 4.0 / 3.0, 16.0 / 9.0]
            }
            _ => vec![],
        }
    }

    /// The numbers to scan, in order, before the best is refined.
    pub fn scanned_values(self, cause: Cause) -> Vec<f64> {
        let around = |middle: f64, ratio: f64, steps: i32| {
            (-steps..=steps).map(move |step| middle * pow(ratio, step.into()))
        };
        match cause {
            Cause::Gamma(_) => around(1.0, 1.3, 6).collect(),
            Cause::Scale(_) => around(1.0, 1.6, 8).collect(),
            Cause::FieldOfView(field) => {
                around(tan(field.to_radians() / 2.0), 1.14, 10).map(degrees).collect()
            }
            Cause::Aspect(..) => around(self.aspect, 1.15, 5).collect(),
            _ => vec![],
        }
    }
}

/// The angle of an image plane that reaches this far to each side, at a distance of 1.
fn degrees(half_width: f64) -> f64 {
    2.0 * atan(half_width).to_degrees()
}

/// Of two causes that fit equally well, the earlier is named. A continuous number is still to be fitted.
pub fn suspects(job: &Job) -> Vec<Cause> {
    use {ChannelOrder::*, MissingTerm::*, WrongSamples::*};
    let (renderer, Frustum { field, aspect }) = (&job.renderer, Frustum::of(job));
    let mut causes = vec![];
    causes.extend((job.tone(&renderer.settings).meaning != Meaning::Levels).then_some(Cause::NoGamma));
    causes.extend([Cause::DoubleGamma, Cause::Gamma(1.0), Cause::Scale(1.0), Cause::Overflow]);
    causes.extend([Bgr, Grb, Rbg, Gbr, Brg].map(Cause::SwappedChannels));
    causes.extend([Cause::FlippedX, Cause::FlippedY, Cause::Aspect(aspect, None)]);
    causes.extend(
        field.into_iter().flat_map(|field| [Cause::Aspect(aspect, Some(field)), Cause::FieldOfView(field)]),
    );
    causes.extend([Cause::NoShadows, Cause::Unnormalized, Cause::InvertedIor]);
    if renderer.settings.transport.method == Method::Path {
        causes.extend((0..=4).map(Cause::Bounces));
        causes.extend([Cause::DoubleCounting]);
        causes.extend([All, Bounces, Lights].map(Cause::MissingCosine));
        for pdf in [WrongPdf::Uniform, WrongPdf::Cosine, WrongPdf::Half, WrongPdf::Double] {
            causes.extend([All, Bounces].map(|samples| Cause::WrongPdf(pdf, samples)));
        }
    } else {
        causes.extend([Cause::Acne, Cause::Unclamped, Cause::MissingCosine(All)]);
        causes.extend(
            [1, 2, 3, 4, 5, 6, 8, 12, 50]
                .into_iter()
                .filter(|depth| *depth != renderer.world.max_depth)
                .map(Cause::Depth),
        );
    }
    causes.extend([Cause::PhongForBlinn, Cause::BlinnForPhong]);
    causes.extend([Ambient, Diffuse, Specular, Reflection, Transmission].map(Cause::MissingTerm));
    causes.extend((1..=renderer.world.stage.lights.len().min(MOST_LIGHTS) as u32).map(Cause::MissingLight));
    causes.extend([PI, 1.0 / PI].map(Cause::DiffuseScale));
    causes
}
