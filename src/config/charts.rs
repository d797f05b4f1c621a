//! The `charts` key: the sets of values that a chart is deployed with.

use std::path::PathBuf;

use anyhow::Result;
use serde::Deserialize;

use super::{Config, error_at};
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

pub(super) fn validate(config: &Config) -> Result<()> {
    for (index, chart) in config.settings.charts.iter().enumerate() {
        let field = |key| config.item("charts", index).map(|item| item.get(key));
        let directory = config.resolve(&chart.path);
        if !directory.join("Chart.yaml").is_file() {
            return Err(error_at(field("path"), format!("{} holds no Chart.yaml", chart.path.display())));
        }
        let is_missing = |file: &&PathBuf| !config.resolve(file).is_file() && !directory.join(file).is_file();
        if let Some(file) = chart.values.iter().find(is_missing) {
            return Err(error_at(field("values"), format!("there is no values file {}", file.display())));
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
