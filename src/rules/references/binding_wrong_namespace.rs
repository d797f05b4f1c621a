use foldhash::HashMap;

use crate::finding::Report;
use crate::kube::kinds;
use crate::kube::rbac::{RoleBinding, Subject};
use crate::manifest::{Object, is_placeholder};
use crate::rules::Context;

/// The API server makes this Role, in kube-system only.
const AUTHENTICATION_READER: &str = "extension-apiserver-authentication-reader";

pub fn check(cx: &Context, report: &mut Report) {
    if RoleBinding::all(cx.bundle).next().is_none() {
        return;
    }
    let defined = cx.bundle.of_kind(kinds::SERVICE_ACCOUNT);
    let defined: HashMap<_, _> = defined.map(|it| ((it.namespace(), it.name()), it)).collect();
    let used =
        cx.running_workloads().filter_map(|it| defined.get(&(it.object.namespace(), it.account().name())));
    let accounts: HashMap<_, _> = used.filter_map(|account| Some((account.name()?, *account))).collect();
    let roles: HashMap<_, _> =
        cx.bundle.of_kind(kinds::ROLE).filter_map(|it| Some((it.name()?, it))).collect();
    for binding in RoleBinding::all(cx.bundle).filter(|binding| !binding.0.is_fragment()) {
        stray_role(cx, binding, &roles, report);
        for subject in binding.subjects() {
            stray_subject(cx, binding, subject, &accounts, report);
        }
    }
}

type ByName<'a> = HashMap<&'a str, &'a Object>;

fn stray_subject(
    cx: &Context,
    binding: RoleBinding,
    subject: Subject,
    accounts: &ByName,
    report: &mut Report,
) -> Option<()> {
    let (named, field) = (subject.accounts()?, subject.stated_namespace()?);
    let (namespace, name) = (named.namespace.filter(|it| !is_placeholder(it))?, named.name?);
    let account = *accounts.get(name).filter(|_| name != "default")?;
    let (home, role) =
        (account.known_namespace().filter(|home| *home != namespace)?, binding.role_name().raw()?);
    let access = cx.cluster.access();
    if access.accounts.may_hold(Some(namespace), name)
        || access.may_hold_role(account, role)
        || cx.bundle.are_alternatives(binding.0, account)
    {
        return None;
    }
    report
        .breaks(format!(
            "{account} doesn't get the role {role}: {} gives it to {namespace}/{name}",
            binding.0
        ))
        .at(field, format!("the input has no account {name} in {namespace}"))
        .also(account.at("metadata.namespace"), format!("the one that pods run as is in {home}"))
        .only_if([format!(
            "{namespace}/{name} is not another account (that ServiceAccount in --facts would settle it)"
        )])
        .help(format!("change the subject's namespace to {home}"));
    Some(())
}

fn stray_role(cx: &Context, binding: RoleBinding, roles: &ByName, report: &mut Report) -> Option<()> {
    let name = binding.role_name().text().filter(|_| binding.has_local_role())?;
    let (namespace, role) = (binding.0.known_namespace()?, roles.get(name));
    let home = if name == AUTHENTICATION_READER { "kube-system" } else { role?.known_namespace()? };
    if home == namespace
        || cx.cluster.access().local_roles.may_hold(Some(namespace), name)
        || role.is_some_and(|role| cx.bundle.are_alternatives(binding.0, role))
    {
        return None;
    }
    report
        .breaks(format!("{} grants nothing: its Role {name} is in {home}", binding.0))
        .at(binding.role_name(), format!("this is looked up in {namespace} only"))
        .also(binding.0.at("metadata.namespace"), "the binding's namespace")
        .also_each(role.map(|role| (role.at("metadata.namespace").place(), "the Role's".to_owned())))
        .only_if([format!(
            "nothing else makes a Role {name} in {namespace} (that Role in --facts would settle it)"
        )])
        .help(format!(
            "put the binding and the Role in the namespace where the access is needed, such as {home}"
        ));
    Some(())
}
