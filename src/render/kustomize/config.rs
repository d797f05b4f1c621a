//! The fields that each transformer acts on: Kustomize's own, and those of `configurations` and `crds`.

use std::sync::{Arc, LazyLock};

use super::fault::{Fault, Result};
use super::field_spec::{self, FieldSpec, Gvk, MAX_DEPTH};
use super::setting::{entry, list};
use super::tables::{fields, kinds};
use crate::manifest::{Field, Place};

static BUILT_IN: LazyLock<Config> = LazyLock::new(|| {
    use fields::*;
    let rows: [&[&[Row]]; KEYS.len()] = [
        &[NAMES],
        &[NAMES],
        &[NAMESPACES],
        &[SELECTORS, TEMPLATE_LABELS, OWN_LABELS],
        &[],
        &[TEMPLATE_LABELS, OWN_LABELS],
        &[TEMPLATE_ANNOTATIONS, OWN_ANNOTATIONS],
        &[VARS],
        &[IMAGES],
        &[REPLICAS],
    ];
    let references = NAME_REFERENCES.iter().map(|(kind, rows)| (Gvk::parse(kind), FieldSpec::of_rows(rows)));
    let mut lists = Lists {
        specs: rows.map(|rows| FieldSpec::of_rows(&rows.concat())),
        references: references.collect(),
    };
    lists.sort();
    Config(Arc::new(lists))
});

/// In the order of [`KEYS`].
#[derive(Clone, Copy)]
pub enum For {
    Prefix,
    Suffix,
    Namespace,
    CommonLabels,
    Labels,
    TemplateLabels,
    Annotations,
    Vars,
    Images,
    Replicas,
}

const KEYS: [&str; 10] = [
    "namePrefix",
    "nameSuffix",
    "namespace",
    "commonLabels",
    "labels",
    "templateLabels",
    "commonAnnotations",
    "varReference",
    "images",
    "replicas",
];

/// No real schema has so many fields.
const MAX_PROPERTIES: usize = 1_000_000;

#[derive(Clone)]
pub struct Config(Arc<Lists>);

#[derive(Clone, Default)]
struct Lists {
    specs: [Vec<FieldSpec>; KEYS.len()],
    references: Vec<(Gvk, Vec<FieldSpec>)>,
}

impl Default for Config {
    fn default() -> Self {
        BUILT_IN.clone()
    }
}

impl Config {
    pub fn specs(&self, transformer: For) -> &[FieldSpec] {
        &self.0.specs[transformer as usize]
    }

    /// Each kind that can be named, and the fields that name it.
    pub fn references(&self) -> &[(Gvk, Vec<FieldSpec>)] {
        &self.0.references
    }

    /// Adds the fields of `other`. A conflict is reported at `place`.
    pub fn merge(&mut self, other: &Self, place: &Place) -> Result {
        if Arc::ptr_eq(&self.0, &BUILT_IN.0) {
            *self = other.clone();
        } else if !Arc::ptr_eq(&self.0, &other.0) && !Arc::ptr_eq(&other.0, &BUILT_IN.0) {
            self.add(&other.0, place)?;
        }
        Ok(())
    }

    /// A file of `configurations`.
    pub fn add_configuration(&mut self, file: Field) -> Result {
        let reference = |it: Field| (Gvk::of(it), FieldSpec::all_of(entry(it, "fieldSpecs")));
        let mut lists = Lists {
            specs: KEYS.map(|key| FieldSpec::all_of(entry(file, key))),
            references: list(file, "nameReference").map(reference).collect(),
        };
        lists.sort();
        self.add(&lists, &file.place())
    }

    /// A file of `crds`, which holds OpenAPI definitions by name.
    pub fn add_definitions(&mut self, file: Field) -> Result {
        let properties = |name: &str| entry(entry(file.get(name), "schema"), "properties");
        let (mut lists, mut seen) = (Lists::default(), 0);
        for (name, definition) in file.entries() {
            if definition.node().is_some_and(|node| !node.is_map()) {
                let message = "`crds` takes a file of OpenAPI definitions: list a CRD under `resources`";
                return Err(Fault::new(definition, message));
            }
            let is_a_kind =
                ["kind", "apiVersion", "metadata"].iter().all(|key| properties(name).get(key).is_written());
            let gvk = Gvk::parse(name.rsplit('.').next().unwrap_or_default());
            let mut pending = Vec::from_iter(is_a_kind.then_some((name, String::new(), 0)));
            while let Some((name, above, depth)) = pending.pop() {
                for (key, property) in properties(name).entries() {
                    seen += 1;
                    if depth > MAX_DEPTH || seen > MAX_PROPERTIES {
                        return Err(Fault::new(property, "this definition refers to itself"));
                    }
                    lists.add_property(&gvk, format!("{above}{key}"), property);
                    pending.extend(
                        property.get("$ref").raw().map(|name| (name, format!("{above}{key}/"), depth + 1)),
                    );
                }
            }
        }
        self.add(&lists, &file.place())
    }

    fn add(&mut self, more: &Lists, place: &Place) -> Result {
        let lists = Arc::make_mut(&mut self.0);
        for (own, more) in lists.specs.iter_mut().zip(&more.specs) {
            field_spec::merge(own, more, place)?;
        }
        for (gvk, more) in &more.references {
            match lists.references.iter_mut().find(|(own, _)| own == gvk) {
                Some((_, own)) => field_spec::merge(own, more, place)?,
                None => lists.references.push((gvk.clone(), more.clone())),
            }
        }
        lists.sort();
        Ok(())
    }
}

impl Lists {
    fn sort(&mut self) {
        let key = |gvk: &Gvk| kinds::sort_key(&kinds::FIRST, &kinds::LAST, gvk.parts());
        self.specs.iter_mut().for_each(|specs| specs.sort_by_cached_key(|spec| key(&spec.gvk)));
        self.references.sort_by_cached_key(|(gvk, _)| key(gvk));
    }

    fn add_property(&mut self, gvk: &Gvk, path: String, property: Field) {
        let extension = |name: &str| property.get(&format!("x-kubernetes-{name}")).raw();
        let spec = |path| FieldSpec::new(gvk.clone(), path, false);
        for (name, list) in [
            ("annotation", For::Annotations),
            ("label-selector", For::CommonLabels),
            ("identity", For::Prefix),
        ] {
            self.specs[list as usize].extend(extension(name).map(|_| spec(path.clone())));
        }
        if let Some((version, kind)) = extension("object-ref-api-version").zip(extension("object-ref-kind")) {
            let field = spec(format!("{path}/{}", extension("object-ref-name-key").unwrap_or("name")));
            self.references.push((Gvk(["", version, kind].map(str::to_owned)), vec![field]));
        }
    }
}
