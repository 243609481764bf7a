//! What `--stats` writes. An animation's figures are sums over its frames.

use std::collections::BTreeMap;
use std::time::Instant;

use serde::Serialize;

use super::part::Part;
use crate::film::{Convergence, Meaning};
use crate::integrator::Depths;
use crate::trace::Counts;

#[derive(Serialize)]
pub struct Stats {
    size: [u32; 2],
    threads: usize,
    seconds: BTreeMap<&'static str, f64>,
    rays: Counts,
    /// The samples and the estimated error, of a picture that converges pass by pass.
    #[serde(flatten)]
    convergence: Option<Convergence>,
    /// The distances that white and black stand for, in a picture of depth.
    #[serde(skip_serializing_if = "Option::is_none")]
    depths: Option<Depths>,
    #[serde(skip)]
    since: Instant,
}

impl Stats {
    pub fn start() -> Stats {
        let (threads, since) = (rayon::current_num_threads(), Instant::now());
        Stats {
            size: [0; 2],
            threads,
            seconds: BTreeMap::new(),
            rays: Counts::default(),
            convergence: None,
            depths: None,
            since,
        }
    }

    /// The time since the last phase ended belongs to this one.
    pub fn end(&mut self, phase: &'static str) {
        *self.seconds.entry(phase).or_default() += self.since.elapsed().as_secs_f64();
        self.since = Instant::now();
    }

    pub fn count(&mut self, part: &Part) {
        self.size = part.label.size;
        self.rays += part.film.counts();
        self.convergence =
            self.convergence.into_iter().chain(part.film.convergence()).reduce(Convergence::and);
        if let Meaning::Distance(depths) = part.label.meaning {
            self.depths = Some(depths);
        }
    }
}
