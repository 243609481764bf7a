//! Shapes that are given by a few points and lengths.

use std::sync::Arc;

use super::{counted, float, object, skipped, vector};
use crate::format::pov::{Parser, Word};
use crate::math::{Affine, Bounds, Vec3, tangents};
use crate::scene::Object;
use crate::shape::{
    Cone, Cuboid, Disc, Lemon, Ovus, Plane, Polygon, Shape, SmoothTriangle, Sphere, Superellipsoid, Torus,
    Triangle,
};
use crate::source::{Result, Span};

pub const FLAT_TRIANGLES: &str = "triangles with no area";
/// A polygon's corners may lie this share of its size off its plane, as rounded numbers do.
const WARP: f64 = 1e-3;

#[inline]
pub fn ball(p: &mut Parser) -> Result<Sphere> {
    Ok(Sphere { center: vector(p)?, radius: float(p)?.abs() })
}

pub fn corners(p: &mut Parser) -> Result<Bounds> {
    Ok(Bounds::new(vector(p)?, vector(p)?))
}

pub fn sphere(p: &mut Parser, span: Span) -> Result<Object> {
    object(Shape::Sphere(ball(p)?), span)
}

pub fn plane(p: &mut Parser, span: Span) -> Result<Object> {
    match Plane::new(vector(p)?, float(p)?) {
        Some(plane) => object(Shape::Plane(plane), span),
        None => skipped(p, span, "planes with a zero normal"),
    }
}

pub fn cuboid(p: &mut Parser, span: Span) -> Result<Object> {
    object(Shape::Cuboid(Cuboid(corners(p)?)), span)
}

pub fn cylinder(p: &mut Parser, span: Span) -> Result<Object> {
    let (base, cap, radius) = (vector(p)?, vector(p)?, float(p)?);
    match Cone::new((base, radius), (cap, radius), p.take(Word::Open)?) {
        Some(cone) => object(Shape::Cone(cone), span),
        None => skipped(p, span, "cylinders with both ends at one point"),
    }
}

pub fn cone(p: &mut Parser, span: Span) -> Result<Object> {
    match Cone::new((vector(p)?, float(p)?), (vector(p)?, float(p)?), p.take(Word::Open)?) {
        Some(cone) => object(Shape::Cone(cone), span),
        None => skipped(p, span, "cones with both ends at one point"),
    }
}

pub fn disc(p: &mut Parser, span: Span) -> Result<Object> {
    let (center, normal, radius, hole_radius) = (vector(p)?, vector(p)?, float(p)?, p.optional_float(0.0)?);
    match normal.try_normalize() {
        Some(normal) => object(Shape::Disc(Disc { center, normal, radius, hole_radius }), span),
        None => skipped(p, span, "discs with a zero normal"),
    }
}

pub fn torus(p: &mut Parser, span: Span) -> Result<Object> {
    object(Shape::Torus(Torus::new(float(p)?.abs(), float(p)?.abs())), span)
}

pub fn ovus(p: &mut Parser, span: Span) -> Result<Object> {
    let (bottom, top) = (float(p)?, float(p)?);
    if bottom < 0.0 || top < 0.0 {
        return Err(p.error("the radii of an ovus cannot be negative"));
    }
    let (mut distance, mut radius) = (bottom, 2.0 * bottom.max(top));
    p.items(|p, word| {
        match word {
            Word::Distance => distance = float(p)?.abs(),
            Word::Radius => radius = float(p)?,
            // It steers POV-Ray's own solver.
            Word::Precision => _ = float(p)?,
            _ => return Ok(false),
        }
        Ok(true)
    })?;
    let least = (bottom + top + distance) / 2.0;
    if radius < least {
        return Err(p
            .error("the side of this ovus is too tightly curved to reach both balls")
            .hint(format!("give it a `radius` of {least} or more")));
    }
    object(Ovus::shape([bottom, top], distance, radius), span)
}

pub fn lemon(p: &mut Parser, span: Span) -> Result<Object> {
    let ((base, base_radius), (cap, cap_radius)) = ((vector(p)?, float(p)?), (vector(p)?, float(p)?));
    let (radii, length, radius) = ([base_radius.abs(), cap_radius.abs()], cap.distance(base), float(p)?);
    let Some(axis) = (cap - base).try_normalize() else {
        return skipped(p, span, "lemons with both ends at one point");
    };
    let least = Lemon::least_radius(radii, length);
    if radius < least * (1.0 - 1e-9) {
        p.warn(p.last_span(), format!("this lemon's inner radius is too small, so {least:.4} is used"));
    }
    let mut lemon = object(Shape::Lemon(Lemon::new(radii, length, radius.max(least))), span)?;
    let (z, x) = if axis == Vec3::Y { (Vec3::Z, Vec3::X) } else { tangents(axis) };
    lemon.transform(&Affine::from_cols(x, axis, z, base));
    Ok(lemon)
}

pub fn superellipsoid(p: &mut Parser, span: Span) -> Result<Object> {
    let exponents = p.vector2()?;
    if exponents.min_element() < 0.0 {
        return Err(p
            .error("the exponents of a superellipsoid cannot be negative")
            .hint("<1, 1> is a sphere"));
    }
    object(Shape::Superellipsoid(Superellipsoid::new(exponents.x.max(1e-9), exponents.y.max(1e-9))), span)
}

pub fn triangle(p: &mut Parser, span: Span) -> Result<Object> {
    let corners = [vector(p)?, vector(p)?, vector(p)?];
    flat_triangle(p, corners, span)
}

/// POV-Ray's triangles face the other way than the right-hand rule says.
pub fn turned<T>([a, b, c]: [T; 3]) -> [T; 3] {
    [a, c, b]
}

/// POV-Ray takes a smooth triangle with three equal normals for a flat one.
pub fn are_equal([a, b, c]: [Vec3; 3]) -> bool {
    a.abs_diff_eq(b, 1e-10) && a.abs_diff_eq(c, 1e-10)
}

fn flat_triangle(p: &mut Parser, corners: [Vec3; 3], span: Span) -> Result<Object> {
    let triangle = Triangle::new(turned(corners));
    if triangle.has_area() {
        object(Shape::Triangle(triangle), span)
    } else {
        skipped(p, span, FLAT_TRIANGLES)
    }
}

/// Three corners and their normals.
pub fn smooth_corners(p: &mut Parser) -> Result<([Vec3; 3], [Vec3; 3])> {
    let [a, b, c] = [(vector(p)?, vector(p)?), (vector(p)?, vector(p)?), (vector(p)?, vector(p)?)];
    Ok(([a.0, b.0, c.0], [a.1, b.1, c.1]))
}

#[cold]
pub fn warn_of_zero_normals(p: &mut Parser, span: Span) {
    p.warn(span, "triangles with a zero normal at a corner are shaded flat");
}

pub fn smooth_triangle(p: &mut Parser, span: Span) -> Result<Object> {
    let (corners, normals) = smooth_corners(p)?;
    let (triangle, normals) = (Triangle::new(corners), normals.map(Vec3::normalize_or_zero));
    let sides = normals.map(|normal| normal.dot(triangle.normal()));
    if !triangle.has_area() {
        skipped(p, span, FLAT_TRIANGLES)
    } else if normals.contains(&Vec3::ZERO) {
        warn_of_zero_normals(p, span);
        flat_triangle(p, corners, span)
    } else if are_equal(normals) {
        flat_triangle(p, corners, span)
    } else if sides.iter().any(|side| side * sides[0] <= 0.0) {
        skipped(p, span, "smooth triangles whose normals point to both sides")
    } else {
        object(Shape::SmoothTriangle(Arc::new(SmoothTriangle { triangle, normals })), span)
    }
}

/// Coming back to a loop's first corner closes it, and the next corner starts another.
pub fn polygon(p: &mut Parser, span: Span) -> Result<Object> {
    let points = counted(p, 3, Parser::vector)?;
    let size = Bounds::around(points.iter().copied()).size().length();
    let (mut loops, mut rest) = (vec![], &points[..]);
    while let [first, others @ ..] = rest {
        let length = 1 + others.iter().take_while(|point| point.distance(*first) > 1e-10 * size).count();
        loops.push(&rest[..length]);
        rest = rest.get(length + 1..).unwrap_or_default();
    }
    let Some(((corner, normal), shape)) = Polygon::plane(&loops).zip(Polygon::shape(&loops)) else {
        return skipped(p, span, "polygons with no area");
    };
    if points.iter().any(|point| (*point - corner).dot(normal).abs() > WARP * size) {
        return skipped(p, span, "polygons whose corners are not in one plane");
    }
    object(shape, span)
}
