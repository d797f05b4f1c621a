//! Kyverno's autogen: it rewrites a rule about pods into rules about their controllers, so
//! that those are refused at once.

use std::sync::OnceLock;

use super::selection::{filters, kind_parts};
use crate::kube::cel::Dialect;
use crate::kube::policy::Submission;
use crate::kube::policy::engines::rules_of;
use crate::kube::policy::program::{Program, Rewrite, Sources};
use crate::manifest::{Field, Object};

/// The path of the pod's template, if the request is for a controller that Kyverno knows.
pub fn template_of(submission: &Submission) -> Option<&'static str> {
    match (submission.request.group, submission.kind()) {
        ("apps", "Deployment" | "StatefulSet" | "DaemonSet" | "ReplicaSet")
        | ("batch", "Job")
        | ("", "ReplicationController") => Some(IN_MOST),
        ("batch", "CronJob") => Some(IN_A_CRON_JOB),
        _ => None,
    }
}

const IN_MOST: &str = "spec.template";
const IN_A_CRON_JOB: &str = "spec.jobTemplate.spec.template";

/// A program, and its forms for controllers, which are compiled when first needed.
pub struct Programs {
    pub own: Program,
    dialect: Dialect,
    generated: [OnceLock<Program>; 2],
}

impl Programs {
    pub fn compile(sources: Sources, dialect: Dialect) -> Self {
        Self {
            own: Program::compile(sources, dialect, Rewrite::NONE),
            dialect,
            generated: Default::default(),
        }
    }

    /// `sources` must be those that `self.own` was compiled from.
    pub fn for_template(&self, template: Option<&'static str>, sources: Sources) -> &Program {
        let Some(template) = template else { return &self.own };
        // Only a ValidatingPolicy goes on reading the namespace from the controller itself.
        let rewrite = Rewrite { template, keeps_namespace: self.dialect == Dialect::Kyverno };
        self.generated[usize::from(template == IN_A_CRON_JOB)]
            .get_or_init(|| Program::compile(sources, self.dialect, rewrite))
    }
}

/// Whether autogen is on. One rule that picks pods by name or label, or among other kinds, turns it off
/// for the whole policy.
pub fn may_generate(policy: &Object) -> bool {
    rules_of(policy).all(|rule| {
        let mut all =
            filters(rule.get("match")).chain(filters(rule.get("exclude"))).map(|it| it.get("resources"));
        !rule.get("generate").is_set()
            && !rule.at("mutate.patchesJson6902").is_set()
            && all.all(|resources| {
                let kinds: Vec<_> = resources.get("kinds").strings().collect();
                ["name", "names", "selector", "annotations"].iter().all(|key| !resources.get(key).is_set())
                    && !(kinds.len() > 1 && kinds.into_iter().any(is_pod))
            })
    })
}

pub fn is_about_pods(rule: Field) -> bool {
    let excluded: Vec<_> = kinds(rule.get("exclude")).collect();
    kinds(rule.get("match")).any(is_pod) && (excluded.is_empty() || excluded.into_iter().any(is_pod))
}

fn kinds(block: Field<'_>) -> impl Iterator<Item = &str> {
    filters(block).flat_map(|filter| filter.at("resources.kinds").strings())
}

fn is_pod(kind: &str) -> bool {
    kind_parts(kind).is_some_and(|[_, _, kind]| kind == "Pod")
}
