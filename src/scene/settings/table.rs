//! The macros that declare settings and their choices.

use super::Control;

/// The work that a change of a setting calls for, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Effect {
    /// The traced values are turned into pixels again.
    Develop,
    Trace,
    /// The scene's text is read again.
    Read,
}

/// What the command's help and the page's controls are made from.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Description {
    pub name: &'static str,
    pub group: &'static str,
    pub help: &'static str,
    pub effect: Effect,
    pub control: Control,
    /// The setting also takes `auto`, which leaves it to the scene.
    pub optional: bool,
    pub value: String,
}

pub(super) trait Group {
    /// `None` if the name is not in this group. An error names what is expected.
    fn set(&mut self, name: &str, value: &str) -> Option<Result<(), String>>;
    fn describe(&self) -> Vec<Description>;
}

/// Declares a group. A line is `"name" field: Type = default, Effect;` with the help as its doc comment, and
/// `, in least..=most` before the semicolon for a number.
macro_rules! settings {
    ($(#[$meta:meta])* $group:ident $title:literal {
        $($(#[doc = $help:literal])+
        $name:literal $field:ident: $type:ty = $default:expr, $effect:ident $(, in $range:expr)?;)+
    }) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq)]
        pub struct $group {
            $($(#[doc = $help])+ pub $field: $type,)+
        }

        impl Default for $group {
            fn default() -> Self {
                $group { $($field: $default,)+ }
            }
        }

        impl super::table::Group for $group {
            fn set(&mut self, name: &str, value: &str) -> Option<Result<(), String>> {
                match name {
                    $($name => {
                        let parsed = <$type as super::Value>::parse(value, settings!(@range $($range)?));
                        Some(parsed.map(|parsed| super::Value::replace(&mut self.$field, parsed)))
                    })+
                    _ => None,
                }
            }

            fn describe(&self) -> Vec<super::Description> {
                vec![$(super::Description {
                    name: $name,
                    group: $title,
                    help: concat!($($help),+).trim_start(),
                    effect: super::Value::effect(&self.$field, super::Effect::$effect),
                    control: <$type as super::Value>::control(settings!(@range $($range)?)),
                    optional: <$type as super::Value>::OPTIONAL,
                    value: super::Value::print(&self.$field),
                },)+]
            }
        }
    };
    (@range) => { [f64::MIN, f64::MAX] };
    (@range $range:expr) => { [f64::from(*$range.start()), f64::from(*$range.end())] };
}

/// Declares an enum that a setting can hold. A line is `Variant "word" "Label in the page",`.
macro_rules! choices {
    ($(#[$meta:meta])* $enum:ident { $($(#[$doc:meta])* $variant:ident $word:literal $label:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $enum {
            $($(#[$doc])* $variant,)+
        }

        impl super::Value for $enum {
            fn parse(text: &str, _: [f64; 2]) -> Result<Self, String> {
                match text.to_lowercase().as_str() {
                    $($word => Ok($enum::$variant),)+
                    _ => Err(format!("one of {}", [$($word),+].join(", "))),
                }
            }

            fn print(&self) -> String {
                match self {
                    $($enum::$variant => $word.into(),)+
                }
            }

            fn control(_: [f64; 2]) -> super::Control {
                super::Control::Choice { options: vec![$([$word, $label]),+], extensions: &[] }
            }
        }
    };
}
