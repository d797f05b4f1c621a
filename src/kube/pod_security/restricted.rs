//! What the restricted level adds to the baseline.

use super::Audit;
use crate::manifest::Field;

/// Listed by name, so that a misspelt key isn't taken for one. The baseline covers `hostPath`.
const VOLUME_TYPES: [&str; 20] = [
    "awsElasticBlockStore",
    "azureDisk",
    "azureFile",
    "cephfs",
    "cinder",
    "fc",
    "flexVolume",
    "flocker",
    "gcePersistentDisk",
    "gitRepo",
    "glusterfs",
    "iscsi",
    "nfs",
    "photonPersistentDisk",
    "portworxVolume",
    "quobyte",
    "rbd",
    "scaleIO",
    "storageos",
    "vsphereVolume",
];

const NON_ROOT: &str =
    "runAsNonRoot: true  # in the pod's securityContext; needs a numeric user other than 0";
const NO_ESCALATION: &str = "allowPrivilegeEscalation: false  # in each container's securityContext";
const DROP_ALL: &str = "capabilities: {drop: [ALL]}  # in each container's securityContext";
const SECCOMP: &str = "seccompProfile: {type: RuntimeDefault}  # in the pod's securityContext";

pub fn check(audit: &mut Audit) {
    for (key, source) in audit.pod.spec.get("volumes").items().flat_map(Field::entries) {
        if VOLUME_TYPES.contains(&key) && source.is_set() {
            audit.forbid(
                "restrictedVolumes",
                source,
                &format!("a volume of type {key}"),
                &format!("move the {key} volume to a PersistentVolume, and mount its claim"),
            );
        }
    }
    if !audit.may_be_relaxed_by_user_namespace() {
        non_root(audit);
    }
    if audit.minor < 25 || audit.pod.spec.at("os.name").text_or("linux") == Some("linux") {
        linux_settings(audit);
    }
}

fn non_root(audit: &mut Audit) {
    for field in audit.settings("runAsUser") {
        if audit.minor >= 23 && field.int() == Some(0) {
            audit.forbid(
                "runAsUser",
                field,
                "user 0",
                "runAsUser: 65532  # or another user that the image can run as",
            );
        }
    }
    for field in audit.settings("runAsNonRoot").filter(|field| field.bool() == Some(false)) {
        audit.forbid(
            "runAsNonRoot",
            field,
            "allowing root",
            "runAsNonRoot: true  # needs a numeric user other than 0",
        );
    }
    demand_of_pod_or_containers(audit, "runAsNonRoot", NON_ROOT);
}

fn linux_settings(audit: &mut Audit) {
    const ESCALATION: &str = "allowPrivilegeEscalation";
    for container in audit.pod.every_container() {
        let context = container.field.get("securityContext");
        let (escalation, dropped) = (context.get(ESCALATION), context.at("capabilities.drop"));
        if audit.minor >= 8 && escalation.bool() == Some(true) {
            audit.forbid(ESCALATION, escalation, "privilege escalation", NO_ESCALATION);
        } else if audit.minor >= 8 && escalation.is_absent().is_yes() {
            audit.demand(
                ESCALATION,
                escalation,
                format!("{container} must set {ESCALATION}: false"),
                NO_ESCALATION,
            );
        }
        let drops_only_others = dropped.is_empty().is_no()
            && !dropped.object().is_fragment()
            && dropped.items().all(|name| name.text().is_some_and(|name| name != "ALL"));
        if audit.minor >= 22 && (dropped.is_empty().is_yes() || drops_only_others) {
            audit.demand(
                "capabilities",
                dropped,
                format!("{container} must drop ALL capabilities"),
                DROP_ALL,
            );
        }
    }
    if audit.minor >= 19 {
        demand_of_pod_or_containers(audit, "seccompProfile", SECCOMP);
    }
}

fn demand_of_pod_or_containers(audit: &mut Audit, key: &'static str, remedy: &str) {
    for container in audit.pod.every_container() {
        if container.security_setting(key).is_absent().is_yes() {
            let field = container.field.get("securityContext").get(key);
            audit.demand(key, field, format!("{container} or the pod must set {key}"), remedy);
        }
    }
}
