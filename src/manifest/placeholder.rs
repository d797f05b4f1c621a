//! Text that stands for a value which is filled in later.

use std::sync::LazyLock;

use regex::Regex;

use super::{Answer, stand_in};

const RANDOM: &str = "<made-at-random-";

/// Stands for the `number`th value that a chart makes anew with each render.
pub fn random_placeholder(number: usize) -> String {
    format!("{RANDOM}{number}>")
}

/// Unlike another placeholder, it gets a new value with each deploy.
pub fn is_random(text: &str) -> bool {
    text.starts_with(RANDOM)
}

/// Whether any part of `text` is made at random.
pub fn holds_random(text: &str) -> bool {
    text.contains(RANDOM)
}

/// Whether `text` holds a variable, a template action, a ciphertext or a stand-in.
pub fn is_placeholder(text: &str) -> bool {
    let opens = |byte| matches!(byte, b'$' | b'<' | b'{' | b'%' | b'@' | b'[' | b'(' | b'_');
    let may_open_one = text.bytes().fold(false, |found, byte| found | opens(byte));
    let has_closing_angle = may_open_one && text.contains('>');
    let opens_variable = |pair: &[u8]| match pair {
        [b'$', next] => matches!(next, b'{' | b'(' | b'_') || next.is_ascii_alphabetic(),
        [b'<', next] => next.is_ascii_alphabetic() && has_closing_angle,
        other => other == b"{{",
    };
    // The namespace's stand-in starts with the release's.
    (may_open_one && (text.as_bytes().windows(2).any(opens_variable) || holds_marker(text)))
        || (text.len() >= stand_in::RELEASE.len() && text.contains(stand_in::RELEASE))
        || text.starts_with("ENC[")
        || text == "..."
        || is_tagged_ciphertext(text)
}

/// As [`is_placeholder`], except that a chart's stand-ins don't count: they are equal only to themselves.
pub fn has_variable(text: &str) -> bool {
    is_placeholder(&stand_in::shown(text))
}

/// Whether `text` holds a name in capitals that a script or the reader is to replace, such as `%HOST%`.
pub fn holds_marker(text: &str) -> bool {
    let is_enclosed = |(start, opening): (usize, &str)| {
        let rest = &text[start + 1..];
        let name = &rest[..rest.find(|c| !matches!(c, 'A'..='Z' | '0'..='9' | '_')).unwrap_or(rest.len())];
        let after = &rest[name.len()..];
        // Shorter ones are escapes in a URL, and `[INFO]` within a sentence is part of it.
        name.len() > 2
            && name.starts_with(|c: char| c.is_ascii_uppercase())
            && match opening {
                "(" => text[..start].ends_with('(') && after.starts_with("))"),
                "{" => after.starts_with('}'),
                "[" => after.starts_with(']') && (name.contains('_') || name.len() + 2 == text.len()),
                _ => after.starts_with(opening) && !name.bytes().all(|byte| byte.is_ascii_hexdigit()),
            }
    };
    let is_underlined = |word: &str| {
        let name = word.strip_prefix("__").and_then(|rest| rest.strip_suffix("__"));
        name.is_some_and(|name| name.starts_with(|c: char| c.is_ascii_uppercase()))
    };
    let is_opening = |(_, byte): &(usize, u8)| matches!(byte, b'%' | b'@' | b'{' | b'[' | b'(');
    let mut openings = text.bytes().enumerate().filter(is_opening);
    (text.contains("__") && (is_underlined(text) || text.split(['-', '.', '/', ':']).any(is_underlined)))
        || openings.any(|(at, _)| is_enclosed((at, &text[at..=at])))
        || ["YOUR_", "CHANGE_ME", "REPLACE_ME"].iter().any(|word| text.contains(word))
}

/// `vault:v1:BASE64` and the like, which a deploy tool decrypts: a scheme, a version and a long payload.
fn is_tagged_ciphertext(text: &str) -> bool {
    const SHORTEST_PAYLOAD: usize = 40;
    if text.len() <= SHORTEST_PAYLOAD {
        return false;
    }
    let mut parts = text.split(':').skip(1);
    let is_base64 = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'/' | b'=');
    parts.next().is_some_and(|version| version.trim_start_matches('v').parse::<u8>().is_ok())
        && parts.last().is_some_and(|payload| {
            payload.len() >= SHORTEST_PAYLOAD
                && payload.bytes().all(is_base64)
                && payload.bytes().any(|byte| byte.is_ascii_uppercase())
        })
}

/// What is sure to stay of `text` once its variables are filled in. `None` if it holds any other
/// placeholder, or starts with a `$NAME` that a script may take to run on further.
pub fn without_variables(text: &str) -> Option<String> {
    static VARIABLE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?-u)\$(?:[A-Za-z_]\w*|\{\w+\})").expect("the pattern is valid"));
    let is_one_marker =
        VARIABLE.find(text).is_some_and(|first| first.start() == 0 && !text.starts_with("${"));
    Some(VARIABLE.replace_all(text, "").into_owned()).filter(|rest| !is_one_marker && !is_placeholder(rest))
}

/// Whether two texts end up equal. One placeholder written twice gets one value.
pub fn same_text(left: &str, right: &str) -> Answer {
    if left == right {
        Answer::Yes
    } else if (is_placeholder(left) || is_placeholder(right)) && may_start_alike(left, right) {
        Answer::Unknown
    } else {
        Answer::No
    }
}

/// The text before a `${VARIABLE}` stays whatever is filled in.
fn may_start_alike(left: &str, right: &str) -> bool {
    let [left, right] = [left, right].map(|text| {
        let start = text.split_once("${").map_or(text, |(start, _)| start);
        // It may open a placeholder of another kind, or escape the variable.
        if is_placeholder(start) || start.contains(['$', '<', '{', '%', '@', '[', '(']) { "" } else { start }
    });
    left.starts_with(right) || right.starts_with(left)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn variables_actions_and_ciphertexts_are_placeholders() {
        for text in ["${A}", "a-${B:=1}", "$(A)", "$POOL", "{{ .x }}", "<pool>", "ENC[AES]", "__HOST__"]
            .into_iter()
            .chain([stand_in::NAMESPACE, stand_in::RELEASE])
        {
            assert!(is_placeholder(text), "{text}");
        }
        for text in ["", "web", "release-name", "5$", "a < b", "{a}", "25%", "A__B__C", "__name__"] {
            assert!(!is_placeholder(text), "{text}");
        }
    }

    #[test]
    fn names_in_capitals_await_a_script_or_the_reader() {
        for text in ["web.%ZONE%", "@NAME@-0", "{NETWORK}.16", "[PROJECT]", "r.example/[PROJECT_ID]/web"] {
            assert!(is_placeholder(text), "{text}");
        }
        for text in ["token-YOUR_ID", "CHANGE_ME", "...", "report-__MONTH__", "web:__TAG__", "web-((ZONE))"] {
            assert!(is_placeholder(text), "{text}");
        }
        for text in
            ["caf%C3%A9", "%C3A%20", "[INFO] up", "web (BETA)", "me@EXAMPLE.COM", "[A-Z]{2}", "%Y%m%d", "é%"]
        {
            assert!(!is_placeholder(text), "{text}");
        }
    }

    #[test]
    fn a_ciphertext_with_a_scheme_and_a_version_is_unknown() {
        let payload = "Qk9v".repeat(12);
        assert!(is_placeholder(&format!("vault:v1:{payload}")));
        assert!(is_placeholder(&format!("sealed:2:team:{payload}=")));
        assert!(!is_placeholder(&format!("admin:{payload}")));
        assert!(!is_placeholder(&format!("web:1:{}", "a1".repeat(32))));
    }

    #[test]
    fn a_placeholder_equals_only_itself_for_certain() {
        assert_eq!(same_text("${A}", "${A}"), Answer::Yes);
        assert_eq!(same_text("${A}", "web"), Answer::Unknown);
        assert_eq!(same_text("api", "web"), Answer::No);
    }

    #[test]
    fn the_text_before_a_variable_is_known() {
        for other in ["api", "api-${ENV}", "cart-prod"] {
            assert_eq!(same_text("web-${ENV}", other), Answer::No, "{other}");
        }
        for other in ["web-prod", "web-eu-${ZONE}", "w${REST}", "<name>-${ENV}", "api-$ENV"] {
            assert_eq!(same_text("web-${ENV}", other), Answer::Unknown, "{other}");
        }
    }
}
