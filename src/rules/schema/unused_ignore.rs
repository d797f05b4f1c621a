use crate::finding::{IdleIgnore, Report, Severity};
use crate::{rules, text};

pub fn check(ignores: &[IdleIgnore], report: &mut Report) {
    for IdleIgnore { id, location } in ignores {
        let (message, help) = if id.is_empty() {
            ("this ignore names no rule".to_owned(), "write it as:\n# kubehazard: ignore[rule-id] reason")
        } else if rules::named(id).next().is_none() {
            (
                format!("there is no rule `{id}` to ignore{}", text::suggestion(id, rules::names())),
                "`kubehazard rules` lists them",
            )
        } else {
            (
                format!("this ignore of {id} hides nothing"),
                "remove it, or move it to the finding's first line or the top of its document",
            )
        };
        report.add(Severity::Note, message).at(location, "it has no effect").help(help);
    }
}
