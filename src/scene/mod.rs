//! The description of a scene, as every format gives it: immutable, with its source spans, and with no trace
//! of the language or version that it was written in.

mod atmosphere;
mod camera;
mod finish;
mod globals;
mod interior;
mod light;
mod mesh_camera;
mod model;
mod object;
pub mod settings;
mod texture;

pub use atmosphere::*;
pub use camera::*;
pub use finish::*;
pub use globals::*;
pub use interior::*;
pub use light::*;
pub use mesh_camera::*;
pub use model::*;
pub use object::*;
pub use settings::Settings;
pub use texture::*;

#[derive(Clone, Debug, Default)]
pub struct Scene {
    /// Lights are among them.
    pub objects: Vec<Object>,
    pub camera: Camera,
    pub atmosphere: Atmosphere,
    pub globals: Globals,
    /// For motion blur: the same scene at each further moment while the shutter is open.
    pub later: Vec<Scene>,
}
