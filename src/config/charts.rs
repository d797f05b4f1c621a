//! The `charts` key: the sets of values that a chart is deployed with.

use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::Deserialize;

use super::{Config, error_at, outside, paths};
use crate::text;

#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct ChartConfig {
    pub path: PathBuf,
    #[serde(default)]
    pub values: Vec<PathBuf>,
    pub release: Option<String>,
    pub namespace: Option<String>,
    pub cluster: Option<String>,
}

impl ChartConfig {
    /// What tells it from the chart's other sets.
    pub fn label(&self) -> Option<String> {
        let files = self.values.iter().map(|file| file.to_string_lossy().into_owned());
        let parts: Vec<_> = self.release.iter().chain(&self.namespace).cloned().chain(files).collect();
        (!parts.is_empty()).then(|| parts.join(", "))
    }
}

impl Config {
    /// Where a values file of `chart` may lie, likeliest first. Like every path of the config it
    /// starts from there, but people also mean the chart's own.
    pub fn places_of_values(&self, chart: &Path, file: &Path) -> Vec<PathBuf> {
        let places = [self.resolve(file), paths::real(&chart.join(file))];
        places.into_iter().filter(|path| self.may_name(path)).collect()
    }
}

pub(super) fn validate(config: &Config) -> Result<()> {
    for (index, chart) in config.settings.charts.iter().enumerate() {
        let field = |key| config.item("charts", index).map(|item| item.get(key));
        let directory = config.resolve(&chart.path);
        if !config.may_name(&directory) {
            return Err(outside(&chart.path, field("path"), "a config of its own"));
        }
        if !directory.join("Chart.yaml").is_file() {
            return Err(error_at(field("path"), format!("{} holds no Chart.yaml", chart.path.display())));
        }
        for (position, file) in chart.values.iter().enumerate() {
            let places = config.places_of_values(&directory, file);
            if !places.iter().any(|path| path.is_file()) {
                let item = field("values").and_then(|list| list.items().nth(position));
                return Err(match places.len() {
                    2 => error_at(item, format!("there is no values file {}", file.display())),
                    _ => outside(file, item, "--values"),
                });
            }
        }
        if let Some(name) = chart.cluster.as_deref().filter(|name| config.cluster_named(name).is_none()) {
            return Err(error_at(
                field("cluster"),
                format!("there is no cluster `{name}`{}", text::suggestion(name, config.cluster_names())),
            ));
        }
    }
    Ok(())
}
