//! The source that a deployer's paths are in.

use std::path::Path;

use crate::deploy::destinations::{Destination, Destinations, Repository};
use crate::deploy::mistake::Mistake;
use crate::deploy::object_index::View;
use crate::deploy::plan::Gap;
use crate::deploy::source_ignore::SourceIgnore;
use crate::kube::gitops::{OWN_SOURCE, Purpose, references};
use crate::kube::kinds;
use crate::manifest::{Field, Object};

#[derive(Default)]
pub struct Source<'a> {
    pub repository: Repository<'a>,
    /// Its `ignore` patterns.
    ignore: &'a str,
    sparse_checkout: Vec<&'a str>,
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
        let sparse_checkout = object.iter().flat_map(|it| it.at("spec.sparseCheckout").strings()).collect();
        Self { repository, ignore: text("spec.ignore").unwrap_or_default(), sparse_checkout, includes_others }
    }

    pub fn ignore(&self, top: &Path, input: &Destinations) -> SourceIgnore {
        SourceIgnore::new(&input.ignore_files, top, self.ignore, &self.sparse_checkout)
    }

    /// Fails if the source's artifact leaves out all the `files` of the folder that `path` names.
    pub fn check_has_any<'f>(
        &self,
        mut files: impl Iterator<Item = &'f Path>,
        path: Field,
        Destination { top, boundary, uncertainty, .. }: &Destination,
        input: &Destinations,
    ) -> Result<(), Gap> {
        let ignore = self.ignore(top, input);
        let reason = |file| ignore.reason_to_leave_out(file, boundary, input.environment.files);
        let first = files.next().and_then(reason).filter(|_| uncertainty.is_none() && !self.includes_others);
        let Some(reason) = first.filter(|_| files.all(|file| reason(file).is_some())) else { return Ok(()) };
        let text = path.raw().unwrap_or_default();
        let message = format!("deploys nothing: its path is {text}, and {reason}");
        let help = "let the source include that folder".to_owned();
        Err(Mistake { message, help, ..Mistake::missing_path(path.place().location(), text, None) }.into())
    }
}
