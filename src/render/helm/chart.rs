//! A chart's files and dependencies.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use foldhash::HashMap;

use crate::discover::chart::drop_ignored;
use crate::discover::kustomization::is_url;
use crate::discover::names::{CHART_FILE, DEPENDENCY_LISTS, is_archive, is_candidate};
use crate::finding::UncheckedCode;
use crate::manifest::{Field, Object};
use crate::remote::{Address, Remote, exact_version};
use crate::render::failure::Failure;
use crate::secrets::RenderInputs;
use crate::source::Location;
use crate::text;
use crate::vfs::{Boundary, Files};

/// The second is the name in a chart of `apiVersion: v1`.
const LOCKS: [&str; 2] = ["Chart.lock", "requirements.lock"];

const MAX_DEPENDENCY_DEPTH: usize = 8;

#[derive(Default)]
pub struct Chart {
    /// Each file, and where Helm must find it. They differ for a `file://` dependency, which
    /// `helm dependency build` would copy into `charts/`.
    pub files: Vec<(PathBuf, PathBuf)>,
    /// The files of the dependencies that were fetched, by where Helm must find them.
    pub fetched: BTreeMap<PathBuf, Vec<u8>>,
    /// The failure for the first dependency that is neither vendored nor fetched, and its line.
    pub absent: Option<(Failure, Location)>,
    pub is_library: bool,
    /// The folder under `charts/` of each dependency, by the name that Helm prints for it.
    pub folders: HashMap<String, PathBuf>,
}

impl Chart {
    pub fn read(
        directory: &Path,
        boundary: &Boundary,
        files: &Files,
        remote: &Remote,
    ) -> Result<Self, Failure> {
        let is_library = metadata(directory, CHART_FILE, files)
            .is_some_and(|chart| chart.at("type").raw() == Some("library"));
        let mut chart = Self { is_library, ..Self::default() };
        chart.add((directory, directory), boundary, files, remote, 0)?;
        Ok(chart)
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
        (from, to): (&Path, &Path),
        boundary: &Boundary,
        files: &Files,
        remote: &Remote,
        depth: usize,
    ) -> Result<(), Failure> {
        // Helm follows links, and a template can print whatever they lead to.
        let mut own = files.all_under(from, boundary).map_err(|link| Failure::link_leaves(&link, files))?;
        drop_ignored(&mut own, from, files);
        // Vendored dependencies of the wrong version are dropped, but a published chart is taken as it is.
        let stale: Vec<_> = own
            .iter()
            .filter(|_| !boundary.is_download)
            .filter_map(|file| of_another_version(file, from, files))
            .collect();
        own.retain(|file| !stale.iter().any(|it| file.starts_with(it)));
        let vendored = from.join("charts");
        for list in DEPENDENCY_LISTS.iter().filter_map(|name| metadata(from, name, files)) {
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
                        self.add((&path, &to.join("charts").join(name)), boundary, files, remote, depth + 1)?;
                    }
                    Some(_) => return Err(Failure::dependency_outside(name)),
                    None => self.add_fetched(dependency, (from, to), files, remote),
                }
            }
        }
        self.files.extend(
            own.into_iter().filter_map(|file| Some((file.clone(), to.join(file.strip_prefix(from).ok()?)))),
        );
        Ok(())
    }

    fn add_fetched(&mut self, dependency: Field, (from, to): (&Path, &Path), files: &Files, remote: &Remote) {
        let [name, repository, wanted] =
            ["name", "repository", "version"].map(|key| dependency.get(key).raw().unwrap_or_default());
        let line = || dependency.get("version").or(dependency).place().location();
        if !is_url(repository) && !repository.starts_with("oci://") {
            let reason = format!("charts/ lacks {name}; run `helm dependency build`");
            self.absent.get_or_insert((Failure::Unchecked(UncheckedCode::NeedsNetwork, reason), line()));
            return;
        }
        // Where `Chart.yaml` gives a range, the lock has the version.
        let lock = LOCKS
            .iter()
            .find_map(|name| metadata(from, name, files))
            .filter(|_| exact_version(wanted).is_none());
        let locked = lock
            .as_ref()
            .and_then(|lock| lock.at("dependencies").items().find(|it| it.get("name").raw() == Some(name)));
        let address =
            Address::chart(repository, name, locked.and_then(|it| it.get("version").raw()).unwrap_or(wanted));
        match remote.open(&address) {
            Ok(chart) => {
                let folder =
                    to.join("charts").join(format!("{name}-{}", &text::digest([&chart.version])[..8]));
                self.fetched.extend(chart.contents().map(|(path, bytes)| (folder.join(path), bytes.clone())));
            }
            Err(absent) => _ = self.absent.get_or_insert((Failure::absent(&address, absent), line())),
        }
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

/// If `file` is the archive or the `Chart.yaml` of a vendored dependency, and the chart asks for another
/// version of that, returns the archive or the folder.
fn of_another_version(file: &Path, chart: &Path, files: &Files) -> Option<PathBuf> {
    let unpacked = file.parent().filter(|_| file.ends_with(CHART_FILE));
    let holder = unpacked
        .or(is_archive(file).then_some(file))
        .filter(|it| it.parent() == Some(&chart.join("charts")))?;
    let stem = match unpacked {
        Some(folder) => {
            let own = metadata(folder, CHART_FILE, files)?;
            format!("{}-{}", own.at("name").raw()?, own.at("version").raw()?)
        }
        None => file.file_stem()?.to_str()?.to_owned(),
    };
    // Where `Chart.yaml` gives a range, the lock has the version.
    let is_wanted =
        DEPENDENCY_LISTS.iter().chain(&LOCKS).filter_map(|name| metadata(chart, name, files)).find_map(
            |list| {
                let matches = |dependency: Field| {
                    dependency
                        .get("repository")
                        .raw()
                        .filter(|url| is_url(url) || url.starts_with("oci://") || unpacked.is_none())?;
                    let packed = stem.strip_prefix(dependency.get("name").raw()?)?.strip_prefix('-')?;
                    Some(exact_version(packed)? == exact_version(dependency.get("version").raw()?)?)
                };
                list.at("dependencies").items().filter_map(matches).max()
            },
        );
    (is_wanted == Some(false)).then(|| holder.to_owned())
}

/// The files of a chart whose text a message may quote: its values, and its templates too if it `has_failed`.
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
    is_candidate(file)
        || file.extension().is_some_and(|extension| extension == "tpl")
        || file.ends_with("templates/NOTES.txt")
}
