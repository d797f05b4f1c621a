//! A pod's ServiceAccount, and the deprecated alias `serviceAccount` that can keep an old one in force.
//!
//! The API server stores both fields. On every write a non-empty `serviceAccountName` overwrites
//! `serviceAccount`, and an empty one is refilled from it.

use super::{Workload, WorkloadKind};
use crate::kube::apply::last_apply_wrote;
use crate::manifest::{Answer, Field};

/// The one of the two fields that an apply wrote.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SoleField {
    Name,
    Alias,
}

#[derive(Clone, Copy)]
pub struct Account<'a> {
    pub name_field: Field<'a>,
    pub alias_field: Field<'a>,
}

fn is_filled(field: Field) -> bool {
    field.is_set() && field.raw() != Some("")
}

impl<'a> Workload<'a> {
    pub fn account(&self) -> Account<'a> {
        Account {
            name_field: self.pod.spec.get("serviceAccountName"),
            alias_field: self.pod.spec.get("serviceAccount"),
        }
    }

    /// For an old version of the workload: which one of the two fields its last apply wrote. A live
    /// object has both, whichever was applied.
    pub fn sole_account_field(&self) -> Option<SoleField> {
        let wrote = |key| last_apply_wrote(self.object, &self.pod_path(&[key]), Answer::Unknown);
        match (wrote("serviceAccountName"), wrote("serviceAccount")) {
            (Answer::Yes, Answer::No) if is_filled(self.account().name_field) => Some(SoleField::Name),
            (Answer::No, Answer::Yes) if is_filled(self.account().alias_field) => Some(SoleField::Alias),
            _ => None,
        }
    }

    /// Custom resources are stored as written; only built-in pod templates are refilled.
    pub fn refills_account(&self) -> bool {
        !matches!(self.kind, WorkloadKind::ArgoRollout | WorkloadKind::KnativeService)
    }
}

impl<'a> Account<'a> {
    /// The field that decides on creation.
    pub fn field(self) -> Field<'a> {
        if self.uses_only_alias() { self.alias_field } else { self.name_field }
    }

    /// The account on creation, which may be a placeholder.
    pub fn name(self) -> Option<&'a str> {
        let name = self.field().or_default(Field::raw, "")?;
        Some(if name.is_empty() { "default" } else { name })
    }

    pub fn uses_only_alias(self) -> bool {
        is_filled(self.alias_field) && !is_filled(self.name_field)
    }

    /// The name and the alias, where both are set and differ.
    pub fn disagreement(self) -> Option<(&'a str, &'a str)> {
        let (name, alias) = (self.name_field.text()?, self.alias_field.text()?);
        (!name.is_empty() && !alias.is_empty() && name != alias).then_some((name, alias))
    }

    /// Whether a patch to these fields leaves the live account as it was. A patch mentions only what
    /// either version writes, so the field that neither writes refills the other.
    pub fn is_overridden_after(self, applied: SoleField) -> bool {
        let untouched = |new: Field| !new.is_written() && new.is_absent().is_yes();
        match applied {
            SoleField::Name => !is_filled(self.name_field) && untouched(self.alias_field),
            SoleField::Alias => untouched(self.name_field),
        }
    }
}
