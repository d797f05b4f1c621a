//! `helm template`, on copies of a chart and its values.

use std::io;
use std::path::Path;

use super::chart::Chart;
use super::values::Values;
use crate::render::failure::Failure;
use crate::render::output::Environment;
use crate::render::request::{Request, copy_of};
use crate::render::values_schema;
use crate::text;
use crate::vfs::{Boundary, Files, Reading, is_within};

/// `options` come last, so they may end in `--` and the release's name.
pub fn request(
    (directory, chart): (&Path, &Chart),
    options: &[String],
    values: &[Values],
    boundary: &Boundary,
    files: &Files,
) -> io::Result<Request> {
    let mut request = Request::new(directory);
    for (file, destination) in &chart.files {
        request.files.insert(copy_of(destination), files.bytes(file)?);
    }
    if request.files.iter().any(|(file, bytes)| values_schema::refers_outside(file, || Some(bytes.clone()))) {
        request.options.push(values_schema::SKIP.to_owned());
    }
    for values in values {
        values.add_to(&mut request, files)?;
    }
    request.options.extend_from_slice(options);
    request.fetches_dependencies = !chart.absent.is_empty();
    let is_inside = |path: &Path| is_within(path, &boundary.directory);
    request.is_storable = chart.absent.is_empty()
        && !boundary.is_download
        && chart.files.iter().all(|(file, _)| is_inside(file))
        && values.iter().all(|values| values.is_from_repository(is_inside));
    Ok(request)
}

/// What Helm prints for the chart in `directory`, which `files` holds.
pub fn template(
    directory: &Path,
    options: &[String],
    values: &[Values],
    boundary: &Boundary,
    files: &Files,
    environment: Environment,
) -> Result<String, Failure> {
    let chart = Chart::read(directory, boundary, files)?;
    files.record(Reading::Met, chart.files.iter().map(|(file, _)| files.real(file)));
    chart.check_dependencies(environment.allow_network)?;
    let request = request((directory, &chart), options, values, boundary, files)?;
    environment.render(&Request { allow_network: environment.allow_network, ..request }).map_err(|failure| {
        match failure {
            Failure::Broken(message) => Failure::Broken(said(&message)),
            other => other,
        }
    })
}

/// Helm's message on one line, without its advice.
pub fn said(message: &str) -> String {
    text::on_one_line(message.split("\n\nUse --debug").next().unwrap_or_default())
}
