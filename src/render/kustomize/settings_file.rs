//! A kustomization, opened and checked.

use super::decode::{self, Strictness};
use super::documents;
use super::fault::{Fault, Result};
use super::loader::Loader;
use super::setting::{as_text, entry};
use super::tables::settings::KUSTOMIZATION;
use crate::discover::names::KUSTOMIZATION_FILES;
use crate::manifest::{Field, Place};
use crate::render::failure::Failure;

pub struct Settings {
    top: Place,
    pub file_name: &'static str,
    /// A key or a type that Kustomize refuses. The rest is still built, so that it hides no finding.
    pub flaw: Option<Fault>,
}

impl Settings {
    /// `top` is the top mapping of a file called `file_name`, or what stands in its place.
    pub fn of(top: Field, file_name: &'static str) -> Result<Self> {
        check_kind(top)?;
        let flaw = decode::check(top, "a kustomization", &KUSTOMIZATION, Strictness::Exact).err();
        Ok(Self { top: top.place(), file_name, flaw })
    }

    /// The kustomization in the loader's folder, which `entry` names unless it is the root.
    pub fn open(loader: Loader, entry: Option<Field>) -> Result<Self> {
        let Loader { files, directory, boundary, .. } = loader;
        let mut names = KUSTOMIZATION_FILES.into_iter().filter(|name| files.is_file(&directory.join(name)));
        let (name, second) = (names.next(), names.next());
        let file = directory.join(name.unwrap_or(KUSTOMIZATION_FILES[0]));
        let fault = |failure| {
            Fault::at(entry.map_or_else(|| loader.first_line(&file), |it| it.place().location()), failure)
        };
        let broken = |problem: &str| fault(Failure::Broken(format!("{} {problem}", loader.show(directory))));
        let file_name =
            name.ok_or_else(|| broken("has no kustomization.yaml: add one, or list its files"))?;
        if let Some(second) = second {
            return Err(broken(&format!("has both {file_name} and {second}: delete one")));
        }
        if !boundary.allows_file(&files.real(&file), directory) {
            return Err(fault(Failure::link_leaves(&file, files)));
        }
        let contents = loader.read(&file).map_err(fault)?;
        let is_empty = || broken("has an empty kustomization: write `resources: []`");
        let top = documents::first(&contents)?.ok_or_else(is_empty)?;
        let settings = Self::of(top, file_name)?;
        let counts = |(key, field): (&str, Field)| match &*key.to_ascii_lowercase() {
            "apiversion" | "kind" => false,
            // Kustomize moves these old keys to their successors before it tests for an empty file.
            "bases" | "imagetags" | "helmchartinflationgenerator" => field.items().next().is_some(),
            _ => field.is_set() && field.raw() != Some(""),
        };
        let has_content = settings.flaw.is_some() || top.entries().any(counts);
        has_content.then_some(settings).ok_or_else(is_empty)
    }

    /// The setting, if it is set.
    pub fn get(&self, key: &str) -> Option<Field<'_>> {
        Some(entry(self.top.field(), key)).filter(|field| field.is_set() && field.raw() != Some(""))
    }

    pub fn list(&self, key: &str) -> impl Iterator<Item = Field<'_>> + use<'_> {
        self.get(key).into_iter().flat_map(Field::items)
    }

    pub fn is_component(&self) -> bool {
        self.get("kind").is_some_and(|kind| as_text(kind) == "Component")
    }
}

fn check_kind(top: Field) -> Result {
    let (kind, api_version) = (entry(top, "kind"), entry(top, "apiVersion"));
    let wanted = match kind.raw().unwrap_or_default() {
        "" | "Kustomization" => "kustomize.config.k8s.io/v1beta1",
        "Component" => "kustomize.config.k8s.io/v1alpha1",
        _ => {
            return Err(Fault::new(kind, "`kind` must be Kustomization or Component in a file of this name"));
        }
    };
    match api_version.raw().unwrap_or_default() {
        own if own.contains("fluxcd.io") => Err(Fault::new(
            api_version,
            "Kustomize reads a file of this name as its own: give Flux's Kustomization another",
        )),
        own if !own.is_empty() && own != wanted => {
            Err(Fault::new(api_version, format!("`apiVersion` must be {wanted}")))
        }
        _ => Ok(()),
    }
}
