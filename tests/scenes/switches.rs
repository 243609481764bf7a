//! Calls in POV-Ray's and rayn's style, with their files of options.

use crate::repeatable::STILL_LIFE;
use crate::support::{Folder, as_saved, command, mutants};

const INI: &str = "; caf\u{e9}\nInput_File_Name=scene.pov\nDeclare=Level=0.4\nWidth = 6\n\
    Pause_When_Done=on\n[Small]\n+H2 -D\n[Tall]\n+H9 Output_File_Name=tall\n";
const SCENE: &str = "background { rgb Level }";

#[test]
fn povrays_switches_mean_our_flags_under_povrays_defaults() {
    let folder = Folder::with(&[("a.pov", STILL_LIFE)]);
    for (theirs, ours) in [
        ("", "--aa off"),
        ("+A0.1 +R2 -J", "--aa-threshold 0.1 --aa-depth 2 --aa-jitter 0"),
        ("+a +am2", "--aa-pattern corners"),
        ("+Q3 -A +WT1 -D +P -V", "--aa off --quality 3"),
        ("+SR5 +ER20 +SC0.25 +EC0.5", "--aa off --region 11,5,20,20"),
        ("+UA +FN16", "--aa off --alpha --bits 16"),
    ] {
        folder.run(&format!("+Ia.pov +Otheirs +W40 +H30 {theirs}"), 0);
        folder.run(&format!("a.pov -o ours.png --size 40x30 {ours}"), 0);
        assert!(folder.read("theirs.png") == folder.read("ours.png"), "{theirs}");
    }
    folder.run("+Ia +W4 +H3 +FT", 0);
    assert_eq!(folder.image("a.tga").dimensions(), (4, 3));
}

#[test]
fn an_ini_file_gives_its_common_lines_and_one_section_however_it_was_saved() {
    let folder = Folder::with(&[("scene.pov", SCENE)]);
    for saved in as_saved(INI) {
        folder.write("SET.INI", &saved);
        folder.run("SET.INI[tall]", 0);
        let picture = folder.image("tall.png");
        assert_eq!((picture.dimensions(), picture[(0, 0)][0]), ((6, 9), 102));
        std::fs::remove_file(folder.path().join("tall.png")).unwrap();
    }
    assert!(folder.run("SET.INI[wide]", 2).contains("no section `[wide]`"));
}

#[test]
fn an_ini_file_runs_no_program_and_names_the_line_of_a_fault() {
    let shell = "+Iscene.pov +W1 +H1 Declare=Level=1\nPost_Scene_Command=touch ran";
    let files = [("scene.pov", SCENE), ("a.ini", shell), ("b.ini", "\nWidth=wide"), ("c.ini", "c.ini")];
    let folder = Folder::with(&files);
    assert!(folder.run("a.ini", 0).contains("is not run") && !folder.has("ran"));
    assert!(folder.run("b.ini", 2).contains("b.ini:2: `width` takes a number"));
    assert!(folder.run("c.ini", 2).contains("name each other"));
}

#[test]
fn a_damaged_ini_file_ends_in_a_picture_or_a_message() {
    let folder = Folder::with(&[("scene.pov", SCENE)]);
    for mutant in mutants(format!("{INI}+KFF2 +SR1 +A0.3 +FN8 +Q9\n").as_bytes(), 150) {
        folder.write("a.ini", &mutant);
        let output = command(
            folder.path(),
            &["a.ini[Tall]", "--size=2x2", "--frames=1", "--no-output", "--threads=1"],
        );
        let is_clean = output.status.success()
            || matches!(output.status.code(), Some(1 | 2)) && !output.stderr.is_empty();
        assert!(is_clean, "{}: {output:?}", String::from_utf8_lossy(&mutant));
    }
}

#[test]
fn rayns_command_line_overrides_its_response_file_however_that_was_saved() {
    let folder = Folder::with(&[("empty.rayn", "view 0 0 5  0 0 0  0 1 0")]);
    for saved in as_saved("-scene empty.rayn\n-size 8,8\n-background 0,0,128\n-output out.tga\n") {
        folder.write("options", saved);
        folder.run("@options -size 5,4", 0);
        let picture = folder.image("out.tga");
        assert_eq!((picture.dimensions(), picture[(0, 0)].0), ((5, 4), [0, 0, 128, 255]));
        std::fs::remove_file(folder.path().join("out.tga")).unwrap();
    }
}
