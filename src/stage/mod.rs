//! The compiled scene: every primitive in world space with its inherited texture, under one tree.

mod appearance;
mod buffer;
mod camera;
mod compile;
mod csg;
mod face;
mod finishes;
mod framing;
mod geometry;
mod light;
mod polytope;
mod query;
mod shaft;
mod solid;
mod surface_point;
mod volume;

pub use appearance::Appearance;
pub use buffer::{BufferCenter, Buffers, Shortlist};
pub use camera::{FittedCamera, Side};
pub use face::Face;
pub use finishes::Finishes;
pub use framing::focus_distance;
pub use geometry::{Geometry, Part};
pub use light::PlacedLight;
pub use query::{Filters, Hit, Occlusion, Query};
pub use shaft::Shaft;
pub use solid::Solid;
pub use surface_point::SurfacePoint;
pub use volume::{Boundary, Volume, VolumeId, Volumes};

use std::sync::{Arc, OnceLock};

use crate::sampling::SphereTable;
use crate::scene::{Atmosphere, Camera, Globals, Scene};
use crate::source::{Loader, Result};

#[derive(Debug)]
pub struct Stage {
    pub geometry: Geometry,
    /// What each of the geometry's parts looks like.
    appearances: Vec<Appearance>,
    pub finishes: Finishes,
    pub volumes: Vec<Volume>,
    pub lights: Vec<PlacedLight>,
    /// The lights that reach each light group. The first is for objects in no group.
    light_sets: Vec<Vec<u32>>,
    pub camera: Camera,
    pub atmosphere: Atmosphere,
    /// The sky's brightness, once a picture has needed it. Turning the sky does not change it.
    pub sky_table: OnceLock<Option<Arc<SphereTable>>>,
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
        let compile::Compiled { geometry, mut appearances, volumes, lights, light_sets } =
            compiler.finish()?;
        let finishes = Finishes::new(&mut appearances, &geometry.parts);
        Ok(Stage {
            geometry,
            appearances,
            finishes,
            volumes,
            lights,
            light_sets,
            camera,
            atmosphere,
            sky_table: OnceLock::new(),
            globals,
            later,
        })
    }

    #[inline]
    pub fn appearance(&self, part: u32) -> &Appearance {
        &self.appearances[part as usize]
    }

    /// The numbers of the lights that reach a part.
    #[inline(always)]
    pub fn lights_at(&self, part: u32) -> &[u32] {
        &self.light_sets[self.appearance(part).light_set as usize]
    }

    #[inline]
    pub fn volume_of(&self, part: u32) -> &Volume {
        self.volume(self.appearance(part).volume)
    }

    #[inline]
    pub fn volume(&self, id: VolumeId) -> &Volume {
        &self.volumes[id.0 as usize]
    }
}
