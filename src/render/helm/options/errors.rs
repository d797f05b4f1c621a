//! Which of Helm's errors are a template's own fault, whatever a made-up value holds.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::Regex;

use super::choice::SAMPLE;

const ALWAYS: [&str; 6] = [
    "\" not defined",
    "wrong number of args",
    "can't give argument to non-function",
    "is not a method but has arguments",
    "expected chartutil.Values",
    "expected common.Values",
];
const OF_TYPES: [&str; 4] =
    ["wrong type for value", "incompatible types", "range can't iterate", "can't evaluate field"];

/// A field of the chart's context that is not there: the wrong dot, or a mapping with no default.
static OF_THE_CONTEXT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"at <[$\w.]*\.(?:Values|Release|Chart|Capabilities|Files|Template)\b[\w.]*>:\s+nil pointer|can't evaluate field (?:Values|Release|Chart|Capabilities|Files|Template) ",
    )
    .expect("the pattern is valid")
});

/// `are_kinds_known` if the chart says of each value that was set what kind it takes.
pub fn is_the_templates_fault(message: &str, are_kinds_known: bool, helpers: &BTreeSet<String>) -> bool {
    if let Some((name, _)) = message.split_once("no template \"").and_then(|(_, rest)| rest.split_once('"')) {
        return !name.contains(SAMPLE) && !helpers.contains(name) && !message.contains("error calling tpl");
    }
    let says = |signs: &[&str]| signs.iter().any(|sign| message.contains(sign));
    // An error within `tpl` comes from a value's text, which we may have made up.
    if message.contains("error calling tpl") {
        return message.contains("can't evaluate field Release");
    }
    says(&ALWAYS)
        || OF_THE_CONTEXT.is_match(message)
        || (are_kinds_known && says(&OF_TYPES) && !says(&["; got interface {}", "<nil>"]))
}
