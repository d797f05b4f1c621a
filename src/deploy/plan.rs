//! A deployment that is yet to be built.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use rayon::prelude::*;

use super::options::Options;
use crate::discover::kustomization::Kustomization;
use crate::discover::names::CHART_FILE;
use crate::manifest::Object;
use crate::render::{Bases, Environment, Output, Release, Root};
use crate::vfs::Boundary;

pub struct Plan {
    pub directory: PathBuf,
    /// Sets it apart from other plans of the same directory.
    pub variant: Option<String>,
    pub boundary: Arc<Boundary>,
    pub deployer: Option<Object>,
    /// For objects that name none.
    pub namespace: Option<String>,
    /// The config's clusters that it is for, if not all that cover its path.
    pub clusters: Option<Vec<usize>>,
    /// The clusters that its deployers show it to go to.
    pub inferred_clusters: BTreeSet<String>,
    pub recipe: Recipe,
}

pub enum Recipe {
    Root(Root),
    Chart(Release),
}

pub type Built = (Plan, Output);

impl Plan {
    pub fn new(directory: PathBuf, boundary: Arc<Boundary>, recipe: Recipe) -> Self {
        Self {
            directory,
            variant: None,
            boundary,
            deployer: None,
            namespace: None,
            clusters: None,
            inferred_clusters: BTreeSet::new(),
            recipe,
        }
    }

    pub fn of_root((root, boundary): (&Kustomization, Arc<Boundary>)) -> Self {
        Self::new(root.directory.clone(), boundary, Recipe::Root(Root::plain(root.clone())))
    }

    /// Its directory, and the files and roots that it gathers from there.
    pub fn takes(&self) -> Vec<PathBuf> {
        let gathered = match &self.recipe {
            Recipe::Root(root) => root.gathered(),
            Recipe::Chart(_) => &[],
        };
        [std::slice::from_ref(&self.directory), gathered].concat()
    }

    /// In parallel.
    pub fn build_all(
        plans: Vec<Self>,
        environment: Environment,
        bases: &Bases,
        options: Options,
    ) -> Vec<Built> {
        options.progress.expect(plans.len());
        let built = plans.into_par_iter().with_max_len(1).map(|plan| plan.build(environment, bases, options));
        built.inspect(|_| options.progress.step()).collect()
    }

    fn build(mut self, environment: Environment, bases: &Bases, options: Options) -> Built {
        let output = match &mut self.recipe {
            Recipe::Root(root) => root.build(&self.boundary, environment, bases),
            Recipe::Chart(release) => {
                release.directory.clone_from(&self.directory);
                release.namespace = self.namespace.as_deref().or(options.namespace).map(str::to_owned);
                release.version =
                    release.version.or_else(|| options.version_for(&self.directory.join(CHART_FILE)));
                release.has_only_defaults = release.values.is_empty() && self.deployer.is_none();
                release.finds_random_values = options.compares_versions;
                release.build(&self.boundary, environment)
            }
        };
        (self, output)
    }
}
