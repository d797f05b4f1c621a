use super::survey::{name_of, report_each};
use crate::finding::Report;
use crate::manifest::Object;
use crate::rules::Context;
use crate::schema::Fault;

pub fn check(cx: &Context, report: &mut Report) {
    report_each(cx, report, |problem, report| {
        let Fault::Missing { keys } = &problem.fault else { return None };
        let blank = keys
            .first()
            .map(|key| problem.field.get(key))
            .filter(|field| keys.len() == 1 && field.is_written());
        let keys = in_words(keys);
        let object = problem.field.object();
        if (problem.declared.is_some() || problem.is_a_guess) && may_be_filled_in(cx, object) {
            return None;
        }
        let message =
            format!("{} will be refused: {} needs {keys}", problem.subject.of(object), name_of(problem));
        if let Some(second_half) = problem.stray_dash {
            let draft = report.breaks(message).at(second_half, "this starts a new item of the list");
            return Some(draft.help("remove its `- `, so that it continues the item above"));
        }
        let draft = report
            .breaks(message)
            .at(
                blank.unwrap_or(problem.field),
                format!("this lacks {}", if blank.is_some() { "a value" } else { &keys }),
            )
            .help(if blank.is_some() { format!("give {keys} a value") } else { format!("add {keys}") });
        // Many bases that lack one field of a CRD are likely completed in one place, which we don't see.
        draft.common_cause = problem.declared.clone().filter(|_| cx.may_be_a_base()).map(Into::into);
        Some(draft)
    });
}

/// "`a`, `b` and `c`".
fn in_words(keys: &[String]) -> String {
    match keys {
        [rest @ .., last] if !rest.is_empty() => format!("`{}` and `{last}`", rest.join("`, `")),
        _ => format!("`{}`", keys.concat()),
    }
}

/// Operators often default their resources in a webhook, which runs before validation.
fn may_be_filled_in(cx: &Context, object: &Object) -> bool {
    cx.cluster.may_mutate(&cx.request_for(object))
}
