//! A chart's files and dependencies.

use std::path::{Path, PathBuf};

use foldhash::HashMap;
use serde_json::Value;

use super::CHART_FILE;
use crate::load::render::Failure;
use crate::load::survey::Boundary;
use crate::load::{Files, walk};
use crate::manifest::Object;

const MAX_DEPENDENCY_DEPTH: usize = 8;

#[derive(Default)]
pub struct Chart {
    /// Each file, and where Helm must find it. They differ for a `file://` dependency, which
    /// `helm dependency build` would copy into `charts/`.
    pub files: Vec<(PathBuf, PathBuf)>,
    /// The directories that those come from.
    pub directories: Vec<PathBuf>,
    /// Dependencies that only a download can supply.
    pub absent: Vec<String>,
    pub is_library: bool,
    /// The folder under `charts/` of each dependency, by the name that Helm prints for it.
    pub folders: HashMap<String, PathBuf>,
}

impl Chart {
    pub fn read(directory: &Path, boundary: &Boundary, files: &Files) -> Result<Self, Failure> {
        let is_library = metadata(directory, CHART_FILE, files)
            .is_some_and(|chart| chart.at("type").raw() == Some("library"));
        let mut chart = Self { is_library, ..Self::default() };
        chart.add(directory, directory, boundary, files, 0)?;
        Ok(chart)
    }

    pub fn needs_copying(&self) -> bool {
        !self.absent.is_empty() || self.directories.len() > 1
    }

    /// The files that count as checked once it is rendered.
    pub fn checked_files(&self) -> impl Iterator<Item = &PathBuf> {
        let is_rendered = |file: &Path| {
            file.ends_with("values.yaml")
                || file.ancestors().any(|above| above.ends_with("templates") || above.ends_with("crds"))
        };
        self.files
            .iter()
            .map(|(file, _)| file)
            .filter(move |file| walk::is_candidate(file) && is_rendered(file))
    }

    pub fn has_schema_that_refers_outside(&self, files: &Files) -> bool {
        let schemas = self.files.iter().filter(|(file, _)| file.ends_with("values.schema.json"));
        schemas
            .filter_map(|(file, _)| serde_json::from_slice(&files.bytes(file).ok()?).ok())
            .any(|schema| refers_outside(&schema))
    }

    fn add(
        &mut self,
        from: &Path,
        to: &Path,
        boundary: &Boundary,
        files: &Files,
        depth: usize,
    ) -> Result<(), Failure> {
        let own = files.all_under(from);
        // Helm follows links, and a template can print whatever they lead to.
        if let Some(link) =
            own.iter().find(|file| !boundary.allows_file(&files.workdir().absolute(file), from))
        {
            return Err(Failure::link_leaves(&files.workdir().show(link)));
        }
        let vendored = from.join("charts");
        for list in [CHART_FILE, "requirements.yaml"].iter().filter_map(|name| metadata(from, name, files)) {
            for dependency in list.at("dependencies").items() {
                let Some(name) =
                    dependency.get("name").text().filter(|name| !name.contains(['/', '\\']) && *name != "..")
                else {
                    continue;
                };
                let local = dependency.get("repository").raw().and_then(|url| url.strip_prefix("file://"));
                let local = local
                    .map(|path| files.join(from, path))
                    .filter(|path| files.is_file(&path.join(CHART_FILE)));
                let provider = own.iter().find(|file| provides(file, &vendored, name, files));
                if depth == 0 {
                    let unpacked = provider.and_then(|file| file.parent()?.strip_prefix(&vendored).ok());
                    let printed = dependency.get("alias").text().unwrap_or(name);
                    self.folders.insert(printed.to_owned(), unpacked.unwrap_or(name.as_ref()).to_owned());
                }
                match local {
                    _ if provider.is_some() => {}
                    Some(path) if boundary.allows_directory(&path) && depth < MAX_DEPENDENCY_DEPTH => {
                        self.add(&path, &to.join("charts").join(name), boundary, files, depth + 1)?;
                    }
                    Some(_) => {
                        return Err(Failure::refused(format!(
                            "its dependency {name} lies outside the repository"
                        )));
                    }
                    None => self.absent.push(name.to_owned()),
                }
            }
        }
        self.files.extend(
            own.into_iter().filter_map(|file| Some((file.clone(), to.join(file.strip_prefix(from).ok()?)))),
        );
        self.directories.push(from.to_owned());
        Ok(())
    }
}

/// Whether `file` is the archive, or the `Chart.yaml`, of the dependency `name`.
fn provides(file: &Path, vendored: &Path, name: &str, files: &Files) -> bool {
    let Some(directory) = file.parent() else { return false };
    let archive = file.file_name().and_then(|file| file.to_str()?.strip_suffix(".tgz"));
    let is_archive = directory == vendored
        && archive.is_some_and(|stem| stem == name || stem.starts_with(&format!("{name}-")));
    let is_unpacked = directory.parent() == Some(vendored) && file.ends_with(CHART_FILE);
    is_archive
        || (is_unpacked
            && metadata(directory, CHART_FILE, files)
                .is_some_and(|chart| chart.at("name").raw() == Some(name)))
}

fn metadata(directory: &Path, name: &str, files: &Files) -> Option<Object> {
    files.read(&directory.join(name)).ok()?.documents.first().cloned()
}

fn refers_outside(schema: &Value) -> bool {
    match schema {
        Value::Object(entries) => {
            let reference = entries.get("$ref").and_then(Value::as_str);
            reference.is_some_and(|target| !target.starts_with('#')) || entries.values().any(refers_outside)
        }
        Value::Array(items) => items.iter().any(refers_outside),
        _ => false,
    }
}
