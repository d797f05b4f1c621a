//! What each format looks like.

use insta::assert_snapshot;

use super::*;
use crate::finding::{Occurrence, Unchecked, UncheckedCode};
use crate::manifest::Identity;
use crate::report::write_summary;

const WEB: &str = "\
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 3
  strategy:
    rollingUpdate:
      maxUnavailable: 0
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
        - name: web
          image: web:2
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
";

fn sample() -> Outcome {
    let web = file("base/web.yaml", WEB);
    let nodes = file("nodes.yaml", "kind: Node\nmetadata: {name: é, labels: {pool: a}}\n");
    let rendered = Source::new("prod".into(), SourceKind::Rendered, WEB.replace("web:2", "web:3"));
    let old = Source::new(
        "base/web.yaml".into(),
        SourceKind::Revision("HEAD".into()),
        WEB.replace("web:2", "web:1"),
    );
    let object = Some(Identity {
        api_version: "apps/v1".into(),
        kind: "Deployment".into(),
        namespace: Some("shop".into()),
        name: Some("web".into()),
    });
    let occurrence = |bundle: &str, cluster: Option<&str>, severity| Occurrence {
        masked_field: None,
        lasting_field: String::new(),
        masked_lasting_field: None,
        whole_field: None,
        remedy: None,
        bundle: bundle.into(),
        rendered: true,
        home: Default::default(),
        cluster: cluster.map(Into::into),
        object: object.clone(),
        field: "spec".into(),
        severity,
    };
    let stuck = Finding {
        rule: "antiaffinity-surge".into(),
        message: "rollout of Deployment shop/web cannot finish: 3 replicas fill all 3 eligible nodes".into(),
        related: vec![
            label(
                &web,
                "topologyKey: kubernetes.io/hostname",
                "but a new pod may not join an old one on its node",
            ),
            label(&nodes, "pool: a", "one of 3 eligible nodes"),
            label(&web, "replicas: 3", "3 replicas"),
            label(&web, "replicas: 3", "one for each node"),
        ],
        help: Some("let an old pod stop first:\nrollingUpdate:\n  maxUnavailable: 1\n  maxSurge: 0".into()),
        object: object.clone(),
        occurrences: vec![
            occurrence("prod", Some("eu"), Severity::Error),
            occurrence("dev", None, Severity::Warning),
        ],
        ..finding(label(&web, "maxUnavailable: 0", "no old pod stops before a new one is ready"))
    };
    let changed = Finding {
        severity: Severity::Warning,
        related: vec![label(&old, "image: web:1", "deployed now")],
        condition: Some(
            "the old version is still running, which a snapshot of the cluster would settle".into(),
        ),
        ..finding(Label {
            rendered: Some(label(&rendered, "image: web:3", "").location),
            ..label(&web, "image: web:2", "the new image")
        })
    };
    let unchecked =
        |code, file: &str, reason: &str| Unchecked { code, file: file.into(), reason: reason.into() };
    Outcome {
        mutators: Vec::new(),
        hidden: Default::default(),
        secrets: Default::default(),
        findings: vec![stuck, changed],
        unchecked: vec![
            unchecked(UncheckedCode::Unreadable, "locked.yaml", "permission denied"),
            unchecked(UncheckedCode::Template, "a.yaml", "it holds {{ }}"),
            unchecked(UncheckedCode::Template, "b.yaml", "it holds {{ }}"),
        ],
        files: 2,
        objects: 4,
    }
}

#[test]
fn pretty_unwrapped() {
    assert_snapshot!(written(Format::Pretty, &sample(), Style::default()));
}

#[test]
fn pretty_in_a_narrow_terminal() {
    assert_snapshot!(written(Format::Pretty, &sample(), Style { color: false, width: Some(72) }));
}

#[test]
fn colour_adds_only_escapes() {
    let coloured = written(Format::Pretty, &sample(), Style { color: true, width: None });
    assert!(coloured.starts_with("\x1b[1;31merror["));
    let stripped = regex::Regex::new("\x1b\\[[0-9;]*m").unwrap().replace_all(&coloured, "");
    assert_eq!(stripped, written(Format::Pretty, &sample(), Style::default()));
}

#[test]
fn short() {
    assert_snapshot!(written(Format::Short, &sample(), Style::default()));
}

#[test]
fn json() {
    assert_snapshot!(written(Format::Json, &sample(), Style::default()));
}

#[test]
fn github() {
    assert_snapshot!(written(Format::Github, &sample(), Style::default()));
}

#[test]
fn gitlab() {
    assert_snapshot!(written(Format::Gitlab, &sample(), Style::default()));
}

#[test]
fn junit() {
    assert_snapshot!(written(Format::Junit, &sample(), Style::default()));
}

#[test]
fn markdown() {
    assert_snapshot!(written(Format::Markdown, &sample(), Style::default()));
}

#[test]
fn sarif() {
    let mut log: serde_json::Value =
        serde_json::from_str(&written(Format::Sarif, &sample(), Style::default())).unwrap();
    // It changes with every rule and release.
    log["runs"][0]["tool"].take();
    assert_snapshot!(format!("{log:#}"));
}

#[test]
fn summaries() {
    let mut out = Vec::new();
    let clean = Outcome { files: 1, objects: 1, ..Outcome::default() };
    for (outcome, verbose) in [(clean, false), (sample(), false), (sample(), true)] {
        write_summary(&outcome, verbose, Style::default(), &mut out).unwrap();
        out.push(b'\n');
    }
    assert_snapshot!(String::from_utf8(out).unwrap());
}

#[test]
fn an_unknown_format_lists_the_known_ones() {
    assert_eq!("json".parse(), Ok(Format::Json));
    assert!("xml".parse::<Format>().unwrap_err().contains("pretty, short, json"));
}
