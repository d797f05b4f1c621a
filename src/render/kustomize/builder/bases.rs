//! Goes down into bases and components. A base is built once, however many use it.

use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;

use super::{Builder, Frame};
use crate::discover::kustomization::is_repository_url;
use crate::manifest::Field;
use crate::memo::Memo;
use crate::remote::Address;
use crate::render::kustomize::accumulator::Accumulator;
use crate::render::kustomize::fault::{Fault, Result};
use crate::render::kustomize::loader::{Loader, Parsed, outside};
use crate::render::kustomize::provenance;
use crate::render::kustomize::schema::OpenApi;
use crate::render::kustomize::setting::as_text;
use crate::render::kustomize::settings_file::Settings;
use crate::vfs::{Workdir, normalise};

const MAX_NESTING: usize = 100;
/// Components that include each other twice over multiply. A real root stays far below this.
const MAX_VISITS: usize = 10_000;

/// The parsed files and built bases that all roots share, for one version of the files.
#[derive(Default)]
pub struct Bases {
    pub(in crate::render::kustomize) parsed: Parsed,
    built: Memo<Key, Arc<Base>>,
}

/// All that a base's result depends on: its folder, the repository's, the address of the schema in
/// use, and for one with a chart the namespace that it inherits.
type Key = (OsString, OsString, usize, Option<String>);

struct Base {
    gathered: Accumulator,
    /// The schema in use before and after the base. Holding the first keeps its address, which is in the key,
    /// from being reused.
    open_api: [Option<Arc<OpenApi>>; 2],
    folders: Vec<Arc<Path>>,
    /// The namespace that the base inherited, if one of its charts used that.
    namespace: Option<String>,
}

impl Builder<'_> {
    pub(super) fn add_folder(
        &mut self,
        frame: Frame,
        field: Field,
        is_component: bool,
        gathered: &mut Accumulator,
    ) -> Result<Result> {
        let (loader, text, entry) = (frame.loader, &*as_text(field), field);
        if text.to_ascii_lowercase().trim_start_matches("git::").starts_with("file://") {
            return Ok(Err(outside(text, field)));
        }
        if is_repository_url(text) {
            let Some((address, folder)) = Address::of_base(text) else {
                return Ok(Err(Fault::new(field, "this is not the address of a repository")));
            };
            let clone = match loader.environment.fetched(&address) {
                Ok(clone) => clone,
                Err(failure) => return Ok(Err(Fault::of(field, failure))),
            };
            let (files, boundary, place) =
                (clone.files(&Workdir::at(&clone.top)), clone.boundary(), field.place());
            let directory = normalise(&clone.top.join(folder.trim_start_matches('/')));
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
        let around = self.folders[before..].iter().find(|it| loader.directory.starts_with(it));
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
        entry: Field,
        is_component: bool,
        gathered: &mut Accumulator,
    ) -> Result<Result> {
        self.visits += 1;
        self.refuse_endless(loader, entry)?;
        let path = outer.path.map(|folder| provenance::join(folder, &as_text(entry)));
        let build = |builder: &mut Self, gathered: &mut Accumulator| {
            let settings =
                Settings::open(loader, Some(entry)).and_then(|settings| match settings.is_component() {
                    true if !is_component => {
                        Err(Fault::new(entry, "this is a Component: list it under `components`"))
                    }
                    false if is_component => Err(Fault::new(
                        entry,
                        "this is not a Component: list it under `resources`, or give it `kind: Component`",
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
        self.chart_inherits_namespace |= base.namespace.is_some();
        gathered.absorb(&base.gathered, Some(&entry.place())).map(Ok)
    }

    /// Builds the base in the loader's folder, or takes it from the cache. A failure to open it isn't cached,
    /// as it is reported at the entry that names the base.
    fn shared(
        &mut self,
        outer: Frame,
        loader: Loader,
        build: impl Fn(&mut Self, &mut Accumulator) -> Result<Result>,
    ) -> Result<Result<Arc<Base>>> {
        let (bases, before) = (self.bases, self.open_api.clone());
        let mut run = || {
            let (folders, inherited_before) =
                (self.folders.len(), std::mem::take(&mut self.chart_inherits_namespace));
            let mut gathered = Accumulator::default();
            self.open_api.clone_from(&before);
            let result = build(self, &mut gathered);
            let namespace = std::mem::replace(&mut self.chart_inherits_namespace, inherited_before)
                .then(|| outer.namespace.to_owned());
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
}
