//! The kinds of value that settings hold, to and from text.

use super::Effect;
use crate::math::Rgb;

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Control {
    Switch,
    Number {
        range: [f64; 2],
        whole: bool,
    },
    /// Each option's word and label.
    Choice {
        options: Vec<[&'static str; 2]>,
        /// It also takes the name of a file that ends in one of these.
        extensions: &'static [&'static str],
    },
    /// With its form, such as `WxH`.
    Text {
        form: &'static str,
    },
}

impl Control {
    pub(super) fn or_file(self, extensions: &'static [&'static str]) -> Control {
        if let Control::Choice { options, .. } = self {
            Control::Choice { options, extensions }
        } else {
            self
        }
    }
}

pub trait Value: Sized {
    const OPTIONAL: bool = false;

    /// The error names what is expected, as in "a number from 0 to 1".
    fn parse(text: &str, range: [f64; 2]) -> Result<Self, String>;
    fn print(&self) -> String;
    fn control(range: [f64; 2]) -> Control;

    /// The work that a change to or from this value calls for, given what is usual for its setting.
    fn effect(&self, usual: Effect) -> Effect {
        usual
    }

    /// What setting it a second time does.
    fn replace(&mut self, later: Self) {
        *self = later;
    }
}

impl Value for bool {
    fn parse(text: &str, _: [f64; 2]) -> Result<bool, String> {
        match text.to_lowercase().as_str() {
            "on" | "true" | "yes" | "1" => Ok(true),
            "off" | "false" | "no" | "0" => Ok(false),
            _ => Err("on or off".into()),
        }
    }

    fn print(&self) -> String {
        if *self { "on" } else { "off" }.into()
    }

    fn control(_: [f64; 2]) -> Control {
        Control::Switch
    }
}

impl Value for f64 {
    fn parse(text: &str, [least, most]: [f64; 2]) -> Result<f64, String> {
        text.parse().ok().filter(|number| (least..=most).contains(number)).ok_or_else(|| match most {
            f64::MAX => "a number".into(),
            _ => format!("a number from {least} to {most}"),
        })
    }

    fn print(&self) -> String {
        self.to_string()
    }

    fn control(range: [f64; 2]) -> Control {
        Control::Number { range, whole: false }
    }
}

impl Value for u32 {
    fn parse(text: &str, [least, most]: [f64; 2]) -> Result<u32, String> {
        let (least, most) = (least as u32, most as u32);
        let number = text.parse().ok().filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| format!("a whole number from {least} to {most}"))
    }

    fn print(&self) -> String {
        self.to_string()
    }

    fn control(range: [f64; 2]) -> Control {
        Control::Number { range, whole: true }
    }
}

impl Value for Rgb {
    fn parse(text: &str, range: [f64; 2]) -> Result<Rgb, String> {
        let channels: Result<Vec<f64>, _> =
            text.split(',').map(|part| f64::parse(part.trim(), range)).collect();
        match channels.as_deref() {
            Ok(&[grey]) => Ok(Rgb::splat(grey)),
            Ok(&[red, green, blue]) => Ok(Rgb::new(red, green, blue)),
            _ => Err("a colour such as 1,0.5,0".into()),
        }
    }

    fn print(&self) -> String {
        self.to_f32().map(|channel| channel.to_string()).join(",")
    }

    fn control(_: [f64; 2]) -> Control {
        Control::Text { form: "R,G,B" }
    }
}

impl<T: Value> Value for Option<T> {
    const OPTIONAL: bool = true;

    fn parse(text: &str, range: [f64; 2]) -> Result<Option<T>, String> {
        if text.eq_ignore_ascii_case("auto") { Ok(None) } else { T::parse(text, range).map(Some) }
    }

    fn print(&self) -> String {
        self.as_ref().map_or("auto".into(), T::print)
    }

    fn control(range: [f64; 2]) -> Control {
        T::control(range)
    }
}
