//! Input that is built to hurt, and a disk that is full.

use crate::programs::Programs;
use crate::support::case::project_path;
use crate::support::sandbox::{Run, Sandbox};

const FLAG: &str = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: flags}\ndata:\n  debug: no\n";

/// Runs the binary after a shell's `ulimit`.
fn limited(sandbox: &Sandbox, limits: &str, arguments: &[&str]) -> Run {
    let mut shell = sandbox.command("sh");
    shell.args(["-c", &format!("{limits}; exec \"$@\""), "sh", env!("CARGO_BIN_EXE_kubehazard")]);
    shell.args(arguments).env("RAYON_NUM_THREADS", "2").output().unwrap().into()
}

#[test]
#[cfg(target_os = "linux")]
fn under_two_gibibytes_each_gets_a_refusal_or_an_answer_and_hides_no_other_file() {
    let head = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: bad}\n";
    let level =
        |depth: usize| format!("a{depth}: &a{depth} [{}]\n", vec![format!("*a{}", depth - 1); 9].join(", "));
    let inputs = [
        (
            format!("{head}a0: &a0 x\n{}", String::from_iter((1..11).map(level))).into_bytes(),
            "aliases expand",
        ),
        (format!("{head}data: {}", "[".repeat(50_000)).into_bytes(), "nesting is more than"),
        (format!("{head}data:\n  {}x", "- ".repeat(50_000)).into_bytes(), "nesting is more than"),
        (format!("{head}data: {{text: {}}}", "x".repeat(10 << 20)).into_bytes(), "will be refused"),
        ((0..=255).cycle().take(1 << 20).collect(), "syntax"),
        (Vec::new(), "larger than the limit"),
    ];
    for (bytes, said) in inputs {
        let sandbox = Sandbox::with(&[("flags.yaml", FLAG)]);
        sandbox.write("bad.yaml", &bytes);
        if bytes.is_empty() {
            std::fs::File::create(sandbox.path("bad.yaml")).unwrap().set_len(3 << 30).unwrap();
        }
        let run = limited(&sandbox, "ulimit -v 2097152", &["check"]);
        let output = run.stdout + &run.stderr;
        assert!(run.code != 0 && output.len() < 5000, "{said}: exit {}, {} bytes", run.code, output.len());
        assert!(["bad.yaml", said, "non-string-scalar"].iter().all(|text| output.contains(text)), "{output}");
    }
}

#[test]
fn what_fuzzing_has_found_stays_mended() {
    let found: Vec<_> = std::fs::read_dir(project_path(".fuzz/regressions")).unwrap().flatten().collect();
    assert!(!found.is_empty());
    for entry in found {
        let sandbox = Sandbox::with(&[]);
        sandbox.write("a.yaml", std::fs::read(entry.path()).unwrap());
        let flags = ["check", "a.yaml", "--select=all", "--fix", "--unsafe-fixes"];
        let (first, fixed) = (sandbox.run(&flags), std::fs::read(sandbox.path("a.yaml")).unwrap());
        assert!(!first.stderr.contains("fault in kubehazard"), "{entry:?}: {}", first.stderr);
        sandbox.run(&flags);
        assert_eq!(std::fs::read(sandbox.path("a.yaml")).unwrap(), fixed, "{entry:?}");
    }
}

#[test]
fn a_write_that_fails_half_way_leaves_the_old_file_and_nothing_else() {
    let long = format!("{FLAG}{}", "# padding\n".repeat(500));
    let sandbox = Sandbox::with(&[("flags.yaml", &long)]);
    let run = limited(&sandbox, "trap '' XFSZ; ulimit -f 1", &["check", "--fix"]);
    assert!(run.code == 2 && run.stderr.contains("cannot write flags.yaml"), "{}", run.stderr);
    assert_eq!((sandbox.read("flags.yaml"), sandbox.path("").read_dir().unwrap().count()), (long, 1));
}

#[test]
fn a_login_in_a_url_is_in_no_message() {
    let url = "ssh://me:hunter2@git.example/base.git";
    let sandbox = Sandbox::with(&[("app/kustomization.yaml", &format!("resources:\n- {url}\n"))]);
    let programs = Programs::git_and(&[]);
    std::fs::remove_file(programs.path("git")).unwrap();
    let programs = programs.with_script("git", &format!("echo 'fatal: {url}' >&2; exit 1"));
    for arguments in [&["app"][..], &["app", "--allow-network"]] {
        let run = programs.check(&sandbox, arguments);
        let said = run.stdout + &run.stderr;
        assert!(said.contains("ssh://git.example/base.git") && !said.contains("hunter2"), "{said}");
    }
}
