//! What may not change in a pod, or in what makes pods.

use super::{Edit, Versions};
use crate::kube::defaults::Omitted;

const JOB_FIELDS: [&str; 6] = [
    "spec.template",
    "spec.completionMode",
    "spec.podFailurePolicy",
    "spec.backoffLimitPerIndex",
    "spec.successPolicy",
    "spec.managedBy",
];
const PLACEMENT: [&str; 4] = ["nodeSelector", "affinity", "tolerations", "schedulingGates"];
/// Pod fields that may be edited in one direction.
const ADJUSTABLE: [&str; 3] = ["spec.tolerations", "spec.activeDeadlineSeconds", "spec.schedulingGates"];
/// Pod fields that the cluster fills in, so that a newly written value may be the live one.
const ASSIGNED: [&str; 6] = [
    "spec.nodeName",
    "spec.priority",
    "spec.priorityClassName",
    "spec.preemptionPolicy",
    "spec.imagePullSecrets",
    "spec.overhead",
];

impl<'a> Versions<'a> {
    /// An omitted entry counts as removed even from a live object, as only an apply adds to a selector. A
    /// missing selector is no edit, as removed API versions had a default for it.
    pub fn frozen_in_selector(&self) -> Vec<Edit<'a>> {
        const SELECTOR: &str = "spec.selector";
        let are_written = [self.old, self.new].iter().all(|object| object.at(SELECTOR).is_empty().is_no());
        if are_written { self.below(SELECTOR, Omitted::Removed) } else { Vec::new() }
    }

    pub fn frozen_in_stateful_set(&self) -> Vec<Edit<'a>> {
        const CLAIMS: &str = "spec.volumeClaimTemplates";
        // A list that is written replaces the live one whole.
        let omitted = if self.new.at(CLAIMS).is_set() { Omitted::Removed } else { Omitted::after(self.old) };
        let mut edits = self.edits(&["spec.serviceName", "spec.podManagementPolicy"]);
        edits.extend(self.below(CLAIMS, omitted).into_iter().filter(|edit| !edit.path.contains("].status")));
        edits
    }

    pub fn frozen_in_job(&self) -> Vec<Edit<'a>> {
        let mut edits = self.edits(&JOB_FIELDS);
        // An indexed Job may be resized.
        if self.stored()[0]["spec"]["completionMode"] == "NonIndexed" {
            edits.extend(self.edits(&["spec.completions"]));
        }
        let may_be_suspended = self.old.at("spec.suspend").or_default(|it| it.bool(), false) != Some(false);
        let is_free_while_suspended = |edit: &Edit| {
            edit.is_under("spec.template.metadata")
                || edit.path.contains("].resources")
                || PLACEMENT.iter().any(|key| edit.is_under(&format!("spec.template.spec.{key}")))
        };
        edits.retain(|edit| !(keeps_live_account(edit) || may_be_suspended && is_free_while_suspended(edit)));
        edits
    }

    pub fn frozen_in_pod(&self) -> Vec<Edit<'a>> {
        let is_gated = !self.old.at("spec.schedulingGates").is_empty().is_yes();
        let is_allowed = |edit: &Edit| {
            let is_newly_written = !edit.old.is_set();
            (edit.path.ends_with("].image") && !edit.is_under("spec.volumes"))
                || ADJUSTABLE.iter().any(|path| edit.is_under(path))
                || (is_gated && PLACEMENT.iter().any(|key| edit.is_under(&format!("spec.{key}"))))
                || (is_newly_written && ASSIGNED.iter().any(|path| edit.is_under(path)))
                || (is_newly_written
                    && edit.path == "spec.serviceAccountName"
                    && edit.to.as_deref() == Some("default"))
        };
        self.edits(&["spec"])
            .into_iter()
            .filter(|edit| !is_allowed(edit) && !keeps_live_account(edit))
            .collect()
    }
}

/// Whether `edit` leaves the live ServiceAccount as it is. `serviceAccountName` and its alias
/// `serviceAccount` refill each other, so only a new name changes anything.
fn keeps_live_account(edit: &Edit) -> bool {
    edit.path.ends_with("spec.serviceAccount")
        || (edit.path.ends_with("spec.serviceAccountName") && edit.new.raw().is_none_or(str::is_empty))
}
