//! A secret is planted in each place that can hold one, the input is damaged, and no output may show it.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use fastrand::Rng;

use crate::git::git;
use crate::support::sandbox::{Run, Sandbox};

/// `pretty` goes to standard output.
const FORMATS: [&str; 7] = ["short", "json", "github", "sarif", "gitlab", "junit", "markdown"];

/// The files of an input. `SECRET` stands for the secret, and `ENCODED` for its base64.
type Place = &'static [(&'static str, &'static str)];

const SECRET: &str = "apiVersion: v1
kind: Secret
metadata:
  name: db
type: Opaque
stringData:
  login: SECRET
data:
  copy: ENCODED
";
const POD: &str = "apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  containers:
    - name: web
      image: registry.example/web:1
      env:
        - name: DB_PASSWORD
          value: SECRET
        - name: MODE
          value: live
";
const CHART: (&str, &str) = ("Chart.yaml", "apiVersion: v2\nname: shop\nversion: 1.0.0\n");
const SECRET_TEMPLATE: (&str, &str) = (
    "templates/secret.yaml",
    "apiVersion: v1\nkind: Secret\nmetadata:\n  name: db\nstringData:\n  login: {{ .Values.db.login }}\n",
);
const POD_TEMPLATE: (&str, &str) = (
    "templates/pod.yaml",
    "apiVersion: v1\nkind: Pod\nmetadata:\n  name: web\nspec:\n  containers:\n    - name: web\n      \
     image: registry.example/web:1\n      imagePullPolicy: Sometimes\n      args:\n        - -p{{ .Values.db.password }}\n",
);
const SCHEMA: (&str, &str) = (
    "values.schema.json",
    r#"{"properties": {"db": {"additionalProperties": {"pattern": "^x$", "maximum": 3}}}}"#,
);

const PLAIN: [Place; 2] = [&[("secret.yaml", SECRET)], &[("pod.yaml", POD)]];
const EMBEDDED: [Place; 2] = [
    &[(
        "secret.yaml",
        "apiVersion: v1\nkind: Secret\nmetadata:\n  name: db\nstringData:\n  db.yaml: |\n    login: SECRET: a\n",
    )],
    &[(
        "secret.yaml",
        "apiVersion: v1\nkind: Secret\nmetadata:\n  name: db\nstringData:\n  db.json: |\n    {\"login\": \"SECRET\",}\n",
    )],
];
const KUSTOMIZED: [Place; 6] = [
    &[("kustomization.yaml", "resources:\n  - secret.yaml\n"), ("secret.yaml", SECRET)],
    &[("kustomization.yaml", "resources:\n  - pod.yaml\n"), ("pod.yaml", POD)],
    &[(
        "kustomization.yaml",
        "secretGenerator:\n  - name: db\n    literals:\n      - login=SECRET\n      - mode=live\n",
    )],
    &[
        ("kustomization.yaml", "secretGenerator:\n  - name: db\n    envs:\n      - db.env\n"),
        ("db.env", "MODE=live\nLOGIN=SECRET\n"),
    ],
    &[
        ("kustomization.yaml", "secretGenerator:\n  - name: db\n    envs:\n      - db.env\n"),
        ("db.env", "KEY=\"-----BEGIN KEY-----\nSECRET+a/b\nENCODED\n-----END KEY-----\"\n"),
    ],
    &[
        (
            "kustomization.yaml",
            "secretGenerator:\n  - name: db\n    type: kubernetes.io/tls\n    files:\n      - login.txt\n",
        ),
        ("login.txt", "SECRET\n"),
    ],
];
const CHARTS: [Place; 5] = [
    &[CHART, ("values.yaml", "db:\n  login: 'SECRET'\n"), SECRET_TEMPLATE],
    &[CHART, ("values.yaml", "db:\n  login: SECRET\n"), SECRET_TEMPLATE, SCHEMA],
    &[CHART, ("values.yaml", "db:\n  password: 'SECRET'\n"), POD_TEMPLATE],
    &[CHART, ("templates/secret.yaml", SECRET)],
    &[
        (
            "kustomization.yaml",
            "helmCharts:\n  - name: shop\n    debug: true\n    valuesInline:\n      db:\n        password: 'SECRET'\n",
        ),
        ("charts/shop/Chart.yaml", CHART.1),
        ("charts/shop/values.yaml", "{}\n"),
        ("charts/shop/templates/pod.yaml", POD_TEMPLATE.1),
    ],
];

/// A secret's own letters, and the same as it is written, with what YAML may read a meaning into.
fn secret(rng: &mut Rng) -> (String, String) {
    let mut run = |length, digits: &str| -> String {
        (0..length).map(|_| rng.choice(digits.chars().collect::<Vec<_>>()).unwrap()).collect()
    };
    let cores = [run(8, "123456789"), run(5, "qxzkw") + "7" + &run(8, "QXZKWqxzkw456"), run(14, "qxzkw")];
    let core = rng.choice(cores).unwrap();
    let starts = ["", "", "", "", "*", "&", "!", "@", "%", "[", "{", "$", "/", "|", "\"", "a: ", "- "];
    let start = rng.choice(starts).unwrap();
    let end = match start {
        "[" => "]",
        "{" => "}",
        _ => "",
    };
    let written = format!("{start}{core}{end}");
    (core, written)
}

/// One slip on one line. It takes away no line, as a secret with nothing to mark it can't be known.
fn damage(text: &str, rng: &mut Rng) -> String {
    let mut lines: Vec<_> = text.lines().map(str::to_owned).collect();
    let at = rng.usize(..lines.len());
    let line = lines[at].clone();
    let (indent, content) = line.split_at(line.len() - line.trim_start().len());
    lines[at] = match rng.u8(..11) {
        0 => format!(" {line}"),
        1 => format!("  {line}"),
        2 => line.replacen("  ", "", 1),
        3 => format!("\t{content}"),
        4 => line.replacen([':', '='], " ", 1),
        5 => line.replacen(": ", ":", 1),
        6 => line.replacen(": ", ": \"", 1),
        7 => format!("{indent}- {content}"),
        8 => format!("{line}\n{line}"),
        9 => line.replacen("e:", ":", 1).replacen("a:", ":", 1).replacen("s:", ":", 1),
        _ => format!("{line}\n{indent}colour: red"),
    };
    lines.join("\n") + "\n"
}

/// The input as a change that adds it, and as one that takes it away.
fn diffs(sandbox: &Sandbox) -> String {
    let copy = Sandbox::with(&[]);
    let tree = format!("--work-tree={}", sandbox.path("").display());
    git(&copy, &["init", "-q"]);
    git(&copy, &["commit", "-qm", "empty", "--allow-empty"]);
    git(&copy, &[&tree, "add", "."]);
    git(&copy, &["commit", "-qm", "full"]);
    let diff = |at: &str, base: &str| {
        git(&copy, &["reset", "-q", "--hard", at]);
        let run = copy.run(&["diff", "--format", "json", "--base", base]);
        run.stdout + &run.stderr
    };
    diff("HEAD", "HEAD^") + &diff("HEAD^", "ORIG_HEAD")
}

/// Everything that a check prints or writes.
fn outputs(sandbox: &Sandbox) -> String {
    let reports = Sandbox::with(&[]);
    let mut command = sandbox.kubehazard();
    command.args(["check", "--verbose", "--extend-select", "hardening", "--format", "pretty"]);
    command.args(FORMATS.map(|format| format!("--format={format}={}", reports.path(format).display())));
    let run = Run::from(command.output().unwrap());
    let written = FORMATS.map(|format| reports.read(format)).concat();
    let patch = sandbox.run(&["check", "--diff", "--unsafe-fixes"]);
    sandbox.run(&["check", "--write-baseline", reports.path("baseline").to_str().unwrap()]);
    let baseline = std::fs::read_to_string(reports.path("baseline")).unwrap_or_default();
    [run.stdout, run.stderr, diffs(sandbox), written, patch.stdout, patch.stderr, baseline].concat()
}

fn assert_nothing_leaks(places: &[Place], rounds: u64) {
    let first: u64 = std::env::var("KUBEHAZARD_SEED").map_or(0, |seed| seed.parse().unwrap());
    let mut masked = 0;
    let mut leaks = Vec::new();
    for seed in first..first + rounds {
        let mut rng = Rng::with_seed(seed);
        let place = places[seed as usize % places.len()];
        let (core, written) = secret(&mut rng);
        let encoded = STANDARD.encode(&core);
        let mut files: Vec<_> = place
            .iter()
            .map(|(name, text)| (*name, text.replace("SECRET", &written).replace("ENCODED", &encoded)))
            .collect();
        if written == core || rng.bool() {
            let (_, text) = rng.choice(&mut files).unwrap();
            *text = damage(text, &mut rng);
        }
        let sandbox = Sandbox::with(&[]);
        files.iter().for_each(|(name, text)| sandbox.write(name, text));
        let shown = outputs(&sandbox);
        // Programs cut a value short, and group a number's digits.
        let plain = shown.replace(',', "");
        let parts = [&core[..7], &core[core.len() - 7..], &encoded[..10]];
        if let Some(line) = plain.lines().find(|line| parts.iter().any(|part| line.contains(part))) {
            leaks.push(format!("seed {seed}: {line}\n{files:?}"));
        }
        masked += u64::from(shown.contains("********"));
    }
    assert!(leaks.is_empty(), "{}", leaks.join("\n\n"));
    assert!(masked * 4 > rounds, "only {masked} of {rounds} inputs had their secret quoted and masked");
}

#[test]
fn no_secret_of_a_plain_file_is_shown() {
    assert_nothing_leaks(&PLAIN, 80);
}

#[test]
fn no_secret_of_a_broken_file_inside_an_object_is_shown() {
    assert_nothing_leaks(&EMBEDDED, 30);
}

#[test]
fn no_secret_of_a_root_is_shown() {
    assert_nothing_leaks(&KUSTOMIZED, 90);
}

#[test]
#[ignore = "needs helm"]
fn no_secret_of_a_chart_is_shown() {
    assert_nothing_leaks(&CHARTS, 60);
}

fn planted(place: Place, secret: &str) -> Sandbox {
    let sandbox = Sandbox::with(&[]);
    for (name, text) in place {
        sandbox.write(name, text.replace("SECRET", secret).replace("ENCODED", "YWJj"));
    }
    sandbox
}

#[test]
fn a_numeric_password_is_reported_and_fixed_without_being_shown() {
    for number in ["40417755", "417", "0417"] {
        let sandbox = planted(PLAIN[1], number);
        assert_eq!(sandbox.check(&[]).findings(), ["pod.yaml:11 error non-string-scalar"]);
        let shown = sandbox.run(&["check"]).stdout;
        assert!(!shown.contains("417") && !shown.contains("271") && shown.contains("quote it"), "{shown}");
        assert_eq!(sandbox.check(&["--fix"]).code, 0);
        assert!(sandbox.read("pod.yaml").contains(&format!("value: \"{number}\"")));
    }
    let setting = Sandbox::with(&[("pod.yaml", &POD.replace("live", "40417755"))]);
    assert!(setting.run(&["check"]).stdout.contains("quote it: \"40417755\""));
}

#[test]
fn a_word_that_is_also_a_name_or_a_setting_stays_readable() {
    let pod = POD
        .replace("SECRET", "postgresql")
        .replace("  containers", "  restartPolicy: postgresql\n  containers");
    let text = format!(
        "{}---\n{}",
        SECRET.replace("SECRET", "Always"),
        pod.replace("name: web", "name: postgresql")
    );
    let shown = Sandbox::with(&[("a.yaml", &text)]).run(&["check", "--format", "short"]).stdout;
    assert!(shown.contains("Pod postgresql") && shown.contains("Always") && !shown.contains('*'), "{shown}");
}

#[test]
fn a_file_of_facts_that_does_not_parse_shows_no_secret() {
    let run = planted(PLAIN[0], "*qxzkw7QXZ").run(&["check", "--facts", "secret.yaml"]);
    assert!(
        run.code == 2 && run.stderr.contains("secret.yaml:7") && !run.stderr.contains("qxzkw"),
        "{}",
        run.stderr
    );
}

#[test]
#[ignore = "needs helm"]
fn helms_message_keeps_its_cause() {
    for (place, secret, cause) in [
        (CHARTS[0], "*qxzkwqxz", "unknown anchor"),
        (CHARTS[1], "qxzkwqxz", "'/db/login': '********' does not match"),
    ] {
        let shown = outputs(&planted(place, secret));
        assert!(shown.contains(cause) && !shown.contains("qxzkw"), "{shown}");
    }
}

#[test]
fn the_lines_of_a_key_in_an_env_file_are_reported_without_being_shown() {
    let sandbox = planted(KUSTOMIZED[4], "FirstLineOfIt");
    assert_eq!(sandbox.check(&[]).code, 1);
    assert!(!outputs(&sandbox).contains("FirstLine"));
    sandbox.write("db.env", "export LOGIN=a\n");
    assert!(outputs(&sandbox).contains("export LOGIN"));
}

#[test]
#[ignore = "needs helm"]
fn a_charts_numeric_password_is_masked_as_helm_prints_it() {
    let template = POD_TEMPLATE.1.replace("-p{{", "{{");
    for number in ["40417755", "40417"] {
        let values = format!("db:\n  password: {number}\n");
        let shown = outputs(&Sandbox::with(&[CHART, ("values.yaml", &values), (POD_TEMPLATE.0, &template)]));
        assert!(shown.contains("quote it: \"********\"") && !shown.contains("0417"), "{shown}");
    }
}

#[test]
#[ignore = "needs helm"]
fn a_value_that_only_helm_has_seen_is_masked() {
    let template = SECRET_TEMPLATE.1.replace(".Values.db.login", ".Files.Get \"login.txt\"");
    let from_file = Sandbox::with(&[CHART, ("login.txt", "*qxzkwqxz"), (SECRET_TEMPLATE.0, &template)]);
    let of_lines =
        Sandbox::with(&[CHART, ("values.yaml", "db:\n  key: |\n    one qxzkw\n    two\n"), SCHEMA]);
    for sandbox in [from_file, of_lines] {
        let shown = outputs(&sandbox);
        assert!(shown.contains("'********'") && !shown.contains("qxzkw"), "{shown}");
    }
    let sized = Sandbox::with(&[CHART, ("values.yaml", "db: {size: 1024Mi}"), SCHEMA]);
    assert!(outputs(&sized).contains("'1024Mi' does not match"));
}

#[test]
fn an_ordinary_setting_in_a_secret_blots_out_no_name_path_or_cause() {
    let generator = "secretGenerator:\n- name: a\n  literals: [ENV=production, MODE=directory]\n";
    let pod = POD.replace("  name: web\n", "  name: web-production\n").replace("live", "1");
    let sandbox = Sandbox::with(&[
        ("a/kustomization.yaml", &format!("{generator}resources: [pod.yaml]\n")),
        ("a/pod.yaml", &pod),
        ("production/kustomization.yaml", &format!("{generator}  files: [token=keys/token.txt]\n")),
    ]);
    let shown = sandbox.run(&["check", "--format", "short"]).stdout;
    for said in [
        "Pod web-production",
        "production does not build: production/keys/token.txt: no such file or directory",
    ] {
        assert!(shown.contains(said), "{shown}");
    }
}
