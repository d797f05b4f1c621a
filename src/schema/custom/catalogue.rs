//! Opens a schema of the catalogue as the tree that a CRD would hold, when its kind is first met.

use std::sync::{Arc, LazyLock, OnceLock};

use foldhash::{HashMap, HashSet};

use crate::kube::catalogue;
use crate::manifest::{Identity, Object};
use crate::source::{Source, SourceKind};
use crate::yaml;

const TYPES: &str = include_str!("../../../rules/catalogue-types.tsv");

/// The fields of each type, by its id.
static ROWS: LazyLock<HashMap<&str, &str>> =
    LazyLock::new(|| TYPES.lines().filter_map(|row| row.split_once('\t')).collect());

/// By the type of the whole object, which versions of a kind often share.
static OPENED: LazyLock<HashMap<&str, OnceLock<Object>>> = LazyLock::new(|| {
    let versions = catalogue::all().iter().flat_map(|kind| kind.versions());
    versions.map(|(_, type_name)| (type_name, OnceLock::new())).collect()
});

/// Its root is an `openAPIV3Schema`.
pub fn schema_of(identity: &Identity) -> Option<&'static Object> {
    let kind = catalogue::find(identity.group(), &identity.kind)?;
    let (_, type_name) = kind.versions().find(|(version, _)| *version == identity.version())?;
    Some(OPENED.get(type_name)?.get_or_init(|| open(type_name)))
}

/// The share of the catalogue's types that have a field of this name.
pub fn share_with_field(name: &str) -> f64 {
    static COUNTS: LazyLock<HashMap<&str, usize>> = LazyLock::new(|| {
        let mut counts = HashMap::default();
        for (name, _) in ROWS.values().flat_map(|row| row.split('\t')).filter_map(|cell| cell.split_once('='))
        {
            *counts.entry(name.trim_start_matches('!')).or_default() += 1;
        }
        counts
    });
    COUNTS.get(name).map_or(0.0, |count| *count as f64 / ROWS.len() as f64)
}

fn open(type_name: &str) -> Object {
    let mut writer = Writer { yaml: "schema: ".to_owned(), anchored: HashSet::default() };
    writer.schema(type_name);
    let tree = yaml::parse(&writer.yaml).pop().and_then(Result::ok).expect("a test opens every schema");
    let root = tree.root().get("schema").expect("it has just been written").id();
    Object::new(Source::new("<catalogue>".into(), SourceKind::Rendered, writer.yaml), Arc::new(tree), root)
}

/// Writes a schema as YAML. Each type is spelt out once, and is an alias from then on.
struct Writer<'a> {
    yaml: String,
    anchored: HashSet<&'a str>,
}

impl<'a> Writer<'a> {
    fn schema(&mut self, type_name: &'a str) {
        if let Some(id) = type_name.strip_prefix('@') {
            if !self.anchored.insert(id) {
                return self.yaml.extend(["*", id]);
            }
            self.yaml.extend(["&", id, " "]);
        }
        self.yaml.push('{');
        if let Some(item) = type_name.strip_prefix("[]") {
            self.yaml.push_str("type: array, items: ");
            self.schema(item);
        } else if let Some(value) = type_name.strip_prefix("{}") {
            self.yaml.push_str("type: object, additionalProperties: ");
            self.schema(value);
        } else if let Some(values) = type_name.strip_prefix("enum=") {
            let values = serde_json::Value::from_iter(values.split('|'));
            self.yaml.extend(["type: string, enum: ", &values.to_string()]);
        } else if type_name.starts_with('@') {
            self.fields(ROWS[type_name]);
        } else {
            match type_name {
                "any" => self.yaml.push_str("x-kubernetes-preserve-unknown-fields: true"),
                "intOrString" => self.yaml.push_str("x-kubernetes-int-or-string: true"),
                scalar => self.yaml.extend(["type: ", scalar]),
            }
        }
        self.yaml.push('}');
    }

    fn fields(&mut self, row: &'a str) {
        let mut required = String::new();
        self.yaml.push_str("type: object, properties: {");
        for (name, type_name) in row.split('\t').filter_map(|cell| cell.split_once('=')) {
            required.extend(name.strip_prefix('!').into_iter().flat_map(|name| ["\"", name, "\", "]));
            self.yaml.extend(["\"", name.trim_start_matches('!'), "\": "]);
            self.schema(type_name);
            self.yaml.push_str(", ");
        }
        self.yaml.extend(["}, required: [", &required, "]"]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_schema_opens() {
        for type_name in OPENED.keys() {
            assert!(open(type_name).at("properties.status").is_set(), "{type_name}");
        }
    }

    #[test]
    fn the_catalogue_stays_small() {
        assert!(TYPES.len() < 1_900_000);
    }
}
