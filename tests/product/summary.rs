//! The Markdown summary of a change: its size, and names that would be markup.

use crate::git::committed;
use crate::manifests::deployment;
use crate::support::sandbox::Sandbox;

/// That of `check`, and that of `diff`.
fn summaries(sandbox: &Sandbox) -> [String; 2] {
    [&["check", "--new-only"][..], &["diff"]]
        .map(|command| sandbox.run(&[command, &["--base", "HEAD", "--format", "markdown"]].concat()).stdout)
}

#[test]
fn a_one_line_change_is_short_whatever_else_went_unchecked() {
    let others: Vec<_> = (0..300).map(|number| format!("other/{number}.yaml")).collect();
    let web = deployment("replicas: 2", "");
    let files =
        others.iter().map(|name| (name.as_str(), "no: manifest\n")).chain([("web.yaml", web.as_str())]);
    let sandbox = committed(&files.collect::<Vec<_>>());
    sandbox.write("web.yaml", web.replace("replicas: 2", "replicas: 3"));
    for page in summaries(&sandbox) {
        assert!(page.len() < 2000 && page.contains("+ spec.replicas: 3"), "{page}");
    }
}

#[test]
fn a_change_to_5000_objects_fits_a_comment_and_keeps_what_matters() {
    let maps = |version: &str| {
        let map = |number| {
            format!(
                "---\n{{apiVersion: v1, kind: ConfigMap, metadata: {{name: m{number}}}, data: {{a: {version}{number}}}}}\n"
            )
        };
        (0..5000).map(map).collect::<String>()
    };
    let namespace = "{apiVersion: v1, kind: Namespace, metadata: {name: shop}}";
    let sandbox = committed(&[("maps.yaml", &maps("old")), ("namespace.yaml", namespace)]);
    sandbox.write("maps.yaml", maps("new"));
    std::fs::remove_file(sandbox.path("namespace.yaml")).unwrap();
    for page in summaries(&sandbox) {
        assert!(page.chars().count() < 65_000, "{}", page.len());
        let left_out = format!("Left out for size: {} changes.", 5000 - page.matches("```diff").count());
        for words in ["5000 changed, 1 removed", "with everything in it", &left_out, "</details>"] {
            assert!(page.contains(words), "{words}");
        }
    }
}

#[test]
fn hostile_names_and_values_stay_text() {
    let object = |value: &str| {
        let metadata = serde_json::json!({"name": "</details><img src=x> @team [a](b) \u{1b}[31m"});
        serde_json::json!({"apiVersion": "a.example/v1", "kind": "Thing", "metadata": metadata, "`<b>\n# a": value}).to_string()
    };
    let sandbox = committed(&[("thing.json", &object("plain"))]);
    sandbox.write("thing.json", object("```\n</details>\n::error::a\n"));
    for page in summaries(&sandbox) {
        let (prose, rest) = page.split_once("````diff\n").unwrap();
        let (block, after) = rest.split_once("\n````\n").unwrap();
        assert!(
            block.lines().all(|line| line.starts_with([' ', '-', '+'])) && block.contains("</details>"),
            "{page}"
        );
        assert!(prose.contains(r"\</details\>\<img src=x\> `@team` \[a\](b)"), "{page}");
        assert!(after.matches("</details>").count() == 1 && !page.contains('\u{1b}'), "{page}");
    }
    let shown = sandbox.run(&["diff", "--base", "HEAD"]).stdout;
    assert!(
        !shown.contains('\u{1b}') && !shown.lines().any(|line| line.trim_start().starts_with("::")),
        "{shown}"
    );
}
