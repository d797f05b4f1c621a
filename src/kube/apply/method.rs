//! How a tool updates an object: by which kind of patch, or by replacing it.

use super::{Basis, Plan, argo, helm};
use crate::kube::kinds;
use crate::manifest::{Answer, Field, Object, Tool};

/// Annotations with which kapp and Spinnaker recreate an object. Otherwise we treat both tools as kubectl.
const REPLACED_BY_OTHERS: [&str; 3] =
    ["kapp.k14s.io/update-strategy", "kapp.k14s.io/versioned", "strategy.spinnaker.io/recreate"];
const FLUX_FORCE: [&str; 2] = ["kustomize.toolkit.fluxcd.io/force", "fluxcd.controlplane.io/force"];
const FLUX_HANDS_OFF: [(&str, &str); 3] = [
    ("kustomize.toolkit.fluxcd.io/ssa", "IfNotPresent"),
    ("kustomize.toolkit.fluxcd.io/ssa", "Ignore"),
    ("kustomize.toolkit.fluxcd.io/reconcile", "disabled"),
];

impl Plan<'_> {
    pub fn applies_server_side(&self, object: &Object) -> Answer {
        match self.tool {
            Tool::Kubectl | Tool::Helm3 => Answer::No,
            Tool::KubectlServerSide | Tool::Helm4 | Tool::Flux => Answer::Yes,
            Tool::ArgoCd if self.is_option_on(object, "Replace") => Answer::No,
            Tool::ArgoCd => match self.sync_option(object, "ServerSideApply") {
                None if self.bundle.deployed_by.is_none() => Answer::Unknown,
                option => (option == Some("true")).into(),
            },
        }
    }

    /// Whether the tool keeps a copy of `object` in the annotation `last-applied-configuration`.
    pub fn records_last_applied(&self, object: &Object) -> Answer {
        match self.tool {
            Tool::Helm3 => Answer::No,
            Tool::ArgoCd if self.is_option_on(object, "Replace") => Answer::No,
            _ => !self.applies_server_side(object),
        }
    }

    /// Whether the tool updates a built-in `object` by a strategic merge patch.
    pub fn sends_strategic_patch(&self, object: &Object) -> Answer {
        if self.tool == Tool::Helm3 { Answer::Yes } else { self.records_last_applied(object) }
    }

    /// Whether the tool may be set to leave the live `spec.replicas` of `object` as it is.
    pub fn may_keep_live_replicas(&self, object: &Object) -> bool {
        let application = self.bundle.deployed_by.iter();
        let mut ignored = application.flat_map(|app| app.at("spec.ignoreDifferences").items()).peekable();
        let covers_replicas = |entry: Field| {
            let mut paths = argo::ignored_paths(entry);
            argo::may_be_about(entry, object)
                && (entry.get("managedFieldsManagers").is_set()
                    || paths.any(|path| path.contains("replicas")))
        };
        // An Application with no `ignoreDifferences` uses Argo CD's global settings, which we don't see.
        let argo_keeps = self.is_option_on(object, "RespectIgnoreDifferences")
            && (ignored.peek().is_none() || ignored.any(covers_replicas));
        argo_keeps || is_left_alone_by_flux(object) || self.is_ignored_by_flux(object, "spec.replicas")
    }

    /// Whether the tool is set not to touch `object` once that exists.
    pub fn never_updates(&self, object: &Object) -> bool {
        self.tool == Tool::Flux && is_left_alone_by_flux(object)
    }

    /// Whether the tool is set to keep the live value at `path`, such as `spec.ports[0].port`.
    pub fn keeps_live_value(&self, object: &Object, path: &str) -> bool {
        self.is_option_on(object, "RespectIgnoreDifferences")
            && self
                .bundle
                .deployed_by
                .as_ref()
                .is_some_and(|application| argo::ignores(application, object, path))
            || self.is_ignored_by_flux(object, path)
    }

    /// Whether a Kustomization's `ignore` covers `path`. Of a rule's target we check only the kind and
    /// the name, and only where they are plain text.
    fn is_ignored_by_flux(&self, object: &Object, path: &str) -> bool {
        let deployer = self.bundle.deployed_by.iter().filter(|it| it.is(kinds::FLUX_KUSTOMIZATION));
        deployer.flat_map(|it| it.at("spec.ignore").items()).any(|rule| {
            let may_be = |key, own: Option<&str>| {
                let is_plain = |text: &&str| text.chars().all(|it| it.is_alphanumeric() || it == '-');
                rule.get("target")
                    .get(key)
                    .text()
                    .filter(is_plain)
                    .is_none_or(|it| it.is_empty() || Some(it) == own)
            };
            may_be("kind", Some(object.kind()))
                && may_be("name", object.name())
                && rule.get("paths").strings().any(|it| argo::covers(it, path))
        })
    }

    /// Whether the tool deletes the live object and creates it again, at least where an update is refused.
    pub fn recreates(&self, object: &Object) -> bool {
        let is_forced_by_flux = || {
            let deployer = self.bundle.deployed_by.as_ref().filter(|it| it.is(kinds::FLUX_KUSTOMIZATION));
            deployer.is_some_and(|deployer| deployer.at("spec.force").bool() == Some(true))
                || FLUX_FORCE.iter().any(|key| has_flux_mark(object, key, "enabled"))
        };
        // Only the object's own annotation counts. kubectl can't force a server-side apply.
        let is_forced_by_argo = || {
            let mut own = object.annotation(argo::SYNC_OPTIONS).raw().unwrap_or_default().split(',');
            own.any(|option| option.trim() == "Force=true") && !self.applies_server_side(object).is_yes()
        };
        self.always_recreates(object)
            || (self.tool == Tool::ArgoCd && is_forced_by_argo())
            || (self.tool == Tool::Flux && is_forced_by_flux())
    }

    /// Whether the tool replaces the live object instead of patching it, so that no live field survives.
    pub fn replaces(&self, object: &Object) -> bool {
        let is_forced = |release: &Object| release.at("spec.upgrade.force").bool() == Some(true);
        self.always_recreates(object)
            || (self.tool == Tool::ArgoCd && self.is_option_on(object, "Replace"))
            || (self.is_helm() && self.bundle.deployed_by.as_ref().is_some_and(is_forced))
    }

    fn always_recreates(&self, object: &Object) -> bool {
        // A hook that is left in place isn't updated either: its creation fails, or it never runs again.
        self.is_hook(object)
            // The output of `helm template` reaches us as plain manifests, but its hooks are still hooks.
            || (self.basis == Basis::Guessed && object.annotation(helm::HOOK).is_set())
            || REPLACED_BY_OTHERS.iter().any(|key| object.annotation(key).is_set())
    }

    /// Whether the tool may first run `kubectl auth reconcile`, which recreates a binding whose role differs.
    pub fn may_reconcile_rbac(&self, object: &Object) -> bool {
        self.tool == Tool::ArgoCd && !self.records_last_applied(object).is_no()
    }

    pub fn is_option_on(&self, object: &Object, name: &str) -> bool {
        self.sync_option(object, name) == Some("true")
    }

    /// The object's own Argo CD option wins over its Application's.
    pub(super) fn sync_option<'s>(&'s self, object: &'s Object, name: &str) -> Option<&'s str> {
        let own = object.annotation(argo::SYNC_OPTIONS).raw().unwrap_or_default();
        let shared =
            self.bundle.deployed_by.iter().flat_map(|app| app.at("spec.syncPolicy.syncOptions").strings());
        own.split(',').chain(shared).find_map(|option| option.trim().strip_prefix(name)?.strip_prefix('='))
    }
}

pub fn is_left_alone_by_flux(object: &Object) -> bool {
    FLUX_HANDS_OFF.iter().any(|(key, value)| has_flux_mark(object, key, value))
}

fn has_flux_mark(object: &Object, key: &str, value: &str) -> bool {
    let marks = ["annotations", "labels"].map(|map| object.at("metadata").get(map).get(key));
    marks.iter().any(|mark| mark.raw().is_some_and(|it| it.eq_ignore_ascii_case(value)))
}
