//! What happens to light at a surface and on its way there.
//!
//! There is one shading path, generic over an [`Observer`]. Colour is added only by [`Tracer::add`], as a
//! [`Product`] of named factors, so the inspector shows the very arithmetic that made the picture.

mod air;
mod area;
mod direct;
mod facets;
mod gather;
mod glass;
pub mod light;
mod many_lamps;
pub mod model;
mod nesting;
mod observer;
pub mod optics;
mod product;
mod rules;
mod shadow;
mod spectrum;
mod specular;
mod surface;
mod tracer;

pub use gather::{Gather, Wants};
pub use glass::Glass;
pub use nesting::Nesting;
pub use observer::{Event, Observer, Silent, Stop, Term};
pub use product::{Factor, Ledger, Product};
pub use rules::{OpaqueToLamps, Rules};
pub use tracer::{Counts, Fold, RayKind, Scratch, Segment, Tracer};
