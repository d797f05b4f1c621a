//! Ingresses and their classes.

use super::addresses::address;
use super::formats::Format;
use super::review::{Review, is_given, is_mapping, is_unset};
use crate::kube::features::Feature;
use crate::manifest::Field;

const CLEAN_PATH: Format = Format {
    demand: "start with `/`, and hold no `//`, `%2F`, `.` or `..` step",
    accepts: |path| {
        path.starts_with('/')
            && !["//", "%2f", "%2F"].iter().any(|part| path.contains(part))
            && !path.split('/').any(|step| matches!(step, "." | ".."))
    },
};

pub fn check<'a>(r: &mut Review<'a>, spec: Field<'a>) {
    r.at_least_one(spec, &["rules", "defaultBackend"], "an Ingress");
    backend(r, spec.get("defaultBackend"));
    let (class, annotation) =
        (spec.get("ingressClassName"), spec.object().annotation("kubernetes.io/ingress.class"));
    if class.text().zip(annotation.text()).is_some_and(|(class, annotation)| class != annotation) {
        r.must(class, "match the annotation kubernetes.io/ingress.class").given(annotation);
    } else if is_given(class) && is_given(annotation) {
        r.without(Feature::AllowsIngressClassTwice, |r| {
            r.refuse(
                annotation,
                "its class is set in both this annotation and ingressClassName",
                "remove the annotation",
            )
            .given(class);
        });
    }
    for tls in spec.get("tls").items() {
        r.each(tls.get("hosts"), Format::HOST);
    }
    for rule in spec.get("rules").items() {
        if rule.get("host").text().and_then(address).is_some() {
            r.must(rule.get("host"), "be a DNS name, not an IP address");
        } else {
            r.format(rule.get("host"), Format::HOST);
        }
        rule.at("http.paths").items().for_each(|item| path(r, item));
    }
}

fn path<'a>(r: &mut Review<'a>, item: Field<'a>) {
    match item.get("pathType").text() {
        Some(kind @ ("Exact" | "Prefix")) => {
            r.require(item, "path", &format!("pathType {kind}"));
            r.format(item.get("path"), CLEAN_PATH);
        }
        _ => r.format(item.get("path"), Format::ABSOLUTE),
    }
    r.require(item, "backend", "a path");
    backend(r, item.get("backend"));
}

fn backend<'a>(r: &mut Review<'a>, backend: Field<'a>) {
    r.exactly_one(backend, &["service", "resource"], "a backend");
    let service = backend.get("service");
    if !is_mapping(service) {
        return;
    }
    let (name, number) = (service.at("port.name"), service.at("port.number"));
    if is_unset(name) && number.int_or(0) == Some(0) {
        r.refuse(number, "a backend's Service needs a port", "add port.number or port.name");
    } else if is_given(number) && number.int() != Some(0) {
        r.port(number);
        r.at_most_one(service.get("port"), &["name", "number"]);
    }
}

pub fn class<'a>(r: &mut Review<'a>, spec: Field<'a>) {
    r.require(spec, "controller", "an IngressClass");
    r.format(spec.get("controller"), Format::DOMAIN_PATH);
    let parameters = spec.get("parameters");
    match parameters.get("scope").text_or("Cluster") {
        Some("Namespace") => r.require(parameters, "namespace", "the scope Namespace"),
        Some("Cluster") => r.forbid(parameters, &["namespace"], "with the scope Cluster"),
        _ => {}
    }
}
