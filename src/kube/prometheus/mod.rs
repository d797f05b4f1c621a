//! What the Prometheus operator refuses in a PrometheusRule, after Prometheus's model/rulefmt.

mod promql;
mod template;
#[cfg(test)]
mod tests;
mod tokens;

use foldhash::HashSet;

use super::embedded::TextError;
use crate::manifest::{Field, Object, is_placeholder};

/// One mistake in a PrometheusRule.
pub struct Fault<'a> {
    pub field: Field<'a>,
    /// Completes "as …", as in "as the expression of alert Down doesn't parse".
    pub summary: String,
    pub text_error: TextError,
    /// Whether the operator refuses the object. If not, the rules load, and only the text of
    /// the alert is lost.
    pub is_refused: bool,
}

/// Whether the file names VictoriaMetrics, whose operator reads PrometheusRules as MetricsQL.
pub fn shows_another_reader(file: &str) -> bool {
    file.contains("operator.victoriametrics.com") || file.contains("victoria-metrics-")
}

pub fn faults(object: &Object) -> Vec<Fault<'_>> {
    let (mut checker, mut names) = (Checker(Vec::new()), HashSet::default());
    for group in object.at("spec.groups").items() {
        let name = group.get("name");
        if let Some(text) = name.text().filter(|text| !names.insert(*text)) {
            checker.refuse(
                name,
                format!("two groups are named {text}"),
                "each group needs a name of its own",
            );
        }
        checker.durations(group, ["interval", "query_offset"]);
        group.get("rules").items().for_each(|rule| checker.rule(rule));
    }
    checker.0
}

struct Checker<'a>(Vec<Fault<'a>>);

impl<'a> Checker<'a> {
    fn refuse(&mut self, field: Field<'a>, summary: String, problem: &str) {
        self.0.push(Fault { field, summary, text_error: TextError::new(problem, None), is_refused: true });
    }

    fn durations(&mut self, holder: Field<'a>, keys: [&str; 2]) {
        for (key, field) in keys.map(|key| (key, holder.get(key))) {
            let is_valid = |text: &str| text == "0" || tokens::is_duration(text);
            if field.text().is_some_and(|text| !is_valid(text)) || field.int().is_some() {
                let problem = "write whole numbers with y, w, d, h, m, s or ms, the largest first: `1h30m`";
                self.refuse(field, format!("`{key}` is not a duration"), problem);
            }
        }
    }

    fn rule(&mut self, rule: Field<'a>) {
        let [alert, record, expr] = ["alert", "record", "expr"].map(|key| rule.get(key));
        let is_blank = |field: Field| field.text_or("") == Some("");
        let name = match [alert, record].map(|field| field.raw().filter(|text| !text.is_empty())) {
            [Some(_), Some(_)] => {
                return self.refuse(
                    record,
                    "a rule has both `record` and `alert`".into(),
                    "keep one of the two",
                );
            }
            [Some(name), None] => format!("alert {name}"),
            [None, Some(name)] => format!("record {name}"),
            [None, None] if is_blank(alert) && is_blank(record) && rule.is_set() => {
                let problem = "add one of the two, or remove a stray dash";
                return self.refuse(rule, "a rule has neither `record` nor `alert`".into(), problem);
            }
            [None, None] => return,
        };
        if is_blank(expr) {
            self.refuse(expr, format!("{name} has no expression"), "`expr` must be set");
        } else if let Some(text_error) = expr.raw().and_then(promql::text_error) {
            let summary = format!("the expression of {name} doesn't parse");
            self.0.push(Fault { field: expr, summary, text_error, is_refused: true });
        }
        self.durations(rule, ["for", "keep_firing_for"]);
        if rule.at("labels.__name__").is_set() {
            self.refuse(
                rule.at("labels.__name__"),
                format!("{name} sets a reserved label"),
                "invalid label name",
            );
        }
        if is_blank(alert) { self.recording(rule, &name) } else { self.templates(rule, &name) }
    }

    fn recording(&mut self, rule: Field<'a>, name: &str) {
        let is_above_zero =
            |key: &&str| rule.get(key).text().is_some_and(|text| text.contains(|it| matches!(it, '1'..='9')));
        let annotations = rule.get("annotations").is_empty().is_no().then_some("annotations");
        for key in ["for", "keep_firing_for"].into_iter().filter(is_above_zero).chain(annotations) {
            self.refuse(rule.get(key), format!("{name} has `{key}`"), "only an alert may have this");
        }
        if name.contains(['{', '}']) && !is_placeholder(name) {
            let problem = "put the selector in `expr`, or the labels in `labels`";
            self.refuse(rule.get("record"), "the name of a record has braces".into(), problem);
        }
    }

    fn templates(&mut self, rule: Field<'a>, name: &str) {
        for (map, noun) in [("labels", "label"), ("annotations", "annotation")] {
            for (key, field) in rule.get(map).entries() {
                let Some((text_error, is_refused)) = field.raw().and_then(template::text_error) else {
                    continue;
                };
                let outcome = if is_refused { "doesn't parse" } else { "can't be expanded" };
                self.0.push(Fault {
                    field,
                    summary: format!("{noun} {key} of {name} {outcome}"),
                    text_error,
                    is_refused,
                });
            }
        }
    }
}
