//! `helm template`, on copies of a chart and its values.

use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

use super::chart::Chart;
use super::values::Values;
use crate::render::environment::Environment;
use crate::render::failure::Failure;
use crate::render::request::{Request, copy_of};
use crate::render::values_schema;
use crate::text;
use crate::vfs::{Boundary, Files, is_within};

/// A request with the chart's files and no values yet.
pub fn request(
    (directory, chart): (&Path, &Chart),
    boundary: &Boundary,
    files: &Files,
) -> Result<Request, Failure> {
    let mut request = Request::new(directory);
    for (file, destination) in &chart.files {
        request.files.insert(copy_of(destination), files.bytes(file)?);
    }
    request.files.extend(chart.fetched.iter().map(|(path, bytes)| (copy_of(path), bytes.clone())));
    if request.files.iter().any(|(file, bytes)| values_schema::refers_outside(file, || Some(bytes.clone()))) {
        request.options.push(values_schema::SKIP.to_owned());
    }
    request.is_storable = chart.files.iter().all(|(file, _)| is_within(file, &boundary.directory));
    Ok(request)
}

/// `options` come last, so they may end in `--` and the release's name.
pub fn with_values(
    mut request: Request,
    values: &[Values],
    options: &[String],
    environment: Environment,
) -> Result<Request, Failure> {
    for values in values {
        values.add_to(&mut request, environment)?;
    }
    request.options.extend_from_slice(options);
    Ok(request)
}

/// Helm's message on one line, without its advice.
pub fn said(message: &str) -> String {
    // Helm 3 words the place of an error as Go does.
    static PLACE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"template: (\S+:\d+:\d+): executing").expect("the pattern is valid"));
    let said = text::on_one_line(message.split("\n\nUse --debug").next().unwrap_or_default());
    PLACE.replace_all(&said, "$1 executing").into_owned()
}

/// Strips the chain of `include` calls from Helm's message, which leaves the cause.
pub fn innermost(said: &str) -> &str {
    said.rsplit("error calling include: ").next().unwrap_or_default()
}
