//! One run of Helm. A request holds all that the output depends on, so its digest is the cache key.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use super::failure::Failure;
use crate::text;

/// The folder of a request that holds the repository's files.
pub const COPIES: &str = "files";

pub trait Renderer: Sync {
    /// The objects, as YAML.
    fn render(&self, request: &Request) -> Result<String, Failure>;

    /// Tells this build of the program from every other. `None` if that can't be found out.
    fn version(&self) -> Option<String>;
}

/// All paths are relative to the temporary folder that Helm runs in.
#[derive(Clone)]
pub struct Request {
    /// The arguments between `template` and the chart.
    pub options: Vec<String>,
    /// The chart.
    pub target: PathBuf,
    pub files: BTreeMap<PathBuf, Vec<u8>>,
    /// Gives a deliberate second render its own cache key.
    pub is_repeat: bool,
    /// Whether the output may be cached on disk: all of its inputs are in the request, and come from the
    /// repository.
    pub is_storable: bool,
}

impl Request {
    pub fn new(directory: &Path) -> Self {
        Self {
            options: Vec::new(),
            target: copy_of(directory),
            files: BTreeMap::new(),
            is_repeat: false,
            is_storable: true,
        }
    }

    pub fn digest(&self) -> String {
        let Self { options, target, files, is_repeat, .. } = self;
        let settings = (options, target, is_repeat);
        let settings = format!("{settings:?}");
        let files = files.iter().flat_map(|(path, bytes)| [path.as_os_str().as_encoded_bytes(), bytes]);
        text::digest([settings.as_bytes()].into_iter().chain(files))
    }
}

/// Where a request holds the file at the absolute `path`. Copies are laid out as the files are, so
/// that relative paths still lead to them.
pub fn copy_of(path: &Path) -> PathBuf {
    let names = path.components().filter(|component| matches!(component, Component::Normal(_)));
    Path::new(COPIES).join(names.collect::<PathBuf>())
}
