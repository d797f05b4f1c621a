//! The `charts` key: the sets of values that a chart is deployed with.

use std::path::PathBuf;

use anyhow::Result;
use serde::Deserialize;

use super::{Config, error_at, outside};
use crate::text;
use crate::vfs::Files;

#[derive(Clone, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct ChartConfig {
    pub path: PathBuf,
    #[serde(default)]
    pub values: Vec<PathBuf>,
    pub release: Option<String>,
    pub namespace: Option<String>,
    pub cluster: Option<String>,
    /// The folder that its paths start from.
    #[serde(skip)]
    pub start: PathBuf,
    /// The real paths of `path` and of `values`.
    #[serde(skip)]
    pub directory: PathBuf,
    #[serde(skip)]
    pub values_files: Vec<PathBuf>,
}

impl ChartConfig {
    /// Tells this entry from the chart's other entries.
    pub fn label(&self) -> Option<String> {
        let files = self.values.iter().map(|file| file.to_string_lossy().into_owned());
        let parts: Vec<_> = self.release.iter().chain(&self.namespace).cloned().chain(files).collect();
        (!parts.is_empty()).then(|| parts.join(", "))
    }
}

/// Finds the files that each entry names, or says why it can't.
pub(super) fn locate(config: &mut Config, files: &Files) -> Result<()> {
    for index in 0..config.settings.charts.len() {
        let found = files_of(config, index, files)?;
        let chart = &mut config.settings.charts[index];
        (chart.directory, chart.values_files) = found;
    }
    Ok(())
}

fn files_of(config: &Config, index: usize, files: &Files) -> Result<(PathBuf, Vec<PathBuf>)> {
    let chart = &config.settings.charts[index];
    let field = |key| config.item("charts", index).map(|item| item.get(key));
    let directory = files.real(&chart.start.join(&chart.path));
    if !config.may_name(&directory) {
        return Err(outside(&chart.path, field("path"), "a config of its own"));
    }
    if !files.is_file(&directory.join("Chart.yaml")) {
        return Err(error_at(field("path"), format!("{} holds no Chart.yaml", chart.path.display())));
    }
    let mut values = Vec::new();
    for (position, file) in chart.values.iter().enumerate() {
        // A values file is relative to the config, like every path in it. People also write it relative to
        // the chart, so try both.
        let places = [files.real(&chart.start.join(file)), files.real(&directory.join(file))];
        let item = field("values").and_then(|list| list.items().nth(position));
        match places.iter().find(|path| config.may_name(path) && files.is_file(path)) {
            Some(path) => values.push(path.clone()),
            None if places.iter().all(|path| config.may_name(path)) => {
                return Err(error_at(item, format!("there is no values file {}", file.display())));
            }
            None => return Err(outside(file, item, "--values")),
        }
    }
    if let Some(name) = chart.cluster.as_deref().filter(|name| config.cluster_named(name).is_none()) {
        let suggestion = text::suggestion(name, config.cluster_names());
        return Err(error_at(field("cluster"), format!("there is no cluster `{name}`{suggestion}")));
    }
    Ok((directory, values))
}
