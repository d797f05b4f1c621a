//! The source that a deployer's paths are in.

use crate::deploy::destinations::Repository;
use crate::deploy::sight::View;
use crate::kube::gitops::{OWN_SOURCE, Purpose, references};
use crate::kube::kinds;
use crate::manifest::Object;

#[derive(Default)]
pub struct Source<'a> {
    pub repository: Repository<'a>,
    /// Its `ignore` patterns.
    pub ignore: &'a str,
    /// Whether it puts other repositories into its own folders.
    pub includes_others: bool,
}

impl<'a> Source<'a> {
    pub fn of(deployer: &'a Object, view: View<'a>) -> Self {
        let Some(reference) = references(deployer).into_iter().find(|it| it.purpose == Purpose::Source)
        else {
            return Self::default();
        };
        let object = view.find(reference.kind, reference.name, reference.namespace);
        let text = |path| object.and_then(|source| source.at(path).raw());
        let includes_others = object.is_some_and(|source| source.at("spec.include").items().next().is_some());
        // An image or a bucket is often made from the repository, at a folder and a revision of its own.
        let is_git = reference.kind == kinds::FLUX_GIT_REPOSITORY;
        let is_pinned =
            ["spec.ref.tag", "spec.ref.semver", "spec.ref.commit"].into_iter().any(|it| text(it).is_some());
        let branch = text("spec.ref.name").or(text("spec.ref.branch")).unwrap_or_default();
        let repository = Repository {
            url: text("spec.url").filter(|_| is_git),
            branch: Some(branch).filter(|_| is_git && !is_pinned && !includes_others),
            is_own_by_name: reference.name == OWN_SOURCE,
        };
        Self { repository, ignore: text("spec.ignore").unwrap_or_default(), includes_others }
    }
}
