//! What the server's storage layer sets on an object before any policy sees it.

use serde_json::{Value, json};

use crate::kube::admission::Request;
use crate::kube::defaults::json::{fill, items, remove};
use crate::kube::workload::WorkloadKind;

pub const UNKNOWN: &str = "${set by the server}";

pub fn with_system_fields(mut value: Value, request: &Request) -> Value {
    let (is_new, has_spec) = (request.old_labels.is_none(), value["spec"].is_object());
    let Some(metadata) = value.get_mut("metadata") else { return value };
    for key in ["name", "uid", "creationTimestamp"] {
        fill(metadata, &[key], UNKNOWN);
    }
    if request.resource.namespaced.is_no() {
        remove(metadata, "namespace");
    } else {
        fill(metadata, &["namespace"], UNKNOWN);
    }
    if !is_new {
        fill(metadata, &["resourceVersion"], UNKNOWN);
    }
    if !has_spec {
        return value;
    }
    // Not every kind counts its generations.
    let is_first = is_new && ["apps", "batch"].contains(&request.group);
    fill(metadata, &["generation"], if is_first { json!(1) } else { json!(UNKNOWN) });
    let core_resource = if request.group.is_empty() { &*request.resource.plural } else { "" };
    let status = match core_resource {
        "pods" if is_new => json!({"phase": "Pending", "qosClass": UNKNOWN}),
        "services" if is_new => json!({"loadBalancer": {}}),
        _ => json!(UNKNOWN),
    };
    fill(&mut value, &["status"], status);
    if core_resource == "services" {
        allocate_addresses(&mut value["spec"]);
    } else if request.group == "batch" && request.resource.plural == "jobs" {
        generate_selector(&mut value["spec"]);
    }
    value
}

fn generate_selector(job: &mut Value) {
    if job["manualSelector"] != true {
        fill(job, &["selector"], UNKNOWN);
        for label in WorkloadKind::Job.revision_labels() {
            fill(job, &["template", "metadata", "labels", label], UNKNOWN);
        }
    }
}

fn allocate_addresses(spec: &mut Value) {
    if spec["type"] == "ExternalName" {
        return;
    }
    let is_bare_headless = spec["clusterIP"] == "None" && spec["selector"].is_null();
    fill(spec, &["ipFamilyPolicy"], if is_bare_headless { "RequireDualStack" } else { "SingleStack" });
    for key in ["clusterIP", "clusterIPs", "ipFamilies"] {
        fill(spec, &[key], UNKNOWN);
    }
    if spec["type"] == "NodePort" || spec["allocateLoadBalancerNodePorts"] == true {
        for port in items(spec, "/ports") {
            fill(port, &["nodePort"], UNKNOWN);
        }
    }
}
