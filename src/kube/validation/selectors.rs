//! Label selectors and node selectors.

use super::formats::Format;
use super::review::Review;
use crate::kube::features::Feature;
use crate::manifest::Field;

pub fn labels<'a>(r: &mut Review<'a>, selector: Field<'a>) {
    for expression in selector.get("matchExpressions").items() {
        r.among(expression.get("operator"), &["In", "NotIn", "Exists", "DoesNotExist"]);
        operands(r, expression);
    }
}

pub fn nodes<'a>(r: &mut Review<'a>, selector: Field<'a>) {
    if selector.is_set() {
        r.require(selector, "nodeSelectorTerms", "a node selector");
    }
    for term in selector.get("nodeSelectorTerms").items() {
        node_term(r, term);
        if r.has(Feature::ChecksNodeSelectorValues) {
            term.get("matchExpressions").items().for_each(|it| r.each(it.get("values"), Format::LABEL_VALUE));
        }
    }
}

pub fn node_term<'a>(r: &mut Review<'a>, term: Field<'a>) {
    for expression in term.get("matchExpressions").items() {
        operands(r, expression);
        if matches!(expression.get("operator").text(), Some("Gt" | "Lt")) {
            one_value(r, expression);
        }
    }
    for expression in term.get("matchFields").items() {
        r.among(expression.get("key"), &["metadata.name"]);
        r.among(expression.get("operator"), &["In", "NotIn"]);
        r.each(expression.get("values"), Format::SUBDOMAIN);
        one_value(r, expression);
    }
}

pub fn operands<'a>(r: &mut Review<'a>, expression: Field<'a>) {
    match expression.get("operator").text() {
        Some(operator @ ("In" | "NotIn")) => {
            r.require(expression, "values", &format!("the operator {operator}"))
        }
        Some(operator @ ("Exists" | "DoesNotExist")) => {
            r.forbid(expression, &["values"], &format!("with the operator {operator}"))
        }
        _ => {}
    }
}

fn one_value<'a>(r: &mut Review<'a>, expression: Field<'a>) {
    r.require(expression, "values", "this operator");
    if expression.get("values").items().count() > 1 {
        r.must(expression.get("values"), "hold exactly one value");
    }
}
