//! Finds the policies that may select a pod without trying them all.

use foldhash::HashMap;

use super::Policy;
use crate::kube::kinds;
use crate::kube::workload::Workload;
use crate::manifest::{Bundle, is_placeholder};

/// In a key: whatever the namespace or value is.
const ANY: &str = "*";
/// In a key: an unknown namespace, or no label to go by.
const NONE: &str = "";

pub struct Policies {
    pub all: Vec<Policy>,
    /// By namespace, and by the key and value of one label that the policy demands.
    positions: HashMap<[String; 3], Vec<usize>>,
}

fn known(text: Option<&str>) -> Option<&str> {
    text.filter(|text| !is_placeholder(text))
}

impl Policies {
    pub fn of(bundle: &Bundle) -> Self {
        let all: Vec<_> = bundle.of_kind(kinds::NETWORK_POLICY).map(Policy::of).collect();
        let mut positions: HashMap<_, Vec<_>> = HashMap::default();
        for (position, policy) in all.iter().enumerate() {
            let demands = policy.selector.iter().flat_map(|selector| &selector.0).filter_map(|requirement| {
                let values = requirement.allowed_values()?;
                let is_known = !values.iter().chain([&requirement.key]).any(|text| is_placeholder(text));
                is_known.then_some((requirement.key.as_str(), values))
            });
            // The rarest so far, so that a label which every policy shares doesn't list them all.
            let crowd = |(key, values): &(&str, &[String])| {
                positions.get(&[ANY, key, &values[0]].map(str::to_owned)).map_or(0, Vec::len)
            };
            let labels: Vec<_> = match demands.min_by_key(crowd) {
                Some((key, values)) => {
                    values.iter().map(String::as_str).chain([ANY]).map(|it| (key, it)).collect()
                }
                None => vec![(NONE, NONE)],
            };
            for namespace in [known(policy.object.namespace()).unwrap_or(NONE), ANY] {
                for (key, value) in &labels {
                    positions.entry([namespace, key, value].map(str::to_owned)).or_default().push(position);
                }
            }
        }
        Self { all, positions }
    }

    pub fn may_select(&self, workload: &Workload) -> Vec<&Policy> {
        let labels = workload.pod_labels();
        if labels.is_open() {
            return self.all.iter().filter(|policy| policy.may_select(workload)).collect();
        }
        let namespaces = known(workload.object.namespace()).map_or(vec![ANY], |name| vec![name, NONE]);
        let pairs = labels.pairs().map(|(key, value)| (key, known(Some(value)).unwrap_or(ANY)));
        let keys = pairs.chain([(NONE, NONE)]).flat_map(|(key, value)| {
            namespaces.iter().map(move |name| [*name, key, value].map(str::to_owned))
        });
        let candidates = keys.filter_map(|key| self.positions.get(&key)).flatten();
        candidates.map(|position| &self.all[*position]).filter(|policy| policy.may_select(workload)).collect()
    }
}
