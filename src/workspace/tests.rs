//! A repository in memory, with no disk, program, terminal or command line.

use std::path::{Path, PathBuf};

use super::no_helm::NoHelm;
use super::session::Workspace;
use super::settings::Settings;
use super::versions::{Revision, Versions};
use crate::discover::Target;
use crate::fix::Edited;
use crate::render::Cache;
use crate::vfs::{Files, Memory, Workdir};

const TOP: &str = "/no/such/repository";
const SERVICE: &str = "{apiVersion: v1, kind: Service, metadata: {name: cart}, spec: {ports: [{port: 80}]}}";

fn repository(files: &[(&str, &str)]) -> Memory<'static> {
    let files = files.iter().map(|(path, text)| (Path::new(TOP).join(path), text.as_bytes().to_vec()));
    Memory { files: files.collect(), below: None }
}

/// Each finding as `file severity rule`.
fn check(system: &Memory, settings: &Settings, versions: &Versions, edited: &Edited) -> Vec<String> {
    let (files, cache) = (Files::new(system, Workdir::at(TOP.as_ref())), Cache::new(&NoHelm, None));
    let targets = vec![Target::Path(TOP.into())];
    let mut workspace = Workspace::open(settings, targets, &files, versions, &cache, &()).unwrap();
    let findings = workspace.check(edited).outcome.findings;
    assert_eq!(workspace.failures, [""; 0]);
    findings
        .iter()
        .map(|it| format!("{} {} {}", it.primary.location.source.name(), it.severity, it.rule))
        .collect()
}

#[test]
fn a_repository_in_memory_is_checked_with_its_config_roots_and_unsaved_edits() {
    let misspelt = SERVICE.replace("port:", "port: 80, nme:");
    let system = repository(&[
        (".kubehazard.yaml", "rules: {unknown-field: warning}"),
        ("prod/kustomization.yaml", "resources: [../base]"),
        ("base/kustomization.yaml", "resources: [cart.yaml]"),
        ("base/cart.yaml", &misspelt),
    ]);
    let with = |edited: &Edited| check(&system, &Settings::default(), &Versions::default(), edited);
    assert_eq!(with(&Edited::new()), ["base/cart.yaml warning unknown-field"]);
    let unsaved = [("base/cart.yaml", SERVICE), ("new/cart.yaml", &misspelt)];
    let unsaved = unsaved.map(|(path, text)| (PathBuf::from(path), text.as_bytes().to_vec()));
    assert_eq!(with(&unsaved.into()), ["new/cart.yaml warning unknown-field"]);
}

#[test]
fn two_versions_in_memory_are_compared() {
    let misspelt = SERVICE.replace("port:", "port: 80, nme:");
    let old = repository(&[("dev/cart.yaml", &misspelt), ("prod/cart.yaml", SERVICE)]);
    let new = repository(&[("dev/cart.yaml", &misspelt), ("prod/cart.yaml", &misspelt)]);
    let differing = [Path::new(TOP).join("prod/cart.yaml")].into();
    let versions =
        Versions { past: Some(Revision { system: Box::new(old), differing }), ..Versions::default() };
    let settings = Settings { new_only: Some(true), ..Settings::default() };
    assert_eq!(check(&new, &settings, &versions, &Edited::new()), ["prod/cart.yaml error unknown-field"]);
}
