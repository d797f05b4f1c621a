//! Text that stands for a value which is filled in later.

use super::Answer;

/// What a chart is rendered with when its release name isn't given.
pub const STAND_IN_RELEASE: &str = "release-name";
/// What a chart is rendered with when its namespace isn't given.
pub const STAND_IN_NAMESPACE: &str = "release-namespace";

const RANDOM: &str = "<made-at-random-";

/// Stands for the `number`th value that a chart makes anew with each render.
pub fn random_placeholder(number: usize) -> String {
    format!("{RANDOM}{number}>")
}

/// Unlike another placeholder, it gets a new value with each deploy.
pub fn is_random(text: &str) -> bool {
    text.starts_with(RANDOM)
}

/// Whether `text` holds a variable, a template action, a ciphertext or a stand-in.
pub fn is_placeholder(text: &str) -> bool {
    let may_open_one = text.bytes().fold(false, |found, byte| found | matches!(byte, b'$' | b'<' | b'{'));
    let has_closing_angle = may_open_one && text.contains('>');
    let opens_variable = |pair: &[u8]| match pair {
        [b'$', next] => matches!(next, b'{' | b'(' | b'_') || next.is_ascii_alphabetic(),
        [b'<', next] => next.is_ascii_alphabetic() && has_closing_angle,
        other => other == b"{{",
    };
    // The namespace's stand-in starts with the release's.
    (may_open_one && text.as_bytes().windows(2).any(opens_variable))
        || (text.len() >= STAND_IN_RELEASE.len() && text.contains(STAND_IN_RELEASE))
        || text.starts_with("ENC[")
        || is_marker(text)
}

/// `__HOST__`, which a script or the reader is to replace.
fn is_marker(text: &str) -> bool {
    let name = text.strip_prefix("__").and_then(|rest| rest.strip_suffix("__"));
    name.is_some_and(|name| name.starts_with(|c: char| c.is_ascii_uppercase()))
}

/// Whether two texts end up equal. One placeholder written twice gets one value.
pub fn same_text(left: &str, right: &str) -> Answer {
    if left == right {
        Answer::Yes
    } else if is_placeholder(left) || is_placeholder(right) {
        Answer::Unknown
    } else {
        Answer::No
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn variables_actions_and_ciphertexts_are_placeholders() {
        for text in ["${A}", "a-${B:=1}", "$(A)", "$POOL", "{{ .x }}", "<pool>", "ENC[AES]", "__HOST__"]
            .into_iter()
            .chain([STAND_IN_NAMESPACE, "a-release-name"])
        {
            assert!(is_placeholder(text), "{text}");
        }
        for text in ["", "web", "5$", "a < b", "{a}", "25%", "A__B__C", "__name__"] {
            assert!(!is_placeholder(text), "{text}");
        }
    }

    #[test]
    fn a_placeholder_equals_only_itself_for_certain() {
        assert_eq!(same_text("${A}", "${A}"), Answer::Yes);
        assert_eq!(same_text("${A}", "web"), Answer::Unknown);
        assert_eq!(same_text("api", "web"), Answer::No);
    }
}
