use crate::cluster::OrdinarySidecar;
use crate::finding::Report;
use crate::kube::admission::{Cni, Subject};
use crate::kube::workload::Container;
use crate::manifest::Field;
use crate::rules::Context;

const CONDITION: &str = "the target is outside the pod, and no mesh-wide setting exempts it";

pub fn check(cx: &Context, report: &mut Report) {
    for workload in cx.running_workloads().filter(|workload| !workload.object.is_fragment()) {
        for OrdinarySidecar { injector, sidecar, opt_in, cause, doubts, go_native } in
            cx.cluster.ordinary_sidecars(workload)
        {
            let (Some(cni), Some(plugin)) = (&sidecar.cni, cx.cluster.mesh_cni(injector)) else { continue };
            let subject = cx.cluster.subject(workload);
            if sidecar.has_exemption(&subject) {
                continue;
            }
            let Some((caller, field, label)) = caller(cx, &subject, cni) else { continue };
            let exempt = cni.exemptions.iter().next();
            let exempt =
                exempt.map(|key| format!("{key}: \"PORT\"  # the whole pod then bypasses the mesh on it"));
            let annotations: Vec<_> = go_native.into_iter().chain(exempt).collect();
            let (pods, name) = (workload.pods_in_words(), &injector.name);
            report
                .breaks(format!(
                    "{pods} will stay in Init: {caller} needs the network before the {name} proxy runs"
                ))
                .at(field, label)
                .also(opt_in, format!("this opts the pod in to {name}"))
                .also(plugin.value, "this plugin redirects traffic to the proxy before any container starts")
                .also_each(cause)
                .only_if([CONDITION])
                .only_if(doubts.into_iter().chain(plugin.doubts))
                .help(format!("add one of these to the pod's annotations:\n{}", annotations.join("\n")));
        }
    }
}

/// The first init container, written or injected, whose connection is redirected.
fn caller<'a>(cx: &Context<'a>, subject: &Subject<'a>, cni: &Cni) -> Option<(String, Field<'a>, String)> {
    let pod = subject.pod;
    // Nothing waits for a native sidecar to finish, so it can retry until the proxy is up.
    let blocking = pod.init_containers().filter(|field| field.get("restartPolicy").is_absent().is_yes());
    let mut redirected = blocking.map(|field| Container { pod, field }).filter(|it| !cni.may_spare(*it));
    let written = redirected.find_map(|container| {
        let (client, field) = container.network_call()?;
        Some((format!("init {container}"), field, format!("{client} can't connect yet")))
    });
    written.or_else(|| {
        cx.cluster.injectors().iter().find_map(|injector| {
            let opt_in = injector.opt_in(subject).filter(|_| injector.init_calls_out(pod))?;
            let label = "this adds an init container that calls its server".to_owned();
            Some((format!("the {} init container", injector.name), opt_in, label))
        })
    })
}
