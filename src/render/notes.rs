//! Explanations of pictures that are right but surprise their authors.

use super::Job;
use crate::film::Film;
use crate::scene::FogProfile;
use crate::source::Diagnostic;

/// Running out of depth is told from this share of the picture on.
const NOTICEABLE: f64 = 0.005;

impl Job {
    /// They begin with the error that stopped the tracing, if one did.
    pub fn notes(&self, film: &Film) -> Vec<Diagnostic> {
        [
            self.check().err(),
            self.depth_note(film),
            self.fog_note(),
            self.blank_note(film),
            self.denoiser_note(),
        ]
        .into_iter()
        .flatten()
        .map(|note| *note)
        .chain(self.faults())
        .chain(self.renderer.notes.iter().cloned())
        .collect()
    }

    /// Where a user's BRDF first gave a result that is painted. Many materials may run one file.
    fn faults(&self) -> Vec<Diagnostic> {
        let programs =
            self.renderer.world.materials.all().iter().filter_map(|material| material.program.as_ref());
        let mut faults: Vec<_> = programs.filter_map(|program| program.first_fault()).collect();
        faults.sort_by_key(|fault| fault.span.map(|span| (span.file.0, span.start)));
        faults.dedup_by_key(|fault| fault.span);
        faults
    }

    fn depth_note(&self, film: &Film) -> Option<Box<Diagnostic>> {
        let (share, depth) = (film.ran_out(), self.renderer.world.max_depth);
        (share >= NOTICEABLE && self.renderer.settings.picture.depth.is_none()).then(|| {
            let percent = (100.0 * share).round().max(1.0);
            Diagnostic::note(
                None,
                format!(
                    "the trace depth of {depth} ran out in {percent}% of pixels, which are darker for it"
                ),
            )
            .hint(format!("allow more with `global_settings {{ max_trace_level {} }}`", (2 * depth).min(256)))
        })
    }

    fn denoiser_note(&self) -> Option<Box<Diagnostic>> {
        self.renderer.settings.transport.denoise.then(|| match self.renderer.is_guided {
            true => Diagnostic::note(
                None,
                "this picture is denoised: each pixel is mixed with its neighbours, so it is biased",
            ),
            false => Diagnostic::note(None, "this picture is not denoised")
                .hint("`denoise` needs two or more `samples`, and does not act on drawings or anaglyphs"),
        })
    }

    fn fog_note(&self) -> Option<Box<Diagnostic>> {
        let stage = &self.renderer.world.stage;
        let has_fog =
            stage.atmosphere.fogs.iter().any(|fog| !matches!(fog.profile, FogProfile::Exponential { .. }));
        let medium = if has_fog { "fog" } else { stage.atmosphere.media.first().map(|_| "media")? };
        let mut solid = None;
        stage.volumes_at(stage.camera.location, |volume, part| {
            if !stage.volume(volume).is_hollow {
                solid = Some(stage.appearance(part).span);
            }
        });
        let message = format!(
            "no {medium} shows around the camera, because the camera is inside this object and it is solid"
        );
        Some(Diagnostic::note(solid?, message).hint("add `hollow` to the object"))
    }
}
