use foldhash::HashMap;

use crate::finding::{Remedy, Report};
use crate::kube::kinds;
use crate::kube::near_miss::{is_typo, resembles, words_in};
use crate::kube::rbac::{RoleBinding, Subject};
use crate::kube::workload::Workload;
use crate::manifest::has_variable;
use crate::rules::Context;

/// How many of a namespace's workloads without any binding are compared with each subject.
const MOST_COMPARED: usize = 64;

pub fn check(cx: &Context, report: &mut Report) {
    if RoleBinding::all(cx.bundle).next().is_none() || cx.cluster.is_partial() {
        return;
    }
    let mut unbound = HashMap::<_, Vec<_>>::default();
    for workload in cx.running_workloads().filter(|it| !it.object.is_fragment()) {
        let (namespace, has_no_token) = (
            workload.object.namespace(),
            workload.pod.spec.get("automountServiceAccountToken").bool() == Some(false),
        );
        if !has_no_token
            && workload
                .account()
                .name()
                .is_some_and(|name| !cx.cluster.access().bound.may_hold(namespace, name))
        {
            unbound.entry(namespace).or_default().push(workload);
        }
    }
    for binding in RoleBinding::all(cx.bundle).filter(|binding| !binding.0.is_fragment()) {
        for subject in binding.subjects() {
            let workloads = subject.accounts().and_then(|named| unbound.get(&named.namespace));
            let workloads = workloads.into_iter().flatten().take(MOST_COMPARED);
            let mut workloads = workloads.filter(|it| !cx.bundle.are_alternatives(binding.0, it.object));
            workloads.find_map(|workload| check_subject(cx, binding, subject, workload, report));
        }
    }
}

/// `workload` is in the subject's namespace, and runs as an account that no binding names.
fn check_subject(
    cx: &Context,
    binding: RoleBinding,
    subject: Subject,
    workload: &Workload,
    report: &mut Report,
) -> Option<()> {
    let (named, access, object) = (subject.accounts()?, cx.cluster.access(), workload.object);
    let (name, actual, role) =
        (named.name.filter(|it| !has_variable(it))?, workload.account().name()?, binding.role_name().raw()?);
    let defined = cx.bundle.resolve(kinds::SERVICE_ACCOUNT, name, object).one();
    let is_meant = match (name, actual) {
        ("default", _) => [binding.0.name()?, role].iter().any(|it| resembles(it, actual)),
        (_, "default") => {
            let account = defined?;
            words_in(name).eq(words_in(object.name()?))
                && !workload.account().field().is_set()
                && !cx.cluster.uses().has_a_user(account)
                && account.at("secrets").is_empty().is_yes()
        }
        _ => {
            !access.accounts.may_hold(named.namespace, name)
                && (is_typo(name, actual) || resembles(name, actual))
                && !cx.cluster.may_produce(kinds::SERVICE_ACCOUNT, name, named.namespace)
        }
    };
    if !is_meant || access.running.may_hold(named.namespace, name) {
        return None;
    }
    let draft = report.breaks(format!(
        "{object} doesn't get the role {role}: it runs as {actual}, and {} names {name}",
        binding.0
    ));
    let draft = if actual == "default" {
        draft
            .at(workload.account().field(), "with no serviceAccountName, it runs as default")
            .also(subject.name(), "no pod runs as this account")
            .help(format!("add to the pod's spec:\nserviceAccountName: {name}"))
    } else {
        draft
            .at(subject.name(), "no pod runs as this account")
            .also(workload.account().field(), "no binding names this one")
            .help(format!("write {actual}"))
            .fix(Remedy::guess(subject.name(), Some(actual).filter(|_| subject.name().raw() == Some(name))))
    };
    draft.only_if([format!("the binding is meant for {object}, and not for something outside the input")]);
    Some(())
}
