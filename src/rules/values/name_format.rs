use crate::finding::{Report, Severity};
use crate::kube::name_rules::Grammar;
use crate::kube::names::name_for_prefix;
use crate::kube::resources::is_namespaced;
use crate::kube::validation::Subject;
use crate::kube::{Version, catalogue, kinds};
use crate::manifest::{Field, Object, is_placeholder};
use crate::rules::{Context, refusal};
use crate::schema::table;
use crate::schema::typed::{self, POD_TEMPLATE, Typed};

const HAS_A_CRD: &str = "a CRD defines its kind (that CRD in --facts would settle it)";

pub fn check(cx: &Context, report: &mut Report) {
    let mut names = Names { cx, version: cx.cluster.likely_version(), condition: None, report };
    for surveyed in cx.surveyed().iter().filter(|it| it.problems.is_some() || it.of_metadata.is_some()) {
        let object = surveyed.object;
        let is_built_in = table::kind(&object.identity().api_version, object.kind()).is_some();
        // An aggregated API server has rules of its own for names, as OpenShift's has for its users.
        let may_be_aggregated = surveyed.problems.is_none()
            && !cx.cluster.has_crd_for(object)
            && catalogue::kinds_of(object.group()).is_empty();
        names.condition = may_be_aggregated.then_some(HAS_A_CRD);
        if !(object.is_fragment() || (may_be_aggregated && object.group().ends_with(".openshift.io"))) {
            names.identity(
                object,
                if is_built_in { Grammar::of_built_in(object) } else { Grammar::Subdomain },
            );
        }
        names.condition = None;
        names.metadata(object.at("metadata"));
        names.texts(object.at("metadata.finalizers"), "finalizer", Grammar::QualifiedName);
        // The selector of a metric is passed on unchecked.
        if is_built_in && !object.is(kinds::AUTOSCALER) {
            typed::each_field(object, &mut |typed| names.field(typed));
        }
    }
}

struct Names<'r, 'a> {
    cx: &'r Context<'a>,
    version: Version,
    /// A condition for the findings on the current field.
    condition: Option<&'static str>,
    report: &'r mut Report,
}

impl Names<'_, '_> {
    fn identity(&mut self, object: &Object, grammar: Grammar) {
        self.texts(object.at("metadata.name"), "name", grammar);
        let prefix = object.at("metadata.generateName");
        if prefix.text().is_some_and(|text| !grammar.allows(&name_for_prefix(text), self.version)) {
            self.texts(prefix, "generateName", grammar);
        }
        if is_namespaced(object).is_yes() {
            self.texts(object.at("metadata.namespace"), "namespace", Grammar::DnsLabel);
        }
    }

    fn metadata(&mut self, metadata: Field) {
        self.labels(metadata.get("labels"));
        for (key, field) in metadata.get("annotations").entries() {
            self.name(field, key, "annotation key", Grammar::AnnotationKey);
        }
    }

    fn labels(&mut self, labels: Field) {
        for (key, field) in labels.entries() {
            if !self.name(field, key, "label key", Grammar::QualifiedName) {
                self.texts(field, "label value", Grammar::LabelValue);
            }
        }
    }

    fn field(&mut self, Typed { owner, key, type_name, parent, field }: Typed) {
        match (owner, key) {
            _ if type_name == POD_TEMPLATE => self.metadata(field.get("metadata")),
            ("core.v1.PersistentVolumeClaimTemplate" | "batch.v1.JobTemplateSpec", "metadata") => {
                self.metadata(field)
            }
            ("apps.v1.StatefulSetSpec", "volumeClaimTemplates") => {
                for metadata in field.items().map(|claim| claim.get("metadata")) {
                    self.texts(metadata.get("name"), "name", Grammar::DnsLabel);
                    self.metadata(metadata);
                }
            }
            ("meta.v1.LabelSelector", "matchLabels")
            | ("core.v1.ServiceSpec", "selector")
            | ("core.v1.PodSpec", "nodeSelector") => self.labels(field),
            ("core.v1.ConfigMap" | "core.v1.Secret", "data" | "binaryData" | "stringData") => {
                for (key, entry) in field.entries() {
                    self.name(entry, key, "key", Grammar::ConfigKey);
                }
            }
            // The controller overwrites these.
            ("core.v1.PodSpec", "hostname" | "subdomain") if field.object().kind() == "StatefulSet" => {}
            ("meta.v1.LabelSelectorRequirement", "values") => {
                self.texts(field, "label value", Grammar::LabelValue)
            }
            ("core.v1.ServiceSpec", "ports") => self.unnamed_ports(field),
            ("core.v1.Toleration", "value") if parent.get("operator").text_or("Equal") != Some("Equal") => {}
            ("rbac.v1.Subject", "name") if parent.get("kind").text() == Some("ServiceAccount") => {
                self.texts(field, "ServiceAccount name", Grammar::Subdomain);
            }
            _ => match Grammar::of_field(owner, key) {
                Some(Grammar::PortName) => self.texts(field, "port name", Grammar::PortName),
                Some(grammar) => self.texts(field, key, grammar),
                None => {}
            },
        }
    }

    fn unnamed_ports(&mut self, ports: Field) {
        let count = ports.items().count();
        for port in ports.items().filter(|port| count > 1 && port.get("name").text_or("") == Some("")) {
            self.report
                .breaks(format!("{} will be refused: each of its {count} ports needs a name", port.object()))
                .at(port.get("name"), "this one has none")
                .help("add a name, such as `name: http`");
        }
    }

    /// A text, or a list of them. An empty one counts as omitted, unless it is in a list.
    fn texts(&mut self, field: Field, what: &str, grammar: Grammar) {
        for field in field.items().chain((field.raw() != Some("")).then_some(field)) {
            if let Some(text) = field.raw() {
                self.name(field, text, what, grammar);
            }
        }
    }

    /// Reports an invalid name, and returns whether it did.
    fn name(&mut self, field: Field, name: &str, what: &str, grammar: Grammar) -> bool {
        if grammar.allows(name, self.version) || is_placeholder(name) || names_a_blank(name) {
            return false;
        }
        let gate = grammar.relaxed_by().filter(|_| grammar.allows(name, Version::NEWEST));
        let length = name.chars().count();
        let label = match grammar.longest().filter(|longest| length > *longest) {
            Some(longest) => format!("it has {length} characters, and the limit is {longest}"),
            None => format!("use {}", grammar.in_words(self.version)),
        };
        let help = if grammar == Grammar::PortName && name.parse::<u16>().is_ok() {
            "write a port's number without quotes, and its name with a letter"
        } else {
            "change it, along with whatever refers to it"
        };
        let subject = Subject::refused_for(field, self.version);
        let (severity, outcome) = match subject {
            Some(subject) => (Severity::Error, format!("{} will be refused", subject.of(field.object()))),
            None => {
                (Severity::Warning, format!("{} has a selector that no controller can parse", field.object()))
            }
        };
        self.report
            .add(severity, format!("{outcome}: {name:?} is not a valid {what}"))
            .at(field, label)
            .only_if(self.condition)
            .only_if(gate.and_then(|gate| gate.condition_for_lacking(self.version)))
            .only_if(subject.into_iter().flat_map(|subject| refusal::conditions(self.cx, field, subject)))
            .help(help);
        true
    }
}

/// Whether a word in capitals, such as `HOSTNAME`, says what a script is to write in its place.
fn names_a_blank(name: &str) -> bool {
    let mut words = name.split(['-', '.']).filter(|word| !word.contains(char::is_lowercase));
    words.any(|word| ["NAME", "NAMESPACE", "PLACEHOLDER"].iter().any(|end| word.ends_with(end)))
}
