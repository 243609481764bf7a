//! The files that come with POV-Ray, of which ours hold no copy.

use super::normalized_name;

/// The open font that is used in place of one of POV-Ray's.
pub fn stand_in(name: &str) -> Option<&'static str> {
    match &*normalized_name(name) {
        "timrom.ttf" => Some("fonts/serif.ttf"),
        "cyrvetic.ttf" => Some("fonts/sans.ttf"),
        "crystal.ttf" => Some("fonts/mono.ttf"),
        _ => None,
    }
}

/// For POV-Ray's logo, pictures and colour maps, which nothing can stand in for.
pub fn where_to_get(name: &str) -> Option<&'static str> {
    const ARTWORK: &str =
        "logo.inc povlogo.ttf bumpmap_.png fract003.png mount1.png mount2.png mtmand.pot mtmandj.png
        plasma2.png plasma3.png povmap.png spiral.df3 test.png ash.map benediti.map bubinga.map cedar.map
        marbteal.map orngwood.map pinkmarb.map rdgranit.map teak.map whiteash.map";
    let name = normalized_name(name);
    ARTWORK.split_whitespace().any(|known| known == name).then_some(
        "POV-Ray has artwork of this name: get it from povray.org, and copy it from the `include` folder to the scene's",
    )
}
