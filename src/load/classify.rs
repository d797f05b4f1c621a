//! What a file is: a manifest, a template, part of a kustomization, or none of our business.

use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

use super::kustomize::Graph;
use super::survey::{Entry, FoundBy};
use super::{Files, Options};
use crate::finding::UncheckedCode;
use crate::kube::{SnapshotHeader, kinds};
use crate::manifest::{Contents, Flaw, FlawKind, Object, holds_marker};

/// API groups of files that configure a tool, and never reach a cluster.
const TOOL_GROUPS: &[&str] = &[
    "audit.k8s.io",
    "backstage.io",
    "builtin",
    "eksctl.io",
    "install.istio.io",
    "k3d.io",
    "kind.x-k8s.io",
    "kpt.dev",
    "kubeadm.k8s.io",
    "skaffold",
];

static MANIFEST_KEY: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?m)^(apiVersion|kind) *:|"apiVersion" *:"#).expect("the pattern is valid")
});

/// A line that only a template engine can read: Go, Jinja, ERB or ytt.
static DIRECTIVE_LINE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)^(\{\{|\{%|<%|#@)").expect("the pattern is valid"));

pub enum Role {
    Manifest {
        objects: Vec<Object>,
        flaws: Vec<Flaw>,
    },
    /// YAML that doesn't parse, with no sign of being a manifest.
    Unparsed(Vec<Flaw>),
    /// It is dealt with through the root or chart that it belongs to.
    Built,
    Skipped(UncheckedCode, String),
}

pub fn role(entry: &Entry, graph: &Graph, files: &Files, options: Options) -> Role {
    if graph.claims(entry) || super::helm::owner(entry, files).is_some() {
        return Role::Built;
    }
    let contents = match &entry.found {
        FoundBy::Stream(contents) => contents.clone(),
        _ => match files.read(&entry.path) {
            Ok(contents) => contents,
            Err(error) => return Role::Skipped(UncheckedCode::Unreadable, error.to_string()),
        },
    };
    if is_snapshot(&contents) || (options.as_facts && configures_admission(&contents)) {
        return if options.as_facts {
            let snapshots = contents.objects.iter().filter(|object| object.is(SnapshotHeader::KIND));
            let nested =
                snapshots.flat_map(|snapshot| SnapshotHeader::nested_objects(snapshot).unwrap_or_default());
            let objects = contents.objects.iter().cloned().chain(nested).collect();
            Role::Manifest { objects, flaws: contents.flaws.clone() }
        } else {
            Role::Skipped(UncheckedCode::Snapshot, "it is a snapshot, which belongs in --facts".to_owned())
        };
    }
    let is_near_a_kustomization =
        || !graph.is_empty() && entry.directories().any(|directory| graph.has_kustomization_in(directory));
    let is_fragment = (is_near_a_kustomization() || (entry.is_on_disk() && is_named_as_a_patch(&entry.path)))
        && !graph.refers_to(&entry.path);
    let switches_off = |directory| graph.get(directory).is_some_and(|it| it.switches_off_patch(&entry.path));
    if is_fragment && entry.directories().any(switches_off) {
        return Role::Skipped(UncheckedCode::Fragment, "it is a patch that is commented out".to_owned());
    }
    role_by_content(entry, &contents, is_fragment)
}

fn role_by_content(entry: &Entry, contents: &Contents, is_fragment: bool) -> Role {
    let skipped = |code, reason: &str| Role::Skipped(code, reason.to_owned());
    if entry.is_on_disk() && is_encrypted(contents.source.text().as_bytes()) {
        return skipped(UncheckedCode::NotKubernetes, "it is encrypted with git-crypt");
    }
    // What comes down a pipe is on its way to kubectl, so a template there is a mistake.
    if entry.is_on_disk() && is_template(contents) {
        return skipped(UncheckedCode::Template, "it is a template that nothing here renders");
    }
    let mut objects = cluster_objects(contents);
    let counts = |flaw: &&Flaw| match flaw.kind {
        FlawKind::Syntax => true,
        FlawKind::BrokenObject => !is_fragment,
        FlawKind::NotAnObject => !is_fragment && !objects.is_empty(),
    };
    let flaws: Vec<_> = contents.flaws.iter().filter(counts).cloned().collect();
    if is_fragment {
        objects = objects.into_iter().map(Object::into_fragment).collect();
    }
    let is_meant = || !matches!(entry.found, FoundBy::Walk) || MANIFEST_KEY.is_match(contents.source.text());
    let is_empty_list =
        contents.flaws.is_empty() && contents.objects.is_empty() && !contents.documents.is_empty();
    if !objects.is_empty() || is_empty_list || (!flaws.is_empty() && is_meant()) {
        Role::Manifest { objects, flaws }
    } else if !flaws.is_empty() && !is_json(&entry.path) {
        Role::Unparsed(flaws)
    } else if contents.documents.is_empty() && flaws.is_empty() {
        skipped(UncheckedCode::Empty, "it holds no document")
    } else if contents.objects.is_empty() {
        skipped(UncheckedCode::NotKubernetes, "it holds no document with an apiVersion and a kind")
    } else {
        skipped(UncheckedCode::NotKubernetes, "it configures a tool, and isn't applied to a cluster")
    }
}

/// The objects of `contents` that are meant for a cluster.
pub fn cluster_objects(contents: &Contents) -> Vec<Object> {
    if is_snapshot(contents) {
        return Vec::new();
    }
    contents.objects.iter().filter(|object| !configures_a_tool(object)).cloned().collect()
}

fn configures_a_tool(object: &Object) -> bool {
    let group = object.group();
    TOOL_GROUPS.contains(&group)
        || TOOL_GROUPS.contains(&object.identity().api_version.as_str())
        || group.ends_with(".config.k8s.io")
        || (group.is_empty() && object.kind() == "Config")
        || object.annotation("config.kubernetes.io/local-config").raw() == Some("true")
}

fn is_snapshot(contents: &Contents) -> bool {
    contents.objects.first().is_some_and(|first| first.is(SnapshotHeader::KIND))
}

/// The API server's own file is never applied, but as a fact it tells of exemptions.
fn configures_admission(contents: &Contents) -> bool {
    contents.objects.iter().any(|object| {
        object.is(kinds::ADMISSION_CONFIGURATION) || object.is(kinds::POD_SECURITY_CONFIGURATION)
    })
}

/// Such a file is for `kubectl patch`, or for a kustomization that its user is to write.
fn is_named_as_a_patch(path: &Path) -> bool {
    let stem = path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default();
    let mut words = stem.split(['-', '_', '.']);
    [words.next(), words.next_back()].contains(&Some("patch"))
        || path.parent().is_some_and(|folder| folder.ends_with("patches"))
}

fn is_json(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"))
}

/// Whether git-crypt has locked the file, as it has in any checkout that lacks the key.
pub fn is_encrypted(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\0GITCRYPT\0")
}

/// Braces alone prove nothing, as alerts and dashboards are full of them. A template is a file
/// whose template syntax is what stops it from parsing.
pub fn is_template(contents: &Contents) -> bool {
    let source = &contents.source;
    let has_action = |line: usize| {
        let text = source.line_span(line).of(source.text());
        ["{{", "{%", "<%", "${"].iter().any(|opening| text.contains(opening))
            || holds_marker(text)
            // An excerpt in the docs leaves lines out so.
            || (text.starts_with(' ') && text.trim() == "...")
    };
    let mut errors = contents.flaws.iter().filter(|flaw| flaw.kind == FlawKind::Syntax).peekable();
    if errors.peek().is_none() {
        return source.text().starts_with("#@") || source.text().contains("\n#@overlay/");
    }
    DIRECTIVE_LINE.is_match(source.text())
        || errors
            .map(|flaw| flaw.location.start().line)
            .any(|line| has_action(line) || (line > 1 && has_action(line - 1)))
}
