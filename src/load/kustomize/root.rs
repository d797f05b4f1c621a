//! `kustomize build` for one root, with what its deployer adds.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::file::{Kustomization, Use};
use super::trace::Lineage;
use super::wrapper::{self, SHARED_KEYS};
use super::{expand, given, message, safety, unready, variables};
use crate::load::render::{ENABLE_HELM, Failure, Job, Program, Stage};
use crate::load::unit::{Built, Site, Unit};
use crate::load::{Reading, classify, gitops, helm};
use crate::manifest::{BundleKind, Contents, Field, Flaw, FlawKind, Object};
use crate::secrets::RenderInputs;
use crate::source::{Source, SourceKind};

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
        let files = manifests(&members, unit, site);
        let inputs = inputs(&members, site);
        site.files.record(Reading::Named, inputs.iter().cloned());
        let mut built = Built {
            kind: BundleKind::Kustomize,
            objects: Vec::new(),
            anchor: self.kustomization.file.clone(),
            flaws: syntax_flaws(&files, site),
            files,
            failure: None,
            given: RenderInputs::default(),
            is_unchanged: unit.is_unchanged(&inputs, site),
        };
        // What a root deploys, changed or not, is found only in its output.
        let may_deploy = || self.listed(site).iter().any(gitops::may_deploy_input);
        let output = if let Some(failure) = unready::excuse_templates(&mut built.flaws, unit, site.files) {
            Err(failure)
        } else if self.needs_no_program(site) {
            // Variables are substituted in text, so with any the files pass for output.
            Ok((!self.variables.is_empty()).then(|| self.concatenated(site)))
        } else if built.is_unchanged && !may_deploy() {
            Err(Failure::Deferred)
        } else {
            self.render(&members, &inputs, unit, site).map(Some).map_err(|failure| match failure {
                Failure::Broken(_) => unready::locked(&inputs, site.files).unwrap_or(failure),
                other => other,
            })
        };
        if let Ok(Some(_)) | Err(Failure::Broken(_)) = output {
            built.given = given::of(&members, output.is_err(), &unit.boundary, site.files);
            // A deployer's patches are written in the deployer.
            let deployer = unit.deployed_by.iter().filter(|_| output.is_err());
            built.given.others.extend(deployer.map(|deployer| deployer.source().clone()));
        }
        match output {
            Ok(Some(text)) => built.objects = self.traced(&text, site),
            unrendered => {
                built.kind = BundleKind::Unrendered;
                let explain = |failure| message::explain(failure, &self.kustomization, &members, site.files);
                built.failure = unrendered.err().map(explain);
                if safety::stays_inside(&members, &unit.boundary, site.files).is_ok() {
                    built.objects = expand::unrendered(&self.kustomization, site.graph, site.files);
                }
            }
        }
        built
    }

    fn concatenated(&self, site: Site) -> String {
        let sources: Vec<_> = self.gathered.iter().filter_map(|file| site.files.source(file).ok()).collect();
        sources.iter().map(|source| source.text()).collect::<Vec<_>>().join("\n---\n")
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
        safety::check_readable(members, files)?;
        let inflates_charts = safety::check_offline(members, renderer.allow_network, files)?;
        let settings = self.is_implied.then(|| wrapper::text(&self.kustomization, Path::to_owned));
        let key = format!("{:?} {}", unit.directory, settings.unwrap_or_default());
        renderer.once(&Job { program: Program::Kustomize, key, inputs }, files, |is_on_disk| {
            // Kustomize unpacks charts beside the kustomization.
            let stage = if is_on_disk && !inflates_charts {
                Stage::in_place(files)?
            } else {
                copy(inputs, unit, site)?
            };
            let mut arguments: Vec<OsString> = Vec::new();
            if reaches_out || self.is_implied {
                arguments.push("--load-restrictor=LoadRestrictionsNone".into());
            }
            if inflates_charts {
                arguments.push(ENABLE_HELM.into());
            }
            let directory =
                if self.is_implied { self.write_out(&stage)? } else { stage.path(&unit.directory) };
            arguments.push(directory.into());
            renderer.render(Program::Kustomize, arguments, &stage)
        })
    }

    /// Gives the directory of `stage` that now holds the implied kustomization.
    fn write_out(&self, stage: &Stage) -> std::io::Result<PathBuf> {
        let directory = stage.scratch().join("deployed");
        let locate = |path: &Path| pathdiff::diff_paths(stage.path(path), &directory).unwrap_or_default();
        stage.write("deployed/kustomization.yaml", &wrapper::text(&self.kustomization, locate))?;
        Ok(directory)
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
}

/// A stage with copies of `inputs`, among which is nothing that leads Helm elsewhere.
fn copy(inputs: &[PathBuf], unit: &Unit, site: Site) -> Result<Stage, Failure> {
    let files = site.files;
    let stage = Stage::for_copies(files)?;
    for input in inputs {
        for file in
            files.all_under(input, &unit.boundary).map_err(|link| Failure::link_leaves(&link, files))?
        {
            let bytes = files.bytes(&file)?;
            // Kustomize has no way to tell Helm to skip a schema.
            if file == *input || !helm::schema::refers_outside(&file, || Some(bytes.clone())) {
                stage.put(&file, &bytes)?;
            } else if helm::schema::is_archive(&file) {
                let archive = files.workdir().show(&file);
                return Err(Failure::refused(format!(
                    "a values schema in {archive} refers outside its chart"
                )));
            }
        }
    }
    Ok(stage)
}

/// The kustomizations themselves, and the resources and patches that they list.
fn manifests(members: &[&Kustomization], unit: &Unit, site: Site) -> Vec<PathBuf> {
    let listed =
        members.iter().flat_map(|member| member.paths(Use::Resource).chain(member.paths(Use::Patch)));
    let own = members.iter().map(|member| member.file.as_path());
    let distinct: BTreeSet<_> = own.chain(listed.filter(|path| site.files.is_file(path))).collect();
    distinct.into_iter().filter(|file| unit.boundary.allows_directory(file)).map(Path::to_owned).collect()
}

fn syntax_flaws(files: &[PathBuf], site: Site) -> Vec<Flaw> {
    let contents = files.iter().filter_map(|file| site.files.read(file).ok());
    contents
        .filter(|contents| !classify::is_encrypted(contents.source.text().as_bytes()))
        .flat_map(|contents| contents.flaws.clone())
        .filter(|flaw| flaw.kind == FlawKind::Syntax)
        .collect()
}

/// Every file that building `members` reads, by its real path and by the one that is written.
fn inputs(members: &[&Kustomization], site: Site) -> Vec<PathBuf> {
    let references = members.iter().flat_map(|member| member.followed());
    let files =
        references.filter(|reference| !reference.is_remote && site.graph.get(&reference.path).is_none());
    let paths = files.flat_map(|reference| [&reference.path, &reference.written_path]);
    let distinct: BTreeSet<_> = members.iter().map(|member| &member.file).chain(paths).cloned().collect();
    distinct.into_iter().collect()
}
