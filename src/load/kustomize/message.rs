//! Kustomize's errors: where they point, and what of them may be shown.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::file::Kustomization;
use crate::load::Files;
use crate::load::render::Failure;
use crate::source::Location;
use crate::text;

/// What Kustomize says when it meets a plugin that it isn't allowed to run.
const PLUGIN_SIGNS: [&str; 3] =
    ["plugins disabled", "unable to find plugin root", "unable to load exec plugin"];

const GENERATOR: &str = "loading KV pairs: ";

/// A whole patch, or a plugin's config, which is also far too long for a headline.
static QUOTED_INPUT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"(?s) with config: `.*`|\[patch: ".*"\]"#).expect("the pattern is valid"));

/// Points at the reference that leads nowhere, where that is the cause, and else at `root`.
pub fn explain(
    failure: Failure,
    root: &Kustomization,
    members: &[&Kustomization],
    files: &Files,
) -> (Failure, Option<Location>) {
    let Failure::Broken(message) = &failure else { return (failure, None) };
    if PLUGIN_SIGNS.iter().any(|sign| message.contains(sign)) {
        return (Failure::refused("it uses a Kustomize plugin, and plugins are never run"), None);
    }
    let exists = |path| files.is_file(path) || files.is_dir(path);
    let dangling = members.iter().flat_map(|member| &member.references).find(|reference| {
        !exists(&reference.path) && message.contains(reference.text.trim_start_matches("./"))
    });
    let whole = || Some(Location::of_line(&files.source(&root.file).ok()?, 1));
    let location = dangling.map(|reference| reference.place.location()).or_else(whole);
    (Failure::Broken(without_secrets(message)), location)
}

/// The message on one line. It quotes its input, so anything that may be a Secret's value goes.
fn without_secrets(message: &str) -> String {
    let shorten = |found: &Captures| if found[0].starts_with('[') { "an inline patch" } else { "" };
    let message = QUOTED_INPUT.replace_all(message, shorten);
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
    text::on_one_line(safe)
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
