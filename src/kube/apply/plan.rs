//! The order in which one tool installs one bundle for the first time.

use foldhash::HashMap;

use super::{argo, flux, helm, kubectl};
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
    /// By [`Object::key`]. An object has no step if it isn't part of an install, or if its
    /// position is unknown.
    steps: HashMap<usize, Step<'a>>,
    /// The steps of the hooks that run to their end before the next step begins, in order.
    awaited_hooks: Vec<Step<'a>>,
}

/// How we know which tool it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// The user states the tool, or the input has the bundle's deployer.
    Known,
    /// The objects carry the tool's annotations.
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
    /// The tie-breaker among objects of one rank.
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

    fn is_of_a_hook(&self) -> bool {
        matches!(self.phase, Phase::Pre | Phase::Post)
    }
}

fn hook_phases(
    bundle: &Bundle,
    action: &str,
    all: &'static [(&str, Phase)],
) -> &'static [(&'static str, Phase)] {
    if helm::disables_hooks(bundle.deployed_by.as_ref(), action) { &[] } else { all }
}

fn awaited_hooks<'a>(bundle: &Bundle, steps: &HashMap<usize, Step<'a>>) -> Vec<Step<'a>> {
    let runners = bundle.of_kind(kinds::JOB).chain(bundle.of_kind(kinds::POD));
    let steps = runners.filter_map(|runner| steps.get(&runner.key()).copied());
    let mut hooks: Vec<_> = steps.filter(Step::is_of_a_hook).collect();
    hooks.sort();
    hooks
}

impl<'a> Plan<'a> {
    pub(super) fn new(bundle: &'a Bundle, tool: Tool) -> Self {
        let step = |position, object| match tool {
            Tool::Kubectl | Tool::KubectlServerSide => Some(Step { rank: position, ..Step::default() }),
            Tool::Helm3 | Tool::Helm4 => {
                helm::step(object, tool, hook_phases(bundle, "install", helm::INSTALL))
            }
            Tool::ArgoCd => argo::step(object),
            Tool::Flux => Some(flux::step(object)),
        };
        let objects = bundle.objects().iter().enumerate();
        let steps = objects.filter_map(|(position, object)| Some((object.key(), step(position, object)?)));
        let steps = steps.collect();
        Self {
            tool,
            basis: Basis::Guessed,
            retries: Answer::No,
            is_assumed: false,
            helm_waits: Answer::Unknown,
            bundle,
            awaited_hooks: awaited_hooks(bundle, &steps),
            steps,
        }
    }

    /// The order of `helm upgrade`, which runs other hooks than an install.
    pub fn helm_upgrade(&self) -> Self {
        let phases = hook_phases(self.bundle, "upgrade", helm::UPGRADE);
        let step = |object: &'a Object| Some((object.key(), helm::step(object, self.tool, phases)?));
        let steps = self.bundle.objects().iter().filter_map(step).collect();
        Self { awaited_hooks: awaited_hooks(self.bundle, &steps), steps, ..*self }
    }

    pub fn is_helm(&self) -> bool {
        matches!(self.tool, Tool::Helm3 | Tool::Helm4)
    }

    /// The tool's name without Helm's version, for messages that hold for both versions.
    pub fn tool_name(&self) -> String {
        if self.is_helm() { "Helm".to_owned() } else { self.tool.to_string() }
    }

    /// The sync-wave annotation that makes an object wait for `awaited`. `None` if a wave is not enough,
    /// or the tool is not Argo CD.
    pub fn wave_after(&self, awaited: &Object) -> Option<(&'static str, i64)> {
        let step = argo::step(awaited).filter(|_| self.tool == Tool::ArgoCd && !self.is_hook(awaited))?;
        Some((argo::WAVE, step.wave.saturating_add(1)))
    }

    /// The annotation that puts an object in the Argo CD wave of `object`.
    pub fn argo_wave_of(&self, object: &Object) -> String {
        format!("{}: \"{}\"", argo::WAVE, self.steps.get(&object.key()).map_or(0, |step| step.wave))
    }

    pub(super) fn steps(&self, first: &Object, second: &Object) -> Option<(Step<'a>, Step<'a>)> {
        Some((*self.steps.get(&first.key())?, *self.steps.get(&second.key())?))
    }

    /// Whether `object` is from a chart's `crds/`, of which Helm skips those that the cluster has.
    pub fn installs_only_if_absent(&self, object: &Object) -> bool {
        let is_replaced = |release: &Object| helm::crd_policy(release, "upgrade") == Some("CreateReplace");
        self.steps.get(&object.key()).is_some_and(|step| self.is_helm() && step.phase == Phase::Crds)
            && !self.bundle.deployed_by.as_ref().is_some_and(is_replaced)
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
        let is_awaited_hook = first.is_of_a_hook() && (awaited.is(kinds::JOB) || awaited.is(kinds::POD));
        let spans_the_wait = first.phase == Phase::Main && second.phase == Phase::Post;
        if (first.phase == Phase::Crds && second.phase != Phase::Crds)
            || is_awaited_hook
            || (spans_the_wait && self.helm_waits.is_yes())
        {
            return Wait::Always;
        }
        // A hook that runs in between may be there to wait, as cert-manager's startupapicheck is.
        let next_hook = self.awaited_hooks.get(self.awaited_hooks.partition_point(|hook| *hook <= first));
        if next_hook.is_some_and(|hook| *hook < second) {
            Wait::Unknown
        } else if spans_the_wait && !self.helm_waits.is_no() {
            Wait::WithFlag
        } else {
            Wait::Never
        }
    }

    /// What to write so that `awaited` is ready before another object is applied.
    pub fn how_to_wait_for(&self, awaited: &Object) -> String {
        match self.tool {
            Tool::Kubectl | Tool::KubectlServerSide => kubectl::how_to_wait_for(awaited),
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
