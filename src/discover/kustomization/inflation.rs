//! A chart that a kustomization has Helm render. Each setting has a second name in `helmChartInflationGenerator`.

use super::settings::{as_text, entry};
use crate::manifest::Field;

pub struct Inflation<'a> {
    pub chart: Field<'a>,
    /// The mappings that may say where charts lie. The last that does counts.
    pub globals: Vec<Field<'a>>,
}

impl<'a> Inflation<'a> {
    pub fn name(&self) -> Option<Field<'a>> {
        self.own(["name", "chartName"])
    }

    pub fn version(&self) -> String {
        self.own(["version", "chartVersion"]).map(as_text).unwrap_or_default().into_owned()
    }

    pub fn repository(&self) -> Option<String> {
        self.own(["repo", "chartRepoUrl"]).map(|url| as_text(url).into_owned())
    }

    pub fn main_values_file(&self) -> Option<Field<'a>> {
        self.own(["valuesFile", "values"])
    }

    pub fn inline_values(&self) -> Option<Field<'a>> {
        self.own(["valuesInline", "valuesLocal"])
    }

    pub fn values_files(&self) -> impl Iterator<Item = Field<'a>> {
        self.main_values_file().into_iter().chain(entry(self.chart, "additionalValuesFiles").items())
    }

    /// Where the chart lies, or would be unpacked, from the kustomization.
    pub fn folder(&self) -> String {
        let mut homes = self.globals.iter().map(|map| as_text(entry(*map, "chartHome")));
        let home = homes.rfind(|home| !home.is_empty()).unwrap_or("charts".into());
        let (name, version) = (self.name().map(as_text).unwrap_or_default(), self.version());
        match self.repository().filter(|_| !version.is_empty()) {
            Some(_) => format!("{home}/{name}-{version}/{name}"),
            None => format!("{home}/{name}"),
        }
    }

    fn own(&self, keys: [&str; 2]) -> Option<Field<'a>> {
        keys.into_iter()
            .map(|key| entry(self.chart, key))
            .find(|field| field.is_set() && field.raw() != Some(""))
    }
}
