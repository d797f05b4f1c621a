//! What Kustomize refuses with the options that Argo CD gives it by default.

use std::cell::LazyCell;

use crate::deploy::graph::Graph;
use crate::deploy::mistake::{Mistake, MistakeKind};
use crate::deploy::options::Options;
use crate::discover::kustomization::{Kustomization, Reference, Use};
use crate::discover::{Inventory, bootstrap};
use crate::finding::Severity;
use crate::kube::gitops::{BuildOption, installs_argo, is_argo_settings};
use crate::manifest::{Bundle, Object};
use crate::render::Environment;
use crate::vfs::Files;

const CONDITION: &str =
    "Argo CD's `kustomize.buildOptions` lacks that flag (argocd-cm in --facts would settle it)";

/// For each kustomization of `root`, the first line that needs each option. [`settle`] drops those that are set.
pub fn needed(root: &Kustomization, Environment { files, kustomizations, .. }: Environment) -> Vec<Mistake> {
    // A base may lie anywhere. A chart's own values are read only if it is given no others.
    let is_read = |it: &&Reference| match it.used_as {
        Use::Chart => !["valuesFile", "values"].iter().any(|key| it.place.field().get(key).is_set()),
        _ => files.is_file(&it.path),
    };
    let mut mistakes = Vec::new();
    for member in kustomizations.with_includes(root) {
        let chart = member.references.iter().find(|it| it.used_as == Use::Chart);
        let mut outside =
            member.followed().filter(|it| !it.is_remote && !it.path.starts_with(&member.directory));
        mistakes.extend(chart.map(|it| mistake(BuildOption::Helm, it)));
        mistakes.extend(outside.find(is_read).map(|it| mistake(BuildOption::LoadAnywhere, it)));
    }
    mistakes
}

fn mistake(option: BuildOption, reference: &Reference) -> Mistake {
    let (label, other_way) = match option {
        BuildOption::Helm => ("this inflates a chart", "deploy the chart as a source of its own"),
        BuildOption::LoadAnywhere => (
            "this reads a file outside the kustomization's folder",
            "move the file here, or into a base or a component",
        ),
    };
    Mistake {
        kind: MistakeKind::MissingBuildOption,
        severity: Severity::Error,
        message: format!("deploys nothing: Kustomize builds it only with {}", option.flag()),
        cause: option.flag().to_owned(),
        location: reference.place.location(),
        label: label.to_owned(),
        help: format!("{other_way}, or add to argocd-cm:\nkustomize.buildOptions: {}", option.flag()),
        condition: None,
        is_fatal: false,
    }
}

/// Holds what is [`needed`] against Argo CD's settings. Those may be in any root, so all must be built first.
pub fn settle(graph: &mut Graph, inventory: &Inventory, files: &Files, options: Options) {
    let is_a_need = |it: &Mistake| it.kind == MistakeKind::MissingBuildOption;
    let needs = || graph.deployments.iter().flat_map(|it| &it.mistakes).filter(|it| is_a_need(it));
    let is_needed = |option: &BuildOption| needs().any(|it| it.cause == option.flag());
    let needed: Vec<_> = BuildOption::ALL.into_iter().filter(is_needed).collect();
    if needed.is_empty() {
        return;
    }
    let is_settings = |object: &&Object| is_argo_settings(object);
    let live: Vec<_> = options.facts.values().flatten().filter(is_settings).collect();
    let loose = inventory.manifests().flat_map(|(_, manifest)| &manifest.objects);
    let written: Vec<_> =
        graph.bundles.iter().flat_map(Bundle::objects).chain(loose).filter(is_settings).collect();
    let settings = live.iter().chain(&written).flat_map(|it| it.at("data").or(it.at("spec")).entries());
    let settings: Vec<_> =
        settings.filter_map(|(key, value)| Some(format!("{key}: {}", value.raw()?))).collect();
    // The text also shows the values of a chart that is not rendered.
    let entries = inventory.survey.entries.iter().filter(|entry| entry.is_on_disk());
    let sources: Vec<_> = entries.filter_map(|entry| files.source(&entry.path).ok()).collect();
    let texts = || sources.iter().map(|it| it.text()).chain(settings.iter().map(String::as_str));
    // Finding the scripts takes another walk, so that is left until the manifests lack a flag.
    let scripts = LazyCell::new(|| bootstrap::scripts(&inventory.survey, files));
    let is_set = |option: &BuildOption| {
        texts().any(|it| option.is_set_in(it)) || scripts.iter().any(|it| option.is_set_in(it.text()))
    };
    let set: Vec<_> = needed.into_iter().filter(is_set).map(BuildOption::flag).collect();
    let (most, condition) = match (live.is_empty(), written.is_empty()) {
        (false, _) => (Severity::Error, None),
        // Settings that are kept elsewhere may well have the flag.
        (true, true) if !texts().any(installs_argo) => (Severity::Note, Some(CONDITION)),
        (true, _) => (Severity::Warning, Some(CONDITION)),
    };
    for mistakes in graph.deployments.iter_mut().map(|it| &mut it.mistakes) {
        mistakes.retain(|it| !is_a_need(it) || !set.contains(&&*it.cause));
        for mistake in mistakes.iter_mut().filter(|it| is_a_need(it)) {
            (mistake.severity, mistake.condition) =
                (mistake.severity.min(most), condition.or(mistake.condition));
        }
    }
}
