use crate::finding::{Report, Severity};
use crate::kube::apply::{ANNOTATIONS_LIMIT, Basis, oversized_annotations};
use crate::kube::kinds;
use crate::manifest::{Bundle, Object, Tool};
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    let plan = &cx.plans()[0];
    let annotated = cx.bundle.objects().iter().filter(|object| !plan.records_last_applied(object).is_no());
    let oversized: Vec<_> =
        annotated.filter_map(|object| Some((object, oversized_annotations(object)?))).collect();
    let label = |size| format!("with its copy, its annotations take {size} bytes of {ANNOTATIONS_LIMIT}");
    let help = match plan.tool {
        Tool::ArgoCd => "annotate it with:\nargocd.argoproj.io/sync-options: ServerSideApply=true",
        _ => "use kubectl apply --server-side, and say so with --applied-by kubectl-server-side",
    };
    if plan.basis == Basis::Known {
        for (object, size) in oversized {
            let is_certain = plan.records_last_applied(object).is_yes();
            report
                .breaks(format!("{object} will be refused: it is too big for client-side apply"))
                .at(object, label(size))
                .only_if((!is_certain).then_some(
                    "its Application lacks ServerSideApply=true (the Application in the input would settle it)",
                ))
                .help(help);
        }
    } else if let [(object, size), rest @ ..] = oversized.as_slice()
        && !is_server_side_in_use(cx)
    {
        // Most projects that publish such objects tell their users to apply them server-side.
        let subject = match rest.len() {
            0 => format!("{object} is"),
            more => format!("{object} and {more} more are"),
        };
        report
            .add(Severity::Note, format!("{subject} too big for client-side apply"))
            .at(*object, label(*size))
            .help(help);
    }
}

/// Whether the input has a deployer that applies server-side. We can't follow them all to their folders.
fn is_server_side_in_use(cx: &Context) -> bool {
    let has_option = |set: &Object| {
        set.at("spec.template.spec.syncPolicy.syncOptions").strings().any(|it| it == "ServerSideApply=true")
    };
    let has_one = |bundle: &&Bundle| {
        bundle.of_kind(kinds::FLUX_KUSTOMIZATION).next().is_some()
            || bundle.of_kind(kinds::ARGO_APPLICATION_SET).any(has_option)
    };
    cx.cluster_bundles.iter().any(has_one)
}
