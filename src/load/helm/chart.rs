//! A chart's files and dependencies.

use std::path::{Path, PathBuf};

use foldhash::HashMap;
use walkdir::WalkDir;

use super::{CHART_FILE, schema};
use crate::load::render::Failure;
use crate::load::{Boundary, Files, walk};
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
    /// A `file://` dependency that fetching the absent ones would pack from outside the copies.
    pub out_of_reach: Option<String>,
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
        // A template can print any file that Helm finds, and only the copies are sure to lack git's own.
        let may_lead_to_git = |directory: &PathBuf| {
            let mut entries = WalkDir::new(directory).into_iter().flatten();
            entries.any(|entry| {
                entry.file_name() == ".git" || (entry.path_is_symlink() && entry.path().is_dir())
            })
        };
        !self.absent.is_empty() || self.directories.len() > 1 || self.directories.iter().any(may_lead_to_git)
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
        self.files.iter().any(|(file, _)| schema::refers_outside(file, || files.bytes(file).ok()))
    }

    fn add(
        &mut self,
        from: &Path,
        to: &Path,
        boundary: &Boundary,
        files: &Files,
        depth: usize,
    ) -> Result<(), Failure> {
        // Helm follows links, and a template can print whatever they lead to.
        let own = files.all_under(from, boundary).map_err(|link| Failure::link_leaves(&link, files))?;
        let vendored = from.join("charts");
        for list in [CHART_FILE, "requirements.yaml"].iter().filter_map(|name| metadata(from, name, files)) {
            for dependency in list.at("dependencies").items() {
                let Some(name) =
                    dependency.get("name").text().filter(|name| !name.contains(['/', '\\']) && *name != "..")
                else {
                    continue;
                };
                let local = dependency.get("repository").raw().and_then(|url| url.strip_prefix("file://"));
                let leaves = |path: &str| {
                    Path::new(path).has_root() || !boundary.allows_directory(&files.join(from, path))
                };
                if local.is_some_and(leaves) {
                    self.out_of_reach = Some(name.to_owned());
                }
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
                    Some(_) => return Err(Failure::dependency_outside(name)),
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
