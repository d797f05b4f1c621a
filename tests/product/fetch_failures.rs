//! Sources that can't be had, and how `fetch` and `check` say so.

use serde_json::json;

use crate::fetching::{
    User, application, base, chart, chart_files, helm_repository, registry_login, release, release_from_git,
    release_from_oci, root,
};
use crate::hosts::{Answer, PASSWORD, Registry, Web, archive};
use crate::manifests::stuck;
use crate::repository::NONE;

const MISSING: &str = "its repository has no such version";
const LOGIN: &str = "its host wants a login, or refused yours";
const UNREACHABLE: &str = "its host could not be reached";
/// Nothing can listen on port 0.
const NOWHERE: &str = "127.0.0.1:0";
const ARCHIVE: &str = "/shop-1.0.0.tgz";

/// Asserts that the one finding is an error on the line that holds `text`, and gives this reason.
#[track_caller]
fn assert_finding(user: &User, file: &str, text: &str, reason: &str) {
    let line = user.repository.read(file).lines().position(|line| line.contains(text)).unwrap() + 1;
    for arguments in [&[][..], &["--allow-network"]] {
        let run = user.check(arguments);
        assert_eq!(
            (run.code, run.findings()),
            (1, vec![format!("{file}:{line} error render")]),
            "{}",
            run.stdout
        );
        assert!(run.stdout.contains(reason), "{}", run.stdout);
    }
}

#[test]
fn a_missing_version_is_a_finding_on_its_line() {
    let web = helm_repository(&["1.0.0"]);
    // No word in a name may pass for one of git's.
    let git_url = web.commit("unauthorized-timeout.git", "v1.0.0", &chart_files("shop", "1.0.0"));
    let commit = "9".repeat(40);
    let inflates = format!("helmCharts:\n- name: shop\n  repo: {}\n  version: 9.9.9\n", web.url);
    let own = format!(
        "apiVersion: v2\nname: own\nversion: 1.0.0\ndependencies:\n- name: shop\n  repository: {}\n  version: 9.9.9\n",
        web.url
    );
    for (file, manifest) in [
        ("app.yaml", release(&web.url, "shop", "9.9.9")),
        ("app.yaml", release(&web.url, "shop", "^9.9.9")),
        ("app.yaml", application(&web.url, "chart: shop", "9.9.9")),
        ("app.yaml", release_from_git(&git_url, "tag: v9.9.9")),
        ("app.yaml", release_from_git(&git_url, "branch: unauthorized-9.9.9")),
        ("app.yaml", release_from_git(&git_url, &format!("commit: '{commit}' # 9.9.9"))),
        ("kustomization.yaml", root(&format!("{git_url}?ref=v9.9.9"))),
    ] {
        let user = User::with(&[(file, &manifest)]);
        user.fail_to_fetch(&[], MISSING);
        assert_finding(&user, file, "9.9.9", MISSING);
    }
    // It may be that nothing deploys a chart.
    for (file, manifest, severity) in
        [("kustomization.yaml", inflates, "error"), ("own/Chart.yaml", own, "warning")]
    {
        let user = User::with(&[(file, &manifest)]);
        user.fail_to_fetch(&[], MISSING);
        let run = user.check(&[]);
        assert_eq!(run.findings_by_file(), [format!("{file} {severity} render")], "{}", run.stdout);
        assert!(run.stdout.contains(MISSING), "{}", run.stdout);
    }
}

#[test]
fn what_was_missing_is_asked_for_again() {
    let web = helm_repository(&["1.0.0"]);
    User::with(&[("app.yaml", &release(&web.url, "shopp", "1.0.0"))])
        .fail_to_fetch(&[], "no such chart; did you mean");
    let user = User::with(&[("app.yaml", &release(&web.url, "shop", "2.0.0"))]);
    user.fail_to_fetch(&[], "the latest is 1.0.0");
    web.publish("shop", "2.0.0", &chart("shop", "2.0.0"));
    user.fetch(&[]);
    assert_eq!(user.check(&[]).findings(), NONE);
}

#[test]
fn a_refused_login_and_an_unreachable_host_are_told_apart_and_are_no_findings() {
    let (locked, odd) = (helm_repository(&["1.0.0"]).with_login(), Web::start());
    for (folder, status) in [("forbidden", 403), ("down", 503)] {
        for file in ["index.yaml", "info/refs"] {
            odd.answer(&format!("/{folder}/{file}"), Answer::Status(status));
        }
    }
    for (url, reason) in [
        (locked.url.clone(), LOGIN),
        (format!("{}/forbidden", odd.url), LOGIN),
        (format!("{}/down", odd.url), UNREACHABLE),
        (format!("http://{NOWHERE}/unauthorized"), UNREACHABLE),
    ] {
        let from_git = release_from_git(&url, "tag: v1.0.0");
        let user = User::with(&[("chart.yaml", &release(&url, "cart", "1.0.0")), ("git.yaml", &from_git)]);
        let run = user.check(&["--allow-network"]);
        assert_eq!((run.code, run.stderr.matches(reason).count()), (2, 2), "{}", run.stderr);
        assert_eq!(run.findings(), NONE);
    }
}

#[test]
#[ignore = "needs helm and docker-registry"]
fn a_registry_gives_the_same_three_messages() {
    let registry = Registry::start();
    registry.push(&chart("unauthorized", "1.0.0"));
    let url = format!("oci://{}/charts/unauthorized", registry.host);
    let user = User::with_helm(&[("app.yaml", &release_from_oci(&url, "tag: 1.0.0"))]);
    user.fail_to_fetch(&[], LOGIN);
    user.home.write("helm/registry/config.json", registry_login(&registry.host, "wrong"));
    user.fail_to_fetch(&[], LOGIN);
    assert_eq!(user.check(&[]).findings(), NONE);
    user.home.write("helm/registry/config.json", registry_login(&registry.host, PASSWORD));
    user.fetch(&[]);
    for reference in ["tag: 9.9.9", "semver: ^9.9.9"] {
        user.repository.write("app.yaml", release_from_oci(&url, reference));
        user.fail_to_fetch(&[], MISSING);
        assert_finding(&user, "app.yaml", "9.9.9", MISSING);
    }
    user.repository.write("app.yaml", release_from_oci(&url.replace(&registry.host, NOWHERE), "tag: 1.0.0"));
    user.fail_to_fetch(&[], UNREACHABLE);
    user.fetch(&["--mirror", &format!("oci://{NOWHERE}=oci://{}", registry.host)]);
}

#[test]
fn one_failure_stops_no_other_source_and_hides_no_finding() {
    let web = Web::start();
    let url = web.commit("base.git", "v1.0.0", &base(&stuck()));
    let user = User::with(&[
        ("a/kustomization.yaml", &root(&format!("{}/absent.yaml", web.url))),
        ("b/kustomization.yaml", &root(&format!("{url}//web?ref=v1.0.0"))),
        ("c/app.yaml", &release(&web.url, "shop", "1.0.0")),
    ]);
    let said = user.fail_to_fetch(&[], "fetched 1 source;");
    assert!(said.contains("absent.yaml answers 404") && said.contains("index.yaml answers 404"), "{said}");
    let run = user.check(&["--allow-network"]);
    assert_eq!(run.findings(), ["b/kustomization.yaml:2 warning antiaffinity-surge"]);
    assert_eq!((run.code, run.stderr.matches("error: cannot fetch").count()), (2, 2));
}

#[test]
fn a_cut_connection_is_tried_three_times() {
    let web = helm_repository(&["1.0.0"]);
    let from_git =
        release_from_git(&web.commit("a.git", "v1.0.0", &chart_files("shop", "1.0.0")), "tag: v1.0.0");
    for (manifest, path) in
        [(release(&web.url, "shop", "1.0.0"), ARCHIVE), (from_git, "/a.git/git-upload-pack")]
    {
        let user = User::with(&[("app.yaml", &manifest)]);
        web.answer(path, Answer::Cut);
        user.fail_to_fetch(&[], UNREACHABLE);
        assert_eq!(web.paths().iter().filter(|it| *it == path).count(), 3);
        web.answer_times(path, Answer::Cut, 2);
        assert!(user.fetch(&[]).starts_with("fetched 1 source"));
    }
}

#[test]
fn an_index_that_fails_is_not_asked_for_again_by_each_chart() {
    let web = Web::start();
    web.answer("/index.yaml", Answer::Cut);
    let releases = ["a", "b", "c"].map(|name| release(&web.url, name, "1.0.0")).join("---\n");
    let said = User::with(&[("apps.yaml", &releases)]).fail_to_fetch(&[], UNREACHABLE);
    assert_eq!((said.matches(UNREACHABLE).count(), web.paths().len()), (3, 3));
}

#[test]
fn a_wrong_digest_is_refused() {
    let web = helm_repository(&["1.0.0"]);
    web.files.write(&ARCHIVE[1..], chart("shop", "6.6.6"));
    let user = User::with(&[("app.yaml", &release(&web.url, "shop", "1.0.0"))]);
    user.fail_to_fetch(&[], "its digest is not the one in its repository's index");
    assert!(user.check(&[]).stdout.contains("run `kubehazard fetch`"));
}

#[test]
#[ignore = "needs helm and docker-registry"]
fn a_wrong_digest_in_a_registry_is_refused() {
    let (registry, packed) = (Registry::start(), chart("shop", "1.0.0"));
    registry.push(&packed);
    registry.tamper_with(&packed);
    let user = User::with_helm(&[(
        "app.yaml",
        &release(&format!("oci://{}/charts", registry.host), "shop", "1.0.0"),
    )]);
    user.home.write(".docker/config.json", registry_login(&registry.host, PASSWORD));
    user.fail_to_fetch(&[], "digest");
    assert!(user.check(&[]).stdout.contains("run `kubehazard fetch`"));
}

#[test]
fn no_download_passes_the_limit() {
    let web = helm_repository(&["1.0.0"]);
    let user = User::with(&[("app.yaml", &release(&web.url, "shop", "1.0.0"))]);
    for answer in [Answer::Announce(1 << 40), Answer::Endless] {
        web.answer(ARCHIVE, answer);
        user.fail_to_fetch(&[], "it is larger than 256 MiB");
        assert_eq!(web.paths(), ["/index.yaml", ARCHIVE]);
    }
    web.answer(ARCHIVE, Answer::Redirect(ARCHIVE.to_owned()));
    user.fail_to_fetch(&[], "it redirects more than 10 times");

    // Git holds the file once, under 257 names.
    let url = web.commit("large.git", "v0", &[("file", "a".repeat(1 << 20))]);
    let file = web.git("large.git", &["rev-parse", "HEAD:file"]);
    let copies = (0..256).map(|name| format!("100644,{file},{name}")).collect::<Vec<_>>();
    let flags = copies.iter().flat_map(|copy| ["--cacheinfo", copy]);
    web.git("large.git", &Vec::from_iter(["update-index", "--add"].into_iter().chain(flags)));
    web.git("large.git", &["commit", "-qm", "copies"]);
    User::with(&[("kustomization.yaml", &root(&url))]).fail_to_fetch(&[], "it is larger than 256 MiB");
}

#[test]
fn what_is_no_index_or_no_chart_gets_a_reason() {
    let web = Web::start();
    let user = User::with(&[("app.yaml", &release(&web.url, "shop", "1.0.0"))]);
    let index = |entry| json!({"entries": {"shop": [entry]}}).to_string();
    web.files.write("page.tgz", "<html>");
    web.files.write("empty.tgz", archive(&[("shop/README.md", "")]));
    for (text, reason) in [
        ("<html>".to_owned(), "is not that of a Helm repository"),
        (String::new(), "is not that of a Helm repository"),
        (index(json!({"version": "1.0.0"})), "gives it no URL"),
        (index(json!({"version": "1.0.0", "urls": ["page.tgz"]})), "it is not a packed chart"),
        (index(json!({"version": "1.0.0", "urls": ["empty.tgz"]})), "holds no Chart.yaml"),
        (index(json!({"version": "1.0.0", "urls": ["http://[a"]})), "is not a valid URL"),
    ] {
        web.files.write("index.yaml", text);
        user.fail_to_fetch(&[], reason);
    }
    user.fail_to_fetch(&["--mirror", "nothing"], "expected FROM=TO");
}
