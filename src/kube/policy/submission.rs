//! One request that applying an object leads to: its own, or that for a workload's pods.

use std::cell::OnceCell;

use serde_json::{Value, json};

use super::Admitted;
use crate::kube::Version;
use crate::kube::admission::Request;
use crate::kube::cel::{Document, Scope};
use crate::kube::defaults::stored;
use crate::kube::snapshot::SnapshotHeader;
use crate::kube::workload::{Workload, WorkloadKind};
use crate::manifest::{Answer, Field, Object, Sketch, is_placeholder};
use crate::text::glob_match;

pub struct Submission<'a> {
    pub object: &'a Object,
    pub request: Request<'a>,
    /// Set if the request is for a pod: the object itself, or one that it makes.
    pub workload: Option<Workload<'a>>,
    /// Whether that pod gets its account's token.
    pub has_token: bool,
    pub old: Option<&'a Object>,
    /// `None` if we haven't seen the Namespace.
    pub namespace: Option<&'a Object>,
    pub version: Option<Version>,
    /// Made only once a policy matches.
    admitted: OnceCell<Admitted<'a>>,
    scope: OnceCell<Scope<'static>>,
}

impl<'a> Submission<'a> {
    pub fn new(object: &'a Object, request: Request<'a>) -> Self {
        let (admitted, scope) = (OnceCell::new(), OnceCell::new());
        Self {
            object,
            request,
            workload: None,
            has_token: true,
            old: None,
            namespace: None,
            version: None,
            admitted,
            scope,
        }
    }

    pub fn is_for_a_workloads_pod(&self) -> bool {
        self.workload.as_ref().is_some_and(|workload| workload.kind != WorkloadKind::Pod)
    }

    pub fn kind(&self) -> &str {
        if self.workload.is_some() { "Pod" } else { self.object.kind() }
    }

    /// The mapping that holds the written `metadata` and `spec`.
    pub fn root(&self) -> Field<'a> {
        self.workload.as_ref().map_or(self.object.root(), Workload::template)
    }

    pub fn admitted(&self) -> &Admitted<'a> {
        self.admitted.get_or_init(|| Admitted::of(self))
    }

    /// Whether the object's name fits a pattern with wildcards.
    pub(super) fn has_name(&self, pattern: &str) -> Answer {
        let prefix = || self.object.at("metadata.generateName").raw().unwrap_or_default();
        match self.object.name() {
            Some(name) if self.is_for_a_workloads_pod() => fits(pattern, &format!("{name}-${{suffix}}")),
            Some(name) => fits(pattern, name),
            None => fits(pattern, &format!("{}${{suffix}}", prefix())),
        }
    }

    /// Whether the object's namespace fits a pattern with wildcards. A Namespace is in itself.
    pub(super) fn is_in(&self, pattern: &str) -> Answer {
        match self.object.namespace() {
            _ if self.kind() == "Namespace" => self.has_name(pattern),
            _ if self.request.resource.namespaced.is_no() => fits(pattern, ""),
            namespace => fits(pattern, namespace.unwrap_or("${namespace}")),
        }
    }

    /// With `object`, `request` and the other variables that every policy has.
    pub(super) fn scope<'s>(&self) -> Scope<'s> {
        self.scope.get_or_init(|| self.scope_with(&self.admitted().value, &self.admitted().old)).clone()
    }

    pub(super) fn scope_with(&self, object: &Value, old: &Value) -> Scope<'static> {
        let Request { group, version, resource, .. } = &self.request;
        let metadata = &object["metadata"];
        let kind = json!({"group": group, "version": version, "kind": self.kind()});
        let resource = json!({"group": group, "version": version, "resource": resource.plural});
        let mut request = json!({
            "kind": kind, "requestKind": kind, "resource": resource, "requestResource": resource,
            "name": metadata["name"], "operation": self.request.operation(), "dryRun": false,
        });
        if let Some(name) = metadata[if self.kind() == "Namespace" { "name" } else { "namespace" }].as_str() {
            request["namespace"] = name.into();
        }
        let request = Document::of(&request).hiding("userInfo", "who applies it");
        let mut scope = Scope::new().on_version(self.version);
        scope.bind("object", object);
        scope.bind("oldObject", old);
        scope.bind_document("request", request.hiding("options", "the request's options"));
        scope.bind_document("namespaceObject", self.namespace_document(&metadata["namespace"]));
        scope.bind_document("authorizer", Document::unknown("the authorizer"));
        scope
    }

    fn namespace_document(&self, name: &Value) -> Document {
        const UNSEEN: &str = "the Namespace, which is not in the input or the facts";
        match self.namespace {
            _ if self.request.resource.namespaced.is_no() => Document::of(&Value::Null),
            Some(namespace) if SnapshotHeader::has_trimmed(namespace) => Document::of(&stored(namespace))
                .hiding("metadata.annotations", "the Namespace's annotations, which a snapshot leaves out"),
            Some(namespace) => Document::of(&stored(namespace)),
            None => Document::of(&json!({"metadata": {"name": name}}))
                .hiding("metadata.labels", UNSEEN)
                .hiding("metadata.annotations", UNSEEN),
        }
    }
}

/// Whether `text`, which may hold placeholders, fits a pattern in which `*` and `?` are wildcards.
pub(super) fn fits(pattern: &str, text: &str) -> Answer {
    if is_placeholder(text) {
        Sketch::of(text).matches_wildcards(pattern)
    } else {
        glob_match(pattern, text).into()
    }
}
