//! What a repository sets up without manifests, as many do before Flux or Argo CD takes over.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use regex::Regex;

use super::survey::Survey;
use crate::source::Source;
use crate::vfs::{Files, Kind};

/// A helmfile may be a template, so it is not parsed.
static RELEASE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?m)^[ -]*(?:name|chart): +["']?(?:\S*/)?([\w.-]+)"#).expect("the pattern is valid")
});

/// The endings of the names of shell scripts, task runners' files, Terraform and its templates.
const SCRIPT_ENDINGS: [&str; 10] =
    [".sh", ".bash", ".ps1", "Makefile", "justfile", ".tf", ".hcl", ".tftpl", ".gotmpl", ".j2"];

/// The names of the releases and of their charts, in any helmfile of the repository.
pub fn helmfile_releases(survey: &Survey, files: &Files) -> BTreeSet<String> {
    let is_helmfile =
        |path: &Path| path.iter().rev().take(2).any(|name| name.as_encoded_bytes().starts_with(b"helmfile"));
    let helmfiles = sources(survey, files, is_helmfile);
    helmfiles
        .iter()
        .flat_map(|it| RELEASE.captures_iter(it.text()))
        .map(|found| found[1].to_owned())
        .collect()
}

/// The scripts and infrastructure code of the repository.
pub fn scripts(survey: &Survey, files: &Files) -> Vec<Arc<Source>> {
    sources(survey, files, |path| SCRIPT_ENDINGS.iter().any(|it| path.to_string_lossy().ends_with(it)))
}

fn sources(survey: &Survey, files: &Files, is_wanted: impl Fn(&Path) -> bool) -> Vec<Arc<Source>> {
    // Without git, the boundary is only the working directory, which may be a whole home folder.
    let repository = survey.entries.first().map(|entry| &entry.boundary).filter(|it| it.is_repository);
    let tops = repository.map_or(&survey.walked[..], |it| std::slice::from_ref(&it.directory));
    let found =
        tops.iter().flat_map(|top| files.system.walk(top, &|folder| !folder.ends_with(".git"))).flatten();
    found
        .filter(|(path, kind)| *kind == Kind::File && is_wanted(path))
        .flat_map(|(path, _)| files.source(&path))
        .collect()
}
