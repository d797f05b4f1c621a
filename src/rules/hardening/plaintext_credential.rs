use super::advice::{Weakness, advise};
use crate::finding::Report;
use crate::kube::kinds;
use crate::kube::workload::Container;
use crate::rules::Context;
use crate::secrets::is_credential;

pub fn check(cx: &Context, report: &mut Report) {
    for workload in cx.workloads() {
        let weaknesses = workload.pod.every_container().flat_map(Container::env).filter_map(|variable| {
            let (name, value) = (variable.name.text()?, variable.value.text()?);
            let remedy = "move it to a Secret, use valueFrom.secretKeyRef in place of value, and change the credential";
            is_credential(name, value).then(|| Weakness::new(variable.name, format!("{name} is written out"), remedy))
        });
        advise(report, format!("anyone who can read {} can read a credential", workload.object), weaknesses);
    }
    for map in cx.bundle.of_kind(kinds::CONFIG_MAP) {
        let weaknesses = map.at("data").entries().filter_map(|(key, value)| {
            // A rendered value may come from a line that nothing marks as secret, and so nothing masks.
            let field = if map.origin().is_some() { map.at("kind") } else { value };
            let remedy = "move the key to a Secret, point its readers there, and change the credential";
            is_credential(key, value.text()?)
                .then(|| Weakness::new(field, format!("{key} is written out"), remedy))
        });
        advise(report, format!("anyone who can read {map} can read a credential"), weaknesses);
    }
}
