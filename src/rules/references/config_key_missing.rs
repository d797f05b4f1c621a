use foldhash::HashMap;

use crate::finding::{Remedy, Report};
use crate::kube::config_data::{self, Keys};
use crate::kube::workload::Via;
use crate::rules::Context;
use crate::text::pick_one_of;

pub fn check(cx: &Context, report: &mut Report) {
    let mut keys_of = HashMap::default();
    for workload in cx.running_workloads() {
        for reference in workload.references().iter().filter(|it| it.is_required() && !it.keys.is_empty()) {
            let name = reference.name.raw().unwrap_or_default();
            let Some(source) = cx.cluster.complete_data(reference.kind, name, workload.object) else {
                continue;
            };
            let keys = keys_of.entry(source.key()).or_insert_with(|| Keys::of(source));
            for (field, key) in reference.keys.iter().filter_map(|field| Some((*field, field.text()?))) {
                let binary = source.at("binaryData").get(key);
                let is_out_of_reach = reference.via == Via::Env && binary.is_written();
                if keys.may_have(key) && !is_out_of_reach {
                    continue;
                }
                let near = keys.written.nearest(key).filter(|_| !is_out_of_reach);
                let (other_end, label, help) = if is_out_of_reach {
                    (
                        binary,
                        "only a volume can read binaryData",
                        "move the key to data, or mount it".to_owned(),
                    )
                } else {
                    let help = format!("{}, or add the key", pick_one_of(near, keys.written.words()));
                    (config_data::holder(source), "it is not among these", help)
                };
                report
                    .breaks(format!(
                        "{} will never start: {source} has no key {key}",
                        workload.pods_in_words()
                    ))
                    .at(field, "this key is required")
                    .also(other_end, label)
                    .help(help)
                    .fix(Remedy::guess(field, near));
            }
        }
    }
}
