use crate::finding::{Change, Remedy, Report};
use crate::rules::Context;
use crate::rules::schema::survey::{name_of, report_each};
use crate::schema::Fault;
use crate::schema::typed::{self, Typed};
use crate::yaml::Value;

pub fn check(cx: &Context, report: &mut Report) {
    values(cx, report);
    // Kustomize reads keys as YAML 1.2 does, and quotes them in its output.
    if !cx.goes_through_kustomize() {
        for object in typed::objects_with(cx.bundle, |key, _| is_boolean(key)) {
            typed::each_field(object, &mut |typed| keys(typed, report));
        }
    }
}

fn values(cx: &Context, report: &mut Report) {
    report_each(cx, report, |problem, report| {
        let Fault::WrongType { expected: "a string" } = problem.fault else { return None };
        let (field, object) = (problem.field, problem.field.object());
        let (sort, read) = match field.node()?.value() {
            Value::Bool(value) => ("boolean", value.to_string()),
            Value::Int(value) => ("number", value.to_string()),
            Value::Float(value) => ("number", value.to_string()),
            _ => return None,
        };
        let (label, help) = match field.spelling().filter(|_| !object.kind().contains("Secret")) {
            Some(written) if written != read => {
                (format!("YAML 1.1 reads this as the {sort} {read}"), format!("quote it: \"{written}\""))
            }
            Some(written) => (format!("this is a {sort}"), format!("quote it: \"{written}\"")),
            None => ("unquoted, this is not read as text".to_owned(), "quote it".to_owned()),
        };
        let location = field.place().location();
        let is_from_a_variable =
            cx.bundle.deployed_by.as_ref().is_some_and(|it| it.at("spec.postBuild").is_set())
                && location.span.of(location.source.text()).contains("${");
        let help = match is_from_a_variable {
            true => "Flux drops the quotes here before it substitutes: put them inside the variable's value, as in '\"8080\"'".to_owned(),
            false => help,
        };
        let message = format!("{object} will be refused: {} must be a string", name_of(problem));
        Some(
            report
                .breaks(message)
                .at(field, label)
                .help(help)
                .fix(Remedy::safe("quote it").with(field, Change::Quote)),
        )
    });
}

fn is_boolean(key: &str) -> bool {
    matches!(key, "true" | "false")
}

fn keys(Typed { type_name, field, .. }: Typed, report: &mut Report) {
    let entries = field.entries().take_while(|_| matches!(type_name, "{}string" | "{}bytes"));
    for (key, entry) in entries.filter(|(key, _)| is_boolean(key)) {
        let is_changed = |written: &&str| *written != key && written.chars().all(|c| c.is_ascii_alphabetic());
        if let Some(written) = entry.key_spelling().filter(is_changed) {
            report
                .breaks(format!("{} will have the key `{key}` instead of `{written}`", entry.object()))
                .at(entry, "YAML 1.1 reads this key as a boolean")
                .help(format!("quote it: \"{written}\""))
                .fix(Remedy::safe("quote it").with(entry, Change::QuoteKey));
        }
    }
}
