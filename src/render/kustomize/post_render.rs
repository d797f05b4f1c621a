//! Runs kustomizations on a chart's output, as Flux's `postRenderers` do.

use std::path::Path;

use super::accumulator::Accumulator;
use super::builder::{Bases, Builder, Frame};
use super::fault::{Fault, Result};
use super::finish::finish;
use super::loader::Loader;
use super::publish::{Filter, publish};
use super::resource::Resource;
use super::settings_file::Settings;
use crate::discover::names::KUSTOMIZATION_FILES;
use crate::finding::UncheckedCode;
use crate::manifest::Object;
use crate::render::environment::Environment;
use crate::render::failure::Failure;
use crate::render::output::Output;
use crate::render::value::{Dialect, Value};
use crate::vfs::Boundary;

pub struct PostRender {
    /// Each is given the output of the one before, and names no file.
    pub kustomizations: Vec<Object>,
    /// Tells the objects that Helm keeps away from a post-renderer.
    pub is_kept_back: fn(&Object) -> bool,
}

impl PostRender {
    pub fn apply(
        &self,
        output: &mut Output,
        boundary: &Boundary,
        environment: Environment,
        bases: &Bases,
        filter: &dyn Filter,
    ) {
        let directory = &output.anchor.parent().unwrap_or(Path::new("")).to_owned();
        let files = environment.files;
        let loader = Loader { environment, parsed: &bases.parsed, files, boundary, directory, remote: None };
        if let Err(fault) = self.run(loader, bases, filter, output) {
            output.objects = output.objects.drain(..).map(Object::into_fragment).collect();
            output.failure = Some((fault.failure, Some(fault.location)));
        }
    }

    fn run(&self, loader: Loader, bases: &Bases, filter: &dyn Filter, output: &mut Output) -> Result {
        let (kept_back, given): (Vec<_>, Vec<_>) =
            output.objects.iter().cloned().partition(self.is_kept_back);
        let mut gathered = Accumulator::default();
        gathered
            .resources
            .extend(given.iter().map(|it| Resource::new(Value::of(it.root(), Dialect::Kustomize))));
        // With other values or a real cluster, the chart may render the object that a patch targets.
        let open = given.iter().find(|object| object.is_fragment() || object.varies_with_the_cluster());
        let unseen = || Failure::Unchecked(UncheckedCode::NeedsValues, String::new());
        gathered.note_addition(open.map_or(Ok(()), |object| Err(Fault::of(object, unseen()))))?;
        for top in &self.kustomizations {
            let settings = Settings::of(top.root(), KUSTOMIZATION_FILES[0])?;
            let frame = Frame { loader, settings: &settings, namespace: "", path: None };
            Builder::new(bases).accumulate(frame, &mut gathered)?;
            finish(&mut gathered, &settings)?;
        }
        let is_partial = given.iter().any(Object::is_fragment);
        for resource in &mut gathered.resources {
            resource.is_fragment = is_partial;
            filter.edit(&mut resource.value);
        }
        let published =
            publish(&gathered.resources, loader.files.workdir().relative(loader.directory), filter)?;
        output.objects = [kept_back, published.objects].concat();
        output.effects = std::mem::take(&mut gathered.effects);
        gathered.note(published.fault.map_or(Ok(()), Err))?;
        gathered.into_fault().filter(|fault| matches!(fault.failure, Failure::Broken(_))).map_or(Ok(()), Err)
    }
}
