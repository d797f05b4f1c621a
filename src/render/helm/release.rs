//! One chart with one set of values.

use std::path::PathBuf;
use std::sync::Arc;

use super::capabilities::Served;
use super::random;
use super::values::Values;
use crate::discover::objects::cluster_objects;
use crate::kube::Version;
use crate::kube::resources::with_default_namespace;
use crate::manifest::{Contents, Object, Origin, Place, is_placeholder, stand_in};
use crate::remote::Fetched;
use crate::source::{Source, SourceKind};
use crate::vfs::Files;

#[derive(Clone, Default)]
pub struct Release {
    pub directory: PathBuf,
    /// For a remote chart: the download that holds `directory`, and the line that names the chart.
    pub outside: Option<(Arc<Fetched>, Place)>,
    pub name: Option<String>,
    pub namespace: Option<String>,
    /// For objects that name none, if not the release's.
    pub default_namespace: Option<String>,
    /// Later ones win.
    pub values: Vec<Values>,
    /// Whether the release has further values that we can't see.
    pub is_partial: bool,
    /// Whether some of its values are placeholders, at which the chart may fail.
    pub has_unknown_values: bool,
    /// Whether `values` take the place of the chart's own `values.yaml`.
    pub replaces_defaults: bool,
    /// The APIs that the deployer says the cluster serves. If set, they replace `served`.
    pub api_versions: Vec<String>,
    pub served: Served,
    /// Options that replace all of ours. Kustomize passes these to Helm and nothing else.
    pub exact_options: Option<Vec<String>>,
    pub skips_crds: bool,
    pub skips_tests: bool,
    pub skips_schema: bool,
    /// The Kubernetes version that the deployer gives the chart. It overrides `version`.
    pub stated_version: Option<String>,
    /// Whether the chart is rendered with its defaults alone, as no values for it are known.
    pub has_only_defaults: bool,
    /// Whether `values` are the chart's own test values. They are complete, although nothing here deploys the
    /// chart.
    pub is_for_testing: bool,
    /// Whether `values` are a file beside the chart, to which an unseen deployer may add more.
    pub is_for_an_environment: bool,
    pub version: Option<Version>,
    /// Whether to render it twice, to find the values that it makes at random.
    pub finds_random_values: bool,
}

impl Release {
    pub(super) fn known_name(&self) -> Option<&str> {
        self.name.as_deref().filter(|name| !is_placeholder(name))
    }

    pub(super) fn known_namespace(&self) -> Option<&str> {
        self.namespace.as_deref().filter(|name| !is_placeholder(name))
    }

    /// `again` is a second render, where the chart may make values at random.
    pub(super) fn objects(
        &self,
        text: String,
        again: Option<String>,
        origin: &Arc<dyn Origin>,
        files: &Files,
    ) -> Vec<Object> {
        let path = match &self.outside {
            Some((_, place)) => place.location().source.path.clone(),
            None => files.workdir().relative(&self.directory),
        };
        let read = |text: String| {
            let source = Source::new(path.clone(), SourceKind::Rendered, text);
            let marked =
                stand_in::mark(source.text(), self.known_name().is_none(), self.known_namespace().is_none());
            cluster_objects(&Contents::read_as(source, &marked))
        };
        let objects = match again {
            Some(again) => random::mask(read(text), &read(again)),
            None => read(text),
        };
        objects.into_iter().map(|object| self.placed(object, origin)).collect()
    }

    pub(super) fn placed(&self, object: Object, origin: &Arc<dyn Origin>) -> Object {
        let namespace =
            self.default_namespace.as_deref().or(self.known_namespace()).unwrap_or(stand_in::NAMESPACE);
        let object = with_default_namespace(object, Some(namespace)).with_origin(origin.clone());
        if self.is_partial { object.into_fragment() } else { object }
    }
}
