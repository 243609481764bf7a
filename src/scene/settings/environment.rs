//! The values of the setting `environment`.

use super::{Control, Value};

const EXTENSIONS: [&str; 6] = [".hdr", ".exr", ".pfm", ".png", ".jpg", ".jpeg"];

choices! {
    Sky {
        Black "none" "None",
        Day "day" "Clear day",
        Sunset "sunset" "Sunset",
        Overcast "overcast" "Overcast",
        Studio "studio" "Studio",
        White "white" "White furnace",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum EnvironmentChoice {
    BuiltIn(Sky),
    File(String),
}

impl Value for EnvironmentChoice {
    fn parse(text: &str, range: [f64; 2]) -> Result<EnvironmentChoice, String> {
        match EXTENSIONS.iter().any(|extension| text.to_lowercase().ends_with(extension)) {
            true => Ok(EnvironmentChoice::File(text.into())),
            false => Sky::parse(text, range)
                .map(EnvironmentChoice::BuiltIn)
                .map_err(|known| format!("an .hdr or .exr file, or {known}")),
        }
    }

    fn print(&self) -> String {
        match self {
            EnvironmentChoice::BuiltIn(sky) => sky.print(),
            EnvironmentChoice::File(name) => name.clone(),
        }
    }

    fn control(range: [f64; 2]) -> Control {
        Sky::control(range).or_file(&EXTENSIONS)
    }
}
