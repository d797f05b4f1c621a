//! What an error of Helm's means, and which line it is about.

use super::blame::Blame;
use super::command;
use super::reads::Reads;
use super::release::Release;
use super::run::Run;
use crate::finding::UncheckedCode;
use crate::render::failure::Failure;
use crate::source::Location;

/// What Helm says when a chart's own checks refuse the values.
const WANTS_VALUES: [&str; 2] = ["execution error at", "values don't meet the specifications"];

/// What Go's templates say when a function is given a value that isn't there.
const MEETS_NIL: [&str; 6] = [
    "nil pointer",
    "untyped nil",
    "interface {} is nil",
    "; got interface {}",
    "invalid value; expected",
    "invalid type for comparison",
];

pub fn explain(message: &str, run: &Run, blame: &Blame) -> (Failure, Location) {
    let in_template = blame.templates.template_blamed_in(message);
    let line =
        in_template.as_ref().map_or("", |at| at.source.line_span(at.start().line).of(at.source.text()));
    let mut failure = saved_as_utf16(message, run).unwrap_or_else(|| diagnose(run.release, message, line));
    let is_of_values =
        matches!(failure, Failure::RefusesValues(_)) || blame.release.is_some() || in_template.is_none();
    let key = is_of_values.then(|| blame.written.refused(message, line)).flatten();
    if let (Failure::RefusesValues(said), Some((keys, _))) = (&mut failure, &key) {
        let (reads, path) =
            (Reads::of(&run.tree, ""), Vec::from_iter(keys.iter().map(|it| (*it).to_owned())));
        let meant = reads.default_from(0, &path).is_none().then(|| reads.meant_by(&path)).flatten();
        said.extend(meant.map(|it| format!("; did you mean {it}?")));
    }
    let place = key.map(|(_, field)| field.place()).or(blame.release.clone());
    (failure, place.map_or_else(|| blame.templates.blamed_in(message), |it| it.location()))
}

/// Helm's own message for such a file quotes garbled text, and rarely names the cause.
fn saved_as_utf16(message: &str, run: &Run) -> Option<Failure> {
    let is_utf16 = |bytes: &[u8]| bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff");
    let files = run.chart.files.iter().filter(|(_, bytes)| is_utf16(bytes));
    let name =
        files.filter_map(|(path, _)| path.file_name()?.to_str()).find(|name| message.contains(name))?;
    Some(Failure::Broken(format!("{name} is saved as UTF-16, which Helm can't read: save it as UTF-8")))
}

/// Tells a chart that only needs more values from one that is broken.
fn diagnose(release: &Release, message: &str, line: &str) -> Failure {
    let said = command::said(message);
    // The message quotes only the last step of a pipeline, so look at the template's line too.
    let lacks_a_value = MEETS_NIL.iter().any(|sign| said.contains(sign))
        && (said.contains(".Values") || line.contains(".Values"))
        && (release.values.is_empty() || release.is_partial || release.is_for_an_environment);
    if said.contains("chart requires kubeVersion")
        && release.version.is_none()
        && release.stated_version.is_none()
    {
        Failure::Unchecked(UncheckedCode::NeedsValues, format!("{said}; pass --kubernetes-version"))
    } else if lacks_a_value
        || (release.has_unknown_values && said.contains("executing"))
        || WANTS_VALUES.iter().any(|sign| said.contains(sign))
    {
        Failure::RefusesValues(said)
    } else {
        Failure::Broken(command::innermost(&said).to_owned())
    }
}
