//! Walks from a root down through its bases and components. A base is built once, however many use it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::accumulator::Accumulator;
use super::documents::{self, Documents};
use super::fault::{Fault, Result};
use super::layer::Layer;
use super::loader::{Loader, Parsed, outside};
use super::provenance::{self, Provenance};
use super::publish::publish;
use super::schema::OpenApi;
use super::setting::{as_text, entry, given};
use super::settings_file::Settings;
use super::{plugins, steps, vars};
use crate::discover::kustomization::settings::is_inline;
use crate::discover::kustomization::{is_repository_url, is_url};
use crate::manifest::{Field, Object};
use crate::memo::Memo;
use crate::vfs::{Boundary, Disk, Files, Workdir};

const MAX_NESTING: usize = 100;
/// Components that include each other twice over multiply. A real root stays far below this.
const MAX_VISITS: usize = 10_000;

/// What the roots of one version of the files have in common.
#[derive(Default)]
pub struct Bases {
    pub(super) parsed: Parsed,
    built: Memo<Key, Arc<Base>>,
}

/// All that a base's result depends on: its folder, the repository's, the address of the schema in
/// use, and for one with a chart the namespace that it inherits.
type Key = (OsString, OsString, usize, Option<String>);

struct Base {
    gathered: Accumulator,
    /// Before it and after it. The first keeps its address from being reused.
    open_api: [Option<Arc<OpenApi>>; 2],
    folders: Vec<Arc<Path>>,
    /// The namespace that it inherited, if a chart took that.
    namespace: Option<String>,
}

pub struct Builder<'a> {
    bases: &'a Bases,
    /// The first `openapi` that is met holds for the rest of the build.
    open_api: Option<Arc<OpenApi>>,
    /// The folders that are being built, outermost first.
    trail: Vec<PathBuf>,
    /// The folders that have been built.
    folders: Vec<Arc<Path>>,
    visits: usize,
    has_lent_namespace: bool,
}

/// One kustomization, and what those above it hand down.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub loader: Loader<'a>,
    pub settings: &'a Settings,
    /// The nearest `namespace` at or above it, for charts.
    pub namespace: &'a str,
    /// Its folder from the root, if that asks for provenance.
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
            has_lent_namespace: false,
        }
    }

    /// Adds the resources of `frame` to `gathered`, and transforms the whole. An error ends the build.
    pub fn accumulate(&mut self, frame: Frame, gathered: &mut Accumulator) -> Result {
        let Frame { loader, settings, .. } = frame;
        let own_namespace = settings.namespace().map(as_text);
        let frame = Frame { namespace: own_namespace.as_deref().unwrap_or(frame.namespace), ..frame };
        let file = frame.path.map(|path| provenance::join(path, settings.file_name));
        gathered.note_addition(settings.flaw.clone().map_or(Ok(()), Err))?;
        let result = self.adopt_schema(frame);
        gathered.note_change(result)?;
        self.trail.extend((!settings.is_of_deployer()).then(|| loader.directory.to_owned()));
        self.add_resources(frame, settings.list("resources").chain(settings.list("bases")), gathered)?;

        self.has_lent_namespace |=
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
        self.trail.pop_if(|_| !settings.is_of_deployer());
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
        if is_folder() || (is_repository_url(text) && !is_url(text)) {
            return self.add_folder(frame, entry, false, gathered);
        }
        match loader.documents(text, entry) {
            Ok(documents) if documents.fault.is_none() || !is_url(text) => {
                self.add_documents(frame, (&documents, text), entry, gathered)
            }
            // An address that gives no manifest may be a repository's.
            file if is_url(text) => {
                let result = self.add_folder(frame, entry, false, gathered)?;
                Ok(result.map_err(|fault| file.err().filter(|_| text.ends_with(".yaml")).unwrap_or(fault)))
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

    /// A file or a folder that a deployer has found, and that nothing names.
    pub fn add_found(&mut self, frame: Frame, path: &Path, gathered: &mut Accumulator) -> Result {
        let loader = frame.loader;
        let result = if loader.files.is_dir(path) {
            self.add_base(frame, Loader { directory: path, ..loader }, None, false, gathered)?
        } else {
            loader.found(path).and_then(|documents| {
                gathered.resources.extend_from_slice(&documents.resources);
                documents.all().map(drop)
            })
        };
        gathered.note_addition(result)
    }

    fn add_folder(
        &mut self,
        frame: Frame,
        field: Field,
        is_component: bool,
        gathered: &mut Accumulator,
    ) -> Result<Result> {
        let (loader, text, entry) = (frame.loader, &*as_text(field), Some(field));
        if text.to_ascii_lowercase().trim_start_matches("git::").starts_with("file://") {
            return Ok(Err(outside(text, field)));
        }
        if is_repository_url(text) {
            let (clone, directory) =
                match loader.environment.downloads(text).and_then(|it| it.repository(text)) {
                    Ok(found) => found,
                    Err(failure) => return Ok(Err(Fault::of(field, failure))),
                };
            let (disk, boundary, place) = (Disk::default(), Boundary::of_download(&clone), field.place());
            let files = Files::new(&disk, Workdir::at(&clone));
            let loader = Loader {
                files: &files,
                boundary: &boundary,
                directory: &files.real(&directory),
                remote: Some(&place),
                ..loader
            };
            return self.add_base(frame, loader, entry, is_component, gathered);
        }
        let directory = match loader.folder(text, field) {
            Ok(directory) => directory,
            Err(fault) => return Ok(Err(fault)),
        };
        let before = self.folders.len();
        let result =
            self.add_base(frame, Loader { directory: &directory, ..loader }, entry, is_component, gathered)?;
        let around = self.folders[before..]
            .iter()
            .find(|it| loader.directory.starts_with(it) && !frame.settings.is_of_deployer());
        gathered.note(around.map_or(Ok(()), |folder| {
            let message = format!(
                "Kustomize takes this for a cycle, as {} holds this folder: move one beside the other",
                loader.show(folder)
            );
            Err(Fault::new(field, message))
        }))?;
        Ok(result)
    }

    fn add_base(
        &mut self,
        outer: Frame,
        loader: Loader,
        entry: Option<Field>,
        is_component: bool,
        gathered: &mut Accumulator,
    ) -> Result<Result> {
        self.visits += 1;
        if let Some(entry) = entry {
            self.refuse_endless(loader, entry)?;
        }
        let path = outer.path.map(|folder| provenance::join(folder, &entry.map(as_text).unwrap_or_default()));
        let build = |builder: &mut Self, gathered: &mut Accumulator| {
            let settings =
                Settings::open(loader, entry).and_then(|settings| match (entry, settings.is_component()) {
                    (Some(entry), true) if !is_component => {
                        Err(Fault::new(entry, "this is a Component: list it under `components`"))
                    }
                    (Some(entry), false) if is_component => Err(Fault::new(
                        entry,
                        "this is no Component: list it under `resources`, or give it `kind: Component`",
                    )),
                    _ => Ok(settings),
                });
            builder.folders.push(loader.directory.into());
            match settings {
                Ok(settings) => builder
                    .accumulate(
                        Frame { loader, settings: &settings, path: path.as_deref(), ..outer },
                        gathered,
                    )
                    .map(Ok),
                Err(fault) => Ok(Err(fault)),
            }
        };
        if is_component {
            return build(self, gathered);
        }
        let base = match self.shared(outer, loader, build)? {
            Ok(base) => base,
            Err(fault) => return Ok(Err(fault)),
        };
        self.open_api.clone_from(&base.open_api[1]);
        self.folders.extend_from_slice(&base.folders);
        self.has_lent_namespace |= base.namespace.is_some();
        gathered.absorb(&base.gathered, entry.map(Field::place).as_ref()).map(Ok)
    }

    /// What `build` gives for the loader's folder. One that can't be opened is tried anew, as that is its user's fault.
    fn shared(
        &mut self,
        outer: Frame,
        loader: Loader,
        build: impl Fn(&mut Self, &mut Accumulator) -> Result<Result>,
    ) -> Result<Result<Arc<Base>>> {
        let (bases, before) = (self.bases, self.open_api.clone());
        let mut run = || {
            let (folders, has_lent) = (self.folders.len(), std::mem::take(&mut self.has_lent_namespace));
            let mut gathered = Accumulator::default();
            self.open_api.clone_from(&before);
            let result = build(self, &mut gathered);
            let namespace =
                std::mem::replace(&mut self.has_lent_namespace, has_lent).then(|| outer.namespace.to_owned());
            let folders = crate::text::distinct(self.folders.split_off(folders));
            result.map_err(Err)?.map_err(Ok)?;
            Ok(Arc::new(Base {
                gathered,
                open_api: [before.clone(), self.open_api.clone()],
                folders,
                namespace,
            }))
        };
        let schema = before.as_ref().map_or(0, |schema| Arc::as_ptr(schema).addr());
        let key = |namespace| {
            (loader.directory.into(), loader.boundary.directory.clone().into(), schema, namespace)
        };
        let base = if outer.path.is_some() || loader.remote.is_some() {
            run()
        } else {
            bases.built.try_get(key(None), &mut run).and_then(|base| match &base.namespace {
                Some(other) if other != outer.namespace => {
                    bases.built.try_get(key(Some(outer.namespace.to_owned())), run)
                }
                _ => Ok(base),
            })
        };
        base.map(Ok).or_else(|stop: std::result::Result<Fault, Fault>| stop.map(Err))
    }

    fn refuse_endless(&self, loader: Loader, entry: Field) -> Result {
        if let Some(start) = self.trail.iter().position(|folder| folder == loader.directory) {
            let folders: Vec<_> = self.trail[start..]
                .iter()
                .chain(&self.trail[start..=start])
                .map(|it| loader.show(it))
                .collect();
            Err(Fault::new(entry, format!("this closes a cycle: {}", folders.join(" includes "))))
        } else if self.trail.len() >= MAX_NESTING {
            Err(Fault::over_limit(entry, &format!("its kustomizations nest more than {MAX_NESTING} deep")))
        } else if self.visits > MAX_VISITS {
            Err(Fault::over_limit(entry, &format!("it includes more than {MAX_VISITS} kustomizations")))
        } else {
            Ok(())
        }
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
        let published = publish(&configs.resources, PathBuf::new(), &[])?;
        if let Some(fault) = configs.into_fault().or(published.fault) {
            gathered.note_addition(Err(fault))?;
            gathered.leave_unfinished();
        }
        Ok(published.documents)
    }
}
