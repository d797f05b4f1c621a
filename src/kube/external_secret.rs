//! What the External Secrets operator can't make a Secret from, after its webhook and runtime/template/v2.

use super::embedded::{TextError, template};
use super::kinds;
use crate::go_template::{Inspection, is_in_sprig};
use crate::manifest::{Bundle, Field, Kind, Object};
use crate::text;

const NAMESPACED: Kind = Kind::new("ExternalSecret", &["external-secrets.io"]);
const CLUSTER_WIDE: Kind = Kind::new("ClusterExternalSecret", &["external-secrets.io"]);

/// The flag that makes the operator read something other than `{{` as the start of an action.
pub const DELIMITER_FLAG: &str = "template-left-delimiter";

#[derive(Clone, Copy)]
pub struct ExternalSecret<'a> {
    pub object: &'a Object,
    spec: Field<'a>,
}

impl<'a> ExternalSecret<'a> {
    pub fn all(bundle: &'a Bundle) -> impl Iterator<Item = Self> {
        [(NAMESPACED, "spec"), (CLUSTER_WIDE, "spec.externalSecretSpec")].into_iter().flat_map(
            |(kind, path)| bundle.of_kind(kind).map(|object| Self { object, spec: object.at(path) }),
        )
    }

    /// The strings that the operator runs as templates: the object's own, and those from a
    /// ConfigMap of `bundle`.
    pub fn templates(self, bundle: &'a Bundle) -> Vec<Field<'a>> {
        let template = self.spec.at("target.template");
        let maps = ["data", "metadata.labels", "metadata.annotations"].map(|path| template.at(path));
        let mut all: Vec<_> = maps.into_iter().flat_map(Field::entries).map(|(_, field)| field).collect();
        for source in template.get("templateFrom").items() {
            all.push(source.get("literal"));
            let name = source.at("configMap.name").raw().filter(|_| self.object.is(NAMESPACED));
            if let Some(map) = name.and_then(|it| bundle.resolve(kinds::CONFIG_MAP, it, self.object).one()) {
                let keys = source.at("configMap.items").items().filter_map(|item| item.get("key").raw());
                all.extend(keys.map(|key| map.at("data").get(key)));
            }
        }
        all
    }

    /// The list that names the keys which the templates can read.
    pub fn data(self) -> Field<'a> {
        self.spec.get("data")
    }

    /// The keys that the templates can read. `None` if there may be more, as `dataFrom`
    /// brings whatever the store holds.
    fn keys(self) -> Option<Vec<&'a str>> {
        let is_whole = self.spec.get("dataFrom").is_empty().is_yes() && self.data().is_empty().is_no();
        self.data()
            .items()
            .map(|entry| entry.get("secretKey").text())
            .collect::<Option<_>>()
            .filter(|_| is_whole)
    }

    /// Whether a repeated `secretKey` is a mistake. Under any `deletionPolicy` but `Retain`, an entry
    /// that the store lacks is skipped, so a repeat is a fallback.
    pub fn needs_distinct_keys(self) -> bool {
        !self.object.is_fragment()
            && self.spec.at("target.deletionPolicy").text_or("Retain") == Some("Retain")
    }

    /// Why the operator can't run `text`, which is one of its templates.
    pub fn fault(self, text: &str) -> Option<(Fault, TextError)> {
        match template::read("", text)? {
            Ok(found) => self.missing_dot(&found).or_else(|| self.missing_key(&found)),
            Err(text_error) if text_error.problem.ends_with("'-'") => Some((Fault::Hyphen, text_error)),
            Err(text_error) => Some((Fault::Syntax, text_error)),
        }
    }

    /// Go reads a key without its dot as a function call. Each function that the operator adds to Sprig's
    /// takes an argument, so a call without one must be such a key.
    fn missing_dot(self, found: &Inspection) -> Option<(Fault, TextError)> {
        let call = found.calls_without_arguments.iter().find(|call| !is_in_sprig(&call.name))?;
        let text_error = TextError::new("with no dot, this calls a function that isn't defined", call.offset);
        let is_a_key = self.data().items().any(|entry| entry.get("secretKey").raw() == Some(&call.name));
        Some((
            Fault::MissingDot,
            if is_a_key { text_error } else { text_error.only_if(template::NOT_FILLED_IN) },
        ))
    }

    fn missing_key(self, found: &Inspection) -> Option<(Fault, TextError)> {
        let keys = self.keys()?;
        let read = found.fields.iter().find(|field| !keys.contains(&&*field.name))?;
        let problem = format!("no entry has this secretKey{}", text::suggestion(&read.name, keys));
        let mut text_error = TextError::new(problem, read.offset);
        // An operator that serves `v1` is newer than 0.9.19.
        if self.object.identity().version() != "v1" {
            text_error = text_error
                .only_if("the operator is 0.9.19 or newer; an older one writes `<no value>` instead");
        }
        Some((Fault::MissingKey(read.name.clone()), text_error))
    }
}

pub enum Fault {
    Syntax,
    /// A name such as `.db-password`, which Go's templates can't spell.
    Hyphen,
    MissingDot,
    /// The operator sets `missingkey=error`, so not even `default` helps.
    MissingKey(String),
}
