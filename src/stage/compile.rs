//! Walks the object tree, handing transforms, textures, interiors and flags down to the primitives.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use super::appearance::{Mapping, PlacedTexture, RareAppearance};
use super::csg::{Bounded, Compound, Recipe, Rule};
use super::geometry::Node;
use super::{Appearance, Geometry, Part, PlacedLight, Solid, Volume, VolumeId};
use crate::bvh::Bvh;
use crate::math::{Affine, Bounds, Rgbft, Vec3};
use crate::scene::{Attached, Body, Flags, Interior, Light, Object, Operation, Texture};
use crate::shape::{ROUNDING, Shape};
use crate::source::{Cancel, Limits, Result, Span};

pub(super) struct Compiled {
    pub geometry: Geometry,
    pub appearances: Vec<Appearance>,
    pub volumes: Vec<Volume>,
    pub lights: Vec<PlacedLight>,
    pub light_sets: Vec<Vec<u32>>,
}

pub(super) struct Compiler<'a> {
    limits: &'a Limits,
    cancel: &'a Cancel,
    parts: Vec<Part>,
    appearances: Vec<Appearance>,
    compounds: Vec<Compound>,
    /// The top-level nodes, each with the box in which it can be hit or can hold a point.
    items: Vec<(Node, Bounds)>,
    volumes: Vec<Volume>,
    lights: Vec<PlacedLight>,
    groups: Vec<LightGroup>,
    untextured: PlacedTexture,
    /// Objects visited. Shared groups can name far more of them than the text has.
    visited: usize,
}

#[derive(Default)]
struct LightGroup {
    lights: Vec<u32>,
    parent: usize,
    global_lights: bool,
}

/// What an object takes from its ancestors.
#[derive(Clone, Default)]
struct Inherited {
    to_world: Option<Affine>,
    outer: Option<PlacedTexture>,
    inner: Option<PlacedTexture>,
    cutaway: Option<Arc<[u32]>>,
    volume: Option<VolumeId>,
    flags: Flags,
    photon_target: Option<f64>,
    group: usize,
    /// It is within a compound, and not a top-level item.
    is_nested: bool,
    depth: usize,
}

/// Flags whose opposite, on a child, undoes them.
const OPPOSITES: [Flags; 3] = [
    Flags::HOLLOW.union(Flags::SOLID),
    Flags::PHOTON_REFLECTION_ON.union(Flags::PHOTON_REFLECTION_OFF),
    Flags::PHOTON_REFRACTION_ON.union(Flags::PHOTON_REFRACTION_OFF),
];

impl<'a> Compiler<'a> {
    pub fn new(limits: &'a Limits, cancel: &'a Cancel) -> Compiler<'a> {
        let texture = Arc::new(Texture::plain(Rgbft::default(), Arc::default()));
        Compiler {
            limits,
            cancel,
            parts: vec![],
            appearances: vec![],
            compounds: vec![],
            items: vec![],
            volumes: [false, true].map(|is_hollow| Volume::new(Arc::default(), None, is_hollow)).into(),
            lights: vec![],
            groups: vec![LightGroup::default()],
            untextured: PlacedTexture::new(texture, Mapping::Uniform),
            visited: 0,
        }
    }

    pub fn reserve(&mut self, objects: usize) {
        self.parts.reserve(objects);
        self.appearances.reserve(objects);
        self.items.reserve(objects);
    }

    /// Adds a top-level object. Its unions dissolve into their children.
    pub fn add(&mut self, object: &Object) -> Result<()> {
        self.visit(object, &Inherited::default(), Rule::Union, &mut vec![])
    }

    /// Adds an object as one node.
    pub fn add_whole(&mut self, object: &Object) -> Result<Option<Bounded>> {
        let whole = self.whole(object, None, 0)?;
        whole.inspect(|whole| self.items.push((whole.node, whole.surface)));
        Ok(whole)
    }

    pub fn finish(self) -> Result<Compiled> {
        let Compiler {
            mut parts,
            appearances,
            compounds,
            items,
            volumes,
            lights,
            groups,
            limits,
            cancel,
            ..
        } = self;
        let first_compound = parts.len() as u32;
        let number = |node: Node| match node {
            Node::Part(index) => index,
            Node::Compound(index) => first_compound + index,
        };
        for (node, _) in &items {
            if let Node::Compound(index) = node {
                compounds[*index as usize].mark_bounding_parts(number(*node), &mut parts);
            }
        }
        let is_bounded = |bounds: &Bounds| bounds.is_finite() || bounds.is_empty();
        let unbounded = items.iter().filter(|item| !is_bounded(&item.1)).map(|item| number(item.0)).collect();
        let numbers = items.iter().map(|item| number(item.0)).collect();
        let bounded = items.into_iter().filter(|item| is_bounded(&item.1));
        let tree = Bvh::build_numbered(bounded.map(|(node, bounds)| (bounds, number(node))), cancel);
        cancel.check()?;
        let light_set = |group| limits.check_memory(0).map(|()| lights_reaching(&groups, group));
        let light_sets = (0..groups.len()).map(light_set).collect::<Result<_>>()?;
        static SERIAL: AtomicU32 = AtomicU32::new(1);
        let serial = SERIAL.fetch_add(1, Ordering::Relaxed);
        let geometry = Geometry { parts, compounds, tree, unbounded, items: numbers, serial };
        Ok(Compiled { geometry, appearances, volumes, lights, light_sets })
    }

    fn whole(&mut self, object: &Object, to_world: Option<Affine>, depth: usize) -> Result<Option<Bounded>> {
        let inherited = Inherited { to_world, is_nested: true, depth, ..Inherited::default() };
        let (mut children, first_part) = (vec![], self.parts.len() as u32);
        self.visit(object, &inherited, Rule::Union, &mut children)?;
        if children.len() <= 1 {
            return Ok(children.pop());
        }
        let (rule, flags, volume) = (Rule::Union, Flags::empty(), VolumeId::SOLID);
        Ok(Some(self.compound(Recipe {
            rule,
            children,
            clips: vec![],
            bounds: vec![],
            flags,
            volume,
            first_part,
        })))
    }

    /// Compiles an object into `siblings`, which its parent combines by `outer`, or into the top level.
    fn visit(
        &mut self,
        object: &Object,
        parent: &Inherited,
        outer: Rule,
        siblings: &mut Vec<Bounded>,
    ) -> Result<()> {
        self.visited += 1;
        let within_limits =
            self.limits.objects.check(self.visited / 2).and(self.limits.nesting.check(parent.depth));
        within_limits.and(self.limits.check_memory(0)).map_err(|error| error.at(object.span))?;
        self.cancel.check()?;
        let mut own = self.inherit(object, parent);
        let (clips, bounds) = object.extras.as_ref().map_or((&[][..], &[][..]), |e| (&e.clips, &e.bounds));
        let rule = match &object.body {
            Body::Group(operation, _) => rule_of(*operation, own.flags.contains(Flags::INVERSE)),
            _ => outer,
        };
        let bounds = match &object.body {
            Body::Shape(shape) if shape.primitive().bounds().is_finite() => &[],
            Body::Light(_) => &[],
            _ => bounds,
        };
        if rule == outer && clips.is_empty() && bounds.is_empty() {
            return self.visit_body(object, &own, rule, siblings);
        }
        let is_nested = std::mem::replace(&mut own.is_nested, true);
        let volume = *own.volume.get_or_insert_with(|| self.new_volume(None, None, own.flags));
        let (mut children, first_part) = (vec![], self.parts.len() as u32);
        self.visit_body(object, &own, rule, &mut children)?;
        if !children.is_empty() {
            let (clips, bounds) = (self.limiting(clips, &own)?, self.limiting(bounds, &own)?);
            let whole =
                self.compound(Recipe { rule, children, clips, bounds, flags: own.flags, volume, first_part });
            self.place(whole, is_nested, siblings);
        }
        Ok(())
    }

    fn visit_body(
        &mut self,
        object: &Object,
        own: &Inherited,
        rule: Rule,
        into: &mut Vec<Bounded>,
    ) -> Result<()> {
        match &object.body {
            Body::Shape(shape) => {
                self.limits.objects.check(self.parts.len() + 1).map_err(|error| error.at(object.span))?;
                let part = self.part(shape, object, own);
                self.place(part, own.is_nested, into);
                Ok(())
            }
            Body::Light(light) => self.light(light, object.span, own, rule, into),
            Body::Group(operation, children) => self.group(*operation, children, own.clone(), rule, into),
        }
    }

    #[inline(never)]
    fn group(
        &mut self,
        operation: Operation,
        children: &[Object],
        mut own: Inherited,
        rule: Rule,
        into: &mut Vec<Bounded>,
    ) -> Result<()> {
        own.volume = own.volume.or_else(|| Some(self.new_volume(None, None, own.flags)));
        if let Operation::LightGroup { global_lights } = operation {
            self.groups.push(LightGroup { lights: vec![], parent: own.group, global_lights });
            own.group = self.groups.len() - 1;
        }
        let first_part = self.parts.len();
        for (index, child) in children.iter().enumerate() {
            if index == 1 && operation == Operation::Difference {
                own.flags.toggle(Flags::INVERSE);
            }
            if index == 1 && rule == Rule::Intersection && own.flags.contains(Flags::CUTAWAY_TEXTURES) {
                let is_solid = |part: &usize| !self.parts[*part].flags.contains(Flags::INVERSE);
                own.cutaway =
                    Some((first_part..self.parts.len()).filter(is_solid).map(|part| part as u32).collect());
            }
            self.visit(child, &own, rule, into)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn light(
        &mut self,
        light: &Light,
        span: Span,
        own: &Inherited,
        rule: Rule,
        into: &mut Vec<Bounded>,
    ) -> Result<()> {
        let window = light.projected_through.as_ref();
        let window = window.map(|window| Solid::compile(window, self.limits, self.cancel)).transpose()?;
        self.groups[own.group].lights.push(self.lights.len() as u32);
        self.lights.push(PlacedLight::new(light, own.to_world.as_ref(), window, span));
        match &light.looks_like {
            Some(body) => {
                let flags = body.flags | Flags::NO_SHADOW | Flags::LIGHT_BODY;
                self.visit(&Object { flags, ..body.clone() }, own, rule, into)
            }
            None => Ok(()),
        }
    }

    fn inherit(&mut self, object: &Object, parent: &Inherited) -> Inherited {
        let mut own = parent.clone();
        own.depth += 1;
        if let Some(transform) = object.transform.as_deref() {
            own.to_world = Some(parent.to_world.map_or(*transform, |outer| outer * *transform));
        }
        // POV-Ray honours `no_shadow` only on what is top-level once unions are dissolved.
        let flags = if parent.is_nested { object.flags - Flags::NO_SHADOW } else { object.flags };
        OPPOSITES.iter().filter(|pair| flags.intersects(**pair)).for_each(|pair| own.flags -= *pair);
        own.flags = (own.flags | (flags - Flags::INVERSE)) ^ (flags & Flags::INVERSE);

        let outer = |attached: &Attached<Texture>| {
            let to_world = || attached.placement(own.to_world.as_ref());
            PlacedTexture::new(attached.value.clone(), mapping(attached.value.is_uniform(), flags, to_world))
        };
        if let Some(texture) = &object.texture {
            (own.outer, own.cutaway) = (Some(outer(texture)), None);
        }
        if let Some(extras) = &object.extras {
            own.inner = extras.interior_texture.as_ref().map(outer).or(own.inner.take());
            own.photon_target = extras.photon_target.or(own.photon_target);
            if let Some(interior) = &extras.interior {
                let to_media =
                    interior.placement(own.to_world.as_ref()).map(|to_world| Box::new(to_world.inverse()));
                own.volume = Some(self.new_volume(Some(&interior.value), to_media, own.flags));
            }
        }
        own
    }

    fn new_volume(
        &mut self,
        interior: Option<&Arc<Interior>>,
        to_media: Option<Box<Affine>>,
        flags: Flags,
    ) -> VolumeId {
        let interior = interior.unwrap_or(&self.volumes[0].interior).clone();
        self.volumes.push(Volume::new(interior, to_media, flags.contains(Flags::HOLLOW)));
        VolumeId(self.volumes.len() as u32 - 1)
    }

    fn limiting(&mut self, objects: &[Attached<Object>], own: &Inherited) -> Result<Vec<Bounded>> {
        let compile = |limit: &Attached<Object>| {
            self.whole(&limit.value, limit.placement(own.to_world.as_ref()), own.depth).transpose()
        };
        objects.iter().filter_map(compile).collect()
    }

    fn compound(&mut self, recipe: Recipe) -> Bounded {
        let (compound, bounded) =
            Compound::new(recipe, Node::Compound(self.compounds.len() as u32), &self.parts, self.cancel);
        self.compounds.push(compound);
        bounded
    }

    fn place(&mut self, bounded: Bounded, is_nested: bool, siblings: &mut Vec<Bounded>) {
        if is_nested {
            siblings.push(bounded);
        } else {
            // Whatever is inside out holds the camera, wherever that is.
            self.items.push((
                bounded.node,
                if bounded.holds_beyond { Bounds::EVERYWHERE } else { bounded.surface },
            ));
        }
    }

    fn part(&mut self, shape: &Shape, object: &Object, own: &Inherited) -> Bounded {
        let appearance = self.appearance(object, own);
        let rare = appearance.rare.as_deref();
        let is_opaque = appearance.outer.texture.is_opaque()
            && rare.and_then(|rare| rare.inner.as_ref()).is_none_or(|outer| outer.texture.is_opaque())
            && rare
                .and_then(|rare| rare.part_textures.as_ref())
                .is_none_or(|own| own.0.iter().all(|t| t.is_opaque()))
            && own
                .cutaway
                .as_ref()
                .is_none_or(|cut| cut.iter().all(|part| self.parts[*part as usize].is_opaque));
        let volume = self.volume_of(&appearance.outer.texture, is_opaque, own);

        // Texture coordinates and per-part textures are read in the shape's own space.
        let needs_own_space = appearance.outer.uses_uv || rare.is_some();
        let baked =
            own.to_world.filter(|_| !needs_own_space).and_then(|to_world| shape.primitive().baked(&to_world));
        let to_world = own.to_world.filter(|_| baked.is_none());
        let shape = baked.unwrap_or_else(|| shape.clone());
        let primitive = shape.primitive();
        let surface =
            padded(to_world.map_or_else(|| primitive.bounds(), |to_world| primitive.bounds_under(&to_world)));
        let zone = match own.is_nested.then(|| primitive.solid_bounds()) {
            Some(solid) if solid != primitive.bounds() => {
                surface.union(&padded(to_world.map_or(solid, |to_world| solid.transformed(&to_world))))
            }
            _ => surface,
        };
        let to_local = to_world.map(|to_world| Box::new(to_world.inverse()));
        let is_left_for_good = [shape.is_flat() || shape.is_convex(), shape.is_flat()];
        let item = self.parts.len() as u32;
        self.parts.push(Part { shape, to_local, flags: own.flags, is_opaque, item, is_left_for_good });
        self.appearances.push(Appearance { volume, ..appearance });
        let node = Node::Part(item);
        Bounded { node, surface, zone, holds_beyond: own.flags.contains(Flags::INVERSE) }
    }

    fn appearance(&self, object: &Object, own: &Inherited) -> Appearance {
        let part_textures = (object.extras.as_ref().map(|extras| &extras.part_textures))
            .filter(|textures| !textures.is_empty())
            .map(|textures| (textures.clone(), mapping(false, object.flags, || own.to_world)));
        let is_rare = part_textures.is_some()
            || own.inner.is_some()
            || own.cutaway.is_some()
            || own.photon_target.is_some();
        let rare = is_rare.then(|| {
            let (inner, cutaway) = (own.inner.clone(), own.cutaway.clone());
            Box::new(RareAppearance { inner, part_textures, cutaway, photon_target: own.photon_target })
        });
        let outer = own.outer.as_ref().unwrap_or(&self.untextured).clone();
        Appearance {
            outer,
            rare,
            volume: VolumeId::SOLID,
            light_set: own.group as u32,
            span: object.span,
            finish: None,
        }
    }

    /// Interior items in a finish go into the volume, which siblings share: the last one written wins.
    fn volume_of(&mut self, texture: &Texture, is_opaque: bool, own: &Inherited) -> VolumeId {
        let finish = texture.layers().and_then(<[_]>::last).map(|layer| &layer.finish);
        let is_hollow = own.flags.contains(Flags::HOLLOW);
        let id = match own.volume {
            Some(id) => id,
            None if !is_opaque || finish.is_some_and(|finish| finish.ior.is_some()) => {
                self.new_volume(None, None, own.flags)
            }
            None => return if is_hollow { VolumeId::HOLLOW } else { VolumeId::SOLID },
        };
        let volume = &mut self.volumes[id.0 as usize];
        volume.is_hollow = is_hollow;
        if volume.ior == 1.0 && !is_opaque {
            texture.each_layer(&mut Default::default(), &mut |layer| {
                volume.ior = layer.finish.glass_index().unwrap_or(volume.ior);
            });
        }
        if let Some(finish) = finish {
            volume.ior = finish.ior.unwrap_or(volume.ior);
            volume.caustics = finish.caustics.unwrap_or(volume.caustics);
            volume.refraction = finish.refraction.unwrap_or(1.0);
        }
        id
    }
}

fn rule_of(operation: Operation, is_inverted: bool) -> Rule {
    match (operation, is_inverted) {
        (Operation::Union | Operation::LightGroup { .. }, false) => Rule::Union,
        (Operation::Merge, false) | (Operation::Intersection | Operation::Difference, true) => Rule::Merge,
        _ => Rule::Intersection,
    }
}

fn mapping(is_uniform: bool, flags: Flags, to_world: impl FnOnce() -> Option<Affine>) -> Mapping {
    match () {
        _ if is_uniform => Mapping::Uniform,
        _ if flags.contains(Flags::UV_MAPPING) => Mapping::Uv,
        _ => to_world().map_or(Mapping::World, |to_world| Mapping::Moved(Arc::new(to_world.inverse()))),
    }
}

/// Grown by the rounding error of the hits that it must hold.
fn padded(bounds: Bounds) -> Bounds {
    if bounds.is_empty() {
        return Bounds::EMPTY;
    }
    let finite = |corner: Vec3| Vec3::select(corner.is_finite_mask(), corner.abs(), Vec3::ZERO);
    bounds.padded(ROUNDING * finite(bounds.min).max(finite(bounds.max)).max_element())
}

/// A group's own lights and those of the groups around it, and the global ones if it asks for them.
fn lights_reaching(groups: &[LightGroup], mut index: usize) -> Vec<u32> {
    let mut lights =
        if index == 0 || groups[index].global_lights { groups[0].lights.clone() } else { vec![] };
    while index != 0 {
        lights.extend(&groups[index].lights);
        index = groups[index].parent;
    }
    lights
}
