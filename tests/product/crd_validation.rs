//! What `crd-validation` says, beyond where it points.

use crate::support::sandbox::Sandbox;

const CRD: &str = "
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: things.example.com}
spec:
  group: example.com
  names: {kind: KIND, plural: things}
  versions:
    - name: v1
      schema:
        openAPIV3Schema:
          type: object
          properties:
            word:
              type: string
              x-kubernetes-validations:
                - {rule: size(self) > 9, message: too short, messageExpression: self + ' is short'}
                - rule: self.isPrime()
";

fn output_for(kind: &str) -> String {
    let object = format!("apiVersion: example.com/v1\nkind: {kind}\nmetadata: {{name: a}}\nword: hunter2\n");
    let sandbox = Sandbox::with(&[("crd.yaml", &CRD.replace("KIND", kind)), ("a.yaml", &object)]);
    sandbox.run(&["check", "a.yaml", "--facts", "crd.yaml", "--format", "json"]).stdout
}

#[test]
fn a_computed_message_is_not_used_for_a_secret() {
    assert!(output_for("Thing").contains("hunter2 is short"));
    let output = output_for("ClusterSecret");
    assert!(output.contains("too short") && !output.contains("hunter2"), "{output}");
}

#[test]
fn a_rule_that_does_not_compile_is_counted_as_unchecked() {
    assert!(output_for("Thing").contains("not-evaluated"));
}
