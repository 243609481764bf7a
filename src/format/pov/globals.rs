//! `global_settings`, with its `radiosity` and `photons` blocks.

use super::{Parser, Word, texture};
use crate::scene::{PhotonAmount, Photons, Radiosity, Subsurface};
use crate::source::Result;

const MOST_LEVELS: u32 = 256;

impl Parser<'_, '_> {
    #[inline(never)]
    pub(super) fn global_setting(&mut self, word: Word) -> Result<bool> {
        match word {
            Word::AmbientLight => self.world.scene.globals.ambient_light = self.rgb()?,
            Word::MaxTraceLevel => {
                self.world.scene.globals.max_depth = self.clamped_count(1..=MOST_LEVELS)?
            }
            Word::AdcBailout => self.world.scene.globals.cutoff = self.float()?,
            Word::IridWavelength => self.world.scene.globals.irid_wavelengths = self.rgb()?,
            Word::AssumedGamma => {
                let gamma = self.gamma()?;
                self.world.scene.globals.gamma.get_or_insert(gamma);
            }
            Word::NoiseGenerator | Word::NumberOfWaves => texture::noise_setting(self, word)?,
            Word::Radiosity => {
                let mut radiosity = self.world.scene.globals.radiosity.take().unwrap_or_default();
                self.block(|p| p.items(|p, word| p.radiosity_item(word, &mut radiosity)))?;
                // Before 3.5 the block only held settings, and a switch of the command turned them on.
                self.world.scene.globals.radiosity = Some(radiosity).filter(|_| self.version >= 3.5);
            }
            Word::Photons => {
                let mut photons = Photons::default();
                self.block(|p| p.items(|p, word| p.photons_item(word, &mut photons)))?;
                self.world.scene.globals.photons = Some(photons);
            }
            Word::Subsurface => {
                let mut samples = 50;
                self.block(|p| {
                    p.items(|p, word| match word {
                        Word::Samples => p.first_count(100_000).map(|count| samples = count).map(|()| true),
                        _ => p.skip_floats_after(word, &[Word::Radiosity]),
                    })
                })?;
                self.world.scene.globals.subsurface = Some(Subsurface { samples });
            }
            Word::MmPerUnit => {
                self.world.scene.globals.mm_per_unit = self.float()?;
                if !self.world.scene.globals.mm_per_unit.is_normal() {
                    return Err(self.error("`mm_per_unit` cannot be 0"));
                }
            }
            Word::Charset => {
                if !self.item(|_, word| Ok(matches!(word, Word::Ascii | Word::Utf8 | Word::Sys)))? {
                    return Err(self.expected("`ascii`, `utf8` or `sys`"));
                }
            }
            _ => {
                return self.skip_floats_after(word, &[Word::MaxIntersections, Word::HfGray16]);
            }
        }
        Ok(true)
    }

    /// For items that tune POV-Ray's own methods and mean nothing here.
    fn skip_floats_after(&mut self, word: Word, skipped: &[Word]) -> Result<bool> {
        while skipped.contains(&word) && self.starts_number()? {
            self.float()?;
            self.comma()?;
        }
        Ok(skipped.contains(&word))
    }

    /// A count that another number may follow, which only POV-Ray's own method has use for.
    fn first_count(&mut self, most: u32) -> Result<u32> {
        let count = self.clamped_count(1..=most)?;
        self.comma()?;
        self.optional_float(0.0)?;
        Ok(count)
    }

    fn skip_cache_file(&mut self) -> Result<()> {
        self.warn(self.last_span(), "light is not saved to or loaded from files: it is worked out afresh");
        self.string().map(drop)
    }

    fn radiosity_item(&mut self, word: Word, radiosity: &mut Radiosity) -> Result<bool> {
        match word {
            Word::Count => radiosity.count = self.first_count(100_000)?,
            Word::RecursionLimit => radiosity.recursion_limit = self.count(1..=20)?,
            Word::ErrorBound => radiosity.error_bound = self.float()?,
            Word::Brightness => radiosity.brightness = self.float()?,
            Word::GrayThreshold => radiosity.gray_threshold = self.float()?,
            Word::MinimumReuse => radiosity.minimum_reuse = self.float()?,
            Word::MaximumReuse => radiosity.maximum_reuse = self.float()?,
            Word::MaxSample => radiosity.max_sample = Some(self.float()?).filter(|most| *most > 0.0),
            Word::Normal => radiosity.normal = self.switch()?,
            Word::Media => radiosity.media = self.switch()?,
            Word::SaveFile | Word::LoadFile => self.skip_cache_file()?,
            _ => {
                return self.skip_floats_after(
                    word,
                    &[
                        Word::AdcBailout,
                        Word::AlwaysSample,
                        Word::LowErrorFactor,
                        Word::NearestCount,
                        Word::PretraceEnd,
                        Word::PretraceStart,
                        Word::Subsurface,
                    ],
                );
            }
        }
        Ok(true)
    }

    fn photons_item(&mut self, word: Word, photons: &mut Photons) -> Result<bool> {
        match word {
            Word::Spacing => photons.amount = PhotonAmount::Spacing(self.float()?),
            Word::Count => photons.amount = PhotonAmount::Count(self.float()? as u32),
            Word::Gather => {
                let least = self.count(0..=100_000)?;
                self.comma()?;
                photons.gather = [least, self.count(0..=100_000)?.max(least)];
            }
            Word::Radius => {
                photons.radius = Some(self.optional_float(0.0)?).filter(|radius| *radius > 0.0);
                while self.comma()? {
                    self.optional_float(0.0)?;
                }
            }
            Word::MaxTraceLevel => photons.max_depth = Some(self.clamped_count(1..=MOST_LEVELS)?),
            Word::AdcBailout => photons.cutoff = Some(self.float()?),
            Word::Media => {
                photons.media_steps = self.clamped_count(0..=100_000)?;
                self.comma()?;
                photons.media_spacing = self.optional_float(1.0)?;
            }
            Word::SaveFile | Word::LoadFile => self.skip_cache_file()?,
            _ => {
                return self.skip_floats_after(word, &[Word::Autostop, Word::ExpandThresholds, Word::Jitter]);
            }
        }
        Ok(true)
    }
}
