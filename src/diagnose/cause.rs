//! The causes that a diagnosis can name. Each is a change of settings.

use crate::scene::Settings;
use crate::scene::settings::{ChannelOrder, MissingTerm, WrongPdf, WrongSamples};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    NoGamma,
    DoubleGamma,
    Gamma(f64),
    Scale(f64),
    SwappedChannels(ChannelOrder),
    Overflow,
    FlippedX,
    FlippedY,
    /// Degrees from left to right.
    FieldOfView(f64),
    /// With the field of view, if it is the image plane's height that is wrong and not its width.
    Aspect(f64, Option<f64>),
    /// In half pixels, to the right and down.
    HalfPixel([i32; 2]),
    Acne,
    NoShadows,
    Unnormalized,
    Unclamped,
    InvertedIor,
    Depth(u32),
    Bounces(u32),
    MissingTerm(MissingTerm),
    MissingLight(u32),
    DiffuseScale(f64),
    PhongForBlinn,
    BlinnForPhong,
    MissingCosine(WrongSamples),
    WrongPdf(WrongPdf, WrongSamples),
    DoubleCounting,
}

impl Cause {
    /// As the JSON has it. Two causes of one name are never true together.
    pub fn name(self) -> &'static str {
        match self {
            Cause::NoGamma | Cause::DoubleGamma | Cause::Gamma(_) => "gamma",
            Cause::Scale(_) | Cause::DiffuseScale(_) => "scale",
            Cause::SwappedChannels(_) => "swapped-channels",
            Cause::Overflow => "overflow",
            Cause::FlippedX => "flipped-x",
            Cause::FlippedY => "flipped-y",
            Cause::FieldOfView(_) => "field-of-view",
            Cause::Aspect(..) => "aspect",
            Cause::HalfPixel(_) => "half-pixel",
            Cause::Acne => "acne",
            Cause::NoShadows => "no-shadows",
            Cause::Unnormalized => "unnormalized",
            Cause::Unclamped => "unclamped",
            Cause::InvertedIor => "inverted-ior",
            Cause::Depth(_) | Cause::Bounces(_) => "depth",
            Cause::MissingTerm(_) => "missing-term",
            Cause::MissingLight(_) => "missing-light",
            Cause::PhongForBlinn => "phong-for-blinn",
            Cause::BlinnForPhong => "blinn-for-phong",
            Cause::MissingCosine(_) => "missing-cosine",
            Cause::WrongPdf(..) => "wrong-pdf",
            Cause::DoubleCounting => "double-counting",
        }
    }

    /// The number that was fitted.
    pub fn value(self) -> Option<f64> {
        match self {
            Cause::NoGamma => Some(1.0),
            Cause::Gamma(value)
            | Cause::Scale(value)
            | Cause::DiffuseScale(value)
            | Cause::FieldOfView(value)
            | Cause::Aspect(value, _) => Some(value),
            Cause::Depth(count) | Cause::Bounces(count) | Cause::MissingLight(count) => Some(count.into()),
            _ => None,
        }
    }

    /// The same cause with another number, if its number is continuous.
    pub fn with(self, value: f64) -> Option<Cause> {
        Some(match self {
            Cause::Gamma(_) => Cause::Gamma(value.clamp(0.2, 5.0)),
            Cause::Scale(_) => Cause::Scale(value.clamp(0.001, 1000.0)),
            Cause::FieldOfView(_) => Cause::FieldOfView(value.clamp(0.1, 179.0)),
            Cause::Aspect(_, field) => Cause::Aspect(value.clamp(0.01, 100.0), field),
            _ => return None,
        })
    }

    /// Whether trying it takes new rays.
    pub fn is_traced(self) -> bool {
        !matches!(
            self,
            Cause::NoGamma
                | Cause::DoubleGamma
                | Cause::Gamma(_)
                | Cause::Scale(_)
                | Cause::SwappedChannels(_)
                | Cause::Overflow
                | Cause::Acne
        )
    }

    pub fn apply(self, Settings { picture, transport, mistakes, .. }: &mut Settings) {
        match self {
            Cause::NoGamma => mistakes.no_gamma = true,
            Cause::DoubleGamma => mistakes.double_gamma = true,
            Cause::Gamma(gamma) => picture.gamma = Some(gamma),
            Cause::Scale(factor) => mistakes.scale = Some(factor),
            Cause::SwappedChannels(order) => mistakes.swapped_channels = Some(order),
            Cause::Overflow => mistakes.overflow = true,
            Cause::FlippedX => mistakes.flipped_x = true,
            Cause::FlippedY => mistakes.flipped_y = true,
            Cause::FieldOfView(degrees) => mistakes.field_of_view = Some(degrees),
            Cause::Aspect(ratio, field) => {
                (mistakes.aspect, mistakes.field_of_view) = (Some(ratio), mistakes.field_of_view.or(field));
            }
            Cause::HalfPixel(_) => mistakes.half_pixel = true,
            Cause::Acne => mistakes.epsilon = Some(0.0),
            Cause::NoShadows => mistakes.no_shadows = true,
            Cause::Unnormalized => mistakes.unnormalized = true,
            Cause::Unclamped => mistakes.unclamped = true,
            Cause::InvertedIor => mistakes.inverted_ior = true,
            Cause::Depth(levels) => picture.depth = Some(levels),
            Cause::Bounces(bounces) => transport.bounces = Some(bounces),
            Cause::MissingTerm(term) => mistakes.missing_term = Some(term),
            Cause::MissingLight(light) => mistakes.missing_light = Some(light),
            Cause::DiffuseScale(factor) => mistakes.diffuse_scale = Some(factor),
            Cause::PhongForBlinn => mistakes.phong_for_blinn = true,
            Cause::BlinnForPhong => mistakes.blinn_for_phong = true,
            Cause::MissingCosine(_) => mistakes.missing_cosine = true,
            Cause::WrongPdf(pdf, _) => mistakes.wrong_pdf = Some(pdf),
            Cause::DoubleCounting => mistakes.double_counting = true,
        }
        if let Cause::MissingCosine(samples) | Cause::WrongPdf(_, samples) = self {
            mistakes.wrong_samples = samples;
            // A first path tracer that samples lights does so without multiple importance sampling.
            transport.mis &= samples == WrongSamples::All;
        }
        // Cosine-weighted bounces that are divided by the cosine have no finite variance.
        if let Cause::MissingCosine(WrongSamples::All | WrongSamples::Bounces)
        | Cause::WrongPdf(WrongPdf::Cosine, _) = self
        {
            transport.brdf_sampling = false;
        }
    }
}
