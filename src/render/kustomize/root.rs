//! Builds one root.

use std::path::Path;

use super::accumulator::Accumulator;
use super::builder::{Bases, Builder, Frame};
use super::fault::Result;
use super::finish::finish;
use super::inputs;
use super::loader::Loader;
use super::publish::{Filter, publish};
use super::settings_file::Settings;
use crate::discover::kustomization::{Kustomization, Use};
use crate::discover::names::KUSTOMIZATION_FILES;
use crate::discover::objects::cluster_objects;
use crate::discover::template;
use crate::finding::UncheckedCode;
use crate::manifest::{BundleKind, Object};
use crate::render::environment::Environment;
use crate::render::failure::Failure;
use crate::render::output::Output;
use crate::source::Location;
use crate::vfs::{Boundary, Files, Reading};

pub struct Root {
    kustomization: Kustomization,
    /// Whether a deployer has edited the settings, so that they replace the kustomization on disk.
    is_edited: bool,
    /// Whether a deployer builds it straight from a clone, so that no script can fill in a template first.
    is_built_from_git: bool,
}

impl Root {
    pub fn plain(kustomization: Kustomization) -> Self {
        Self { kustomization, is_edited: false, is_built_from_git: false }
    }

    pub fn in_clone(kustomization: Kustomization, is_edited: bool) -> Self {
        Self { kustomization, is_edited, is_built_from_git: true }
    }

    pub fn kustomization(&self) -> &Kustomization {
        &self.kustomization
    }

    /// Whether the root has remote resources or a chart, whose objects [`Self::listed`] doesn't show.
    pub fn has_unseen_parts(&self, environment: Environment) -> bool {
        let members = environment.kustomizations.with_includes(&self.kustomization);
        let mut references = members.iter().flat_map(|member| &member.references);
        references.any(|it| it.used_as == Use::Chart || (it.is_remote && it.used_as.is_built()))
    }

    /// Its resources as they are written.
    pub fn listed(&self, Environment { files, kustomizations, .. }: Environment) -> Vec<Object> {
        let members = kustomizations.with_includes(&self.kustomization);
        let paths =
            members.iter().flat_map(|member| member.paths(Use::Resource)).filter(|path| files.is_file(path));
        paths
            .filter_map(|path| files.read(path).ok())
            .flat_map(|contents| cluster_objects(&contents))
            .collect()
    }

    pub fn build(
        &self,
        boundary: &Boundary,
        environment: Environment,
        bases: &Bases,
        filter: &dyn Filter,
    ) -> Output {
        let Environment { files, kustomizations, .. } = environment;
        let (members, directory) =
            (kustomizations.with_includes(&self.kustomization), &*self.kustomization.directory);
        let mut output = Output::empty(BundleKind::Kustomize, self.kustomization.file.clone());
        output.files = inputs::manifests(&members, boundary, files);
        output.flaws = inputs::syntax_flaws(&output.files, files);
        output.inputs = inputs::all(&members, files);
        files.record(Reading::Named, output.inputs.iter().cloned());

        let loader = Loader { environment, parsed: &bases.parsed, files, boundary, directory, remote: None };
        let fault = self.run(loader, bases, filter, &mut output).err();
        let from_top = directory.strip_prefix(&boundary.directory).unwrap_or(Path::new(""));
        let is_a_template =
            |reason: &str| Some((Failure::Unchecked(UncheckedCode::Template, reason.to_owned()), None));
        output.failure =
            if !self.is_built_from_git && template::excuse_scaffold(&mut output.flaws, from_top, files) {
                is_a_template("it is a template that nothing here renders")
            } else {
                self.untracked_reference(&members, files)
                    .or(fault.map(|fault| (fault.failure, Some(fault.location))))
            };
        if output.failure.is_some() {
            output.kind = BundleKind::Unrendered;
        } else if !self.is_built_from_git && template::are_chart_templates(&output.objects) {
            output.failure = is_a_template("it builds a chart's templates, which nothing here renders");
            output.objects.clear();
        }
        let has_failed = matches!(output.failure, Some((Failure::Broken(_), _)));
        let mut given = inputs::quotable(&members, has_failed, boundary, files);
        given.values.append(&mut output.given.values);
        Output { given, ..output }.with_masked_failure()
    }

    /// Fills `output` with all that can be built, even if something can't.
    fn run(&self, loader: Loader, bases: &Bases, filter: &dyn Filter, output: &mut Output) -> Result {
        let settings = match self.kustomization.settings().filter(|_| self.is_edited) {
            Some(top) => Settings::of(top.field(), KUSTOMIZATION_FILES[0])?,
            None => Settings::open(loader, None)?,
        };
        let path = settings.list("buildMetadata").next().map(|_| "");
        let namespace = self.kustomization.namespace().unwrap_or_default();
        let frame = Frame { loader, settings: &settings, namespace, path };
        let (mut builder, mut gathered) = (Builder::new(bases), Accumulator::default());
        builder.accumulate(frame, &mut gathered)?;
        let mut local = finish(&mut gathered, &settings)?;

        let shown = loader.files.workdir().relative(loader.directory);
        // A replacement may have copied the values of a Secret that is itself left out.
        local.retain(|resource| resource.kind() == "Secret");
        let secrets = publish(&local, shown.clone(), &())?.documents;
        output.given.values.extend(secrets.first().map(|secret| secret.source().clone()));
        gathered.resources.iter_mut().for_each(|resource| filter.edit(&mut resource.value));
        let published = publish(&gathered.resources, shown, filter)?;
        (output.objects, output.documents) = (published.objects, Some(published.documents));
        output.effects = std::mem::take(&mut gathered.effects);
        output.keys = std::mem::take(&mut gathered.keys);
        gathered.note(published.fault.map_or(Ok(()), Err))?;
        gathered.into_fault().map_or(Ok(()), Err)
    }

    /// The failure for a referenced file that git ignores: it is on this machine, but not in the deployer's
    /// clone.
    fn untracked_reference(
        &self,
        members: &[&Kustomization],
        files: &Files,
    ) -> Option<(Failure, Option<Location>)> {
        let references =
            members.iter().flat_map(|member| member.followed()).filter(|_| self.is_built_from_git);
        let mut own = references.filter(|it| !it.is_remote && it.used_as != Use::Chart);
        let reference = own.find(|it| files.system.is_untracked(&it.path))?;
        let message = format!("git ignores {}, so no clone has it", files.workdir().show(&reference.path));
        Some((Failure::Broken(message), Some(reference.place.location())))
    }
}
