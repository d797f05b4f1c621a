//! A chart's files and dependencies.

use std::path::{Path, PathBuf};

use foldhash::HashMap;

use crate::discover::chart::drop_ignored;
use crate::discover::names::{CHART_FILE, is_archive, is_candidate};
use crate::finding::UncheckedCode;
use crate::manifest::{Field, Object};
use crate::render::failure::Failure;
use crate::secrets::RenderInputs;
use crate::text;
use crate::vfs::{Boundary, Files};

const MAX_DEPENDENCY_DEPTH: usize = 8;

#[derive(Default)]
pub struct Chart {
    /// Each file, and where Helm must find it. They differ for a `file://` dependency, which
    /// `helm dependency build` would copy into `charts/`.
    pub files: Vec<(PathBuf, PathBuf)>,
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

    /// Refuses one that lacks dependencies, unless they may and can be fetched.
    pub fn check_dependencies(&self, allow_network: bool) -> Result<(), Failure> {
        if !self.absent.is_empty() && !allow_network {
            let absent = text::some_of(text::distinct(&self.absent));
            let reason =
                format!("charts/ lacks {absent}; run `helm dependency build`, or pass --allow-network");
            return Err(Failure::Unchecked(UncheckedCode::NeedsNetwork, reason));
        }
        match self.out_of_reach.as_deref().filter(|_| !self.absent.is_empty()) {
            Some(name) => Err(Failure::dependency_outside(name)),
            None => Ok(()),
        }
    }

    /// The files that count as checked once it is rendered.
    pub fn checked_files(&self) -> impl Iterator<Item = &PathBuf> {
        let is_rendered = |file: &Path| {
            file.ends_with("values.yaml")
                || file.ancestors().any(|above| above.ends_with("templates") || above.ends_with("crds"))
        };
        self.files.iter().map(|(file, _)| file).filter(move |file| is_candidate(file) && is_rendered(file))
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
        let mut own = files.all_under(from, boundary).map_err(|link| Failure::link_leaves(&link, files))?;
        drop_ignored(&mut own, from, files);
        own.retain(|file| !is_download_of_another_version(file, from, files));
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

/// An archive that git doesn't hold was fetched for the work tree, which may ask for another version
/// of it than the `Chart.yaml` that is being read.
fn is_download_of_another_version(file: &Path, chart: &Path, files: &Files) -> bool {
    if !is_archive(file) || file.parent() != Some(&chart.join("charts")) || !files.system.is_untracked(file) {
        return false;
    }
    let stem = file.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default();
    // Where `Chart.yaml` gives a range, the lock has the version.
    [CHART_FILE, "Chart.lock"].iter().filter_map(|name| metadata(chart, name, files)).find_map(|list| {
        let matches = |dependency: Field| {
            let packed = stem.strip_prefix(dependency.get("name").raw()?)?.strip_prefix('-')?;
            Some(exact_version(packed)? == exact_version(dependency.get("version").raw()?)?)
        };
        list.at("dependencies").items().filter_map(matches).max()
    }) == Some(false)
}

/// `1.2.3` of `v1.2.3`. `None` for a range such as `1.2.x` or `^1.2.3`.
fn exact_version(text: &str) -> Option<&str> {
    let version = text.trim_start_matches('v');
    let numbers: Vec<_> = version.split(['-', '+']).next()?.split('.').collect();
    let is_number = |part: &&str| part.parse::<u64>().is_ok();
    (numbers.len() == 3 && numbers.iter().all(is_number) && !version.contains(' ')).then_some(version)
}

/// The values among a chart's `files`, and if it `has_failed` its templates too.
pub fn inputs_among<'a>(
    chart: impl Iterator<Item = &'a PathBuf>,
    has_failed: bool,
    files: &Files,
) -> RenderInputs {
    let mut inputs = RenderInputs::default();
    for file in chart {
        if file.ends_with("values.yaml") {
            inputs.values.extend(files.source(file));
        } else if has_failed && is_template(file) {
            inputs.others.extend(files.source(file));
        }
    }
    inputs
}

pub fn is_template(file: &Path) -> bool {
    is_candidate(file) || file.extension().is_some_and(|extension| extension == "tpl")
}
