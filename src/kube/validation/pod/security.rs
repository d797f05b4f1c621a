//! Security contexts.

use super::containers;
use crate::kube::features::Feature;
use crate::kube::names::is_dns_subdomain;
use crate::kube::validation::formats::Format;
use crate::kube::validation::review::Review;
use crate::manifest::Field;

const SYSCTL: Format = Format {
    demand: "be a kernel parameter such as net.core.somaxconn",
    accepts: |name| name.split(['.', '/']).all(|part| is_dns_subdomain(&part.replace('_', "-"))),
};

pub fn pod<'a>(r: &mut Review<'a>, spec: Field<'a>) {
    let context = spec.get("securityContext");
    profiles(r, context);
    r.unique_names(context.get("sysctls").items(), "sysctl");
    for name in context.get("sysctls").items().map(|sysctl| sysctl.get("name")) {
        r.format(name, SYSCTL);
        let shared = name.text().and_then(namespace_of).filter(|key| spec.get(key).bool() == Some(true));
        if let Some(key) = shared.filter(|_| r.has(Feature::ForbidsHostSysctls)) {
            r.refuse(
                name,
                format!("this sysctl can't be set when {key} is true"),
                "remove it, and set it on the node",
            )
            .given(spec.get(key));
        }
    }
    let relabelling = context.get("seLinuxChangePolicy");
    for key in ["fsGroupChangePolicy", "seLinuxChangePolicy", "supplementalGroupsPolicy"] {
        r.not_blank(context.get(key));
    }
    r.among(relabelling, &["Recursive", "MountOption"]);
    if relabelling.text() == Some("MountOption") {
        r.without(Feature::SELinuxMount, |r| r.among(relabelling, &["Recursive"]));
    }
    if spec.get("hostUsers").bool() == Some(false) {
        user_namespace(r, spec);
    }
    let (shared, host) = (spec.get("shareProcessNamespace"), spec.get("hostPID"));
    if shared.bool() == Some(true) && host.bool() == Some(true) {
        r.must(shared, "be false when hostPID is true").given(host);
    }
}

/// The field of a pod that shares the kernel namespace of this sysctl with the host.
fn namespace_of(sysctl: &str) -> Option<&'static str> {
    match sysctl.split(['.', '/']).collect::<Vec<_>>()[..] {
        ["net", _, ..] => Some("hostNetwork"),
        ["fs", "mqueue", _, ..]
        | [
            "kernel",
            "sem" | "shmall" | "shmmax" | "shmmni" | "shm_rmid_forced" | "msgmax" | "msgmnb" | "msgmni",
        ] => Some("hostIPC"),
        _ => None,
    }
}

fn user_namespace<'a>(r: &mut Review<'a>, spec: Field<'a>) {
    let not_shared = |r: &mut Review<'a>, key: &str| {
        if spec.get(key).bool() == Some(true) {
            r.must(spec.get(key), "be false when hostUsers is false").given(spec.get("hostUsers"));
        }
    };
    not_shared(r, "hostPID");
    not_shared(r, "hostIPC");
    r.without(Feature::UserNamespacesHostNetworkSupport, |r| not_shared(r, "hostNetwork"));
    if r.has(Feature::ForbidsDevicesInUserNamespace) {
        containers::all(spec)
            .for_each(|container| r.forbid(container, &["volumeDevices"], "when hostUsers is false"));
    }
}

pub fn container<'a>(r: &mut Review<'a>, container: Field<'a>, pod: Field<'a>) {
    let context = container.get("securityContext");
    let (escalation, privileged) = (context.get("allowPrivilegeEscalation"), context.get("privileged"));
    profiles(r, context);
    let (proc_mount, host_users) = (context.get("procMount"), pod.get("hostUsers"));
    r.not_blank(proc_mount);
    if r.has(Feature::ForbidsUnmaskedProcOnHost)
        && proc_mount.text() == Some("Unmasked")
        && host_users.or_default(Field::bool, true) == Some(true)
    {
        r.refuse(proc_mount, "procMount Unmasked needs a user namespace", "set hostUsers: false on the pod")
            .given(host_users);
    }
    if escalation.bool() == Some(false) {
        if privileged.bool() == Some(true) {
            r.must(escalation, "not be false in a privileged container").given(privileged);
        }
        // The server looks for this spelling only.
        if let Some(added) =
            context.at("capabilities.add").items().find(|name| name.text() == Some("CAP_SYS_ADMIN"))
        {
            r.must(escalation, "not be false when CAP_SYS_ADMIN is added").given(added);
        }
    }
    if privileged.or_default(Field::bool, false) == Some(false) {
        let modes = container.get("volumeMounts").items().map(|mount| mount.get("mountPropagation"));
        for mode in modes.filter(|mode| mode.text() == Some("Bidirectional")) {
            r.refuse(
                mode,
                "Bidirectional propagation needs a privileged container",
                "use HostToContainer, or set securityContext.privileged: true",
            );
        }
    }
}

fn profiles<'a>(r: &mut Review<'a>, context: Field<'a>) {
    for profile in [context.get("seccompProfile"), context.get("appArmorProfile")] {
        match profile.get("type").text() {
            Some("Localhost") if !profile.get("localhostProfile").is_set() => {
                r.require(profile, "localhostProfile", "the type Localhost")
            }
            Some("RuntimeDefault" | "Unconfined") => {
                r.forbid(profile, &["localhostProfile"], "unless the type is Localhost")
            }
            _ => {}
        }
    }
}
