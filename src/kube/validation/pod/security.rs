//! Security contexts.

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
    context.get("sysctls").items().for_each(|sysctl| r.format(sysctl.get("name"), SYSCTL));
    let (shared, host) = (spec.get("shareProcessNamespace"), spec.get("hostPID"));
    if shared.bool() == Some(true) && host.bool() == Some(true) {
        r.must(shared, "be false when hostPID is true").given(host);
    }
}

pub fn container<'a>(r: &mut Review<'a>, container: Field<'a>) {
    let context = container.get("securityContext");
    let (escalation, privileged) = (context.get("allowPrivilegeEscalation"), context.get("privileged"));
    profiles(r, context);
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
