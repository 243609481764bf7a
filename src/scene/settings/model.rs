//! The values of the settings that choose a `.brdf` file and its parameters.

use super::{Control, Effect, Model, Value};
use crate::math::Vec3;
use crate::shader::{Parameter, is_brdf};

#[derive(Clone, Debug, PartialEq)]
pub enum ModelChoice {
    BuiltIn(Model),
    File(String),
}

impl ModelChoice {
    pub fn built_in(&self) -> Model {
        if let ModelChoice::BuiltIn(model) = self { *model } else { Model::AsWritten }
    }

    pub fn file(&self) -> Option<&str> {
        if let ModelChoice::File(name) = self { Some(name) } else { None }
    }
}

impl PartialEq<Model> for ModelChoice {
    fn eq(&self, model: &Model) -> bool {
        *self == ModelChoice::BuiltIn(*model)
    }
}

impl Value for ModelChoice {
    fn parse(text: &str, range: [f64; 2]) -> Result<ModelChoice, String> {
        match is_brdf(text) {
            true => Ok(ModelChoice::File(text.into())),
            false => Model::parse(text, range)
                .map(ModelChoice::BuiltIn)
                .map_err(|known| format!("a .brdf file or {known}")),
        }
    }

    fn print(&self) -> String {
        self.file().map_or_else(|| self.built_in().print(), String::from)
    }

    fn control(range: [f64; 2]) -> Control {
        Model::control(range).or_file(&[".brdf"])
    }

    fn effect(&self, usual: Effect) -> Effect {
        if self.file().is_some() { Effect::Read } else { usual }
    }
}

/// A single number is in all three places.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ParameterValues(pub Vec<(String, Vec3)>);

impl ParameterValues {
    /// Its own value for each, or else the default.
    pub fn for_all(&self, parameters: &[Parameter]) -> Vec<Vec3> {
        let given = |parameter: &Parameter| {
            self.0.iter().rfind(|(name, _)| *name == parameter.name).map(|(_, value)| *value)
        };
        parameters.iter().map(|it| given(it).map_or(it.default, |value| it.kind.fitted(value))).collect()
    }
}

impl Value for ParameterValues {
    fn parse(text: &str, range: [f64; 2]) -> Result<ParameterValues, String> {
        let expected = || "names with numbers or colours, such as n=30,tint=1,0.5,0".to_string();
        let mut lists: Vec<(&str, Vec<f64>)> = vec![];
        for part in text.split_terminator(',') {
            lists.extend(part.split_once('=').map(|(name, _)| (name.trim(), vec![])));
            let number = f64::parse(part.rsplit('=').next().unwrap_or(part).trim(), range);
            lists.last_mut().ok_or_else(expected)?.1.push(number.map_err(|_| expected())?);
        }
        let value = |(name, numbers): (&str, Vec<f64>)| match numbers[..] {
            [number] => Ok((name.into(), Vec3::splat(number))),
            [red, green, blue] => Ok((name.into(), Vec3::new(red, green, blue))),
            _ => Err(expected()),
        };
        lists.into_iter().map(value).collect::<Result<_, _>>().map(ParameterValues)
    }

    fn print(&self) -> String {
        let pair = |(name, Vec3 { x, y, z }): &(String, Vec3)| {
            if x == y && x == z { format!("{name}={x}") } else { format!("{name}={x},{y},{z}") }
        };
        self.0.iter().map(pair).collect::<Vec<_>>().join(",")
    }

    fn control(_: [f64; 2]) -> Control {
        Control::Text { form: "NAME=N,NAME=R,G,B" }
    }
}
