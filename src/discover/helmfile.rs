//! The charts that a repository installs with Helmfile, as many do before Flux or Argo CD takes over.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

use crate::vfs::{Files, Kind};

/// A helmfile may be a template, so it is not parsed.
static RELEASE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?m)^[ -]*(?:name|chart): +["']?(?:\S*/)?([\w.-]+)"#).expect("the pattern is valid")
});

/// The names of the releases and of their charts, in any helmfile below `top`.
pub fn releases(top: &Path, files: &Files) -> BTreeSet<String> {
    let is_helmfile =
        |path: &Path| path.iter().rev().take(2).any(|name| name.as_encoded_bytes().starts_with(b"helmfile"));
    let found = files.system.walk(top, &|folder| !folder.ends_with(".git")).into_iter().flatten();
    let sources = found
        .filter(|(path, kind)| *kind == Kind::File && is_helmfile(path))
        .flat_map(|(path, _)| files.source(&path));
    sources
        .flat_map(|it| RELEASE.captures_iter(it.text()).map(|found| found[1].to_owned()).collect::<Vec<_>>())
        .collect()
}
