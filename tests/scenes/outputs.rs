//! The command loses nothing: not a file that it read, not what a scene wrote, and not work that it has done.

use std::time::{Duration, SystemTime};

use crate::command::ORANGE;
use crate::support::Folder;

const MAPPED: &str = "plane { z, 1 pigment { image_map { png \"globe.png\" } } finish { ambient 1 } }";
/// It prints nothing, and takes for ever to trace.
const ENDLESS: &str = "--size 4000x4000 --samples 1000000";

/// Makes an orange picture under this name, and gives its bytes.
fn texture(folder: &Folder, name: &str) -> Vec<u8> {
    folder.write("orange.pov", ORANGE);
    folder.run(&format!("orange.pov --size 3x3 -o {name}"), 0);
    folder.read(name)
}

fn writer(name: &str, text: &str) -> String {
    format!("#fopen F \"{name}\" write #write (F, \"{text}\") #fclose F")
}

#[test]
fn a_picture_that_we_name_makes_way_for_a_texture() {
    let model = "mtllib globe.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl a\nf 1/1 2/1 3/1\n";
    let files = [("globe.pov", MAPPED), ("globe.obj", model), ("globe.mtl", "newmtl a\nmap_Kd globe.png\n")];
    let folder = Folder::with(&files);
    let before = texture(&folder, "globe.png");
    for (call, side) in [("globe.pov", 2), ("globe.obj", 4), ("globe.pov -o .", 5)] {
        let said = folder.run(&format!("{call} --size {side}x{side}"), 0);
        assert!(said.contains("globe-render.png") && folder.read("globe.png") == before, "{said}");
        assert_eq!(folder.image("globe-render.png").width(), side);
    }
}

#[test]
fn a_picture_that_we_name_does_not_hide_a_librarys_texture() {
    let folder = Folder::with(&[("globe.pov", MAPPED), ("maps/readme.txt", "")]);
    texture(&folder, "maps/globe.png");
    folder.run("globe.pov -L maps --size 2x2", 0);
    assert!(folder.has("globe-render.png") && !folder.has("globe.png"));
}

#[test]
fn an_output_that_the_user_names_is_refused_if_the_run_read_it() {
    let scene = format!("#include \"a.png.part\" {MAPPED}");
    let folder = Folder::with(&[("b.pov", &scene), ("a.png.part", "// kept"), ("b.ini", "+Ib.pov")]);
    let before = texture(&folder, "globe.png");
    for call in
        ["-o globe.png", "-o ./globe.png", "-o a.png", "--stats b.pov", "--stats globe.png", "--stats b.ini"]
    {
        let said = folder.run(&format!("b.ini {ENDLESS} {call}"), 2);
        assert!(said.contains("would replace"), "{call}: {said}");
    }
    assert!(folder.run(&format!("b.pov {ENDLESS} --stats b.png"), 2).contains("cannot both"));
    folder.run("plan b.pov --size 2x2 --jobs 1 --dir parts", 0);
    folder.run("b.pov --size 2x2 --job 1/1 --dir parts", 0);
    folder.run("merge parts -o globe.png", 2);
    folder.run("merge parts -o parts/strip-1.part --format png", 2);
    assert!(folder.read("globe.png") == before && folder.read("a.png.part") == b"// kept");
}

#[test]
fn an_early_frame_spares_a_file_that_only_a_later_frame_reads() {
    let scene = format!("#if (frame_number = 3) {} #end", MAPPED.replace("globe", "a1"));
    let folder = Folder::with(&[("a.pov", &scene)]);
    let before = texture(&folder, "a1.png");
    folder.run("a.pov --size 2x2 --frames 3 -o a.png", 2);
    folder.run("a.pov --size 2x2 --frames 3", 0);
    assert!(folder.read("a1.png") == before && folder.has("a-render1.png") && folder.has("a-render3.png"));
}

#[test]
fn every_output_is_tried_before_the_render() {
    let folder = Folder::with(&[("a.pov", ORANGE), ("a2.png/inside", "")]);
    let too_long = format!("-o {}.png", "a".repeat(300));
    for call in ["--stats absent/stats.json", "--stats a2.png", "--frames 2", &too_long] {
        assert!(folder.run(&format!("a.pov {ENDLESS} {call}"), 1).contains("cannot write"), "{call}");
    }
    folder.write("parts/strip-1.part/inside", "");
    assert!(folder.run(&format!("a.pov {ENDLESS} --job 1/1 --dir parts"), 1).contains("cannot write"));
}

#[test]
fn a_scene_writes_new_data_files_under_its_folder() {
    let folder = Folder::with(&[]);
    for (name, is_saved) in [
        ("note.txt", true),
        ("made/Shape.INC", true),
        ("run.sh", false),
        ("Makefile", false),
        ("povray.ini", false),
        (".hidden.txt", false),
        (".git/note.txt", false),
        ("../outside.txt", false),
        ("absent/../../outside.txt", false),
    ] {
        folder.write("work/a.pov", writer(name, "hello"));
        let said = folder.run("work/a.pov --size 1x1", 0);
        assert!(said.contains(name) && said.contains("cannot save") != is_saved, "{said}");
        assert_eq!(folder.has(&format!("work/{name}")), is_saved, "{name}");
    }
    assert!(folder.read("work/note.txt") == b"hello" && !folder.has("outside.txt"));
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("..", folder.path().join("work/up")).unwrap();
        folder.write("work/a.pov", writer("up/outside.txt", "hello"));
        folder.run("work/a.pov --size 1x1", 0);
        assert!(!folder.has("outside.txt"));
    }
}

#[test]
fn a_scene_replaces_a_file_only_when_allowed_and_otherwise_both_are_kept() {
    let folder = Folder::with(&[("work/a.pov", &writer("note.txt", "new")), ("work/note.txt", "old")]);
    for _ in 0..2 {
        assert!(folder.run("work/a.pov --size 1x1", 0).contains("note-2.txt"));
    }
    assert!(folder.read("work/note.txt") == b"old" && folder.read("work/note-2.txt") == b"new");
    assert!(!folder.has("work/note-3.txt"));
    folder.run("work/a.pov --size 1x1 --allow-write", 0);
    assert_eq!(folder.read("work/note.txt"), b"new");
    folder.write("work/a.pov", writer("../note.txt", "new"));
    folder.run("work/a.pov --size 1x1 --allow-write", 1);
    assert!(!folder.has("note.txt"));
}

#[test]
fn a_frame_reads_what_the_frame_before_it_wrote() {
    let scene = r#"#declare N = 0; #if (frame_number > 1) #fopen F "n.txt" read #read (F, N) #end
        #fopen G "n.txt" write #write (G, N + 1) #fclose G background { rgb N / 5 }"#;
    let folder = Folder::with(&[("a.pov", scene), ("n.txt", "99")]);
    folder.run("a.pov --size 1x1 --frames 3", 0);
    assert_eq!(folder.image("a3.png")[(0, 0)][0], 102);
    assert!(folder.read("n.txt") == b"99" && folder.read("n-2.txt") == b"3");
}

#[test]
fn a_frame_is_finished_only_if_it_came_from_this_scene_and_these_settings() {
    let folder = Folder::with(&[("a.pov", "#include \"a.inc\""), ("a.inc", "background { rgb 0.2 }")]);
    // The number of pixels that a run traced, at one to a frame, and the red of the first frame.
    let run = |flags: &str| {
        folder.run(&format!("a.pov --size 1x1 --aa off --frames 3 --stats stats.json {flags}"), 0);
        let stats: serde_json::Value = serde_json::from_slice(&folder.read("stats.json")).unwrap();
        (stats["rays"]["eye"].as_u64().unwrap(), folder.image("a1.png")[(0, 0)][0])
    };
    assert_eq!(run("--frame 1..2"), (2, 51));
    assert_eq!(run(""), (1, 51));
    folder.write("a.inc", "background { rgb 0.4 }");
    assert_eq!(run("--continue"), (3, 102));
    assert_eq!(run("+C --background 0.8,0,0"), (3, 204));
    assert_eq!(run("--bits 16 --background 0.8,0,0"), (3, 204));
    assert_eq!(run(""), (3, 102));
    texture(&folder, "a1.png");
    assert_eq!(run(""), (1, 102));

    let picture = std::fs::File::options().write(true).open(folder.path().join("a2.png")).unwrap();
    picture.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000)).unwrap();
    drop(picture);
    assert_eq!([run("--continue").0, run("").0], [0, 1], "a frame that is older than the program");
}

#[test]
fn saved_progress_is_used_by_default_and_outlives_a_run_with_other_settings() {
    // A farm's part for the whole picture is progress too. That of a white scene is given the orange one's label,
    // so the picture shows whether it was used.
    let folder = Folder::with(&[("a.pov", ORANGE), ("b.pov", "background { rgb 1 }")]);
    let [orange, white] = ["a", "b"].map(|name| {
        folder.run(&format!("{name}.pov --size 2x2 --job 1/1 --dir {name}"), 0);
        folder.read(&format!("{name}/strip-1.part"))
    });
    let label =
        |part: &[u8]| part.split_inclusive(|byte| *byte == b'\n').take(2).map(<[u8]>::len).sum::<usize>();
    let body = [&orange[..label(&orange)], &white[label(&white)..white.len() - 4]].concat();
    folder.write("a.png.part", [&body[..], &crc32fast::hash(&body).to_le_bytes()].concat());

    assert!(folder.run("a.pov --size 1x1 --save-every 0", 0).contains("other settings"));
    assert_eq!(folder.image("a.png")[(0, 0)].0, [255, 102, 51, 255]);
    folder.run("a.pov --size 2x2", 0);
    assert!(folder.image("a.png")[(0, 0)].0 == [255; 4] && !folder.has("a.png.part"));
}

#[cfg(unix)]
#[test]
fn a_run_that_dies_during_a_save_leaves_nothing_behind_after_the_next() {
    let folder = Folder::with(&[("a.pov", ORANGE)]);
    let names = || {
        let entries = folder.path().read_dir().unwrap();
        entries.map(|entry| entry.unwrap().file_name()).collect::<std::collections::BTreeSet<_>>()
    };
    // The system kills a process whose file passes this size.
    assert!(!folder.run_capped("-f 8", "a.pov --size 200x200 -o a.ppm").status.success());
    assert!(names().len() > 1 && names().iter().all(|name| !name.to_string_lossy().starts_with('.')));
    folder.run("a.pov --size 200x200 -o a.ppm", 0);
    assert_eq!(names(), ["a.pov".into(), "a.ppm".into()].into());
}
