//! Webhooks that the input doesn't show, as a HelmRelease or an Application installs them.

use foldhash::HashSet;

use crate::finding::{Draft, Report, Severity};
use crate::kube::apply::Release;
use crate::manifest::{Object, Tool};
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    let mut reported = HashSet::default();
    for release in Release::all_of(cx.bundle) {
        let installer = release.field.object();
        let mut early = cx.bundle.objects().iter().filter(|object| {
            release.intercepts(object)
                && cx.plans().iter().all(|plan| release.races_within(plan, object, cx.cluster_bundles))
                && reported.insert(object.key())
        });
        let plan = &cx.plans()[0];
        if plan.retries.is_no() && !plan.is_assumed && !cx.is_deployed(installer) {
            for object in early {
                add(report, &release, (object, 0), Severity::Warning)
                    .only_if(Some("the chart has registered its webhook by then, and isn't ready"))
                    .help(plan.how_to_wait_for(installer));
            }
        } else if let Some(first) = early.next() {
            // A mere delay is worth one note, however many objects it holds up.
            add(report, &release, (first, early.count()), Severity::Note)
                .help(plan.how_to_wait_for(installer));
        }
    }
    if cx.bundle.deployed_by.is_none() || cx.plans()[0].tool != Tool::Flux {
        return;
    }
    let installers = cx.cluster.webhook_installers(cx.cluster_bundles);
    let others = installers.into_iter().filter(|other| !std::ptr::eq(*other, cx.bundle));
    for release in others.flat_map(Release::all_of) {
        // One dependsOn cures the whole bundle, so its first object stands for the rest.
        let Some(object) = cx.bundle.objects().iter().find(|object| release.intercepts(object)) else {
            continue;
        };
        if release.races_with(cx.bundle, cx.cluster_bundles) && reported.insert(object.key()) {
            let draft = add(report, &release, (object, 0), Severity::Note).help(release.how_to_depend_on());
            draft.common_cause = Some(release.field.into());
        }
    }
}

fn add<'r>(
    report: &'r mut Report,
    release: &Release,
    (object, more): (&Object, usize),
    severity: Severity,
) -> &'r mut Draft {
    let chart = release.chart();
    let others = if more == 0 { String::new() } else { format!(" and {more} more") };
    report
        .add(
            severity,
            format!(
                "on a fresh cluster {object}{others} may be refused until the webhook of {chart} can answer"
            ),
        )
        .at(object, "nothing makes this wait for the chart")
        .also(release.field, "this chart's webhook intercepts it, and fails closed")
}
