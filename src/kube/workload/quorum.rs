//! Clustered programs whose pods become ready only once they have a quorum.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Container, Workload};
use crate::kube::kinds;
use crate::manifest::{Bundle, Field};
use crate::yaml;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Program {
    name: String,
    images: Vec<String>,
    probes: Vec<String>,
    unless: Vec<String>,
    #[serde(default)]
    mentions: Vec<String>,
}

static PROGRAMS: LazyLock<Vec<Program>> =
    LazyLock::new(|| yaml::embedded(include_str!("../../../rules/quorum-programs.yaml")));

impl Program {
    fn needs_quorum_for(&self, probe: Field) -> bool {
        let url = probe.at("httpGet.path").text().unwrap_or_default();
        let command = probe.at("exec.command").strings().collect::<Vec<_>>().join(" ");
        let asks = |wanted: &String| url.split('?').next() == Some(wanted) || command.contains(wanted);
        self.probes.iter().any(asks) && !self.unless.iter().any(|it| url.contains(it) || command.contains(it))
    }
}

impl<'a> Workload<'a> {
    /// The program and its readiness probe, if that needs peers whom it finds through `service`.
    pub fn quorum_probe(&self, service: &str, bundle: &'a Bundle) -> Option<(&'static str, Field<'a>)> {
        self.pod.main_containers().find_map(|container| {
            let probe = container.field.get("readinessProbe");
            let image = container.image()?.program();
            let program =
                PROGRAMS.iter().find(|program| program.images.iter().any(|known| known == image))?;
            let settings = self.settings(container, bundle);
            let mentions = |word: &str| settings.iter().any(|text| text.contains(word));
            let is_in_use = program.mentions.is_empty() || program.mentions.iter().any(|word| mentions(word));
            (program.needs_quorum_for(probe) && is_in_use && mentions(&format!(".{service}")))
                .then_some((program.name.as_str(), probe))
        })
    }

    /// The text that configures a container.
    fn settings(&self, container: Container<'a>, bundle: &'a Bundle) -> Vec<&'a str> {
        let names = self.pod.spec.get("volumes").items().filter_map(|it| it.at("configMap.name").raw());
        let maps = names.filter_map(|name| bundle.resolve(kinds::CONFIG_MAP, name, self.object).one());
        let files = maps.flat_map(|map| map.at("data").entries()).map(|(_, file)| file);
        let env = container.field.get("env").items().map(|variable| variable.get("value"));
        container.command_line().chain(env).chain(files).filter_map(Field::raw).collect()
    }
}
