//! What a ray that meets nothing sees: the sky sphere's layers over the background.

use crate::field::Probe;
use crate::math::{Rgb, Vec3};
use crate::scene::{Flags, SkySphere};
use crate::shade::{Observer, Product, Segment, Term, Tracer};

impl<O: Observer> Tracer<'_, O> {
    #[inline]
    pub fn add_sky(&mut self, segment: &Segment) {
        let background = self.rules.background;
        let mut open = Rgb::WHITE;
        let is_old = self.stage.globals.old_transparency;
        // Only rays that were never mirrored see through to whatever the picture is laid on.
        let is_cut_out = self.rules.alpha && segment.ignores.contains(Flags::NO_IMAGE);
        if let Some(sky) = self.stage.atmosphere.sky.as_ref().filter(|_| !(is_cut_out && is_old)) {
            let color;
            (color, open) = self.sky_layers(sky, segment.ray.direction);
            self.add(Term::Background, None, segment.throughput, Product::of("sky", color * sky.emission));
        }
        let clear = if is_old { f64::from(is_cut_out) } else { background.transmit };
        if is_cut_out {
            self.clear += (segment.throughput * open).grey() * clear;
        }
        let shown = Product::of("background", background.rgb * (1.0 - clear)).tint_unless_one("T_sky", open);
        self.add(Term::Background, None, segment.throughput, shown);
    }

    /// The layers' colour, and the share of the background that they leave.
    #[inline(never)]
    fn sky_layers(&self, sky: &SkySphere, direction: Vec3) -> (Rgb, Rgb) {
        let probe = Probe::new(direction, None, &self.stage.globals.noise);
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
