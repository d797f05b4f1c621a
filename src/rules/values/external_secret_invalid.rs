use super::repeats;
use crate::finding::{Report, Spot};
use crate::kube::external_secret::{DELIMITER_FLAG, ExternalSecret, Fault};
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    for secret in ExternalSecret::all(cx.bundle) {
        templates(cx, secret, report);
        if secret.needs_distinct_keys() {
            repeated_keys(secret, report);
        }
    }
}

fn templates<'a>(cx: &Context<'a>, secret: ExternalSecret<'a>, report: &mut Report) {
    for field in secret.templates(cx.bundle) {
        let Some(text) = field.raw() else { continue };
        let Some((fault, text_error)) = secret.fault(text) else { continue };
        if cx.cluster.any_file(|file| file.contains(DELIMITER_FLAG)) {
            return;
        }
        let (cause, help) = match &fault {
            Fault::Syntax => (
                "doesn't parse".to_owned(),
                "correct the action; to keep braces as they are, write {{ \"{{\" }}",
            ),
            Fault::Hyphen => {
                ("doesn't parse".to_owned(), "read a key that has a hyphen as {{ index . \"my-key\" }}")
            }
            Fault::MissingDot => {
                ("doesn't parse".to_owned(), "put a dot before the key, as in {{ .password }}")
            }
            Fault::MissingKey(key) => (
                format!("reads `.{key}`, which `data` doesn't provide"),
                "correct the name, or add it to `data`; `default` doesn't help, but `index` does",
            ),
        };
        let draft = report
            .breaks(format!("{} makes no Secret: its template {cause}", secret.object))
            .at(Spot::inside(field, text, text_error.offset), text_error.problem)
            .only_if(text_error.condition)
            .help(help);
        if matches!(fault, Fault::MissingKey(_)) {
            draft.also(secret.data(), "these are all the keys");
        }
        // Several may share the ConfigMap that holds the template.
        draft.common_cause = (!field.object().is_same(secret.object)).then(|| field.into());
    }
}

fn repeated_keys(secret: ExternalSecret, report: &mut Report) {
    for (key, earlier, later) in repeats::among(secret.data().items().map(|entry| entry.get("secretKey"))) {
        report
            .breaks(format!("{} makes no Secret: it gives the secretKey {key} twice", secret.object))
            .at(later, "given again here")
            .also(earlier, "first given here")
            .only_if(["the operator's webhook runs; without it, the later entry hides the earlier"])
            .help("rename one of the two, or remove it");
    }
}
