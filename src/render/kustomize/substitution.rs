//! Flux's `${VAR}` substitution, for the variables whose values are written out.

use std::sync::LazyLock;

use regex::{Captures, Regex};

/// A default may hold variables in turn, whose braces don't end it.
static VARIABLE: LazyLock<Regex> = LazyLock::new(|| {
    const DEPTH: usize = 4;
    let default = (0..DEPTH).fold("[^}]*".to_owned(), |inner, _| format!(r"(?:\$\{{{inner}\}}|[^}}])*"));
    Regex::new(&format!(r"(\$?)\$\{{(\w+)(?::?[=-]{default})?\}}")).expect("the pattern is valid")
});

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

#[cfg(test)]
mod tests {
    use super::substitute;

    #[test]
    fn a_variable_is_replaced_with_its_whole_default() {
        let variables = [("CLAIM".to_owned(), "data".to_owned())];
        for (text, expected) in [
            ("{a: ${CLAIM:=x}, b: ${CLAIM}}", "{a: data, b: data}"),
            ("${CLAIM:-${APP}}", "data"),
            ("{a: ${CLAIM:=${APP:=${NAME}}-${TIER}}}", "{a: data}"),
            ("${OTHER:-${CLAIM}} $${CLAIM}", "${OTHER:-${CLAIM}} $${CLAIM}"),
        ] {
            assert_eq!(substitute(text, &variables), expected);
        }
    }
}
