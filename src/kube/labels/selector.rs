//! Label selectors and their requirements, with three-valued matching.

use std::fmt;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;

use super::{Labels, Lookup};
use crate::manifest::{Answer, Field, is_placeholder, same_text};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Requirement {
    pub key: String,
    test: Test,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Test {
    In(Vec<String>),
    NotIn(Vec<String>),
    Exists,
    DoesNotExist,
    Above(i64),
    Below(i64),
    /// An operator or operand that we can't read.
    Unknown,
}

impl Requirement {
    pub fn equals(key: &str, value: &str) -> Self {
        Self { key: key.to_owned(), test: Test::In(vec![value.to_owned()]) }
    }

    /// One entry of a plain `key: value` selector.
    pub fn of_entry(key: &str, value: Field) -> Self {
        match value.raw() {
            Some(value) => Self::equals(key, value),
            None => Self { key: key.to_owned(), test: Test::Unknown },
        }
    }

    pub fn expression(key: String, operator: &str, values: Option<Vec<String>>) -> Self {
        let values = values.unwrap_or_default();
        let bound = values.first().and_then(|value| value.parse().ok());
        let test = match (operator, bound) {
            ("In", _) if !values.is_empty() => Test::In(values),
            ("NotIn", _) if !values.is_empty() => Test::NotIn(values),
            ("Exists", _) => Test::Exists,
            ("DoesNotExist", _) => Test::DoesNotExist,
            ("Gt", Some(bound)) => Test::Above(bound),
            ("Lt", Some(bound)) => Test::Below(bound),
            _ => Test::Unknown,
        };
        Self { key, test }
    }

    pub fn matches(&self, labels: &Labels) -> Answer {
        self.accepts(labels.get(&self.key))
    }

    pub fn accepts(&self, label: Lookup) -> Answer {
        let among = |values: &[String], value| Answer::any(values.iter().map(|v| same_text(v, value)));
        match (&self.test, label) {
            (Test::Unknown, _) | (_, Lookup::Unknown) => Answer::Unknown,
            (Test::NotIn(_) | Test::DoesNotExist, Lookup::Absent) => Answer::Yes,
            (_, Lookup::Absent) | (Test::DoesNotExist, _) => Answer::No,
            (Test::Exists, _) => Answer::Yes,
            (Test::In(values), Lookup::Set(value)) => among(values, value),
            (Test::NotIn(values), Lookup::Set(value)) => !among(values, value),
            (_, Lookup::Set(value)) if is_placeholder(value) => Answer::Unknown,
            (Test::Above(bound), Lookup::Set(value)) => value.parse().is_ok_and(|n: i64| n > *bound).into(),
            (Test::Below(bound), Lookup::Set(value)) => value.parse().is_ok_and(|n: i64| n < *bound).into(),
        }
    }

    /// The only values that satisfy the requirement, if it lists them.
    pub fn allowed_values(&self) -> Option<&[String]> {
        match &self.test {
            Test::In(values) => Some(values),
            _ => None,
        }
    }

    pub fn demands_key(&self) -> bool {
        self.accepts(Lookup::Absent).is_no()
    }

    /// A key of `requirements` for which no value, nor its absence, satisfies them all.
    pub fn contradicted_key<'a>(requirements: &[&'a Self]) -> Option<&'a str> {
        let contradicted = |key: &&str| {
            let on_key: Vec<_> = requirements.iter().copied().filter(|r| r.key == *key).collect();
            !satisfiable(&on_key)
        };
        requirements.iter().map(|requirement| requirement.key.as_str()).find(contradicted)
    }
}

/// Whether some value of one key, or its absence, may satisfy all of `requirements`.
fn satisfiable(requirements: &[&Requirement]) -> bool {
    let possible = |label: Lookup| requirements.iter().all(|r| !r.accepts(label).is_no());
    if let Some(values) = requirements.iter().find_map(|r| r.allowed_values()) {
        return values.iter().any(|value| possible(Lookup::Set(value)));
    }
    let (mut lowest, mut highest) = (i64::MIN, i64::MAX);
    for requirement in requirements {
        match requirement.test {
            Test::Above(bound) => lowest = lowest.max(bound.saturating_add(1)),
            Test::Below(bound) => highest = highest.min(bound.saturating_sub(1)),
            _ => {}
        }
    }
    possible(Lookup::Absent) || (lowest <= highest && possible(Lookup::Set("${any value}")))
}

impl fmt::Display for Requirement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let key = &self.key;
        match &self.test {
            Test::In(values) if values.len() == 1 => write!(f, "{key}={}", values[0]),
            Test::In(values) => write!(f, "{key} in ({})", values.join(", ")),
            Test::NotIn(values) => write!(f, "{key} notin ({})", values.join(", ")),
            Test::Exists | Test::Unknown => write!(f, "{key}"),
            Test::DoesNotExist => write!(f, "!{key}"),
            Test::Above(bound) => write!(f, "{key}>{bound}"),
            Test::Below(bound) => write!(f, "{key}<{bound}"),
        }
    }
}

/// All of its requirements must hold, so an empty one matches everything.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Selector(pub Vec<Requirement>);

impl Selector {
    /// A `LabelSelector`, or `None` if it is unset or unreadable.
    pub fn of(field: Field) -> Option<Self> {
        let selector: LabelSelector = field.deserialize()?;
        let labels = selector.match_labels.unwrap_or_default();
        let labels = labels.iter().map(|(key, value)| Requirement::equals(key, value));
        let expressions = selector.match_expressions.unwrap_or_default().into_iter();
        let expressions = expressions.map(|e| Requirement::expression(e.key, &e.operator, e.values));
        Some(Self(labels.chain(expressions).collect()))
    }

    /// A `LabelSelector` that matches everything when it is absent.
    pub fn or_everything(field: Field) -> Option<Self> {
        field.or_default(Self::of, Self::default())
    }

    /// A plain map, as in a Service.
    pub fn of_map(field: Field) -> Self {
        Self(field.entries().map(|(key, value)| Requirement::of_entry(key, value)).collect())
    }

    pub fn matches(&self, labels: &Labels) -> Answer {
        Answer::all(self.0.iter().map(|requirement| requirement.matches(labels)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contradict(expressions: &[(&str, &[&str])]) -> bool {
        let requirements: Vec<_> = expressions
            .iter()
            .map(|(operator, values)| {
                let values = values.iter().map(ToString::to_string).collect();
                Requirement::expression("k".to_owned(), operator, Some(values))
            })
            .collect();
        Requirement::contradicted_key(&requirements.iter().collect::<Vec<_>>()).is_some()
    }

    #[test]
    fn requirements_that_no_value_satisfies_contradict() {
        assert!(contradict(&[("In", &["a"]), ("In", &["b"])]));
        assert!(contradict(&[("NotIn", &["a", "b"]), ("In", &["a", "b"])]));
        assert!(contradict(&[("Exists", &[]), ("DoesNotExist", &[])]));
        assert!(contradict(&[("Gt", &["4"]), ("Lt", &["5"])]));
        assert!(contradict(&[("In", &["a"]), ("Gt", &["1"])]));
    }

    #[test]
    fn requirements_that_some_value_may_satisfy_do_not() {
        assert!(!contradict(&[("In", &["a", "b"]), ("NotIn", &["a"])]));
        assert!(!contradict(&[("NotIn", &["a"]), ("DoesNotExist", &[])]));
        assert!(!contradict(&[("NotIn", &["a"]), ("Exists", &[])]));
        assert!(!contradict(&[("Gt", &["4"]), ("Lt", &["6"])]));
        assert!(!contradict(&[("Gt", &["9"]), ("Gt", &["4"])]));
        assert!(!contradict(&[("Gt", &["4"]), ("NotIn", &["5"])]));
        assert!(!contradict(&[("In", &["${POOL}"]), ("In", &["b"])]));
    }
}
