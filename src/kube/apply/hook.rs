//! When Helm and Argo CD run a hook, and when they delete it.

use super::{Plan, argo, helm};
use crate::manifest::{Field, Object, Tool};

const HELM_POLICY: &str = "helm.sh/hook-delete-policy";
const ARGO_POLICY: &str = "argocd.argoproj.io/hook-delete-policy";

/// An object that the tool treats as a hook of an install or an upgrade.
pub struct Hook<'a> {
    pub events: Field<'a>,
    /// The delete policy, which may be unset.
    pub policy: Field<'a>,
    pub is_deleted_on_success: bool,
    /// Whether each later deploy deletes the hook and creates it again.
    pub is_recreated: bool,
}

fn lists(annotation: Field, wanted: &[&str]) -> bool {
    annotation.text().is_some_and(|list| list.split(',').any(|item| wanted.contains(&item.trim())))
}

impl Hook<'_> {
    /// Whether Helm runs the hook only before the ordinary objects.
    pub fn precedes_helm_release(&self) -> bool {
        !lists(self.events, &["post-install", "post-upgrade"])
    }

    /// Whether an upgrade from `old`, in which the object was no hook, leaves it deleted. Helm runs the
    /// pre hooks, and then deletes the ordinary objects that the release no longer has.
    pub fn is_lost_on_helm_upgrade_from(&self, old: &Object) -> bool {
        let is_kept = |object: &Object| object.annotation(helm::RESOURCE_POLICY).is_set();
        old.annotation(helm::HOOK).is_absent().is_yes()
            && !lists(self.events, &["post-upgrade"])
            && !is_kept(old)
            && !is_kept(self.events.object())
    }
}

impl Plan<'_> {
    pub fn has_hooks(&self) -> bool {
        self.is_helm() || self.tool == Tool::ArgoCd
    }

    /// Whether the tool treats `object` as a hook of any kind, tests included.
    pub fn is_hook(&self, object: &Object) -> bool {
        self.events(object).is_some()
    }

    fn events<'o>(&self, object: &'o Object) -> Option<Field<'o>> {
        let events = match self.tool {
            Tool::Helm3 | Tool::Helm4 => object.annotation(helm::HOOK),
            Tool::ArgoCd => object.annotation(argo::HOOK).or(object.annotation(helm::HOOK)),
            Tool::Kubectl | Tool::KubectlServerSide | Tool::Flux => return None,
        };
        events.is_set().then_some(events)
    }

    pub fn hook<'o>(&self, object: &'o Object) -> Option<Hook<'o>> {
        let is_off = |action: &&str| helm::disables_hooks(self.bundle.deployed_by.as_ref(), action);
        let events = self.events(object).filter(|_| !["install", "upgrade"].iter().all(is_off))?;
        let runs_again = lists(events, &["pre-upgrade", "post-upgrade", "PreSync", "Sync", "PostSync"]);
        if !runs_again && !lists(events, &["pre-install", "post-install"]) {
            return None;
        }
        let is_argo = self.tool == Tool::ArgoCd;
        let of_helm = object.annotation(HELM_POLICY);
        let policy = if is_argo { object.annotation(ARGO_POLICY).or(of_helm) } else { of_helm };
        let makes_room =
            policy.is_absent().is_yes() || lists(policy, &["before-hook-creation", "BeforeHookCreation"]);
        Some(Hook {
            events,
            policy,
            is_deleted_on_success: lists(policy, &["hook-succeeded", "HookSucceeded"]),
            // Argo CD can't tell an install from an upgrade.
            is_recreated: makes_room && (runs_again || is_argo),
        })
    }
}

/// Whether `object` is a hook that never runs alongside the release: each of its events is a post-delete,
/// `Skip`, or starts with one of `also`.
pub fn runs_apart(object: &Object, also: &[&str]) -> bool {
    let is_apart = |event: &str| {
        ["post-delete", "PostDelete", "Skip"].iter().chain(also).any(|it| event.starts_with(it))
    };
    let events = object.annotation(argo::HOOK).or(object.annotation(helm::HOOK)).raw();
    events.is_some_and(|events| events.split(',').map(str::trim).all(is_apart))
}

pub fn has_hook_annotation(object: &Object) -> bool {
    object.annotation(helm::HOOK).is_set() || object.annotation(argo::HOOK).is_set()
}

pub fn has_helm_hook(object: &Object) -> bool {
    object.annotation(helm::HOOK).is_set()
}
