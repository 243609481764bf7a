//! Where the camera and the lights are, for drawing over a picture and for moving them by hand.

use serde_json::{Value, json};

use crate::render::Job;
use crate::scene::Projection;
use crate::scene::settings::Stereo;
use crate::source::Sources;
use crate::stage::focus_distance;

/// Nobody reads more.
const MOST_LIGHTS: usize = 256;

pub fn layout(job: &Job, sources: &Sources) -> Value {
    let (stage, camera) = (&job.renderer.world.stage, &job.renderer.camera.camera);
    let projection = match camera.projection {
        _ if job.renderer.settings.optics.stereo != Stereo::Off => "other",
        Projection::Perspective => "perspective",
        Projection::Orthographic => "orthographic",
        _ => "other",
    };
    let lights = (1..).zip(&stage.lights).take(MOST_LIGHTS).map(|(number, placed): (u32, _)| {
        json!({
            "light": number,
            "position": placed.light.position.to_array(),
            "color": placed.light.color,
            "source": sources.locate(placed.span),
        })
    });
    json!({
        "camera": {
            "projection": projection,
            "location": camera.location.to_array(),
            "direction": camera.direction.to_array(),
            "right": camera.right.to_array(),
            "up": camera.up.to_array(),
            "sky": camera.sky.to_array(),
            "look_at": camera.look_at.map(|point| point.to_array()),
            "focus": focus_distance(stage),
            "source": camera.span.map(|span| sources.locate(span)),
        },
        "lights": lights.collect::<Value>(),
    })
}
