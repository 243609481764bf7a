//! Mitsuba's and Nori's scenes, and OpenEXR. Expected values are Mitsuba 3's pictures, formulas, or Nori's table.

use std::f64::consts::PI;

use chalklight::{Picture, Project, Settings};

use crate::support::{Folder, as_saved, assert_near, assert_within, mean, messages, mutants};

const SKY: &[u8] = include_bytes!("xml/sky.exr");
/// It faces +y, and reaches 100 each way.
const FLOOR: &str = "v -100 0 -100\nv -100 0 100\nv 100 0 100\nv 100 0 -100\nf 1 2 3 4\n";

fn project(text: impl AsRef<[u8]>) -> Project {
    let mut project = Project::new("scene.xml", text);
    project.add_file("colors.png", include_bytes!("xml/colors.png"));
    project.add_file("roof.obj", include_bytes!("xml/roof.obj"));
    project.add_file("roof.ply", include_bytes!("xml/roof.ply"));
    project.add_file("sky.exr", SKY);
    project.add_file("floor.obj", FLOOR);
    project
}

fn settings(changes: &str) -> Settings {
    let mut settings = Settings::default();
    for (name, value) in changes.split(' ').filter_map(|pair| pair.split_once('=')) {
        settings.set(name, value).unwrap();
    }
    settings
}

#[track_caller]
fn render(text: &str, changes: &str) -> Picture {
    project(text).render(&settings(changes)).unwrap_or_else(|error| panic!("{error}"))
}

/// The name and the text of each scene in `cases.txt`.
fn cases() -> Vec<(&'static str, String)> {
    let (mut macros, mut cases) = (Vec::<(&str, String)>::new(), vec![]);
    for line in include_str!("xml/cases.txt").lines().skip(1) {
        let (name, text) = line.split_once(['=', ':']).unwrap();
        let text = macros
            .iter()
            .fold(text.into(), |text: String, (name, body)| text.replace(&format!("{{{name}}}"), body));
        match name == name.to_uppercase() {
            true => macros.push((name, text)),
            false => cases
                .push((name, format!("<scene version=\"3.0.0\">{}</scene>\n", text.replace("><", ">\n<")))),
        }
    }
    cases
}

fn case(name: &str) -> String {
    cases().into_iter().find(|(known, _)| *known == name).unwrap().1
}

#[test]
fn mitsubas_scenes_agree_with_mitsuba_to_3_percent() {
    let (mut faults, expected) = (vec![], include_str!("xml/expected.txt"));
    assert_eq!(cases().len(), expected.lines().count());
    for ((name, text), line) in cases().into_iter().zip(expected.lines()) {
        let picture = render(&text, "");
        let theirs = line
            .strip_prefix(&format!("{name}: "))
            .unwrap()
            .split(' ')
            .map(|level| level.parse::<f64>().unwrap());
        let ours = (0..6)
            .map(|block| (block % 3 * 6, block / 3 * 6))
            .flat_map(|(x, y)| mean(&picture, [x, y, x + 6, y + 6]));
        let worst = ours.zip(theirs).map(|(ours, theirs)| (ours / theirs - 1.0).abs()).fold(0.0, f64::max);
        println!("{name}: {:.1}%", 100.0 * worst);
        if worst > 0.03 || !picture.messages().is_empty() {
            faults.push(format!("{name}: {worst:.3} {}", messages(&picture)));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn old_names_and_any_encoding_give_the_same_picture() {
    let (text, few) = (case("bubble"), settings("samples=2"));
    let names = [("3.0.0", "0.5.0"), ("to_world", "toWorld"), ("int_ior", "intIOR"), ("lookat", "lookAt")];
    let old = names.iter().fold(text.clone(), |text, (new, old)| text.replace(new, old));
    let expected = project(&text).render(&few).unwrap();
    for saved in as_saved(&old) {
        match project(&saved).render(&few) {
            Ok(picture) => assert!(picture.rgba() == expected.rgba() && picture.messages().is_empty()),
            // XML allows no other space between attributes.
            Err(error) => {
                assert!(saved.contains(&0xa0) && error.to_string().contains("no-break space"), "{error}")
            }
        }
    }
}

/// A narrow view of the origin, from this many degrees off the y axis.
fn nori(integrator: &str, degrees: f64, meshes: &str) -> String {
    let (x, y) = degrees.to_radians().sin_cos();
    format!(
        r#"<scene>{integrator}
        <sampler type="independent"><integer name="sampleCount" value="2048"/></sampler>
        <camera type="perspective"><float name="fov" value="0.01"/>
          <integer name="width" value="4"/><integer name="height" value="4"/>
          <transform name="toWorld"><lookat origin="{x}, {y}, 0" target="0 0 0" up="0 0 1"/></transform>
        </camera>{meshes}</scene>"#
    )
}

fn floor(steps: &str, contents: &str) -> String {
    format!(
        r#"<mesh type="obj"><string name="filename" value="floor.obj"/><transform name="toWorld">{steps}</transform>{contents}</mesh>"#
    )
}

/// A black square that emits 1 downwards.
fn ceiling(half_width: f64, height: f64) -> String {
    let scale = half_width / 100.0;
    floor(
        &format!(
            r#"<scale value="{scale}, 1, {scale}"/><rotate angle="180" axis="1, 0, 0"/><translate value="0, {height}, 0"/>"#
        ),
        r#"<bsdf type="diffuse"><color name="albedo" value="0, 0, 0"/></bsdf><emitter type="area"><color name="radiance" value="1 1 1"/></emitter>"#,
    )
}

fn seen(integrator: &str, degrees: f64, meshes: &str) -> [f64; 3] {
    let picture = render(&nori(&format!("<integrator type=\"{integrator}\"/>"), degrees, meshes), "");
    assert_eq!(messages(&picture), "");
    mean(&picture, [0, 0, 4, 4])
}

#[test]
fn noris_integrators_give_what_their_formulas_do() {
    // The form factor of a square of half-width h at the height h.
    let covered = 4.0 / PI * 0.5f64.sqrt() * 0.5f64.sqrt().atan();
    let room = floor("", "") + &ceiling(2.0, 2.0);
    for integrator in ["whitted", "path_mats", "path_ems", "path_mis"] {
        assert_within(seen(integrator, 30.0, &room), [0.5 * covered; 3], 0.01, integrator);
    }
    assert_within(seen("ao", 30.0, &room), [1.0 - covered; 3], 0.01, "ao");
    let tilted = floor(r#"<rotate angle="30" axis="1 0 0"/>"#, "");
    assert_near(seen("normals", 0.0, &tilted).map(|level| level as f32), [0.0, 0.75f64.sqrt(), 0.5], 1e-4);

    let simple = r#"<integrator type="simple"><point name="position" value="3, 4, 0"/><color name="energy" value="100, 200, 300"/></integrator>"#;
    let expected = [100.0, 200.0, 300.0].map(|energy| energy / (4.0 * PI * PI) * 0.8 / 25.0);
    assert_within(
        mean(&render(&nori(simple, 0.0, &floor("", "")), ""), [0, 0, 4, 4]),
        expected,
        1e-3,
        "simple",
    );
}

#[test]
fn noris_surfaces_have_one_side_and_its_whitted_has_no_caustics() {
    let turned = floor(r#"<rotate angle="180" axis="1 0 0"/>"#, "");
    assert_eq!(seen("path_mis", 0.0, &(turned + &ceiling(2.0, 2.0))), [0.0; 3]);
    let mirror = floor("", r#"<bsdf type="mirror"/>"#);
    assert_within(seen("whitted", 20.0, &(mirror + &ceiling(2.0, 2.0))), [1.0; 3], 1e-3, "mirror");
    let under_glass = floor("", "")
        + &floor(r#"<translate value="0 1.5 0"/>"#, r#"<bsdf type="dielectric"/>"#)
        + &ceiling(2.0, 2.0);
    assert!(seen("whitted", 0.0, &under_glass) == [0.0; 3] && seen("path_mis", 0.0, &under_glass)[0] > 0.1);
}

#[test]
fn noris_microfacet_has_the_published_albedo() {
    let bsdf = r#"<bsdf type="microfacet"><float name="intIOR" value="1.5"/><color name="kd" value="0.1, 0.2, 0.15"/></bsdf>"#;
    for (degrees, expected) in
        [(0.0, 0.207067), (45.0, 0.215733), (60.0, 0.247884), (80.0, 0.430936), (85.0, 0.519016)]
    {
        let [red, green, blue] = seen("path_mats", degrees, &(floor("", bsdf) + &ceiling(1e5, 2.0)));
        let luminance = 0.212671 * red + 0.715160 * green + 0.072169 * blue;
        assert_within([luminance; 3], [expected; 3], 0.01, &degrees.to_string());
    }
}

#[test]
fn a_setting_goes_before_what_the_scene_asks_for() {
    let text = nori(r#"<integrator type="path_mis"/>"#, 0.0, &(floor("", "") + &ceiling(2.0, 2.0)));
    // Whitted's method takes no light from surfaces.
    assert_eq!(render(&text, "method=whitted samples=1").color(1, 1), [0.0; 3]);
    let one_path = text.replace("path_mis", "path_mats");
    assert!([0.0, 0.5].contains(&render(&one_path, "samples=1").color(1, 1)[0]));
    assert!(project(&text).explain(&settings("samples=4"), 1, 1).unwrap().contains("L_e"));
}

#[test]
fn what_is_not_supported_gets_a_message_at_its_line() {
    let said = |line: &str| {
        let text = format!("<scene version=\"3.0.0\"><sensor type=\"perspective\"/>\n{line}\n</scene>");
        project(text)
            .render(&settings("size=1x1"))
            .map_or_else(|error| error.to_string(), |picture| messages(&picture))
    };
    let blends: String = (1..40)
        .map(|n| {
            format!(r#"<bsdf type="blendbsdf" id="b{n}"><ref id="b{0}"/><ref id="b{0}"/></bsdf>"#, n - 1)
        })
        .collect();
    let doubles: String =
        (1..40).map(|n| format!(r#"<default name="a{n}" value="$a{0}$a{0}"/>"#, n - 1)).collect();
    for (line, expected) in [
        (r#"<shape type="sphere"><float name="radus" value="2"/></shape>"#, "did you mean `radius`?"),
        (
            r#"<shape type="sphere"><medium type="homogeneous"/></shape>"#,
            "<medium> is not supported in `sphere`",
        ),
        (r#"<shape type="serialized"/>"#, "the shape `serialized` is not supported"),
        (r#"<bsdf type="principled"/>"#, "the bsdf `principled` is not supported"),
        (r#"<bsdf type="roughconductor"><float name="alpha_u" value="0.3"/></bsdf>"#, "anisotropic"),
        (r#"<emitter type="sunsky"/>"#, "the emitter `sunsky` is not supported"),
        (r#"<shape type="sphere"><ref id="lost"/></shape>"#, "nothing has the id `lost`"),
        (
            r#"<shape type="obj"><string name="filename" value="lost.obj"/></shape>"#,
            "cannot find the file `lost.obj`",
        ),
        (r#"<shape type="$kind"/>"#, "`$kind` has no value"),
        (r#"<shape type=sphere/>"#, "not well-formed XML"),
        (r#"<bsdf type="twosided" id="own"><ref id="own"/></bsdf>"#, "at most 16 deep"),
        (&"<a b='/>'>".repeat(100_000), "at most 32 deep"),
        (&format!(r#"<bsdf type="diffuse" id="b0"/>{blends}"#), "at most 64"),
        (&format!(r#"<default name="a0" value="x"/>{doubles}"#), "passes the limit"),
    ] {
        let said = said(line);
        assert!(said.starts_with("scene.xml:2:") && said.contains(expected), "{line:.80}: {said}");
    }
    assert!(said(r#"<include filename="scene.xml"/>"#).contains("at most 32 deep"));
}

#[test]
fn a_scene_includes_its_own_files_but_no_entities_or_files_outside() {
    let scene = |name| {
        format!(
            r#"<scene version="3.0.0"><sensor type="perspective"/><default name="level" value="0.5"/><include filename="{name}"/></scene>"#
        )
    };
    let sky = r#"<scene version="3.0.0"><emitter type="constant"><rgb name="radiance" value="$level"/></emitter></scene>"#;
    let entity = format!("<!DOCTYPE scene [<!ENTITY e SYSTEM \"../sky.xml\">]>\n{}", scene("&e;"));
    let (inside, outside) = (scene("sky.xml"), scene("../sky.xml"));
    let folder = Folder::with(&[
        ("sky.xml", sky),
        ("own/sky.xml", sky),
        ("own/a.xml", &inside),
        ("own/b.xml", &outside),
        ("own/c.xml", &entity),
    ]);
    folder.run("own/a.xml --size 1x1 --declare level=1 -o a.png", 0);
    assert_eq!(folder.image("a.png").get_pixel(0, 0).0, [255; 4]);
    assert!(folder.run("own/b.xml --size 1x1", 1).contains("outside the scene's folder"));
    assert!(folder.run("own/c.xml --size 1x1", 1).contains("no DOCTYPE or entities"));
}

#[test]
fn damaged_scenes_and_exr_files_cause_no_panic() {
    let small = settings("size=2x2 samples=1");
    let nori = nori(
        r#"<integrator type="whitted"/>"#,
        0.0,
        &(floor("", r#"<bsdf type="microfacet"/>"#) + &ceiling(2.0, 2.0)),
    );
    for text in ["instances", "two-sided mask", "bumpy ball", "thin lens", "obj", "spot"]
        .map(case)
        .into_iter()
        .chain([nori])
    {
        for mutant in mutants(text.as_bytes(), 300) {
            if let Err(error) = project(&mutant).render(&small) {
                assert!(error.to_string().contains("scene.xml"), "{error} has no place");
            }
        }
    }
    for mutant in mutants(SKY, 200) {
        let mut project =
            Project::new("a.pov", r#"sphere { 3 * z, 1 pigment { image_map { exr "a.exr" } } }"#);
        project.add_file("a.exr", mutant);
        assert!(project.render(&small).err().is_none_or(|error| error.to_string().starts_with("a.pov:1:")));
    }
}

#[test]
fn an_exr_keeps_unclipped_light_and_serves_as_an_image_map() {
    let start = "#version 3.7; global_settings { assumed_gamma 1 }";
    let mapped = format!("{start} sky_sphere {{ pigment {{ image_map {{ exr \"a.exr\" }} }} }}");
    let folder = Folder::with(&[
        ("a.pov", &format!("{start} background {{ rgb <4, 0.5, 0.125> }}")),
        ("b.pov", &mapped),
    ]);
    folder.run("a.pov --size 3x2 -o a.exr", 0);
    folder.run("b.pov --size 1x1 -o b.pfm", 0);
    assert!(folder.read("b.pfm").ends_with([4f32, 0.5, 0.125].map(f32::to_le_bytes).as_flattened()));
}
