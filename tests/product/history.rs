//! `--base`: the old version comes from git.

use crate::git::{committed, git};
use crate::manifests::{CONFIG_MAP, deployment, with_account};

#[test]
fn the_old_line_is_shown_and_a_deleted_account_is_named() {
    let account = "apiVersion: v1\nkind: ServiceAccount\nmetadata: {name: tenant, namespace: shop}\n";
    let sandbox = committed(&[("web.yaml", &with_account("tenant")), ("account.yaml", account)]);
    assert_eq!(sandbox.check(&["--base", "HEAD"]).code, 0);
    sandbox.write("web.yaml", deployment("", ""));
    assert!(!sandbox.check(&["--base", "HEAD"]).stdout.contains("deletes"));
    git(&sandbox, &["rm", "-q", "account.yaml"]);
    insta::assert_snapshot!(sandbox.run(&["check", "--base", "HEAD"]).stdout);
}

#[test]
fn an_object_is_followed_to_another_file_even_from_outside_the_paths() {
    let sandbox = committed(&[("old/web.yaml", &with_account("tenant"))]);
    git(&sandbox, &["rm", "-q", "old/web.yaml"]);
    sandbox.write("new/app.yaml", deployment("", ""));
    for path in [".", "new", "new/app.yaml"] {
        assert_eq!(
            sandbox.check(&[path, "--base", "HEAD"]).findings(),
            ["new/app.yaml:9 error service-account-sticks"]
        );
    }
}

#[test]
fn a_copy_or_an_ambiguous_move_has_no_old_version() {
    let sandbox =
        committed(&[("dev/web.yaml", &with_account("tenant")), ("prod/web.yaml", &with_account("tenant"))]);
    sandbox.write("staging/web.yaml", deployment("", ""));
    assert_eq!(sandbox.check(&["--base", "HEAD"]).code, 0);
    git(&sandbox, &["rm", "-qr", "dev", "prod"]);
    assert_eq!(sandbox.check(&["--base", "HEAD"]).code, 0);
}

#[test]
fn tracked_leaves_out_files_that_git_does_not_know() {
    let sandbox = committed(&[("a.yaml", CONFIG_MAP)]);
    sandbox.write("b.yaml", "kind: [");
    assert_eq!(sandbox.check(&["--tracked"]).code, 0);
    git(&sandbox, &["add", "b.yaml"]);
    assert_eq!(sandbox.check(&["--tracked"]).code, 1);
}

#[test]
fn a_shallow_clone_is_told_what_to_fetch() {
    let sandbox = committed(&[("a.yaml", CONFIG_MAP)]);
    git(&sandbox, &["commit", "-qm", "second", "--allow-empty"]);
    git(&sandbox, &["clone", "-q", "--depth=1", "--no-local", ".", "clone"]);
    let run = sandbox.check(&["clone", "--base", "origin/release"]);
    assert_eq!(run.code, 2);
    assert!(
        run.stderr.contains("git fetch --depth=1 origin release:refs/remotes/origin/release"),
        "{}",
        run.stderr
    );
}

#[test]
fn a_deleted_object_is_missed_and_one_that_moved_out_of_the_paths_is_not() {
    let account = "apiVersion: v1\nkind: ServiceAccount\nmetadata: {name: tenant, namespace: shop}\n";
    let sandbox = committed(&[("app/web.yaml", &with_account("tenant")), ("app/account.yaml", account)]);
    let findings = |path| sandbox.check(&[path, "--base", "HEAD"]).findings();
    git(&sandbox, &["rm", "-q", "app/account.yaml"]);
    for path in [".", "app", "app/web.yaml"] {
        assert_eq!(findings(path), ["app/web.yaml:10 warning missing-reference"], "{path}");
    }
    sandbox.write("platform/accounts.yaml", account);
    for path in [".", "app", "app/web.yaml"] {
        assert_eq!(findings(path), [""; 0], "{path}");
    }
}

#[test]
fn no_account_sticks_where_the_application_replaces_its_objects() {
    let findings = |options: &str| {
        let application = format!(
            "apiVersion: argoproj.io/v1alpha1\nkind: Application\nmetadata: {{name: shop, namespace: argocd}}
spec: {{source: {{path: shop}}, syncPolicy: {{syncOptions: [{options}]}}}}\n"
        );
        let sandbox =
            committed(&[("argo/shop.yaml", &application), ("shop/web.yaml", &with_account("tenant"))]);
        sandbox.write("shop/web.yaml", deployment("", ""));
        sandbox.check(&["--base", "HEAD", "--select", "service-account-sticks"]).findings().len()
    };
    assert_eq!((findings(""), findings("Replace=true")), (1, 0));
}
