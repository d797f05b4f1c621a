//! A scalar against a pattern such as `?*`, `!default` or `>=1Gi & <=4Gi`, after `pkg/engine/pattern`.

use std::cmp::Ordering;
use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;

use crate::kube::policy::submission::fits;
use crate::kube::{Quantity, duration};
use crate::manifest::{Answer, is_placeholder};

static RANGE: LazyLock<Regex> = LazyLock::new(|| {
    let bound = r"([-+]?[0-9]+(?:\.[0-9]+)?[A-Za-z]*)";
    Regex::new(&format!("^{bound}(!?)-{bound}$")).expect("the pattern is valid")
});

pub fn matches(value: &Value, pattern: &Value) -> Answer {
    let number = || value.as_f64().or_else(|| value.as_str()?.parse().ok());
    match pattern {
        Value::String(pattern) if value == pattern.as_str() => Answer::Yes,
        Value::String(pattern) => Answer::any(pattern.split('|').map(|alternative| {
            Answer::all(alternative.split('&').map(|condition| meets(value, condition.trim_matches(' '))))
        })),
        _ if value.as_str().is_some_and(is_placeholder) => Answer::Unknown,
        Value::Number(wanted) => (number() == wanted.as_f64()).into(),
        Value::Null => {
            (value.is_null() || value == "" || value == false || value.as_f64() == Some(0.0)).into()
        }
        _ => (value == pattern).into(),
    }
}

fn meets(value: &Value, condition: &str) -> Answer {
    let stated =
        [">=", "<=", ">", "<", "!"].into_iter().find(|it| condition.len() > 1 && condition.starts_with(it));
    if let Some(operator) = stated {
        return compare(value, operator, condition[operator.len()..].trim());
    }
    match Some(condition).filter(|it| it.contains('-')).and_then(|it| RANGE.captures(it)) {
        Some(range) if range[2].is_empty() => {
            compare(value, ">=", &range[1]).and(compare(value, "<=", &range[3]))
        }
        Some(range) => compare(value, "<", &range[1]).or(compare(value, ">", &range[3])),
        None => compare(value, "", condition.trim()),
    }
}

/// As durations if both are, else as quantities, else as text.
fn compare(value: &Value, operator: &str, operand: &str) -> Answer {
    let text = match value {
        Value::String(text) => text.clone(),
        // A field that is missing counts as zero, and is no text.
        Value::Null => "0".to_owned(),
        Value::Number(_) | Value::Bool(_) => value.to_string(),
        _ => return Answer::No,
    };
    let is_an_amount = operand.starts_with(|it: char| it.is_ascii_digit() || "+-.".contains(it));
    if is_an_amount && is_placeholder(&text) {
        return Answer::Unknown;
    }
    let order = |read: fn(&str) -> Option<f64>| read(&text)?.partial_cmp(&read(operand)?);
    let order = is_an_amount.then(|| order(duration::seconds).or_else(|| order(quantity))).flatten();
    match (operator, order) {
        ("", None) if !value.is_null() => fits(operand, &text),
        ("!", None) if !value.is_null() => !fits(operand, &text),
        (_, None) => Answer::No,
        ("", Some(order)) => order.is_eq().into(),
        ("!", Some(order)) => order.is_ne().into(),
        (_, Some(Ordering::Equal)) => operator.ends_with('=').into(),
        (_, Some(order)) => (order.is_gt() == operator.starts_with('>')).into(),
    }
}

fn quantity(text: &str) -> Option<f64> {
    let (sign, digits) = text.strip_prefix('-').map_or((1.0, text), |digits| (-1.0, digits));
    Some(sign * Quantity::scaled(digits, 9).filter(|_| Quantity::has_form(digits))? as f64)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn values_are_compared_as_kyverno_compares_them() {
        let cases = json!([
            ["web", "?*", true],
            ["", "?*", false],
            [null, "?*", false],
            [null, "!default", false],
            ["shop", "!default", true],
            ["web:latest", "!*:latest", false],
            ["b", "a | b", true],
            [false, "false", true],
            [false, false, true],
            ["false", false, false],
            [3, "3", true],
            ["3", 3, true],
            [null, "0", true],
            [0, ">0", false],
            [2, ">=2", true],
            ["512Mi", "<=1Gi", true],
            ["2G", "<=1Gi", false],
            ["90s", ">1m", true],
            [5, "1-10", true],
            [5, "1!-10", false],
            [-1, "<0", true],
            ["1500m", ">=1 & <=2", true],
            ["abc", ">1", false],
            ["", null, true],
            ["a", null, false],
        ]);
        for case in cases.as_array().unwrap() {
            assert_eq!(matches(&case[0], &case[1]), case[2].as_bool().into(), "{case}");
        }
        assert_eq!(matches(&json!("${SIZE}"), &json!("<=1Gi")), Answer::Unknown);
        assert_eq!(
            matches(&json!("other.example/web:${TAG}"), &json!("a.example/* | b.example/*")),
            Answer::No
        );
    }
}
