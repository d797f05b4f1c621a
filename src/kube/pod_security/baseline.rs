//! The baseline level, which forbids values and demands none.

use super::{Audit, Level};
use crate::manifest::Field;

const CAPABILITIES: [&str; 13] = [
    "AUDIT_WRITE",
    "CHOWN",
    "DAC_OVERRIDE",
    "FOWNER",
    "FSETID",
    "KILL",
    "MKNOD",
    "NET_BIND_SERVICE",
    "SETFCAP",
    "SETGID",
    "SETPCAP",
    "SETUID",
    "SYS_CHROOT",
];

/// Each with the minor version that first allows it.
const SYSCTLS: [(&str, u32); 14] = [
    ("kernel.shm_rmid_forced", 0),
    ("net.ipv4.ip_local_port_range", 0),
    ("net.ipv4.ip_unprivileged_port_start", 0),
    ("net.ipv4.ping_group_range", 0),
    ("net.ipv4.tcp_syncookies", 0),
    ("net.ipv4.ip_local_reserved_ports", 27),
    ("net.ipv4.tcp_fin_timeout", 29),
    ("net.ipv4.tcp_keepalive_intvl", 29),
    ("net.ipv4.tcp_keepalive_probes", 29),
    ("net.ipv4.tcp_keepalive_time", 29),
    ("net.ipv4.tcp_rmem", 32),
    ("net.ipv4.tcp_wmem", 32),
    ("net.ipv4.tcp_notsent_lowat", 37),
    ("net.ipv4.tcp_slow_start_after_idle", 37),
];

const SELINUX_TYPES: [(&str, u32); 4] =
    [("container_t", 0), ("container_init_t", 0), ("container_kvm_t", 0), ("container_engine_t", 31)];

const HANDLERS: [&str; 5] =
    ["livenessProbe", "readinessProbe", "startupProbe", "lifecycle.postStart", "lifecycle.preStop"];

pub fn check(audit: &mut Audit) {
    host_access(audit);
    privileges(audit);
    kernel_settings(audit);
    profiles(audit);
}

fn filled(field: Field<'_>) -> Option<&str> {
    field.text().filter(|text| !text.is_empty())
}

fn is_true(field: &Field) -> bool {
    field.bool() == Some(true)
}

fn host_access(audit: &mut Audit) {
    let spec = audit.pod.spec;
    for key in ["hostNetwork", "hostPID", "hostIPC"].into_iter().filter(|key| is_true(&spec.get(key))) {
        audit.forbid("hostNamespaces", spec.get(key), key, &format!("remove {key}"));
    }
    for path in spec.get("volumes").items().map(|volume| volume.get("hostPath")).filter(|path| path.is_set())
    {
        audit.forbid(
            "hostPathVolumes",
            path,
            "a hostPath volume",
            "replace hostPath with emptyDir or a persistentVolumeClaim",
        );
    }
    for container in audit.containers() {
        for port in container.get("ports").items().map(|port| port.get("hostPort")) {
            if port.int().is_some_and(|number| number != 0) {
                audit.forbid(
                    "hostPorts",
                    port,
                    "a hostPort",
                    "remove hostPort, and expose the port with a Service",
                );
            }
        }
        let hosts = HANDLERS.iter().flat_map(|handler| {
            ["httpGet.host", "tcpSocket.host"].map(|path| container.at(handler).at(path))
        });
        for host in hosts {
            if audit.minor >= 34 && filled(host).is_some() {
                audit.forbid(
                    "hostProbesAndHostLifecycle",
                    host,
                    "a host in a probe or hook",
                    "remove host, so that the pod's own address is used",
                );
            }
        }
    }
}

fn privileges(audit: &mut Audit) {
    for field in audit.container_settings("privileged").filter(is_true) {
        audit.forbid("privileged", field, "a privileged container", "remove privileged");
    }
    for field in audit.settings("windowsOptions.hostProcess").filter(is_true) {
        audit.forbid("windowsHostProcess", field, "a host process", "remove hostProcess");
    }
    let is_narrowed = audit.level == Level::Restricted && audit.minor >= 22;
    let allowed: &[&str] = if is_narrowed { &["NET_BIND_SERVICE"] } else { &CAPABILITIES };
    for field in audit.container_settings("capabilities.add").flat_map(Field::items) {
        if let Some(name) = field.text().filter(|name| !allowed.contains(name)) {
            audit.forbid(
                "capabilities",
                field,
                &format!("adding {name}"),
                &format!("remove {name} from capabilities.add"),
            );
        }
    }
}

fn kernel_settings(audit: &mut Audit) {
    let minor = audit.minor;
    let is_among = |table: &[(&str, u32)], name: &str| {
        table.iter().any(|(known, since)| *known == name && minor >= *since)
    };
    for field in audit.pod.spec.at("securityContext.sysctls").items().map(|sysctl| sysctl.get("name")) {
        if let Some(name) = field.text().filter(|name| !is_among(&SYSCTLS, name)) {
            audit.forbid(
                "sysctls",
                field,
                &format!("the sysctl {name}"),
                &format!("remove {name} from sysctls"),
            );
        }
    }
    for options in audit.settings("seLinuxOptions") {
        for key in ["type", "user", "role"] {
            if let Some(value) =
                filled(options.get(key)).filter(|value| key != "type" || !is_among(&SELINUX_TYPES, value))
            {
                audit.forbid(
                    "seLinuxOptions",
                    options.get(key),
                    &format!("the SELinux {key} {value}"),
                    &format!("remove {key} from seLinuxOptions"),
                );
            }
        }
    }
    if audit.level == Level::Restricted || !audit.may_be_relaxed_by_user_namespace() {
        for field in audit.container_settings("procMount").filter(|field| field.text() == Some("Unmasked")) {
            audit.forbid("procMount", field, "an unmasked /proc", "remove procMount");
        }
    }
}

fn profiles(audit: &mut Audit) {
    let is_unconfined = |field: &Field| field.text() == Some("Unconfined");
    for field in audit.settings("appArmorProfile.type").filter(is_unconfined) {
        audit.forbid(
            "appArmorProfile",
            field,
            "running without AppArmor",
            "appArmorProfile: {type: RuntimeDefault}",
        );
    }
    // Until 1.19 the standard reads seccomp from annotations alone.
    let reads_seccomp_fields = audit.minor >= 19;
    for field in
        audit.settings("seccompProfile.type").filter(|field| reads_seccomp_fields && is_unconfined(field))
    {
        audit.forbid(
            "seccompProfile",
            field,
            "running without seccomp",
            "seccompProfile: {type: RuntimeDefault}",
        );
    }
    for (key, field) in audit.pod.metadata.get("annotations").entries() {
        let Some(profile) = filled(field)
            .filter(|profile| *profile != "runtime/default" && !profile.starts_with("localhost/"))
        else {
            continue;
        };
        let check = if key.starts_with("container.apparmor.security.beta.kubernetes.io/") {
            "appArmorProfile"
        } else if !reads_seccomp_fields && profile != "docker/default" && is_seccomp_annotation(audit, key) {
            "seccompProfile"
        } else {
            continue;
        };
        audit.forbid(check, field, &format!("the profile {profile}"), &format!("{key}: runtime/default"));
    }
}

fn is_seccomp_annotation(audit: &Audit, key: &str) -> bool {
    match key.strip_prefix("container.seccomp.security.alpha.kubernetes.io/") {
        Some(name) => audit.containers().any(|container| container.get("name").raw() == Some(name)),
        None => key == "seccomp.security.alpha.kubernetes.io/pod",
    }
}
