//! Flux's `${VAR}` substitution, for the variables whose values are written out.

use std::sync::LazyLock;

use regex::{Captures, Regex};

static VARIABLE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(\$?)\$\{(\w+)(?::?[=-][^}]*)?\}").expect("the pattern is valid"));

/// Any other variable stays, and so is unknown: its default can be overridden from the cluster.
pub fn substitute(text: &str, variables: &[(String, String)]) -> String {
    let replace = |found: &Captures| {
        let known = variables
            .iter()
            .find(|(name, value)| *name == found[2] && found[1].is_empty() && !value.is_empty());
        known.map_or_else(|| found[0].to_owned(), |(_, value)| value.clone())
    };
    if variables.is_empty() { text.to_owned() } else { VARIABLE.replace_all(text, replace).into_owned() }
}
