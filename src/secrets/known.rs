//! Every secret value of the input, to be found whole in any text.

use std::sync::Arc;

use aho_corasick::AhoCorasick;
use foldhash::HashSet;
use rayon::prelude::*;

use super::document::Hidden;
use super::{forms, parsed};
use crate::source::Source;
use crate::yaml::{self, Node, Span};

/// A longer value is a whole file, which is known by its lines.
pub const MAX_BYTES: usize = 1024;
/// A shorter plain word, such as `admin`, is far more often something else.
const MIN_PLAIN_BYTES: usize = 10;

#[derive(Default)]
pub struct Known {
    values: Option<AhoCorasick>,
    /// Of objects and namespaces, and the keys of Secrets and ConfigMaps.
    names: HashSet<String>,
}

impl Known {
    pub fn of(objects: &[(Node, &str)], values: &[&Arc<Source>]) -> Self {
        let of_objects = objects.par_iter().flat_map_iter(|(root, text)| parsed::values_in(text, *root));
        let of_charts = values.par_iter().flat_map_iter(|source| {
            let pieces = yaml::pieces(source.text()).into_iter();
            pieces.flat_map(|piece| Hidden::in_document(piece.of(source.text())).values)
        });
        let written: HashSet<_> = of_objects.chain(of_charts).map(|(_, value)| value).collect();
        if written.is_empty() {
            return Self::default();
        }
        let names: HashSet<_> =
            objects.iter().flat_map(|(root, _)| parsed::names_in(*root)).map(str::to_owned).collect();
        let stands_out = |form: &String| form.len() >= MIN_PLAIN_BYTES || forms::looks_random(form);
        let forms = written.iter().flat_map(|value| forms::of(value));
        let forms = forms.filter(|form| stands_out(form) && form.len() <= MAX_BYTES && !names.contains(form));
        Self { values: AhoCorasick::new(forms).ok(), names }
    }

    pub fn is_empty(&self) -> bool {
        self.values.is_none()
    }

    pub fn is_name(&self, text: &str) -> bool {
        self.names.contains(text)
    }

    /// A value of plain words is left alone if it is also written in `clear`.
    pub fn spans_in(&self, text: &str, clear: &str) -> Vec<Span> {
        let found = self.values.iter().flat_map(|values| values.find_overlapping_iter(text));
        let is_secret = |span: &Span| {
            let value = span.of(text);
            forms::looks_random(value)
                || !(clear.contains(value) || clear.contains(&value.to_ascii_lowercase()))
        };
        found.map(|it| Span::new(it.start(), it.end())).filter(is_secret).collect()
    }
}
