//! What a signal leaves behind.

use std::io::{BufRead, BufReader, Read};
use std::os::unix::fs::PermissionsExt;
use std::process::{Child, Stdio};

use crate::manifests::CONFIG_MAP;
use crate::programs::Programs;
use crate::support::sandbox::Sandbox;

/// Starts a child, and both hold the pipe `alive` open. They go on until `go` is written to.
const RENDERER: &str = r#"[ "$1" = template ] || exit
mkdir "$TMPDIR/clone"
exec 3> "$here/alive"
(echo started >&3; read -r word < "$here/go")
for chart; do :; done
cat "$chart/templates/a.yaml""#;

/// A check whose renderer has started.
struct Rendering {
    sandbox: Sandbox,
    programs: Programs,
    check: Child,
    alive: BufReader<std::fs::File>,
}

impl Rendering {
    /// `prelude` is shell that runs before the binary does.
    fn after(prelude: &str) -> Self {
        let chart = "{apiVersion: v2, name: app, version: 1.0.0}";
        let sandbox = Sandbox::with(&[("app/Chart.yaml", chart), ("app/templates/a.yaml", CONFIG_MAP)]);
        std::fs::create_dir(sandbox.path("scratch")).unwrap();
        let programs = Programs::git_and(&[]).with_script("helm", RENDERER);
        let pipes = [programs.path("alive"), programs.path("go")];
        assert!(sandbox.command("mkfifo").args(&pipes).status().unwrap().success());
        let mut shell = programs.confine(sandbox.command("/bin/sh"));
        shell.args(["-c", &format!("{prelude}\nexec \"$0\" check app"), env!("CARGO_BIN_EXE_kubehazard")]);
        let check = shell.env("TMPDIR", sandbox.path("scratch")).stderr(Stdio::null()).spawn().unwrap();
        let mut alive = BufReader::new(std::fs::File::open(&pipes[0]).unwrap());
        alive.read_line(&mut String::new()).unwrap();
        Self { sandbox, programs, check, alive }
    }

    fn send(&self, signal: &str) {
        let script = format!("kill -{signal} {}", self.check.id());
        assert!(self.sandbox.command("sh").args(["-c", &script]).status().unwrap().success());
    }

    fn scratch_modes(&self) -> Vec<u32> {
        let folders = self.sandbox.path("scratch").read_dir().unwrap();
        folders.map(|it| it.unwrap().metadata().unwrap().permissions().mode() & 0o777).collect()
    }
}

#[test]
fn an_interrupt_ends_the_renderer_with_its_children_and_removes_its_private_folder() {
    for prelude in ["", "trap '' HUP", "trap '' HUP INT QUIT"] {
        let mut rendering = Rendering::after(prelude);
        let modes = rendering.scratch_modes();
        rendering.send("TERM");
        assert_eq!(modes, [0o700]);
        assert_eq!(rendering.check.wait().unwrap().code(), Some(130), "{prelude}");
        // The pipe ends only once the renderer and its child are both gone.
        assert_eq!(rendering.alive.read(&mut [0]).unwrap(), 0);
        assert!(rendering.scratch_modes().is_empty(), "{prelude}");
    }
}

#[test]
fn an_ignored_hangup_stays_ignored() {
    let mut rendering = Rendering::after("trap '' HUP");
    rendering.send("HUP");
    let go = rendering.programs.path("go");
    // This blocks for ever if the renderer was killed.
    std::thread::spawn(move || std::fs::write(go, "now\n"));
    assert_eq!(rendering.check.wait().unwrap().code(), Some(0));
}
