use std::borrow::Cow;

use foldhash::HashSet;

use crate::finding::{Draft, Report, Spot};
use crate::kube::embedded::{TextError, json, yaml};
use crate::kube::gitops::{Purpose, references};
use crate::kube::{config_data, kinds};
use crate::manifest::{Field, Object};
use crate::rules::Context;

const PULL_SECRET_KEY: &str = ".dockerconfigjson";

pub fn check(cx: &Context, report: &mut Report) {
    let reported = values_of_releases(cx, report);
    for object in cx.bundle.of_kind(kinds::CONFIG_MAP).chain(cx.bundle.of_kind(kinds::SECRET)) {
        for key in crate::text::distinct(config_data::keys(object)) {
            let (language, read): (_, fn(&str) -> Option<TextError>) = match key.rsplit_once('.') {
                Some((_, "json" | "dockerconfigjson")) => ("JSON", json::text_error),
                Some((_, "yaml" | "yml")) => ("YAML", yaml::text_error),
                _ => continue,
            };
            let Some((field, text)) = file(object, key) else { continue };
            let Some(text_error) = read(&text) else { continue };
            // Someone else's chart knows best what its own program reads.
            if reported.contains(&(object.key(), key)) || field.place().is_foreign() {
                continue;
            }
            let is_validated =
                key == PULL_SECRET_KEY && object.at("type").raw() == Some("kubernetes.io/dockerconfigjson");
            let message = match is_validated {
                true => format!("the API server refuses {object}: {key} is not valid JSON"),
                false => format!("{key} of {object} is not valid {language}"),
            };
            add(report, message, field, &text, text_error)
                .only_if((!is_validated).then(|| format!("its program reads it as plain {language}")));
        }
    }
}

/// Checks the `valuesFrom` of Flux's HelmReleases, and returns the objects and keys that it has reported.
fn values_of_releases<'a>(cx: &Context<'a>, report: &mut Report) -> HashSet<(usize, &'a str)> {
    let mut reported = HashSet::default();
    for release in cx.bundle.of_kind(kinds::FLUX_HELM_RELEASE) {
        for reference in references(release).iter().filter(|it| it.purpose == Purpose::Values) {
            // With a target, the text is one value.
            let is_yaml = reference.entry.get("targetPath").text_or("") == Some("");
            let Some(key) = reference.entry.get("valuesKey").text_or("values.yaml").filter(|_| is_yaml)
            else {
                continue;
            };
            let own = cx.bundle.resolve(reference.kind, reference.name, release).one();
            let Some(source) = own.or_else(|| cx.cluster.named_by(reference)) else { continue };
            let Some((field, text)) = file(source, key) else { continue };
            let Some(text_error) = yaml::text_error_in_values(&text) else { continue };
            let message = format!("{release} is not installed: {key} of {source} can't be read as values");
            add(report, message, field, &text, text_error)
                .also(reference.entry.get("name"), "the release takes values from it")
                .only_if(own.is_none().then_some("both are deployed to one cluster"));
            reported.insert((source.key(), key));
        }
    }
    reported
}

fn file<'a>(object: &'a Object, key: &str) -> Option<(Field<'a>, Cow<'a, str>)> {
    let field = config_data::entry(object, key);
    let is_plain = !object.at("binaryData").get(key).is_set()
        && (!object.is(kinds::SECRET) || object.at("stringData").get(key).is_set());
    let text = match is_plain {
        true => field.raw()?.into(),
        false => config_data::secret_value(object, key)?.text.into(),
    };
    Some((field, text))
}

fn add<'r>(
    report: &'r mut Report,
    message: String,
    field: Field,
    text: &str,
    text_error: TextError,
) -> &'r mut Draft {
    let spot = Spot::inside(field, text, text_error.offset);
    let [found, key] = [spot.location(), field.place().location()];
    let is_at_its_key = found.span == key.span && found.source.path == key.source.path;
    let label = match text_error.line(text).filter(|_| is_at_its_key && text.trim_end().contains('\n')) {
        Some(line) => format!("on its line {line}: {}", text_error.problem),
        None => text_error.problem,
    };
    report.breaks(message).at(spot, label)
}
