//! `data-pruned` reports a line that only the old version has.

use crate::git::{committed, git};
use crate::manifests::CONFIG_MAP;

const CLAIM: &str = "apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {name: data, namespace: shop}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}\n";

#[test]
fn every_format_says_that_the_line_is_in_the_old_version() {
    let sandbox = committed(&[("data.yaml", CLAIM), ("settings.yaml", CONFIG_MAP)]);
    git(&sandbox, &["rm", "-q", "data.yaml"]);
    for format in ["pretty", "short", "json", "sarif", "github", "gitlab", "junit", "markdown"] {
        let run = sandbox.run(&[
            "check",
            "--base",
            "HEAD",
            "--new-only",
            "--applied-by",
            "flux",
            "--format",
            format,
        ]);
        let text = run.stdout.replace('\\', "");
        assert!(run.code == 1 && text.contains("HEAD") && text.contains("data.yaml"), "{format}: {text}");
    }
}
