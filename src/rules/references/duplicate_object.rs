use std::sync::Arc;

use foldhash::HashMap;

use crate::finding::{Report, Severity};
use crate::kube::apply::has_hook_annotation;
use crate::kube::kinds;
use crate::kube::links::owned_secret;
use crate::kube::resources::is_namespaced;
use crate::manifest::{BundleKind, Object, Tool, is_placeholder, stand_in};
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    contested_secrets(cx, report);
    let is_one_apply = cx.bundle.kind == BundleKind::Helm
        || cx.bundle.deployed_by.as_ref().is_some_and(|it| it.is(kinds::ARGO_APPLICATION));
    let mut latest = HashMap::default();
    for object in cx.bundle.objects() {
        // A hook is created and deleted apart from the rest, and often stands in for the ordinary object
        // until that exists.
        if object.name().is_none() || object.is_fragment() || has_hook_annotation(object) {
            continue;
        }
        let file = (!is_one_apply).then(|| Arc::as_ptr(object.source()));
        let namespace = object.namespace().filter(|_| !is_namespaced(object).is_no());
        if let Some(earlier) =
            latest.insert((file, object.group(), object.kind(), namespace, object.name()), object)
            && ![namespace, object.name()].into_iter().flatten().any(may_vary)
            && ![earlier, object].iter().any(|copy| cx.plans()[0].installs_only_if_absent(copy))
        {
            repeated(cx, earlier, object, report);
        }
    }
}

fn contested_secrets(cx: &Context, report: &mut Report) {
    let mut first_of = HashMap::default();
    for (object, field) in cx.bundle.objects().iter().filter_map(|it| Some((it, owned_secret(it)?))) {
        let Some(name) =
            field.raw().filter(|name| !may_vary(name) && object.name().is_some() && !object.is_fragment())
        else {
            continue;
        };
        let (first, earlier) = *first_of.entry((object.namespace(), name)).or_insert((object, field));
        let is_another = first.kind() != object.kind() || first.differs_in_name_from(object);
        if is_another && !cx.bundle.are_alternatives(first, object) && !cx.may_be_a_choice(first, object) {
            report
                .breaks(format!(
                    "{object} and {first} both make the Secret {name}, so one of them fails or is overwritten"
                ))
                .at(field, "this names the Secret")
                .also(earlier, "and so does this")
                .only_if(["both are meant to take effect"])
                .help("give each a Secret of its own");
        }
    }
}

/// Whether two equal texts may differ in a real deploy. The release's name and namespace are the same in
/// both, but another placeholder may not be. And charts cut names to 63 characters, so a shorter release name
/// may keep two apart.
fn may_vary(text: &str) -> bool {
    let rest = text.replace(stand_in::NAMESPACE, "").replace(stand_in::RELEASE, "");
    // One less where the cut leaves a dash to trim.
    is_placeholder(&rest) || (rest.len() < text.len() && matches!(text.len(), 62 | 63))
}

fn repeated(cx: &Context, earlier: &Object, later: &Object, report: &mut Report) {
    let are_equal = earlier.node().same_value(later.node());
    let plans = cx.plans();
    let may_be_helm3 = plans.iter().any(|plan| plan.tool == Tool::Helm3) && !cx.is_deployed(later);
    // Kustomize tells two versions of one kind apart.
    let (severity, outcome, condition) =
        if cx.goes_through_kustomize() && earlier.identity() == later.identity() {
            (Severity::Error, "Kustomize refuses to build it", None)
        } else if may_be_helm3 && (are_equal || plans.len() == 1) {
            let condition = "Helm 3 installs it (--applied-by would settle it)";
            (Severity::Error, "the first install fails", (plans.len() > 1).then_some(condition))
        } else if !are_equal {
            let outcome = if plans[0].is_helm() {
                "either copy may replace the other"
            } else {
                "the later copy replaces the earlier"
            };
            (Severity::Error, outcome, Some("both are meant to take effect"))
        } else if later.is(kinds::NAMESPACE) {
            // Files that are joined into one each bring their Namespace.
            return;
        } else {
            (Severity::Note, "an edit to one copy alone may be undone by the other", None)
        };
    report
        .add(severity, format!("{later} is defined twice: {outcome}"))
        .at(later.at("metadata.name"), if are_equal { "this is an exact copy" } else { "this copy differs" })
        .also(earlier.at("metadata.name"), "first defined here")
        .only_if(condition)
        .help(if are_equal { "remove one copy" } else { "merge the two, or rename one" })
        .common_cause = Some(later.at("metadata.name").into());
}
