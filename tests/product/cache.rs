//! The cache of renders saves time, and changes no result.

use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;

use crate::kustomize::stuck_overlay;
use crate::programs::Programs;
use crate::repository::{add_chart, append};
use crate::support::sandbox::{Run, Sandbox};

fn folder(sandbox: &Sandbox) -> PathBuf {
    PathBuf::from(sandbox.run(&["cache", "dir"]).stdout.trim()).join("renders")
}

fn renders(sandbox: &Sandbox) -> Vec<PathBuf> {
    folder(sandbox).read_dir().into_iter().flatten().map(|entry| entry.unwrap().path()).collect()
}

#[test]
#[ignore = "needs helm"]
fn a_chart_is_rendered_again_only_if_its_files_or_the_program_change() {
    let (sandbox, programs) = (Sandbox::with(&[]), Programs::wrapping_helm(""));
    add_chart(&sandbox, "shop");
    sandbox.write("shop/values.yaml", "unavailable: 0\n");
    let builds_after = |arguments: &[&str]| {
        assert_eq!(programs.check(&sandbox, arguments).findings().len(), 1);
        programs.times_rendered("kind: Deployment")
    };
    assert_eq!([builds_after(&[]), builds_after(&[]), builds_after(&["--no-cache"])], [1, 1, 2]);
    append(&sandbox, "shop/values.yaml", "# edited\n");
    assert_eq!([builds_after(&[]), builds_after(&[])], [3, 3]);
    let wrapper = std::fs::read_to_string(programs.path("helm")).unwrap();
    let upgraded = wrapper.replacen("\n[", "\n[ \"$1\" = template ] || echo newer\n[", 1);
    std::fs::write(programs.path("helm"), upgraded).unwrap();
    assert_eq!(builds_after(&[]), 4);
    assert!(sandbox.run(&["cache", "clean"]).stderr.starts_with("removed 3 renders"));
    assert_eq!(builds_after(&[]), 5);
}

#[test]
#[ignore = "needs helm"]
fn a_cold_warm_damaged_or_unwritable_cache_gives_the_same_bytes() {
    let sandbox = stuck_overlay();
    add_chart(&sandbox, "charts/shop");
    let arguments = ["check", "--format", "json", "--values", "charts/shop/values-prod.yaml"];
    let cold = sandbox.run(&arguments);
    assert_eq!((cold.findings().len(), renders(&sandbox).len()), (2, 1));
    let same_as_cold = |run: Run, says: &str| {
        assert_eq!((run.code, &run.stdout), (cold.code, &cold.stdout));
        assert!(run.stderr.contains(says), "{}", run.stderr);
    };
    same_as_cold(sandbox.run(&arguments), &cold.stderr);

    let damages: [fn(String) -> String; 3] = [
        |text| text.replace("maxUnavailable: 0", "maxUnavailable: 1"),
        |text| text[..99].to_owned(),
        |_| String::new(),
    ];
    for damage in damages {
        for file in renders(&sandbox) {
            std::fs::write(&file, damage(std::fs::read_to_string(&file).unwrap())).unwrap();
        }
        same_as_cold(sandbox.run(&arguments), "is damaged, so it was rendered again");
    }
    assert_eq!(sandbox.run(&arguments).stderr, cold.stderr);

    // A mode doesn't stop root, but a file in place of the folder does.
    std::fs::remove_dir_all(folder(&sandbox)).unwrap();
    std::fs::write(folder(&sandbox), "").unwrap();
    same_as_cold(sandbox.run(&arguments), "cannot write to the cache");
}

#[test]
#[ignore = "needs helm"]
fn it_is_private_and_holds_nothing_from_outside_the_repository() {
    let (sandbox, elsewhere) = (Sandbox::with(&[]), Sandbox::with(&[("values.yaml", "unavailable: 0\n")]));
    add_chart(&sandbox, "shop");
    let values = elsewhere.path("values.yaml");
    assert_eq!(sandbox.check(&["--values", values.to_str().unwrap()]).findings().len(), 1);
    let mut piped = sandbox.command("sh");
    piped.args([
        "-c",
        r#"echo "unavailable: 0" | "$0" check --values /dev/stdin"#,
        env!("CARGO_BIN_EXE_kubehazard"),
    ]);
    assert_eq!(Run::from(piped.output().unwrap()).code, 1);
    sandbox.check(&["--no-cache"]);
    assert!(renders(&sandbox).is_empty());

    sandbox.check(&[]);
    let mode = |path: &PathBuf| path.metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!((mode(&folder(&sandbox)), renders(&sandbox).iter().map(mode).collect()), (0o700, vec![0o600]));
}

#[test]
fn its_folder_follows_the_environment() {
    let sandbox = Sandbox::with(&[]);
    let mut command = sandbox.kubehazard();
    command.args(["cache", "dir"]).env_remove("KUBEHAZARD_CACHE_DIR").env("XDG_CACHE_HOME", "/var/caches");
    assert_eq!(Run::from(command.output().unwrap()).stdout, "/var/caches/kubehazard\n");
    command.env("KUBEHAZARD_CACHE_DIR", "/var/own");
    assert_eq!(Run::from(command.output().unwrap()).stdout, "/var/own\n");
}
