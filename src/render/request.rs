//! One run of a renderer. It holds all that the output depends on, so its digest is the cache key.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use super::failure::Failure;
use crate::text;

/// Lets Kustomize run Helm.
pub const ENABLE_HELM: &str = "--enable-helm";
/// The folder of a request that holds the repository's files.
pub const COPIES: &str = "files";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Program {
    Kustomize,
    Helm,
}

pub trait Renderer: Sync {
    /// The objects, as YAML.
    fn render(&self, request: &Request) -> Result<String, Failure>;

    /// Tells this build of `program` from every other. `None` if that can't be found out.
    fn version(&self, program: Program) -> Option<String>;
}

/// Its paths are relative to an empty folder.
pub struct Request {
    pub program: Program,
    /// What stands between the subcommand and the target.
    pub options: Vec<String>,
    /// The root or the chart.
    pub target: PathBuf,
    pub files: BTreeMap<PathBuf, Vec<u8>>,
    /// Links, and the files or folders that they lead to.
    pub links: BTreeMap<PathBuf, PathBuf>,
    pub allow_network: bool,
    pub fetches_dependencies: bool,
    /// Sets a render apart that is meant to repeat another.
    pub is_repeat: bool,
    /// Whether the output may outlive the run: all that it depends on is here, and from the repository.
    pub is_storable: bool,
}

impl Request {
    pub fn new(program: Program, directory: &Path, allow_network: bool) -> Self {
        Self {
            program,
            options: Vec::new(),
            target: copy_of(directory),
            files: BTreeMap::new(),
            links: BTreeMap::new(),
            allow_network,
            fetches_dependencies: false,
            is_repeat: false,
            is_storable: true,
        }
    }

    pub fn inflates_charts(&self) -> bool {
        self.options.iter().any(|option| option == ENABLE_HELM)
    }

    pub fn digest(&self) -> String {
        let Self {
            program,
            options,
            target,
            files,
            links,
            allow_network,
            fetches_dependencies,
            is_repeat,
            ..
        } = self;
        let settings = (program, options, target, links, allow_network, fetches_dependencies, is_repeat);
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
