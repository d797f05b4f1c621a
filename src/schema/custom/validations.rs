//! Runs all of a CRD's `x-kubernetes-validations` on a custom resource.

use std::cell::LazyCell;

use super::Definition;
use super::cel_rule::{Validation, ValidationResult, scope_of};
use super::stored_value::StoredValue;
use crate::kube::Version;
use crate::kube::features::Feature;
use crate::manifest::{Field, Object};

#[derive(Default)]
pub struct Validated<'a> {
    pub failures: Vec<Failure<'a>>,
    /// Each rule that could not be evaluated, and why.
    pub unevaluated: Vec<(Field<'a>, String)>,
    /// Whether a rule would have read the old version.
    pub wants_old: bool,
}

pub struct Failure<'a> {
    pub field: Field<'a>,
    pub rule: Field<'a>,
    pub message: String,
    /// Whether the rule broke off at a field that isn't there.
    pub misses_a_key: bool,
    pub is_transition: bool,
    /// What a transition rule compared it with.
    pub old: Option<Field<'a>>,
}

impl<'a> Definition<'a> {
    /// `object` has passed [`Self::check`]. `old` is what it updates, in the same version of the API.
    pub fn validate(self, object: &'a Object, old: Option<&'a Object>, kubernetes: Version) -> Validated<'a> {
        // With ratcheting, an update may leave an invalid value as it was.
        let ratchets = kubernetes.has(Feature::CRDValidationRatcheting);
        let mut validator = Validator { object, ratchets, found: Validated::default() };
        let Some(version) = self.version_of(object) else { return validator.found };
        let (schema, has_status) =
            (version.at("schema.openAPIV3Schema"), version.at("subresources.status").is_set());
        let store = |object: &'a Object| StoredValue::of(object.root(), schema, has_status);
        match store(object) {
            Some(new) => validator.visit(&new, old.and_then(store).as_ref(), false, has_status),
            None => validator.found.unevaluated.push((schema, "the object is too large".to_owned())),
        }
        validator.found
    }
}

struct Validator<'a> {
    object: &'a Object,
    ratchets: bool,
    found: Validated<'a>,
}

impl<'a> Validator<'a> {
    /// `in_unchanged` says whether the parent is unchanged. Ratcheting uses that for a value with no old one
    /// to compare.
    fn visit(
        &mut self,
        new: &StoredValue<'a>,
        old: Option<&StoredValue<'a>>,
        in_unchanged: bool,
        lacks_status: bool,
    ) {
        if new.is_null() {
            return;
        }
        let is_unchanged = old.map_or(in_unchanged, |old| self.ratchets && new.may_equal(old));
        self.run_rules(new, old, is_unchanged, lacks_status);
        for (new, old) in new.paired_with(old) {
            self.visit(new, old, is_unchanged, false);
        }
    }

    fn run_rules(
        &mut self,
        new: &StoredValue<'a>,
        old: Option<&StoredValue<'a>>,
        is_unchanged: bool,
        lacks_status: bool,
    ) {
        let scope = LazyCell::new(|| scope_of(new, old, false));
        for entry in new.schema.get("x-kubernetes-validations").items() {
            let rule = entry.get("rule");
            let Some(source) = rule.raw().filter(|source| !source.trim().is_empty()) else { continue };
            let validation = match Validation::new(entry, source) {
                Ok(validation) => validation,
                Err(error) => {
                    self.found.unevaluated.push((rule, error));
                    continue;
                }
            };
            let is_transition = validation.is_transition();
            self.found.wants_old |= is_transition;
            if old.is_none() && !validation.runs_without_old() {
                continue;
            }
            let old = old.filter(|_| is_transition);
            let result = if lacks_status && source.contains(".status") {
                ValidationResult::Unknown("it reads the status".to_owned())
            } else if old.is_some_and(|old| old.field.object().is_live() && new.leaves_out_of(old)) {
                ValidationResult::Unknown(
                    "the live object may keep fields that the manifest leaves out".to_owned(),
                )
            } else {
                validation.judge(&scope, new, old)
            };
            let may_quote = || !may_hold_secret(self.object.root());
            let (message, misses_a_key) = match result {
                ValidationResult::Holds => continue,
                ValidationResult::False if is_unchanged && !is_transition => continue,
                ValidationResult::Unknown(why) => {
                    self.found.unevaluated.push((rule, why));
                    continue;
                }
                ValidationResult::False => {
                    let computed = validation.computed_message(&scope).filter(|_| may_quote());
                    (computed.unwrap_or_else(|| validation.message()), false)
                }
                ValidationResult::NoSuchKey(error) => {
                    (if may_quote() { error } else { "no such key".to_owned() }, true)
                }
            };
            let (field, old) = (validation.culprit(&scope, new), old.map(|old| old.field));
            self.found.failures.push(Failure { field, rule, message, misses_a_key, is_transition, old });
        }
    }
}

/// A computed message may quote any value, and some custom resources are or hold a Secret.
fn may_hold_secret(field: Field) -> bool {
    let names_secret = |text: &str| text.to_ascii_lowercase().contains("secret");
    field.get("kind").raw().is_some_and(names_secret)
        || field.get("stringData").is_set()
        || field.raw().is_some_and(|text| text.contains("kind") && names_secret(text))
        || field.items().chain(field.entries().map(|(_, value)| value)).any(may_hold_secret)
}
