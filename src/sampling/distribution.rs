//! The choice of one entry of a list, in proportion to its weight.

#[derive(Clone, Debug, Default)]
pub struct Distribution {
    /// The sum of the chances up to and including each entry.
    cumulative: Vec<f64>,
    /// Chen and Asau's guide table: the entry in which each of 2ⁿ even steps from 0 to 1 begins.
    guides: Vec<u32>,
}

impl Distribution {
    /// `None` unless the weights have a positive, finite sum.
    pub fn new(weights: impl IntoIterator<Item = f64>) -> Option<Distribution> {
        let mut total = 0.0;
        let add = |weight: f64| {
            total += weight;
            total
        };
        let mut cumulative: Vec<f64> = weights.into_iter().map(add).collect();
        if !(total > 0.0 && total.is_finite()) {
            return None;
        }
        cumulative.iter_mut().for_each(|sum| *sum /= total);
        let steps = cumulative.len().next_power_of_two();
        let guide = |step: usize| cumulative.partition_point(|sum| *sum <= step as f64 / steps as f64) as u32;
        let guides = (0..steps).map(guide).collect();
        Some(Distribution { cumulative, guides })
    }

    #[inline]
    pub fn chance(&self, index: usize) -> f64 {
        self.cumulative[index] - index.checked_sub(1).map_or(0.0, |before| self.cumulative[before])
    }

    /// The entry that a number below 1 falls in, and where in that entry, again from 0 to 1.
    #[inline]
    pub fn sample(&self, u: f64) -> (usize, f64) {
        let steps = self.guides.len();
        let mut index = self.guides[((u * steps as f64) as usize).min(steps - 1)] as usize;
        while self.cumulative[index] <= u && index + 1 < self.cumulative.len() {
            index += 1;
        }
        (index, (1.0 - (self.cumulative[index] - u) / self.chance(index)).clamp(0.0, 1.0 - f64::EPSILON))
    }
}
