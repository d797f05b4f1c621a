//! The files that the kubelet writes into a ConfigMap, Secret, projected or downward API volume.

use super::mounts::{Volume, segments};
use crate::dictionary::Dictionary;
use crate::kube::{config_data, kinds};
use crate::manifest::{Field, Kind, Object, is_placeholder};

/// Where the files of a volume come from.
#[derive(Default)]
pub struct FileSources<'a> {
    sources: Vec<FileSource<'a>>,
    /// The lines that name the files.
    pub lists: Vec<Field<'a>>,
}

enum FileSource<'a> {
    Path(&'a str),
    EachKeyOf(&'a Object),
}

pub struct Files<'a> {
    pub paths: Dictionary<'a>,
    /// The segments of each path, sorted.
    entries: Vec<Vec<&'a str>>,
}

impl<'a> Volume<'a> {
    /// `None` unless every file is known. `data` finds a ConfigMap or Secret whose keys are all known.
    pub fn file_sources(self, data: impl Fn(Kind, &str) -> Option<&'a Object>) -> Option<FileSources<'a>> {
        self.config_source().filter(|source| !source.object().is_fragment())?;
        let sources = self
            .source_holders()
            .flat_map(Field::entries)
            .filter(|(key, _)| !["name", "projected"].contains(key));
        let mut files = FileSources::default();
        for (key, source) in sources {
            if source.get("optional").or_default(Field::bool, false) != Some(false) {
                return None;
            }
            let items = source.get("items");
            if items.is_empty().is_no() || source.get("path").is_set() {
                let paths =
                    items.items().chain([source]).map(|item| item.get("path")).filter(|it| it.is_set());
                files
                    .sources
                    .extend(paths.map(|it| it.raw().map(FileSource::Path)).collect::<Option<Vec<_>>>()?);
                files.lists.push(items.or(source.get("path")));
            } else {
                let kind = if key == "secret" { kinds::SECRET } else { kinds::CONFIG_MAP };
                let object = data(kind, source.get("secretName").or(source.get("name")).raw()?)?;
                files.sources.push(FileSource::EachKeyOf(object));
                files.lists.push(config_data::holder(object));
            }
        }
        Some(files)
    }
}

impl<'a> FileSources<'a> {
    /// Equal for volumes that have the same files from the same objects.
    pub fn key(&self) -> Vec<(&'a str, usize)> {
        let key = |source: &FileSource<'a>| match source {
            FileSource::Path(path) => (*path, 0),
            FileSource::EachKeyOf(object) => ("", object.key()),
        };
        self.sources.iter().map(key).collect()
    }

    /// `None` if there are none, or if a name is unknown.
    pub fn files(&self) -> Option<Files<'a>> {
        let mut paths = Vec::new();
        for source in &self.sources {
            match source {
                FileSource::Path(path) => paths.push(*path),
                FileSource::EachKeyOf(object) => paths.extend(config_data::keys(object)),
            }
        }
        if paths.is_empty() || paths.iter().any(|path| is_placeholder(path)) {
            return None;
        }
        let mut entries: Vec<Vec<_>> = paths.iter().map(|path| segments(path).collect()).collect();
        entries.sort_unstable();
        Some(Files { paths: Dictionary::new(paths), entries })
    }
}

impl Files<'_> {
    /// Whether `path` is neither a file nor a directory of the volume. The kubelet's own
    /// entries start with `..`.
    pub fn lack(&self, path: &str) -> bool {
        let wanted: Vec<_> = segments(path).collect();
        // What lies at or below a path sorts straight after it.
        let next = self.entries.get(self.entries.partition_point(|file| *file < wanted));
        !path.starts_with('/') && !path.contains("..") && !next.is_some_and(|file| file.starts_with(&wanted))
    }
}
