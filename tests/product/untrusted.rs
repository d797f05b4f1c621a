//! The repository under review can't make us read or write outside it, or pass a flag to a program.

use std::os::unix::fs::symlink;

use crate::git::git;
use crate::repository::everything_in;
use crate::support::sandbox::{Run, Sandbox};

/// It is no valid name, so a finding quotes it wherever it is used as one.
const PRIVATE: &str = "Private_Text";
const CHART: &str = "apiVersion: v2\nname: shop\nversion: 1.0.0\n";
const INFLATES: &str = "helmCharts:\n- name: shop\n";

/// A repository in `repo`, with a chart that names a ConfigMap after a value or a file, beside `outside`.
struct Checkout(Sandbox);

impl Checkout {
    fn with(files: &[(&str, &str)]) -> Self {
        let named = "{{ .Files.Get \"name.txt\" | default .Values.name }}";
        let sandbox = Sandbox::with(&[
            ("outside/name.txt", PRIVATE),
            ("outside/values.yaml", &format!("name: {PRIVATE}\n")),
            ("outside/broken.yaml", &format!("a: [{PRIVATE}\n")),
            ("outside/map.yaml", &config_map(PRIVATE)),
            ("outside/schema.json", &format!(r#"{{"enum": ["{PRIVATE}"]}}"#)),
            ("repo/charts/shop/Chart.yaml", CHART),
            ("repo/charts/shop/values.yaml", "name: shop\n"),
            ("repo/charts/shop/templates/map.yaml", &config_map(named)),
        ]);
        let top = sandbox.path("").display().to_string();
        for (name, text) in files {
            sandbox.write(&format!("repo/{name}"), text.replace("TOP/", &top));
        }
        git(&sandbox, &["init", "-q", "repo"]);
        Self(sandbox)
    }

    fn link(self, name: &str, target: &str) -> Self {
        symlink(self.0.path(target), self.0.path(&format!("repo/{name}"))).unwrap();
        self
    }

    fn check(&self, arguments: &[&str]) -> Run {
        let mut command = self.0.kubehazard();
        command.current_dir(self.0.path("repo")).env("PRIVATE", PRIVATE);
        command.args(["check", "--verbose"]).args(arguments).output().unwrap().into()
    }

    /// Asserts that a check says `reason`, shows nothing from outside, and writes nothing.
    #[track_caller]
    fn assert_refused(&self, reason: &str) -> Run {
        let before = everything_in(&self.0);
        let run = self.check(&[]);
        let said = format!("{}{}", run.stdout, run.stderr);
        assert!(said.contains(reason) && !said.contains(PRIVATE), "{said}");
        assert_eq!(everything_in(&self.0), before);
        run
    }
}

fn config_map(name: &str) -> String {
    format!("apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: {name}\n")
}

#[test]
fn no_path_of_the_config_leaves_the_repository() {
    for config in [
        "charts:\n- {path: charts/shop, values: [../outside/values.yaml]}",
        "charts:\n- {path: charts/shop, values: [../../../outside/values.yaml]}",
        "charts:\n- {path: charts/shop, values: [TOP/outside/values.yaml]}",
        "charts:\n- {path: charts/shop, values: [door/values.yaml]}",
        "charts:\n- {path: charts/shop, values: [../outside/absent.yaml]}",
        "charts:\n- {path: ../outside}",
        "policies:\n- ../outside/broken.yaml",
        "policies:\n- door",
        "clusters:\n- facts: [door/broken.yaml]",
        "clusters:\n- facts: [.git/config]",
    ] {
        let checkout = Checkout::with(&[(".kubehazard.yaml", config)]).link("door", "outside");
        let run = checkout.assert_refused("leads outside the repository");
        assert!(run.code == 2 && run.stderr.contains(".kubehazard.yaml:2:"), "{}", run.stderr);
        assert_eq!(checkout.check(&["--config", ".kubehazard.yaml"]).stderr, run.stderr);
    }
    let linked = Checkout::with(&[]).link(".kubehazard.yaml", "outside/broken.yaml");
    assert_eq!(linked.assert_refused("is a link that leaves the repository").code, 2);
}

#[test]
fn the_users_own_paths_may_lie_anywhere() {
    let checkout = Checkout::with(&[("map.yaml", &config_map("a"))]);
    checkout.0.write("own.yaml", "clusters: [{facts: [outside/map.yaml]}]");
    for arguments in [["--facts", "../outside/map.yaml"], ["--config", "../own.yaml"]] {
        let run = checkout.check(&[&["map.yaml"], &arguments[..]].concat());
        assert_eq!(run.code, 0, "{}", run.stderr);
    }
}

#[test]
#[ignore = "needs helm"]
fn values_may_lie_anywhere_inside_or_come_from_the_command_line() {
    let checkout = Checkout::with(&[
        (".kubehazard.yaml", "charts: [{path: charts/shop, values: [../prod.yaml]}]"),
        ("charts/prod.yaml", "name: Inside_Text\n"),
    ]);
    checkout.0.write("prod.yaml", format!("name: {PRIVATE}\n"));
    checkout.assert_refused("Inside_Text");
    assert!(checkout.check(&["--values", "../outside/values.yaml"]).stdout.contains(PRIVATE));
}

#[test]
fn a_linked_kustomization_or_chart_file_is_not_read() {
    let linked = Checkout::with(&[("app/map.yaml", &config_map("a"))])
        .link("app/kustomization.yaml", "outside/broken.yaml");
    linked.assert_refused("link that leaves the repository");
    let nested = Checkout::with(&[("kustomization.yaml", "resources: [app]"), ("app/a.txt", "")]);
    nested
        .link("app/kustomization.yaml", "outside/broken.yaml")
        .assert_refused("link that leaves the repository");
}

#[test]
#[ignore = "needs helm"]
fn no_setting_of_a_chart_becomes_a_flag_or_a_path() {
    let old = "helmChartInflationGenerator:\n- chartName: shop\n";
    let plugin = "generators:\n- |\n  apiVersion: builtin\n  kind: HelmChartInflationGenerator\n  \
                  metadata: {name: a}\n  name: shop\n";
    let flag = "  releaseName: --output-dir=TOP/outside/written\n";
    for (kustomization, reason) in [
        (format!("{INFLATES}{flag}"), "invalid release name"),
        (format!("{old}{flag}"), "invalid release name"),
        (format!("{plugin}{flag}"), "invalid release name"),
        (format!("{INFLATES}  releaseName: a\n{}", flag.replace("rele", "RELE")), "No findings"),
        (format!("{INFLATES}{}", flag.replace("se", "\u{17f}e")), "invalid release name"),
        ("helmCharts:\n- name: ../../outside\n".to_owned(), "outside the repository"),
        (format!("{INFLATES}  additionalValuesFiles: ['a,TOP/outside/values.yaml']\n"), "no such file"),
        (format!("{INFLATES}  valuesFile: ../outside/values.yaml\n"), "outside the repository"),
        (format!("{old}  values: ../outside/values.yaml\n"), "outside the repository"),
        (format!("{INFLATES}  nameTemplate: '{{{{ env \"PRIVATE\" }}}}'\n"), "reads the environment"),
        (format!("{INFLATES}helmGlobals: {{configHome: TOP/outside}}\n"), "No findings in 2 objects"),
        (format!("{INFLATES}helmGlobals: {{chartHome: TOP/outside}}\n"), "outside the repository"),
    ] {
        Checkout::with(&[("kustomization.yaml", &kustomization)]).assert_refused(reason);
    }
    let listing = format!("{INFLATES}  additionalValuesFiles: [values.yaml]\n");
    let listing = format!("{listing}helmGlobals: {{chartHome: ../../charts}}\n");
    Checkout::with(&[("a,/b/kustomization.yaml", &listing), ("a,/b/values.yaml", "name: Inside_Text\n")])
        .assert_refused("Inside_Text");
    for start in [INFLATES, old, plugin] {
        let values = if start == old { "valuesLocal" } else { "valuesInline" };
        let kustomization = format!("{start}  releaseName: shop-env\n  {values}: {{name: Inside_Text}}\n");
        let run = Checkout::with(&[("kustomization.yaml", &kustomization)]).check(&[]);
        assert!(run.stdout.contains("Inside_Text"), "{}{}", run.stdout, run.stderr);
    }
}

#[test]
#[ignore = "needs helm"]
fn a_link_in_a_chart_is_followed_only_inside_the_repository() {
    let inflated = || Checkout::with(&[("kustomization.yaml", INFLATES), ("name.txt", "Inside_Text")]);
    for (link, target) in
        [("name.txt", "outside/name.txt"), ("files", "outside"), ("name.txt", "repo/.git/HEAD")]
    {
        let run = inflated().link(&format!("charts/shop/{link}"), target).assert_refused("link that leaves");
        assert!(run.stderr.contains("not checked: .: "), "{}", run.stderr);
    }
    inflated().link("charts/shop/name.txt", "repo/name.txt").assert_refused("Inside_Text");
}

#[test]
#[ignore = "needs helm"]
fn gits_own_folder_is_outside() {
    let top_chart = Checkout::with(&[
        ("Chart.yaml", CHART),
        ("templates/map.yaml", &config_map("Inside_{{ .Files.Get \".git/token\" }}")),
    ]);
    let generator =
        Checkout::with(&[("kustomization.yaml", "configMapGenerator: [{name: a, envs: [.git/token]}]")]);
    let linked = Checkout::with(&[
        ("charts/shop/.helmignore", "up/charts\n"),
        ("charts/shop/templates/map.yaml", &config_map("Inside_{{ .Files.Get \"up/.git/token\" }}")),
    ]);
    let linked = linked.link("charts/shop/up", "repo");
    for (checkout, said) in
        [(top_chart, "Inside_"), (linked, "Inside_"), (generator, "outside the repository")]
    {
        checkout.0.write("repo/.git/token", PRIVATE);
        checkout.assert_refused(said);
    }
}

#[test]
#[ignore = "needs helm"]
fn a_values_schema_reads_no_other_file() {
    let schema = r#"{"properties": {"name": {"$ref": "file://TOP/outside/schema.json"}}}"#;
    let checkout =
        Checkout::with(&[("kustomization.yaml", INFLATES), ("charts/shop/values.schema.json", schema)]);
    checkout.assert_refused("No findings in 2 objects");

    let packed = Checkout::with(&[
        ("part/Chart.yaml", &CHART.replace("shop", "part")),
        ("part/values.yaml", "name: a\n"),
        ("part/values.schema.json", schema),
    ]);
    let arguments = ["package", "repo/part", "--destination", "repo/charts/shop/charts"];
    assert!(packed.0.command("helm").args(arguments).output().unwrap().status.success());
    packed.assert_refused("No findings in 1 object");
    packed.0.write("repo/kustomization.yaml", INFLATES);
    packed.assert_refused("No findings in 2 objects");
}

#[test]
fn no_spelling_of_a_path_leaves_the_repository() {
    let reaching = "resources:\n- ../map.yaml\n";
    for rest in [
        "- ../../outside/map.yaml",
        "- 'a: b/../../../outside/map.yaml'",
        "- a://b/../../../../outside/map.yaml",
        "- deep/../../../outside/map.yaml",
        "- file://TOP/outside",
        "configMapGenerator: [{name: a, files: [http=../../outside/name.txt]}]",
        "configMapGenerator: [{name: a, envs: [../../outside/name.txt/../a=b]}]",
        "configMapGenerator: [{name: a, ENVS: [../../outside/name.txt]}]",
        "generators:\n- |\n  {apiVersion: v1, kind: List, items: [{apiVersion: builtin, kind: ConfigMapGenerator,\n    \
         metadata: {name: a}, envs: [../../outside/name.txt]}]}",
    ] {
        let kustomization = format!("{reaching}{rest}\n");
        let checkout =
            Checkout::with(&[("map.yaml", &config_map("a")), ("app/kustomization.yaml", &kustomization)]);
        checkout.link("app/deep", "repo/charts/shop/templates").assert_refused("outside the repository");
    }
    let absent =
        Checkout::with(&[("kustomization.yaml", "resources: [door/mop.yaml]")]).link("door", "outside");
    assert!(!absent.assert_refused("outside the repository").stderr.contains("map.yaml"));
    for query in ["ref=--upload-pack=x", "timeout=1&version=%2D-upload-pack=x"] {
        let kustomization = format!("resources: ['http://127.0.0.1:0/a/b.git?{query}']");
        let run = Checkout::with(&[("kustomization.yaml", &kustomization)]).check(&["--allow-network"]);
        assert!(run.stderr.contains("for a flag"), "{}{}", run.stdout, run.stderr);
    }
}
