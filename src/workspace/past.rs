//! The old version of the input, and what has changed since.

use std::collections::BTreeSet;
use std::path::PathBuf;

use crate::change::ChangeSet;
use crate::config::ChartConfig;
use crate::deploy::{self, Graph, Options};
use crate::discover::{Nested, Target};
use crate::vfs::{FileSystem, Files};

#[derive(Clone, Copy)]
pub enum Past<'a> {
    Revision {
        system: &'a dyn FileSystem,
        differing: &'a BTreeSet<PathBuf>,
        /// The old config's entries for the charts that today's config names by other paths.
        former_charts: &'a [ChartConfig],
    },
    /// Read once, as they may come down a pipe.
    Manifests { top: &'a PathBuf, graph: &'a Graph },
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
            Self::Revision { system, differing, former_charts } => {
                let past = files.in_version(system);
                let is_in_git =
                    |target: &&Target| target.on_disk().is_some_and(|path| !system.is_untracked(path));
                let in_git: Vec<_> = targets.iter().filter(is_in_git).cloned().collect();
                // Use the new version's nested configs, so that adding or removing one doesn't look like
                // removed or added objects.
                let nested = new.scope.nested.clone();
                let mut discover = options.discover;
                discover.nested = Nested::These(&nested);
                let mut old = deploy::build(
                    &in_git,
                    &past,
                    Options { discover, further_charts: former_charts, ..options },
                );
                let change =
                    ChangeSet::of_revisions((&mut old, &past), (new, files), differing, options.namespace);
                (old, change)
            }
            Self::Manifests { top, graph } => {
                (graph.clone(), ChangeSet::of_folders(graph, top, new, targets, files))
            }
        }
    }
}
