//! However a file is saved, it has the findings of the clean file.

use std::os::unix::fs::symlink;

use crate::manifests::{CONFIG_MAP, stuck};
use crate::repository::{add_chart, web_template, web_with};
use crate::support::sandbox::{Run, Sandbox};

const STOP: &str = "maxUnavailable: 0";

/// Asserts one finding, which spans exactly [`STOP`] in `text`, saved as `bytes`.
#[track_caller]
fn assert_found(name: &str, text: &str, bytes: impl AsRef<[u8]>) {
    let sandbox = Sandbox::with(&[]);
    sandbox.write(name, bytes);
    let before = text.split_once(STOP).unwrap().0;
    let line = before.matches('\n').count() + 1;
    let column = before.rsplit('\n').next().unwrap().chars().count() + 1;
    for path in [".", name] {
        let run = sandbox.check(&[path]);
        assert_eq!(run.findings(), [format!("{name}:{line} warning antiaffinity-surge")]);
        let finding = &run.json()["findings"][0];
        let span = ["column", "endLine", "endColumn"].map(|key| finding[key].as_u64().unwrap() as usize);
        assert_eq!(span, [column, line, column + STOP.len()]);
    }
}

/// All on one line, with characters of several widths ahead of the finding.
fn flow_style() -> String {
    let json: serde_json::Value = serde_yaml::from_str(&web_with("0")).unwrap();
    let flow = json.to_string().replace('"', "").replace(':', ": ").replace("web: 1", "web");
    flow.replace("{name: web}", "{name: web, annotations: {note: é中😀}}")
}

fn make_pipe(sandbox: &Sandbox, name: &str) {
    assert!(sandbox.command("mkfifo").arg(name).status().unwrap().success());
}

#[test]
fn line_ends_and_encodings_move_nothing() {
    for text in [web_with("0"), flow_style()] {
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let utf16 = |bytes: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
        assert_found("a.yaml", &text, &text);
        assert_found("a.yaml", &text, text.trim_end());
        assert_found("a.yaml", &text, text.replace('\n', "\r\n"));
        assert_found("a.yaml", &text, &windows);
        assert_found("a.yaml", &text, utf16(u16::to_le_bytes));
        assert_found("a.yaml", &text, utf16(u16::to_be_bytes));
    }
}

#[test]
fn any_file_name_is_read_and_shown() {
    for name in ["WEB.YML", "web.Yaml", "my apps/web tier.yaml", "приложения/網站.yml", "a,b[1].yaml"]
    {
        assert_found(name, &web_with("0"), web_with("0"));
    }
}

#[test]
fn a_merged_field_is_found_where_it_is_written() {
    let text = format!(
        "x-limits: &limits # kubehazard: ignore[unknown-field]\n  {STOP}\n{}",
        web_with("0").replace(STOP, "<<: *limits")
    );
    assert_found("a.yaml", &text, &text);
}

#[test]
fn an_alias_stands_for_its_anchor() {
    let text = web_with("0").replacen("{app: web}", "&own {app: web}", 1).replace(": {app: web}", ": *own");
    assert_found("a.yaml", &text, &text);
}

#[test]
fn a_named_pipe_is_read_if_it_is_a_path() {
    let sandbox = Sandbox::with(&[]);
    make_pipe(&sandbox, "pipe");
    let pipe = sandbox.path("pipe");
    std::thread::spawn(move || std::fs::write(pipe, stuck()).unwrap());
    assert_eq!(sandbox.check(&["pipe"]).findings(), ["pipe:10 warning antiaffinity-surge"]);
}

#[test]
fn a_process_substitution_is_read() {
    let sandbox = Sandbox::with(&[("a.txt", &stuck())]);
    let arguments = ["-c", r#""$0" check --format json <(cat a.txt)"#, env!("CARGO_BIN_EXE_kubehazard")];
    let findings = Run::from(sandbox.command("bash").args(arguments).output().unwrap()).findings();
    assert!(matches!(&findings[..], [only] if only.ends_with(":10 warning antiaffinity-surge")));
}

#[test]
fn a_named_pipe_is_skipped_in_a_walk() {
    let sandbox = Sandbox::with(&[("a.yaml", CONFIG_MAP)]);
    make_pipe(&sandbox, "pipe.yaml");
    let run = sandbox.check(&[]);
    assert_eq!((run.code, run.objects()), (0, 1));
    assert_eq!(run.unchecked("not-a-file"), ["pipe.yaml"]);
}

#[test]
fn each_real_file_is_read_once_despite_loops_and_dangling_links() {
    let sandbox = Sandbox::with(&[("apps/web.yaml", &stuck())]);
    for (link, target) in [
        ("apps/up", ".."),
        ("mirror", "apps"),
        ("zz.yaml", "apps/web.yaml"),
        ("gone.yaml", "nowhere"),
        ("self.yaml", "self.yaml"),
    ] {
        symlink(target, sandbox.path(link)).unwrap();
    }
    let run = sandbox.check(&[]);
    assert_eq!(run.findings(), ["apps/web.yaml:10 warning antiaffinity-surge"]);
    assert_eq!((run.code, run.objects()), (1, 1));
}

#[test]
fn an_oversized_file_is_refused_and_hides_nothing() {
    let sandbox = Sandbox::with(&[("a.yaml", &stuck())]);
    std::fs::File::create(sandbox.path("big.yaml")).unwrap().set_len((256 << 20) + 1).unwrap();
    let run = sandbox.check(&[]);
    assert_eq!((run.code, run.findings().len()), (2, 1));
    assert!(run.stderr.contains("big.yaml") && run.stderr.contains("256 MiB"), "{}", run.stderr);
}

#[test]
fn deep_nesting_and_runaway_aliases_are_findings_that_name_the_limit() {
    let deep = format!("data: {}{}\n", "[".repeat(600), "]".repeat(600));
    let doubling = (1..40).map(|level| format!("a{level}: &a{level} [*a{0}, *a{0}]\n", level - 1));
    let aliases = format!("a0: &a0 x\n{}", doubling.collect::<String>());
    for (text, limit) in [(deep, "512"), (aliases, "100 times")] {
        let run = Sandbox::with(&[("a.yaml", &format!("{CONFIG_MAP}{text}"))]).check(&[]);
        assert_eq!(run.findings_by_file(), ["a.yaml error syntax"]);
        assert!(run.stdout.contains(limit), "{}", run.stdout);
    }
}

/// Each file is saved in each way in turn.
#[test]
fn a_kustomization_a_patch_an_env_file_a_deployer_and_a_config_render_alike() {
    let files = [
        (".kubehazard.yaml", "exclude:\n  - other.yaml\n"),
        ("other.yaml", CONFIG_MAP),
        (
            "cluster/shop.yaml",
            "apiVersion: kustomize.toolkit.fluxcd.io/v1\nkind: Kustomization\nmetadata: {name: shop}\nspec:\n  \
             postBuild: {substitute: {ZONE: north}}\n  path: ./shop\n",
        ),
        (
            "shop/kustomization.yaml",
            "configMapGenerator:\n  - {name: env, envs: [app.env]}\npatches:\n  - path: patch.yaml\n",
        ),
        (
            "shop/patch.yaml",
            "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: env}\ndata:\n  zone: ${ZONE}\n",
        ),
        ("shop/app.env", "MODE=live\nSIZE=large\n"),
    ];
    let sandbox = Sandbox::with(&files);
    let clean = sandbox.run(&["render"]).stdout;
    assert!(clean.contains("data:\n  MODE: live\n  SIZE: large\n  zone: north\n"), "{clean}");
    for (name, text) in files {
        for saved in [text.replace('\n', "\r\n"), format!("\u{feff}{text}"), text.trim_end().to_owned()] {
            sandbox.write(name, &saved);
            assert_eq!(sandbox.run(&["render"]).stdout, clean, "{name}: {saved:?}");
        }
        sandbox.write(name, utf16(text));
        let run = sandbox.run(&["render"]);
        if name.ends_with(".env") {
            assert!(run.code == 2 && run.stderr.contains("must be saved as UTF-8"), "{}", run.stderr);
        } else {
            assert_eq!(run.stdout, clean, "{name} as UTF-16");
        }
        sandbox.write(name, text);
    }
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
#[ignore = "needs helm"]
fn a_template_that_is_saved_as_utf16_is_named() {
    let sandbox = Sandbox::with(&[]);
    add_chart(&sandbox, "shop");
    sandbox.write("shop/templates/web.yaml", utf16(&web_template(".Values.unavailable")));
    let run = sandbox.run(&["check", "--format", "short"]);
    assert!(run.code == 1 && run.stdout.contains("web.yaml is saved as UTF-16"), "{}", run.stdout);
}

#[test]
fn a_no_break_space_that_breaks_the_syntax_is_named() {
    let check =
        |text: &str| Sandbox::with(&[("a.yaml", text)]).run(&["check", "a.yaml", "--format", "short"]).stdout;
    for (text, place) in [
        ("apiVersion:\u{a0}v1\nkind: ConfigMap\n", "1:12"),
        ("apiVersion: v1\nkind:\u{a0}ConfigMap\nmetadata: {name: a}\n", "2:6"),
    ] {
        let said = check(text);
        assert!(said.starts_with(&format!("a.yaml:{place}: ")) && said.contains("no-break space"), "{said}");
    }
    let in_a_value = check("apiVersion: v1\nnote: 5\u{a0}km\n  kind: ConfigMap\n");
    assert!(in_a_value.contains("check the indentation"), "{in_a_value}");
}
