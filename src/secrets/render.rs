//! Masks what Helm or Kustomize says when it fails. It may quote anything that it was given, and
//! there is no output that would tell which values end up in a Secret.

use std::sync::Arc;

use foldhash::HashSet;

use super::document::Hidden;
use super::quotes::Quotes;
use super::{forms, replace, unparsed};
use crate::source::Source;
use crate::yaml::{self, Node, Span};

/// The texts that a render was given.
#[derive(Default)]
pub struct RenderInputs {
    /// A chart's values, in files or inline.
    pub values: Vec<Arc<Source>>,
    /// The files and env files of Secret generators.
    pub secret_files: Vec<Arc<Source>>,
    /// Manifests, patches, kustomizations and templates.
    pub others: Vec<Arc<Source>>,
}

impl RenderInputs {
    pub fn masked(&self, message: &str) -> String {
        let mut quotes = Quotes::default();
        let mut in_secret_templates = HashSet::default();
        for source in self.others.iter().chain(&self.values) {
            let is_values = self.values.iter().any(|values| Arc::ptr_eq(values, source));
            for text in yaml::pieces(source.text()).into_iter().map(|piece| piece.of(source.text())) {
                let hidden = Hidden::in_document(text);
                hidden.values.iter().for_each(|(_, value)| quotes.add(value, false));
                if !is_values {
                    quotes.add_clear(text, Span::new(0, text.len()), &hidden.spans);
                }
                let actions = hidden.spans.iter().map(|span| span.of(text)).filter(|it| it.contains("{{"));
                in_secret_templates.extend(actions.flat_map(unparsed::values_used_in));
            }
        }
        for source in &self.values {
            for (keys, value) in leaves(source.text()) {
                if forms::looks_random(&value) || keys.iter().any(|key| in_secret_templates.contains(&**key))
                {
                    quotes.add(&value, false);
                }
            }
        }
        for line in self.secret_files.iter().flat_map(|source| source.text().lines()) {
            quotes.add(unparsed::setting(line).1, false);
        }
        let paths: Vec<_> = self.others.iter().chain(&self.values).map(|source| source.name()).collect();
        replace(message, quotes.spans_in(message, |text| paths.iter().any(|path| path.contains(text))))
    }
}

/// Each scalar of a values file, with the keys that lead to it.
fn leaves(text: &str) -> Vec<(Vec<String>, String)> {
    let documents = yaml::parse(text);
    let mut found = Vec::new();
    documents.iter().flatten().for_each(|tree| add_leaves(tree.root(), text, &mut Vec::new(), &mut found));
    if documents.iter().any(Result::is_err) {
        let settings = text.lines().map(unparsed::setting);
        found.extend(settings.map(|(key, value)| (vec![key.to_owned()], value.to_owned())));
    }
    found
}

fn add_leaves(node: Node, text: &str, keys: &mut Vec<String>, found: &mut Vec<(Vec<String>, String)>) {
    if !node.is_map() && !node.is_seq() && !node.is_null() && node.as_bool().is_none() {
        found.push((keys.clone(), node.as_str().unwrap_or(node.definition().span().of(text)).to_owned()));
    }
    node.items().for_each(|item| add_leaves(item, text, keys, found));
    for (key, value) in node.entries() {
        keys.push(key.as_str().unwrap_or_default().to_owned());
        add_leaves(value, text, keys, found);
        keys.pop();
    }
}
