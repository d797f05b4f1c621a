use super::updates::{Update, updates};
use crate::finding::Report;
use crate::kube::kinds;
use crate::manifest::{Field, Object};
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    for Update { old, new } in updates(cx, &[kinds::CRD], report) {
        let versions = new.at("spec.versions");
        let kept: Option<Vec<_>> = versions.items().map(|version| version.get("name").text()).collect();
        let Some(kept) = kept.filter(|kept| !kept.is_empty() && !new.is_fragment()) else { continue };
        if cx.plans().iter().any(|plan| plan.installs_only_if_absent(new)) {
            continue;
        }
        let dropped = maybe_stored(old).into_iter().filter_map(|(field, is_certain)| {
            Some((field.text().filter(|name| !kept.contains(name))?, field, is_certain))
        });
        let Some((name, field, is_certain)) = dropped.max_by_key(|(.., is_certain)| *is_certain) else {
            continue;
        };
        let condition = format!(
            "{name} was once the storage version, and is still in status.storedVersions \
             (the live CRD in --previous would settle it)"
        );
        report
            .breaks(format!("the update of {new} will be refused: it drops the stored version {name}"))
            .at(versions, format!("{name} is gone from this list"))
            .also(field, if is_certain { "objects are stored in this version" } else { "the old CRD had it" })
            .only_if((!is_certain).then_some(condition))
            .help(format!(
                "keep {name} with served: false and storage: false until every object is rewritten and it is \
                 removed from status.storedVersions; deleting the CRD would delete all of its objects"
            ));
    }
}

/// The names that `status.storedVersions` may hold, each with whether it certainly does.
fn maybe_stored(crd: &Object) -> Vec<(Field<'_>, bool)> {
    let stored = crd.at("status.storedVersions");
    if crd.is_live() && stored.is_set() {
        return stored.items().map(|name| (name, true)).collect();
    }
    let versions = crd.at("spec.versions").items();
    versions.map(|version| (version.get("name"), version.get("storage").bool() == Some(true))).collect()
}
