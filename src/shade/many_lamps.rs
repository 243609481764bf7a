//! Ward's adaptive shadow testing (1991), for scenes of many lamps.
//!
//! Lamps are sorted by the light that they would give if nothing were in the way, and tested from the brightest
//! down, until all the rest could add only a small share to the light found so far. The rest are then taken to
//! be as visible as the faintest quarter of those that were tested. Ward also keeps a score for each lamp from pixel
//! to pixel; that is left out, since it would make a pixel depend on the order of the work.

use super::light::incidence;
use super::model::{Directions, response};
use super::surface::{Coating, Site};
use super::{Observer, Product, Term, Tracer};
use crate::math::{Rgb, Vec3};

/// A lamp, with the light that it would give.
#[derive(Clone, Copy, Debug)]
pub(super) struct Prospect {
    lamp: u32,
    light: Rgb,
}

impl<O: Observer> Tracer<'_, O> {
    #[inline(never)]
    pub(super) fn add_lamps_adaptively(&mut self, lamps: &[u32], site: &Site, coating: &Coating) {
        let (mut prospects, mut order) = std::mem::take(&mut self.scratch.prospects);
        prospects.clear();
        order.clear();
        let mut untested = Rgb::BLACK;
        for &index in lamps {
            let lamp = &self.stage.lamps[index as usize];
            let incidence = incidence(lamp, Vec3::ZERO, site.spot.point);
            let at =
                Directions { normal: coating.normal, light: incidence.direction, view: -site.spot.direction };
            if at.n_dot_l() > 0.0 && incidence.beam > 0.0 {
                let light = response(&self.rules.models, &coating.material, &at) * incidence.color(lamp);
                // The bits of a positive float sort as it does.
                order.push(u64::from(!(light.abs().grey() as f32).to_bits()) << 32 | prospects.len() as u64);
                prospects.push(Prospect { lamp: index, light });
                untested += light.abs();
            }
        }
        order.sort_unstable();
        let ranked = |rank: &u64| prospects[*rank as u32 as usize];
        let (mut found, mut tested) = (Rgb::BLACK, 0);
        while tested < order.len() && untested.grey() >= self.rules.shadow_tolerance * found.grey() {
            let Prospect { lamp, light } = ranked(&order[tested]);
            self.add_lamp(lamp, site, coating);
            found += light.abs() * self.scratch.lamps[lamp as usize].through;
            (untested, tested) = (untested - light.abs(), tested + 1);
        }
        if tested < order.len() {
            let fainter = order[tested * 3 / 4..tested]
                .iter()
                .map(|rank| self.scratch.lamps[ranked(rank).lamp as usize].through);
            let visible = fainter.sum::<Rgb>() / (tested - tested * 3 / 4) as f64;
            let rest = order[tested..].iter().map(|rank| ranked(rank).light).sum();
            self.figure("lamps that were not tested", (order.len() - tested) as f64);
            self.add(
                Term::Diffuse,
                None,
                coating.throughput,
                Product::of("Σ untested", rest).tint("S", visible),
            );
        }
        self.scratch.prospects = (prospects, order);
    }
}
