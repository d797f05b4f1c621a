//! `kubehazard server`

use serde_json::{Value, json};

use crate::editor::Editor;
use crate::programs::{Programs, real};
use crate::support::case::project_path;
use crate::support::sandbox::{Run, Sandbox};

const WEB: &str = "apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - name: web
          image: registry.example/web:${TAG}
          envFrom: [{secretRef: {name: login}}]
";
const PROD: &str = "resources: [../base]
patches: [{path: replicas.yaml}]
";
const MAP: &str =
    "apiVersion: v1\r\nkind: ConfigMap\r\nmetadata: {name: a}\r\ndata: {\"é😀\": a, port: 80}\r\n";

fn flux(cluster: &str, more: &str) -> String {
    format!(
        "apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {{name: apps, namespace: flux-system}}
spec:
  interval: 1h
  path: ./{cluster}
  prune: true
  sourceRef: {{kind: GitRepository, name: flux-system}}
  postBuild: {{{more}}}
"
    )
}

fn repository() -> Sandbox {
    let variables =
        "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: vars, namespace: flux-system}\ndata: {TAG: two}\n";
    Sandbox::with(&[
        ("base/kustomization.yaml", "resources: [web.yaml, login.yaml]\n"),
        ("base/web.yaml", WEB),
        (
            "base/login.yaml",
            "apiVersion: v1\nkind: Secret\nmetadata: {name: login, namespace: shop}\nstringData: {word: horse}\n",
        ),
        ("dev/kustomization.yaml", "resources: [../base]\n"),
        ("prod/kustomization.yaml", PROD),
        (
            "prod/replicas.yaml",
            "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web, namespace: shop}\nspec: {replicas: 5}\n",
        ),
        ("clusters/dev/apps.yaml", &flux("dev", "substitute: {TAG: one}")),
        ("clusters/prod/apps.yaml", &flux("prod", "substituteFrom: [{kind: ConfigMap, name: vars}]")),
        ("clusters/prod/vars.yaml", variables),
    ])
}

fn codes(diagnostics: &[Value]) -> Vec<&str> {
    diagnostics.iter().map(|it| it["code"].as_str().unwrap_or_default()).collect()
}

#[test]
fn an_unsaved_edit_to_a_base_marks_the_overlay_that_it_breaks_until_it_is_undone() {
    let sandbox = repository();
    let mut editor = Editor::start(&sandbox, sandbox.kubehazard());
    editor.edit("base/web.yaml", &WEB.replacen("name: web", "name: shop", 1));
    let found = editor.diagnostics("prod/replicas.yaml", |_| true);
    assert_eq!((codes(&found), &found[0]["range"]["start"]["line"]), (vec!["render"], &json!(2)));
    let page = url::Url::parse(found[0]["codeDescription"]["href"].as_str().unwrap()).unwrap();
    assert!(std::fs::read_to_string(page.to_file_path().unwrap()).unwrap().starts_with("# render"));
    assert!(!sandbox.path("render.md").exists());

    editor.notify("textDocument/didClose", json!({"textDocument": {"uri": editor.uri("base/web.yaml")}}));
    assert!(editor.diagnostics("prod/replicas.yaml", |_| true).is_empty());
    assert_eq!(editor.quit(), Some(0));
}

#[test]
fn fixes_and_ignores_are_placed_in_utf_16_and_never_on_stale_text() {
    let sandbox = Sandbox::with(&[]);
    let mut editor = Editor::start(&sandbox, sandbox.kubehazard());
    let found = editor.edit("new file.yaml", MAP);
    let port = found.iter().find(|it| it["code"] == "non-string-scalar").unwrap();
    assert_eq!(
        port["range"],
        json!({"start": {"line": 3, "character": 17}, "end": {"line": 3, "character": 25}})
    );

    let question = json!({"textDocument": {"uri": editor.uri("new file.yaml")}, "range": port["range"]});
    let actions = editor.request("textDocument/codeAction", question.clone());
    let edit = |title: &str| {
        let action =
            actions.as_array().unwrap().iter().find(|it| it["title"].as_str().unwrap().contains(title));
        let edits =
            action.unwrap()["edit"]["changes"][editor.uri("new file.yaml")].as_array().unwrap().iter();
        edits.map(|it| json!([it["range"]["start"]["character"], it["newText"]])).collect::<Value>()
    };
    assert_eq!(edit("quote"), json!([[23, "\""], [25, "\""]]));
    let comment = edit("ignore non-string-scalar")[0][1].as_str().unwrap().to_owned();
    assert_eq!(comment, "# kubehazard: ignore[non-string-scalar]\r\n");
    let ignored = MAP.replace("data:", &format!("{comment}data:"));
    editor.type_in("new file.yaml", &ignored);
    assert_eq!(editor.request("textDocument/codeAction", question), json!([]));
    assert!(!codes(&editor.edit("new file.yaml", &ignored)).contains(&"non-string-scalar"));
}

#[test]
fn a_fix_that_is_sound_only_beside_another_is_disabled_with_the_reason() {
    let resources =
        "          resources:\n            requests: {memory: 256m}\n            limits: {memory: 512m}\n";
    let sandbox = Sandbox::with(&[]);
    let capabilities = json!({"textDocument": {"codeAction": {"disabledSupport": true}}});
    let mut editor = Editor::with_capabilities(&sandbox, sandbox.kubehazard(), &capabilities);
    editor.edit("web.yaml", &format!("{WEB}{resources}"));
    let all = json!({"start": {"line": 0, "character": 0}, "end": {"line": 99, "character": 0}});
    let question = json!({"textDocument": {"uri": editor.uri("web.yaml")}, "range": all});
    let actions = editor.request("textDocument/codeAction", question);
    let titled = |title: &str| actions.as_array().unwrap().iter().find(|it| it["title"] == title).unwrap();
    let (request, limit) = (titled("write 256Mi"), titled("write 512Mi"));
    assert!(request["edit"].is_null(), "{request}");
    assert!(request["disabled"]["reason"].as_str().unwrap().contains("it would bring another finding"));
    assert!(limit["edit"].is_object() && limit["disabled"].is_null(), "{limit}");
}

#[test]
fn definitions_lead_to_objects_files_folders_and_variables() {
    let sandbox = repository();
    let mut editor = Editor::start(&sandbox, sandbox.kubehazard());
    for (file, word, expected) in [
        ("base/web.yaml", "login", &[("base/login.yaml", 1)][..]),
        ("base/web.yaml", "TAG", &[("clusters/dev/apps.yaml", 8), ("clusters/prod/vars.yaml", 3)]),
        ("prod/kustomization.yaml", "../base", &[("base/kustomization.yaml", 0)]),
        ("prod/kustomization.yaml", "replicas", &[("prod/replicas.yaml", 0)]),
        ("clusters/prod/apps.yaml", "./prod", &[("prod/kustomization.yaml", 0)]),
        ("clusters/prod/apps.yaml", "vars", &[("clusters/prod/vars.yaml", 1)]),
        ("base/web.yaml", "replicas", &[]),
    ] {
        let found = editor.ask("textDocument/definition", file, word);
        let found: Vec<_> = found
            .as_array()
            .unwrap()
            .iter()
            .map(|it| json!([it["uri"], it["range"]["start"]["line"]]))
            .collect();
        let expected: Vec<_> = expected.iter().map(|(name, line)| json!([editor.uri(name), line])).collect();
        assert_eq!(found, expected, "{word} in {file}");
    }
}

#[test]
fn hover_gives_the_final_value_in_each_cluster_and_no_secret() {
    let sandbox = repository();
    let mut editor = Editor::start(&sandbox, sandbox.kubehazard());
    let spots = [
        ("base/web.yaml", "replicas"),
        ("base/web.yaml", "registry"),
        ("prod/replicas.yaml", "5"),
        ("base/login.yaml", "horse"),
    ];
    let texts = spots.map(|(file, word)| {
        editor.ask("textDocument/hover", file, word)["contents"]["value"].as_str().unwrap().to_owned()
    });
    insta::assert_snapshot!(texts.join("\n"));
}

#[test]
fn half_typed_files_and_odd_messages_do_not_end_it() {
    let sandbox = repository();
    let mut editor = Editor::start(&sandbox, sandbox.kubehazard());
    for end in (0..WEB.len()).step_by(7) {
        editor.type_in("base/web.yaml", &WEB[..end]);
        let position = json!({"line": end % 20, "character": end % 50});
        for method in ["textDocument/hover", "textDocument/definition"] {
            let answer = editor.request(
                method,
                json!({"textDocument": {"uri": editor.uri("base/web.yaml")}, "position": position}),
            );
            assert!(!answer.is_number(), "{answer}");
        }
    }
    assert_eq!(codes(&editor.edit("base/web.yaml", &WEB.replace("shop}", "shop"))), ["syntax"]);
    let found = editor.edit(".kubehazard.yaml", "exclude: []\nrule: {}\n");
    assert!(
        found[0]["message"].to_string().contains("`rules`") && found[0]["range"]["start"]["line"] == 1,
        "{found:?}"
    );
    editor.notify("textDocument/didChange", json!({"textDocument": {"uri": "untitled:1"}}));
    assert_eq!(editor.request("textDocument/hover", json!(3)), Value::Null);
    assert_eq!(editor.request("textDocument/rename", json!({})), -32601);
    assert!(editor.edit("base/web.yaml", WEB).is_empty());
    assert_eq!(editor.quit(), Some(0));
}

#[test]
fn a_render_that_hangs_holds_up_no_reply() {
    let sandbox = Sandbox::with(&[
        ("chart/Chart.yaml", "apiVersion: v2\nname: a\nversion: 1.0.0\n"),
        ("chart/templates/a.yaml", WEB),
    ]);
    let fifo = sandbox.path("fifo");
    assert!(sandbox.command("mkfifo").arg(&fifo).status().unwrap().success());
    let programs = Programs::git_and(&[]).with_script("helm", &format!("read -r line <'{}'", fifo.display()));
    let mut editor = Editor::start(&sandbox, programs.confine(sandbox.kubehazard()));
    // This returns once helm runs, and helm ends only once it is closed.
    let held = std::fs::File::create(&fifo).unwrap();
    editor.type_in("chart/templates/a.yaml", WEB);
    let question = json!({"textDocument": {"uri": editor.uri("chart/templates/a.yaml")}, "position": {"line": 0, "character": 0}});
    assert_eq!(editor.request("textDocument/hover", question), Value::Null);
    assert_eq!(editor.quit(), Some(0));
    drop(held);
}

#[test]
#[ignore = "needs nvim"]
fn neovim_gets_a_diagnostic_for_an_unsaved_edit_applies_its_fix_and_sees_it_clear() {
    let saved = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\n";
    let manual = std::fs::read_to_string(project_path("docs/editors.md")).unwrap();
    let set_up = manual.split("```lua\n").nth(1).unwrap().split("```").next().unwrap();
    let sandbox = crate::git::committed(&[("map.yaml", saved), ("init.lua", set_up)]);
    let binary = std::path::Path::new(env!("CARGO_BIN_EXE_kubehazard"));
    let path = format!("{}:{}", binary.parent().unwrap().display(), std::env::var("PATH").unwrap());
    let keys = [
        "edit map.yaml",
        "lua vim.wait(20000, function() return #vim.lsp.get_clients({bufnr = 0}) > 0 end)",
        "call append(3, 'data: {port: 80, a: 😀, b: 1}') | call cursor(4, 1)",
        "lua vim.wait(20000, function() return #vim.diagnostic.get(0) == 2 end)",
        "lua for _, it in ipairs(vim.diagnostic.get(0)) do io.write(it.code, ' at ', it.col, '\\n') end",
        // Neovim may send the text when only half of a fix is applied, so this waits for its last version.
        "lua local name, checked = 'textDocument/publishDiagnostics'; \
         local show = vim.lsp.handlers[name]; \
         vim.lsp.handlers[name] = function(...) checked = select(2, ...).version; show(...) end; \
         local is_checked = function() return checked == vim.lsp.util.buf_versions[vim.fn.bufnr()] end; \
         for left = 1, 0, -1 do \
           local seen = 0; \
           vim.lsp.buf.code_action({apply = true, filter = function() seen = seen + 1; return seen == 1 end}); \
           vim.wait(20000, function() return is_checked() and #vim.diagnostic.get(0) == left end) end",
        "lua io.write(#vim.diagnostic.get(0), ' in ', vim.fn.getline(4))",
        "qall!",
    ];
    let mut neovim = sandbox.command(real("nvim"));
    neovim.env("PATH", path).env("HOME", sandbox.path(".git/home")).args([
        "--headless",
        "-n",
        "-u",
        "init.lua",
    ]);
    let run = Run::from(neovim.args(keys.map(|it| format!("+{it}"))).output().unwrap());
    let expected =
        "non-string-scalar at 7\nnon-string-scalar at 26\n0 in data: {port: \"80\", a: 😀, b: \"1\"}";
    assert_eq!(run.stdout, expected, "{}", run.stderr);
    assert_eq!(sandbox.read("map.yaml"), saved);
}
