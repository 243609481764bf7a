//! The command's own flags, its output and the files that it may reach.

use crate::support::{Folder, command, refusal, render};

/// A flat colour, stored as it is written.
pub const ORANGE: &str = "background { rgb <1, 0.4, 0.2> }";

#[test]
fn the_plain_call_writes_the_librarys_picture_under_the_scenes_name() {
    let scene = "sphere { 3 * z, 1 pigment { rgb x } } light_source { <3, 3, -3>, 1 }";
    let folder = Folder::with(&[("ball.pov", scene)]);
    folder.run("ball.pov", 0);
    assert!(folder.image("ball.png").as_raw() == render(scene, "size=800x600 aa=adaptive").rgba());
    assert!(!folder.has("ball.png.part"));
}

#[test]
fn each_format_holds_the_colour() {
    let folder = Folder::with(&[("a.pov", ORANGE)]);
    for name in ["a.png", "a.tga", "a.bmp", "a.ppm", "a.gif", "B.PNG"] {
        folder.run(&format!("a.pov --size 4x3 -o {name}"), 0);
        assert_eq!(folder.image(name).get_pixel(3, 2).0, [255, 102, 51, 255], "{name}");
    }
    folder.run("a.pov --size 4x3 --bits 16 -o deep.png", 0);
    let deep = image::open(folder.path().join("deep.png")).unwrap();
    assert_eq!(deep.as_rgb16().unwrap().get_pixel(0, 0).0, [65535, 26214, 13107]);
    let piped = command(folder.path(), &["a.pov", "--size=1x1", "--format=ppm", "-o", "-"]).stdout;
    assert_eq!(piped, b"P6\n1 1\n255\n\xff\x66\x33");
}

#[test]
fn a_pfm_keeps_light_and_distance_unclipped() {
    let wall = "global_settings { assumed_gamma 1 } plane { z, 7 pigment { rgb 1 } finish { emission 3 ambient 0 } }";
    let folder = Folder::with(&[("a.pov", wall)]);
    for (view, value) in [("picture", 3f32), ("depth", 7.0)] {
        folder.run(&format!("a.pov --size 1x1 --view {view} -o a.pfm"), 0);
        assert_eq!(folder.read("a.pfm"), [&b"PF\n1 1\n-1.0\n"[..], &value.to_le_bytes().repeat(3)].concat());
    }
}

#[test]
fn stats_count_each_kind_of_ray() {
    let scene = "plane { z, 5 pigment { rgb 1 } finish { reflection 0.5 } } light_source { 0, 1 } light_source { x, 1 }";
    let folder = Folder::with(&[("a.pov", scene)]);
    folder.run("a.pov --size 10x10 --aa off --stats stats.json", 0);
    let stats: serde_json::Value = serde_json::from_slice(&folder.read("stats.json")).unwrap();
    let rays =
        serde_json::json!({ "eye": 100, "eye_hits": 100, "reflected": 100, "refracted": 0, "shadow": 200 });
    assert_eq!(stats["rays"], rays);
    assert!(stats["seconds"]["trace"].is_f64());
}

#[test]
fn a_bad_scene_shows_its_line_and_leaves_the_old_picture() {
    let folder = Folder::with(&[("a.pov", "#include \"colors.inc\"\nbackground { Rde }"), ("a.png", "old")]);
    let said = folder.run("a.pov --built-in-library", 1);
    assert!(["a.pov:2:14", "background { Rde }", "`Red`"].iter().all(|part| said.contains(part)), "{said}");
    assert_eq!(folder.read("a.png"), b"old");
    assert!(folder.run("absent.pov", 1).contains("absent.pov"));
}

#[test]
fn a_bad_call_says_what_is_wrong_with_it() {
    let folder = Folder::with(&[("a.pov", ORANGE)]);
    for (call, cause) in [
        ("a.pov --size big", "800x600"),
        ("a.pov --sise 4x3", "--size"),
        ("a.pov --aa", "needs a value"),
        ("a.pov --view nothing", "normals"),
        ("a.pov -o a.docx", "no format"),
        ("a.pov -o nowhere/a.png", "no folder"),
        ("a.pov -o a.pov --format png", "replace the scene"),
        ("a.pov --limit objets=1", "objects"),
        ("a.pov +W", "no space"),
        ("a.pov +Z9", "not a switch"),
    ] {
        let said = folder.run(call, 2);
        assert!(said.contains(cause), "{call}: {said}");
    }
}

#[test]
fn a_picture_past_the_limit_is_refused_until_the_limit_is_raised() {
    let folder = Folder::with(&[("a.pov", ORANGE)]);
    folder.run("a.pov --size 16384x1", 0);
    assert!(folder.run("a.pov --size 16385x1", 1).contains("--limit picture"));
}

#[test]
fn includes_are_found_whatever_their_case_and_slashes() {
    let scene = "#include \"SUB\\part.inc\"\n#include \"Shelf.INC\"\nbackground { rgb <R, G, 0> }";
    let files = [
        ("work/a.pov", scene),
        ("work/sub/Part.inc", "#declare R = 1;"),
        ("lib/shelf.inc", "#declare G = 0.4;"),
    ];
    let folder = Folder::with(&files);
    let said = folder.run("work/a.pov", 1);
    assert!(said.contains("Shelf.INC") && said.contains("`work`"), "{said}");
    folder.run("work/a.pov -L lib --size 1x1", 0);
    assert_eq!(folder.image("work/a.png").get_pixel(0, 0).0, [255, 102, 0, 255]);
}

#[test]
fn a_scene_reads_outside_its_folder_only_when_allowed() {
    let folder = Folder::with(&[("work/a.pov", "#include \"../other.inc\""), ("other.inc", ORANGE)]);
    assert!(folder.run("work/a.pov --size 1x1", 1).contains("--allow-read"));
    folder.run("work/a.pov --size 1x1 --allow-read", 0);
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("../other.inc", folder.path().join("work/link.inc")).unwrap();
        folder.write("work/a.pov", "#include \"link.inc\"");
        assert!(folder.run("work/a.pov --size 1x1", 1).contains("--allow-read"));
    }
}

#[test]
fn an_animation_is_numbered_frames_or_one_file() {
    use image::AnimationDecoder;
    use image::codecs::{gif::GifDecoder, png::PngDecoder};

    let folder = Folder::with(&[("a.pov", "background { rgb clock * x }")]);
    folder.run("+Ia.pov +W2 +H2 +KFF11 +KI0 +KF0.8 +SF6 +EF11", 0);
    assert!(!folder.has("a05.png"));
    assert_eq!(["a06.png", "a11.png"].map(|name| folder.image(name).get_pixel(0, 0)[0]), [102, 204]);
    let reds =
        |frames: image::Frames| frames.map(|frame| frame.unwrap().buffer()[(0, 0)][0]).collect::<Vec<_>>();
    let file = |name: &str| {
        folder.run(&format!("a.pov --size 2x2 --frames 5 --cyclic -o {name}"), 0);
        std::io::Cursor::new(folder.read(name))
    };
    assert_eq!(reds(GifDecoder::new(file("a.gif")).unwrap().into_frames()), [0, 51, 102, 153, 204]);
    assert_eq!(
        reds(PngDecoder::new(file("a.apng")).unwrap().apng().unwrap().into_frames()),
        [0, 51, 102, 153, 204]
    );
}

#[test]
fn an_animation_keeps_its_speed_with_no_delay_that_browsers_stretch() {
    use image::AnimationDecoder;
    use image::codecs::{gif::GifDecoder, png::PngDecoder};

    let folder = Folder::with(&[("a.pov", ORANGE)]);
    for (name, fps) in [("a.gif", 7), ("a.gif", 30), ("a.gif", 60), ("a.gif", 100), ("a.apng", 100)] {
        folder.run(&format!("a.pov --size 1x1 --frames {fps} --fps {fps} -o {name}"), 0);
        let file = std::io::Cursor::new(folder.read(name));
        let frames = match name {
            "a.gif" => GifDecoder::new(file).unwrap().into_frames(),
            _ => PngDecoder::new(file).unwrap().apng().unwrap().into_frames(),
        };
        let seconds: Vec<_> =
            frames.map(|frame| std::time::Duration::from(frame.unwrap().delay()).as_secs_f64()).collect();
        let is_right =
            (seconds.iter().sum::<f64>() - 1.0).abs() < 1e-3 && seconds.iter().all(|delay| *delay > 0.011);
        assert!(is_right, "{name} at {fps}: {seconds:?}");
    }
}

/// `gAMA` holds 100,000 / gamma, and 45,455 beside `sRGB`.
#[test]
fn a_png_says_how_its_levels_stand_for_light() {
    let folder = Folder::with(&[("a.pov", "global_settings { assumed_gamma 1 } background { rgb 0.2 }")]);
    for (flags, is_srgb, gamma) in [
        ("", true, 45_455),
        ("File_Gamma=1", false, 100_000),
        ("--file-gamma 2", false, 50_000),
        ("--gamma 1", true, 45_455),
    ] {
        folder.run(&format!("a.pov --size 1x1 {flags}"), 0);
        let reader = png::Decoder::new(std::io::Cursor::new(folder.read("a.png"))).read_info().unwrap();
        let stored =
            (reader.info().srgb.is_some(), reader.info().gama_chunk.map(png::ScaledFloat::into_scaled));
        assert_eq!(stored, (is_srgb, Some(gamma)), "{flags}");
    }
}

#[test]
fn what_a_format_cannot_hold_gets_a_warning() {
    let folder = Folder::with(&[("a.pov", ORANGE)]);
    for (flags, cause) in [
        ("-o a.jpg --alpha", "no alpha"),
        ("-o a.hdr --alpha", "no alpha"),
        ("-o a.tga --bits 16", "only 8 bits"),
        ("-o a.gif --frames 2 --fps 60", "left out"),
    ] {
        assert!(folder.run(&format!("a.pov --size 1x1 {flags}"), 0).contains(cause), "{flags}");
    }
    assert_eq!(folder.run("a.pov --size 1x1 --alpha --bits 16", 0), "");
}

#[test]
fn a_light_that_the_scene_lacks_cannot_be_chosen() {
    let folder = Folder::with(&[("a.pov", "light_source { 0, 1 } light_source { x, 1 }")]);
    folder.run("a.pov --size 1x1 --light 2", 0);
    assert!(folder.run("a.pov --size 1x1 --light 3", 1).contains("no light 3: the scene has 2"));
}

#[test]
fn a_sum_that_passes_its_limit_in_tracing_is_an_error_at_its_line() {
    let scene = "plane { z, 1 pigment {\nfunction { sum(I, 0, 1e9 * z, 1) } } }";
    let folder = Folder::with(&[("a.pov", scene)]);
    let said = folder.run("a.pov", 1);
    assert!(said.contains("a.pov:2:") && said.contains("10000000 terms") && !folder.has("a.png"), "{said}");
    assert!(refusal(scene).starts_with("scene.pov:2:"));
}

#[test]
fn only_the_command_advises_its_limit_flag() {
    let scene = "#macro M() M() #end M()";
    assert!(Folder::with(&[("a.pov", scene)]).run("a.pov", 1).contains("--limit macro-depth=N"));
    assert!(refusal(scene).ends_with("macro calls inside each other"));
}
