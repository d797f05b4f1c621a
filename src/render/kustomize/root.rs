//! `kustomize build` for one root, or for the one that a deployer's settings amount to.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::trace::Lineage;
use super::wrapper::{self, SHARED_KEYS};
use super::{copies, expand, given, message, safety, variables};
use crate::discover::kustomization::{Kustomization, Use};
use crate::discover::objects::{cluster_objects, is_encrypted};
use crate::discover::template;
use crate::finding::UncheckedCode;
use crate::manifest::{BundleKind, Contents, Field, Flaw, FlawKind, Object};
use crate::render::failure::Failure;
use crate::render::output::{Environment, Output};
use crate::render::request::{ENABLE_HELM, Program, Request, copy_of};
use crate::source::{Location, Source, SourceKind};
use crate::vfs::{Boundary, Files, Reading};

/// The folder of a request that holds an implied kustomization.
const IMPLIED: &str = "deployed";

pub struct Root {
    kustomization: Kustomization,
    /// Whether it exists only as settings, and must be written out to be built.
    is_implied: bool,
    /// Whether it is built as it stands in a clone, so that nothing can fill it in first.
    is_built_from_git: bool,
    /// Substituted for `${NAME}` in the output.
    pub variables: Vec<(String, String)>,
    gathered: Vec<PathBuf>,
}

impl Root {
    pub fn plain(kustomization: Kustomization) -> Self {
        Self {
            kustomization,
            is_implied: false,
            is_built_from_git: false,
            variables: Vec::new(),
            gathered: Vec::new(),
        }
    }

    /// `resources` of a clone, under `settings` that are written elsewhere. `None` if there are none.
    pub fn in_clone(
        directory: &Path,
        resources: Vec<PathBuf>,
        settings: Field,
        Environment { files, kustomizations, .. }: Environment,
    ) -> Option<Self> {
        let first = resources.first()?;
        let adds = SHARED_KEYS
            .iter()
            .chain(&["components", "targetNamespace"])
            .any(|key| settings.get(key).is_set());
        if let Some(own) = kustomizations.get(directory).filter(|_| !adds) {
            return Some(Self { is_built_from_git: true, ..Self::plain(own.clone()) });
        }
        let file = kustomizations.get(first).map_or(first, |own| &own.file).clone();
        let kustomization = Kustomization::implied(directory, file, &resources, settings, files);
        Some(Self {
            is_implied: true,
            is_built_from_git: true,
            gathered: resources,
            ..Self::plain(kustomization)
        })
    }

    pub fn gathered(&self) -> &[PathBuf] {
        &self.gathered
    }

    /// Its resources as they are written.
    pub fn listed(&self, environment: Environment) -> Vec<Object> {
        let listed = expand::listed(&self.kustomization, environment.kustomizations, environment.files);
        listed.into_iter().map(|listed| listed.object).collect()
    }

    pub fn build(&self, boundary: &Boundary, environment: Environment) -> Output {
        let Environment { files, kustomizations, .. } = environment;
        let members = kustomizations.with_includes(&self.kustomization);
        let mut output = Output::empty(BundleKind::Kustomize, self.kustomization.file.clone());
        output.files = manifests(&members, boundary, files);
        output.flaws = syntax_flaws(&output.files, files);
        output.inputs = copies::inputs(&members, files);
        files.record(Reading::Named, output.inputs.iter().cloned());

        let from_top =
            self.kustomization.directory.strip_prefix(&boundary.directory).unwrap_or(Path::new(""));
        let text = if !self.is_built_from_git && template::excuse_scaffold(&mut output.flaws, from_top, files)
        {
            let reason = "it is a template that nothing here renders".to_owned();
            Err((Failure::Unchecked(UncheckedCode::Template, reason), None))
        } else if let Some(untracked) = self.untracked_reference(&members, files) {
            Err(untracked)
        } else if self.needs_no_program(files) {
            // Variables are substituted in text, so with any the files pass for output.
            Ok((!self.variables.is_empty()).then(|| self.concatenated(files)))
        } else {
            self.render(&members, boundary, environment).map(Some).map_err(|failure| {
                let locked = matches!(failure, Failure::Broken(_)).then(|| locked(&output.inputs, files));
                message::explain(locked.flatten().unwrap_or(failure), &self.kustomization, &members, files)
            })
        };
        if let Ok(Some(_)) | Err((Failure::Broken(_), _)) = text {
            output.given = given::of(&members, text.is_err(), boundary, files);
        }
        match text {
            Ok(Some(text)) => output.objects = self.traced(&text, environment),
            unrendered => {
                output.failure = unrendered.err();
                // A folder of plain files that needed no program is deployed just as it is written.
                if output.failure.is_some() {
                    output.kind = BundleKind::Unrendered;
                }
                if safety::stays_inside(&members, boundary, files).is_ok() {
                    output.objects = expand::unrendered(&self.kustomization, kustomizations, files);
                }
            }
        }
        if !self.is_built_from_git
            && output.failure.is_none()
            && template::are_chart_templates(&output.objects)
        {
            let reason = "it builds a chart's templates, which nothing here renders".to_owned();
            output.failure = Some((Failure::Unchecked(UncheckedCode::Template, reason), None));
            output.objects.clear();
        }
        output.with_masked_failure()
    }

    /// A file that is on this machine, and that the clone will lack.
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

    fn concatenated(&self, files: &Files) -> String {
        let sources: Vec<_> = self.gathered.iter().filter_map(|file| files.source(file).ok()).collect();
        sources.iter().map(|source| source.text()).collect::<Vec<_>>().join("\n---\n")
    }

    /// A folder of plain files needs no Kustomize to be read.
    fn needs_no_program(&self, files: &Files) -> bool {
        let is_set = |key: &&str| self.kustomization.field(key).is_some_and(Field::is_set);
        self.is_implied
            && self.gathered.iter().all(|path| files.is_file(path))
            && !SHARED_KEYS.iter().chain(&["components"]).any(is_set)
    }

    fn render(
        &self,
        members: &[&Kustomization],
        boundary: &Boundary,
        environment: Environment,
    ) -> Result<String, Failure> {
        let Environment { files, allow_network, .. } = environment;
        let reaches_out = safety::stays_inside(members, boundary, files)?;
        safety::check_readable(members, files)?;
        let mut request = Request::new(Program::Kustomize, &self.kustomization.directory, allow_network);
        if reaches_out || self.is_implied {
            request.options.push("--load-restrictor=LoadRestrictionsNone".to_owned());
        }
        if safety::check_offline(members, allow_network, files)? {
            request.options.push(ENABLE_HELM.to_owned());
        }
        copies::add_to(&mut request, members, boundary, environment)?;
        if self.is_implied {
            let text = wrapper::text(&self.kustomization, |path| Path::new("..").join(copy_of(path)));
            request.target = IMPLIED.into();
            request.files.insert(request.target.join("kustomization.yaml"), text.into_bytes());
        }
        environment.render(&request)
    }

    fn traced(&self, text: &str, environment: Environment) -> Vec<Object> {
        let path = environment.files.workdir().relative(&self.kustomization.directory);
        let source = Source::new(path, SourceKind::Rendered, variables::substitute(text, &self.variables));
        let objects = cluster_objects(&Contents::read(source)).into_iter();
        let Some(lineage) = Lineage::of(&self.kustomization, &self.variables, environment).map(Arc::new)
        else {
            return objects.collect();
        };
        let namespace = self.kustomization.namespace().filter(|_| self.needs_no_program(environment.files));
        objects.map(|object| expand::with_namespace(object, namespace).with_origin(lineage.clone())).collect()
    }
}

/// The kustomizations themselves, and the resources and patches that they list.
fn manifests(members: &[&Kustomization], boundary: &Boundary, files: &Files) -> Vec<PathBuf> {
    let listed =
        members.iter().flat_map(|member| member.paths(Use::Resource).chain(member.paths(Use::Patch)));
    let own = members.iter().map(|member| member.file.as_path());
    let distinct: BTreeSet<_> = own.chain(listed.filter(|path| files.is_file(path))).collect();
    distinct.into_iter().filter(|file| boundary.allows_directory(file)).map(Path::to_owned).collect()
}

fn syntax_flaws(paths: &[PathBuf], files: &Files) -> Vec<Flaw> {
    let contents = paths.iter().filter_map(|file| files.read(file).ok());
    contents
        .filter(|contents| !is_encrypted(contents.source.text().as_bytes()))
        .flat_map(|contents| contents.flaws.clone())
        .filter(|flaw| flaw.kind == FlawKind::Syntax)
        .collect()
}

/// Why a root failed, if git-crypt has locked one of its `inputs`.
fn locked(inputs: &[PathBuf], files: &Files) -> Option<Failure> {
    let file = inputs.iter().find(|file| files.bytes(file).is_ok_and(|bytes| is_encrypted(&bytes)))?;
    Some(Failure::refused(format!("{} is encrypted with git-crypt", files.workdir().show(file))))
}
