//! Exercises, hand-ins, and what the page saves.

use std::io::Write;

use crate::brdf::shader;
use crate::support::*;

const PHONG: &str = "return vec3(pow(max(dot(reflect(-L, N), V), 0.0), n));";

fn file(path: &str) -> Vec<u8> {
    std::fs::read(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Each hand-in's name, score, greatest score and feedback.
#[track_caller]
fn marks(folder: &Folder, arguments: &str) -> Vec<(String, f64, f64, String)> {
    let output = command(folder.path(), &format!("mark {arguments}").split(' ').collect::<Vec<_>>());
    assert!(
        output.stdout.starts_with(b"file,score,max_score,feedback\n"),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    csv::Reader::from_reader(&output.stdout[..]).deserialize().map(Result::unwrap).collect()
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(vec![]));
    for (name, bytes) in files {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// For each shipped exercise: a part of its solution, what a student writes in its place, and the feedback.
const WRONG: [(&str, &str, &str, &str); 23] = [
    ("01-lambert", "pigment / PI", "pigment", "1/π is missing"),
    ("01-lambert", "pigment / PI", "pigment / PI * dot(N, L)", "one cosine N·L too many"),
    ("01-lambert", "pigment / PI", "pigment * dot(N, L)", "counts twice. A factor 1/π is missing"),
    ("01-lambert", "kd * pigment", "0.8 * pigment", "not with other values"),
    ("02-phong", "max(dot(R, V), 0.0)", "dot(R, V)", "not clamped"),
    ("02-phong", "reflect(-L, N)", "reflect(L, N)", "cases are off"),
    ("03-blinn", "normalize(L + V)", "L + V", "half vector is not a unit vector"),
    ("03-blinn", "normalize(L + V)", "(V + L) / 2.0", "half vector is not a unit vector"),
    ("03-blinn", "dot(N, H)", "H.z", "only where N is the z axis"),
    ("04-normalisation", "n + 2.0", "n + 1.0", "cases are off"),
    ("04-normalisation", "(2.0 * PI)", "PI", "is 2 times the right one"),
    ("04-normalisation", "(2.0 * PI)", "2.0", "more light than arrives"),
    ("05-schlick", "5.0);", "4.0);", "Failed “`F` has"),
    ("05-schlick", "F(dot(V, H))", "F(NdotV)", "Failed “`BRDF` has"),
    ("06-ggx-distribution", "PI * d * d", "d * d", "1/π is missing"),
    ("06-ggx-distribution", "float d = NdotH * NdotH", "float d = NdotH", "Failed “`D` has"),
    ("07-ggx-masking", "2.0 * cosine /", "2.0 /", "more light than arrives"),
    ("07-ggx-masking", "G1(NdotL) *", "G1(NdotL) / NdotL *", "A cosine is missing"),
    ("08-cosine-sampling", "0.0) / PI", "0.0)", "integrates to 3.14"),
    (
        "08-cosine-sampling",
        "sqrt(u.x) * (cos(phi) * X + sin(phi) * Y) + sqrt(1.0 - u.x)",
        "u.x * (cos(phi) * X + sin(phi) * Y) + sqrt(1.0 - u.x * u.x)",
        "does not pick directions as often",
    ),
    ("09-sampling-ggx", "alpha * sqrt(", "alpha * alpha * sqrt(", "does not pick directions as often"),
    ("09-sampling-ggx", "reflect(-V, H)", "H", "does not pick directions as often"),
    ("09-sampling-ggx", "(4.0 * dot(V, H))", "dot(V, H)", "must add up to 1"),
];

#[test]
fn each_exercise_tells_its_solution_from_its_starter_and_its_wrong_answers() {
    let names = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/www/exercises")).unwrap();
    for name in names.map(|entry| entry.unwrap().file_name().into_string().unwrap()) {
        let text = String::from_utf8(file(&format!("www/exercises/{name}"))).unwrap();
        let solved = text.replace(" shader\n", " starter\n").replace(" reference\n", " shader\n");
        let folder = Folder::with(&[
            ("ex.brdf", &text.replace("480x360", "16x12")),
            ("in/solved.brdf", &solved),
            ("in/starter.brdf", &text),
        ]);
        let wrong: Vec<_> = WRONG.iter().filter(|row| name.starts_with(row.0)).collect();
        for (index, (_, right, slip, _)) in wrong.iter().enumerate() {
            folder.write(&format!("in/wrong-{index}.brdf"), solved.replace(right, slip));
        }
        folder.run("exercise ex.brdf -o students.brdf", 0);
        assert!(!String::from_utf8(folder.read("students.brdf")).unwrap().contains("reference"));
        for copy in ["ex.brdf", "students.brdf"] {
            let rows = marks(&folder, &format!("{copy} in"));
            assert!(
                rows[0].1 == rows[0].2 && wrong.len() >= 2 && rows.len() == wrong.len() + 2,
                "{name}: {rows:?}"
            );
            assert!(rows[1..].iter().all(|row| row.1 < row.2), "{name}: {rows:?}");
            for (row, (.., feedback)) in rows[2..].iter().zip(&wrong) {
                assert!(row.3.contains(feedback), "{name}: {feedback}: {row:?}");
            }
        }
    }
}

#[test]
fn a_plain_reference_gives_full_marks_to_the_same_function_only() {
    let folder = Folder::with(&[("ref.brdf", &shader("float n 1 200 30", PHONG))]);
    for (parameters, body, score) in [
        (
            "float shine 5 50 7",
            "float c = 2 * dot(N, L) * dot(N, V) - dot(L, V);\nreturn c > 0 ? vec3(exp(shine * log(c))) : vec3(0);",
            1.0,
        ),
        ("float n 1 200 30", &PHONG.replace("return", "return 1.004 *"), 1.0),
        ("float n 1 200 30", &PHONG.replace("return", "return 1.006 *"), 0.0),
        ("float n 1 200 30", &PHONG.replace(", n)", ", min(n, 150.0))"), 0.0),
        ("", &PHONG.replace(", n)", ", 30.0)"), 0.0),
        ("float n 1 200 30", &PHONG.replace("reflect(-L, N)", "vec3(-L.xy, L.z)"), 0.0),
    ] {
        folder.write("in.brdf", shader(parameters, body));
        let rows = marks(&folder, "ref.brdf in.brdf");
        assert_eq!((rows[0].1, rows[0].2), (score, 1.0), "{body}: {rows:?}");
    }
}

#[test]
fn bad_hand_ins_get_a_reason_and_the_rest_go_on() {
    let right = shader("float n 1 200 30", PHONG);
    let cheat = shader("", "return L;")
        + "::begin checks\n9 finite\n::end checks\n"
        + &right.replace("parameters", "p").replace("shader", "reference");
    let folder = Folder::with(&[
        ("ref.brdf", &right),
        ("=1+1.brdf", &right),
        ("all/Ann_1_assignsubmission_file/work.brdf", &right),
        ("all/Ann_1_assignsubmission_file/report.pdf", "%PDF-"),
        ("all/Bo_2_assignsubmission_file/report.pdf", "%PDF-"),
        ("all/.DS_Store", ""),
        ("all/cheat.brdf", &cheat),
        ("all/cut.txt", "https://example.org/#scene=2.00000000.AAAA"),
        ("all/endless.brdf", &shader("", "for (;;) {} return L;")),
        ("all/huge.brdf", &" ".repeat(2 << 20)),
        ("all/include.brdf", &shader("", "#include \"../ref.brdf\"\n")),
    ]);
    folder.write("all/swollen.zip", zip(&[("a.brdf", &vec![b' '; 33 << 20])]));
    folder.write(
        "all/zipped.zip",
        zip(&[("work/mine.brdf", right.as_bytes()), ("__MACOSX/work/._mine.brdf", b"\0")]),
    );
    let expected = [
        ("'=1+1.brdf", 1.0, "within 0.5%"),
        ("work.brdf", 1.0, "within 0.5%"),
        ("report.pdf", 0.0, "it is not a .brdf file"),
        ("cheat.brdf", 0.0, "cases are off"),
        ("cut.txt", 0.0, "cut short"),
        ("endless.brdf", 0.0, "Line 7: this loop has not ended"),
        ("huge.brdf", 0.0, "passes the limit"),
        ("include.brdf", 0.0, "cannot include"),
        ("swollen.zip", 0.0, "too large"),
        ("zipped.zip", 1.0, "within 0.5%"),
    ];
    let rows = marks(&folder, "ref.brdf =1+1.brdf all");
    assert_eq!(rows.len(), expected.len(), "{rows:?}");
    for (row, (name, score, reason)) in rows.iter().zip(expected) {
        assert!(row.0.ends_with(name) && (row.1, row.2) == (score, 1.0) && row.3.contains(reason), "{row:?}");
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("ref.brdf", folder.path().join("link.brdf")).unwrap();
        assert!(marks(&folder, "ref.brdf link.brdf")[0].3.contains("symbolic link"));
    }
}

#[test]
fn gradescope_gets_a_test_for_each_check() {
    let text = shader("", "return vec3(dot(N, L));")
        + "::begin checks\n2.5 finite \"Sane\"\n1 reciprocity\n::end checks\n";
    let folder =
        Folder::with(&[("ex.brdf", &text.replace("shader", "reference")), ("submission/a.brdf", &text)]);
    marks(&folder, "ex.brdf submission --gradescope results.json");
    let results: serde_json::Value = serde_json::from_slice(&folder.read("results.json")).unwrap();
    let [first, second] = [0, 1].map(|index| &results["tests"][index]);
    assert!(
        results["score"] == 2.5
            && first["name"] == "Sane"
            && second["score"] == 0.0
            && second["max_score"] == 1.0,
        "{results}"
    );
    assert!(second["output"].as_str().unwrap().contains("change places"));
    assert!(
        folder.run("exercise ex.brdf -o students.brdf", 1).contains("the reference itself fails this check")
    );
}

#[test]
fn the_command_renders_what_the_page_saved() {
    let folder = Folder::with(&[]);
    for name in
        ["link-1.txt", "link-2.txt", "picture-1.png", "picture-2.png", "project-1.zip", "project-2.zip"]
    {
        let bytes = file(&format!("tests/samples/{name}"));
        folder.write(
            name,
            if name.starts_with("link") {
                [b"See https://example.org/#", bytes.trim_ascii(), b"."].concat()
            } else {
                bytes
            },
        );
        folder.run(&format!("{name} -o out.png"), 0);
        let picture = folder.image("out.png");
        assert_eq!(
            (picture.dimensions(), picture.get_pixel(20, 15).0),
            ((40, 30), [0, 255, 0, 255]),
            "{name}"
        );
    }
}

#[test]
fn damaged_hand_ins_and_exercises_end_in_a_mark_or_a_message() {
    let exercise = file("tests/samples/exercise-1.brdf");
    let folder = Folder::with(&[]);
    folder.write("ex.brdf", &exercise);
    let mut count = 0;
    for name in ["hand-in-2.zip", "link-2.txt", "picture-2.png", "exercise-1.brdf"] {
        for mutant in mutants(&file(&format!("tests/samples/{name}")), 25) {
            count += 1;
            folder.write(&format!("in/{count}-{name}"), mutant);
        }
    }
    assert_eq!(marks(&folder, "ex.brdf in").len(), count);
    let checks = exercise.windows(14).position(|word| word == b"::begin checks").unwrap();
    for mutant in mutants(&exercise[checks..checks + 120], 25) {
        folder.write("damaged.brdf", [&exercise[..checks], &mutant, &exercise[checks + 120..]].concat());
        assert!(matches!(
            command(folder.path(), &["mark", "damaged.brdf", "ex.brdf"]).status.code(),
            Some(0 | 1)
        ));
    }
}
