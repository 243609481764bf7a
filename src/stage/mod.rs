//! The compiled scene: every primitive in world space with its inherited texture, under one tree.

mod buffer;
mod compile;
mod csg;
mod eye;
mod geometry;
mod lamp;
mod look;
mod lookout;
mod polytope;
mod query;
mod solid;
mod spot;
mod volume;

pub use buffer::{Buffers, Hub, Shortlist};
pub use eye::{Eye, Side};
pub use geometry::{Geometry, Part};
pub use lamp::Lamp;
pub use look::Look;
pub use lookout::focus_distance;
pub use query::{Filters, Hit, Occlusion, Query};
pub use solid::Solid;
pub use spot::Spot;
pub use volume::{Volume, VolumeId};

use std::sync::Arc;

use crate::scene::{Atmosphere, Camera, Globals, Scene};
use crate::source::{Loader, Result};

#[derive(Debug)]
pub struct Stage {
    pub geometry: Geometry,
    /// What each of the geometry's parts looks like.
    pub looks: Vec<Look>,
    pub volumes: Vec<Volume>,
    pub lamps: Vec<Lamp>,
    /// The lamps that reach each light group. The first is for objects in no group.
    pub lamp_sets: Vec<Vec<u32>>,
    pub camera: Camera,
    pub atmosphere: Atmosphere,
    pub globals: Globals,
    /// For motion blur: the stage at each further moment while the shutter is open.
    pub later: Vec<Arc<Stage>>,
}

impl Stage {
    pub fn compile(scene: Scene, loader: &mut Loader) -> Result<Stage> {
        let Scene { objects, camera, atmosphere, globals, later } = scene;
        let later = later.into_iter().map(|scene| Stage::compile(scene, loader).map(Arc::new));
        let later = later.collect::<Result<_>>()?;
        let mut compiler = compile::Compiler::new(&loader.limits, &loader.cancel);
        compiler.reserve(objects.len());
        for object in objects {
            compiler.add(&object)?;
        }
        let compile::Compiled { geometry, looks, volumes, lamps, lamp_sets } = compiler.finish()?;
        Ok(Stage { geometry, looks, volumes, lamps, lamp_sets, camera, atmosphere, globals, later })
    }

    #[inline]
    pub fn look(&self, part: u32) -> &Look {
        &self.looks[part as usize]
    }

    #[inline]
    pub fn volume(&self, id: VolumeId) -> &Volume {
        &self.volumes[id.0 as usize]
    }
}
