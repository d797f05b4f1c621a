//! Masks what Helm or Kustomize says when it fails. It may quote anything that it was given, and
//! there is no output that would tell which values end up in a Secret.

use std::sync::{Arc, LazyLock};

use foldhash::HashSet;
use regex::Regex;

use super::document::Hidden;
use super::quotes::Quotes;
use super::{forms, replace, unparsed};
use crate::source::Source;
use crate::yaml::{self, Node, Span};

/// A value that was read as an alias, or one of some length that a values schema refuses.
static QUOTED_VALUE: LazyLock<Regex> = LazyLock::new(|| {
    let refused = r"'((?:[^'\\]|\\.){8,})' (?:does not match pattern|is not valid)";
    Regex::new(&format!("unknown anchor '([^']+)'|{refused}")).expect("the pattern is valid")
});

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
        let mut in_secrets = HashSet::default();
        for source in self.others.iter().chain(&self.values) {
            let is_values = self.values.iter().any(|values| Arc::ptr_eq(values, source));
            for text in yaml::pieces(source.text()).into_iter().map(|piece| piece.of(source.text())) {
                let hidden = Hidden::in_document(text);
                hidden.values.iter().for_each(|(_, value)| quotes.add(value, false));
                if !is_values {
                    quotes.add_clear(text, Span::new(0, text.len()), &hidden.spans);
                }
                in_secrets.extend(hidden.spans.iter().flat_map(|span| unparsed::values_used_at(text, *span)));
            }
        }
        let in_secrets: Vec<_> = in_secrets.into_iter().map(|path| format!("{path}.")).collect();
        for (path, value) in self.values.iter().flat_map(|source| leaves(source.text())) {
            // A subchart's values lie below its name, and a template may take a whole mapping.
            let is_in_a_secret = in_secrets.iter().any(|used| path.contains(used));
            if is_in_a_secret || (forms::looks_generated(&value) && !path.contains(".image.")) {
                quotes.add(&value, false);
            }
        }
        let lines = self.secret_files.iter().flat_map(|source| source.text().lines());
        for line in lines.filter(|line| !line.starts_with("# ")) {
            quotes.add(unparsed::setting(line).1, false);
        }
        let paths: Vec<_> = self.others.iter().chain(&self.values).map(|source| source.name()).collect();
        let mut spans = quotes.spans_in(message, |text| paths.iter().any(|path| path.contains(text)));
        // These quote a value that we may never have seen, such as one from a packed subchart.
        let quoted = QUOTED_VALUE.captures_iter(message).filter_map(|found| found.get(1).or(found.get(2)));
        let unseen =
            quoted.filter(|value| !quotes.clear_text().contains(&value.as_str().to_ascii_lowercase()));
        spans.extend(unseen.map(|value| Span::new(value.start(), value.end())));
        replace(message, spans)
    }
}

/// Each scalar of a values file, with the keys that lead to it: `.db.login.`
fn leaves(text: &str) -> Vec<(String, String)> {
    let documents = yaml::parse(text);
    let mut found = Vec::new();
    documents.iter().flatten().for_each(|tree| add_leaves(tree.root(), text, ".", &mut found));
    if documents.iter().any(Result::is_err) {
        let settings = text.lines().map(unparsed::setting);
        found.extend(settings.map(|(key, value)| (format!(".{key}."), value.to_owned())));
    }
    found
}

fn add_leaves(node: Node, text: &str, path: &str, found: &mut Vec<(String, String)>) {
    if !node.is_map() && !node.is_seq() && !node.is_null() && node.as_bool().is_none() {
        found.push((path.to_owned(), node.as_str().unwrap_or(node.definition().span().of(text)).to_owned()));
    }
    node.items().for_each(|item| add_leaves(item, text, path, found));
    for (key, value) in node.entries() {
        add_leaves(value, text, &format!("{path}{}.", key.as_str().unwrap_or_default()), found);
    }
}
