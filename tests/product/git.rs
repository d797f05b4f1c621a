//! A sandbox that is a git repository.

use crate::support::sandbox::{Run, Sandbox};

pub fn git(sandbox: &Sandbox, arguments: &[&str]) {
    let run = Run::from(sandbox.command("git").args(arguments).output().unwrap());
    assert_eq!(run.code, 0, "git {arguments:?}: {}{}", run.stdout, run.stderr);
}

pub fn committed(files: &[(&str, &str)]) -> Sandbox {
    with_first_commit(Sandbox::with(files))
}

pub fn with_first_commit(sandbox: Sandbox) -> Sandbox {
    git(&sandbox, &["init", "-q", "-b", "main"]);
    git(&sandbox, &["add", "."]);
    git(&sandbox, &["commit", "-qm", "start"]);
    sandbox
}
