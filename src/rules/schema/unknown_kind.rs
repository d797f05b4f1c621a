use super::unserved::{self, Unserved};
use crate::cluster::{Known, is_ahead_of};
use crate::finding::Report;
use crate::kube::Version;
use crate::kube::catalogue::CustomKind;
use crate::manifest::Object;
use crate::rules::Context;
use crate::schema::served::{self, Stray};
use crate::schema::{Definition, table};
use crate::text;

pub fn check(cx: &Context, report: &mut Report) {
    let version = cx.cluster.likely_version();
    for object in cx.bundle.objects() {
        match unserved::reason(cx, object) {
            Some(Unserved::NotYet(since)) => not_yet(object, since, version, report),
            Some(Unserved::Stray(stray)) => astray(object, stray, version, report),
            Some(Unserved::ByDefinition(definition)) => undefined(object, &definition, report),
            Some(Unserved::Misnamed(meant)) => misnamed(object, meant, report),
            Some(Unserved::Removed(..)) | None => {}
        }
    }
}

fn refusal(object: &Object, who: &str) -> String {
    format!("{object} will be refused: {who} has no {} in {}", object.kind(), object.identity().api_version)
}

fn not_yet(object: &Object, since: Version, version: Version, report: &mut Report) {
    let older = served::homes_of(object.kind())
        .find(|home| table::kind(home, object.kind()).is_some_and(|row| row.exists_in(version)));
    let help = match older {
        Some(older) => format!("write apiVersion: {older} if the cluster enables it, or upgrade to {since}"),
        None => format!("leave it out until the cluster runs {since}"),
    };
    report
        .breaks(refusal(object, &format!("Kubernetes {version}")))
        .at(object.at("apiVersion"), format!("this exists since Kubernetes {since}"))
        .help(help);
}

fn astray(object: &Object, stray: Stray, version: Version, report: &mut Report) {
    let (key, label, help) = match stray {
        Stray::Elsewhere(home) => {
            ("apiVersion", format!("{} is in {home}", object.kind()), format!("write apiVersion: {home}"))
        }
        Stray::Misspelt { api_version, kind } => (
            "kind",
            format!("did you mean `{kind}`?"),
            format!("write kind: {kind}, with apiVersion: {api_version}"),
        ),
        Stray::NotAmong(kinds) if kinds.is_empty() => (
            "apiVersion",
            "this group is gone".to_owned(),
            "`kubectl api-resources` lists the kinds".to_owned(),
        ),
        Stray::NotAmong(kinds) => (
            "kind",
            format!("this group has {}", text::some_of(kinds)),
            format!("`kubectl api-resources --api-group={}` lists its kinds", object.group()),
        ),
    };
    let condition = (version > Version::NEWEST).then(|| format!("it wasn't added after {}", Version::NEWEST));
    report.breaks(refusal(object, "Kubernetes")).at(object.at(key), label).only_if(condition).help(help);
}

fn misnamed(object: &Object, meant: &CustomKind, report: &mut Report) {
    let (key, value) = if meant.group == object.group() {
        ("kind", meant.name.to_owned())
    } else {
        ("apiVersion", format!("{}/{}", meant.group, object.identity().version()))
    };
    let condition = "no operator defines a kind of this very name (its CRD in --facts would settle it)";
    report
        .breaks(refusal(object, "the cluster"))
        .at(object.at(key), format!("did you mean `{value}`?"))
        .only_if(Some(condition.to_owned()))
        .help(format!("write {key}: {value}"));
}

fn undefined(object: &Object, definition: &Known<Definition>, report: &mut Report) {
    let names: Vec<_> = definition.value.served_versions().filter_map(|own| own.get("name").raw()).collect();
    let (label, help) =
        match text::nearest(object.identity().version(), names.iter().copied()).or(names.last().copied()) {
            Some(name) => (
                format!("the CRD serves {}", text::some_of(&names)),
                format!("write apiVersion: {}/{name}", object.group()),
            ),
            None => ("the CRD serves no version".to_owned(), "set served: true in the CRD".to_owned()),
        };
    let versions = definition.value.0.at("spec.versions");
    let is_ahead = is_ahead_of(object, definition.value);
    let draft = report
        .breaks(refusal(object, "its CRD"))
        .at(object.at("apiVersion"), "this version isn't served")
        .also(versions, label)
        .only_if(&definition.doubts)
        .help(if is_ahead { format!("upgrade the CRD, or {help}") } else { help });
    // One upgrade of the CRD mends every object that is ahead of it.
    draft.common_cause = is_ahead.then(|| versions.into());
}
