//! The secrets that one YAML document holds, whether or not it parses.

use super::{parsed, unparsed};
use crate::yaml::{self, Span};

#[derive(Default)]
pub struct Hidden {
    /// The text that no excerpt may show.
    pub spans: Vec<Span>,
    /// The values that no message may quote, each with where it is written.
    pub values: Vec<(Span, String)>,
}

impl Hidden {
    /// Both lists are in the order of `text`, and the spans are disjoint.
    pub fn in_document(text: &str) -> Self {
        let mut hidden = Self::default();
        if is_one_definition(text) {
            return hidden;
        }
        let mut covered = 0;
        let mut after_secret = false;
        for tree in yaml::parse(text).iter().flatten() {
            let root = tree.root();
            // A lost `---` lets one object's keys override another's, and then the tree misleads.
            let lost_kind = tree.overridden().any(|value| parsed::names_secret(Some(value)));
            if lost_kind || !(root.is_map() || root.is_seq()) {
                continue;
            }
            hidden.add_text(
                text,
                unparsed::hidden_in(text, Span::new(covered, root.span().start), after_secret),
            );
            let found = parsed::hidden_in(text, tree);
            after_secret = !found.spans.is_empty();
            hidden.spans.extend(found.spans);
            hidden.values.extend(found.values);
            covered = root.span().end;
        }
        hidden.add_text(text, unparsed::hidden_in(text, Span::new(covered, text.len()), after_secret));
        hidden.values.sort_unstable();
        Self { spans: merged(hidden.spans), ..hidden }
    }

    /// Adds stretches of `text` that were found without a tree.
    pub(super) fn add_text(&mut self, text: &str, spans: Vec<Span>) {
        for span in spans {
            self.values.extend(unparsed::values_at(text, span).map(|value| (span, value.to_owned())));
            self.spans.push(span);
        }
    }
}

/// A CRD may run to a megabyte, and is only a schema. A second `kind` is another object.
fn is_one_definition(text: &str) -> bool {
    let starts = memchr::memmem::find_iter(text.as_bytes(), "\nkind:").map(|line_end| line_end + 1);
    let starts = text.starts_with("kind:").then_some(0).into_iter().chain(starts);
    let mut kinds = starts.filter_map(|start| text[start..].lines().next());
    kinds.next().is_some_and(|line| line.trim_end() == "kind: CustomResourceDefinition")
        && kinds.next().is_none()
}

/// Sorted, with those that touch made one.
pub fn merged(mut spans: Vec<Span>) -> Vec<Span> {
    spans.sort_unstable();
    spans.dedup_by(|next, kept| {
        let overlaps = next.start <= kept.end;
        if overlaps {
            kept.end = kept.end.max(next.end);
        }
        overlaps
    });
    spans
}

/// Suppression comments stay readable, because findings point at them.
pub fn is_directive(comment: &str) -> bool {
    comment.strip_prefix('#').is_some_and(|rest| rest.trim_start().starts_with("kubehazard:"))
}
