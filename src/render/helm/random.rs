//! Values that a chart makes anew with each render. A second render shows which they are.

use std::borrow::Cow;
use std::path::Path;
use std::sync::LazyLock;

use foldhash::HashMap;
use regex::bytes::{Captures, Regex};

use super::chart::Chart;
use crate::discover::names::is_archive;
use crate::manifest::{Object, random_placeholder};
use crate::vfs::Files;
use crate::yaml::{Node, NodeId};

static ACTION: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?s)\{\{.*?\}\}"));
static CLOCK: LazyLock<Regex> = LazyLock::new(|| pattern(r"([\s({=])now([\s)|}])"));
/// Functions whose result differs between renders. `keys` and `values` are among them, as their order is
/// random.
static UNSTEADY: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"[\s({|=](rand[A-Z]\w*|gen[A-Z]\w*|uuidv4|now|ago|htpasswd|bcrypt|encryptAES|shuffle|keys|values)[\s)|}]",
    )
});

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

/// Whether two renders may differ. Every file counts, as `tpl` may run it, and a packed dependency is assumed
/// to vary.
pub fn may_vary(chart: &Chart, files: &Files) -> bool {
    let varies = |file: &Path| is_archive(file) || files.bytes(file).is_ok_and(|text| calls_unsteady(&text));
    chart.fetched.values().any(|text| calls_unsteady(text))
        || chart.files.iter().any(|(file, _)| varies(file))
}

fn calls_unsteady(text: &[u8]) -> bool {
    ACTION.find_iter(text).any(|action| UNSTEADY.is_match(action.as_bytes()))
}

/// Sets the clock ahead, in every unit of time, for the second render. Otherwise both might fall within one
/// second.
pub fn with_later_clock<'a>(file: &Path, text: &'a [u8]) -> Cow<'a, [u8]> {
    if is_archive(file) {
        return text.into();
    }
    let later = b"${1}(dateModify `9876h54m32s` now)${2}";
    ACTION.replace_all(text, |action: &Captures| CLOCK.replace_all(&action[0], later).into_owned())
}

/// Puts placeholders where `again` differs. One value gets one placeholder, so that references hold.
pub fn mask(objects: Vec<Object>, again: &[Object]) -> Vec<Object> {
    let mut numbers = HashMap::default();
    let mask = |(position, object): (usize, Object)| {
        let Some(other) = again.get(position).filter(|other| other.kind() == object.kind()) else {
            return object.into_fragment();
        };
        let mut differing = Vec::new();
        for (key, value) in object.node().entries() {
            if let Some(other) = key.as_str().and_then(|key| other.node().get(key)) {
                find_differences(value, other, &mut differing);
            }
        }
        let placeholder = |node: Node| {
            let (span, next) = (node.definition().span(), numbers.len() + 1);
            let text = node.as_str().unwrap_or_else(|| span.of(object.source().text()));
            (node.id(), random_placeholder(*numbers.entry(text.to_owned()).or_insert(next)))
        };
        let values: Vec<(NodeId, _)> = differing.into_iter().map(placeholder).collect();
        if values.is_empty() { object } else { object.overwritten(&values) }
    };
    objects.into_iter().enumerate().map(mask).collect()
}

/// A collection whose very keys or length differ is unknown as a whole.
fn find_differences<'a>(own: Node<'a>, other: Node, found: &mut Vec<Node<'a>>) {
    let entries = own.entries().map(|(key, value)| Some((value, other.get(key.as_str()?)?)));
    let has_same_shape = own.value() == other.value()
        && own.items().len() == other.items().len()
        && own.entries().len() == other.entries().len();
    match entries.collect::<Option<Vec<_>>>().filter(|_| has_same_shape) {
        Some(entries) => {
            for (own, other) in entries.into_iter().chain(own.items().zip(other.items())) {
                find_differences(own, other, found);
            }
        }
        None => found.push(own),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_call_in_an_action_counts() {
        for text in [
            "{{ randAlphaNum 8 }}",
            "{{- $ca := genCA \"a\" 1 }}",
            "{{now|date \"06\"}}",
            "{{ .a | bcrypt }}",
        ] {
            assert!(calls_unsteady(text.as_bytes()), "{text}");
        }
        for text in ["# for now {{ .a }}", "{{ .Values.now }}", "{{ $now }}"] {
            assert!(!calls_unsteady(text.as_bytes()), "{text}");
        }
    }
}
