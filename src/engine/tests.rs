use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Choice, Run, Selection};
use crate::config::Config;
use crate::deploy::Graph;
use crate::finding::UncheckedCode;
use crate::manifest::{Bundle, BundleKind, Contents};
use crate::rules::{Check, Rule};
use crate::source::{Source, SourceKind};

static CRASHING: Rule = Rule { id: "crashing", page: "", check: Check::Bundle(|_, _| panic!("on purpose")) };

#[test]
fn a_rule_that_panics_is_our_failure_and_the_other_findings_come_out() {
    let text = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: flags}\ndata: {debug: no}\n";
    let source: Arc<Source> = Source::new("a.yaml".into(), SourceKind::Disk, text.to_owned());
    let bundle = Bundle::new(".".to_owned(), BundleKind::Loose, Contents::read(source).objects);
    let config = Config::default();
    let mut selection =
        Selection::new(Choice { select: &[], extend_select: &[], ignore: &[] }, &config).unwrap();
    selection.rules[0].rule = &CRASHING;
    let run = Run {
        config: &config,
        selection: &selection,
        facts: &BTreeMap::from([(None, Vec::new())]),
        policies: &[],
        adopt_streams: false,
        tool: None,
        versions: &BTreeMap::new(),
        enforcement: None,
        covers_config: false,
    };
    let outcome = run.check(&Graph { bundles: vec![bundle], ..Graph::default() }, None);
    assert_eq!(Vec::from_iter(outcome.findings.iter().map(|finding| &finding.rule)), ["non-string-scalar"]);
    let fault = outcome.unchecked.iter().find(|unchecked| unchecked.code.is_failure()).unwrap();
    assert_eq!(fault.code, UncheckedCode::InternalFault);
    assert_eq!(fault.reason, "crashing crashed; this is a fault in kubehazard");
}
