//! Renders as much of a chart as is possible without the dependencies that have not been fetched.

use std::path::Path;

use serde_json::Value as Json;

use super::choice::Choice;
use super::reach::Reach;
use super::shapes::{Shapes, value_at};
use crate::discover::names::DEPENDENCY_LISTS;
use crate::render::flow::{ChartTree, Key, Role, Use, key_of};
use crate::render::helm::run::Run;
use crate::render::values_schema;

/// Removes the missing dependencies from `Chart.yaml`, and empties each template that needs one of them.
pub fn without_absent_dependencies(run: &mut Run) {
    let (tree, shapes) = (run.tree.clone(), Shapes::of(&run.tree, &run.given()));
    let (files, target) = (&mut run.chart.files, &run.chart.target);
    for (path, template) in tree.flow().templates.iter().filter(|(path, _)| path.starts_with("templates")) {
        if needs_a_dependency(Reach { shapes: &shapes, template }, &Choice::default(), &tree) {
            let text = files.insert(target.join(path), Vec::new()).unwrap_or_default();
            // Helm renders no file whose name starts with `_`, but still takes its helpers.
            let helpers = path.with_file_name(format!("_{}", path.file_name().unwrap_or_default().display()));
            files.entry(target.join(helpers)).or_insert(text);
        }
    }
    for name in DEPENDENCY_LISTS {
        let Ok(mut list) = serde_yaml::from_str::<serde_yaml::Value>(tree.charts[0].text(Path::new(name)))
        else {
            continue;
        };
        let Some(all) = list.get_mut("dependencies").and_then(serde_yaml::Value::as_sequence_mut) else {
            continue;
        };
        all.retain(|it| {
            !serde_json::to_value(it).is_ok_and(|it| key_of(&it).is_some_and(|key| is_absent(key, &tree)))
        });
        files.insert(target.join(name), serde_yaml::to_string(&list).unwrap_or_default().into());
    }
    run.options.push(values_schema::SKIP.to_owned());
    run.is_whole = false;
}

fn is_absent(key: &str, tree: &ChartTree) -> bool {
    let is_listed = |it: &Json| key_of(it) == Some(key);
    tree.charts[0].dependencies.iter().any(is_listed) && !tree.charts.iter().any(|it| it.top == [key.into()])
}

/// Whether the template may, with these values, include a dependency's helper or read one of its defaults.
pub fn needs_a_dependency(reach: Reach, choice: &Choice, tree: &ChartTree) -> bool {
    let running = reach.running(choice);
    let is_theirs = |Use { path, role, .. }: &Use| {
        // A test of a key that isn't there is no error.
        let path = if matches!(role, Role::Named | Role::ComparedWith(_) | Role::OptionalText) {
            &path[..path.len().saturating_sub(1)]
        } else {
            path
        };
        let is_absent_at = |path| value_at(&reach.shapes.base, path).is_none();
        let is_shared = |key| key == "global" && is_absent_at(&path[..1]);
        path.first().and_then(Key::name).is_some_and(|key| is_absent(key, tree) || is_shared(key))
            && is_absent_at(path)
    };
    let mut branches = reach.template.branches.iter().zip(&running);
    branches.any(|(branch, runs)| *runs != Some(false) && branch.includes_an_undefined_helper)
        || reach.template.uses.iter().any(|it| running[it.branch] != Some(false) && is_theirs(it))
}

/// Whether a missing dependency may explain Helm's error. It may bring helpers, globals and imported values.
pub fn may_stem_from_a_dependency(message: &str, tree: &ChartTree) -> bool {
    let imports = tree.charts[0].dependencies.iter().any(|it| it.get("import-values").is_some());
    ["no template \"", ".Subcharts", ".global."].iter().any(|sign| message.contains(sign))
        || (imports && message.contains("executing"))
}
