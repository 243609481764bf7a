//! Every choice about a picture that is not in the scene's text.
//!
//! A setting is declared once, in its group's table, and is a name and a value in text everywhere else: a
//! flag of the command, a parameter of a link, a control in the page. Names and spellings are public.

#[macro_use]
mod table;
mod animation;
mod environment;
mod mistakes;
mod model;
mod optics;
mod picture;
mod reading;
mod teaching;
mod transport;
mod value;

pub use animation::*;
pub use environment::*;
pub use mistakes::*;
pub use model::*;
pub use optics::*;
pub use picture::*;
pub use reading::*;
pub use table::{Description, Effect};
pub use teaching::*;
pub use transport::*;
pub use value::{Control, Value};

use std::collections::BTreeSet;

use crate::source::closest_name;
use table::Group;

macro_rules! groups {
    ($($field:ident: $group:ty,)+) => {
        /// How a scene is read, traced and shown.
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct Settings {
            $(pub(crate) $field: $group,)+
            /// The names of those that were set, even if to their defaults.
            given: BTreeSet<String>,
        }

        impl Settings {
            fn groups(&self) -> Vec<&dyn Group> {
                vec![$(&self.$field),+]
            }

            fn groups_mut(&mut self) -> Vec<&mut dyn Group> {
                vec![$(&mut self.$field),+]
            }
        }
    };
}

groups! {
    picture: Picture,
    transport: Transport,
    models: Models,
    views: Views,
    mistakes: Mistakes,
    optics: Optics,
    animation: Animation,
    reading: Reading,
}

impl Settings {
    /// Sets what the command's flag `--name value` sets. The error says what would have been accepted.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        match self.groups_mut().into_iter().find_map(|group| group.set(name, value.trim())) {
            Some(Ok(())) => {
                self.given.insert(name.into());
                Ok(())
            }
            Some(Err(expected)) => Err(format!("`{name}` takes {expected}, not `{value}`")),
            None => Err(match closest_name(name, self.describe().iter().map(|setting| setting.name)) {
                Some(closest) => format!("there is no setting `{name}`: did you mean `{closest}`?"),
                None => format!("there is no setting `{name}`"),
            }),
        }
    }

    /// With the names and values that a scene's file asks for, wherever the user has not chosen.
    pub(crate) fn or_asked(&self, asked: &[(&'static str, String)]) -> Settings {
        let mut settings = self.clone();
        for (name, value) in asked {
            let is_changed =
                self.changes_from(&Settings::default()).iter().any(|change| change.name == *name);
            // `auto` leaves a setting to the scene.
            let is_optional = self.describe().iter().any(|setting| setting.name == *name && setting.optional);
            if !is_changed && (is_optional || !self.given.contains(*name)) {
                settings.set(name, value).expect("a format asks only for values in range");
            }
        }
        settings
    }

    /// Every setting with its present value.
    pub(crate) fn describe(&self) -> Vec<Description> {
        self.groups().into_iter().flat_map(Group::describe).collect()
    }

    /// The settings whose values differ from those in `before`.
    pub(crate) fn changes_from(&self, before: &Settings) -> Vec<Description> {
        let pairs = self.describe().into_iter().zip(before.describe());
        let changed = pairs.filter(|(now, then)| now.value != then.value);
        changed.map(|(now, then)| Description { effect: now.effect.max(then.effect), ..now }).collect()
    }
}
