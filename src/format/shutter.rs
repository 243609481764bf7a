//! Motion blur. Anything in a scene may depend on `clock`, so the text is read once for each moment.

use super::pov;
use crate::scene::{Scene, Settings};
use crate::source::{Diagnostic, FileId, Loader, Result};

/// The moments are the middles of equal steps from the picture's own clock on.
pub fn read(file: FileId, loader: &mut Loader, settings: &Settings) -> Result<Scene> {
    let (shutter, steps) = (settings.transport.shutter, settings.transport.shutter_steps);
    if shutter == 0.0 {
        return pov::read(file, loader, settings);
    }
    let at_step = |step: u32, loader: &mut Loader| {
        let (mut then, share) = (settings.clone(), (f64::from(step) + 0.5) / f64::from(steps));
        then.reading.clock = Some(settings.moment().clock + shutter * share);
        pov::read(file, loader, &then)
    };
    let mut scene = at_step(0, loader)?;
    if scene.globals.is_animated {
        let printed = loader.printed.len();
        scene.later = (1..steps).map(|step| at_step(step, loader)).collect::<Result<_>>()?;
        loader.printed.truncate(printed);
    } else {
        loader.report(Diagnostic::note(
            None,
            "the shutter blurs nothing, since the scene does not use `clock`",
        ));
    }
    Ok(scene)
}
