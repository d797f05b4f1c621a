//! Compares `kubehazard render` with the `kustomize` on PATH, on every kustomization under some folders.
//! docs/contributing/testing.md says how to run it.
#![expect(clippy::disallowed_methods, reason = "tests look at their own files")]

#[path = "../support/oracle.rs"]
mod oracle;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use rayon::prelude::*;

use self::oracle::Outcome;

fn main() -> ExitCode {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let Some((binary, folders @ [_, ..])) = arguments.split_first() else {
        eprintln!("usage: compare-kustomize BINARY FOLDER...");
        return ExitCode::from(2);
    };
    let binary = std::path::absolute(binary).unwrap();
    let are_alike: Vec<_> =
        folders.iter().map(|folder| compare_all(&binary, &folder.canonicalize().unwrap())).collect();
    ExitCode::from(u8::from(are_alike.contains(&false)))
}

fn compare_all(binary: &Path, folder: &Path) -> bool {
    let files = walkdir::WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .flatten()
        .map(walkdir::DirEntry::into_path);
    let roots: Vec<_> = files.filter(|file| is_root(file)).collect();
    let compare = |root: &PathBuf| {
        let (mut kubehazard, mut kustomize) = (Command::new(binary), Command::new("unshare"));
        kubehazard.current_dir(folder);
        // The files may be a stranger's, and name any host.
        kustomize.args(["--map-root-user", "--net", "kustomize"]);
        oracle::compare(root, kubehazard, kustomize)
    };
    let outcomes: Vec<_> = roots.par_iter().map(compare).collect();
    for (root, outcome) in roots.iter().zip(&outcomes) {
        if let Outcome::Differs(how) = outcome {
            println!("{}: {}", root.display(), how.trim().replace('\n', " "));
        }
    }
    let [same, both_fail] =
        [Outcome::Same, Outcome::BothFail].map(|it| outcomes.iter().filter(|own| **own == it).count());
    let differ = roots.len() - same - both_fail;
    println!(
        "{}: {} roots, {same} the same, {both_fail} fail in both, {differ} differ",
        folder.display(),
        roots.len()
    );
    differ == 0 && !roots.is_empty()
}

/// A component has nothing to act on, and Flux's Kustomization is another thing of the same name.
fn is_root(file: &Path) -> bool {
    let is_another = |line: &str| {
        line.trim_end() == "kind: Component" || line.starts_with("apiVersion: kustomize.toolkit")
    };
    ["kustomization.yaml", "kustomization.yml", "Kustomization"].iter().any(|name| file.ends_with(name))
        && std::fs::read(file).is_ok_and(|bytes| !String::from_utf8_lossy(&bytes).lines().any(is_another))
}
