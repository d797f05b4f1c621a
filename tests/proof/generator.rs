//! Seeded clusters and workloads, written as cases.

use fastrand::Rng;
use serde_json::{Value, json};

const HOSTNAME: &str = "kubernetes.io/hostname";
const ZONE: &str = "topology.kubernetes.io/zone";
const LABELS: [(&str, &[&str]); 4] = [
    ("pool", &["general", "batch"]),
    ("disk", &["ssd", "hdd"]),
    (ZONE, &["a", "b", "c"]),
    ("cores", &["4", "8", "16"]),
];

struct Dice {
    rng: Rng,
    seed: u64,
}

/// The text of the case. Its nodes carry its seed and its pods select that, so that many cases
/// can share one control plane.
pub fn case(seed: u64) -> String {
    let mut dice = Dice { rng: Rng::with_seed(seed), seed };
    let count = dice.rng.usize(1..=6);
    let mut facts: Vec<_> = (0..count).map(|number| dice.node(number)).collect();
    facts.push(dice.namespace());
    let yaml = |object: &Value| serde_yaml::to_string(object).unwrap();
    let facts: Vec<_> = facts.iter().map(yaml).collect();
    format!(
        "# Generated from seed {seed}.\n{}--- # file: facts.yaml\n{}",
        yaml(&dice.workload(count)),
        facts.join("---\n")
    )
}

impl Dice {
    fn chance(&mut self, percent: u8) -> bool {
        self.rng.u8(..100) < percent
    }

    fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.rng.usize(..options.len())].clone()
    }

    fn node_name(&self, number: usize) -> String {
        format!("seed-{}-node-{number}", self.seed)
    }

    fn label(&mut self) -> (&'static str, &'static str) {
        let (key, values) = self.pick(&LABELS);
        (key, self.pick(values))
    }

    fn node(&mut self, number: usize) -> Value {
        let name = self.node_name(number);
        let mut node = json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": name, "labels": {HOSTNAME: name, "seed": self.seed.to_string()}}});
        for (key, values) in LABELS {
            if self.chance(90) {
                node["metadata"]["labels"][key] = self.pick(values).into();
            }
        }
        if self.chance(20) {
            let effect = self.pick(&["NoSchedule", "NoExecute", "PreferNoSchedule"]);
            node["spec"]["taints"] =
                json!([{"key": "dedicated", "value": self.pick(&["db", "ci"]), "effect": effect}]);
        }
        if self.chance(5) {
            node["spec"]["unschedulable"] = true.into();
        }
        // Either too small for one pod or large enough for all: how pods add up is not claimed.
        node["status"] = json!({"allocatable": {"cpu": if self.chance(15) { "1500m" } else { "64" }}});
        node
    }

    fn namespace(&mut self) -> Value {
        let mut namespace = json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "shop"}});
        if self.chance(30) {
            let (key, value) = self.label();
            let selector = if self.chance(15) { String::new() } else { format!("{key}={value}") };
            namespace["metadata"]["annotations"] =
                json!({"scheduler.alpha.kubernetes.io/node-selector": selector});
        }
        namespace
    }

    fn workload(&mut self, nodes: usize) -> Value {
        let kind =
            self.pick(&["Deployment", "Deployment", "Deployment", "Deployment", "StatefulSet", "DaemonSet"]);
        let template =
            json!({"metadata": {"labels": {"app": "web", "tier": "front"}}, "spec": self.pod(kind, nodes)});
        let mut spec = json!({"selector": {"matchLabels": {"app": "web"}}, "template": template});
        if kind != "DaemonSet" {
            spec["replicas"] = self.rng.usize(1..=(nodes + 1).min(5)).into();
        }
        match kind {
            "Deployment" if self.chance(8) => spec["strategy"] = json!({"type": "Recreate"}),
            "Deployment" if self.chance(60) => {
                let amounts =
                    [json!(1), json!(2), json!("10%"), json!("34%"), json!("50%"), json!("100%"), json!(0)];
                let surge = self.pick(&amounts);
                let unavailable =
                    if surge != 0 && self.chance(30) { json!(0) } else { self.pick(&amounts[..6]) };
                spec["strategy"] =
                    json!({"rollingUpdate": {"maxSurge": surge, "maxUnavailable": unavailable}});
            }
            "DaemonSet" if self.chance(40) => {
                spec["updateStrategy"] = json!({"rollingUpdate": {"maxSurge": self.pick(&[json!(1), json!("10%")]), "maxUnavailable": 0}});
            }
            _ => {}
        }
        json!({"apiVersion": "apps/v1", "kind": kind, "metadata": {"name": "web", "namespace": "shop"}, "spec": spec})
    }

    fn pod(&mut self, kind: &str, nodes: usize) -> Value {
        let mut pod = json!({"nodeSelector": {"seed": self.seed.to_string()}, "containers": [{"name": "web", "image": "registry.example/web:1"}]});
        if self.chance(20) {
            let (key, value) = self.label();
            pod["nodeSelector"][key] = value.into();
        } else if self.chance(5) {
            let number = self.rng.usize(..nodes);
            pod["nodeSelector"][HOSTNAME] = self.node_name(number).into();
        }
        if self.chance(25) {
            let terms: Vec<_> = (0..self.rng.usize(1..=2)).map(|_| self.node_term()).collect();
            pod["affinity"]["nodeAffinity"] =
                json!({"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": terms}});
        }
        if self.chance(30) {
            pod["tolerations"] = json!([self.pick(&[
                json!({"operator": "Exists"}),
                json!({"key": "dedicated", "operator": "Exists", "effect": "NoSchedule"}),
                json!({"key": "dedicated", "value": "db"}),
            ])]);
        }
        if self.chance(20) {
            pod["containers"][0]["resources"] = json!({self.pick(&["requests", "limits"]): {"cpu": "2"}});
        }
        if self.chance(80) {
            let keys = self.pick(&[&[HOSTNAME][..], &[HOSTNAME], &[ZONE], &[HOSTNAME, ZONE]]);
            let terms: Vec<_> = keys.iter().map(|key| self.repelling_term(kind, key)).collect();
            pod["affinity"]["podAntiAffinity"] =
                json!({"requiredDuringSchedulingIgnoredDuringExecution": terms});
        }
        pod
    }

    fn node_term(&mut self) -> Value {
        let expression = |dice: &mut Self| {
            let ((key, value), operator) = (
                dice.label(),
                dice.pick(&["In", "In", "NotIn", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"]),
            );
            match operator {
                "Exists" | "DoesNotExist" => json!({"key": key, "operator": operator}),
                "Gt" | "Lt" => json!({"key": "cores", "operator": operator, "values": ["8"]}),
                _ => json!({"key": key, "operator": operator, "values": [value]}),
            }
        };
        json!({"matchExpressions": (0..self.rng.usize(1..=2)).map(|_| expression(self)).collect::<Vec<_>>()})
    }

    fn repelling_term(&mut self, kind: &str, key: &str) -> Value {
        let selector = self.pick(&[
            json!({"matchLabels": {"app": "web"}}),
            json!({"matchLabels": {"app": "web"}}),
            json!({"matchExpressions": [{"key": "app", "operator": "In", "values": ["api", "web"]}]}),
            json!({"matchExpressions": [{"key": "app", "operator": "Exists"}]}),
            json!({"matchExpressions": [{"key": "app", "operator": "NotIn", "values": ["web"]}]}),
            json!({}),
        ]);
        let mut term = json!({"topologyKey": key, "labelSelector": selector});
        if self.chance(15) {
            let revision =
                if kind == "Deployment" { "pod-template-hash" } else { "controller-revision-hash" };
            term["matchLabelKeys"] = json!([self.pick(&[revision, revision, "tier"])]);
        } else if self.chance(8) {
            term["namespaces"] = json!([self.pick(&["shop", "elsewhere"])]);
        }
        term
    }
}
