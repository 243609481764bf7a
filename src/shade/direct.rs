//! The light that comes straight from the lamps to one layer.

use super::area::Grid;
use super::light::{Incidence, incidence};
use super::model::{self, Directions, vrml97};
use super::shadow::Receiver;
use super::surface::{Coating, Site};
use super::{Event, Observer, Product, Term, Tracer};
use crate::math::{Rgb, Vec2, Vec3};
use crate::scene::settings::{Model, Shading};
use crate::scene::{Beam, Flags};

/// Light on its way from one point of a lamp to one point of the surface.
struct Arrival {
    lamp: u32,
    incidence: Incidence,
    normal: Vec3,
    view: Vec3,
    /// Its share, where a lamp or a triangle is lit at several points.
    share: f64,
    through: Rgb,
}

impl<O: Observer> Tracer<'_, O> {
    #[inline(always)]
    pub(super) fn add_direct_light(&mut self, site: &Site, coating: &Coating) {
        let (stage, rules) = (self.stage, self.rules);
        if self.rules.models.model == Model::AsWritten && coating.material.is_unlit() {
            return;
        }
        let lamps = &rules.lamp_sets[stage.look(site.spot.hit.part).lamp_set as usize];
        if rules.shadow_tolerance > 0.0 && site.facet.is_none() && !self.is_lit_behind(site, coating) {
            return self.add_lamps_adaptively(lamps, site, coating);
        }
        let finish = coating.material.finish;
        let is_usual = rules.is_usual
            && site.facet.is_none()
            && !self.is_lit_behind(site, coating)
            && finish.iridescence.is_none()
            && finish.crand <= 0.0;
        for lamp in lamps {
            if is_usual && stage.lamps[*lamp as usize].light.area.is_none() {
                self.add_lamp_as::<true>(*lamp, site, coating);
            } else {
                self.add_lamp(*lamp, site, coating);
            }
        }
    }

    #[inline(never)]
    pub(super) fn add_lamp(&mut self, index: u32, site: &Site, coating: &Coating) {
        self.add_lamp_as::<false>(index, site, coating);
    }

    /// `USUAL` compiles away all that is not needed for a point lamp on a one-sided surface under POV-Ray's model.
    #[inline(always)]
    fn add_lamp_as<const USUAL: bool>(&mut self, index: u32, site: &Site, coating: &Coating) {
        let lamp = &self.stage.lamps[index as usize];
        let (spot, normal) = (site.spot, coating.normal);
        let mut incidence = incidence(lamp, Vec3::ZERO, spot.point);
        if !USUAL && self.rules.models.model == Model::Vrml97 {
            incidence = vrml97::incidence(lamp, incidence, spot.point, &self.rules.models);
            let ambient = vrml97::ambient(&coating.material, &self.rules.models);
            self.add(
                Term::Ambient,
                Some(index),
                coating.throughput,
                lit(ambient, lamp.light.color, &incidence),
            );
        }
        self.observer.note(|| Event::Light { lamp: index, incidence });
        let whole_area = lamp.light.area.as_ref().filter(|area| !USUAL && area.illumination);
        let corners = site.facet.filter(|_| !USUAL && self.rules.models.shading == Shading::Gouraud);
        let is_behind = normal.dot(incidence.direction) <= 0.0;
        if incidence.beam <= 0.0
            || is_behind
                && whole_area.is_none()
                && corners.is_none()
                && (USUAL || !self.is_lit_behind(site, coating))
        {
            return;
        }
        // A ray towards a lamp behind the surface would only find the surface itself.
        let is_unshadowed = is_behind && (self.rules.mistakes.unclamped || corners.is_some());
        let through =
            if is_unshadowed { Rgb::WHITE } else { self.light_through::<USUAL>(index, &incidence, site) };
        if through.is_black() && !O::IS_WATCHING {
            return;
        }
        let arrival = Arrival { lamp: index, incidence, normal, view: -spot.direction, share: 1.0, through };
        if let Some(facet) = corners {
            for (point, normal, share) in facet.corners() {
                let (incidence, view) =
                    (super::light::incidence(lamp, Vec3::ZERO, point), site.segment.ray.origin - point);
                self.add_arrival_apart(
                    &Arrival { incidence, normal, view: view.normalize(), share, ..arrival },
                    site,
                    coating,
                );
            }
        } else if let Some(area) = whole_area {
            let (grid, [columns, rows]) =
                (Grid::new(area, incidence.direction), area.counts.map(|count| count.max(1)));
            let one = self.wants.one_point.then(|| (self.sampler.next() * f64::from(columns * rows)) as u32);
            let cells = one.map_or(0..columns * rows, |cell| cell..cell + 1);
            for cell in cells.clone() {
                let jitter = if area.jitter { self.sampler.next_2d() - 0.5 } else { Vec2::ZERO };
                let offset =
                    grid.offset(Vec2::new((cell % columns).into(), (cell / columns).into()) + jitter);
                let (incidence, share) =
                    (super::light::incidence(lamp, offset, spot.point), 1.0 / cells.len() as f64);
                self.add_arrival_apart(&Arrival { incidence, share, ..arrival }, site, coating);
            }
        } else {
            self.add_arrival::<USUAL>(&arrival, site, coating);
        }
    }

    #[inline]
    fn is_lit_behind(&self, site: &Site, coating: &Coating) -> bool {
        coating.material.finish.diffuse_back != 0.0
            || self.rules.mistakes.unclamped
            || self.is_two_sided(site)
    }

    #[inline]
    fn is_two_sided(&self, site: &Site) -> bool {
        self.stage.geometry.parts[site.spot.hit.part as usize].flags.contains(Flags::DOUBLE_ILLUMINATE)
    }

    /// The lamp's visibility, which all the layers of a hit share.
    #[inline(always)]
    fn light_through<const USUAL: bool>(&mut self, lamp: u32, incidence: &Incidence, site: &Site) -> Rgb {
        let memo = &self.scratch.lamps[lamp as usize];
        if memo.hit == self.scratch.hits {
            return memo.through;
        }
        let lifted = site.facet.filter(|_| !USUAL).and_then(|facet| facet.lifted.as_ref());
        let spot = lifted.unwrap_or(site.spot);
        let receiver = Receiver { point: spot.point, spot: Some(spot), nesting: site.segment.nesting };
        let through = match USUAL {
            true if self.rules.has_shadows => {
                self.shadow_ray(lamp, incidence.direction, incidence.distance, &receiver)
            }
            true => Rgb::WHITE,
            false => self.visibility(lamp, incidence, &receiver),
        };
        let memo = &mut self.scratch.lamps[lamp as usize];
        (memo.hit, memo.through) = (self.scratch.hits, through);
        through
    }

    #[inline(never)]
    fn add_arrival_apart(&mut self, arrival: &Arrival, site: &Site, coating: &Coating) {
        self.add_arrival::<false>(arrival, site, coating);
    }

    #[inline(always)]
    fn add_arrival<const USUAL: bool>(&mut self, arrival: &Arrival, site: &Site, coating: &Coating) {
        let Arrival { lamp, incidence, mut normal, view, share, through } = *arrival;
        let (light, rules) = (&self.stage.lamps[lamp as usize].light, self.rules);
        let (mut material, mut has_highlights) = (coating.material, light.beam != Beam::Shadowless);
        if !USUAL && normal.dot(incidence.direction) <= 0.0 {
            if self.is_two_sided(site) {
                (normal, has_highlights) = (-normal, false);
            } else if material.finish.diffuse_back != 0.0 {
                (normal, has_highlights) = (-normal, false);
                material.diffuse = material.finish.diffuse_back;
            } else if !rules.mistakes.unclamped {
                return;
            }
        }
        let film = if USUAL {
            Rgb::WHITE
        } else {
            self.iridescence(material.finish, site.spot, normal, incidence.direction)
        };
        let directions = Directions { normal, light: incidence.direction, view };
        let light = |product: Product<O::Ledger>| {
            let product = lit(product, light.color, &incidence).tint_unless_one("S", through);
            product.tint_unless_one("J", film).times_unless_one("w", share)
        };
        if USUAL {
            return model::as_written::reflect(
                &material,
                &directions,
                has_highlights,
                #[inline(always)]
                |term, product| self.add(term, Some(lamp), coating.throughput, light(product)),
            );
        }
        model::reflect(&rules.models, &material, &directions, has_highlights, |term, product| {
            self.add(term, Some(lamp), coating.throughput, light(product))
        });
        if material.finish.crand > 0.0 {
            let grain = Product::of("c", material.pigment)
                .times("crand", -material.finish.crand * self.sampler.next());
            self.add(Term::Diffuse, Some(lamp), coating.throughput, light(grain));
        }
    }
}

/// Times the lamp's colour I, and what its beam and its distance leave of that.
#[inline(always)]
fn lit<L: super::Ledger>(product: Product<L>, color: Rgb, incidence: &Incidence) -> Product<L> {
    product.tint("I", color).times_unless_one("spot", incidence.beam).times_unless_one("fade", incidence.fade)
}
