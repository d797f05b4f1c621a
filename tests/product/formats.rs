//! The output formats, as their readers parse them.

use serde_json::Value;

use crate::support::sandbox::{Run, Sandbox};

const FORMATS: [&str; 8] = ["pretty", "short", "json", "github", "sarif", "gitlab", "junit", "markdown"];
const WEB: &str = include_str!("../../examples/antiaffinity-surge/web.yaml");

fn check(sandbox: &Sandbox, directory: &str, format: &str) -> Run {
    let mut command = sandbox.kubehazard();
    command.current_dir(sandbox.path(directory)).args(["check", "--format", format]);
    let run = Run::from(command.output().unwrap());
    assert_eq!(run.code, 1, "{format}: {}", run.stderr);
    run
}

/// What a reader of the format shows of the first finding.
fn shown(format: &str, run: &Run) -> String {
    let string = |pointer| run.json().pointer(pointer).and_then(Value::as_str).unwrap().to_owned();
    match format {
        "json" => string("/findings/0/message").replace('\n', r"\n").replace('\x1b', r"\u{1b}"),
        "sarif" => string("/runs/0/results/0/message/text").replace("{{", "{").replace("}}", "}"),
        "gitlab" => string("/0/description"),
        "junit" => {
            let document = roxmltree::Document::parse(&run.stdout).unwrap();
            let failure = document.descendants().find(|node| node.has_tag_name("failure")).unwrap();
            failure.text().unwrap().to_owned()
        }
        "markdown" => {
            let markup = regex::Regex::new(r"`([^`]*)`|\\(.)|[<>|]").unwrap();
            markup.replace_all(&run.stdout, "$1$2").into_owned()
        }
        _ => run.stdout.clone(),
    }
}

#[test]
fn an_objects_name_comes_out_as_text_in_every_format() {
    let name = r#"name: "a\n::error::b\e[2J ]]> <b> | ##[group]","#;
    let sandbox = Sandbox::with(&[("web.yaml", &WEB.replacen("name: web,", name, 1))]);
    for format in FORMATS {
        let run = check(&sandbox, ".", format);
        let output = format!("{}{}", run.stdout, run.stderr);
        assert!(!output.contains(|c: char| c.is_control() && c != '\n'), "{format}: {output}");
        assert!(!output.contains("##["), "{format}: {output}");
        let commands: Vec<_> = output.lines().filter(|line| line.trim_start().starts_with("::")).collect();
        assert_eq!(commands.len(), usize::from(format == "github"), "{format}: {output}");
        assert!(commands.iter().all(|line| line.starts_with("::warning title=kubehazard ")));
        let shown = shown(format, &run);
        assert!(shown.contains(r"a\n::error::b\u{1b}[2J ]]> <b> | ##"), "{format}: {shown}");
    }
}

#[test]
fn paths_are_relative_to_the_repository_or_else_the_working_directory() {
    let sandbox = Sandbox::with(&[("my apps/wéb.yaml", WEB)]);
    let expect = |path: &str, uri: &str| {
        assert!(check(&sandbox, "my apps", "github").stdout.contains(&format!(",file={path},line=")));
        assert_eq!(check(&sandbox, "my apps", "gitlab").json()[0]["location"]["path"], path);
        let sarif = check(&sandbox, "my apps", "sarif").json();
        let location = &sarif["runs"][0]["results"][0]["locations"][0]["physicalLocation"];
        assert_eq!(location["artifactLocation"]["uri"], uri);
    };
    expect("wéb.yaml", "w%C3%A9b.yaml");
    assert!(sandbox.command("git").args(["init", "--quiet"]).status().unwrap().success());
    expect("my apps/wéb.yaml", "my%20apps/w%C3%A9b.yaml");
}

#[test]
fn sarif_describes_every_rule() {
    let sandbox = Sandbox::with(&[("web.yaml", WEB)]);
    let sarif = check(&sandbox, ".", "sarif").json();
    let rules = sarif["runs"][0]["tool"]["driver"]["rules"].as_array().unwrap();
    assert!(rules.iter().any(|rule| rule["id"] == sarif["runs"][0]["results"][0]["ruleId"]));
    for rule in rules {
        let text = |key: &str| rule[key]["text"].as_str().unwrap();
        assert!(!text("shortDescription").is_empty() && text("fullDescription").len() <= 1024);
        assert!(text("fullDescription").starts_with(text("shortDescription")));
        assert!(text("help").contains("## What breaks"));
    }
}

#[test]
fn twin_findings_have_distinct_gitlab_fingerprints() {
    let sandbox = Sandbox::with(&[("a/web.yaml", WEB), ("b/web.yaml", WEB)]);
    let issues = check(&sandbox, ".", "gitlab").json();
    assert_ne!(issues[0]["fingerprint"].as_str().unwrap(), issues[1]["fingerprint"].as_str().unwrap());
}

#[test]
fn no_format_shows_a_secrets_value() {
    let secret = "apiVersion: v1\nkind: Secret\nmetadata: {name: a}\nstringData:\n  key: hunter2: x\n";
    let sandbox = Sandbox::with(&[("secret.yaml", secret)]);
    for format in FORMATS {
        let run = check(&sandbox, ".", format);
        assert!(run.stdout.contains("secret.yaml") && !run.stdout.contains("hunter2"), "{}", run.stdout);
    }
}

#[test]
#[cfg(unix)]
fn a_log_that_a_stream_leads_to_is_added_to() {
    for (name, descriptor) in [("/dev/stdout", 1), ("/dev/stderr", 2), ("/dev/fd/3", 3)] {
        let sandbox = Sandbox::with(&[("web.yaml", WEB), ("log", "earlier\n")]);
        let script = format!("\"$0\" check --format short={name} {descriptor}>> log");
        sandbox.command("sh").args(["-c", &script, env!("CARGO_BIN_EXE_kubehazard")]).output().unwrap();
        assert!(sandbox.read("log").starts_with("earlier\nweb.yaml:"), "{name}: {}", sandbox.read("log"));
    }
}
