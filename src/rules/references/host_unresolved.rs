use foldhash::HashSet;

use super::dangling::Dangling;
use crate::finding::Report;
use crate::kube::Service;
use crate::kube::links::{Link, Reach, hosts_of};
use crate::kube::service::PortRef;
use crate::manifest::BundleKind;
use crate::rules::Context;
use crate::text::some_of;

pub fn check(cx: &Context, report: &mut Report) {
    if cx.bundle.kind == BundleKind::Unrendered {
        return;
    }
    let mut reported = HashSet::default();
    for object in cx.bundle.objects().iter().filter(|object| !object.is_fragment()) {
        let workload = cx.workload_of(object);
        if workload.is_some_and(|workload| workload.is_idle()) {
            continue;
        }
        for link in hosts_of(object, workload, cx.cluster.is_unrendered_release(object)) {
            let Reach::Host(host) = link.reach else { continue };
            let is_a_domain =
                host.may_be_a_domain() && !link.namespace.is_some_and(|it| cx.cluster.knows_namespace(it));
            // Someone else's chart has defaults for features that are off.
            if is_a_domain
                || link.name.place().is_foreign()
                || !reported.insert((object.key(), link.target, link.namespace, host.port))
            {
                continue;
            }
            match Dangling::of(cx, &link) {
                Some(dangling) if dangling.is_a_mistake() => {
                    let name = match link.namespace.filter(|_| !host.is_short()) {
                        Some(namespace) => format!("{}.{namespace}", link.target),
                        None => link.target.to_owned(),
                    };
                    let message = format!("{object} will not reach {name}: no Service answers to that name");
                    dangling.add_finding(cx, &link, message, report);
                }
                Some(_) => {}
                None => host.port.into_iter().for_each(|port| check_port(cx, &link, port, report)),
            }
        }
    }
}

fn check_port(cx: &Context, link: &Link, port: i64, report: &mut Report) {
    let Some(service) = cx.cluster.linked(link).map(Service::of) else { return };
    // A headless Service's name leads to the pods themselves, on any port.
    if !service.certainly_gets_cluster_ip() || !service.has_port(PortRef::Number(port)).is_no() {
        return;
    }
    let leads_there =
        service.ports().find(|own| own.target().is_some_and(|(target, _)| target == PortRef::Number(port)));
    let help = match leads_there.or(service.ports().next()).and_then(|own| own.number.int()) {
        Some(number) if leads_there.is_some() => {
            format!("write the Service's port, {number}, in place of the container's")
        }
        Some(number) => format!("write one of the Service's ports, such as {number}"),
        None => "add the port to the Service".to_owned(),
    };
    report
        .breaks(format!("{} will not reach {}: it has no port {port}", link.referrer(), service.object))
        .at(link.name, format!("this calls port {port}"))
        .also(
            service.object.at("spec.ports"),
            format!("it has {}", some_of(service.ports().map(|own| own.to_string()))),
        )
        .only_if(["the program connects to this address"])
        .help(help);
}
