//! The edits to an object that the API server refuses, once they are merged into the old version.

use serde_json::Value;

use super::config_data::secret_value;
use super::defaults::{Difference, Omitted, Stored, differences, pod_of, stored};
use super::workload::Workload;
use crate::manifest::{Object, is_placeholder};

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

type Edits<'a, 'v> = Vec<Difference<'a, 'v>>;

/// Two versions of one object.
pub struct Versions<'a> {
    old: &'a Object,
    new: &'a Object,
    values: [Value; 2],
}

impl<'a> Versions<'a> {
    pub fn of(old: &'a Object, new: &'a Object) -> Self {
        Self { old, new, values: [old, new].map(stored) }
    }

    pub fn of_pods(old: &Workload<'a>, new: &Workload<'a>) -> Self {
        Self { old: old.object, new: new.object, values: [pod_of(old), pod_of(new)] }
    }

    fn below(&self, path: &str, omitted: Omitted) -> Edits<'a, '_> {
        differences(
            Stored::new(self.old, &self.values[0]),
            Stored::new(self.new, &self.values[1]),
            path,
            omitted,
        )
    }

    /// A default that neither version writes stays as the live object has it.
    pub fn edits(&self, paths: &[&str]) -> Edits<'a, '_> {
        let all = paths.iter().flat_map(|path| self.below(path, Omitted::after(self.old)));
        all.filter(|edit| edit.old.field.is_set() || edit.new.field.is_set()).collect()
    }

    pub fn frozen_in_stateful_set(&self) -> Edits<'a, '_> {
        const CLAIMS: &str = "spec.volumeClaimTemplates";
        // A list that is written replaces the live one whole.
        let omitted = if self.new.at(CLAIMS).is_set() { Omitted::Removed } else { Omitted::after(self.old) };
        let mut edits = self.edits(&["spec.serviceName", "spec.podManagementPolicy"]);
        edits.extend(self.below(CLAIMS, omitted).into_iter().filter(|edit| !edit.path.contains("].status")));
        edits
    }

    pub fn frozen_in_job(&self) -> Edits<'a, '_> {
        let mut edits = self.edits(&JOB_FIELDS);
        // An indexed Job may be resized.
        if self.values[0]["spec"]["completionMode"] == "NonIndexed" {
            edits.extend(self.edits(&["spec.completions"]));
        }
        let may_be_suspended = self.old.at("spec.suspend").or_default(|it| it.bool(), false) != Some(false);
        let is_free_while_suspended = |edit: &Difference| {
            edit.is_under("spec.template.metadata")
                || edit.path.contains("].resources")
                || PLACEMENT.iter().any(|key| edit.is_under(&format!("spec.template.spec.{key}")))
        };
        edits.retain(|edit| !(account_sticks(edit) || may_be_suspended && is_free_while_suspended(edit)));
        edits
    }

    pub fn frozen_in_pod(&self) -> Edits<'a, '_> {
        let is_gated = !self.old.at("spec.schedulingGates").is_empty().is_yes();
        let is_allowed = |edit: &Difference| {
            let is_newly_written = !edit.old.field.is_set();
            (edit.path.ends_with("].image") && !edit.is_under("spec.volumes"))
                || ADJUSTABLE.iter().any(|path| edit.is_under(path))
                || (is_gated && PLACEMENT.iter().any(|key| edit.is_under(&format!("spec.{key}"))))
                || (is_newly_written && ASSIGNED.iter().any(|path| edit.is_under(path)))
                || (is_newly_written && edit.path == "spec.serviceAccountName" && edit.new.value == "default")
        };
        self.edits(&["spec"]).into_iter().filter(|edit| !is_allowed(edit) && !account_sticks(edit)).collect()
    }

    /// Of a ConfigMap or Secret whose old version is immutable. Each is of one key, or of the mark.
    pub fn frozen_in_data(&self) -> Edits<'a, '_> {
        if self.old.at("immutable").bool() != Some(true) {
            return Vec::new();
        }
        let mut edits = Vec::new();
        for map in ["data", "binaryData"] {
            let [old, new] = self.values.each_ref().map(|value| &value[map]);
            let keys = |value: &'_ Value| {
                value.as_object().into_iter().flatten().map(|(key, _)| key.clone()).collect::<Vec<_>>()
            };
            let keys = crate::text::distinct([keys(old), keys(new)].concat());
            if [old, new].iter().any(|it| !it.is_null() && !it.is_object())
                || keys.iter().any(|key| is_placeholder(key))
            {
                continue;
            }
            edits.extend(keys.iter().filter_map(|key| self.edit_of_key(map, key)));
        }
        edits.extend(self.edits(&["immutable"]));
        edits
    }

    fn edit_of_key(&self, map: &str, key: &str) -> Option<Difference<'a, '_>> {
        let [before, after] = self.values.each_ref().map(|value| &value[map][key]);
        if before == after {
            return None;
        }
        let field = |object: &'a Object| {
            let plain = object.at("stringData").get(key);
            if plain.is_set() || !object.at(map).is_set() && object.at("stringData").is_set() {
                plain
            } else {
                object.at(map).get(key)
            }
        };
        let is_known = |object: &'a Object| {
            let hides_placeholder = secret_value(object, key).is_some_and(|it| is_placeholder(&it.text));
            field(object).is_absent().is_yes() || (field(object).text().is_some() && !hides_placeholder)
        };
        // The live Secret has no stringData, so taking a key out of it removes nothing.
        let stays = after.is_null() && (self.old.is_live() || !self.old.at(map).get(key).is_set());
        (is_known(self.old) && is_known(self.new) && !stays).then(|| Difference {
            path: format!("{map}.{key}"),
            old: Stored { field: field(self.old), value: before },
            new: Stored { field: field(self.new), value: after },
        })
    }
}

/// The live account and its alias refill each other, so only a newly named account is an edit.
fn account_sticks(edit: &Difference) -> bool {
    edit.path.ends_with("spec.serviceAccount")
        || (edit.path.ends_with("spec.serviceAccountName") && edit.new.field.raw().is_none_or(str::is_empty))
}
