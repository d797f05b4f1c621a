//! Finds the values that a chart doesn't read, or misreads. A second render confirms each.

use serde_json::Value as Json;

use super::reads::Reads;
use super::run::Run;
use super::trace::Templates;
use super::values::Values;
use crate::manifest::{Field, Place, is_placeholder};
use crate::render::flow::Key;
use crate::render::output::{Keys, ValueProblem};

/// How many suspects may get a render of their own.
const MAX_RENDERS: usize = 6;

struct Suspect {
    /// The index in [`Search::keys`].
    position: usize,
    path: Vec<String>,
    problem: ValueProblem,
}

#[derive(Default)]
struct Search {
    keys: Vec<Place>,
    suspects: Vec<Suspect>,
}

pub fn among_values(run: &Run) -> Keys {
    let (values, files) = (&run.release.values, run.environment.files);
    let tops: Vec<_> = values.iter().flat_map(|it| it.trees(files)).collect();
    let Some(reads) = reads(run).filter(|_| !tops.is_empty()) else { return Vec::new() };
    let judge = |path: &[String], field: Field| as_given(path, field, &reads, 0);
    let mut search = Search::default();
    tops.iter().for_each(|top| search.walk(top.field(), &mut Vec::new(), &judge));
    search.confirm(run, |suspects| {
        let edit = |own: &Values| {
            let mut json = own.json(files).filter(|_| !own.trees(files).is_empty())?;
            for Suspect { path, problem, .. } in suspects {
                let (key, above) = path.split_last()?;
                let Some(Json::Object(map)) = above.iter().try_fold(&mut json, |it, key| it.get_mut(key))
                else {
                    continue;
                };
                if map.shift_remove(key).is_some() && matches!(problem, ValueProblem::QuotedFalse { .. }) {
                    map.insert(key.clone(), false.into());
                }
            }
            Some(Values::Text(json.to_string()))
        };
        values.iter().map(|own| edit(own).unwrap_or_else(|| own.clone())).collect()
    })
}

#[derive(Clone, Copy, PartialEq)]
pub enum Defaults {
    /// Defaults for a subchart, and those whose name is close to a key that a template does read.
    LikelyMistakes,
    LeftOver,
}

/// Judges the keys of the chart's own `values.yaml`.
pub fn among_defaults(run: &Run, templates: &Templates, wanted: Defaults) -> Keys {
    let file = Values::Trusted(run.release.directory.join("values.yaml"));
    let Some((top, reads)) = file.trees(run.environment.files).pop().zip(reads(run)) else {
        return Vec::new();
    };
    let is_alone = run.tree.charts.len() == 1 && run.tree.charts[0].dependencies.is_empty();
    let reads = if is_alone { reads.without_globals() } else { reads };
    let judge = |path: &[String], field: Field| {
        // A parent's defaults for a subchart are judged like a release's values.
        if run.tree.charts.iter().any(|it| it.top.first().and_then(Key::name) == Some(&path[0])) {
            return as_given(path, field, &reads, 1);
        }
        let instead = (!reads.may_read(path)).then(|| reads.read_in_place_of(path))?;
        Some(ValueProblem::UnreadDefault {
            path: path.join("."),
            instead: instead.map(|(key, at)| (key, templates.location_of(at))),
        })
    };
    let mut search = Search::default();
    search.walk(top.field(), &mut Vec::new(), &judge);
    search.suspects.retain(|it| {
        matches!(it.problem, ValueProblem::UnreadDefault { instead: None, .. })
            == (wanted == Defaults::LeftOver)
    });
    let mut keys = search.confirm(run, |suspects| {
        let without = |it: &&Suspect| {
            let leaf = if matches!(it.problem, ValueProblem::QuotedFalse { .. }) {
                false.into()
            } else {
                Json::Null
            };
            it.path.iter().rfold(leaf, |inner, key| serde_json::json!({ key: inner }))
        };
        let nulls = suspects.iter().map(|it| Values::Text(without(it).to_string()));
        run.release.values.iter().cloned().chain(nulls).collect()
    });
    keys.retain(|(_, problem)| problem.is_some());
    keys
}

/// Judges a key that is given to a chart. Only defaults of charts at least `depth` deep show that the key is
/// known.
fn as_given(path: &[String], field: Field, reads: &Reads, depth: usize) -> Option<ValueProblem> {
    let default = reads.default_from(depth, path);
    if field.raw().is_some_and(|it| it.eq_ignore_ascii_case("false"))
        && !default.is_some_and(Json::is_string)
        && reads.is_tested(path)
    {
        return Some(ValueProblem::QuotedFalse { path: path.join(".") });
    }
    // A default settles most keys without a look at the templates.
    (default.is_none() && !reads.may_read(path))
        .then(|| ValueProblem::Unread { path: path.join("."), meant: reads.meant_by(path) })
}

/// `None` if values or helpers that we can't see may read any key.
fn reads<'a>(run: &'a Run) -> Option<Reads<'a>> {
    let given = run.release.values.iter().filter_map(|it| it.source(run.environment.files));
    let given: Vec<_> =
        given.filter(|it| it.text().contains(".Values")).map(|it| it.text().to_owned()).collect();
    let knows_every_reader =
        !run.release.is_partial && (run.is_whole || run.tree.flow().open_charts.is_empty());
    knows_every_reader.then(|| Reads::of(&run.tree, &given.join("\n")))
}

impl Search {
    fn walk(
        &mut self,
        map: Field,
        path: &mut Vec<String>,
        judge: &impl Fn(&[String], Field) -> Option<ValueProblem>,
    ) {
        for (key, field) in map.entries().filter(|(key, _)| !is_placeholder(key)) {
            path.push(key.to_owned());
            self.keys.push(field.place());
            match judge(path, field) {
                Some(ValueProblem::Unread { .. }) if !field.is_set() => {}
                Some(_) if holds_an_anchor(field) => {}
                Some(problem) => {
                    self.suspects.push(Suspect { position: self.keys.len() - 1, path: path.clone(), problem })
                }
                None => self.walk(field, path, judge),
            }
            path.pop();
        }
    }

    /// Keeps the suspects that a second render confirms. `corrected` gives the values without the suspects,
    /// or with their quotes taken off.
    fn confirm(self, run: &Run, corrected: impl Fn(&[&Suspect]) -> Vec<Values>) -> Keys {
        let is_same = |suspects: &[&Suspect]| run.gives_the_same(&corrected(suspects));
        let (quoted, unread): (Vec<_>, Vec<_>) =
            self.suspects.iter().partition(|it| matches!(it.problem, ValueProblem::QuotedFalse { .. }));
        let mut confirmed = match unread.is_empty() || is_same(&unread) == Some(true) {
            true => unread,
            false => unread.into_iter().take(MAX_RENDERS).filter(|it| is_same(&[it]) == Some(true)).collect(),
        };
        confirmed.extend(quoted.into_iter().take(MAX_RENDERS).filter(|it| is_same(&[it]) == Some(false)));
        let mut keys: Keys = self.keys.into_iter().map(|place| (place, None)).collect();
        confirmed.into_iter().for_each(|it| keys[it.position].1 = Some(it.problem.clone()));
        keys
    }
}

/// A key with an anchor is there for other keys to copy, so the chart need not read it.
fn holds_an_anchor(field: Field) -> bool {
    let written = field.place().written();
    let field = written.as_ref().map_or(field, Place::field);
    let (Some(key), Some(value)) = (field.key_node(), field.written_node()) else { return false };
    let text = field.object().source().text().get(key.span().end..value.span().end).unwrap_or_default();
    text.split_whitespace().any(|word| word.starts_with('&') && word.len() > 1 && !word.starts_with("&&"))
}
