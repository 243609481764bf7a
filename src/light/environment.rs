//! What a ray that hits nothing sees: the sky sphere's layers over the background.

use std::sync::Arc;

use crate::field::Probe;
use crate::field::pattern::Kind;
use crate::math::{Mat3, PI, Rgb, Rgbft, Vec2, Vec3, rotation_about};
use crate::sampling::{SphereTable, warp};
use crate::scene::{Settings, SkySphere};
use crate::source::Cancel;
use crate::stage::Stage;
use crate::term::{Ledger, Product};

/// A sky is tabulated at 1,024 longitudes, which catches the sun's half a degree, or at those of its image, up to 4,096.
const LEVELS: [u32; 2] = [10, 12];

#[derive(Debug)]
pub struct Environment {
    stage: Arc<Stage>,
    background: Rgbft,
    /// From a ray's direction to where the sky is read.
    turn: Option<Mat3>,
    /// The background that the camera sees, directly or through glass, is left out of the picture.
    pub is_cut_out: bool,
    sampling: Sampling,
}

#[derive(Debug)]
enum Sampling {
    Never,
    Uniform,
    ByBrightness(Arc<SphereTable>),
}

impl Environment {
    pub(super) fn new(stage: &Arc<Stage>, settings: &Settings) -> Environment {
        let background = settings.picture.background.map_or(stage.atmosphere.background, Rgbft::opaque);
        let angle = -settings.picture.environment_rotation.to_radians() * stage.camera.handedness();
        Environment {
            stage: stage.clone(),
            background,
            turn: (angle != 0.0).then(|| rotation_about(stage.camera.upward(), angle)),
            is_cut_out: settings.picture.alpha,
            sampling: Sampling::Never,
        }
    }

    pub(super) fn tabulate(&mut self, cancel: &Cancel) {
        let pigments = self.stage.atmosphere.sky.iter().flat_map(|sky| &sky.pigments);
        let widths = pigments.filter(|pigment| pigment.as_plain().is_none()).map(|pigment| {
            match &pigment.pattern.kind {
                Kind::Picture(image) => image.size().x as u32,
                _ => 1,
            }
        });
        self.sampling = match widths.max() {
            Some(width) => self.table(width, cancel).map_or(Sampling::Uniform, Sampling::ByBrightness),
            None if self.radiance(Vec3::Y).is_black() => Sampling::Never,
            None => Sampling::Uniform,
        };
    }

    /// Of the sky as the scene gives it, so that pictures with other settings can share it.
    fn table(&self, width: u32, cancel: &Cancel) -> Option<Arc<SphereTable>> {
        if let Some(table) = self.stage.sky_table.get() {
            return table.clone();
        }
        let unturned = Environment::new(&self.stage, &Settings::default());
        let brightness =
            |direction| if cancel.is_cancelled() { 0.0 } else { unturned.radiance(direction).abs().grey() };
        let table =
            SphereTable::new(width.next_power_of_two().ilog2().clamp(LEVELS[0], LEVELS[1]), brightness);
        (!cancel.is_cancelled()).then(|| self.stage.sky_table.get_or_init(|| table.map(Arc::new)).clone())?
    }

    pub(super) fn is_sampled(&self) -> bool {
        !matches!(self.sampling, Sampling::Never)
    }

    /// A direction, and its density.
    pub fn sample(&self, u: Vec2) -> (Vec3, f64) {
        match &self.sampling {
            Sampling::ByBrightness(table) => {
                let (direction, pdf) = table.sample(u);
                (self.turn.map_or(direction, |turn| turn.transpose() * direction), pdf)
            }
            _ => (warp::around(Vec3::Y, warp::cap(u, 2.0)), 1.0 / (4.0 * PI)),
        }
    }

    pub(super) fn pdf(&self, direction: Vec3) -> f64 {
        match &self.sampling {
            Sampling::Never => 0.0,
            Sampling::Uniform => 1.0 / (4.0 * PI),
            Sampling::ByBrightness(table) => table.pdf(self.turned(direction)),
        }
    }

    #[inline]
    fn turned(&self, direction: Vec3) -> Vec3 {
        self.turn.map_or(direction, |turn| turn * direction)
    }

    pub fn radiance(&self, direction: Vec3) -> Rgb {
        let mut sum = Rgb::BLACK;
        self.terms::<()>(direction, false, |term| sum += term.value());
        sum
    }

    /// Hands the sky's term and the background's to `add`, and returns the share that is left transparent.
    #[inline(always)]
    pub fn terms<L: Ledger>(
        &self,
        direction: Vec3,
        is_cut_out: bool,
        mut add: impl FnMut(Product<L>),
    ) -> Rgb {
        let (is_old, mut open) = (self.stage.globals.old_transparency, Rgb::WHITE);
        if let Some(sky) = self.stage.atmosphere.sky.as_ref().filter(|_| !(is_cut_out && is_old)) {
            let color;
            (color, open) = self.sky_layers(sky, direction);
            add(Product::of("sky", color * sky.emission));
        }
        let clear = match () {
            // What is cut out of the picture still shows in mirrors, and still lights the scene.
            _ if self.is_cut_out && !is_cut_out => 0.0,
            _ if is_old => f64::from(is_cut_out),
            _ => self.background.transmit,
        };
        add(Product::of("background", self.background.rgb * (1.0 - clear)).tint_unless_one("T_sky", open));
        if is_cut_out { open * clear } else { Rgb::BLACK }
    }

    /// The layers' colour, and the share of the background that they leave.
    #[inline(never)]
    fn sky_layers(&self, sky: &SkySphere, direction: Vec3) -> (Rgb, Rgb) {
        let probe = Probe::new(self.turned(direction), None, &self.stage.globals.noise);
        let layers = sky.pigments.iter().rev().map(|pigment| pigment.at(&probe));
        let mut color = Rgb::BLACK;
        if self.stage.globals.old_transparency {
            // Filter and transmit multiply apart, and a filter does not tint the layers below it.
            let (mut tint, mut filter, mut transmit, mut weight) = (Rgb::WHITE, 1.0, 1.0, 1.0);
            for layer in layers {
                color += layer.rgb * (weight * (1.0 - layer.filter - layer.transmit));
                (tint, filter, transmit) =
                    (tint * layer.rgb, filter * layer.filter, transmit * layer.transmit);
                weight = filter.abs() + transmit.abs();
            }
            return (color, tint * filter + Rgb::splat(transmit));
        }
        let mut open = Rgb::WHITE;
        for layer in layers {
            color += open * layer.rgb * (1.0 - layer.filter - layer.transmit);
            open *= layer.transmission();
        }
        (color, open)
    }
}
