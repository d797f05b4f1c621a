//! Builds one kustomization: gathers its resources, and runs its steps in Kustomize's order.

mod bases;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use self::bases::Bases;
use super::accumulator::Accumulator;
use super::documents::{self, Documents};
use super::fault::{Fault, Result};
use super::layer::Layer;
use super::loader::Loader;
use super::provenance::{self, Provenance};
use super::publish::publish;
use super::schema::OpenApi;
use super::setting::{as_text, entry, given};
use super::settings_file::Settings;
use super::{plugins, steps, vars};
use crate::discover::kustomization::settings::is_inline;
use crate::discover::kustomization::{is_repository_url, is_url};
use crate::manifest::{Field, Object};
use crate::remote::Address;

pub struct Builder<'a> {
    bases: &'a Bases,
    /// The first `openapi` that is met holds for the rest of the build.
    open_api: Option<Arc<OpenApi>>,
    /// The folders that are being built, outermost first.
    trail: Vec<PathBuf>,
    /// The folders that have been built.
    folders: Vec<Arc<Path>>,
    visits: usize,
    chart_inherits_namespace: bool,
}

/// One kustomization, and what it inherits from those that include it.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub loader: Loader<'a>,
    pub settings: &'a Settings,
    /// The nearest `namespace` at or above it, for charts.
    pub namespace: &'a str,
    /// The kustomization's folder relative to the root. `None` unless the root has `buildMetadata`.
    pub path: Option<&'a str>,
}

impl<'a> Builder<'a> {
    pub fn new(bases: &'a Bases) -> Self {
        Self {
            bases,
            open_api: None,
            trail: Vec::new(),
            folders: Vec::new(),
            visits: 0,
            chart_inherits_namespace: false,
        }
    }

    /// Adds the resources of `frame` to `gathered`, and transforms the whole. An error ends the build.
    pub fn accumulate(&mut self, frame: Frame, gathered: &mut Accumulator) -> Result {
        let Frame { loader, settings, .. } = frame;
        let own_namespace = settings.get("namespace").map(as_text);
        let frame = Frame { namespace: own_namespace.as_deref().unwrap_or(frame.namespace), ..frame };
        let file = frame.path.map(|path| provenance::join(path, settings.file_name));
        gathered.note_addition(settings.flaw.clone().map_or(Ok(()), Err))?;
        let result = self.adopt_schema(frame);
        gathered.note_change(result)?;
        self.trail.push(loader.directory.to_owned());
        self.add_resources(frame, settings.list("resources").chain(settings.list("bases")), gathered)?;

        self.chart_inherits_namespace |=
            own_namespace.is_none() && steps::charts(settings).any(|it| given(it, "namespace").is_none());
        let configs = self.plugin_configs(frame, "generators", gathered)?;
        let mut layer = self.layer(frame, gathered);
        steps::configure(&mut layer, settings)?;
        steps::generate(&mut layer, settings, file.as_deref(), frame.namespace)?;
        for config in &configs {
            let made = plugins::generate(&mut layer, config);
            steps::add_generated(
                &mut layer,
                made,
                Some(entry(config.root(), "behavior")),
                &Provenance::of_plugin(config),
            )?;
        }
        for component in settings.list("components") {
            let result = self.add_folder(frame, component, true, gathered)?;
            gathered.note_change(result.clone())?;
            gathered.note_addition(result)?;
        }

        let transformers = self.plugin_configs(frame, "transformers", gathered)?;
        let validators = self.plugin_configs(frame, "validators", gathered)?;
        let mut layer = self.layer(frame, gathered);
        steps::transform(&mut layer, settings, file.as_deref())?;
        layer.is_shared = true;
        for config in &transformers {
            let result = plugins::transform(&mut layer, config);
            Provenance::of_plugin(config).add_transformation(&mut layer.gathered.resources);
            layer.gathered.note_change(result)?;
        }
        for config in &validators {
            let result = plugins::validate(&mut layer, config);
            layer.gathered.note(result)?;
        }
        for var in settings.list("vars") {
            let result = vars::declare(gathered, var);
            gathered.note(result)?;
        }
        gathered.note_change(settings.flaw.clone().map_or(Ok(()), Err))?;
        self.trail.pop();
        Ok(())
    }

    fn layer<'l>(&'l self, frame: Frame<'l>, gathered: &'l mut Accumulator) -> Layer<'l> {
        Layer {
            loader: frame.loader,
            gathered,
            open_api: self.open_api.as_deref(),
            is_shared: frame.settings.is_component(),
        }
    }

    fn adopt_schema(&mut self, frame: Frame) -> Result {
        let Some(open_api) = frame.settings.get("openapi") else { return Ok(()) };
        let (path, version) = (open_api.get("path"), open_api.get("version"));
        if version.is_set() && (path.is_set() || !matches!(version.raw(), Some("" | "v1.21.2"))) {
            return Err(Fault::new(version, "`openapi` takes a `path`, or else the version v1.21.2"));
        }
        let contents = path.raw().map(|text| frame.loader.contents(text, path)).transpose()?;
        if let Some(document) = contents.as_deref().map(documents::first).transpose()?.flatten() {
            let is_at_the_root = self.trail.is_empty();
            self.open_api
                .get_or_insert_with(|| Arc::new(OpenApi::new(document.object().clone(), is_at_the_root)));
        }
        Ok(())
    }

    fn add_resources<'f>(
        &mut self,
        frame: Frame,
        entries: impl Iterator<Item = Field<'f>>,
        gathered: &mut Accumulator,
    ) -> Result {
        let mut starts = Vec::new();
        for entry in entries {
            starts.push((gathered.resources.len(), entry));
            let result = self.add_resource(frame, &as_text(entry), entry, gathered)?;
            gathered.note_addition(result)?;
        }
        gathered.check_distinct(|position| {
            starts.iter().rfind(|(start, _)| *start <= position).map(|(_, it)| it.place())
        })
    }

    /// The outer error ends the build, and the inner one only this entry.
    fn add_resource(
        &mut self,
        frame: Frame,
        text: &str,
        entry: Field,
        gathered: &mut Accumulator,
    ) -> Result<Result> {
        let loader = frame.loader;
        if text.is_empty() {
            return Ok(Err(Fault::new(entry, "this item of `resources` is empty")));
        }
        let is_folder = || loader.resolve(text, entry).is_ok_and(|path| loader.files.is_dir(&path));
        if is_folder() || (is_repository_url(text) && !is_url(text)) || names_a_repository(text) {
            return self.add_folder(frame, entry, false, gathered);
        }
        match loader.documents(text, entry) {
            Ok(documents) if documents.fault.is_none() || !is_url(text) => {
                self.add_documents(frame, (&documents, text), entry, gathered)
            }
            file if names_a_file(text) => Ok(file.map(drop)),
            // An address that gives no manifest may be a repository's.
            file if is_url(text) => {
                let result = self.add_folder(frame, entry, false, gathered)?;
                Ok(result.map_err(|fault| {
                    file.err().filter(|_| Address::of_base(text).is_none()).unwrap_or(fault)
                }))
            }
            file => Ok(file.map(drop)),
        }
    }

    fn add_documents(
        &self,
        frame: Frame,
        (documents, path): (&Documents, &str),
        entry: Field,
        gathered: &mut Accumulator,
    ) -> Result<Result> {
        gathered.size.grow(documents.contents.source.text().len(), entry)?;
        let origin = Provenance::of_file(frame.path.map(|folder| provenance::join(folder, path)));
        for mut resource in documents.resources.iter().cloned() {
            resource.is_global_by_schema =
                self.open_api.as_ref().is_some_and(|it| it.is_global(resource.gvk()));
            origin.set_origin(&mut resource);
            gathered.resources.push(resource);
        }
        Ok(documents.all().map(drop))
    }

    /// The configs that the list `key` holds or names. They are gathered as resources are.
    fn plugin_configs(&mut self, frame: Frame, key: &str, gathered: &mut Accumulator) -> Result<Vec<Object>> {
        let (inline, named): (Vec<_>, Vec<_>) =
            frame.settings.list(key).partition(|item| is_inline(&as_text(*item)));
        if inline.is_empty() && named.is_empty() {
            return Ok(Vec::new());
        }
        let mut configs = Accumulator::default();
        for item in inline {
            let result = self.add_documents(
                frame,
                (&frame.loader.inline(item), frame.settings.file_name),
                item,
                &mut configs,
            )?;
            configs.note_addition(result)?;
        }
        self.add_resources(frame, named.into_iter(), &mut configs)?;
        let published = publish(&configs.resources, PathBuf::new(), &())?;
        if let Some(fault) = configs.into_fault().or(published.fault) {
            gathered.note_addition(Err(fault))?;
            gathered.leave_unfinished();
        }
        Ok(published.documents)
    }
}

/// Kustomize tries a URL as a file, and then as a repository. This and [`names_a_repository`] skip the
/// attempt that must fail.
fn names_a_file(url: &str) -> bool {
    let path = url.split('?').next().unwrap_or_default();
    is_url(url) && [".yaml", ".yml", ".json"].iter().any(|ending| path.ends_with(ending))
}

fn names_a_repository(url: &str) -> bool {
    is_url(url)
        && !names_a_file(url)
        && (url.contains("ref=") || url.contains(".git/") || url.ends_with(".git"))
}
