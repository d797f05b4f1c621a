//! Logins go only to their own host, and no source can reach this machine's files or programs.

use std::io::Write;
use std::os::unix::fs::{PermissionsExt, symlink};

use serde_json::json;

use crate::fetching::{
    User, application, base, chart_files, chart_with, helm_repository, release, release_from_git, root,
};
use crate::hosts::{Answer, PASSWORD, USER, Web};
use crate::manifests::stuck;
use crate::repository::{NONE, everything_in};
use crate::support::sandbox::Sandbox;

const ROOT: &str = "kustomization.yaml";
const ARCHIVE: &str = "/shop-1.0.0.tgz";
const PRIVATE: &str = "private-text";

#[track_caller]
fn assert_asked_with_no_login(web: &Web) {
    let requests = web.requests();
    assert!(!requests.is_empty() && requests.iter().all(|request| !request.has_login));
}

#[test]
#[ignore = "needs helm"]
fn a_helm_repository_gets_the_login_that_helm_holds() {
    let web = helm_repository(&["1.0.0"]).with_login();
    let user = User::with_helm(&[("app.yaml", &release(&web.url, "shop", "1.0.0"))]);
    user.log_in_to_helm(&web.url, "wrong");
    user.fail_to_fetch(&[], "refused yours");

    let mut helm = user.home.command("helm");
    helm.env("HELM_CONFIG_HOME", user.home.path("helm")).env("HELM_CACHE_HOME", user.home.path("lists"));
    web.files.write("index.yaml", format!("apiVersion: v1\n{}", web.files.read("index.yaml")));
    helm.args(["repo", "add", "--force-update", "own", &web.url, "--username", USER, "--password", PASSWORD]);
    assert!(helm.output().unwrap().status.success());
    // A redirect within the host keeps the login.
    std::fs::rename(web.files.path(&ARCHIVE[1..]), web.files.path("moved.tgz")).unwrap();
    web.answer(ARCHIVE, Answer::Redirect("moved.tgz".to_owned()));
    assert!(user.fetch(&[]).starts_with("fetched 1 source"));
}

#[test]
#[ignore = "needs helm"]
fn no_other_host_gets_that_login() {
    let (own, other) = (helm_repository(&["1.0.0"]).with_login(), helm_repository(&["1.0.0", "2.0.0"]));
    own.answer(ARCHIVE, Answer::Redirect(format!("{}{ARCHIVE}", other.url)));
    own.list("shop", json!({"version": "2.0.0", "urls": [format!("{}/shop-2.0.0.tgz", other.url)]}));
    let with_login = own.url.replace("://", &format!("://{USER}:{PASSWORD}@"));
    let (to_other, to_own) =
        (format!("{}={}", own.url, other.url), format!("http://127.0.0.1:0={with_login}"));
    for (url, version, mirror) in [
        (&*own.url, "1.0.0", None),
        (&own.url, "2.0.0", None),
        (&with_login, "1.0.0", None),
        (&other.url, "1.0.0", None),
        (&own.url, "1.0.0", Some(&to_other)),
        (&with_login, "1.0.0", Some(&to_other)),
        ("http://127.0.0.1:0", "1.0.0", Some(&to_own)),
    ] {
        let user = User::with_helm(&[("app.yaml", &release(url, "shop", version))]);
        user.log_in_to_helm(&own.url, PASSWORD);
        user.fetch(&mirror.map_or(Vec::new(), |it| vec!["--mirror", it]));
        assert_asked_with_no_login(&other);
    }
}

#[test]
fn a_url_cannot_take_a_mirrors_login_to_another_host() {
    let (mirror, other) = (Web::start(), helm_repository(&["1.0.0"]));
    // Joined as text, these two would name `other`.
    let (start, last_digit) = other.url.split_at(other.url.len() - 1);
    let to = start.replace("://", &format!("://{USER}:{PASSWORD}@"));
    let from = format!("{}/charts", mirror.url);
    let user = User::with(&[("app.yaml", &release(&format!("{from}{last_digit}"), "shop", "1.0.0"))]);
    user.fail_to_fetch(&["--mirror", &format!("{from}={to}")], "404");
    assert_eq!(other.paths(), NONE);
}

#[test]
fn git_uses_its_own_login_and_for_that_host_only() {
    let (own, other) = (Web::start().with_login(), Web::start());
    let url = own.commit("base.git", "v1.0.0", &base(&stuck()));
    let user = User::with(&[(ROOT, &root(&format!("{url}//web?ref=main")))]);
    user.log_in_to_git(&own.url, "wrong");
    user.fail_to_fetch(&[], "refused yours");
    user.log_in_to_git(&own.url, PASSWORD);
    assert_eq!(user.stuck(&["--allow-network"]), 1);

    let moved = other.commit("base.git", "v1.0.0", &base(&stuck()));
    own.answer("/base.git/info/refs", Answer::Redirect(format!("{moved}/info/refs?service=git-upload-pack")));
    user.fetch(&[]);
    assert_asked_with_no_login(&other);
}

#[test]
fn a_login_in_a_url_is_used_and_never_printed() {
    let web = helm_repository(&["1.0.0"]).with_login();
    web.commit("base.git", "v1.0.0", &base(&stuck()));
    let url = web.url.replace("://", &format!("://{USER}:{PASSWORD}@"));
    for (file, manifest, code) in [
        ("app.yaml", release(&url, "shop", "1.x"), 0),
        ("app.yaml", release(&url, "shop", "9.9.9"), 2),
        ("app.yaml", release(&format!("{url}/absent"), "shop", "1.0.0"), 2),
        ("app.yaml", release(&url.replace("http", "oci"), "shop", "1.0.0"), 2),
        ("app.yaml", release(&format!("ftp://{USER}:a/{PASSWORD}@127.0.0.1:0"), "shop", "1.0.0"), 2),
        ("app.yaml", release_from_git(&format!("{url}/base.git"), "semver: 1.x"), 0),
        (ROOT, root(&format!("{url}/base.git//web?ref=v1.0.0")), 0),
        (ROOT, root(&format!("{url}/base.git//web?ref=v9.9.9")), 2),
        (ROOT, root(&format!("{url}/absent.git")), 2),
        (ROOT, root(&format!("{url}/absent.yaml")), 2),
    ] {
        let user = User::with(&[(file, &manifest)]);
        let mut runs = vec![user.run(&["check", "-v"]), user.run(&["fetch"])];
        assert_eq!(runs[1].code, code, "{manifest}{}", runs[1].stderr);
        runs.extend(["pretty", "json", "sarif"].map(|format| user.run(&["check", "-v", "--format", format])));
        for said in runs.iter().flat_map(|run| [&run.stdout, &run.stderr]) {
            assert!(!said.contains(PASSWORD), "{said}");
        }
        let holds_it = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).contains(PASSWORD);
        assert!(!everything_in(&user.home).into_iter().filter_map(|(_, bytes)| bytes).any(holds_it));
    }
    let user = User::with(&[(ROOT, &root(&format!("{}/a.yaml?private_token={PASSWORD}", web.url)))]);
    assert!(!user.fail_to_fetch(&[], "private_token=***").contains(PASSWORD));
}

#[test]
fn a_hostile_archive_is_refused() {
    let outside = Sandbox::with(&[]);
    let absolute = outside.path("written").display().to_string();
    let climbing = format!("shop/../../../../../..{absolute}");
    let mut header = tar::Header::new_gnu();
    header.set_path("shop/large").unwrap();
    header.set_size(101 << 20);
    header.set_cksum();
    let mut large = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    large.write_all(header.as_bytes()).unwrap();
    for (packed, reason) in [
        (chart_with("shop", "1.0.0", &[(&absolute, "a")]), "leaves the chart"),
        (chart_with("shop", "1.0.0", &[(&climbing, "a")]), "leaves the chart"),
        (large.finish().unwrap(), "unpacks to more than 100 MiB"),
    ] {
        let web = Web::start();
        web.publish("shop", "1.0.0", &packed);
        User::with(&[("app.yaml", &release(&web.url, "shop", "1.0.0"))]).fail_to_fetch(&[], reason);
        assert!(!outside.path("written").exists());
    }
}

#[test]
#[ignore = "needs helm"]
fn no_link_in_a_source_leads_out_of_it() {
    let manifest = format!("{{apiVersion: v1, kind: ConfigMap, metadata: {{name: {PRIVATE}}}}}");
    let outside = Sandbox::with(&[(ROOT, "resources: [map.yaml]"), ("map.yaml", &manifest)]);
    let (before, web) = (everything_in(&outside), Web::start());
    let [to_file, to_folder] = ["map.yaml", ""].map(|name| format!("-> {}", outside.path(name).display()));
    let links =
        [("shop/templates/map.yaml", &*to_file), ("shop/door", &to_folder), ("shop/door/written", "a")];
    web.publish("shop", "1.0.0", &chart_with("shop", "1.0.0", &links));

    web.commit("a.git", "v0", &chart_files("shop", "1.0.0"));
    symlink(outside.path("map.yaml"), web.files.path("a.git/shop/templates/map.yaml")).unwrap();
    symlink(outside.path(""), web.files.path("a.git/door")).unwrap();
    let url = web.commit("a.git", "v1", &[("web/kustomization.yaml", "resources: [../door/map.yaml]")]);
    let climbing = format!("{}{}", "../".repeat(12), outside.path("").display());
    for (file, manifest, said) in [
        ("app.yaml", release(&web.url, "shop", "1.0.0"), "kind: Deployment"),
        ("app.yaml", release_from_git(&url, "tag: v1"), "link that leaves"),
        (ROOT, root(&format!("{url}//web")), "outside the repository"),
        (ROOT, root(&format!("{url}//door")), "leaves the repository"),
        (ROOT, root(&format!("{url}//{climbing}")), "leaves the repository"),
    ] {
        let run = User::with_helm(&[(file, &manifest)]).run(&["render", "--allow-network"]);
        let all = run.stdout + &run.stderr;
        assert!(all.contains(said) && !all.contains(PRIVATE), "{manifest}{all}");
    }
    assert!(before == everything_in(&outside));
}

#[test]
fn no_url_or_revision_reaches_a_local_file_another_transport_or_a_flag() {
    let web = helm_repository(&["1.0.0"]);
    let url = web.commit("a.git", "v1", &chart_files("shop", "1.0.0"));
    let top = web.files.path("").display().to_string();
    let touch = format!("touch {top}ran");
    let from_git = |url: &str| application(url, "path: shop", "v1");
    let (no_http, no_git) = ("is not an http or https URL", "is not an https, http or ssh URL");
    web.list("local", json!({"version": "1.0.0", "urls": [format!("file://{top}{ARCHIVE}")]}));
    web.answer("/moved/index.yaml", Answer::Redirect(format!("file://{top}index.yaml")));
    for (manifest, reason) in [
        (release(&format!("file://{top}"), "shop", "1.0.0"), no_http),
        (release(&top, "shop", "1.0.0"), no_http),
        (release(&web.url, "local", "1.0.0"), no_http),
        (release(&format!("{}/moved", web.url), "shop", "1.0.0"), no_http),
        (release("http://127.0.0.1:0/..", "shop", "1.0.0"), "leaves the mirror's folder"),
        (from_git("http://127.0.0.1:0/../a.git"), "leaves the mirror's folder"),
        (from_git(&format!("file://{top}a.git")), no_git),
        (from_git(&format!("{top}a.git")), no_git),
        (from_git(&format!("ext::{touch}")), no_git),
        (from_git(&url.replace("http", "git")), no_git),
        (from_git(&format!("--upload-pack={touch}")), no_git),
        (from_git("-oProxyCommand=a@b:c"), no_git),
        (application(&url, "path: shop", &format!("--upload-pack={touch}")), "for a flag"),
        (application(&url, "path: shop", "main:refs/heads/a"), "for a flag"),
    ] {
        let mirror = format!("http://127.0.0.1:0={top}mirror");
        User::with(&[("app.yaml", &manifest)]).fail_to_fetch(&["--mirror", &mirror], reason);
    }
    let commit = web.git("a.git", &["rev-parse", "HEAD"]);
    web.git("a.git", &["update-index", "--add", "--cacheinfo", &format!("160000,{commit},inner")]);
    web.commit(
        "a.git",
        "v2",
        &[(".gitmodules", format!("[submodule \"a\"]\npath = inner\nurl = {top}a.git\n"))],
    );
    User::with(&[(ROOT, &root(&url))]).fail_to_fetch(&[], &format!("its submodule inner: it {no_git}"));
    assert!(!web.files.path("ran").exists());
}

#[test]
fn a_fetched_repository_starts_no_hook_and_no_filter() {
    let (web, marker) = (Web::start(), Sandbox::with(&[]));
    let script = format!("#!/bin/sh\n: > '{}'\n", marker.path("ran").display());
    web.commit("a.git", "v0", &base(&stuck()));
    for folder in ["none", "hooks"] {
        for hook in ["post-checkout", "post-index-change", "reference-transaction"] {
            let file = format!("a.git/{folder}/{hook}");
            web.files.write(&file, &script);
            std::fs::set_permissions(web.files.path(&file), PermissionsExt::from_mode(0o755)).unwrap();
        }
    }
    let url = web.commit("a.git", "v1", &[(".gitattributes", "* filter=own\n")]);
    let user = User::with(&[(ROOT, &root(&format!("{url}//web")))]);
    let filter = web.files.path("a.git/none/post-checkout");
    user.home.write(
        ".gitconfig",
        format!("[core]\nhooksPath = hooks\n[filter \"own\"]\nsmudge = {}\n", filter.display()),
    );
    assert_eq!(user.stuck(&["--allow-network"]), 1);
    assert!(!marker.path("ran").exists());
}
