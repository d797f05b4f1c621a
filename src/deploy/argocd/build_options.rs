//! What Kustomize refuses with the options that Argo CD gives it by default.

use crate::deploy::destinations::Destinations;
use crate::deploy::mistake::{Mistake, MistakeKind};
use crate::discover::kustomization::{Kustomization, Use};
use crate::finding::Severity;
use crate::kube::gitops::{BuildOption, SIGNS_OF_SETTINGS};

const CONDITION: &str =
    "Argo CD's `kustomize.buildOptions` lacks that flag (argocd-cm in --facts would settle it)";

/// For each kustomization of `root`, the first line that needs each option which the input doesn't set.
pub fn missing(root: &Kustomization, input: &Destinations) -> Vec<Mistake> {
    let files = input.environment.files;
    let mut mistakes = Vec::new();
    for member in input.environment.kustomizations.with_includes(root) {
        let chart = member.references.iter().find(|it| it.used_as == Use::Chart);
        // A folder may lie anywhere, as it is a kustomization of its own.
        let mut local = member.followed().filter(|it| !it.is_remote);
        let file = local.find(|it| !it.path.starts_with(&member.directory) && files.is_file(&it.path));
        for (option, reference, label, other_way) in [
            (BuildOption::Helm, chart, "this inflates a chart", "deploy the chart as a source of its own"),
            (
                BuildOption::LoadAnywhere,
                file,
                "this file is outside the kustomization's folder",
                "move the file here, or into a base or a component",
            ),
        ] {
            let Some(reference) = reference.filter(|_| !input.mentions.has(option.sign())) else { continue };
            // Settings that are kept elsewhere may well have the flag.
            let has_settings = SIGNS_OF_SETTINGS.iter().any(|sign| input.mentions.has(sign));
            mistakes.push(Mistake {
                kind: MistakeKind::MissingBuildOption,
                severity: if has_settings { Severity::Warning } else { Severity::Note },
                message: format!("deploys nothing: Kustomize builds it only with {}", option.flag()),
                cause: option.sign().to_owned(),
                location: reference.place.location(),
                label: label.to_owned(),
                help: format!("{other_way}, or add to argocd-cm:\nkustomize.buildOptions: {}", option.flag()),
                condition: Some(CONDITION),
                is_fatal: false,
            });
        }
    }
    mistakes
}
