//! HorizontalPodAutoscalers of every version, and KEDA's ScaledObjects, each of which makes one.

use foldhash::HashMap;

use super::kinds;
use super::workload::Workload;
use crate::manifest::{Bundle, Field, Found, Object};

/// KEDA's `maxReplicaCount` when it is not set.
const KEDA_DEFAULT_MAX: i64 = 100;

/// Where `autoscaling/v1` keeps the metrics that it has no field for.
pub(super) const V1_METRICS: &str = "autoscaling.alpha.kubernetes.io/metrics";

#[derive(Clone, Copy)]
pub struct Autoscaler<'a> {
    pub object: &'a Object,
}

/// A metric that is a percentage of what pods request.
pub struct Utilization<'a> {
    pub resource: &'a str,
    /// `None` for all of a pod's containers.
    pub container: Option<&'a str>,
    /// Unset for the default metric.
    pub field: Field<'a>,
}

/// A target's namespace, kind and name.
pub type TargetKey<'a> = (Option<&'a str>, &'a str, &'a str);

impl<'a> Autoscaler<'a> {
    pub fn all(bundle: &'a Bundle) -> impl Iterator<Item = Self> {
        let objects = bundle.of_kind(kinds::AUTOSCALER).chain(bundle.of_kind(kinds::KEDA_SCALED_OBJECT));
        objects.map(|object| Self { object })
    }

    /// The autoscalers that aren't paused, each with its target if the bundle has exactly one candidate.
    /// Those whose target is scaled to zero are left out.
    pub fn with_targets<'c>(
        bundle: &'a Bundle,
        workloads: &'c [Workload<'a>],
    ) -> Vec<(Self, Option<&'c Workload<'a>>)> {
        let mut scalers = Self::all(bundle).filter(|scaler| !scaler.may_be_paused()).peekable();
        if scalers.peek().is_none() {
            return Vec::new();
        }
        // Each workload is listed under its file, and under `None` for any file.
        let mut by_key: HashMap<(TargetKey, Option<usize>), Vec<_>> = HashMap::default();
        for workload in workloads.iter().filter(|workload| workload.kind.has_scale()) {
            let object = workload.object;
            let key = (object.namespace(), object.kind(), object.name().unwrap_or_default());
            for file in [Some(object.file_key()), None] {
                by_key.entry((key, file)).or_default().push(workload);
            }
        }
        let mut settled = HashMap::default();
        let mut target_of = |scaler: Self| {
            let target = scaler.target_key()?;
            let (key, candidates) = [Some(scaler.object.file_key()), None]
                .into_iter()
                .find_map(|file| by_key.get_key_value(&(target, file)))?;
            let are_equal =
                || Found::among(candidates.iter().map(|workload| workload.object)).one().is_some();
            let is_settled = candidates.len() == 1 || *settled.entry(key).or_insert_with(are_equal);
            (is_settled && !bundle.are_alternatives(scaler.object, candidates[0].object))
                .then_some(candidates[0])
        };
        let pairs = scalers.map(|scaler| (scaler, target_of(scaler)));
        pairs.filter(|(_, target)| !target.is_some_and(Workload::is_idle)).collect()
    }

    pub fn is_keda(self) -> bool {
        self.object.is(kinds::KEDA_SCALED_OBJECT)
    }

    pub fn target(self) -> Field<'a> {
        self.object.at("spec.scaleTargetRef")
    }

    /// As written, placeholders included.
    pub fn target_key(self) -> Option<TargetKey<'a>> {
        let kind = self.target().get("kind").raw().unwrap_or("Deployment");
        Some((self.object.namespace(), kind, self.target().get("name").raw()?))
    }

    pub fn bounds(self) -> (Field<'a>, Field<'a>) {
        let (least, most) = if self.is_keda() {
            ("minReplicaCount", "maxReplicaCount")
        } else {
            ("minReplicas", "maxReplicas")
        };
        let spec = self.object.at("spec");
        (spec.get(least), spec.get(most))
    }

    /// The fewest and the most pods that the autoscaler runs. KEDA's scaling to zero is left out.
    pub fn range(self) -> Option<(i64, i64)> {
        let (least, most) = self.bounds();
        let most = if self.is_keda() { most.int_or(KEDA_DEFAULT_MAX) } else { most.int() };
        Some((least.int_or(1)?.max(1), most?))
    }

    /// The name of the HPA that does the scaling. Two autoscalers that share one don't compete.
    pub fn hpa_name(self) -> Option<String> {
        let own = self.object.name()?;
        if !self.is_keda() {
            return Some(own.to_owned());
        }
        let chosen = self.object.at("spec.advanced.horizontalPodAutoscalerConfig.name");
        chosen.or_default(|name| name.raw().map(str::to_owned), format!("keda-hpa-{own}"))
    }

    pub fn may_adopt_an_hpa(self) -> bool {
        self.may_be_annotated("scaledobject.keda.sh/transfer-hpa-ownership")
    }

    fn may_be_paused(self) -> bool {
        ["autoscaling.keda.sh/paused", "autoscaling.keda.sh/paused-replicas"]
            .iter()
            .any(|key| self.may_be_annotated(key))
    }

    fn may_be_annotated(self, key: &str) -> bool {
        let value = self.object.annotation(key);
        self.is_keda() && value.is_set() && value.raw() != Some("false")
    }

    fn metrics(self) -> Field<'a> {
        self.object.at(if self.is_keda() { "spec.triggers" } else { "spec.metrics" })
    }

    pub fn has_several_metrics(self) -> bool {
        self.metrics().items().nth(1).is_some() || self.object.annotation(V1_METRICS).is_set()
    }

    pub fn utilizations(self) -> Vec<Utilization<'a>> {
        let metrics = self.metrics();
        if self.is_keda() {
            return metrics.items().filter_map(Utilization::of_trigger).collect();
        }
        if !metrics.is_empty().is_yes() {
            return metrics.items().filter_map(Utilization::of_metric).collect();
        }
        let field = self.object.at("spec.targetCPUUtilizationPercentage");
        let uses_cpu = field.is_set() || !self.has_several_metrics();
        uses_cpu.then_some(Utilization { resource: "cpu", container: None, field }).into_iter().collect()
    }
}

impl<'a> Utilization<'a> {
    /// The controller goes by which target is set, whatever its `type` says, and prefers a value.
    fn of_metric(metric: Field<'a>) -> Option<Self> {
        let (source, container) = match metric.get("type").text()? {
            "Resource" => (metric.get("resource"), None),
            "ContainerResource" => {
                (metric.get("containerResource"), Some(metric.at("containerResource.container").text()?))
            }
            _ => return None,
        };
        let field = source.at("target.averageUtilization").or(source.get("targetAverageUtilization"));
        let value = source.at("target.averageValue").or(source.get("targetAverageValue"));
        let resource = source.get("name").text()?;
        (field.is_set() && value.is_absent().is_yes()).then_some(Self { resource, container, field })
    }

    fn of_trigger(trigger: Field<'a>) -> Option<Self> {
        let resource = trigger.get("type").text().filter(|kind| ["cpu", "memory"].contains(kind))?;
        let field = trigger.get("metricType").or(trigger.at("metadata.type"));
        let container =
            Some(trigger.at("metadata.containerName").text_or("")?).filter(|name| !name.is_empty());
        (field.text()? == "Utilization").then_some(Self { resource, container, field })
    }
}
