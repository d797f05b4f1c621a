use serde_json::json;

use crate::finding::{Change, Remedy, Report, Severity};
use crate::kube::kinds;
use crate::kube::workload::{SoleField, Workload};
use crate::manifest::same_text;
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    for workload in cx.workloads().iter().filter(|workload| workload.refills_account()) {
        if !cx.has_history() && workload.kind.is_long_lived() {
            report.lacks_previous();
        }
        if ignored_edit(cx, workload, report).is_none() && workload.kind.is_long_lived() {
            latent(workload, report);
        }
    }
}

fn ignored_edit(cx: &Context, workload: &Workload, report: &mut Report) -> Option<()> {
    let old = cx.old_workload(workload)?;
    if cx.plans().iter().any(|plan| plan.replaces(workload.object)) {
        return None;
    }
    let (account, old_account) = (workload.account(), old.account());
    let (meant, kept) = (account.name()?, old_account.name()?);
    if !same_text(meant, kept).is_no() {
        return None;
    }
    let applied = old.sole_account_field().filter(|applied| account.is_overridden_after(*applied))?;
    let was_alias = applied == SoleField::Alias;
    let edited = if was_alias { account.alias_field } else { account.name_field };
    let label = match (edited.is_written(), was_alias) {
        (true, true) => "the live serviceAccountName overwrites this",
        (false, true) => "serviceAccount is gone, but the live serviceAccountName stays",
        (true, false) => "the live object's deprecated serviceAccount refills this",
        (false, false) => {
            "serviceAccountName is gone, but the live object's deprecated serviceAccount refills it"
        }
    };
    let old_bundle = cx.old_version(workload.object)?.bundle;
    let deleted = old_bundle.resolve(kinds::SERVICE_ACCOUNT, kept, old.object).one();
    let deleted =
        deleted.filter(|_| !cx.cluster.input_may_provide(kinds::SERVICE_ACCOUNT, kept, workload.object));
    let aftermath =
        if deleted.is_some() { ", which this change deletes, so its next pods will be refused" } else { "" };
    let message =
        format!("this edit does nothing: {} keeps the ServiceAccount {kept}{aftermath}", workload.object);
    let draft = report.breaks(message).at(edited, label);
    draft.also(old_account.field(), "the API server copied this into both fields");
    draft.also_each(
        deleted.map(|account| (account.into(), "this ServiceAccount is being deleted".to_owned())),
    );
    let may_be_gone = !workload.kind.is_long_lived();
    draft.only_if(
        may_be_gone.then(|| format!("the old {} still exists when this is applied", workload.object.kind())),
    );
    draft.help(format!("name the account, which overwrites both fields:\nserviceAccountName: {meant}"));
    draft
        .fix(Remedy::safe("name the account").merge(workload.pod.spec, json!({"serviceAccountName": meant})));
    Some(())
}

fn latent(workload: &Workload, report: &mut Report) {
    let (object, account) = (workload.object, workload.account());
    if let Some((name, alias)) = account.disagreement() {
        report
            .add(Severity::Note, format!("{object} runs as {name}, not {alias}"))
            .at(account.alias_field, "this deprecated field is ignored")
            .also(account.name_field, "this one wins")
            .help("remove serviceAccount")
            .fix(Remedy::safe("remove it").with(account.alias_field, Change::Remove));
    } else if account.uses_only_alias() && account.name_field.is_absent().is_yes() {
        report
            .add(
                Severity::Note,
                format!("once {object} is applied, edits to its serviceAccount will do nothing"),
            )
            .at(
                account.alias_field,
                "the API server copies this deprecated field into serviceAccountName, which then wins",
            )
            .help(format!(
                "write it as:\nserviceAccountName: {}",
                account.alias_field.raw().unwrap_or("NAME")
            ))
            .fix(
                Remedy::safe("rename it")
                    .with(account.alias_field, Change::Rename("serviceAccountName".to_owned())),
            );
    }
}
