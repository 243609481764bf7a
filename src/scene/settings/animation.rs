use super::{Control, Settings, Value};

settings! {
    /// Frames and their clock, as in POV-Ray.
    Animation "Animation" {
        /// The numbers of an animation's first and last frames. One number N means 1..N.
        "frames" frames: Option<Interval<u32>> = None, Read, in 0..=1_000_000;
        /// The clock at the first and the last frame.
        "clocks" clocks: Interval<f64> = Interval([0.0, 1.0]), Read;
        /// Ends the clock one frame short, so that the animation loops without a pause.
        "cyclic" cyclic: bool = false, Read;
        /// Renders only these of the frames. One number means that frame alone.
        "frame" chosen: Option<Selection> = None, Read, in 0..=1_000_000;
        /// Frames in each second of an animated PNG or GIF.
        "fps" fps: u32 = 25, Develop, in 1..=100;
    }
}

/// What a scene's text is told about time.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moment {
    pub is_animation: bool,
    pub frame: u32,
    /// The first and the last.
    pub frames: [u32; 2],
    pub clock: f64,
    pub clocks: [f64; 2],
    /// From one frame to the next.
    pub clock_delta: f64,
}

impl Settings {
    /// The frames to render, if there is an animation.
    pub(crate) fn chosen_frames(&self) -> Option<std::ops::RangeInclusive<u32>> {
        let [first, last] = self.animation.frames?.0;
        let [from, to] = self.animation.chosen.map_or([first, last], |chosen| chosen.0.0);
        Some(from.max(first)..=to.min(last))
    }

    /// The settings of one frame alone.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn at_frame(&self, frame: u32) -> Settings {
        let mut settings = self.clone();
        settings.animation.chosen = Some(Selection(Interval([frame; 2])));
        settings
    }

    /// Of the first chosen frame. A `clock` setting overrides the frame's own.
    pub(crate) fn moment(&self) -> Moment {
        let Animation { frames, clocks: Interval(clocks), cyclic, .. } = self.animation;
        let (Some(Interval(frames)), Some(chosen)) = (frames, self.chosen_frames()) else {
            return Moment { clock: self.reading.clock.unwrap_or(0.0), ..Moment::default() };
        };
        let (frame, steps) =
            (frames[1].min(*chosen.start()), frames[1].saturating_sub(frames[0]) + u32::from(cyclic));
        let clock_delta = if steps == 0 { 0.0 } else { (clocks[1] - clocks[0]) / f64::from(steps) };
        let clock = self
            .reading
            .clock
            .unwrap_or(clocks[0] + clock_delta * f64::from(frame.saturating_sub(frames[0])));
        Moment { is_animation: true, frame, frames, clock, clocks, clock_delta }
    }
}

/// `A..B`, or one number B for the interval from the type's first value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval<T>(pub [T; 2]);

/// `A..B`, or one number alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Selection(Interval<u32>);

fn ends<T: Value>(text: &str, range: [f64; 2], start: Option<&str>) -> Result<[T; 2], String> {
    let (first, last) = text.split_once("..").unwrap_or((start.unwrap_or(text), text));
    let end = |text: &str| T::parse(text.trim(), range).map_err(|one| format!("{one}, or two as A..B"));
    Ok([end(first)?, end(last)?])
}

fn ascending(frames: [u32; 2]) -> Result<Interval<u32>, String> {
    if frames[0] <= frames[1] {
        Ok(Interval(frames))
    } else {
        Err("a first frame that is not after the last".into())
    }
}

macro_rules! intervals {
    ($($type:ty, |$text:ident, $range:ident| $parse:expr, |$value:ident| $ends:expr;)+) => {$(
        impl Value for $type {
            fn parse($text: &str, $range: [f64; 2]) -> Result<Self, String> {
                $parse
            }

            fn print(&self) -> String {
                let $value = self;
                $ends.map(|end| end.print()).join("..")
            }

            fn control(_: [f64; 2]) -> Control {
                Control::Text { form: "A..B" }
            }
        }
    )+};
}

intervals! {
    Interval<u32>, |text, range| ascending(ends(text, range, Some("1"))?), |interval| interval.0;
    Interval<f64>, |text, range| ends(text, range, Some("0")).map(Interval), |interval| interval.0;
    Selection, |text, range| ascending(ends(text, range, None)?).map(Selection), |selection| selection.0.0;
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The manual's example: frames 1 to 10 under +KC have the clocks 0, 0.1, … 0.9.
    #[test]
    fn a_cyclic_animation_stops_one_frame_short() {
        let mut settings = Settings::default();
        settings.set("frames", "10").unwrap();
        assert_eq!(settings.at_frame(10).moment().clock, 1.0);
        settings.set("cyclic", "on").unwrap();
        assert!((settings.at_frame(10).moment().clock - 0.9).abs() < 1e-15);
    }
}
