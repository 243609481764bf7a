//! `model NAME` in a finish, and that model's parameters. These are our own addition to the language, so none of the
//! words is reserved by it.

use crate::format::brdf;
use crate::format::pov::Parser;
use crate::format::pov::lexer::Kind;
use crate::math::{Rgb, Vec3};
use crate::scene::settings::Model;
use crate::scene::{Finish, METALS, ModelKind, OwnModel, Parameters, Substance};
use crate::shader::{ParameterKind, Shader};
use crate::source::{Diagnostic, Result, closest_name};

/// Each model's name, and those of its parameters.
static MODELS: [(&str, ModelKind, &[&str]); 13] = {
    use ModelKind::{Illumination, Substance as Of};
    [
        ("povray", Illumination(Model::AsWritten), &[]),
        ("lambert", Illumination(Model::Lambert), &[]),
        ("oren_nayar", Illumination(Model::OrenNayar), &["sigma"]),
        ("phong", Illumination(Model::Phong), &["exponent", "normalized"]),
        ("blinn_phong", Illumination(Model::BlinnPhong), &["exponent", "normalized"]),
        ("vrml97", Illumination(Model::Vrml97), &["exponent"]),
        ("cook_torrance", Illumination(Model::CookTorrance), &["alpha", "f0"]),
        ("ggx", Illumination(Model::Ggx), &["alpha", "f0"]),
        ("ward", Illumination(Model::Ward), &["alpha", "alpha_y", "f0"]),
        (
            "conductor",
            Of(Substance::Conductor),
            &["alpha", "eta", "k", "f0", "gold", "copper", "aluminium", "silver"],
        ),
        ("dielectric", Of(Substance::Dielectric), &["alpha", "eta"]),
        ("plastic", Of(Substance::Plastic), &["alpha", "eta"]),
        ("metallic_roughness", Of(Substance::MetallicRoughness), &["alpha", "eta"]),
    ]
};

/// For an editor to complete.
pub fn words() -> impl Iterator<Item = &'static str> {
    MODELS.iter().flat_map(|model| model.2.iter().copied().chain([model.0])).chain(["model"])
}

/// The next word, whether it is reserved or not.
fn peek_text<'p>(p: &'p mut Parser) -> Result<&'p str> {
    Ok(match p.peek()? {
        Kind::Word(word) => word.text(),
        Kind::Name(symbol) => Some(p.name(symbol)).filter(|name| *name != "aluminum").unwrap_or("aluminium"),
        _ => "",
    })
}

/// Reads `model NAME` or a parameter, if one comes next.
pub fn item(p: &mut Parser, finish: &mut Finish) -> Result<bool> {
    if p.take_unreserved("model")? {
        let kind = kind(p)?;
        let is_own = kind != ModelKind::Illumination(Model::AsWritten);
        finish.model = is_own.then(|| OwnModel::new(kind, Parameters::default()));
        return Ok(true);
    }
    if let Some(shader) = finish.model.as_ref().and_then(|own| own.shader())
        && let Kind::Name(symbol) = p.peek()?
        && p.value(symbol).is_none()
    {
        let names: Vec<_> = shader.program.parameters.iter().map(|it| it.name.as_str()).collect();
        let error = Diagnostic::error(p.span(), format!("this model has no parameter `{}`", p.name(symbol)));
        return Err(
            error.hint(format!("it has {}", if names.is_empty() { "none".into() } else { names.join(", ") }))
        );
    }
    let text = peek_text(p)?;
    let Some(name) = MODELS.iter().flat_map(|model| model.2).find(|name| **name == text) else {
        return Ok(false);
    };
    let takers = || MODELS.iter().filter(|model| model.2.contains(name));
    let Some(own) = finish.model.as_mut().filter(|own| takers().any(|model| model.1 == own.kind)) else {
        let takers = takers().map(|model| model.0).collect::<Vec<_>>().join("`, `model ");
        let error = Diagnostic::error(p.span(), format!("this finish has no parameter `{name}`"));
        return Err(error.hint(format!("it belongs after `model {takers}`")));
    };
    p.advance();
    parameter(p, name, own).map(|()| true)
}

/// Reads a parameter of the finish's `.brdf` file, if one comes next. Its name goes before a keyword's.
pub fn shader_parameter(p: &mut Parser, finish: &mut Finish) -> Result<bool> {
    let Some(OwnModel { kind: ModelKind::Shader(shader), .. }) = finish.model.as_deref_mut() else {
        return Ok(false);
    };
    let (text, parameters) = (peek_text(p)?, &shader.program.parameters);
    let Some(index) = parameters.iter().position(|parameter| parameter.name == text) else {
        return Ok(false);
    };
    p.advance();
    let (kind, mut values) = (parameters[index].kind, shader.values.clone());
    values[index] = kind.fitted(match kind {
        ParameterKind::Color => p.rgb_before_alpha()?.to_array().into(),
        ParameterKind::Bool => Vec3::splat(p.switch()?.into()),
        _ => Vec3::splat(p.float()?),
    });
    *shader = Shader::new(shader.program.clone(), values)?;
    Ok(true)
}

fn shader(p: &mut Parser) -> Result<Shader> {
    let (name, span) = p.file_name()?;
    if !p.textures.shaders.contains_key(&*name) {
        let shader = brdf::read_shader(&name, Some(span), p.loader, p.settings)?;
        p.textures.shaders.insert(name.to_string(), shader);
    }
    Ok(p.textures.shaders[&*name].clone())
}

fn kind(p: &mut Parser) -> Result<ModelKind> {
    if p.starts_string()? {
        return shader(p).map(ModelKind::Shader);
    }
    let (text, names) = (peek_text(p)?.to_owned(), || MODELS.iter().map(|model| model.0));
    if let Some(model) = MODELS.iter().find(|model| model.0 == text) {
        p.advance();
        return Ok(model.1.clone());
    }
    // The setting's names have hyphens, of which a scene's word ends at the first.
    let hint =
        match names().find(|name| name.starts_with(&format!("{text}_"))).or(closest_name(&text, names())) {
            _ if METALS.iter().any(|metal| metal.0 == text) => format!("write `model conductor {text}`"),
            Some(name) => format!("did you mean `{name}`?"),
            None => format!(
                "the models are {}, and a .brdf file's name in quotes",
                names().collect::<Vec<_>>().join(", ")
            ),
        };
    Err(Diagnostic::error(p.span(), "expected the name of a model").hint(hint))
}

fn parameter(p: &mut Parser, name: &str, OwnModel { kind, parameters, .. }: &mut OwnModel) -> Result<()> {
    let within = |p: &Parser, values: &[f64], [least, most]: [f64; 2]| match values
        .iter()
        .find(|value| !(least..=most).contains(value))
    {
        Some(value) => Err(p.error(format!("`{name}` must be from {least} to {most}, not {value}"))),
        None => Ok(()),
    };
    let float =
        |p: &mut Parser, range| p.float().and_then(|value| within(p, &[value], range).map(|()| Some(value)));
    let rgb = |p: &mut Parser, range| {
        p.rgb_before_alpha().and_then(|value| within(p, &value.to_array(), range).map(|()| Some(value)))
    };
    match name {
        "alpha" => parameters.alpha = float(p, [0.0, 2.0])?,
        "alpha_y" => parameters.alpha_y = float(p, [0.0, 2.0])?,
        "exponent" => parameters.exponent = float(p, [0.0, 1e6])?,
        "normalized" => parameters.is_normalized = p.switch()?,
        "sigma" => parameters.sigma = float(p, [0.0, 90.0])?,
        "f0" => (parameters.f0, parameters.eta, parameters.k) = (rgb(p, [0.0, 1.0])?, None, None),
        "eta" if *kind == ModelKind::Substance(Substance::Conductor) => {
            parameters.eta = rgb(p, [0.01, 100.0])?
        }
        "eta" => parameters.eta = float(p, [0.1, 10.0])?.map(Rgb::splat),
        "k" => parameters.k = rgb(p, [0.0, 100.0])?,
        metal => {
            (parameters.eta, parameters.k) =
                METALS.iter().find(|it| it.0 == metal).map(|it| (it.1, it.2)).unzip()
        }
    }
    Ok(())
}

/// What can be judged only at the finish's end.
pub fn check(p: &Parser, finish: &Finish) -> Result<()> {
    match finish.model.as_ref().filter(|own| own.substance() == Some(Substance::Conductor)) {
        Some(own) if own.parameters.eta.is_some() != own.parameters.k.is_some() => Err(p
            .error("a conductor needs both `eta` and `k`")
            .hint("or name a metal: `model conductor gold`")),
        _ => Ok(()),
    }
}
