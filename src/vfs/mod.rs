//! The only way to files: on disk, in git's index or a revision, or in memory.
#![expect(clippy::disallowed_methods, reason = "this is the one place for them")]

// Each module uses only those above it.
mod paths;

mod limited;

mod cache_folder;

mod system;

mod git;

mod disk;

mod memory;

mod git_tree;

mod boundary;

mod files;

pub use boundary::{Boundary, is_same_repository};
pub use cache_folder::CacheFolder;
pub use disk::Disk;
pub use files::{Files, Reading};
pub use git::{Repository, is_not_fetched};
pub use git_tree::GitTree;
pub use limited::{read_file, read_limited};
pub use memory::Memory;
pub use paths::{Workdir, is_within, normalise};
pub use system::{FileSystem, Kind};
