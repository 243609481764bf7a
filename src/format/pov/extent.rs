//! `min_extent` and `max_extent`. Scenes lay things out by them, so they follow POV-Ray's loose boxes: the
//! box of a turned object is the box around its turned box.

use std::any::Any;
use std::sync::{Arc, Weak};

use rustc_hash::FxHashMap;

use crate::math::{Bounds, Vec3};
use crate::scene::{Attached, Body, Flags, Object, Operation};
use crate::shape::Shape;

/// POV-Ray's stand-in for infinity.
const HUGE: f64 = 1e10;

/// The boxes of the shared parts met so far, by address. While there is a weak reference, no other part gets the
/// address, and a part that is changed moves.
pub type Known = FxHashMap<*const (), (Weak<dyn Any>, Bounds)>;

pub fn extent(object: &Object, known: &mut Known) -> Bounds {
    match outer(object, known) {
        bounds if bounds.is_empty() => Bounds::new(Vec3::ZERO, Vec3::ZERO),
        bounds => Bounds { min: bounds.min.max(Vec3::splat(-HUGE)), max: bounds.max.min(Vec3::splat(HUGE)) },
    }
}

fn outer(object: &Object, known: &mut Known) -> Bounds {
    let own = match &object.body {
        Body::Shape(shape) => match (shape, &object.transform) {
            (Shape::Sphere(_) | Shape::Triangle(_), Some(by))
                if let Some(moved) = shape.primitive().baked(by) =>
            {
                return limited(object, moved.primitive().bounds(), known);
            }
            (Shape::Blob(blob), _) => blob.reach(),
            (Shape::Plane(_), _) => Bounds::EVERYWHERE,
            _ => shape.primitive().bounds(),
        },
        Body::Light(light) => light.looks_like.as_ref().map_or(Bounds::EMPTY, |shape| outer(shape, known)),
        Body::Group(operation, children) => {
            remembered(children, known, |known| group(*operation, children, known))
        }
    };
    limited(object, object.transform.as_ref().map_or(own, |by| own.transformed(by)), known)
}

/// By its `clipped_by` and `bounded_by`.
fn limited(object: &Object, own: Bounds, known: &mut Known) -> Bounds {
    let limits = object.extras.iter().flat_map(|extras| extras.clips.iter().chain(&extras.bounds));
    limits.fold(own, |bounds, limit: &Attached<Object>| {
        let inside = remembered(&limit.value, known, |known| solid(&limit.value, known));
        bounds.intersection(&object.moves_since(limit).map_or(inside, |by| inside.transformed(&by)))
    })
}

fn remembered<T: Any>(shared: &Arc<T>, known: &mut Known, find: impl FnOnce(&mut Known) -> Bounds) -> Bounds {
    let key = Arc::as_ptr(shared).cast();
    known.get(&key).map(|(_, bounds)| *bounds).unwrap_or_else(|| {
        let bounds = find(known);
        known.insert(key, (Arc::<T>::downgrade(shared), bounds));
        bounds
    })
}

fn group(operation: Operation, children: &[Object], known: &mut Known) -> Bounds {
    match (operation, children) {
        (Operation::Difference, [first, ..]) => solid(first, known),
        (Operation::Intersection, [_, ..]) => children
            .iter()
            .fold(Bounds::EVERYWHERE, |bounds, child| bounds.intersection(&solid(child, known))),
        _ => children.iter().fold(Bounds::EMPTY, |bounds, child| bounds.union(&outer(child, known))),
    }
}

/// Holds the object's inside.
fn solid(object: &Object, known: &mut Known) -> Bounds {
    match &object.body {
        _ if object.flags.contains(Flags::INVERSE) => Bounds::EVERYWHERE,
        Body::Shape(shape) if !shape.primitive().bounds().is_finite() => {
            let bounds = shape.primitive().solid_bounds();
            object.transform.as_ref().map_or(bounds, |by| bounds.transformed(by))
        }
        _ => outer(object, known),
    }
}
