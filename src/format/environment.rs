//! The setting `environment`: a picture of all directions takes the place of the scene's sky.

use std::sync::Arc;

use crate::asset::{Image, skies};
use crate::field::{ImageMap, Interpolation};
use crate::math::{Gamma, Mat3, Rgb, Rgbft, Vec3};
use crate::scene::settings::{EnvironmentChoice, Sky};
use crate::scene::{Scene, SkySphere};
use crate::source::{Diagnostic, Loader, Result};

pub fn surround(scene: &mut Scene, choice: &EnvironmentChoice, loader: &mut Loader) -> Result<()> {
    let image = match choice {
        EnvironmentChoice::BuiltIn(Sky::Black | Sky::White) => None,
        EnvironmentChoice::BuiltIn(Sky::Day) => Some(ImageMap::new(skies::day(), None)),
        EnvironmentChoice::BuiltIn(Sky::Sunset) => Some(ImageMap::new(skies::sunset(), None)),
        EnvironmentChoice::BuiltIn(Sky::Overcast) => Some(ImageMap::new(skies::overcast(), None)),
        EnvironmentChoice::BuiltIn(Sky::Studio) => Some(ImageMap::new(skies::studio(), None)),
        EnvironmentChoice::File(name) => Some(from_file(name, loader)?),
    };
    let is = |sky| *choice == EnvironmentChoice::BuiltIn(sky);
    if !is(Sky::Black) && scene.globals.gamma != Some(Gamma::LINEAR) {
        let note =
            "an environment is linear light, so the scene's colours are taken as linear too, and look paler";
        loader.report(Diagnostic::note(None, note).hint("write `assumed_gamma 1`, and `srgb` for `rgb`"));
    }

    // The picture must stand upright and read from left to right, whichever axes the scene has.
    let up = scene.camera.upward();
    let ahead = if up.z == 0.0 { Vec3::Z } else { Vec3::Y };
    let right = up.cross(ahead) * scene.camera.handedness();
    let sky = image.map(|mut image| {
        image.interpolation = Interpolation::Linear;
        SkySphere::panorama(image, Mat3::from_cols(-ahead, up, -right).transpose())
    });
    let change = |scene: &mut Scene| {
        scene.atmosphere.sky = sky.clone();
        scene.atmosphere.background = Rgbft { rgb: Rgb::splat(is(Sky::White).into()), ..Rgbft::CLEAR };
        if !is(Sky::Black) {
            scene.atmosphere.background.transmit = 0.0;
            scene.globals.gamma = Some(Gamma::LINEAR);
            // Under Whitted's method a sky is seen, but lights nothing.
            scene.globals.settings.push(("method", "path".into()));
        }
    };
    scene.later.iter_mut().for_each(change);
    change(scene);
    Ok(())
}

fn from_file(name: &str, loader: &mut Loader) -> Result<ImageMap> {
    let image = Image::decode(&loader.read(name, None)?.bytes, &loader.limits).map_err(|mut error| {
        error.message = format!("`{name}`: {}", error.message);
        error
    })?;
    let (width, height, gamma) = (image.width(), image.height(), image.encoding.or_srgb());
    if width.abs_diff(2 * height) > 2 + width / 50 {
        let warning = format!("`{name}` is {width}x{height}, so it is stretched over the sky");
        let hint = "an environment is an equirectangular picture, twice as wide as it is high";
        loader.report(Diagnostic::warning(None, warning).hint(hint));
    }
    Ok(ImageMap::new(Arc::new(image.without_alpha()), Some((gamma, Gamma::LINEAR))))
}
