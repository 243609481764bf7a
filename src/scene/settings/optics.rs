use super::{Control, Value};
use crate::math::Vec3;

settings! {
    /// Other ways to look from the scene's camera.
    Optics "Camera" {
        /// Replaces the camera's projection. Its place and direction stay, but a panorama is level.
        "projection" projection: Option<ChosenProjection> = None, Trace;
        /// Looks from one point at another, through a plain lens, in place of the scene's camera.
        "viewpoint" viewpoint: Option<Viewpoint> = None, Trace;
        /// Degrees across a fisheye's circle or a panorama's width. Without it, 180 and 360.
        "field" field: Option<f64> = None, Trace, in 1.0..=360.0;
        /// A picture for two eyes.
        "stereo" stereo: Stereo = Stereo::Off, Trace;
        /// The distance between the eyes. Without it, a thirtieth of the convergence.
        "eye-distance" eye_distance: Option<f64> = None, Trace, in 0.0..=1e12;
        /// The distance that both eyes see in the same place. Without it, that of the camera's look_at.
        "convergence" convergence: Option<f64> = None, Trace, in 1e-9..=1e12;
        /// The distance that the depth view and the stereogram show as nearest.
        "near" near: Option<f64> = None, Trace, in 0.0..=1e12;
        /// The distance that they show as farthest.
        "far" far: Option<f64> = None, Trace, in 0.0..=1e12;
        /// Traces only these columns and rows, counted from 1 as in POV-Ray. Numbers below 1 are fractions.
        "region" region: Option<Region> = None, Trace;
    }
}

choices! {
    ChosenProjection {
        Orthographic "orthographic" "Orthographic",
        Fisheye "fisheye" "Angular fisheye",
        Hemispherical "hemispherical" "Hemispherical fisheye",
        Cylindrical "cylindrical" "Cylindrical panorama",
        Spherical "spherical" "Spherical panorama",
    }
}

choices! {
    Stereo {
        Off "off" "Off",
        SideBySide "side-by-side" "Side by side",
        RedGreen "red-green" "Red and green",
        RedCyan "red-cyan" "Red and cyan",
        RandomDot "random-dot" "Random dots",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewpoint {
    pub from: Vec3,
    pub at: Vec3,
}

impl Value for Viewpoint {
    fn parse(text: &str, _: [f64; 2]) -> Result<Viewpoint, String> {
        let numbers: Option<Vec<f64>> =
            text.split(',').map(|part| f64::parse(part.trim(), [-1e30, 1e30]).ok()).collect();
        (numbers.filter(|numbers| numbers.len() == 6))
            .map(|numbers| Viewpoint {
                from: Vec3::from_slice(&numbers),
                at: Vec3::from_slice(&numbers[3..]),
            })
            .filter(|view| (view.at - view.from).try_normalize().is_some())
            .ok_or_else(|| "two different points, such as 0,2,-5,0,0,0".into())
    }

    fn print(&self) -> String {
        [self.from, self.at].map(|point| format!("{},{},{}", point.x, point.y, point.z)).join(",")
    }

    fn control(_: [f64; 2]) -> Control {
        Control::Text { form: "X,Y,Z,X,Y,Z" }
    }
}

/// The first column, first row, last column and last row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Region(pub [f64; 4]);

impl Region {
    /// The left, top, right and bottom edges in pixels. As in POV-Ray, a last column or row of 1 is the whole.
    pub fn edges(&self, size: [u32; 2]) -> [u32; 4] {
        std::array::from_fn(|edge| {
            let (place, side, is_end) = (self.0[edge], size[edge % 2], edge >= 2);
            let is_fraction = place < 1.0 || is_end && place == 1.0;
            let pixels = if is_fraction { place * f64::from(side) } else { place - f64::from(!is_end) };
            (pixels as u32).min(side)
        })
    }
}

impl Value for Region {
    fn parse(text: &str, _: [f64; 2]) -> Result<Region, String> {
        let numbers: Result<Vec<f64>, _> =
            text.split(',').map(|part| f64::parse(part.trim(), [0.0, f64::MAX])).collect();
        let numbers = numbers.ok().and_then(|numbers| numbers.try_into().ok());
        numbers
            .map(Region)
            .ok_or_else(|| "the first column and row, then the last, such as 1,1,400,300".into())
    }

    fn print(&self) -> String {
        self.0.map(|place| place.to_string()).join(",")
    }

    fn control(_: [f64; 2]) -> Control {
        Control::Text { form: "LEFT,TOP,RIGHT,BOTTOM" }
    }
}
