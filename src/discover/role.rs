//! What a file is: a manifest, a template, part of a root or chart, or none of our business.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use regex::Regex;

use super::kustomization::Kustomizations;
use super::objects::{cluster_objects, is_encrypted, is_of_a_tools_kind, is_snapshot};
use super::options::Options;
use super::survey::{Entry, FoundBy};
use super::template::is_template;
use super::{chart, expectation, patch};
use crate::finding::UncheckedCode;
use crate::kube::{SnapshotHeader, kinds};
use crate::manifest::{Contents, Flaw, FlawKind, Object, stand_in};
use crate::vfs::{Files, is_not_fetched};

static MANIFEST_KEY: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?m)^(apiVersion|kind) *:|(?s)"apiVersion" *:.*"kind" *:|"kind" *:.*"apiVersion" *:"#)
        .expect("the pattern is valid")
});

pub enum Role {
    Manifest(Manifest),
    /// It is checked through the root or chart that it belongs to.
    Built,
    /// Nothing here renders it.
    Template,
    /// YAML that doesn't parse, with no sign of being a manifest.
    Unparsed(Vec<Flaw>),
    Skipped(UncheckedCode, String),
}

#[derive(Default)]
pub struct Manifest {
    pub objects: Vec<Object>,
    pub flaws: Vec<Flaw>,
    /// Why some of its objects are not checked for missing fields.
    pub is_partial_because: Option<&'static str>,
    /// Whether it lies beside a kustomization, and none lists it. Then nothing deploys it.
    pub is_unlisted: bool,
    /// Whether its name, or a kustomization above it, suggests a patch.
    pub(super) lies_like_a_patch: bool,
}

/// The role that the file has on its own. The inventory may revise it in the light of the others.
pub fn of(entry: &Entry, kustomizations: &Kustomizations, files: &Files, options: Options) -> Role {
    if kustomizations.claims(entry) || chart::owner(entry, files).is_some() {
        return Role::Built;
    }
    let contents = match contents_of(entry, files) {
        Ok(contents) => with_stand_ins(contents),
        Err(error) if is_not_fetched(&error) => {
            return Role::Skipped(UncheckedCode::Excluded, error.to_string());
        }
        Err(error) => return Role::Skipped(UncheckedCode::Unreadable, error.to_string()),
    };
    if options.as_facts && (is_snapshot(&contents) || configures_admission(&contents)) {
        let snapshots = contents.objects.iter().filter(|object| object.is(SnapshotHeader::KIND));
        let nested = snapshots.flat_map(|it| SnapshotHeader::nested_objects(it).unwrap_or_default());
        let objects = contents.objects.iter().cloned().chain(nested).collect();
        return Role::Manifest(Manifest { objects, flaws: contents.flaws.clone(), ..Manifest::default() });
    }
    if is_snapshot(&contents) {
        return skipped(UncheckedCode::Snapshot, "it is a snapshot, which belongs in --facts");
    }
    let is_listed = kustomizations.refers_to(&entry.path);
    let above = || {
        let directories = entry.directories().take_while(|_| !is_listed && !kustomizations.is_empty());
        directories.filter_map(|directory| kustomizations.get(directory))
    };
    if above().any(|kustomization| kustomization.switches_off_patch(&entry.path)) {
        return skipped(UncheckedCode::Fragment, "it is a patch that is commented out");
    }
    let lies_like_a_patch =
        above().next().is_some() || (!is_listed && entry.is_on_disk() && patch::is_named_as_a_patch(entry));
    let is_unlisted = above().next().is_some_and(|nearest| {
        // One that doesn't parse may well list it.
        Some(&*nearest.directory) == entry.path.parent() && nearest.settings_source().is_some()
    });
    match by_content(entry, &contents, lies_like_a_patch, options) {
        Role::Manifest(manifest) => {
            in_a_test(entry, Manifest { lies_like_a_patch, is_unlisted, ..manifest }, files)
        }
        other => other,
    }
}

pub fn contents_of(entry: &Entry, files: &Files) -> std::io::Result<Arc<Contents>> {
    match &entry.found {
        FoundBy::Stream(contents) => Ok(contents.clone()),
        _ => files.read(&entry.path),
    }
}

/// The output of `helm template` says so in its comments, and has the stand-in if no name was given.
fn with_stand_ins(contents: Arc<Contents>) -> Arc<Contents> {
    let text = contents.source.text();
    let holds = |part: &str| memchr::memmem::find(text.as_bytes(), part.as_bytes()).is_some();
    if !(holds(stand_in::SHOWN_RELEASE) && holds("\n# Source: ")) {
        return contents;
    }
    Arc::new(Contents::read_as(contents.source.clone(), &stand_in::mark(text, true, true)))
}

fn skipped(code: UncheckedCode, reason: &str) -> Role {
    Role::Skipped(code, reason.to_owned())
}

fn by_content(entry: &Entry, contents: &Contents, lies_like_a_patch: bool, options: Options) -> Role {
    if entry.is_on_disk() && is_encrypted(contents.source.text().as_bytes()) {
        return skipped(UncheckedCode::NotKubernetes, "it is encrypted with git-crypt");
    }
    let is_meant = || !matches!(entry.found, FoundBy::Walk) || MANIFEST_KEY.is_match(contents.source.text());
    // What comes down a pipe is on its way to kubectl, so a template there is a mistake.
    if entry.is_on_disk() && is_template(contents) {
        return Role::Template;
    }
    let objects = match options.overrules_opt_outs {
        true => contents.objects.iter().filter(|object| !is_of_a_tools_kind(object)).cloned().collect(),
        false => cluster_objects(contents),
    };
    // A patch may leave out the type, or be a list of operations.
    let counts = |flaw: &&Flaw| match flaw.kind {
        FlawKind::Syntax => true,
        FlawKind::BrokenObject => !lies_like_a_patch,
        FlawKind::NotAnObject => !lies_like_a_patch && !objects.is_empty(),
    };
    let flaws: Vec<_> = contents.flaws.iter().filter(counts).cloned().collect();
    let is_empty_list =
        contents.flaws.is_empty() && contents.objects.is_empty() && !contents.documents.is_empty();
    if !objects.is_empty() || is_empty_list || (!flaws.is_empty() && is_meant()) {
        Role::Manifest(Manifest { objects, flaws, ..Manifest::default() })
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

fn in_a_test(entry: &Entry, mut manifest: Manifest, files: &Files) -> Role {
    if expectation::is_computed(entry, &manifest.objects, files) {
        return skipped(UncheckedCode::Template, "it holds expressions for a test to work out");
    }
    if expectation::is_expected(entry, &manifest.objects, files) {
        manifest.objects = manifest.objects.into_iter().map(Object::into_fragment).collect();
        manifest.is_partial_because = Some("it is what a test expects, so missing fields are not reported");
    }
    Role::Manifest(manifest)
}

/// The API server's own file is never applied, but as a fact it tells of exemptions.
fn configures_admission(contents: &Contents) -> bool {
    contents.objects.iter().any(|object| {
        object.is(kinds::ADMISSION_CONFIGURATION) || object.is(kinds::POD_SECURITY_CONFIGURATION)
    })
}

fn is_json(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"))
}
