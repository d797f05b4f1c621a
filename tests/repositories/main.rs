//! One test for each folder beside this file: a repository, the commands that a user runs in it,
//! and a snapshot of what they print. docs/contributing/testing.md describes the format.
#![expect(clippy::disallowed_methods, reason = "tests look at their own files")]

#[path = "../support/sandbox.rs"]
#[expect(dead_code, reason = "the other test programs use the rest")]
mod sandbox;

use std::path::{Path, PathBuf};

use libtest_mimic::{Arguments, Trial};

use self::sandbox::{Run, Sandbox};

const SCRIPT: &str = "commands.sh";

fn main() {
    let top = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/repositories");
    let mut folders: Vec<_> = top.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    folders.retain(|folder| folder.is_dir());
    folders.sort();
    libtest_mimic::run(&Arguments::from_args(), folders.into_iter().map(trial).collect()).exit();
}

fn trial(folder: PathBuf) -> Trial {
    let script = std::fs::read_to_string(folder.join(SCRIPT)).unwrap();
    let needs_programs = script.lines().any(|line| line.starts_with("# needs: "));
    let name = folder.file_name().unwrap().to_str().unwrap().to_owned();
    let test = Trial::test(name, move || {
        compare(&folder, &transcript(&folder, needs_programs));
        Ok(())
    });
    test.with_ignored_flag(needs_programs || cfg!(not(unix)))
}

fn transcript(folder: &Path, needs_programs: bool) -> String {
    let sandbox = Sandbox::with(&[("prelude.sh", include_str!("prelude.sh"))]);
    let mut shell = sandbox.command("sh");
    shell.args(["-eu", "-c", r#". ./prelude.sh; . "$CASE/commands.sh""#]);
    shell.env("CASE", folder).env("BINARY", env!("CARGO_BIN_EXE_kubehazard"));
    shell.env("NEEDS_PROGRAMS", if needs_programs { "yes" } else { "" });
    let run = Run::from(shell.output().unwrap());
    assert_eq!((run.code, run.stderr.as_str()), (0, ""), "{}", run.stdout);
    assert!(run.stdout.contains("\nexit "), "it runs no check");
    run.stdout
}

fn compare(folder: &Path, transcript: &str) {
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path(folder);
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!("output", transcript));
}
