//! Taints, and the tolerations that a pod writes or is given.

use k8s_openapi::api::core::v1::{Taint, Toleration};

use crate::kube::workload::{Workload, WorkloadKind};
use crate::manifest::{Answer, Field, same_text};

const CORDON: &str = "node.kubernetes.io/unschedulable";
const EFFECTS: [&str; 3] = ["NoSchedule", "PreferNoSchedule", "NoExecute"];

/// What admission adds to every pod.
const GIVEN_TO_ALL: &[(&str, &str)] =
    &[("node.kubernetes.io/not-ready", "NoExecute"), ("node.kubernetes.io/unreachable", "NoExecute")];

/// What the DaemonSet controller adds.
const GIVEN_TO_DAEMONS: &[(&str, &str)] = &[
    ("node.kubernetes.io/disk-pressure", "NoSchedule"),
    ("node.kubernetes.io/memory-pressure", "NoSchedule"),
    ("node.kubernetes.io/pid-pressure", "NoSchedule"),
    (CORDON, "NoSchedule"),
];
const GIVEN_TO_HOST_NETWORK_DAEMONS: &[(&str, &str)] =
    &[("node.kubernetes.io/network-unavailable", "NoSchedule")];

/// Reads kubectl's form, `key[=value]:Effect`.
pub fn parse_taint(text: &str) -> Result<Taint, String> {
    let parts = text.rsplit_once(':').filter(|(key, effect)| !key.is_empty() && EFFECTS.contains(effect));
    let Some((pair, effect)) = parts else {
        let effects = EFFECTS.join(", ");
        return Err(format!("`{text}` is not a taint; write key[=value]:EFFECT, with one of {effects}"));
    };
    let (key, value) = pair.split_once('=').map_or((pair, None), |(key, value)| (key, Some(value)));
    Ok(Taint {
        key: key.to_owned(),
        value: value.map(str::to_owned),
        effect: effect.to_owned(),
        time_added: None,
    })
}

pub(super) fn in_words(taint: &Taint) -> String {
    match taint.value.as_deref() {
        _ if taint.key == CORDON => "cordoned".to_owned(),
        None | Some("") => format!("tainted {}:{}", taint.key, taint.effect),
        Some(value) => format!("tainted {}={value}:{}", taint.key, taint.effect),
    }
}

pub(super) fn cordon() -> Taint {
    Taint { key: CORDON.to_owned(), effect: "NoSchedule".to_owned(), ..Taint::default() }
}

pub(super) struct Tolerations {
    list: Vec<Toleration>,
    /// Whether something that we can't see may add to the list.
    open: bool,
}

impl Tolerations {
    pub fn of(workload: &Workload) -> Self {
        let spec = workload.pod.spec;
        let field = spec.get("tolerations");
        let written = field.or_default(Field::deserialize::<Vec<Toleration>>, Vec::new());
        // A RuntimeClass, a gate's controller and another scheduler each bring their own rules.
        let open = written.is_none()
            || workload.object.is_fragment()
            || spec.get("runtimeClassName").is_set()
            || !spec.get("schedulingGates").is_empty().is_yes()
            || spec.get("schedulerName").text_or("default-scheduler") != Some("default-scheduler");
        let mut given = GIVEN_TO_ALL.to_vec();
        if workload.kind == WorkloadKind::DaemonSet {
            given.extend(GIVEN_TO_DAEMONS);
            if workload.pod.is_on_host_network() {
                given.extend(GIVEN_TO_HOST_NETWORK_DAEMONS);
            }
        }
        let mut list = written.unwrap_or_default();
        list.extend(given.into_iter().map(|(key, effect)| Toleration {
            key: Some(key.to_owned()),
            operator: Some("Exists".to_owned()),
            effect: Some(effect.to_owned()),
            ..Toleration::default()
        }));
        Self { list, open }
    }

    pub fn tolerate(&self, taint: &Taint) -> Answer {
        let by_list = Answer::any(self.list.iter().map(|toleration| tolerates(toleration, taint)));
        if self.open { by_list.or(Answer::Unknown) } else { by_list }
    }
}

fn tolerates(toleration: &Toleration, taint: &Taint) -> Answer {
    let unset_or = |own: &Option<String>, other: &str| match own.as_deref() {
        None | Some("") => Answer::Yes,
        Some(own) => same_text(own, other),
    };
    let value = match toleration.operator.as_deref() {
        Some("Exists") => Answer::Yes,
        None | Some("" | "Equal") => same_text(
            toleration.value.as_deref().unwrap_or_default(),
            taint.value.as_deref().unwrap_or_default(),
        ),
        Some(_) => Answer::Unknown,
    };
    unset_or(&toleration.effect, &taint.effect).and(unset_or(&toleration.key, &taint.key)).and(value)
}
