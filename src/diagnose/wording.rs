//! Each cause in plain words.

use serde::Serialize;

use super::cause::Cause;
use super::suspects::{FACTORS, Frustum};
use crate::scene::settings::{MissingTerm, WrongPdf, WrongSamples};

#[derive(Serialize)]
pub struct Wording {
    /// What is wrong with the picture.
    pub finding: String,
    /// What to look for in the code.
    pub advice: &'static str,
    /// The name of a lesson in the page.
    pub lesson: &'static str,
}

const RAYS: &str = "01-a-pixel-is-a-ray";
const TERMS: &str = "02-three-terms";
const COSINE: &str = "03-the-cosine-law";
const HIGHLIGHTS: &str = "04-phong-and-blinn";
const SHADOWS: &str = "06-shadows-and-acne";
const MIRRORS: &str = "07-mirrors-and-recursion";
const GLASS: &str = "08-refraction-and-fresnel";
const ENERGY: &str = "09-microfacets-and-energy";
const SAMPLING: &str = "10-sampling";
const GAMMA: &str = "11-gamma-and-clamping";
const PATHS: &str = "12-local-and-global";
const CAMERAS: &str = "16-cameras";

const ENCODE_ONCE: &str = "Add up light as it is. Then raise each channel to the power 1/2.2, once, just before you multiply it by 255.";

/// `holds_light` is whether their file is one of floats.
pub fn wording(cause: Cause, frustum: Frustum, holds_light: bool) -> Wording {
    let (finding, advice, lesson): (String, _, _) = match cause {
        Cause::DoubleGamma if holds_light => (
            "Your file holds gamma-encoded values.".into(),
            "PFM, EXR and HDR files hold light as it is. Leave the gamma curve out when you write them.",
            GAMMA,
        ),
        Cause::NoGamma => (
            "Gamma is missing: your picture holds linear values, so it is too dark.".into(),
            ENCODE_ONCE,
            GAMMA,
        ),
        Cause::DoubleGamma => (
            "Gamma is applied once too often, so your picture is pale.".into(),
            "Look for a second power of 1/2.2, perhaps in the library that saves the picture. A scene without \
             assumed_gamma wants none at all.",
            GAMMA,
        ),
        Cause::Gamma(gamma) => {
            let remark = match gamma {
                2.0 => " That is a square root.",
                ..0.6 => " The exponent is upside down.",
                _ => "",
            };
            (
                format!(
                    "Your picture has another gamma: its values are raised to the power 1/{gamma:.2}.{remark}"
                ),
                ENCODE_ONCE,
                GAMMA,
            )
        }
        Cause::Scale(factor) => (
            format!("All the light in your picture is multiplied by {}.", named(factor)),
            "Look for a π too many or too few, and check that you divide by the number of samples that you add. \
             In a path tracer, a factor of 2 often means that lights are counted twice.",
            ENERGY,
        ),
        Cause::DiffuseScale(factor) => (
            format!("Your diffuse term is multiplied by {}.", named(factor)),
            "Lambert's BRDF is albedo / π. A light_source's colour has that π in it already, so it gives albedo · \
             colour · N·L.",
            ENERGY,
        ),
        Cause::SwappedChannels(order) => (
            format!("Your channels are in the order {}.", order.of(["red", "green", "blue"]).join(", ")),
            "Check the order in which you write the bytes. BMP, TGA and OpenCV want blue first; PNG and PPM want red.",
            RAYS,
        ),
        Cause::Overflow => (
            "Levels above 255 wrap around to 0, so the brightest places turn dark or change colour.".into(),
            "Clamp each channel to between 0 and 1 before you make a byte of it.",
            GAMMA,
        ),
        Cause::FlippedX => (
            "Your picture is mirrored from left to right.".into(),
            "Check the order of the cross product that gives the camera's right vector. POV-Ray's axes are \
             left-handed: right = up × forward.",
            CAMERAS,
        ),
        Cause::FlippedY => (
            "Your picture is upside down.".into(),
            "Rows count downwards, but the camera's up vector points upwards. PNG and PPM begin with the top row; BMP \
             and PFM with the bottom one.",
            CAMERAS,
        ),
        Cause::FieldOfView(degrees) => {
            let confusion = frustum.confusions().into_iter().find(|(field, _)| *field == degrees);
            let remark = confusion.map(|(_, text)| format!(" {text}")).unwrap_or_default();
            let field = frustum.field.unwrap_or_default();
            (
                format!(
                    "Your camera sees {degrees:.1}° from left to right, and the scene's sees {field:.1}°.{remark}"
                ),
                "At a distance of 1, the image plane reaches tan(angle / 2) to each side. The angle is the horizontal \
                 one, in radians.",
                CAMERAS,
            )
        }
        Cause::Aspect(ratio, _) => (
            format!(
                "Your picture is stretched: its image plane is {ratio:.2} times as wide as high, and the scene's {:.2}.",
                frustum.aspect
            ),
            "The image plane's width over its height must be the picture's. Check that you use that ratio once, the \
             right way up, and that it is not a division of integers.",
            CAMERAS,
        ),
        Cause::HalfPixel([x, y]) => {
            let sides =
                [["left of", "", "right of"][(x + 1) as usize], ["above", "", "below"][(y + 1) as usize]];
            let sides: Vec<_> = sides.into_iter().filter(|side| !side.is_empty()).collect();
            (
                format!("Your rays pass half a pixel {} each pixel's centre.", sides.join(" and ")),
                "The centre of pixel (i, j) is at (i + 0.5, j + 0.5).",
                SAMPLING,
            )
        }
        Cause::Acne => (
            "Your surfaces are speckled with shadow acne: rays hit the surface that they start from.".into(),
            "Start each shadow, mirror and refracted ray a little off the surface, or ignore hits nearer than about 0.0001.",
            SHADOWS,
        ),
        Cause::NoShadows => (
            "Your picture has no shadows.".into(),
            "Before you add a light, trace a ray towards it, and leave the light out if that ray hits something first.",
            SHADOWS,
        ),
        Cause::Unnormalized => (
            "Your normals are not of length 1.".into(),
            "Divide a sphere's normal by its radius, and normalise a normal after you blend or transform it.",
            COSINE,
        ),
        Cause::Unclamped => (
            "A light behind a surface takes light away from it.".into(),
            "Use max(0, N·L) in place of N·L.",
            COSINE,
        ),
        Cause::InvertedIor => (
            "Your glass bends rays the wrong way: the ratio of the indices is upside down.".into(),
            "Snell's law takes n₁ / n₂. That is 1 / ior on the way in, and ior on the way out.",
            GLASS,
        ),
        Cause::Depth(levels) => (
            match levels {
                1 => "Your rays stop at the first surface, so mirrors and glass show nothing.".into(),
                _ => format!(
                    "Your rays stop after {levels} levels, counting the camera's, which is not the scene's limit."
                ),
            },
            "Check the limit of your recursion against max_trace_level, and whether you count from 0 or from 1.",
            MIRRORS,
        ),
        Cause::Bounces(bounces) => (
            format!("Your paths end too soon: the number of bounces after direct light is {bounces}."),
            "Raise the limit on the length of a path, or end paths by Russian roulette.",
            PATHS,
        ),
        Cause::MissingTerm(term) => {
            let (name, advice, lesson) = match term {
                MissingTerm::Ambient => {
                    ("ambient term", "Add ambient · colour at every hit, in shadow too.", TERMS)
                }
                MissingTerm::Diffuse => (
                    "diffuse term",
                    "Add diffuse · colour · N·L for each light. L points to the light.",
                    TERMS,
                ),
                MissingTerm::Specular => {
                    ("highlights", "Add the highlight for each light. V points to the viewer.", HIGHLIGHTS)
                }
                MissingTerm::Reflection => (
                    "mirror rays",
                    "Trace a ray along D − 2 (D·N) N, and add its colour times the reflection.",
                    MIRRORS,
                ),
                MissingTerm::Transmission => (
                    "refracted rays",
                    "Trace a ray into the glass, and add its colour times the transparency.",
                    GLASS,
                ),
            };
            (format!("Your picture has no {name}."), advice, lesson)
        }
        Cause::MissingLight(light) => (
            format!("Light {light} is missing, counting from 1 in the order of the scene's text."),
            "Check that your loop visits every light, and adds with += and not with =.",
            TERMS,
        ),
        Cause::PhongForBlinn => (
            "Your highlights are Phong's, where the scene asks for Blinn's, so they are too small.".into(),
            "`specular` is (N·H)^(1 / roughness), with H = normalize(L + V). It does not use R·V.",
            HIGHLIGHTS,
        ),
        Cause::BlinnForPhong => (
            "Your highlights are Blinn's, where the scene asks for Phong's, so they are too large.".into(),
            "`phong` is (R·V)^phong_size, with R the mirror image of L. It does not use N·H.",
            HIGHLIGHTS,
        ),
        Cause::MissingCosine(samples) => (
            format!("The cosine N·L is missing{}.", place(samples)),
            "Each sample counts f · N·L / pdf. The cosine cancels only if the pdf has it too.",
            COSINE,
        ),
        Cause::WrongPdf(pdf, samples) => {
            let how = match pdf {
                WrongPdf::Uniform => "cosine-weighted directions are divided by 1/2π",
                WrongPdf::Cosine => "uniform directions are divided by cos θ / π",
                WrongPdf::Half => "it is half of what it should be",
                WrongPdf::Double => "it is twice what it should be",
            };
            (
                format!("Your pdf is wrong{}: {how}.", place(samples)),
                "Divide by the density that you sample: 1/2π for a uniform hemisphere, and cos θ / π for a \
                 cosine-weighted one.",
                PATHS,
            )
        }
        Cause::DoubleCounting => (
            "Your lights are counted twice.".into(),
            "If you sample the lights at a surface, add no emission when the next bounce hits one. Add it only for \
             rays from the camera, mirrors and glass.",
            PATHS,
        ),
    };
    Wording { finding, advice, lesson }
}

fn named(factor: f64) -> String {
    FACTORS
        .iter()
        .find(|(usual, _)| *usual == factor)
        .map_or(factor.to_string(), |(_, name)| name.to_string())
}

fn place(samples: WrongSamples) -> &'static str {
    match samples {
        WrongSamples::All => "",
        WrongSamples::Bounces => " where a path bounces",
        WrongSamples::Lights => " where you sample the lights",
    }
}
