//! Small random bundles, in which selectors, names and ports often coincide.

use fastrand::Rng;

use crate::cluster::Cluster;
use crate::config::Config;
use crate::manifest::{Bundle, BundleKind, Contents, Object, Tool};
use crate::rules::Context;
use crate::source::{Source, SourceKind};

struct Writer {
    random: Rng,
    /// With few names, files redefine each other's objects.
    names: u32,
    has_placeholders: bool,
}

impl Writer {
    fn pick(&mut self, among: &[&'static str]) -> &'static str {
        among[self.random.usize(..among.len())]
    }

    fn value(&mut self, among: &[&'static str]) -> &'static str {
        if self.has_placeholders && self.random.u8(..12) == 0 { "'${X}'" } else { self.pick(among) }
    }

    fn labels(&mut self) -> String {
        let more = self.pick(&["", "", ", tier: web"]);
        // A number makes a label unknown, and a selector unreadable.
        format!("{{app: {}{more}}}", self.value(&["x", "x", "x", "x", "x", "z", "z", "7"]))
    }

    fn selector(&mut self) -> String {
        if self.random.u8(..4) == 0 { "{}".to_owned() } else { format!("{{matchLabels: {}}}", self.labels()) }
    }

    fn port_name(&mut self) -> &'static str {
        self.value(&["http", "web", "grpc", "admin", "peer", "debug"])
    }

    fn number(&mut self) -> &'static str {
        self.value(&["80", "8080", "9090"])
    }

    fn workload(&mut self) -> (&'static str, String) {
        let (labels, image) = (self.labels(), self.value(&["shop:1", "shop:2", "bank:1"]));
        let port = format!("{{name: {}, containerPort: {}}}", self.port_name(), self.number());
        let pod = format!("{{containers: [{{name: main, image: {image}, ports: [{port}]}}]}}");
        let kind =
            self.pick(&["apps/v1 Deployment", "apps/v1 Deployment", "apps/v1 DaemonSet", "batch/v1 Job"]);
        let replicas = self.pick(&["0", "1", "2", "2"]);
        (kind, format!("{{replicas: {replicas}, template: {{metadata: {{labels: {labels}}}, spec: {pod}}}}}"))
    }

    fn policy(&mut self) -> String {
        let port = match self.random.u8(..6) {
            0 => format!("{{port: {}}}", self.port_name()),
            1 => format!("{{port: 8000, endPort: {}}}", self.number()),
            _ => format!("{{port: {}, protocol: {}}}", self.number(), self.value(&["TCP", "TCP", "UDP"])),
        };
        let direction = self.pick(&["Ingress", "Ingress", "Egress"]);
        format!(
            "{{podSelector: {}, policyTypes: [{direction}], ingress: [{{ports: [{port}]}}]}}",
            self.selector()
        )
    }

    fn object(&mut self) -> String {
        let (kind, spec) = match self.random.u8(..6) {
            0 => (
                "policy/v1 PodDisruptionBudget",
                format!("{{maxUnavailable: 1, selector: {}}}", self.selector()),
            ),
            1 => ("networking.k8s.io/v1 NetworkPolicy", self.policy()),
            2 => {
                let target = if self.random.bool() { self.port_name() } else { self.number() };
                (
                    "v1 Service",
                    format!("{{selector: {}, ports: [{{port: 80, targetPort: {target}}}]}}", self.labels()),
                )
            }
            _ => self.workload(),
        };
        let (version, kind) = kind.split_once(' ').unwrap();
        let name = format!("n{}", self.random.u32(..self.names));
        let name = if self.value(&[""]).is_empty() { name } else { format!("'{name}-${{X}}'") };
        let namespace = self.value(&["shop", "shop", "shop", "shop", "shop", "bank", "''"]);
        format!(
            "---\napiVersion: {version}\nkind: {kind}\nmetadata: {{name: {name}, namespace: {namespace}}}\nspec: {spec}\n"
        )
    }

    fn files(&mut self, count: usize) -> Vec<Object> {
        let file = |number| {
            let text = (0..self.random.usize(1..14)).map(|_| self.object()).collect();
            Contents::read(Source::new(format!("{number}.yaml").into(), SourceKind::Disk, text)).objects
        };
        (0..count).flat_map(file).collect()
    }
}

/// Gives `check` many bundles, each with the objects of the rest of its cluster's input.
pub fn for_each_bundle(mut check: impl FnMut(&Context, &[Object])) {
    let config = Config::default();
    for seed in 0..90 {
        let names = [3, 30, 1000][seed as usize % 3];
        let mut writer = Writer { random: Rng::with_seed(seed), names, has_placeholders: seed % 2 == 0 };
        let (before, own, after) = (writer.files(1), writer.files(5), writer.files(1));
        let others = if seed % 5 == 0 { [before, after] } else { Default::default() };
        let cluster = Cluster::new(&config, None, Vec::new(), [&others[0][..], &own, &others[1]].concat());
        let bundle = Bundle::new(".".to_owned(), BundleKind::Loose, own);
        let tool = writer.random.bool().then_some(Tool::Kubectl);
        check(&Context::new(&bundle, &cluster, &[&bundle], tool, None), &others.concat());
    }
}
