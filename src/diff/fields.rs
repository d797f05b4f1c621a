//! The fields in which two versions of an object differ.

use foldhash::{HashMap, HashSet};
use serde_json::Value;

use super::model::FieldChange;
use super::view::{Part, is_a_checksum};
use crate::kube::policy::Merging;
use crate::manifest::{Object, holds_random, stand_in};
use crate::schema::merging;
use crate::secrets::MASK;

const VERSION_LABELS: [&str; 3] = ["helm.sh/chart", "chart", "app.kubernetes.io/version"];
/// What tells the items of a list apart where no schema says.
const LIKELY_KEYS: [&str; 3] = ["name", "alert", "secretKey"];

pub struct Difference<'v> {
    /// The keys of its path, without the items of lists.
    pub keys: Vec<&'v str>,
    pub field: FieldChange,
    /// Set if the difference is counted rather than shown: its category, such as "checksum".
    pub folded_as: Option<&'static str>,
}

struct Differ<'v> {
    object: &'v Object,
    keys: Vec<&'v str>,
    found: Vec<Difference<'v>>,
}

pub fn differences<'v>(object: &'v Object, old: Part<'v>, new: Part<'v>) -> Vec<Difference<'v>> {
    let mut differ = Differ { object, keys: Vec::new(), found: Vec::new() };
    differ.compare("", old, new);
    differ.found
}

impl<'v> Differ<'v> {
    fn compare(&mut self, path: &str, old: Part<'v>, new: Part<'v>) {
        let holds_marks = matches!(self.keys.last(), Some(&"labels" | &"annotations" | &"metadata"));
        match (old.real, new.real) {
            (before, after) if before == after => {}
            (Value::String(before), Value::String(after)) if holds_random(before) && holds_random(after) => {}
            (Value::Object(_), Value::Object(_)) => self.maps(path, old, new),
            (Value::Object(_), Value::Null) | (Value::Null, Value::Object(_)) if holds_marks => {
                self.maps(path, old, new)
            }
            (Value::Array(_), Value::Array(_)) => self.lists(path, old, new),
            _ => {
                self.replace(path, old, new);
            }
        }
    }

    fn maps(&mut self, path: &str, old: Part<'v>, new: Part<'v>) {
        let keys = |part: Part<'v>| part.real.as_object().into_iter().flat_map(|entries| entries.keys());
        for key in keys(new).chain(keys(old).filter(|key| new.real.get(key).is_none())) {
            let shown =
                if old.shows_key(key) || new.shows_key(key) { stand_in::shown(key) } else { MASK.into() };
            let path = match shown.chars().all(|it| it.is_alphanumeric() || matches!(it, '-' | '_')) {
                true if path.is_empty() => shown.into_owned(),
                true => format!("{path}.{shown}"),
                false => format!("{path}[{}]", Value::from(shown)),
            };
            self.keys.push(key);
            self.compare(&path, old.get(key), new.get(key));
            self.keys.pop();
        }
    }

    fn lists(&mut self, path: &str, old: Part<'v>, new: Part<'v>) {
        let (before, after) = (old.items(), new.items());
        let merging = merging::in_object(self.object, None, &self.keys);
        let stated = if let Merging::Keyed(keys) = &merging {
            keys.iter().map(String::as_str).collect()
        } else {
            Vec::new()
        };
        let mut candidates = [stated].into_iter().chain(LIKELY_KEYS.map(|key| vec![key]));
        let keyed = candidates.find_map(|keys| Some((by_key(&before, &keys)?, by_key(&after, &keys)?, keys)));
        let Some((olds, news, keys)) = keyed else {
            if before.len() != after.len() || !after.iter().all(|item| item.real.is_object()) {
                return self.replace(path, old, new);
            }
            let pairs = before.into_iter().zip(after).enumerate();
            return pairs
                .for_each(|(position, (old, new))| self.compare(&format!("{path}[{position}]"), old, new));
        };
        let (key, label) = (|item: &Part| key_of(item.real, &keys), |item: &Part| key_of(item.shown, &keys));
        for item in &after {
            let old = olds.get(&key(item)).copied().unwrap_or(Part::absent());
            self.compare(&format!("{path}[{}]", label(item)), old, *item);
        }
        for item in before.iter().filter(|item| !news.contains_key(&key(item))) {
            self.compare(&format!("{path}[{}]", label(item)), *item, Part::absent());
        }
        // A pod template in another order is another template, and webhooks are called in theirs.
        let order_counts = !matches!(merging, Merging::Keyed(_))
            || self.keys.iter().any(|key| matches!(*key, "template" | "webhooks" | "initContainers" | "env"));
        let [kept_before, kept_after] = [(&before, &news), (&after, &olds)]
            .map(|(items, others)| items.iter().filter(|item| others.contains_key(&key(item))));
        if order_counts && !kept_before.clone().map(key).eq(kept_after.clone().map(key)) {
            let [old, new] =
                [kept_before, kept_after].map(|items| items.map(label).collect::<Vec<_>>().join(", "));
            self.add(&format!("{path} (order)"), old.into(), new.into(), None);
        }
    }

    fn replace(&mut self, path: &str, old: Part, new: Part) {
        let folded_as = self.folding([old.real, new.real]);
        self.add(path, old.shown.clone(), new.shown.clone(), folded_as);
        // A masked line that changes would look unchanged, so it gets an entry of its own.
        let has_both = !old.real.is_null() && !new.real.is_null() && old.shown != new.shown;
        if has_both
            && (old.real != old.shown || new.real != new.shown)
            && new_lines(old.real, new.real) > new_lines(old.shown, new.shown)
        {
            self.add(path, MASK.into(), MASK.into(), folded_as);
        }
    }

    fn folding(&self, values: [&Value; 2]) -> Option<&'static str> {
        match self.keys[..] {
            [.., "metadata", "labels", key] if VERSION_LABELS.contains(&key) => Some("version label"),
            [.., "metadata", "annotations" | "labels", key] => values
                .iter()
                .filter_map(|it| it.as_str())
                .any(|it| is_a_checksum(key, it))
                .then_some("checksum"),
            ["sops", ..] => Some("checksum"),
            _ => None,
        }
    }

    fn add(&mut self, path: &str, old: Value, new: Value, folded_as: Option<&'static str>) {
        let field = FieldChange { path: path.to_owned(), old, new };
        self.found.push(Difference { keys: self.keys.clone(), field, folded_as });
    }
}

fn new_lines(old: &Value, new: &Value) -> usize {
    let [before, after] = [old, new].map(|it| it.as_str().map_or_else(|| format!("{it:#}"), str::to_owned));
    let before: HashSet<_> = before.lines().map(|line| line.trim_end_matches(',')).collect();
    after.lines().filter(|line| !before.contains(line.trim_end_matches(','))).count()
}

/// `None` unless `keys` tell all the items apart.
fn by_key<'v>(items: &[Part<'v>], keys: &[&str]) -> Option<HashMap<String, Part<'v>>> {
    let all: HashMap<_, _> = items.iter().map(|item| (key_of(item.real, keys), *item)).collect();
    (!keys.is_empty() && all.len() == items.len() && !all.contains_key("")).then_some(all)
}

fn key_of(item: &Value, keys: &[&str]) -> String {
    let values = keys.iter().filter_map(|key| item.get(key));
    values.map(|it| it.as_str().map_or_else(|| it.to_string(), str::to_owned)).collect::<Vec<_>>().join("/")
}
