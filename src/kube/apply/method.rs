//! Whether a tool sends an object by server-side apply.

use super::Plan;
use crate::manifest::{Answer, Object, Tool};

impl Plan<'_> {
    pub fn applies_server_side(&self, object: &Object) -> Answer {
        match self.tool {
            Tool::Kubectl | Tool::Helm3 => Answer::No,
            Tool::KubectlServerSide | Tool::Helm4 | Tool::Flux => Answer::Yes,
            Tool::ArgoCd if self.sync_option(object, "Replace") == Some("true") => Answer::No,
            Tool::ArgoCd => match self.sync_option(object, "ServerSideApply") {
                None if self.bundle.deployed_by.is_none() => Answer::Unknown,
                option => (option == Some("true")).into(),
            },
        }
    }

    /// Whether it keeps a copy of `object` in the annotation `last-applied-configuration`.
    pub fn records_last_applied(&self, object: &Object) -> Answer {
        match self.tool {
            Tool::Helm3 => Answer::No,
            Tool::ArgoCd if self.sync_option(object, "Replace") == Some("true") => Answer::No,
            _ => !self.applies_server_side(object),
        }
    }

    /// The object's own Argo CD option wins over its Application's.
    fn sync_option<'s>(&'s self, object: &'s Object, name: &str) -> Option<&'s str> {
        let own = object.annotation("argocd.argoproj.io/sync-options").raw().unwrap_or_default();
        let shared =
            self.bundle.deployed_by.iter().flat_map(|app| app.at("spec.syncPolicy.syncOptions").strings());
        own.split(',').chain(shared).find_map(|option| option.trim().strip_prefix(name)?.strip_prefix('='))
    }
}
