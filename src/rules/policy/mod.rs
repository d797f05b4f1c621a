//! The rules that a team, or the author of a CRD, has written.

mod admission_policy;
mod crd_validation;
mod enforced_rule_weakened;
mod invalid_policy;
mod operator_refuses;

super::rules! {
    "admission-policy" => Bundle(admission_policy),
    "crd-validation" => Bundle(crd_validation),
    "enforced-rule-weakened" => Attempts(enforced_rule_weakened),
    "invalid-policy" => Bundle(invalid_policy),
    "operator-refuses" => Bundle(operator_refuses),
}
