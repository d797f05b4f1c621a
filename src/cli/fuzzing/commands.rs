//! The targets that run a whole command.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use clap::Parser;

use crate::cli::{Arguments, Command, check, crash};
use crate::discover::Target;
use crate::render::Cache;
use crate::source::{Source, SourceKind};
use crate::vfs::{Files, Memory, Workdir};
use crate::workspace::{NoHelm, Settings, Versions, Workspace};
use crate::yaml;

/// No Kustomize root, and nothing that Flux or Argo CD deploys, crashes `render`. The bytes are a
/// repository, in which a line `=== PATH` starts each file.
pub fn render(bytes: &[u8]) {
    let top = Path::new("/repository");
    let (mut files, mut path) = (BTreeMap::<PathBuf, Vec<u8>>::new(), top.join("kustomization.yaml"));
    for line in bytes.split_inclusive(|byte| *byte == b'\n') {
        match line.strip_prefix(b"=== ").map(String::from_utf8_lossy) {
            Some(name) => {
                let parts = name.trim().split('/').filter(|part| !matches!(*part, "" | "." | ".."));
                path = top.join(parts.collect::<PathBuf>());
            }
            None => files.entry(path.clone()).or_default().extend(line),
        }
    }
    let system = Memory { files, below: None };
    let (files, cache) = (Files::new(&system, Workdir::at(top)), Cache::new(&NoHelm, None));
    let (settings, versions) = (Settings::default(), Versions::default());
    let targets = vec![Target::Path(top.into())];
    if let Ok(mut workspace) = Workspace::open(&settings, targets, &files, &versions, &cache, &()) {
        workspace.render(false);
    }
    assert!(!crash::has_happened());
}

/// No rule and no format crashes. The bytes are a case, with its facts and its old version.
pub fn check(bytes: &[u8]) {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let mut flags = lay_out(bytes, folder.path());
    let formats = ["pretty", "json", "sarif", "github", "gitlab", "junit", "markdown", "short"];
    flags.push(format!("--format={}=/dev/null", formats[bytes.len() % formats.len()]));
    flags.push("--select=all".to_owned());
    run(&flags);
}

/// Fixing converges, and every document that parsed still does.
pub fn fix(bytes: &[u8]) {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let mut flags = lay_out(bytes, folder.path());
    flags.extend(["--fix", "--unsafe-fixes", "--format=short=/dev/null"].map(str::to_owned));
    let manifest = || std::fs::read(folder.path().join("manifest.yaml")).expect("it is still there");
    let parsed = |bytes: Vec<u8>| {
        let source = Source::decode("fuzz.yaml".into(), SourceKind::Disk, bytes);
        yaml::parse(source.text()).iter().map(Result::is_ok).collect::<Vec<_>>()
    };
    let original = manifest();
    run(&flags);
    let fixed = manifest();
    if fixed != original {
        assert_eq!(parsed(original), parsed(fixed.clone()));
        run(&flags);
        assert!(manifest() == fixed, "a second run changes the file again");
    }
}

/// Only three fixed names are written, so the bytes can't make a chart, a root or a config.
fn lay_out(bytes: &[u8], folder: &Path) -> Vec<String> {
    let mut flags = vec![folder.join("manifest.yaml").display().to_string()];
    let (mut files, mut current) = ([Vec::new(), Vec::new(), Vec::new()], 0);
    for line in bytes.split_inclusive(|byte| *byte == b'\n') {
        match line.strip_prefix(b"--- # file: ") {
            Some(name) if name.starts_with(b"facts") => current = 1,
            Some(name) if name.starts_with(b"previous") => current = 2,
            _ => files[current].extend(line),
        }
    }
    for (name, bytes) in ["manifest", "facts", "previous"].into_iter().zip(files) {
        let path = folder.join(format!("{name}.yaml"));
        if name != "manifest" && !bytes.is_empty() {
            flags.push(format!("--{name}={}", path.display()));
        }
        std::fs::write(path, bytes).expect("a scratch file");
    }
    flags
}

fn run(flags: &[String]) {
    let words = ["kubehazard", "check"].into_iter().chain(flags.iter().map(String::as_str));
    let Command::Check(arguments) = Arguments::parse_from(words).command else { unreachable!() };
    // Bad input may well be refused outright. What is checked must be checked whole.
    let outcome = check::run(&arguments);
    assert!(!crash::has_happened(), "{:?}", outcome.err());
}
