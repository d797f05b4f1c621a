//! However a manifest is laid out, a fix changes nothing but its target.

use fastrand::Rng;
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::support::sandbox::Sandbox;

/// With four slips, or with what they stand for. The rollout needs an entry added as well.
fn manifest(is_mended: bool) -> Value {
    let (memory, pull, debug, port) = match is_mended {
        false => ("512m", "imagePullPolcy", json!(8080), json!("80")),
        true => ("512Mi", "imagePullPolicy", json!("8080"), json!(80)),
    };
    let labels = json!({"app": "web"});
    let term = json!({"topologyKey": "kubernetes.io/hostname", "labelSelector": {"matchLabels": labels}});
    json!({
        "apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "web", "annotations": {"note": "naïve ✓ 🙂"}},
        "spec": {"replicas": 2, "selector": {"matchLabels": labels}, "template": {"metadata": {"labels": labels}, "spec": {
            "affinity": {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term]}},
            "containers": [{
                "name": "web", "image": "web", pull: "Always", "env": [{"name": "PORT", "value": debug}],
                "ports": [{"containerPort": port}], "resources": {"requests": {"memory": memory}},
            }],
        }}},
    })
}

/// Draws the same choices for both versions, so that their texts differ only in the slips.
struct Layout {
    random: Rng,
    step: usize,
    is_json: bool,
}

impl Layout {
    fn scalar(&mut self, value: &Value) -> String {
        let quote = if self.is_json { "\"" } else { ["", "", "'", "\""][self.random.usize(..4)] };
        match value.as_str() {
            Some(text) if text.parse::<u32>().is_ok() => format!("\"{text}\""),
            Some(text) => format!("{quote}{text}{quote}"),
            None => value.to_string(),
        }
    }

    fn entries<'v>(&mut self, value: &'v Value) -> Vec<(String, &'v Value)> {
        let mut entries: Vec<_> = value.as_object().unwrap().iter().collect();
        self.random.shuffle(&mut entries);
        entries.into_iter().map(|(key, value)| (self.scalar(&key.as_str().into()), value)).collect()
    }

    fn flow(&mut self, value: &Value, indent: usize) -> String {
        let inner = indent + self.step;
        let (parts, [open, close]): (Vec<_>, _) = match value {
            Value::Array(items) => (items.iter().map(|item| self.flow(item, inner)).collect(), ["[", "]"]),
            Value::Object(_) => {
                let entries = self.entries(value).into_iter();
                (
                    entries.map(|(key, value)| format!("{key}: {}", self.flow(value, inner))).collect(),
                    ["{", "}"],
                )
            }
            scalar => return self.scalar(scalar),
        };
        let gap = ["".to_owned(), " ".to_owned(), format!("\n{:inner$}", "")][self.random.usize(..3)].clone();
        format!(
            "{open}{gap}{}{gap}{close}",
            parts.join(&format!(",{}", if gap.is_empty() { " " } else { &gap }))
        )
    }

    fn comment(&mut self) -> &'static str {
        ["", "", " # why: {not}", "   #"][self.random.usize(..4)]
    }

    /// A block mapping, without the indentation of its first line.
    fn block(&mut self, value: &Value, indent: usize) -> String {
        let mut lines = Vec::new();
        for (key, value) in self.entries(value) {
            let (inner, comment) = (indent + self.step, self.comment());
            let rest = match value {
                _ if self.random.u8(..5) == 0 => format!(" {}{comment}", self.flow(value, inner)),
                Value::Object(_) => format!("{comment}\n{:inner$}{}", "", self.block(value, inner)),
                Value::Array(items) => {
                    let dash = if self.random.bool() { indent } else { inner };
                    let item = |item| format!("\n{:dash$}- {}", "", self.block(item, dash + 2));
                    items.iter().map(item).collect()
                }
                scalar => format!(" {}{comment}", self.scalar(scalar)),
            };
            let gap = ["", "", "\n", "\n# a remark"][self.random.usize(..4)];
            lines.push(format!("{key}:{rest}{gap}"));
        }
        lines.join(&format!("\n{:indent$}", ""))
    }
}

fn text(seed: u64, is_mended: bool) -> String {
    let mut random = Rng::with_seed(seed);
    let (is_json, newline, end) = (random.u8(..4) == 0, ["\n", "\r\n"][random.usize(..2)], random.usize(..2));
    let mut layout = Layout { step: random.usize(1..5), random, is_json };
    let value = manifest(is_mended);
    let text = if is_json { layout.flow(&value, 0) } else { format!("# top\n{}", layout.block(&value, 0)) };
    (text + &"\n".repeat(end)).replace('\n', newline)
}

fn encode(seed: u64, text: &str) -> Vec<u8> {
    let units = || format!("\u{feff}{text}").encode_utf16().collect::<Vec<_>>().into_iter();
    match (seed % 6, text.strip_prefix("# top")) {
        (0, _) => format!("\u{feff}{text}").into_bytes(),
        (1, _) => units().flat_map(u16::to_le_bytes).collect(),
        (2, _) => units().flat_map(u16::to_be_bytes).collect(),
        (3, Some(rest)) => [b"# caf\xe9 \xf0\x9f", rest.as_bytes()].concat(),
        _ => text.into(),
    }
}

#[test]
fn a_fix_changes_nothing_but_its_target() {
    (0..60).into_par_iter().for_each(|seed| {
        let (broken, mended) = (text(seed, false), text(seed, true));
        let sandbox = Sandbox::with(&[("plain/web.yaml", &mended)]);
        sandbox.write("web.yaml", encode(seed, &broken));
        sandbox.check(&["web.yaml", "--fix"]);
        let after = std::fs::read(sandbox.path("web.yaml")).unwrap();
        assert!(
            after == encode(seed, &mended),
            "seed {seed}:\n{broken}\n{}",
            String::from_utf8_lossy(&after)
        );

        let run = sandbox.check(&["plain", "--fix", "--unsafe-fixes"]);
        let after = sandbox.read("plain/web.yaml");
        assert_eq!(run.code, 0, "seed {seed}: {}\n{mended}", run.stderr);
        let mut meant = manifest(true);
        meant["spec"]["strategy"] = json!({"rollingUpdate": {"maxSurge": 0, "maxUnavailable": 1}});
        assert_eq!(serde_yaml::from_str::<Value>(&after).unwrap(), meant, "seed {seed}");
        let kept = mended.bytes().zip(after.bytes()).take_while(|(old, new)| old == new).count();
        assert!(
            after.as_bytes().ends_with(&mended.as_bytes()[kept..]),
            "seed {seed}: more than one insertion"
        );
        assert!(
            !mended.contains('\r') || !after.replace("\r\n", "").contains('\n'),
            "seed {seed}: mixed line ends"
        );
    });
}
