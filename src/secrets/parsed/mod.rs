//! The secret values of a document that parses.

mod credentials;
mod secret;
mod values;

use foldhash::HashSet;

pub use secret::names_secret;

use self::secret::{DATA_FIELDS, stray_keys};
use super::document::{Hidden, is_directive};
use super::{credential, unparsed};
use crate::text;
use crate::yaml::{Node, NodeId, Span, Tree, Value};

pub fn hidden_in(text: &str, tree: &Tree) -> Hidden {
    let mut search = Search::new(text, true);
    search.kindless_object(tree.root());
    search.visit(tree.root());
    tree.overridden().for_each(|value| search.visit(value));
    if search.found_secret || !search.hidden.spans.is_empty() {
        tree.overridden().for_each(|value| search.hide(value));
    }
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        if line.trim_ascii_start().starts_with('#') {
            search.credentials_in_text(Span::new(start, start + line.len()));
        }
        start += line.len();
    }
    search.hidden
}

/// The secrets that are whole values of the object at `root`.
pub fn values_in(text: &str, root: Node) -> Vec<(Span, String)> {
    let mut search = Search::new(text, false);
    if root.get("kind").and_then(Node::as_str) != Some("CustomResourceDefinition") {
        search.visit(root);
    }
    search.hidden.values
}

/// The name, the namespace, the labels and the keys of the object at `root`.
pub fn names_in<'a>(root: Node<'a>) -> impl Iterator<Item = &'a str> {
    let own = ["name", "namespace"].into_iter().filter_map(move |key| root.get("metadata")?.get(key));
    let keys = DATA_FIELDS.iter().filter_map(move |field| root.get(field)).flat_map(|data| {
        let strays = stray_keys(data);
        data.entries().map(|(key, _)| key).filter(move |key| !strays.contains(&key.id()))
    });
    let labels = root.get("metadata").and_then(|metadata| metadata.get("labels"));
    own.chain(keys)
        .chain(labels.into_iter().flat_map(Node::entries).map(|(_, value)| value))
        .filter_map(Node::as_str)
}

/// Whether `written` is `meant`, or one typo away from it.
fn is_nearly(written: &str, meant: &str) -> bool {
    written.len().abs_diff(meant.len()) <= 1 && text::is_within_one_typo(written, meant)
}

/// The value of the key `meant`, however that is misspelt.
fn get_nearly<'a>(map: Node<'a>, meant: &str) -> Option<Node<'a>> {
    let is_meant = |(key, _): &(Node, Node)| key.as_str().is_some_and(|key| is_nearly(key, meant));
    map.entries().find(is_meant).map(|(_, near)| map.get(meant).unwrap_or(near))
}

struct Search<'a> {
    text: &'a str,
    /// Whether to look at comments too, and inside strings such as a script or a file of settings.
    reads_strings: bool,
    hidden: Hidden,
    /// The nodes already hidden, however many aliases lead to them.
    done: HashSet<NodeId>,
    /// Whether the document holds a Secret, even one whose values a repeated key has overridden.
    found_secret: bool,
}

impl<'a> Search<'a> {
    fn new(text: &'a str, reads_strings: bool) -> Self {
        Self { text, reads_strings, hidden: Hidden::default(), done: HashSet::default(), found_secret: false }
    }

    /// Looks at every depth, since Lists, Templates and many custom resources hold whole objects.
    fn visit(&mut self, node: Node) {
        if let Some(string) = node.as_str() {
            if self.reads_strings && unparsed::embeds_secret(string) {
                self.hide(node);
            } else if self.reads_strings && string.contains(char::is_whitespace) {
                self.credentials_in_text(node.definition().span());
                self.secret_settings_in_string(node, string);
            }
            return;
        }
        if !node.is_map() && !node.is_seq() {
            return;
        }
        self.credentials(node);
        if node.is_map() {
            self.secrets_of_mapping(node);
            self.secret_settings(node);
        }
        // A generator's `files` are written as `key=path`, which is no setting.
        let lists_paths = |key: Node, value: Node| {
            key.as_str() == Some("files")
                && value.is_seq()
                && value.items().all(|item| item.as_str().is_some())
        };
        let values = node.entries().filter(|(key, value)| !lists_paths(*key, *value)).map(|(_, value)| value);
        for child in node.items().chain(values) {
            self.visit(child);
        }
    }

    /// Hides every scalar at or below `node`, where it is written. Keys stay.
    fn hide(&mut self, node: Node) {
        let node = node.definition();
        if !self.done.insert(node.id()) {
            return;
        }
        if node.is_map() || node.is_seq() {
            node.items().for_each(|item| self.hide(item));
            node.entries().for_each(|(key, value)| self.hide_entry(key, value));
        } else {
            let spelling = node.span().of(self.text);
            match node.value() {
                Value::Str(text) if !text.is_empty() => self.hide_scalar(node, &[text]),
                Value::Int(number) => self.hide_scalar(node, &[spelling, &number.to_string()]),
                Value::Float(number) => self.hide_scalar(node, &[spelling, &number.to_string()]),
                _ if spelling.starts_with(['&', '!']) => self.hide_scalar(node, &[spelling]),
                _ => self.hide_scalar(node, &[]),
            }
        }
    }

    /// Hides what should be one scalar. If it was read as a mapping, its keys are part of it.
    fn hide_value(&mut self, value: Node) {
        value.entries().filter(|(_, inner)| inner.is_null()).for_each(|(key, _)| self.hide(key));
        self.hide(value);
    }

    /// Hides a string of the form `key=value`, whose key a message may still name.
    fn hide_pair(&mut self, node: Node) {
        let (node, text) = (node.definition(), node.as_str().unwrap_or_default());
        if self.done.insert(node.id()) {
            let in_url = credential::url_password(text)
                .filter(|_| text.split("://").next().is_some_and(|start| !start.contains('=')));
            self.hide_scalar(node, &[in_url.unwrap_or(unparsed::setting(text.trim_start_matches('-')).1)]);
        }
    }

    fn hide_scalar(&mut self, node: Node, values: &[&str]) {
        let span = node.span();
        self.hidden.spans.push(span);
        self.hidden.values.extend(values.iter().map(|value| (span, (*value).to_owned())));
        self.hide_comments(Span::new(span.end, span.end));
    }

    fn hide_comments_on_line(&mut self, offset: usize) {
        let rest = self.text[offset..].lines().next().unwrap_or_default();
        if rest.trim_start_matches([':', ' ']).strip_prefix('#').is_some_and(|it| !it.starts_with(' ')) {
            self.hidden.spans.push(Span::new(offset + rest.find('#').unwrap_or(0), offset + rest.len()));
        }
    }

    fn hide_entry(&mut self, key: Node, value: Node) {
        // `{password:hunter2}` is all key.
        if value.is_null() && key.as_str().is_some_and(|key| key.contains([':', '=', ' '])) {
            self.hide(key);
        }
        self.hide(value);
    }

    /// Hides the comments in `span` and straight after it, which often hold a decoded or old value.
    fn hide_comments(&mut self, span: Span) {
        if !self.reads_strings {
            return;
        }
        let mut end = span.end;
        loop {
            let rest = self.text[end..].trim_start_matches([' ', '\t', '\r', '\n', ',']);
            if !rest.starts_with('#') {
                break;
            }
            end = self.text.len() - rest.len() + rest.find('\n').unwrap_or(rest.len());
        }
        let mut from = span.start;
        while let Some(start) = self.text[from..end].find('#').map(|at| from + at) {
            from = self.text[start..end].find('\n').map_or(end, |at| start + at);
            if !is_directive(&self.text[start..from]) {
                self.hidden.spans.push(Span::new(start, from));
            }
        }
    }
}
