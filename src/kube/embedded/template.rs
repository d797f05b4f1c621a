//! A Go template that a controller runs.

use super::{TextError, line_at};
use crate::go_template::{self, Error, Inspection};
use crate::manifest::is_placeholder;

/// Fields that show a template to be a chart's, which has yet to be rendered.
const OF_HELM: [&str; 3] = ["Values", "Release", "Chart"];

pub const NOT_FILLED_IN: &str = "no other tool fills this in before the apply";

/// What the template holds, or why it doesn't parse. `None` if it has no action, or can't be known.
pub fn read(prelude: &str, text: &str) -> Option<Result<Inspection, TextError>> {
    // Jinja's statements, and the actions of Open Cluster Management, are filled in before the apply.
    if !text.contains("{{") || text.contains("{%") || text.contains("{{hub") {
        return None;
    }
    match go_template::inspect(prelude, text) {
        Ok(found) => (!found.fields.iter().any(|it| OF_HELM.contains(&&*it.name))).then_some(Ok(found)),
        Err(Error::Broken { message, offset: Some(offset) }) if !awaits_a_variable(text, offset) => {
            Some(Err(TextError::new(message, offset)))
        }
        Err(_) => None,
    }
}

/// Whether another tool has yet to edit the action at `offset`. `$$` is how Flux escapes a `$`.
fn awaits_a_variable(text: &str, offset: usize) -> bool {
    let (start, line) = line_at(text, offset);
    let opens = line.match_indices("{{").map(|(at, _)| at).take_while(|at| start + at <= offset).last();
    let action = line[opens.unwrap_or(0)..].trim_start_matches('{').split("}}").next().unwrap_or_default();
    let is_capitals = |name: &str| name.starts_with(|it: char| it.is_ascii_uppercase());
    ["${", "$(", "$$"].iter().any(|mark| action.contains(mark))
        || action.split('$').skip(1).any(|name| is_capitals(name) && name.get(1..).is_some_and(is_capitals))
        || is_placeholder(&action.replace('$', ""))
}
