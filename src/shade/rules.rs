use crate::math::Rgbft;
use crate::scene::settings::{Mistakes, Model, Models, Shading, View, Views};
use crate::scene::{Beam, Light, Settings};
use crate::stage::{Hub, Stage};

/// With fewer items the tree is as fast as a buffer.
const FEWEST_FOR_BUFFERS: usize = 2;

/// The settings and the scene's own wishes, settled into what shading asks at every hit.
#[derive(Clone, Debug)]
pub struct Rules {
    pub max_depth: u32,
    pub cutoff: f64,
    /// POV-Ray's level, from 0 to 9.
    pub quality: u32,
    pub has_shadows: bool,
    pub background: Rgbft,
    /// The background seen directly, or through glass, is left out of the picture.
    pub alpha: bool,
    pub models: Models,
    pub views: Views,
    pub mistakes: Mistakes,
    /// The scene has fog, glow, a rainbow or media.
    pub has_air: bool,
    /// Some term or lamp is hidden.
    pub isolates: bool,
    /// Some setting changes the surface before it is shaded.
    pub alters_surface: bool,
    /// Lamps light a surface as POV-Ray's own model says, with no mistakes.
    pub is_usual: bool,
    pub uses_ambient: bool,
    /// Diffuse layers are listed in the scratch space, for the integrator to light indirectly.
    pub gathers: bool,
    /// Highlights reflect the light of other surfaces too, and `ambient` without `diffuse` is emission.
    pub is_physical: bool,
    pub opaque_to_lamps: OpaqueToLamps,
    /// The stage's, less any lamps that glowing surfaces stand for.
    pub lamp_sets: Vec<Vec<u32>>,
    /// Mirror rays are scattered by the surface's roughness.
    pub is_glossy: bool,
    pub shadow_tolerance: f64,
    /// The lamps that glow, and those that light media.
    pub glowing_lamps: Vec<u32>,
    pub media_lamps: Vec<u32>,
    /// For the eye and then each lamp, the point that its rays pass, if a buffer is to be kept for it.
    pub hubs: Vec<Option<Hub>>,
}

/// The clear objects that cast full shadows, because photons carry the light through them.
#[derive(Clone, Copy, Debug)]
pub enum OpaqueToLamps {
    Nothing,
    PhotonTargets,
    Glass,
}

impl Rules {
    pub fn new(stage: &Stage, settings: &Settings) -> Rules {
        let Settings { picture, models, views, mistakes, .. } = settings;
        let air = &stage.atmosphere;
        let lamps = |chosen: &dyn Fn(&Light) -> bool| -> Vec<u32> {
            (0..stage.lamps.len() as u32).filter(|lamp| chosen(&stage.lamps[*lamp as usize].light)).collect()
        };
        let glowing_lamps = lamps(&|light| light.glow != 0.0);
        let has_air = !(air.fogs.is_empty()
            && air.rainbows.is_empty()
            && air.media.is_empty()
            && glowing_lamps.is_empty())
            || models.fog.is_some()
            || stage.volumes.iter().any(|volume| !volume.interior.media.is_empty());
        let isolates = views.view != View::Picture || views.light.is_some();
        Rules {
            max_depth: picture.depth.unwrap_or(stage.globals.max_depth),
            cutoff: picture.cutoff.unwrap_or(stage.globals.cutoff),
            quality: picture.quality,
            has_shadows: picture.quality >= 4,
            background: picture.background.map_or(air.background, Rgbft::opaque),
            alpha: picture.alpha,
            models: models.clone(),
            views: views.clone(),
            mistakes: mistakes.clone(),
            has_air: has_air && picture.quality >= 9,
            isolates,
            alters_surface: models.shading != Shading::PerPixel
                || models.edges
                || models.terminator_fix
                || mistakes.unnormalized,
            is_usual: models.model == Model::AsWritten && !mistakes.unclamped,
            uses_ambient: models.model != Model::Vrml97,
            gathers: false,
            is_physical: false,
            opaque_to_lamps: OpaqueToLamps::Nothing,
            lamp_sets: stage.lamp_sets.clone(),
            is_glossy: settings.transport.glossy,
            // VRML97 has its own rules for lamps, and a view of one term or lamp needs each apart.
            shadow_tolerance: if models.model == Model::Vrml97 || isolates {
                0.0
            } else {
                settings.transport.shadow_tolerance
            },
            hubs: hubs(stage, settings),
            glowing_lamps,
            media_lamps: lamps(&|light| light.media_interaction && light.beam != Beam::Shadowless),
        }
    }
}

fn hubs(stage: &Stage, settings: &Settings) -> Vec<Option<Hub>> {
    // A count of tests must not depend on which pixels came before.
    let is_wanted = stage.geometry.bounded_count() >= FEWEST_FOR_BUFFERS
        && settings.views.view != View::Tests
        && !settings.mistakes.no_bvh
        && settings.mistakes.epsilon.is_none();
    let eye = stage.camera.location;
    let is_point = |light: &Light| !light.parallel && light.area.is_none() && light.beam != Beam::Shadowless;
    let lamps = stage
        .lamps
        .iter()
        .map(|lamp| (is_point(&lamp.light) && lamp.window.is_none()).then_some(lamp.light.position));
    let centers = [Some(eye)].into_iter().chain(lamps);
    centers.map(|center| center.filter(|_| is_wanted).map(|center| Hub::new(center, eye))).collect()
}
