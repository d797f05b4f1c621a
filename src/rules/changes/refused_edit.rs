//! The finding for edits to frozen fields, with each old line beside the new.

use crate::finding::{Draft, Report};
use crate::kube::edits::Edit;
use crate::manifest::Field;
use crate::rules::Context;

const MOST_SHOWN: usize = 3;

/// `None` if there are no edits that reach the cluster.
pub fn refuse<'r>(cx: &Context, edits: &[Edit], report: &'r mut Report) -> Option<&'r mut Draft> {
    let is_sent =
        |edit: &&Edit| !cx.plans().iter().any(|plan| plan.keeps_live_value(edit.new.object(), &edit.path));
    let edits: Vec<_> = edits.iter().filter(is_sent).take(MOST_SHOWN).collect();
    let first = edits.first()?;
    let (object, path) = (first.new.object(), &first.path);
    let change = match (&first.from, &first.to) {
        (Some(from), Some(to)) if from.is_empty() || to.is_empty() => format!("{path} can't change"),
        (Some(from), Some(to)) => format!("{path} can't change from {from} to {to}"),
        (None, _) => format!("{path} can't be added"),
        (_, None) => format!("{path} can't be removed"),
    };
    let message = format!("the update of {object} will be refused: {change}");
    let draft = report.breaks(message).at(first.new, label(first, "is now", first.new, first.to.as_deref()));
    for (position, edit) in edits.iter().enumerate() {
        if position > 0 {
            draft.also(edit.new, label(edit, "is now", edit.new, edit.to.as_deref()));
        }
        draft.also(edit.old, label(edit, "was", edit.old, edit.from.as_deref()));
    }
    Some(draft)
}

fn label(edit: &Edit, verb: &str, field: Field, value: Option<&str>) -> String {
    let name = edit.path.trim_start_matches("spec.").trim_start_matches("selector.matchLabels.");
    let by_default = if value.is_some() && !field.is_set() { ", by default" } else { "" };
    format!(
        "{name} {verb} {}{by_default}",
        value.map_or("unset", |value| if value.is_empty() { "this" } else { value })
    )
}
