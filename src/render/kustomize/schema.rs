//! Which lists a strategic merge patch merges: by Kustomize's own schema, or by the root's `openapi`.

use foldhash::{HashMap, HashSet};

use super::resource::split_api_version;
use super::tables::kinds::{self, Merging};
use crate::manifest::{Field, Object};
use crate::render::value::Value;

/// A chain of `$ref` that is longer than this is a loop.
const MAX_REFERENCES: usize = 32;
const GVK: &str = "x-kubernetes-group-version-kind";

/// The file that `openapi.path` names.
pub struct OpenApi {
    document: Object,
    /// The name of each kind's definition.
    definitions: HashMap<[String; 3], String>,
    global_kinds: HashSet<[String; 3]>,
    /// Whether Kustomize's own schema is left out, which it is when the root itself names this one.
    replaces_built_in: bool,
}

#[derive(Clone, Copy)]
pub enum Schema<'a> {
    BuiltIn(&'static [(&'static str, Merging)]),
    BuiltInList(&'static [&'static str], &'static [(&'static str, Merging)]),
    Own(Field<'a>),
}

fn gvk_of(map: Field) -> [String; 3] {
    ["group", "version", "kind"].map(|key| map.get(key).raw().unwrap_or_default().to_owned())
}

impl OpenApi {
    pub fn new(document: Object, replaces_built_in: bool) -> Self {
        let mut definitions = HashMap::default();
        for (name, definition) in document.at("definitions").entries() {
            definitions.extend(definition.get(GVK).items().map(|gvk| (gvk_of(gvk), name.to_owned())));
        }
        let served = |namespaced: bool| -> HashSet<_> {
            let paths = document.at("paths").entries();
            let paths = paths.filter(|(path, _)| path.contains("namespaces/{namespace}") == namespaced);
            paths.map(|(_, it)| gvk_of(it.get("get").get(GVK))).collect()
        };
        let global_kinds = &served(false) - &served(true);
        Self { document, definitions, global_kinds, replaces_built_in }
    }

    pub fn is_global(&self, gvk: [&str; 3]) -> bool {
        self.global_kinds.contains(&gvk.map(str::to_owned))
    }
}

impl<'a> Schema<'a> {
    /// The schema of a mapping that has an `apiVersion` and a `kind`, even deep inside another object.
    pub fn of(object: &Value, own: Option<&'a OpenApi>) -> Option<Self> {
        let kind = Some(object.text_of("kind")).filter(|kind| !kind.is_empty())?;
        let (group, version) = split_api_version(object.text_of("apiVersion"));
        let defined = own.and_then(|own| {
            let name = own.definitions.get(&[group, version, kind].map(str::to_owned))?;
            Some(Self::Own(own.document.at("definitions").get(name)))
        });
        let built_in =
            kinds::merging(group, version, kind).filter(|_| own.is_none_or(|own| !own.replaces_built_in));
        defined.or(built_in.map(Self::built_in))
    }

    fn built_in(merging: &'static Merging) -> Self {
        match merging {
            Merging::Fields(fields) => Self::BuiltIn(fields),
            Merging::List(keys, fields) => Self::BuiltInList(keys, fields),
        }
    }

    pub fn field(self, key: &str) -> Option<Self> {
        match self {
            Self::BuiltIn(fields) => {
                fields.iter().find(|(own, _)| *own == key).map(|(_, it)| Self::built_in(it))
            }
            Self::BuiltInList(..) => None,
            Self::Own(schema) => {
                Self::resolved(schema.get("properties").get(key).or(schema.get("additionalProperties")))
            }
        }
    }

    pub fn item(self) -> Option<Self> {
        match self {
            Self::BuiltInList(_, fields) => Some(Self::BuiltIn(fields)),
            Self::Own(schema) if schema.get("type").raw() == Some("array") => {
                Self::resolved(schema.get("items"))
            }
            _ => None,
        }
    }

    fn resolved(mut schema: Field<'a>) -> Option<Self> {
        for _ in 0..MAX_REFERENCES {
            match schema.get("$ref").raw() {
                Some(target) => {
                    schema = schema.object().at("definitions").get(target.strip_prefix("#/definitions/")?)
                }
                None => return schema.node()?.is_map().then_some(Self::Own(schema)),
            }
        }
        None
    }

    /// The keys by which the items of a list pair. `None` if a patch replaces the list.
    pub fn merge_keys(self) -> Option<Vec<&'a str>> {
        match self {
            Self::BuiltIn(_) => None,
            Self::BuiltInList(keys, _) => Some(keys.to_vec()),
            Self::Own(schema) => {
                schema.get("x-kubernetes-patch-strategy").raw()?.split(',').find(|it| *it == "merge")?;
                let (all, one) =
                    (schema.get("x-kubernetes-list-map-keys"), schema.get("x-kubernetes-patch-merge-key"));
                Some(if all.is_set() { all.strings().collect() } else { one.raw().into_iter().collect() })
            }
        }
    }
}
