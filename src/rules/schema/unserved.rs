//! Why a cluster has no API for an object, worked out in one place so that one rule reports it.

use crate::cluster::Known;
use crate::kube::Version;
use crate::kube::catalogue::CustomKind;
use crate::manifest::{BundleKind, Object, is_placeholder};
use crate::rules::Context;
use crate::schema::lifecycle::Lifecycle;
use crate::schema::served::{self, Stray};
use crate::schema::{Definition, misnamed, table};

pub enum Unserved<'a> {
    Removed(Lifecycle, Version),
    /// The API was added in this version, which is newer than the cluster's.
    NotYet(Version),
    Stray(Stray),
    ByDefinition(Known<Definition<'a>>),
    /// No known CRD defines the kind, and it is a misspelling of this one from the catalogue.
    Misnamed(&'static CustomKind),
}

pub fn reason<'a>(cx: &'a Context, object: &Object) -> Option<Unserved<'a>> {
    let (identity, version) = (object.identity(), cx.cluster.likely_version());
    if is_placeholder(&identity.api_version) || is_placeholder(&identity.kind) {
        return None;
    }
    let lifecycle = Lifecycle::of(&identity.api_version, &identity.kind);
    let reason = if let Some(ended) = lifecycle.filter(|own| own.is_removed_in(version)) {
        Unserved::Removed(ended, ended.removed?)
    } else if let Some(row) = table::kind(&identity.api_version, &identity.kind) {
        (row.since > version.nearest_known()).then_some(Unserved::NotYet(row.since))?
    } else if let Some(definition) = cx.cluster.definition_of(object) {
        definition.value.lacks_version(identity.version()).then_some(Unserved::ByDefinition(definition))?
    } else if lifecycle.is_some()
        || (version < Version::OLDEST && served::is_prerelease(&identity.api_version))
    {
        return None;
    } else {
        let misnamed = || {
            misnamed::meant_by(identity).filter(|_| !object.is_fragment() && !cx.cluster.has_crd_for(object))
        };
        return Stray::of(identity).map(Unserved::Stray).or_else(|| misnamed().map(Unserved::Misnamed));
    };
    (!may_follow_the_cluster(cx, object)).then_some(reason)
}

/// Whether a chart may give the object another apiVersion, or leave it out, once Helm can ask the
/// cluster what it serves. The question often hides in a helper, or in a packed library chart.
pub fn may_follow_the_cluster(cx: &Context, object: &Object) -> bool {
    if cx.bundle.kind != BundleKind::Helm {
        return false;
    }
    let template = object.at("apiVersion").place().location().source;
    let is_literal = |line: &str| {
        let value = line.trim().strip_prefix("apiVersion:").and_then(|rest| rest.split_whitespace().next());
        value.is_some_and(|value| value.trim_matches(['"', '\'']) == object.identity().api_version)
    };
    let may_ask = |line: &str| {
        let is_indirect = line.contains("include ") || line.replace("$.", "").contains('$');
        line.contains("Capabilities") || (line.contains("{{") && line.contains("if ") && is_indirect)
    };
    !template.text().lines().any(is_literal) || template.text().lines().any(may_ask)
}
