//! What a chart makes at random is no change.

use crate::git::committed;

const CHART: &str = "{apiVersion: v2, name: shop, version: 1.0.0}";
const SECRET: &str = r#"apiVersion: v1
kind: Secret
metadata: {name: web}
data:
  {{- $kept := lookup "v1" "Secret" .Release.Namespace "web" }}
  password: {{ if $kept }}{{ $kept.data.password }}{{ else }}{{ randAlphaNum 16 | b64enc }}{{ end }}
stringData:
  mode: {{ .Values.mode }}
  day: {{ now | date "2006-01-02" | quote }}
"#;
const WEB: &str = r#"apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata:
      labels: {app: web}
      {{- if .Values.stamp }}
      annotations: {stamp: {{ tpl .Values.stamp . | quote }}}
      {{- end }}
    spec:
      containers: [{name: web, image: "web:1", envFrom: [{secretRef: {name: web}}]}]
"#;

fn findings_after(old_values: &str, new_values: &str) -> Vec<String> {
    let sandbox = committed(&[
        ("Chart.yaml", CHART),
        ("values.yaml", old_values),
        ("templates/secret.yaml", SECRET),
        ("templates/web.yaml", WEB),
    ]);
    sandbox.write("values.yaml", new_values);
    sandbox.check(&["--base", "HEAD", "--strict"]).findings()
}

#[test]
#[ignore = "needs helm"]
fn a_random_password_is_no_change_but_the_value_beside_it_is() {
    assert_eq!(findings_after("mode: fast", "mode: fast # edited"), [""; 0]);
    assert_eq!(
        findings_after("mode: fast", "mode: safe"),
        ["templates/secret.yaml:8 note config-change-not-rolled"]
    );
}

#[test]
#[ignore = "needs helm"]
fn the_time_is_unknown_even_where_two_renders_agree_on_it() {
    let values = |mode| format!("mode: {mode}\nstamp: '{{{{ now | date \"2006\" }}}}'");
    assert_eq!(findings_after(&values("fast"), &values("safe")), [""; 0]);
}

#[test]
#[ignore = "needs helm"]
fn what_a_lookup_keeps_is_no_edit_of_an_immutable_secret() {
    let secret =
        SECRET.replace("randAlphaNum 16", ".Values.password").replace("data:\n", "immutable: true\ndata:\n");
    let sandbox = committed(&[
        ("Chart.yaml", CHART),
        ("values.yaml", "{mode: fast, password: first}"),
        ("templates/secret.yaml", &secret),
    ]);
    sandbox.write("values.yaml", "{mode: fast, password: second}");
    assert_eq!(sandbox.check(&["--base", "HEAD", "--strict"]).findings(), [""; 0]);
}
