use foldhash::{HashMap, HashSet};

use crate::finding::Report;
use crate::kube::config_data;
use crate::kube::workload::SecretUse;
use crate::manifest::Object;
use crate::rules::Context;

pub fn check<'a>(cx: &Context<'a>, report: &mut Report) {
    let mut seen = HashSet::default();
    let mut unseen: HashMap<_, Vec<_>> = HashMap::default();
    for workload in cx.workloads() {
        for container in workload.pod.every_container() {
            let unseen_keys = |secret: &'a Object| {
                let keys = unseen.entry(secret.key()).or_insert_with(|| config_data::keys(secret).collect());
                keys.retain(|key| !key.contains('.') && !seen.contains(&(secret.key(), *key)));
                keys.clone()
            };
            for SecretUse { key, secret, reference } in container.secrets_in_env(cx.bundle, unseen_keys) {
                let is_file_name = key.contains('.');
                if is_file_name || !seen.insert((secret.key(), key)) {
                    continue;
                }
                let Some(value) = config_data::secret_value(secret, key) else { continue };
                if !value.text.strip_suffix('\n').is_some_and(is_one_plain_line) {
                    continue;
                }
                report
                    .breaks(format!(
                        "{container} of {} gets {key} of {secret} with a newline at its end",
                        workload.object
                    ))
                    .at(value.field, "this value ends in a newline")
                    .also(reference, "it becomes an environment variable, newline included")
                    .only_if(["the program doesn't trim the value"])
                    .help(if value.is_encoded {
                        "encode it without the newline:\nprintf %s \"$VALUE\" | base64"
                    } else {
                        "write it without the newline; in a block, use |- instead of |"
                    });
            }
        }
    }
}

fn is_one_plain_line(text: &str) -> bool {
    let line = text.strip_suffix('\r').unwrap_or(text);
    let is_document = line.starts_with("-----BEGIN")
        || (line.starts_with(['{', '[']) && serde_json::from_str::<serde_json::Value>(line).is_ok());
    !line.is_empty() && !line.contains(char::is_control) && !is_document
}
