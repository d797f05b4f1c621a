//! Deployers that one version lists and the other leaves lying in the repository.
//!
//! Nothing deploys such a file, so it looks like an entry point, and all that it names looks deployed.

use std::path::PathBuf;

use foldhash::HashSet;

use crate::deploy::Graph;
use crate::manifest::Bundle;
use crate::vfs::Workdir;

#[derive(Default)]
pub struct Orphans {
    /// As findings name them.
    files: HashSet<PathBuf>,
    lineages: HashSet<PathBuf>,
}

impl Orphans {
    /// Those of `graph`, which an entry point of both versions reaches only in the `other`.
    pub fn of(graph: &Graph, other: &Graph, workdir: &Workdir) -> Self {
        let [own, others] =
            [graph, other].map(|it| it.bundles.iter().flat_map(|it| &it.lineages).collect::<HashSet<_>>());
        let is_lasting =
            |bundle: &&Bundle| bundle.lineages.iter().any(|it| own.contains(it) && others.contains(it));
        let mut orphans = Self::default();
        let newcomers: Vec<_> =
            graph.bundles.iter().filter(|it| !is_lasting(it) && it.deployed_by.is_some()).collect();
        if newcomers.is_empty() {
            return orphans;
        }
        let [reached, reached_there] = [graph, other].map(|it| {
            it.bundles.iter().filter(is_lasting).filter_map(deployers_file).collect::<HashSet<_>>()
        });
        for bundle in newcomers {
            let Some(file) =
                deployers_file(bundle).filter(|it| reached_there.contains(it) && !reached.contains(it))
            else {
                continue;
            };
            for lineage in bundle.lineages.iter().filter(|it| workdir.absolute(&file).starts_with(it)) {
                orphans.lineages.insert(lineage.clone());
                orphans.files.insert(file.clone());
            }
        }
        orphans
    }

    /// Whether `bundle` holds one, or is deployed only through them.
    pub fn include(&self, bundle: &Bundle) -> bool {
        match bundle.deployed_by {
            Some(_) => {
                !bundle.lineages.is_empty() && bundle.lineages.iter().all(|it| self.lineages.contains(it))
            }
            None => bundle.sources.iter().any(|source| self.files.contains(&source.path)),
        }
    }
}

fn deployers_file(bundle: &Bundle) -> Option<PathBuf> {
    Some(bundle.deployed_by.as_ref()?.written_at().source.path.clone())
}
