//! A field's final value in each cluster, and where that was set.

use std::collections::BTreeMap;

use super::analysis::Analysis;
use super::cursor::{AppliedField, Cursor};
use crate::manifest::Field;
use crate::render::masked_copy;
use crate::report::{markdown_code, markdown_text};
use crate::secrets::{MASK, Secrets};
use crate::text::{count, distinct, some_of};

const MOST_VALUES: usize = 12;
const MOST_CHARACTERS: usize = 120;

/// In Markdown.
pub fn at(cursor: &Cursor, analysis: &Analysis) -> Option<String> {
    let mut places: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for AppliedField { graph, bundle, field } in cursor.applied_fields(analysis) {
        let location = field.place().location();
        let set_at = field.is_set().then(|| format!("{}:{}", location.source.name(), location.start().line));
        let clusters = graph.clusters_of(bundle).into_iter().map(|cluster| cluster.unwrap_or(&bundle.name));
        places.entry((value_of(field, analysis.secrets()), set_at)).or_default().extend(clusters);
    }
    let more = (places.len() > MOST_VALUES)
        .then(|| format!("- and {}\n", count(places.len() - MOST_VALUES, "more value")));
    let line = |((value, set_at), places): ((String, Option<String>), Vec<&str>)| {
        let places = markdown_text(&some_of(distinct(places)));
        match set_at {
            Some(set_at) => {
                format!("- {} in {places}, set at {}\n", markdown_code(&value), markdown_code(&set_at))
            }
            None => format!("- not set in {places}\n"),
        }
    };
    let text: String = places.into_iter().take(MOST_VALUES).map(line).chain(more).collect();
    (!text.is_empty()).then_some(text)
}

fn value_of(field: Field, secrets: &Secrets) -> String {
    if !field.is_set() {
        return String::new();
    }
    let masked = masked_copy(field.object(), secrets);
    let shown = masked
        .as_ref()
        .and_then(|object| field.place().route().follow(object)?.deserialize::<serde_json::Value>());
    let text = shown.filter(|it| !it.is_null()).map_or_else(|| MASK.to_owned(), |value| value.to_string());
    let mut characters = text.chars();
    let start: String = characters.by_ref().take(MOST_CHARACTERS).collect();
    if characters.next().is_some() { start + "…" } else { start }
}
