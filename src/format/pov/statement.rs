//! The top level of a scene.

use super::camera::CameraDraft;
use super::lexer::Kind;
use super::material::attach_texture;
use super::{Parser, Word, texture};
use crate::math::{Gamma, Rgbft};
use crate::scene::{Body, Object, Scene};
use crate::source::{Diagnostic, Result};

/// POV-Ray takes a scene that names no version for one of its last release before 3.7.
const UNNAMED_VERSION: f64 = 3.62;

/// The scene so far.
#[derive(Default)]
pub struct World {
    pub scene: Scene,
    pub camera: Option<CameraDraft>,
    /// From `#default`.
    pub default_camera: Option<CameraDraft>,
    /// The levels of the tree of the object that was read last.
    pub height: usize,
    /// The objects that have been put in the scene or in a group, and what else the limits count.
    members: usize,
    triangles: usize,
    pixels: usize,
}

impl Parser<'_, '_> {
    /// The version that governs the whole picture, if the text were to end here.
    pub fn final_version(&self) -> f64 {
        if self.directives.has_version { self.version } else { UNNAMED_VERSION }
    }

    /// What the scene's colour numbers mean, if the text were to end here.
    pub fn working_gamma(&self) -> Option<Gamma> {
        self.world.scene.globals.gamma.or((self.final_version() >= 3.7).then_some(Gamma::LINEAR))
    }

    #[inline(never)]
    pub(super) fn statements(&mut self) -> Result<()> {
        loop {
            if let Some(object) = self.object()? {
                self.place(object)?;
            } else if self.peek()? == Kind::End {
                return Ok(());
            } else if !self.take_mark(b';')? && !self.item(Self::statement)? {
                return Err(self.stray_token());
            }
        }
    }

    fn place(&mut self, mut object: Object) -> Result<()> {
        if object.texture.is_none() && !matches!(object.body, Body::Light(_)) {
            object.texture = Some(attach_texture(&object, texture::default_texture(self)));
        }
        self.count_members(1)?;
        self.world.scene.objects.push(object);
        Ok(())
    }

    pub(super) fn count_triangles(&mut self, more: usize) -> Result<()> {
        self.world.triangles = self.world.triangles.saturating_add(more);
        self.loader.limits.triangles.check(self.world.triangles)?;
        self.loader.may_go_on()
    }

    pub(super) fn count_pixels(&mut self, more: usize) -> Result<()> {
        self.world.pixels = self.world.pixels.saturating_add(more);
        self.loader.limits.image.check(self.world.pixels)?;
        self.loader.may_go_on()
    }

    pub(super) fn count_members(&mut self, more: usize) -> Result<()> {
        self.world.members += more;
        self.loader.limits.objects.check(self.world.members)?;
        self.loader.may_go_on()
    }

    #[inline(never)]
    fn statement(&mut self, word: Word) -> Result<bool> {
        self.count_members(matches!(word, Word::Fog | Word::Rainbow | Word::Media).into())?;
        match word {
            Word::Camera => self.world.camera = Some(self.camera()?),
            Word::GlobalSettings => self.block(|p| p.items(Self::global_setting))?,
            Word::Background => self.world.scene.atmosphere.background = self.background()?,
            Word::SkySphere => self.world.scene.atmosphere.sky = Some(self.sky_sphere()?),
            Word::Fog => {
                let fog = self.fog()?.finished();
                self.world.scene.atmosphere.fogs.extend(fog);
            }
            Word::Rainbow => {
                let rainbow = self.rainbow()?;
                self.world.scene.atmosphere.rainbows.push(rainbow);
            }
            Word::Media => {
                let medium = self.medium()?;
                self.world.scene.atmosphere.media.push(medium);
            }
            // The oldest directives need no `#`.
            Word::Declare
            | Word::Include
            | Word::Default
            | Word::Version
            | Word::MaxTraceLevel
            | Word::MaxIntersections => {
                self.nested(|p| p.directive(word, 0))?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Before 3.7 a background has no transparency.
    fn background(&mut self) -> Result<Rgbft> {
        let color = self.block(Self::color)?;
        Ok(if self.final_version() >= 3.7 { color } else { Rgbft::opaque(color.rgb) })
    }

    #[cold]
    fn stray_token(&self) -> Box<Diagnostic> {
        let error = self.mismatch("an object, a light or a camera");
        let error = match self.stream.raw() {
            Kind::Mark(b'}') => Diagnostic::error(self.span(), "this `}` closes nothing")
                .hint("look for a `}` too many above it"),
            Kind::Word(
                Word::Pigment | Word::Texture | Word::Finish | Word::Translate | Word::Rotate | Word::Scale,
            ) => error.hint("this belongs inside an object, before its closing `}`"),
            _ => error,
        };
        self.advised(error, true)
    }

    /// Writes the effects of the version into the scene.
    #[inline(never)]
    pub(super) fn finished_scene(&mut self) -> Scene {
        let (gamma, is_old) = (self.working_gamma(), self.final_version() < 3.7);
        self.world.scene.globals.noise = super::texture::noise(self);
        let camera = self.world.camera.take().unwrap_or_else(|| self.default_camera());
        let mut scene = std::mem::take(&mut self.world).scene;
        scene.camera = camera.finished();
        (scene.globals.gamma, scene.globals.old_transparency) = (gamma, is_old);
        scene.globals.least_gap = 1e-4;
        if let Some(radiosity) = &mut scene.globals.radiosity {
            radiosity.keeps_ambient = is_old;
        }
        scene
    }
}
