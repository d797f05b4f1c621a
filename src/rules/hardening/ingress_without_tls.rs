use super::advice::{Weakness, advise};
use crate::finding::Report;
use crate::kube::kinds;
use crate::rules::Context;

/// Parts of the annotations by which a cloud's balancer gets its certificate.
const CERTIFICATE_HINTS: [&str; 5] =
    ["certificate", "ssl-cert", "pre-shared-cert", "router.tls", "termination"];

pub fn check(cx: &Context, report: &mut Report) {
    for ingress in cx.bundle.of_kind(kinds::INGRESS) {
        let tls = ingress.at("spec.tls");
        let mut keys = ingress.at("metadata.annotations").entries().map(|(key, _)| key);
        let ends_elsewhere = |key: &str| {
            key.ends_with("ssl-passthrough") || CERTIFICATE_HINTS.iter().any(|hint| key.contains(hint))
        };
        if tls.is_empty().is_yes() && !keys.any(ends_elsewhere) {
            let remedy = "tls: [{hosts: [HOST], secretName: NAME}]  # a Secret of type kubernetes.io/tls";
            advise(
                report,
                format!("{ingress} serves plain HTTP"),
                [Weakness::new(tls, "no certificate is named", remedy)],
            );
        }
    }
}
