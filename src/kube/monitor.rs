//! The Prometheus operator's ServiceMonitors and PodMonitors.

use super::{LabelIndex, LabelledObjects, Labels, Selector, kinds};
use crate::manifest::{Answer, Bundle, Field, Object, Positions};

pub struct Monitor<'a> {
    pub object: &'a Object,
    pub selector: Selector,
}

impl<'a> Monitor<'a> {
    pub fn all(bundle: &'a Bundle) -> impl Iterator<Item = Self> {
        let objects = bundle.of_kind(kinds::SERVICE_MONITOR).chain(bundle.of_kind(kinds::POD_MONITOR));
        let whole = objects.filter(|object| !object.is_fragment());
        whole.filter_map(|object| Some(Self { object, selector: Selector::of(object.at("spec.selector"))? }))
    }

    pub fn selects_pods(&self) -> bool {
        self.object.is(kinds::POD_MONITOR)
    }

    /// Whether the selector names no label value, and so is for any application rather than for one.
    pub fn is_catch_all(&self) -> bool {
        self.selector.0.iter().all(|requirement| requirement.allowed_values().is_none())
    }

    pub fn watches_all_namespaces(&self) -> Answer {
        self.object.at("spec.namespaceSelector.any").or_default(Field::bool, false).into()
    }

    /// The namespace that the monitor watches, if it watches just one.
    pub fn only_namespace(&self) -> Option<&'a str> {
        let mut names = self.object.at("spec.namespaceSelector.matchNames").items();
        let first = names.next().map_or(self.object.namespace(), Field::raw);
        first.filter(|_| names.next().is_none() && self.watches_all_namespaces().is_no())
    }

    pub fn selects(&self, object: &Object, labels: &Labels) -> Answer {
        let names = self.object.at("spec.namespaceSelector.matchNames");
        let is_listed = match names.is_empty() {
            Answer::Yes => object.is_in(self.object.namespace()),
            Answer::No => Answer::any(names.strings().map(|name| object.is_in(Some(name)))),
            Answer::Unknown => Answer::Unknown,
        };
        self.watches_all_namespaces().or(is_listed).and(self.selector.matches(labels))
    }

    /// Lists of `index` that include everything which the monitor may select.
    pub fn possible(&self, index: &LabelIndex) -> Vec<Positions> {
        index.possible(&self.selector, self.only_namespace())
    }

    /// Lists of `index` that include everything which the monitor certainly selects.
    pub fn certain(&self, index: &LabelIndex) -> Vec<Positions> {
        match self.only_namespace() {
            None => index.certain(&self.selector),
            namespace => index.certain_in(&self.selector, namespace),
        }
    }

    pub fn endpoints(&self) -> impl Iterator<Item = Field<'a>> + use<'a> {
        self.object
            .at(if self.selects_pods() { "spec.podMetricsEndpoints" } else { "spec.endpoints" })
            .items()
    }

    /// The port name that an endpoint asks for. Prometheus reads it as a pattern, so only a plain
    /// one is known.
    pub fn port_name(endpoint: Field<'a>) -> Option<&'a str> {
        let is_plain =
            |name: &&str| name.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_'));
        endpoint.get("port").text().filter(|name| !name.is_empty()).filter(is_plain)
    }
}

/// Services, by the labels in one of their fields.
pub fn labelled_services(layers: &[&Bundle], path: &str) -> LabelledObjects {
    let objects = layers.iter().flat_map(|layer| layer.of_kind(kinds::SERVICE));
    LabelledObjects::new(objects.map(|object| (object, Labels::of(object.at(path)))))
}
