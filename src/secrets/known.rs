//! Every secret value of the input, to be found whole in any text.

use std::sync::{Arc, OnceLock};

use aho_corasick::AhoCorasick;
use foldhash::HashSet;
use rayon::prelude::*;

use super::document::Hidden;
use super::{derived, forms, parsed};
use crate::source::Source;
use crate::yaml::{self, Node, Span};

/// A longer value is a whole file, which is known by its lines.
pub const MAX_BYTES: usize = 1024;
/// A shorter plain word, such as `admin`, is far more often something else.
const MIN_PLAIN_BYTES: usize = 10;
const MIN_DIGITS: usize = 4;

#[derive(Default)]
pub struct Known {
    values: Option<AhoCorasick>,
    written: HashSet<String>,
    digests: OnceLock<Vec<String>>,
    /// Objects' names, namespaces and labels, and the keys of Secrets and ConfigMaps.
    names: HashSet<String>,
}

impl Known {
    pub fn of(objects: &[(Node, &str)], values: &[&Arc<Source>]) -> Self {
        let of_objects = objects.par_iter().flat_map_iter(|(root, text)| parsed::values_in(text, *root));
        let of_charts = values.par_iter().flat_map_iter(|source| {
            let pieces = yaml::pieces(source.text()).into_iter();
            pieces.flat_map(|piece| Hidden::in_document(piece.of(source.text())).values)
        });
        let of_charts: Vec<_> = of_charts.map(|(_, value)| value).collect();
        let written: HashSet<_> = of_objects.map(|(_, value)| value).chain(of_charts.clone()).collect();
        if written.is_empty() {
            return Self::default();
        }
        let names: HashSet<_> =
            objects.iter().flat_map(|(root, _)| parsed::names_in(*root)).map(str::to_owned).collect();
        let stands_out = |form: &String| form.len() >= MIN_PLAIN_BYTES || forms::looks_random(form);
        // Unquoted in a template, even a short one gives a finding that quotes it.
        let pins =
            of_charts.into_iter().filter(|value| value.len() >= MIN_DIGITS && value.parse::<u64>().is_ok());
        let forms = written.iter().flat_map(|value| forms::of(value)).filter(stands_out).chain(pins);
        let forms = forms.filter(|form| form.len() <= MAX_BYTES && !names.contains(form));
        Self { values: AhoCorasick::new(forms).ok(), names, written, digests: OnceLock::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.values.is_none()
    }

    /// Where `text` has a digest or an encoding of one.
    pub fn derived_spans_in(&self, text: &str) -> Vec<Span> {
        let digests = self.digests.get_or_init(|| {
            let forms: Vec<_> = self.written.iter().flat_map(|value| forms::of(value)).collect();
            derived::digests(self.written.iter().chain(&forms))
        });
        derived::spans_in(text, digests, |decoded| !self.spans_in(decoded, "").is_empty())
    }

    pub fn is_name(&self, text: &str) -> bool {
        self.names.contains(text)
    }

    /// A value of plain words is left alone if it is also written in `clear`, or is only a part of
    /// a name or a path. A short number must stand on its own.
    pub fn spans_in(&self, text: &str, clear: &str) -> Vec<Span> {
        let found = self.values.iter().flat_map(|values| values.find_overlapping_iter(text));
        let is_secret = |span: &Span| {
            let value = span.of(text);
            let is_clear = || clear.contains(value) || clear.contains(&value.to_ascii_lowercase());
            let is_in_a_number = value.len() < MIN_PLAIN_BYTES
                && (text[..span.start].ends_with(char::is_numeric)
                    || text[span.end..].starts_with(char::is_numeric));
            forms::looks_random(value)
                || !(is_in_a_number || forms::is_part_of_a_name(text, *span) || is_clear())
        };
        found.map(|it| Span::new(it.start(), it.end())).filter(is_secret).collect()
    }
}
