//! The secret values of a document that parses.

use foldhash::HashSet;

use super::{is_directive, unparsed};
use crate::kube::credential::is_credential;
use crate::yaml::{Node, NodeId, Span, Tree};

/// All else in a Secret is hidden, so that a misspelt `stringData` is too.
const PUBLIC_FIELDS: [&str; 5] = ["apiVersion", "kind", "metadata", "type", "immutable"];
const DATA_FIELDS: [&str; 2] = ["data", "stringData"];
const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";

pub fn hidden_in(text: &str, tree: &Tree) -> Vec<Span> {
    let mut search = Search { text, hidden: Vec::new(), done: HashSet::default(), found_secret: false };
    search.kindless_object(tree.root());
    search.visit(tree.root());
    tree.overridden().for_each(|value| search.visit(value));
    if search.found_secret || !search.hidden.is_empty() {
        tree.overridden().for_each(|value| search.hide(value));
    }
    search.hidden
}

pub fn names_secret(kind: Option<Node>) -> bool {
    kind.and_then(Node::as_str).is_some_and(|kind| kind.eq_ignore_ascii_case("secret"))
}

/// Whether a kind is there, and is a name rather than a placeholder or a pattern.
fn is_readable(kind: Option<Node>) -> bool {
    kind.and_then(Node::as_str)
        .is_some_and(|kind| !kind.is_empty() && kind.bytes().all(|byte| byte.is_ascii_alphanumeric()))
}

fn has_data(object: Node) -> bool {
    DATA_FIELDS.iter().any(|field| object.get(field).is_some())
}

struct Search<'a> {
    text: &'a str,
    hidden: Vec<Span>,
    /// The nodes already hidden, however many aliases lead to them.
    done: HashSet<NodeId>,
    /// Even one with no values, which a repeated key may have overridden.
    found_secret: bool,
}

impl Search<'_> {
    /// Looks at every depth, since Lists, Templates and many custom resources hold whole objects.
    fn visit(&mut self, node: Node) {
        if node.as_str().is_some_and(unparsed::embeds_secret) {
            self.hide(node);
        }
        self.credentials(node);
        if node.is_map() {
            // A reference to a Secret has its kind too, but a name in place of metadata.
            let is_reference =
                node.get("name").is_some() && node.get("metadata").is_none() && !has_data(node);
            if names_secret(node.get("kind")) && !is_reference {
                self.secret(node);
            }
            for item in ["items", "objects"].into_iter().filter_map(|key| node.get(key)).flat_map(Node::items)
            {
                self.kindless_object(item);
            }
            self.generators(node);
            self.inline_patch(node);
            self.patch_operation(node);
        }
        for child in node.items().chain(node.entries().map(|(_, value)| value)) {
            self.visit(child);
        }
    }

    /// Those outside any Secret: a variable, an entry of a ConfigMap or of values, a generator's literal.
    fn credentials(&mut self, node: Node) {
        let variable = node.get("name").zip(node.get("value"));
        for (name, value) in node.entries().chain(variable) {
            if name.as_str().zip(value.as_str()).is_some_and(|(name, text)| is_credential(name, text)) {
                self.hide(value);
            }
        }
        for item in node.items() {
            let Some(text) = item.as_str() else { continue };
            let is_pair = text.split_once('=').is_some_and(|(name, value)| is_credential(name, value));
            // A remote base is a bare URL, which may hold a password.
            if is_pair || is_credential("", text) {
                self.hide(item);
            }
        }
    }

    fn kindless_object(&mut self, object: Node) {
        if !is_readable(object.get("kind")) && has_data(object) {
            self.secret(object);
        }
    }

    fn secret(&mut self, secret: Node) {
        self.found_secret = true;
        for (key, value) in secret.entries() {
            if !key.as_str().is_some_and(|key| PUBLIC_FIELDS.contains(&key)) {
                self.hide_entry(key, value);
            }
        }
        if let Some(metadata) = secret.get("metadata") {
            let last_applied = metadata.get("annotations").and_then(|all| all.get(LAST_APPLIED));
            let misindented = DATA_FIELDS.iter().filter_map(|field| metadata.get(field));
            misindented.chain(last_applied).for_each(|value| self.hide(value));
        }
        self.hide_comments(secret.definition().span());
    }

    fn generators(&mut self, map: Node) {
        let listed = map.get("secretGenerator").into_iter().flat_map(|list| list.items().chain([list]));
        let is_plugin = map.get("kind").and_then(Node::as_str) == Some("SecretGenerator");
        for generator in listed.chain(is_plugin.then_some(map)) {
            if let Some(literals) = generator.get("literals") {
                self.hide(literals);
                self.hide_comments(generator.span());
            }
        }
    }

    fn inline_patch(&mut self, map: Node) {
        let Some(patch) = map.get("patch") else {
            return;
        };
        let kind = map.get("target").and_then(|target| target.get("kind"));
        if names_secret(kind) || (!is_readable(kind) && patch.as_str().is_some_and(unparsed::may_be_secret)) {
            self.hide(patch);
        }
    }

    /// A file of JSON patch operations doesn't say what kind it patches.
    fn patch_operation(&mut self, map: Node) {
        let field = map.get("op").and_then(|_| map.get("path")?.as_str()?.split('/').nth(1));
        if let Some(value) =
            map.get("value").filter(|_| field.is_some_and(|field| DATA_FIELDS.contains(&field)))
        {
            self.hide(value);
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
            let span = node.span();
            self.hidden.push(span);
            self.hide_comments(Span::new(span.end, span.end));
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
                self.hidden.push(Span::new(start, from));
            }
        }
    }
}
