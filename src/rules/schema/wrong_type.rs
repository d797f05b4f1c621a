use super::survey::{name_of, report_each};
use crate::finding::Report;
use crate::rules::Context;
use crate::schema::Fault;
use crate::yaml::Value;

pub fn check(cx: &Context, report: &mut Report) {
    report_each(cx, report, |problem, report| {
        let Fault::WrongType { expected } = problem.fault else { return None };
        let value = problem.field.node()?.value();
        let found = match value {
            Value::Str(_) => "a string",
            Value::Bool(_) => "a boolean",
            Value::Int(_) | Value::Null => "a number",
            Value::Float(_) => "a fraction",
            Value::Seq => "a list",
            Value::Map => "a mapping",
        };
        let help = match (value, expected) {
            (Value::Str(text), _) if text.parse::<f64>().is_ok() && expected.ends_with("number") => {
                "remove the quotes"
            }
            (Value::Str("true" | "false"), "true or false") => "remove the quotes",
            (Value::Bool(_) | Value::Int(_) | Value::Float(_), "a string") => "quote it",
            (_, "a list") => "start each item with `- `",
            (Value::Seq, "a mapping") => "remove the `- ` before its keys",
            _ => &format!("write {expected}"),
        };
        let message =
            format!("{} will be refused: {} must be {expected}", problem.field.object(), name_of(problem));
        Some(report.breaks(message).at(problem.field, format!("this is {found}")).help(help))
    });
}
