//! The four methods that follow all the light. They walk the same paths and mean the same by every finish and
//! lamp, so their pictures differ only by what each stores.

use super::Setup;
use super::cache::{Cache, Quality};
use super::emitters::Emitters;
use super::path::{MOST_VERTICES, Past, Path};
use super::photon::{GlobalMap, caustics_everywhere};
use super::radiosity::Solution;
use super::stored::{Diffuse, Stored};
use super::survey::Survey;
use crate::scene::settings::{Method, Transport};
use crate::shade::{Observer, OpaqueToLamps, Rules, Segment, Tracer};
use crate::source::Result;

#[derive(Debug)]
pub struct Global {
    path: Path,
    pub stored: Stored,
}

impl Global {
    pub fn prepare(setup: &Setup, method: Method, rules: &mut Rules) -> Result<Global> {
        let (choices, picture) = (&setup.settings.transport, &setup.settings.picture);
        (rules.gathers, rules.is_physical, rules.uses_ambient) = (true, true, false);
        (rules.max_depth, rules.cutoff) =
            (picture.depth.unwrap_or(MOST_VERTICES), picture.cutoff.unwrap_or(0.0));
        if method == Method::Photon {
            rules.opaque_to_lamps = OpaqueToLamps::Glass;
        }
        let emitters = Survey { setup, rules }.once(|tracer| Emitters::new(tracer));
        for lamps in &mut rules.lamp_sets {
            lamps.retain(|lamp| !emitters.replaced_lamps.contains(lamp));
        }
        // Taking a technique away is a lesson about path tracing. The other methods rely on them all.
        let path =
            Path::new(emitters, &if method == Method::Path { choices.clone() } else { Transport::default() });
        // Rays that split, as those of a survey do, must be cut off.
        let finite =
            &Rules { isolates: false, max_depth: rules.max_depth.min(12), cutoff: 0.004, ..rules.clone() };
        let (finite, whole) = (Survey { setup, rules: finite }, &Rules { isolates: false, ..rules.clone() });
        let mut stored = Stored::default();
        match method {
            Method::Photon => {
                let region = finite.scene_of_interest()?;
                let caustics = caustics_everywhere(&finite, &path.emitters, &region)?;
                let unlit = &Rules { media_lamps: vec![], ..whole.clone() };
                let map = GlobalMap::new(&Survey { setup, rules: unlit }, &path.emitters, region, &caustics)?;
                (stored.caustics, stored.diffuse) = (Some(caustics), Some(Diffuse::Photons(map)));
            }
            Method::Cache => {
                let quality = Quality {
                    rays: choices.cache_rays,
                    error: choices.cache_error,
                    reuse: [0.02, 0.25],
                    brightest: f64::INFINITY,
                };
                let deep = &Rules { max_depth: rules.max_depth.min(32), ..finite.rules.clone() };
                Cache::fill(&Survey { setup, rules: deep }, &path, &mut stored, quality)?;
            }
            Method::Radiosity => {
                let solution = Solution::new(&Survey { setup, rules: whole }, &path, &mut stored.notes)?;
                stored.diffuse = Some(Diffuse::Patches(solution));
            }
            _ => {}
        }
        Ok(Global { path, stored })
    }

    #[inline(never)]
    pub fn trace<O: Observer>(&self, tracer: &mut Tracer<O>, eye: Segment) {
        self.path.trace(tracer, eye, Past::EYE, &self.stored);
    }
}
