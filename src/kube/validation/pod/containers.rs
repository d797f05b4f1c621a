//! Containers and init containers.

use super::{env, probes, resources, security};
use crate::kube::validation::review::{Review, is_unset};
use crate::manifest::Field;

pub fn all(spec: Field<'_>) -> impl Iterator<Item = Field<'_>> {
    spec.get("initContainers").items().chain(spec.get("containers").items())
}

pub fn check<'a>(r: &mut Review<'a>, spec: Field<'a>) {
    r.unique_names(all(spec), "container name");
    for container in all(spec) {
        r.require(container, "image", "a container");
        r.unique_names(container.get("ports").items(), "port name");
        env::check(r, container);
        probes::check(r, container);
        resources::check(r, container.get("resources"));
        security::container(r, container);
    }
    // From 1.34 a feature gate allows any policy on any container.
    let only_sidecars_restart = r.is_before(34);
    for container in spec.get("initContainers").items() {
        if is_unset(container.get("restartPolicy")) {
            let keys = ["livenessProbe", "readinessProbe", "startupProbe", "lifecycle"];
            r.forbid(container, &keys, "on an init container without restartPolicy: Always");
        } else if only_sidecars_restart {
            r.among(container.get("restartPolicy"), &["Always"]);
        }
    }
    if only_sidecars_restart {
        spec.get("containers")
            .items()
            .for_each(|container| r.forbid(container, &["restartPolicy"], "on a main container"));
    } else {
        all(spec)
            .for_each(|container| r.among(container.get("restartPolicy"), &["Always", "OnFailure", "Never"]));
    }
    host_ports(r, spec);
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
