use std::sync::LazyLock;

use regex::Regex;

use crate::discover::objects::is_deployer;
use crate::finding::{Report, Severity};
use crate::kube::gitops::SUBSTITUTE;
use crate::kube::kinds;
use crate::kube::resources::is_built_in;
use crate::manifest::{Bundle, Field, Object};
use crate::rules::Context;

static VARIABLE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?:^|[^$])\$\{([A-Za-z_][[:word:]]*)(?:\}|:[-=])").expect("the pattern is valid")
});

static WITHOUT_BRACES: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?:^|[^$])\$([A-Z][A-Z0-9_]{3,})").expect("the pattern is valid"));

/// No program reads a variable in these.
const NEVER_EXPANDED: [&str; 5] = ["image", "namespace", "host", "storageClassName", "storage"];
/// A shell or the application itself may read one in these.
const MAY_BE_EXPANDED: [&str; 6] = ["command", "args", "data", "stringData", "script", "patches"];

/// No repository that deploys has this many Kustomizations broken, so a webhook must be adding the variables.
const TOO_MANY: usize = 5;

pub fn check(cx: &Context, report: &mut Report) {
    without_braces(cx, report);
    without_post_build(cx, report);
}

fn without_braces(cx: &Context, report: &mut Report) {
    if !cx
        .bundle
        .deployed_by
        .as_ref()
        .is_some_and(|it| it.is(kinds::FLUX_KUSTOMIZATION) && it.at("spec.postBuild").is_set())
    {
        return;
    }
    for object in cx.bundle.objects().iter().filter(|object| may_want_variables(object)) {
        // A container's own variable of that name is for its shell.
        let is_its_own =
            |name: &str| object.may_have_entry(|key, value| key == "name" && value.as_str() == Some(name));
        let is_defined = |name: &str| cx.gitops().variables.contains(name) && !is_its_own(name);
        let Some((field, name)) = find(object.root(), &WITHOUT_BRACES, false, &is_defined, 0) else {
            continue;
        };
        report
            .breaks(format!(
                "{object} is applied with `${name}` as it is written: Flux substitutes only within braces"
            ))
            .at(field, "nothing replaces this")
            .only_if(["it is meant for Flux"])
            .help(format!("write ${{{name}}}"));
    }
}

fn without_post_build(cx: &Context, report: &mut Report) {
    let Some((deployer, field, name)) = first_in(cx, cx.bundle) else { return };
    let object = field.object();
    let did_substitute = cx.old_version(object).is_some_and(|old| idle_deployer(old.bundle).is_none());
    let mut alike = cx.cluster_bundles.iter().filter_map(|bundle| first_in(cx, bundle));
    let first = alike.next().filter(|_| !did_substitute && alike.nth(TOO_MANY - 2).is_some());
    let message = format!(
        "{object} is applied with `${{{name}}}` as it is written: {deployer} substitutes no variables"
    );
    let draft = report
        .add(if first.is_some() { Severity::Note } else { Severity::Warning }, message)
        .at(field, "nothing replaces this")
        .also(deployer.at("spec"), "this has no postBuild")
        .only_if(["it is meant for Flux, and no webhook gives the Kustomization its variables"])
        .help(format!("give {deployer} postBuild.substitute or postBuild.substituteFrom"));
    draft.common_cause = first.map(|(deployer, ..)| deployer.into());
}

/// The Flux Kustomization that deploys `bundle`, if it substitutes nothing.
fn idle_deployer(bundle: &Bundle) -> Option<&Object> {
    let deployer =
        bundle.deployed_by.as_ref().filter(|it| it.is(kinds::FLUX_KUSTOMIZATION) && !it.is_fragment());
    deployer.filter(|it| it.at("spec.postBuild").entries().all(|(_, it)| it.is_empty().is_yes()))
}

/// The bundle's deployer, if it substitutes nothing, and the first field that needs it to, with the
/// variable's name.
fn first_in<'a>(cx: &Context, bundle: &'a Bundle) -> Option<(&'a Object, Field<'a>, &'a str)> {
    let deployer = idle_deployer(bundle)?;
    let mut objects = bundle.objects().iter().filter(|object| may_want_variables(object));
    let (field, name) = objects
        .find_map(|it| find(it.root(), &VARIABLE, false, &|name| cx.gitops().variables.contains(name), 0))?;
    Some((deployer, field, name))
}

fn may_want_variables(object: &Object) -> bool {
    // A deployer may hand one on to what it deploys.
    let hands_on = is_deployer(object) && !object.is(kinds::FLUX_HELM_RELEASE);
    let opts_out = object.annotation(SUBSTITUTE).or(object.at("metadata.labels").get(SUBSTITUTE)).is_set();
    object.document_span().of(object.source().text()).contains('$')
        && !hands_on
        && !opts_out
        && !object.is(kinds::CRD)
}

/// The first variable that Flux defines elsewhere, or that stands where only Flux could replace it.
fn find<'a>(
    field: Field<'a>,
    form: &Regex,
    is_plain: bool,
    is_defined: &dyn Fn(&str) -> bool,
    depth: usize,
) -> Option<(Field<'a>, &'a str)> {
    if let Some(text) = field.raw().filter(|text| !text.trim().contains('\n')) {
        let mut names = form.captures_iter(text).filter_map(|found| Some(found.get(1)?.as_str()));
        return names.find(|name| is_plain || is_defined(name)).map(|name| (field, name));
    }
    let is_known = is_built_in(field.object());
    let entries = field.entries().filter(|(key, _)| !MAY_BE_EXPANDED.contains(key));
    let entries = entries
        .map(|(key, it)| (it, (is_known && NEVER_EXPANDED.contains(&key)) || (key == "name" && depth == 1)));
    entries
        .chain(field.items().map(|it| (it, false)))
        .find_map(|(it, is_plain)| find(it, form, is_plain, is_defined, depth + 1))
}
