//! The old version of the input, and what has changed since.

use std::collections::BTreeSet;
use std::path::PathBuf;

use crate::change::{ChangeSet, Side};
use crate::deploy::{self, Graph, Options};
use crate::discover::{Nested, Target};
use crate::vfs::{FileSystem, Files};

#[derive(Clone, Copy)]
pub enum Past<'a> {
    Revision {
        system: &'a dyn FileSystem,
        differing: &'a BTreeSet<PathBuf>,
    },
    /// Read once, as they may come down a pipe.
    Manifests {
        top: &'a PathBuf,
        graph: &'a Graph,
    },
}

impl Past<'_> {
    pub fn compare(
        self,
        new: &mut Graph,
        targets: &[Target],
        files: &Files,
        options: Options,
    ) -> (Graph, ChangeSet) {
        match self {
            Self::Revision { system, differing } => {
                let past = files.in_version(system);
                let on_disk: Vec<_> =
                    targets.iter().filter(|target| target.on_disk().is_some()).cloned().collect();
                // A config that comes or goes must not look like objects that go or come.
                let nested = new.scope.nested.clone();
                let mut discover = options.discover;
                discover.nested = Nested::These(&nested);
                let mut old = deploy::build(&on_disk, &past, Options { discover, ..options });
                let sides = (Side { graph: &mut old, files: &past }, Side { graph: new, files });
                let change = ChangeSet::of_revisions(sides.0, sides.1, differing, options.namespace);
                (old, change)
            }
            Self::Manifests { top, graph } => {
                (graph.clone(), ChangeSet::of_folders(graph, top, new, targets, files))
            }
        }
    }
}
