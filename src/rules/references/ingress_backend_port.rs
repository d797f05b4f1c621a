use crate::finding::Report;
use crate::kube::Service;
use crate::kube::routing::{Api, Backend, Ingress};
use crate::rules::Context;
use crate::text::some_of;

pub fn check(cx: &Context, report: &mut Report) {
    let whole = cx.bundle.objects().iter().filter(|object| !object.is_fragment());
    for backend in whole.flat_map(Backend::all_of) {
        let Some((wanted, target)) = backend.wanted().zip(cx.cluster.target_of(backend.service)) else {
            continue;
        };
        let (route, service) = (backend.service.owner(), Service::of(target.value));
        if !backend.finds_port(&service).is_no() || service.ports().next().is_none() {
            continue;
        }
        let mistaken = backend.mistaken_port(&service);
        let mut conditions = target.doubts;
        if let Some(ingress) = Ingress::of(route).filter(|_| mistaken.is_some()) {
            if cx.cluster.seems_served_by_ingress_nginx(ingress) {
                continue;
            }
            conditions
                .push("its controller doesn't fall back on the targetPort, as ingress-nginx does".into());
        }
        let (has, label) = match backend.api {
            Api::OpenShift => (
                "has no endpoint port",
                "a Route takes the name of a Service's port, or the number of its targetPort",
            ),
            _ if mistaken.is_some() => {
                ("has no port", "this is the pods' port, and a route takes the Service's")
            }
            _ => ("has no port", "requests are sent to this port"),
        };
        let sole = service.ports().next().filter(|_| service.ports().count() == 1);
        let help = match mistaken.or(sole).and_then(|port| backend.spelling_for(port)) {
            Some(spelling) => format!("write {spelling}"),
            None => "name one of the Service's ports, or add this one to it".to_owned(),
        };
        let ports = some_of(service.ports().map(|port| port.to_string()));
        report
            .breaks(format!("requests through {route} will fail: {} {has} {wanted}", service.object))
            .at(backend.port, label)
            .also(service.object.at("spec.ports"), format!("the Service has {ports}"))
            .only_if(conditions)
            .help(help);
    }
}
