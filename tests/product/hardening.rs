//! The opt-in family: when it runs, where its advice leads, and the page that maps other linters to it.

use regex::Regex;

use crate::cases::rules;
use crate::support::case::project_path;
use crate::support::sandbox::Sandbox;

const SLOPPY: &str = "apiVersion: v1
kind: Pod
metadata: {name: web, namespace: shop}
spec:
  hostPID: true
  containers:
    - name: web
      image: web
      env:
        - name: DB_PASSWORD
          value: hunter2
";

const SETTINGS: &str = "apiVersion: v1
kind: ConfigMap
metadata: {name: web}
data:
  url: postgres://web:hunter2@db/shop
  api-key: |
    hunter2
";

#[test]
fn it_runs_only_when_asked_for_and_gives_warnings() {
    let sandbox = Sandbox::with(&[("pod.yaml", SLOPPY)]);
    assert_eq!(sandbox.check(&[]).findings(), [""; 0]);
    let by_flag = sandbox.check(&["--extend-select", "hardening"]).findings();
    assert!(by_flag.contains(&"pod.yaml:5 warning host-access".to_owned()), "{by_flag:?}");
    assert!(by_flag.iter().all(|finding| finding.contains(" warning ")), "{by_flag:?}");
    sandbox.write(".kubehazard.yaml", "rules: {hardening: on}");
    assert_eq!(sandbox.check(&[]).findings(), by_flag);
}

#[test]
fn no_fixed_example_is_a_hazard() {
    let ids: Vec<_> = rules().into_iter().filter(|(_, family)| family == "hardening").collect();
    assert!(!ids.is_empty());
    for (id, _) in ids {
        let page = Sandbox::with(&[]).run(&["explain", &id]).stdout;
        let section = page.split_once("## Fixed").unwrap().1;
        let example = section.split_once("```yaml\n").unwrap().1.split_once("```").unwrap().0;
        assert_eq!(Sandbox::with(&[("fixed.yaml", example)]).check(&[]).findings(), [""; 0], "{id}");
    }
}

#[test]
fn no_format_shows_a_credential() {
    let sandbox = Sandbox::with(&[("pod.yaml", SLOPPY), ("settings.yaml", SETTINGS)]);
    for format in ["pretty", "short", "json", "sarif", "github", "gitlab", "junit", "markdown"] {
        let shown = sandbox.run(&["check", "--select", "hardening", "--format", format]).stdout;
        assert!(shown.contains("can read a credential") && !shown.contains("hunter2"), "{shown}");
    }
}

#[test]
fn text_that_does_not_parse_shows_no_credential() {
    let value_first =
        "apiVersion: v1\nkind: Pod\nenv:\n  - value: hunter2\n    name: TOKEN\n oops: [\n".to_owned();
    for text in [value_first, format!("{SLOPPY}   oops: [\n"), format!("{SETTINGS} oops: [\n")] {
        let shown = Sandbox::with(&[("broken.yaml", &text)]).run(&["check"]).stdout;
        assert!(shown.contains("oops") && !shown.contains("hunter2"), "{shown}");
    }
}

#[test]
fn the_migration_page_names_only_rules_that_exist_and_all_of_hardening() {
    let page = std::fs::read_to_string(project_path("docs/migrating.md")).unwrap();
    let code = Regex::new("`([^`\n]+)`").unwrap();
    let named: Vec<_> = code.captures_iter(&page).map(|found| found[1].to_owned()).collect();
    let rules = rules();
    for name in &named {
        assert!(rules.iter().any(|(id, _)| id == name), "{name} is no rule");
    }
    for (id, _) in rules.iter().filter(|(_, family)| family == "hardening") {
        assert!(named.contains(id), "{id} is left out");
    }
    let table = page.split("\n## ").find(|section| section.starts_with("kube-linter")).unwrap();
    assert_eq!(table.lines().filter(|line| line.starts_with("| ")).skip(1).count(), 63);
}
