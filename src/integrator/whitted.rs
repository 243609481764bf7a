//! Whitted's ray tracing: direct light at every hit, and a tree of mirror and refracted rays.
//!
//! The tree is walked by a loop over pending rays, since scenes ask for more levels than a stack holds.

use crate::math::{Rgb, max, pow};
use crate::shade::{Event, Fold, Observer, Product, Segment, Term, Tracer};
use crate::stage::Spot;

#[inline(never)]
pub fn trace<O: Observer>(tracer: &mut Tracer<O>, eye: Segment) {
    walk(tracer, eye, |_, _, _| {});
}

/// Calls `after` at each hit, once it is shaded.
#[inline(always)]
pub fn walk<O: Observer>(
    tracer: &mut Tracer<O>,
    mut segment: Segment,
    mut after: impl FnMut(&mut Tracer<O>, &Segment, &Spot),
) {
    loop {
        if segment.exponent != 1.0 {
            fold(tracer, &mut segment);
        }
        let spot = tracer.follow(&segment);
        if tracer.rules.has_air {
            tracer.cross_air(&mut segment, spot.map_or(f64::INFINITY, |spot| spot.hit.crossing.t));
        }
        match &spot {
            Some(spot) => {
                tracer.shade(&segment, spot);
                after(tracer, &segment, spot);
            }
            None => tracer.add_sky(&segment),
        }
        if !tracer.scratch.folds.is_empty() {
            unfold(tracer);
        }
        let Some(next) = tracer.scratch.pending.pop() else { return };
        if tracer.cancel.is_cancelled() {
            tracer.scratch.pending.clear();
            return tracer.scratch.folds.clear();
        }
        segment = next;
    }
}

/// A power is not linear, so the ray's whole subtree is summed apart from the sample.
#[cold]
fn fold<O: Observer>(tracer: &mut Tracer<O>, segment: &mut Segment) {
    let color = std::mem::replace(&mut tracer.color, Rgb::BLACK);
    tracer.scratch.folds.push(Fold { segment: *segment, color, pending: tracer.scratch.pending.len() });
    tracer.observer.note(|| Event::Fold);
    segment.throughput = Rgb::WHITE;
}

#[cold]
fn unfold<O: Observer>(tracer: &mut Tracer<O>) {
    let pending = tracer.scratch.pending.len();
    while let Some(Fold { segment, color, .. }) = tracer.scratch.folds.pop_if(|fold| fold.pending >= pending)
    {
        let mirrored = std::mem::replace(&mut tracer.color, color);
        let raised = mirrored.map(|channel| pow(max(channel, 0.0), segment.exponent.into()));
        tracer.observer.note(|| Event::Unfold { ray: segment.id });
        tracer.add(Term::Reflection, None, segment.throughput, Product::of("mirror^exponent", raised));
    }
}
