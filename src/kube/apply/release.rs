//! A HelmRelease or Application that installs a chart known to bring a fail-closed webhook.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use serde::Deserialize;
use serde_yaml::Value;

use super::{Plan, Wait, argo, flux};
use crate::kube::gitops::{LOCAL_CLUSTER, LOCAL_SERVER};
use crate::kube::kinds;
use crate::manifest::{Bundle, Field, Object};
use crate::yaml;

static CHARTS: LazyLock<Vec<Chart>> =
    LazyLock::new(|| yaml::embedded(include_str!("../../../rules/webhook-charts.yaml")));

/// The opening comment of `rules/webhook-charts.yaml` describes the fields.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct Chart {
    chart: String,
    intercepts: BTreeMap<String, Vec<String>>,
    #[serde(default)]
    defaults: BTreeMap<String, Value>,
}

pub struct Release<'a> {
    /// Where the chart is named.
    pub field: Field<'a>,
    bundle: &'a Bundle,
    chart: &'static Chart,
    /// Whether the input gives Applications a health check. Finding out reads every file.
    has_health_check: OnceLock<bool>,
}

impl<'a> Release<'a> {
    /// The releases that install such a chart into the bundle's own cluster, with the webhook left on.
    pub fn all_of(bundle: &'a Bundle) -> Vec<Self> {
        let mut releases = Vec::new();
        let mut add = |field: Field<'a>, name: Option<&str>, keeps: &dyn Fn(&str, &Value) -> bool| {
            let named = CHARTS.iter().filter(|chart| Some(chart.chart.as_str()) == name);
            let unchanged = named.filter(|chart| chart.defaults.iter().all(|(key, value)| keeps(key, value)));
            releases.extend(unchanged.map(|chart| Self {
                field,
                bundle,
                chart,
                has_health_check: OnceLock::new(),
            }));
        };
        for release in bundle.of_kind(kinds::FLUX_HELM_RELEASE) {
            let spec = release.at("spec");
            if spec.get("kubeConfig").is_set() || spec.get("suspend").bool() == Some(true) {
                continue;
            }
            let (field, reference) = (spec.at("chart.spec.chart"), spec.at("chartRef.name"));
            let name = field.text().or_else(|| {
                let repository =
                    bundle.resolve(kinds::FLUX_OCI_REPOSITORY, reference.text()?, release).one()?;
                repository.at("spec.url").text()?.rsplit('/').next()
            });
            add(field.or(reference), name, &|key, default| {
                spec.get("valuesFrom").is_empty().is_yes() && is_default(spec.get("values").at(key), default)
            });
        }
        for application in bundle.of_kind(kinds::ARGO_APPLICATION).filter(|object| is_local(object)) {
            for source in application.at("spec.sources").items().chain([application.at("spec.source")]) {
                let chart = source.get("chart");
                add(chart, chart.text(), &|key, default| argo_keeps(source.get("helm"), key, default));
            }
        }
        releases
    }

    pub fn chart(&self) -> &str {
        &self.chart.chart
    }

    pub fn intercepts(&self, object: &Object) -> bool {
        let kinds = self.chart.intercepts.get(object.group());
        kinds.into_iter().flatten().any(|kind| kind == "*" || kind == object.kind())
    }

    /// Whether `plan` may apply `object`, of the release's own bundle, while the chart is starting.
    pub fn races_within(&self, plan: &Plan, object: &Object, bundles: &[&Bundle]) -> bool {
        let release = self.field.object();
        // A controller installs the chart in its own time, so the order within a stage is moot.
        let is_earlier = if plan.retries.is_no() && !plan.is_assumed {
            plan.is_after(release, object)
        } else {
            plan.holds_back(object, release)
        };
        !is_earlier
            && !self.bundle.are_alternatives(object, release)
            && match plan.wait(release, object) {
                Wait::Never | Wait::WithFlag => true,
                Wait::WithHealthCheck => {
                    !self.has_health_check.get_or_init(|| adds_application_health(bundles))
                }
                Wait::Always | Wait::Unknown => false,
            }
    }

    /// Whether Flux may apply `other`, another of `bundles`, while the chart is starting.
    pub fn races_with(&self, other: &Bundle, bundles: &[&Bundle]) -> bool {
        let both = flux::kustomization_of(other).zip(flux::kustomization_of(self.bundle));
        both.is_some_and(|(consumer, provider)| flux::races(consumer, provider, self.field.object(), bundles))
    }

    /// What to write so that another Flux Kustomization waits for the chart.
    pub fn how_to_depend_on(&self) -> String {
        flux::how_to_wait_for(self.bundle.deployed_by.as_ref())
    }
}

fn adds_application_health(bundles: &[&Bundle]) -> bool {
    let mut files = bundles.iter().flat_map(|bundle| bundle.objects().chunk_by(Object::shares_file_with));
    files.any(|file| argo::adds_application_health(file[0].source().text()))
}

fn is_local(application: &Object) -> bool {
    let destination = application.at("spec.destination");
    destination.get("name").text() == Some(LOCAL_CLUSTER)
        || destination.get("server").text().is_some_and(|server| server.starts_with(LOCAL_SERVER))
}

fn is_default(value: Field, default: &Value) -> bool {
    value.is_absent().is_yes() || value.deserialize::<Value>().as_ref() == Some(default)
}

/// Whether `key` keeps its default under all four ways in which an Application gives values.
fn argo_keeps(helm: Field, key: &str, default: &Value) -> bool {
    let inline = serde_yaml::from_str::<Value>(helm.get("values").raw().unwrap_or("{}"));
    helm.get("valueFiles").is_empty().is_yes()
        && is_default(helm.get("valuesObject").at(key), default)
        && helm.get("parameters").items().all(|parameter| parameter.get("name").raw() != Some(key))
        && inline.is_ok_and(|values| {
            key.split('.')
                .try_fold(&values, |value, part| value.get(part))
                .is_none_or(|value| value == default)
        })
}

/// Whether the chart of this name seems to be that of the operator whose API `group` is: the group's
/// domain is named after it, or its webhook is known to guard the group.
pub fn chart_seems_to_serve(chart: &str, group: &str) -> bool {
    let is_named_after = |subject: &str| group.rsplit('.').skip(1).any(|part| part == subject);
    group.rsplit('.').nth(1) == Some(chart)
        || chart.strip_suffix("-operator").is_some_and(is_named_after)
        || CHARTS.iter().any(|known| known.chart == chart && known.intercepts.contains_key(group))
}
