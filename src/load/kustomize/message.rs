//! Kustomize's errors quote their input, which may be a Secret.

use std::sync::LazyLock;

use regex::Regex;

const GENERATOR: &str = "loading KV pairs: ";

/// A whole patch, or a plugin's config, which is also far too long for a headline.
static QUOTED_INPUT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"(?s) with config: `.*`|\[patch: ".*"\]"#).expect("the pattern is valid"));

/// The message on one line, less anything that may be a Secret's value.
pub fn without_secrets(message: &str) -> String {
    let message =
        QUOTED_INPUT.replace_all(
            message,
            |found: &regex::Captures| if found[0].starts_with('[') { "an inline patch" } else { "" },
        );
    let is_missing_file = message.contains("no such file") || message.contains("cannot find");
    let may_hold_secret =
        message.contains("stringData") || (message.contains("Secret") && message.contains("data\""));
    let safe = match message.split_once(GENERATOR) {
        Some((_, detail)) if detail.starts_with("literal") || !is_missing_file => {
            return "a generator's literal or env file is not a list of key=value pairs".to_owned();
        }
        _ if may_hold_secret => message.split(['{', '\n']).next().unwrap_or_default(),
        _ => &message,
    };
    safe.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::without_secrets;

    #[test]
    fn quoted_input_is_left_out_and_the_cause_stays() {
        let messages = [
            ("loading KV pairs: literal sources [a=hunter2 b]: invalid literal source b", "key=value"),
            (
                "loading KV pairs: env source files: [a.env]: line [255] has invalid utf8 bytes : hunter2",
                "key=value",
            ),
            ("loading KV pairs: env source files: [a.env]: lstat a.env: no such file or directory", "a.env"),
            (
                "trouble with config: `\npatch: hunter2\n`: unable to parse from [patch: \"hunter2\"]",
                "unable to parse",
            ),
            (r#"missing kind in object {"stringData":{"a":"hunter2"}}"#, "missing kind"),
        ];
        for (message, cause) in messages {
            let shown = without_secrets(message);
            assert!(shown.contains(cause) && !shown.contains("hunter2"), "{shown}");
        }
    }
}
