//! Which values a chart may read. When in doubt, a value counts as read.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use foldhash::HashSet;
use serde_json::Value as Json;

use crate::render::flow::{ChartTree, Expr, Form, Key, TemplatePosition, ValuePath, key_of, mentions};
use crate::text;

/// Helm itself reads these, of any chart.
const SHARED: [&str; 3] = ["global", "tags", "exports"];
const MAX_SUGGESTIONS: usize = 3;
const SWITCHES: [&str; 4] = ["enabled", "create", "enable", "install"];

pub struct Reads<'a> {
    tree: &'a ChartTree,
    /// Values that may be read with all their keys: those that templates in the user's values name, and those
    /// that dependencies' entries name.
    whole: BTreeSet<ValuePath>,
    words: OnceCell<HashSet<&'a str>>,
}

/// Whether `pattern` leads to `path`, or to what lies above or below it.
fn agrees(pattern: &[Key], path: &[String]) -> bool {
    pattern.iter().zip(path).all(|(key, own)| key.name().is_none_or(|name| name == own))
}

impl<'a> Reads<'a> {
    /// `values` is the text of the user's values, in which `tpl` may run templates.
    pub fn of(tree: &'a ChartTree, values: &str) -> Self {
        let mut whole = BTreeSet::new();
        for chart in &tree.charts {
            let below =
                |keys: &str| chart.top.iter().cloned().chain(keys.trim().split('.').map(Key::from)).collect();
            whole.extend(mentions(values, &chart.top).into_iter().chain(SHARED.map(below)));
            for dependency in &chart.dependencies {
                whole.extend(dependency["condition"].as_str().unwrap_or_default().split(',').map(below));
                let key: ValuePath = below(key_of(dependency).unwrap_or_default());
                if dependency.get("import-values").is_some() || !tree.charts.iter().any(|it| it.top == key) {
                    whole.insert(key);
                }
            }
            whole.extend(chart.defaults().is_none().then(|| chart.top.clone()));
        }
        Self { tree, whole, words: OnceCell::new() }
    }

    /// For a chart with no subchart that might read `global`.
    pub fn without_globals(mut self) -> Self {
        self.whole.remove(&vec![Key::from("global")]);
        self
    }

    fn default_of(&self, path: &[String]) -> Option<&'a Json> {
        self.default_from(0, path)
    }

    /// The default that a chart gives `path`, of those that lie at least `depth` deep.
    pub fn default_from(&self, depth: usize, path: &[String]) -> Option<&'a Json> {
        let mut holders = self
            .tree
            .charts
            .iter()
            .filter(|it| (depth..=path.len()).contains(&it.top.len()) && agrees(&it.top, path));
        holders
            .find_map(|it| path[it.top.len()..].iter().try_fold(it.defaults()?, |value, key| value.get(key)))
    }

    /// Whether a branch, or a subchart's `condition`, tests the value for being non-empty.
    pub fn is_tested(&self, path: &[String]) -> bool {
        fn tests(test: &Expr, path: &[String]) -> bool {
            test.alternatives().into_iter().any(|it| match &**it {
                Form::Value(own) => own.len() == path.len() && agrees(own, path),
                Form::Call(name, all) => &**name == "not" && all.iter().any(|it| tests(it, path)),
                _ => false,
            })
        }
        let branches = self.tree.flow().templates.values().flat_map(|it| &it.branches);
        let dependencies = self.tree.charts[0].dependencies.iter();
        branches.filter_map(|it| it.guard.as_ref()).any(|guard| tests(&guard.test, path))
            || dependencies.filter_map(|it| it["condition"].as_str()).any(|it| it == path.join("."))
    }

    pub fn may_read(&self, path: &[String]) -> bool {
        if self.whole.iter().any(|it| agrees(it, path)) {
            return true;
        }
        let flow = self.tree.flow();
        flow.whole.iter().any(|it| agrees(it, path))
            || flow.named.keys().any(|it| it.len() == path.len() && agrees(it, path))
            || flow
                .open_charts
                .iter()
                .any(|top| agrees(top, path) && self.may_be_read_indirectly(path, top.len()))
    }

    /// For a chart that we can't analyse fully: any word of a template may be a key, and so may any key of a
    /// mapping that the defaults leave empty.
    fn may_be_read_indirectly(&self, path: &[String], depth: usize) -> bool {
        let words = self.words.get_or_init(|| {
            let texts = self.tree.template_texts();
            texts.flat_map(|text| text.split(|it: char| !it.is_alphanumeric() && it != '_')).collect()
        });
        let Some((key, above)) = path.split_last().filter(|(_, above)| above.len() >= depth) else {
            return true;
        };
        let is_spelt_out = || {
            let siblings =
                self.tree.flow().named.keys().filter(|it| it.len() == path.len() && agrees(it, above));
            let is_offered =
                self.default_of(above).and_then(Json::as_object).is_some_and(|it| !it.is_empty());
            is_offered && siblings.into_iter().next().is_some()
        };
        key.split(['-', '.', '/']).all(|part| words.contains(part))
            || (above.len() > depth && !is_spelt_out())
    }

    /// The keys that `path` may be a mistake for, among those that the chart reads or has defaults for, as
    /// text for a message.
    pub fn meant_by(&self, path: &[String]) -> Option<String> {
        let mut known: BTreeSet<_> = self.named().map(|(path, _)| path).collect();
        for chart in &self.tree.charts {
            let top = chart.top.iter().filter_map(Key::name).map(str::to_owned).collect();
            add_paths(chart.defaults().unwrap_or(&Json::Null), top, &mut known);
        }
        known.remove(path);
        let meant = near_misses(path, &known.iter().collect::<Vec<_>>(), true);
        let meant: Vec<_> =
            meant.iter().take(MAX_SUGGESTIONS).map(|it| format!("`{}`", it.join("."))).collect();
        (!meant.is_empty()).then(|| meant.join(" or "))
    }

    /// A key that a template reads, that no default offers, and that is a near miss of `path`.
    pub fn read_in_place_of(&self, path: &[String]) -> Option<(String, &'a TemplatePosition)> {
        let without_default: Vec<_> = self.named().filter(|(it, _)| self.default_of(it).is_none()).collect();
        let paths: Vec<_> = without_default.iter().map(|(it, _)| it).collect();
        let meant = *near_misses(path, &paths, false).first()?;
        Some((meant.join("."), without_default.iter().find(|(it, _)| it == meant)?.1))
    }

    fn named(&self) -> impl Iterator<Item = (Vec<String>, &'a TemplatePosition)> {
        self.tree.flow().named.iter().filter_map(|(path, position)| {
            Some((path.iter().map(|key| key.name().map(str::to_owned)).collect::<Option<_>>()?, position))
        })
    }
}

fn add_paths(value: &Json, path: Vec<String>, all: &mut BTreeSet<Vec<String>>) {
    for (key, child) in value.as_object().into_iter().flatten() {
        add_paths(child, [&path[..], std::slice::from_ref(key)].concat(), all);
    }
    all.insert(path);
}

/// The keys of `known` that `path` is likeliest to be a mistake for. With `may_be_far`, a key of the same
/// name anywhere counts if it is the only one, as a new major version may have moved it.
fn near_misses<'k>(path: &[String], known: &[&'k Vec<String>], may_be_far: bool) -> Vec<&'k Vec<String>> {
    let Some((key, parent)) = path.split_last() else { return Vec::new() };
    let matching = |test: &dyn Fn(&str, &[String]) -> bool| -> Vec<_> {
        let mut all: Vec<_> = known
            .iter()
            .copied()
            .filter(|it| it.split_last().is_some_and(|(own, above)| test(own, above)))
            .collect();
        all.sort_by_key(|it| it.len());
        all
    };
    let siblings = matching(&|_, above| above == parent);
    let is_close = |near: &&str| strsim::osa_distance(&near.to_lowercase(), &key.to_lowercase()) <= 2;
    let misspelt =
        text::nearest(key, siblings.iter().filter_map(|it| Some(it.last()?.as_str()))).filter(is_close);
    let is_switch = SWITCHES.contains(&&**key);
    let is_distinctive = !is_switch && (may_be_far || key != "name");
    let is_one_off = |above: &[String]| {
        let (short, long) = if above.len() < parent.len() { (above, parent) } else { (parent, above) };
        long.len() == short.len() + 1 && (long.starts_with(short) || long.ends_with(short))
    };
    let is_swapped = |own: &str, above: &[String]| {
        above
            .split_last()
            .zip(parent.split_last())
            .is_some_and(|(its, ours)| its.0 == key && ours.0 == own && its.1 == ours.1)
    };
    let is_longer_name = |own: &str| own.to_lowercase().ends_with(&key.to_lowercase());
    let sorts = [
        matching(&|own, above| above == parent && misspelt == Some(own)),
        matching(&|own, above| above == parent && is_switch && SWITCHES.contains(&own)),
        matching(&is_swapped),
        matching(&|own, above| {
            is_distinctive && ((own == key && is_one_off(above)) || (above == parent && is_longer_name(own)))
        }),
        Some(matching(&|own, _| own == key && may_be_far && !is_switch))
            .filter(|it| it.len() == 1)
            .unwrap_or_default(),
    ];
    sorts.into_iter().find(|it| !it.is_empty()).unwrap_or_default()
}
