//! The objects that would be applied, as YAML.

use crate::deploy::{Graph, State};
use crate::finding::UncheckedCode;
use crate::manifest::{Bundle, BundleKind, Object, Standing};
use crate::render::printed;
use crate::secrets::Secrets;

#[derive(Default)]
pub struct Rendering {
    /// The name of each bundle, its deployer, and its documents.
    pub bundles: Vec<(String, Option<String>, String)>,
    /// What is missing from them, and why.
    pub gaps: Vec<String>,
}

impl Rendering {
    /// Adds the `wanted` bundles of `graph`. Secrets are masked unless `shows_secrets` is set.
    pub(super) fn add(
        &mut self,
        graph: &Graph,
        wanted: impl Fn(&Bundle) -> bool,
        secrets: &Secrets,
        shows_secrets: bool,
    ) {
        let applied: Vec<_> =
            graph.bundles.iter().filter(|it| it.standing == Standing::Checked && wanted(it)).collect();
        let mut gaps = gaps(graph, &applied);
        gaps.iter_mut().for_each(|gap| secrets.mask([]).apply(gap));
        self.gaps.append(&mut gaps);
        for bundle in applied.into_iter().filter(|bundle| bundle.kind != BundleKind::Unrendered) {
            // Among loose files, a fragment is a patch that nothing uses.
            let whole =
                bundle.objects().iter().filter(|it| !it.is_fragment() || bundle.kind != BundleKind::Loose);
            let objects: Vec<_> =
                bundle.documents.as_ref().map_or_else(|| whole.collect(), |all| all.iter().collect());
            let texts =
                objects.into_iter().map(|object| printed(object, (!shows_secrets).then_some(secrets)));
            let is_unrendered = |name: &str| {
                graph.deployments.iter().any(|it| it.name == name && !matches!(it.state, State::Rendered))
            };
            let text = texts.collect::<Vec<_>>().join("---\n");
            if !text.is_empty() || !is_unrendered(&bundle.name) {
                self.bundles.push((
                    bundle.name.clone(),
                    bundle.deployed_by.as_ref().map(Object::to_string),
                    text,
                ));
            }
        }
    }
}

fn gaps(graph: &Graph, applied: &[&Bundle]) -> Vec<String> {
    let of_deployments = graph.inside().filter_map(|deployment| {
        let bundle = applied.iter().find(|bundle| bundle.name == deployment.name);
        let is_wanted = bundle.is_some()
            || deployment.anchor.is_none()
            || graph.bundles.iter().all(|it| it.name != deployment.name);
        let is_whole = bundle.is_some_and(|it| it.kind == BundleKind::Kustomize);
        let is_partial = || {
            bundle
                .is_some_and(|it| it.kind == BundleKind::Helm && it.objects().iter().any(Object::is_fragment))
        };
        let reason = match &deployment.state {
            State::Rendered if is_partial() => {
                "some of its values are not in the input, and were left out".to_owned()
            }
            State::Rendered => return None,
            State::Waiting(need) => need.reason.clone(),
            State::Failed(failure) => {
                failure.location.iter().map(|at| format!("{at}: ")).chain([failure.message.clone()]).collect()
            }
        };
        (is_wanted && !is_whole).then(|| match reason.starts_with(&format!("{} ", deployment.name)) {
            true => reason,
            false => format!("{}: {reason}", deployment.name),
        })
    });
    let of_flaws = graph.flaws.iter().map(|flaw| format!("{}: {}", flaw.location, flaw.message));
    let skipped =
        graph.skipped.iter().filter(|it| it.code.is_failure() || it.code == UncheckedCode::Template);
    of_deployments.chain(of_flaws).chain(skipped.map(|it| format!("{}: {}", it.file, it.reason))).collect()
}
