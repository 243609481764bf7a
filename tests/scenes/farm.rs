//! Renders that are split into jobs, or killed and continued. A POSIX shell runs the jobs.
#![cfg(unix)]

use std::process::{Command, Stdio};

use crate::repeatable::STILL_LIFE;
use crate::support::{Folder, command};

const PROGRAM: &str = env!("CARGO_BIN_EXE_chalklight");

/// Plans into the folder `parts`, and leaves the commands in the file `jobs`.
fn plan(folder: &Folder, call: &[&str]) -> Vec<String> {
    let output = command(folder.path(), &[&["plan", "--dir", "parts"], call].concat());
    assert!(output.status.success(), "{output:?}");
    folder.write("jobs", &output.stdout);
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}

fn shell(folder: &Folder, script: &str) {
    let output = Command::new("sh").current_dir(folder.path()).args(["-ec", script]).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

fn run_jobs(folder: &Folder) {
    shell(folder, ". ./jobs");
}

/// Kills a shell command as soon as it has saved some progress.
fn kill_halfway(folder: &Folder, line: &str, progress: &str) {
    let mut shell = Command::new("sh");
    shell.current_dir(folder.path()).args(["-c", &format!("exec {line}")]).stderr(Stdio::null());
    let mut child = shell.spawn().unwrap();
    while !folder.has(progress) && child.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    child.kill().unwrap();
    assert!(!child.wait().unwrap().success(), "it finished before it could be killed");
}

#[test]
fn a_farm_gives_the_bytes_of_one_process_whatever_the_files_are_called() {
    let name = "it's \"a\" $(touch ran) {} scene.pov";
    let folder = Folder::with(&[(name, STILL_LIFE)]);
    assert_eq!(plan(&folder, &[name, "--size", "90x70", "--jobs", "5"]).len(), 5);
    run_jobs(&folder);
    folder.run("merge parts -o farm.png", 0);
    assert!(command(folder.path(), &[name, "--size", "90x70", "-o", "single.png"]).status.success());
    assert!(folder.read("farm.png") == folder.read("single.png") && !folder.has("ran"));
}

#[test]
fn a_farm_deals_out_the_frames_of_an_animation() {
    let folder = Folder::with(&[("a.pov", "background { rgb clock }")]);
    plan(&folder, &["a.pov", "--size=4x4", "--frames=5", "--jobs=2"]);
    run_jobs(&folder);
    folder.run("merge parts -o farm.gif", 0);
    folder.run("a.pov --size=4x4 --frames=5 -o single.gif", 0);
    assert_eq!(folder.read("farm.gif"), folder.read("single.gif"));
}

/// The folders `one` and `two` stand for the machines, and `cp` for `rsync`.
#[test]
fn the_manuals_ssh_recipe_fetches_the_parts_of_an_animation() {
    let fetch = include_str!("../../docs/command.md").lines().find(|line| line.starts_with("for host in"));
    let folder = Folder::with(&[("a.pov", "background { rgb clock }")]);
    let jobs = plan(&folder, &["a.pov", "--size=1x1", "--frames=6", "--jobs=2"]);
    for (host, job) in ["one", "two"].iter().zip(jobs) {
        folder.write(&format!("{host}/chalklight-job/a.pov"), folder.read("a.pov"));
        shell(&folder, &format!("cd {host}/chalklight-job; {job}"));
    }
    shell(&folder, &format!(r#"rsync() {{ cp -R "$(echo "$2" | tr : /)." "$3"; }}; {}"#, fetch.unwrap()));
    folder.run("merge parts -o a.png", 0);
    assert_eq!(["a2.png", "a3.png"].map(|name| folder.image(name)[(0, 0)][0]), [51, 102]);
}

#[test]
fn merge_names_each_bad_part_and_a_second_run_mends_only_those() {
    let folder = Folder::with(&[("a.pov", STILL_LIFE), ("b.pov", "background { rgb 1 }")]);
    plan(&folder, &["a.pov", "--size=40x30", "--jobs=5"]);
    run_jobs(&folder);
    let part = |strip: u32| folder.path().join(format!("parts/strip-{strip}.part"));
    std::fs::remove_file(part(1)).unwrap();
    folder.write("parts/strip-2.part", &folder.read("parts/strip-2.part")[..500]);
    folder.run("b.pov --size=40x30 --job=3/5 --dir=parts", 0);
    folder.run("a.pov --size=40x30 --job=4/5 --dir=parts --depth=1", 0);
    let said = folder.run("merge parts -o farm.png", 1);
    for fault in [
        "1.part` is missing",
        "2.part` is damaged",
        "3.part` is from another scene",
        "4.part` is from other settings",
    ] {
        assert!(said.contains(fault), "{said}");
    }
    assert!(!said.contains("5.part") && !folder.has("farm.png"));

    let written = || part(5).metadata().unwrap().modified().unwrap();
    let before = written();
    run_jobs(&folder);
    folder.run("merge parts -o farm.png", 0);
    folder.run("a.pov --size=40x30 -o single.png", 0);
    assert!(folder.read("farm.png") == folder.read("single.png") && written() == before);
}

#[test]
fn a_killed_render_or_job_goes_on_to_the_same_bytes() {
    let folder = Folder::with(&[("a.pov", STILL_LIFE)]);
    let call = "a.pov --size=400x300 --aa-threshold=0.02 --threads=1 --save-every=0";
    folder.run(&format!("{call} -o single.png"), 0);

    kill_halfway(&folder, &format!("{} {call}", shlex::try_quote(PROGRAM).unwrap()), "a.png.part");
    assert!(!folder.has("a.png"));
    assert_eq!(folder.run(&format!("{call} +C --aa adaptive"), 0), "");
    assert!(folder.read("a.png") == folder.read("single.png") && !folder.has("a.png.part"));

    let jobs = plan(&folder, &call.split(' ').chain(["--jobs=2"]).collect::<Vec<_>>());
    kill_halfway(&folder, &jobs[1], "parts/strip-2.part");
    assert!(folder.run("merge parts -o farm.png", 1).contains("2.part` is not finished"));
    run_jobs(&folder);
    folder.run("merge parts -o farm.png", 0);
    assert!(folder.read("farm.png") == folder.read("single.png"));
}

/// The sample was planned and traced from `background { rgb <1, 0.4, 0.2> }`.
#[test]
fn the_parts_of_format_1_still_merge() {
    let folder = Folder::with(&[]);
    folder.write("parts/plan.json", include_bytes!("../samples/farm-1/plan.json"));
    folder.write("parts/strip-1.part", include_bytes!("../samples/farm-1/strip-1.part"));
    folder.run("merge parts -o a.png", 0);
    assert_eq!(folder.image("a.png").into_raw(), [255, 102, 51, 255].repeat(6));
}
