//! What an AppProject allows, after pkg/apis/application/v1alpha1/app_project_types.go in Argo CD.

use super::{LOCAL_CLUSTER, LOCAL_SERVER};
use crate::glob::{Glob, has_wildcard};
use crate::manifest::{Answer, Field, Object, is_placeholder};
use crate::text::wildcard_match;

#[derive(Clone, Copy)]
pub struct Project<'a>(pub &'a Object);

/// A cluster has both a name and a server, and an Application gives only one. `None` is unknown.
#[derive(Clone, Copy)]
pub struct Destination<'a> {
    name: Option<&'a str>,
    server: Option<&'a str>,
}

impl<'a> Destination<'a> {
    pub fn of(application: &'a Object) -> Self {
        let text = |key| application.at("spec.destination").get(key).text().filter(|it| !it.is_empty());
        // A Secret may give the local cluster another name.
        let server = text("server").or((text("name") == Some(LOCAL_CLUSTER)).then_some(LOCAL_SERVER));
        Self { name: text("name"), server: server.map(|it| it.trim_end_matches('/')) }
    }
}

fn matches(pattern: &str, text: Option<&str>) -> Answer {
    if let Some(denied) = pattern.strip_prefix('!') {
        return !matches(denied, text);
    }
    match text {
        _ if pattern == "*" => Answer::Yes,
        Some(text) if !is_placeholder(text) && !is_placeholder(pattern) => {
            let is_simple = !has_wildcard(&pattern.replace('*', ""));
            if is_simple { wildcard_match(pattern, text) } else { Glob::of_text(pattern).matches(text) }
                .into()
        }
        _ => Answer::Unknown,
    }
}

/// `NormalizeGitURL` in util/git/git.go.
fn normalized(url: &str) -> String {
    let url = url.trim().to_lowercase();
    let is_short_ssh = !url.contains("://") && url.contains('@');
    let url = if is_short_ssh { url.replacen(':', "/", 1) } else { url };
    url.trim_end_matches(".git").replacen("ssh://", "", 1)
}

impl<'a> Project<'a> {
    fn list(self, key: &str) -> Field<'a> {
        self.0.at("spec").get(key)
    }

    pub fn sources(self) -> Field<'a> {
        self.list("sourceRepos")
    }

    pub fn destinations(self) -> Field<'a> {
        self.list("destinations")
    }

    pub fn source_namespaces(self) -> Field<'a> {
        self.list("sourceNamespaces")
    }

    pub fn allows_source(self, url: &str) -> Answer {
        let url = normalized(url);
        let verdict = |pattern: &str| {
            let own = normalized(pattern.trim_start_matches('!'));
            // One star stops at a slash, unless it stands alone.
            let crosses = own.contains("**")
                || pattern == "*"
                || own.contains('{')
                || own.matches('/').count() == url.matches('/').count();
            let found = matches(&own, Some(&url))
                .and(Answer::from(crosses || is_placeholder(&url) || is_placeholder(&own)));
            if pattern.starts_with('!') { !found } else { found }
        };
        let denials = self.sources().strings().filter(|it| it.starts_with('!'));
        Answer::any(self.sources().strings().map(verdict)).and(Answer::all(denials.map(verdict)))
    }

    pub fn allows_destination(self, destination: Destination, namespace: &str) -> Answer {
        let (mut is_allowed, mut is_denied) = (Answer::No, Answer::No);
        for item in self.destinations().items() {
            let pattern = |key| item.get(key).raw().unwrap_or_default();
            let of_cluster =
                |key, own| if pattern(key).is_empty() { Answer::No } else { matches(pattern(key), own) };
            let (name, server) =
                (of_cluster("name", destination.name), of_cluster("server", destination.server));
            let in_namespace = matches(pattern("namespace"), Some(namespace));
            let denies = |key, found: Answer| Answer::from(pattern(key).starts_with('!')).and(!found);
            let is_match = name.or(server).and(in_namespace);
            let denial = denies("name", name).or(denies("server", server).and(in_namespace)).or(denies(
                "namespace",
                in_namespace,
            )
            .and(server));
            (is_allowed, is_denied) = (is_allowed.or(is_match), is_denied.or(denial.and(!is_match)));
        }
        is_allowed.and(!is_denied)
    }

    /// The project's own namespace is Argo CD's. A pattern between slashes is a regular expression.
    pub fn allows_application_in(self, namespace: Option<&str>) -> Answer {
        let listed = |it: &str| if it.starts_with('/') { Answer::Unknown } else { matches(it, namespace) };
        let is_at_home = self.0.known_namespace().zip(namespace).map(|(own, other)| own == other);
        Answer::from(is_at_home).or(Answer::any(self.source_namespaces().strings().map(listed)))
    }

    /// The list that keeps `object` out, if one surely does.
    pub fn refuses_kind(self, object: &Object, is_namespaced: bool) -> Option<Field<'a>> {
        let scope = if is_namespaced { "namespace" } else { "cluster" };
        let [allowed, denied] =
            ["Whitelist", "Blacklist"].map(|it| self.list(&format!("{scope}Resource{it}")));
        let names_it = |item: Field| {
            let own = [("group", Some(object.group())), ("kind", Some(object.kind()))];
            let name =
                item.get("name").raw().filter(|it| !it.is_empty()).map(|it| matches(it, object.name()));
            Answer::all(
                own.into_iter()
                    .map(|(key, own)| matches(item.get(key).raw().unwrap_or_default(), own))
                    .chain(name),
            )
        };
        let allows_all = is_namespaced && !allowed.is_set();
        let is_left_out = !allows_all && Answer::any(allowed.items().map(names_it)).is_no();
        denied.items().find(|item| names_it(*item).is_yes()).or(is_left_out.then_some(allowed))
    }
}
