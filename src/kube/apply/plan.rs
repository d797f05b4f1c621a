//! One tool's first install of one bundle.

use std::collections::HashMap;

use super::{argo, flux, helm};
use crate::kube::kinds;
use crate::manifest::{Answer, Bundle, Object, Tool};

pub struct Plan<'a> {
    pub tool: Tool,
    pub basis: Basis,
    /// Whether the tool tries again by itself after an object is refused.
    pub retries: Answer,
    /// Whether it is only assumed that the bundle's files are applied together.
    pub is_assumed: bool,
    /// Whether Helm waits for the ordinary objects before its post hooks.
    pub(super) helm_waits: Answer,
    pub(super) bundle: &'a Bundle,
    /// By [`Object::key`]. What is no part of an install, or has an unknown place, has none.
    steps: HashMap<usize, Step<'a>>,
}

/// How we came by the tool.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// It is stated, or the input has what deploys the bundle.
    Known,
    /// The objects carry its annotations.
    Implied,
    /// Helm for a chart, and kubectl for the rest.
    Guessed,
}

/// An object's place in the order. Objects with equal steps are applied at the same time.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Step<'a> {
    pub phase: Phase,
    /// Argo CD's wave, Helm's hook weight or Flux's stage.
    pub wave: i64,
    pub rank: usize,
    /// What sorts objects of one rank.
    pub tie: (&'a str, usize),
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Phase {
    Crds,
    Pre,
    #[default]
    Main,
    Post,
}

/// Whether one object is ready by the time that the tool applies another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    Always,
    /// Only if Helm runs with `--wait`.
    WithFlag,
    /// Only if Argo CD was given a health check for Applications.
    WithHealthCheck,
    Unknown,
    Never,
}

impl Step<'_> {
    fn stage(&self) -> (Phase, i64) {
        (self.phase, self.wave)
    }
}

impl<'a> Plan<'a> {
    pub(super) fn new(bundle: &'a Bundle, tool: Tool) -> Self {
        let step = |position, object| match tool {
            Tool::Kubectl | Tool::KubectlServerSide => Some(Step { rank: position, ..Step::default() }),
            Tool::Helm3 | Tool::Helm4 => helm::step(object, tool, helm::INSTALL),
            Tool::ArgoCd => argo::step(object),
            Tool::Flux => Some(flux::step(object)),
        };
        let objects = bundle.objects().iter().enumerate();
        let steps = objects.filter_map(|(position, object)| Some((object.key(), step(position, object)?)));
        Self {
            tool,
            basis: Basis::Guessed,
            retries: Answer::No,
            is_assumed: false,
            helm_waits: Answer::Unknown,
            bundle,
            steps: steps.collect(),
        }
    }

    /// The order of `helm upgrade`, which runs other hooks than an install.
    pub fn helm_upgrade(&self) -> Self {
        let step = |object: &'a Object| Some((object.key(), helm::step(object, self.tool, helm::UPGRADE)?));
        Self { steps: self.bundle.objects().iter().filter_map(step).collect(), ..*self }
    }

    /// The annotation that puts an object in the Argo CD wave of `object`.
    pub fn argo_wave_of(&self, object: &Object) -> String {
        format!("{}: \"{}\"", argo::WAVE, self.steps.get(&object.key()).map_or(0, |step| step.wave))
    }

    pub(super) fn steps(&self, first: &Object, second: &Object) -> Option<(Step<'a>, Step<'a>)> {
        Some((*self.steps.get(&first.key())?, *self.steps.get(&second.key())?))
    }

    /// Whether it is from a chart's `crds/`, where Helm skips what the cluster has.
    pub fn installs_only_if_absent(&self, object: &Object) -> bool {
        self.steps.get(&object.key()).is_some_and(|step| self.is_helm() && step.phase == Phase::Crds)
    }

    /// Whether `later` is certainly applied after `earlier`.
    pub fn is_after(&self, later: &Object, earlier: &Object) -> bool {
        self.steps(later, earlier).is_some_and(|(later, earlier)| later > earlier)
    }

    /// Whether the tool never gets to `later` for as long as `refused` is refused.
    pub fn holds_back(&self, refused: &Object, later: &Object) -> bool {
        self.steps(refused, later).is_some_and(|(refused, later)| refused.stage() < later.stage())
    }

    /// Whether `awaited` is ready by the time that `object` is applied.
    pub fn wait(&self, awaited: &Object, object: &Object) -> Wait {
        let Some((first, second)) = self.steps(awaited, object) else { return Wait::Unknown };
        match self.tool {
            Tool::Helm3 | Tool::Helm4 if first < second => self.helm_wait(awaited, first, second),
            Tool::ArgoCd | Tool::Flux if first.stage() < second.stage() => {
                if awaited.is(kinds::ARGO_APPLICATION) { Wait::WithHealthCheck } else { Wait::Always }
            }
            _ => Wait::Never,
        }
    }

    fn helm_wait(&self, awaited: &Object, first: Step, second: Step) -> Wait {
        let is_awaited_hook = |object: &Object, step: &Step| {
            matches!(step.phase, Phase::Pre | Phase::Post) && (object.is(kinds::JOB) || object.is(kinds::POD))
        };
        let spans_the_wait = first.phase == Phase::Main && second.phase == Phase::Post;
        if (first.phase == Phase::Crds && second.phase != Phase::Crds)
            || is_awaited_hook(awaited, &first)
            || (spans_the_wait && self.helm_waits.is_yes())
        {
            return Wait::Always;
        }
        // A hook that runs in between may be there to wait, as cert-manager's startupapicheck is.
        let mut runners = self.bundle.of_kind(kinds::JOB).chain(self.bundle.of_kind(kinds::POD));
        let runs_between = |runner: &Object| {
            let step = self.steps.get(&runner.key());
            step.is_some_and(|step| is_awaited_hook(runner, step) && first < *step && *step < second)
        };
        if runners.any(runs_between) {
            Wait::Unknown
        } else if spans_the_wait && !self.helm_waits.is_no() {
            Wait::WithFlag
        } else {
            Wait::Never
        }
    }

    /// What to write so that `awaited` is ready before another object is applied.
    pub fn how_to_wait_for(&self, awaited: &Object) -> String {
        let (kind, name) = (awaited.kind().to_lowercase(), awaited.name().unwrap_or_default());
        match self.tool {
            Tool::Kubectl | Tool::KubectlServerSide => {
                let namespace = awaited.identity().real_namespace();
                let namespace = namespace.map(|name| format!(" -n {name}")).unwrap_or_default();
                let command = if awaited.is(kinds::ARGO_APPLICATION) {
                    "wait --for=jsonpath='{.status.health.status}'=Healthy"
                } else if awaited.is(kinds::FLUX_HELM_RELEASE) {
                    "wait --for=condition=Ready"
                } else {
                    "rollout status"
                };
                format!("apply it in a later step, after:\nkubectl {command}{namespace} {kind}/{name}")
            }
            Tool::Helm3 | Tool::Helm4 => format!(
                "move it to a later release, or have Helm wait (--wait) and make it a hook:\n{}: post-install,post-upgrade",
                helm::HOOK
            ),
            Tool::ArgoCd => {
                argo::how_to_wait_for(awaited, self.steps.get(&awaited.key()).copied().unwrap_or_default())
            }
            Tool::Flux => flux::how_to_wait_for(self.bundle.deployed_by.as_ref()),
        }
    }
}
