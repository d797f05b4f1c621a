//! Environment variables, and the downward API that volumes share with them.

use crate::kube::features::Feature;
use crate::kube::names::is_qualified_name;
use crate::kube::validation::formats::Format;
use crate::kube::validation::review::Review;
use crate::manifest::Field;

const SOURCES: [&str; 5] = ["fieldRef", "resourceFieldRef", "configMapKeyRef", "secretKeyRef", "fileKeyRef"];
const POD_FIELDS: Format = Format {
    demand: "be metadata.name, .namespace, .uid, .labels['KEY'] or .annotations['KEY'], spec.nodeName or .serviceAccountName, or status.hostIP(s) or .podIP(s)",
    accepts: |path| {
        is_metadata(path)
            || matches!(
                path,
                "spec.nodeName"
                    | "spec.host"
                    | "spec.serviceAccountName"
                    | "status.hostIP"
                    | "status.hostIPs"
                    | "status.podIP"
                    | "status.podIPs"
            )
    },
};

pub fn check<'a>(r: &mut Review<'a>, container: Field<'a>) {
    for variable in container.get("env").items() {
        let source = variable.get("valueFrom");
        r.at_most_one(variable, &["value", "valueFrom"]);
        r.exactly_one(source, &SOURCES, "valueFrom");
        downward(r, source, POD_FIELDS);
        let path = source.at("fieldRef.fieldPath");
        if path.text() == Some("status.hostIPs") {
            r.without(Feature::PodHostIPs, |r| _ = r.must(path, "be status.hostIP, not status.hostIPs"));
        }
        for key in ["configMapKeyRef", "secretKeyRef"] {
            named_reference(r, source, key);
        }
    }
    for source in container.get("envFrom").items() {
        r.exactly_one(source, &["configMapRef", "secretRef"], "an envFrom item");
        for key in ["configMapRef", "secretRef"] {
            named_reference(r, source, key);
        }
    }
}

fn named_reference<'a>(r: &mut Review<'a>, source: Field<'a>, key: &str) {
    if source.get(key).is_set() {
        r.require(source.get(key), "name", key);
    }
}

pub fn is_metadata(path: &str) -> bool {
    let key = |map| path.strip_prefix(map).and_then(|rest: &str| rest.strip_suffix("']"));
    matches!(path, "metadata.name" | "metadata.namespace" | "metadata.uid")
        || key("metadata.labels['").is_some_and(is_qualified_name)
        || key("metadata.annotations['").is_some_and(|key| is_qualified_name(&key.to_lowercase()))
}

pub fn downward<'a>(r: &mut Review<'a>, source: Field<'a>, paths: Format) {
    r.format(source.at("fieldRef.fieldPath"), paths);
    r.among(source.at("fieldRef.apiVersion"), &["v1"]);
    let accepts = |text: &str| {
        let resource = text.strip_prefix("limits.").or(text.strip_prefix("requests."));
        resource.is_some_and(|name| {
            matches!(name, "cpu" | "memory" | "ephemeral-storage") || name.starts_with("hugepages-")
        })
    };
    let demand = "be limits. or requests. and then cpu, memory, ephemeral-storage or hugepages-SIZE";
    r.format(source.at("resourceFieldRef.resource"), Format { demand, accepts });
}
