//! What the API server refuses in a CRD itself.

use foldhash::HashSet;

use super::{Definition, is_on, structural};
use crate::manifest::Field;

const APPROVAL: &str = "api-approved.kubernetes.io";

pub struct Defect<'a> {
    pub field: Field<'a>,
    pub demand: String,
    pub help: String,
}

#[derive(Default)]
pub(super) struct Defects<'a>(Vec<Defect<'a>>);

impl<'a> Defects<'a> {
    pub fn add(&mut self, field: Field<'a>, demand: impl Into<String>, help: impl Into<String>) {
        self.0.push(Defect { field, demand: demand.into(), help: help.into() });
    }
}

impl<'a> Definition<'a> {
    /// A fragment has none, since a patch may change any of it.
    pub fn defects(self) -> Vec<Defect<'a>> {
        let mut found = Defects::default();
        if !self.0.is_fragment() {
            self.check_names(&mut found);
            self.check_settings(&mut found);
            self.check_versions(&mut found);
        }
        found.0
    }

    fn check_names(self, found: &mut Defects<'a>) {
        let (name, group) = (self.0.at("metadata.name"), self.0.at("spec.group"));
        let Some(text) = group.text() else { return };
        if let (Some(own), Some(plural)) = (name.text(), self.0.at("spec.names.plural").text())
            && own != format!("{plural}.{text}")
        {
            found.add(
                name,
                "its name must be its plural and its group",
                format!("write name: {plural}.{text}"),
            );
        }
        if !text.contains('.') {
            found.add(
                group,
                "its group must be a domain with a dot",
                format!("use a domain of yours, such as {text}.example.com"),
            );
        }
        let is_protected =
            [".k8s.io", ".kubernetes.io"].iter().any(|domain| format!(".{text}").ends_with(domain));
        if is_protected && self.0.annotation(APPROVAL).is_absent().is_yes() {
            found.add(
                group,
                format!("the group {text} is reserved for APIs that Kubernetes has approved"),
                format!("use a domain of yours, or add the annotation {APPROVAL}: unapproved"),
            );
        }
    }

    fn check_settings(self, found: &mut Defects<'a>) {
        let spec = self.0.at("spec");
        if spec.get("scope").text().is_some_and(|scope| !matches!(scope, "Namespaced" | "Cluster")) {
            found.add(
                spec.get("scope"),
                "its scope must be Namespaced or Cluster",
                "write scope: Namespaced, or scope: Cluster",
            );
        }
        if is_on(spec, "preserveUnknownFields") {
            found.add(
                spec.get("preserveUnknownFields"),
                "a new CRD may not set preserveUnknownFields",
                "set x-kubernetes-preserve-unknown-fields: true in the schema instead",
            );
        }
    }

    fn check_versions(self, found: &mut Defects<'a>) {
        let versions = self.0.at("spec.versions");
        let flags = versions.items().map(|version| version.get("storage").or_default(Field::bool, false));
        let stored = flags.map(|flag| flag.map(usize::from)).sum::<Option<usize>>();
        if let Some(stored) = stored.filter(|stored| *stored != 1 && versions.raw().is_none()) {
            found.add(
                versions,
                format!("exactly one version must be stored, not {stored}"),
                "set storage: true on one version only",
            );
        }
        let mut names = HashSet::default();
        for version in versions.items() {
            if version.get("name").text().is_some_and(|name| !names.insert(name)) {
                found.add(version.get("name"), "two versions have one name", "rename or remove one");
            }
            let schema = version.at("schema.openAPIV3Schema");
            if schema.is_absent().is_yes() {
                found.add(
                    version,
                    "each version needs a schema",
                    "add schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}",
                );
            }
            structural::check_root(schema, found);
        }
    }
}
