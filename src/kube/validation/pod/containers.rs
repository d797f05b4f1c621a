//! Containers and init containers.

use super::{env, probes, resources, security};
use crate::kube::features::Feature;
use crate::kube::validation::review::{Review, is_given, is_unset};
use crate::manifest::Field;

pub fn all(spec: Field<'_>) -> impl Iterator<Item = Field<'_>> {
    spec.get("initContainers").items().chain(spec.get("containers").items())
}

pub fn check<'a>(r: &mut Review<'a>, spec: Field<'a>) {
    r.unique_names(all(spec), "container name");
    for container in all(spec) {
        r.require(container, "image", "a container");
        image(r, container.get("image"));
        r.unique_names(container.get("ports").items(), "port name");
        env::check(r, container);
        probes::check(r, container, spec);
        resources::check(r, container.get("resources"));
        r.not_blank(container.get("restartPolicy"));
        resize_policy(r, container.get("resizePolicy"), spec);
        mount_options(r, container);
        security::container(r, container, spec);
    }
    restart_policies(r, spec);
    host_ports(r, spec);
}

/// A template may hold a blank image, which OpenShift's triggers fill in.
fn image<'a>(r: &mut Review<'a>, image: Field<'a>) {
    let is_padded =
        |text: &str| text.trim() != text && (!text.trim().is_empty() || image.object().kind() == "Pod");
    if image.text().is_some_and(is_padded) {
        r.of_pods(|r| _ = r.must(image, "not start or end with a space"));
    }
}

fn restart_policies<'a>(r: &mut Review<'a>, spec: Field<'a>) {
    // A disabled gate drops its fields before validation, so if they are still here the gate is on.
    let takes_any = r.may_have(Feature::ContainerRestartRules);
    for container in spec.get("initContainers").items() {
        let policy = container.get("restartPolicy");
        if !takes_any {
            r.among(policy, &["Always"]);
        }
        if is_unset(policy) || policy.text().is_some_and(|policy| policy != "Always") {
            let keys = ["livenessProbe", "readinessProbe", "startupProbe", "lifecycle"];
            r.forbid(container, &keys, "on an init container without restartPolicy: Always");
            for resize in container
                .get("resizePolicy")
                .items()
                .filter(|_| spec.get("restartPolicy").text() != Some("Never"))
            {
                r.since(Feature::ForbidsInitRestartOnResize, |r| {
                    r.among(resize.get("restartPolicy"), &["NotRequired"])
                });
            }
        }
    }
    if !takes_any {
        spec.get("containers")
            .items()
            .for_each(|container| r.forbid(container, &["restartPolicy"], "on a main container"));
        return;
    }
    for container in all(spec) {
        r.among(container.get("restartPolicy"), &["Always", "OnFailure", "Never"]);
        if is_given(container.get("restartPolicyRules")) {
            r.require(container, "restartPolicy", "a container with restartPolicyRules");
        }
    }
}

fn resize_policy<'a>(r: &mut Review<'a>, policies: Field<'a>, pod: Field<'a>) {
    let names = policies.items().map(|policy| policy.get("resourceName"));
    r.unique_texts(names, "resource");
    let never_restarts = pod.get("restartPolicy").text() == Some("Never");
    let allowed: &[&str] =
        if never_restarts { &["NotRequired"] } else { &["NotRequired", "RestartContainer"] };
    for policy in policies.items() {
        r.among(policy.get("resourceName"), &["cpu", "memory"]);
        r.among(policy.get("restartPolicy"), allowed);
    }
}

fn mount_options<'a>(r: &mut Review<'a>, container: Field<'a>) {
    for mount in container.get("volumeMounts").items() {
        let recursive = mount.get("recursiveReadOnly");
        r.not_blank(recursive);
        r.not_blank(mount.get("mountPropagation"));
        r.among(recursive, &["Disabled", "IfPossible", "Enabled"]);
        if matches!(recursive.text(), Some("Enabled" | "IfPossible"))
            && mount.get("readOnly").or_default(Field::bool, false) == Some(false)
        {
            r.forbid(mount, &["recursiveReadOnly"], "unless readOnly is true");
        }
    }
}

fn host_ports<'a>(r: &mut Review<'a>, spec: Field<'a>) {
    let ports = || spec.get("containers").items().flat_map(|container| container.get("ports").items());
    let taken = |port: Field<'a>| {
        let number = port.get("hostPort").int().filter(|number| *number != 0)?;
        Some((
            (number, port.get("protocol").text_or("TCP")?, port.get("hostIP").text_or("")?),
            port.get("hostPort"),
        ))
    };
    r.unique_by(ports().filter_map(taken), "host port");
    if spec.get("hostNetwork").bool() == Some(true) {
        for (host, own) in ports().map(|port| (port.get("hostPort"), port.get("containerPort"))) {
            if host.int().zip(own.int()).is_some_and(|(host, own)| host != 0 && host != own) {
                r.must(host, "equal containerPort when hostNetwork is true").given(own);
            }
        }
    }
}
