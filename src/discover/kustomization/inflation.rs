//! A chart that Kustomize has Helm render. Kustomize pastes its settings into Helm's command line
//! and into the paths of files that it writes, and checks none of them.

use std::path::{Component, Path};
use std::sync::LazyLock;

use regex::Regex;

use super::settings::entries;
use crate::manifest::Field;

/// Each setting under its own name, and the one that it has in `helmChartInflationGenerator`.
const NAME: [&str; 2] = ["name", "chartName"];
const VERSION: [&str; 2] = ["version", "chartVersion"];
const REPOSITORY: [&str; 2] = ["repo", "chartRepoUrl"];
const CHART_HOME: [&str; 1] = ["chartHome"];
const CONFIG_HOME: [&str; 2] = ["configHome", "helmHome"];

/// Functions that Helm takes away from a chart's templates, but not from a `nameTemplate`.
static MACHINE_FUNCTION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?s)\{\{.*\b(?:env|expandenv|getHostByName)\b.*\}\}").expect("the pattern is valid")
});

pub struct Inflation<'a> {
    pub chart: Field<'a>,
    /// The mappings that may say where charts, and Helm's own files, lie.
    pub globals: Vec<Field<'a>>,
}

impl<'a> Inflation<'a> {
    pub fn repository(&self) -> Option<&'a str> {
        self.own(&REPOSITORY).pop()
    }

    pub fn values_files(&self) -> Vec<Field<'a>> {
        let main = ["valuesFile", "values"].into_iter().flat_map(|key| entries(self.chart, key));
        main.chain(self.further_values_files()).collect()
    }

    fn further_values_files(&self) -> impl Iterator<Item = Field<'a>> {
        entries(self.chart, "additionalValuesFiles").flat_map(Field::items)
    }

    /// Where the chart lies, or would be unpacked, from the kustomization.
    pub fn folder(&self) -> String {
        let home = self.global(&CHART_HOME).pop().unwrap_or("charts");
        let name = self.own(&NAME).pop().unwrap_or_default();
        match self.repository().and(self.own(&VERSION).pop()) {
            Some(version) => format!("{home}/{name}-{version}/{name}"),
            None => format!("{home}/{name}"),
        }
    }

    /// Why Helm must not be run with these settings, for the kustomization in `directory`.
    pub fn objection(&self, directory: &Path) -> Option<String> {
        let any = |texts: Vec<&str>, test: fn(&str) -> bool| texts.into_iter().any(test);
        let is_flag = |text: &str| text.starts_with('-');
        let leaves = |path: &str| {
            Path::new(path).components().any(|it| !matches!(it, Component::Normal(_) | Component::CurDir))
        };
        // Helm splits the path of a values file at commas, and a second path could follow.
        let is_no_name = |text: &str| text.contains(['\\', ',']) || text.split('/').any(|part| part == "..");
        let has_comma = |file: &str| directory.join(file).to_string_lossy().contains(',');
        let reads_the_machine = |text: &str| MACHINE_FUNCTION.is_match(text);
        let mut homes = self.global(&CHART_HOME);
        homes.dedup();
        let problem = if any(self.own(&["releaseName"]), is_flag) || any(self.own(&NAME), is_flag) {
            "a name that helm would take for a flag"
        } else if any(self.own(&NAME), is_no_name) || any(self.own(&VERSION), is_no_name) {
            "a name or a version that helm would take for a path"
        } else if self.further_values_files().filter_map(Field::raw).any(has_comma) {
            "a values file whose path holds a comma"
        } else if any(self.own(&["nameTemplate"]), reads_the_machine) {
            "a nameTemplate that reads the environment"
        } else if any(self.global(&CONFIG_HOME), leaves) {
            "a configHome outside the repository"
        } else if homes.iter().any(|home| Path::new(home).has_root()) {
            "a chartHome that is an absolute path"
        } else if homes.len() > 1 || [NAME, VERSION, REPOSITORY].iter().any(|keys| self.own(keys).len() > 1) {
            "a setting twice"
        } else {
            return None;
        };
        Some(format!("it gives a chart {problem}"))
    }

    fn own(&self, keys: &[&str]) -> Vec<&'a str> {
        texts(self.chart, keys)
    }

    fn global(&self, keys: &[&str]) -> Vec<&'a str> {
        self.globals.iter().flat_map(|map| texts(*map, keys)).collect()
    }
}

/// A version may be written as a number.
fn texts<'a>(map: Field<'a>, keys: &[&str]) -> Vec<&'a str> {
    let fields = keys.iter().flat_map(|key| entries(map, key));
    fields.filter_map(|field| field.raw().or(field.spelling())).filter(|text| !text.is_empty()).collect()
}
