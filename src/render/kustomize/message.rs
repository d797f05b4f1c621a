//! Kustomize's errors: where they point, and what of them may be shown.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::patch::Patch;
use crate::discover::kustomization::settings::entry;
use crate::discover::kustomization::{GENERATORS, Kustomization};
use crate::finding::UncheckedCode;
use crate::render::failure::Failure;
use crate::source::Location;
use crate::text;
use crate::vfs::Files;

/// What Kustomize says when it meets a plugin that it isn't allowed to run.
const PLUGIN_SIGNS: [&str; 4] = [
    "plugins disabled",
    "unable to find plugin root",
    "unable to load exec plugin",
    "must specify --enable-helm",
];

const NO_HELM: &str = r#"exec: "helm": executable file not found"#;

/// Each layer on the way to a fault wraps it in these words.
static LAYERS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^accumulating .*(?:recursed accumulation of|couldn't make target for) path '([^']*)': ")
        .expect("the pattern is valid")
});

static UNMATCHED_PATCH: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"failed to find unique target for patch (\w+)\.[^/]*/(\S+)").expect("the pattern is valid")
});

/// It comes as a dump of Go's structures, quoted once more for each component on the way.
static GENERATOR_CLASH: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r#"merging from generator .* Kind:[\\"]+(\w+).* Name:[\\"]+([^\\"]+).*\} (does not exist|exists);"#,
    )
    .expect("the pattern is valid")
});

static BAD_SETTING: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"^invalid Kustomization: json: (?:unknown field "([^"]+)"|.* field Kustomization\.(\w+))"#)
        .expect("the pattern is valid")
});

const MISSING: [&str; 2] = ["no such file", "cannot find"];

const GENERATOR: &str = "loading KV pairs: ";

/// A whole patch, or a plugin's config, which is also far too long for a headline.
static QUOTED_INPUT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"(?s) with config: `.*`|\[patch: ".*"\]"#).expect("the pattern is valid"));

/// Points at the reference or patch that leads nowhere, or else at the kustomization that fails.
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
    if message.contains(NO_HELM) {
        let reason = "helm is not on PATH, so charts are not checked".to_owned();
        return (Failure::Unchecked(UncheckedCode::NeedsProgram, reason), None);
    }
    let message = without_secrets(message);
    let (layer, cause) = match LAYERS.captures(&message) {
        Some(found) => {
            let is_named = |it: &&&Kustomization| it.directory.ends_with(found[1].trim_start_matches('/'));
            let named = members.iter().filter(is_named).min_by_key(|it| it.directory.as_os_str().len());
            named.map_or((root, &*message), |layer| (*layer, &message[found[0].len()..]))
        }
        None => (root, &*message),
    };
    let candidates = [&[layer], members].concat();
    let (cause, location) = dangling(cause, &candidates, files)
        .or_else(|| unmatched_patch(cause, &candidates, files))
        .or_else(|| clashing_generator(cause, &candidates))
        .or_else(|| Some((cause.to_owned(), bad_setting(cause, layer)?)))
        .map_or_else(|| (cause.to_owned(), None), |(cause, location)| (cause, Some(location)));
    let whole = || Some(Location::of_line(&files.source(&layer.file).ok()?, 1));
    (Failure::Broken(cause), location.or_else(whole))
}

fn dangling(message: &str, members: &[&Kustomization], files: &Files) -> Option<(String, Location)> {
    let reference = members.iter().flat_map(|member| &member.references).find(|reference| {
        !files.exists(&reference.path) && message.contains(reference.text.trim_start_matches("./"))
    })?;
    let is_missing = !reference.is_remote && MISSING.iter().any(|words| message.contains(words));
    let path = files.workdir().show(&reference.path);
    let cause = match is_missing {
        true if files.system.is_withheld(&reference.path) => {
            format!("{path} has not been added to git, so no clone will have it")
        }
        true => format!("{path}: no such file or directory"),
        false => message.to_owned(),
    };
    Some((cause, reference.place.location()))
}

fn unmatched_patch(message: &str, members: &[&Kustomization], files: &Files) -> Option<(String, Location)> {
    let found = UNMATCHED_PATCH.captures(message)?;
    let (kind, (name, _namespace)) = (&found[1], found[2].rsplit_once('.')?);
    let mut patches = members.iter().flat_map(|member| Patch::all_of(member, files));
    let patch = patches.find(|patch| patch.body.kind() == kind && patch.body.name() == Some(name))?;
    // The rest says the same twice more.
    let cause = message.split(": no matches for Id").next()?;
    Some((cause.to_owned(), patch.location_of(patch.body.at("metadata.name"))))
}

fn clashing_generator(message: &str, members: &[&Kustomization]) -> Option<(String, Location)> {
    let found = GENERATOR_CLASH.captures(message)?;
    let (kind, name, is_missing) = (&found[1], &found[2], &found[3] != "exists");
    let (_, key) = GENERATORS.iter().find(|(own, _)| *own == kind)?;
    let generator = members.iter().flat_map(|member| member.list(key)).find(|generator| {
        let amends = matches!(entry(*generator, "behavior").raw(), Some("merge" | "replace"));
        entry(*generator, "name").raw() == Some(name) && amends == is_missing
    })?;
    let cause = if is_missing {
        format!("{kind} {name} does not exist; cannot merge or replace")
    } else {
        format!("{kind} {name} exists; behavior must be merge or replace")
    };
    Some((cause, entry(generator, "name").place().location()))
}

fn bad_setting(message: &str, layer: &Kustomization) -> Option<Location> {
    let found = BAD_SETTING.captures(message)?;
    let field = match found.get(1) {
        Some(unknown) => layer.sole_key(unknown.as_str())?,
        None => layer.field(&found[2]).filter(|field| field.is_written())?,
    };
    Some(field.place().location())
}

/// The message on one line. It quotes its input, so anything that may be a Secret's value goes.
fn without_secrets(message: &str) -> String {
    let shorten = |found: &Captures| if found[0].starts_with('[') { "an inline patch" } else { "" };
    // With `debug`, all that a chart has rendered follows Helm's own message.
    let message = message.split("\nHelm template:\n").next().unwrap_or_default();
    let message = QUOTED_INPUT.replace_all(message, shorten);
    let is_missing_file = MISSING.iter().any(|words| message.contains(words));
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
