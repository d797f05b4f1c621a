//! `kustomize build` for one root, with what its deployer adds.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::{Map, Value};

use super::file::{Kustomization, Reference, Use};
use super::trace::Lineage;
use super::{expand, overrides, safety, variables};
use crate::finding::UncheckedCode;
use crate::load::render::{Failure, Job, Program, Stage};
use crate::load::unit::{Built, Site, Unit};
use crate::load::{classify, gitops};
use crate::manifest::{BundleKind, Contents, Field, FlawKind, Object};
use crate::source::{Location, Source, SourceKind};

/// The keys that a deployer shares with a kustomization, and that can change a verdict.
const SHARED_KEYS: [&str; 9] = [
    "images",
    "commonMetadata",
    "patches",
    "namePrefix",
    "nameSuffix",
    "replicas",
    "commonLabels",
    "commonAnnotations",
    "namespace",
];

/// What Kustomize says when it meets a plugin that it isn't allowed to run.
const PLUGIN_SIGNS: [&str; 3] =
    ["plugins disabled", "unable to find plugin root", "unable to load exec plugin"];

pub struct Root {
    kustomization: Kustomization,
    /// Whether it exists only in a deployer's spec, and must be written out to be built.
    is_implied: bool,
    /// Flux's literal substitutions.
    pub variables: Vec<(String, String)>,
    gathered: Vec<PathBuf>,
}

impl Root {
    pub fn plain(kustomization: Kustomization) -> Self {
        Self { kustomization, is_implied: false, variables: Vec::new(), gathered: Vec::new() }
    }

    /// `resources` under the settings of a deployer's `spec`. `None` if there are none.
    pub fn deployed(directory: &Path, resources: Vec<PathBuf>, spec: Field, site: Site) -> Option<Self> {
        let first = resources.first()?;
        let adds =
            SHARED_KEYS.iter().chain(&["components", "targetNamespace"]).any(|key| spec.get(key).is_set());
        if let Some(own) = site.graph.get(directory).filter(|_| !adds) {
            return Some(Self::plain(own.clone()));
        }
        let file = site.graph.get(first).map_or(first, |own| &own.file).clone();
        let kustomization = Kustomization::implied(directory, file, &resources, spec, site.files);
        Some(Self { is_implied: true, gathered: resources, ..Self::plain(kustomization) })
    }

    pub fn gathered(&self) -> &[PathBuf] {
        &self.gathered
    }

    /// Its resources as they are written.
    pub fn listed(&self, site: Site) -> Vec<Object> {
        expand::listed(&self.kustomization, site.graph, site.files)
            .into_iter()
            .map(|listed| listed.object)
            .collect()
    }

    pub fn build(&self, unit: &Unit, site: Site) -> Built {
        let members = site.graph.with_includes(&self.kustomization);
        let parsed = |reference: &&Reference| {
            matches!(reference.used_as, Use::Resource | Use::Patch) && site.files.is_file(&reference.path)
        };
        let listed = members
            .iter()
            .flat_map(|member| &member.references)
            .filter(parsed)
            .map(|reference| &reference.path);
        let mut files: Vec<_> = members.iter().map(|member| &member.file).chain(listed).cloned().collect();
        files.retain(|file| unit.boundary.allows_directory(file));
        files.sort();
        files.dedup();
        let contents = files.iter().filter_map(|file| site.files.read(file).ok());
        let flaws = contents
            .flat_map(|contents| contents.flaws.clone())
            .filter(|flaw| flaw.kind == FlawKind::Syntax)
            .collect();
        let inputs = inputs(&members, site);
        let mut built = Built {
            kind: BundleKind::Kustomize,
            objects: Vec::new(),
            anchor: self.kustomization.file.clone(),
            files,
            flaws,
            failure: None,
            is_unchanged: unit.is_unchanged(&inputs, site),
        };

        let rendered = if self.needs_no_program(site) {
            None
        // What a root deploys, changed or not, is found only in its output.
        } else if built.is_unchanged && !self.listed(site).iter().any(gitops::may_deploy_input) {
            Some(Err(Failure::Deferred))
        } else {
            Some(self.render(&members, &inputs, unit, site))
        };
        match rendered {
            Some(Ok(text)) => built.objects = self.traced(&text, site),
            None if !self.variables.is_empty() => {
                let texts = self
                    .gathered
                    .iter()
                    .filter_map(|file| Some(site.files.source(file).ok()?.text().to_owned()));
                built.objects = self.traced(&texts.collect::<Vec<_>>().join("\n---\n"), site);
            }
            unrendered => {
                built.kind = BundleKind::Unrendered;
                built.failure =
                    unrendered.and_then(Result::err).map(|failure| self.explain(failure, &members, site));
                if safety::stays_inside(&members, &unit.boundary, site.files).is_ok() {
                    built.objects = expand::unrendered(&self.kustomization, site.graph, site.files);
                }
            }
        }
        built
    }

    /// A deployed folder of plain files needs no Kustomize to be read.
    fn needs_no_program(&self, site: Site) -> bool {
        let is_set = |key: &&str| self.kustomization.field(key).is_some_and(Field::is_set);
        self.is_implied
            && self.gathered.iter().all(|path| site.files.is_file(path))
            && !SHARED_KEYS.iter().chain(&["components"]).any(is_set)
    }

    fn render(
        &self,
        members: &[&Kustomization],
        inputs: &[PathBuf],
        unit: &Unit,
        site: Site,
    ) -> Result<String, Failure> {
        let (files, renderer) = (site.files, site.options.renderer);
        let reaches_out = safety::stays_inside(members, &unit.boundary, files)?;
        let inflates_charts = safety::check_offline(members, renderer.allow_network)?;
        let key = format!(
            "{:?} {}",
            unit.directory,
            if self.is_implied { self.wrapper(&|path| path.to_owned()) } else { String::new() }
        );
        renderer.once(&Job { program: Program::Kustomize, key, inputs }, files, |is_on_disk| {
            // Kustomize unpacks charts beside the kustomization.
            let stage = if is_on_disk && !inflates_charts {
                Stage::in_place(files)?
            } else {
                Stage::with_copies(
                    &inputs.iter().flat_map(|input| files.all_under(input)).collect::<Vec<_>>(),
                    files,
                )?
            };
            let mut directory = stage.path(&unit.directory);
            if self.is_implied {
                directory = stage.scratch().join("deployed");
                let locate =
                    |path: &Path| pathdiff::diff_paths(stage.path(path), &directory).unwrap_or_default();
                stage.write("deployed/kustomization.yaml", &self.wrapper(&locate))?;
            }
            renderer.run(Program::Kustomize, None, &stage, |command| {
                command.args(
                    (reaches_out || self.is_implied).then_some("--load-restrictor=LoadRestrictionsNone"),
                );
                command.args(inflates_charts.then_some("--enable-helm")).arg(directory);
            })
        })
    }

    /// The kustomization that the deployer implies, as JSON.
    fn wrapper(&self, locate: &dyn Fn(&Path) -> PathBuf) -> String {
        let copied = |key: &&str| Some(((*key).to_owned(), self.kustomization.field(key)?.deserialize()?));
        let mut wrapper: Map<_, _> = SHARED_KEYS.iter().filter_map(copied).collect();
        for image in wrapper.get_mut("images").and_then(Value::as_array_mut).into_iter().flatten() {
            *image = overrides::image(image);
        }
        if let Some(common) = wrapper.remove("commonMetadata") {
            wrapper.insert("transformers".to_owned(), overrides::transformers(&common));
        }
        // A deployer's patch is always inline; a path here would be read without our checks.
        for patch in wrapper.get_mut("patches").and_then(Value::as_array_mut).into_iter().flatten() {
            patch.as_object_mut().into_iter().for_each(|patch| {
                patch.retain(|key, _| matches!(key.as_str(), "patch" | "target" | "options"))
            });
        }
        wrapper.extend(
            self.kustomization.namespace().map(|namespace| ("namespace".to_owned(), namespace.into())),
        );
        for (key, used_as) in [("resources", Use::Resource), ("components", Use::Component)] {
            let paths =
                self.kustomization.paths(used_as).map(|path| locate(path).to_string_lossy().into_owned());
            wrapper.insert(key.to_owned(), paths.collect());
        }
        Value::Object(wrapper).to_string()
    }

    fn traced(&self, text: &str, site: Site) -> Vec<Object> {
        let path = site.files.workdir().relative(&self.kustomization.directory);
        let source = Source::new(path, SourceKind::Rendered, variables::substitute(text, &self.variables));
        let objects = classify::cluster_objects(&Contents::read(source)).into_iter();
        let Some(lineage) = Lineage::of(&self.kustomization, &self.variables, site).map(Arc::new) else {
            return objects.collect();
        };
        let namespace = self.kustomization.namespace().filter(|_| self.needs_no_program(site));
        objects.map(|object| expand::with_namespace(object, namespace).with_origin(lineage.clone())).collect()
    }

    /// Points at the reference that leads nowhere, where that is the cause.
    fn explain(
        &self,
        failure: Failure,
        members: &[&Kustomization],
        site: Site,
    ) -> (Failure, Option<Location>) {
        let Failure::Broken(message) = &failure else { return (failure, None) };
        if PLUGIN_SIGNS.iter().any(|sign| message.contains(sign)) {
            return (
                Failure::Unchecked(
                    UncheckedCode::Refused,
                    "it uses a Kustomize plugin, and plugins are never run".to_owned(),
                ),
                None,
            );
        }
        let mut references = members.iter().flat_map(|member| &member.references);
        let exists = |path| site.files.is_file(path) || site.files.is_dir(path);
        let dangling = references.find(|reference| {
            !exists(&reference.path) && message.contains(reference.text.trim_start_matches("./"))
        });
        let whole = || Some(Location::of_line(&site.files.source(&self.kustomization.file).ok()?, 1));
        let location = dangling.map(|reference| reference.place.location()).or_else(whole);
        (Failure::Broken(super::message::without_secrets(message)), location)
    }
}

/// Every file that building `members` reads, by its real path and by the one that is written.
fn inputs(members: &[&Kustomization], site: Site) -> Vec<PathBuf> {
    let references = members.iter().flat_map(|member| &member.references);
    let files =
        references.filter(|reference| !reference.is_remote && site.graph.get(&reference.path).is_none());
    let paths = files.flat_map(|reference| [&reference.path, &reference.written_path]);
    let distinct: BTreeSet<_> = members.iter().map(|member| &member.file).chain(paths).cloned().collect();
    distinct.into_iter().collect()
}
