//! Which roots are built, how often, and for how long.

use crate::git::committed;
use crate::kustomize::{overlay, stuck_overlay};
use crate::programs::{Programs, real};
use crate::repository::{SAFE_WEB, surge_at, web_with};
use crate::support::sandbox::{Run, Sandbox};

/// The root `idle` was always stuck. The root `busy` is stuck since its base was edited.
fn one_root_changed() -> Sandbox {
    let sandbox = committed(&[
        ("idle/kustomization.yaml", "resources: [web.yaml]\nnamePrefix: idle-\n"),
        ("idle/web.yaml", &web_with("0")),
        ("busy/kustomization.yaml", "resources: [../base]\nnamePrefix: busy-\n"),
        ("base/kustomization.yaml", "resources: [web.yaml]\n"),
        ("base/web.yaml", SAFE_WEB),
    ]);
    sandbox.write("base/web.yaml", web_with("0"));
    sandbox
}

fn builds(programs: &Programs) -> [usize; 2] {
    ["name: idle-web", "name: busy-web"].map(|name| programs.times_rendered(name))
}

#[test]
#[ignore = "needs kustomize"]
fn only_a_changed_root_is_built_at_the_old_revision_too() {
    let programs = Programs::wrapping_kustomize("");
    let run = programs.check(&one_root_changed(), &["--base", "HEAD"]);
    assert_eq!(run.occurrences("/bundle"), ["busy", "idle"]);
    assert_eq!(builds(&programs), [1, 2]);
}

#[test]
#[ignore = "needs kustomize"]
fn new_only_takes_what_an_earlier_run_built_from_the_cache() {
    let (sandbox, programs) = (one_root_changed(), Programs::wrapping_kustomize(""));
    programs.check(&sandbox, &[]);
    assert_eq!(builds(&programs), [1, 1]);
    let run = programs.check(&sandbox, &["--base", "HEAD", "--new-only", "--strict"]);
    assert_eq!(run.findings(), [surge_at(&sandbox, "base/web.yaml", "maxUnavailable")]);
    assert_eq!((run.code, builds(&programs)), (1, [1, 2]));
}

#[test]
#[ignore = "needs kustomize"]
fn roots_are_built_at_the_same_time() {
    let meet_another_build = r#"touch "$here/build.$$"
tries=0
until [ "$(ls "$here" | grep -c '^build')" -ge 2 ]; do
  [ $((tries += 1)) -lt 20 ] || exit 1
  sleep 1
done"#;
    let programs = Programs::wrapping_kustomize(meet_another_build);
    let sandbox = one_root_changed();
    let output = programs.check_command(&sandbox, &[]).env("RAYON_NUM_THREADS", "2").output().unwrap();
    assert_eq!(Run::from(output).findings().len(), 2);
    assert_eq!(builds(&programs), [1, 1]);
}

#[test]
#[ignore = "needs kustomize, and a minute"]
fn a_build_that_hangs_is_stopped() {
    let run = Programs::wrapping_kustomize("exec sleep 150").check(&overlay(""), &["prod"]);
    assert!(run.code != 0 && run.stdout.contains("60 s"), "{}", run.stdout);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs kustomize and script"]
fn a_slow_run_shows_progress_only_on_a_terminal() {
    let (sandbox, programs) = (stuck_overlay(), Programs::wrapping_kustomize("sleep 3"));
    let redraws = |text: &str| text.replace("\r\n", "\n").contains('\r');
    assert!(!redraws(&programs.check(&sandbox, &["--no-cache"]).stderr));
    let mut terminal = programs.confine(sandbox.command(real("script")));
    terminal.args(["-qc", r#""$BINARY" check"#, "/dev/null"]);
    terminal.envs([("BINARY", env!("CARGO_BIN_EXE_kubehazard")), ("TERM", "xterm"), ("SHELL", "/bin/sh")]);
    let run = Run::from(terminal.output().unwrap());
    assert!(redraws(&run.stdout), "{:?}", run.stdout);
}
