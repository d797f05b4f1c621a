//! Whether any of the pods that a Service or a monitor selects may have a port of some name.

use crate::kube::service::{ANY_PORT_NAME, PortNames, PortRef};
use crate::kube::workload::Workload;
use crate::manifest::Positions;
use crate::rules::Context;

/// Whether a workload of `lists` that `may_select` accepts may have a port called `name`, from an injector or
/// by `may_declare`. `may_declare` must be false for a workload that declares no such name, as the index
/// skips those.
pub fn any_pod_may_have_port<'a>(
    cx: &Context<'a>,
    names: &PortNames<'a>,
    lists: Vec<Positions>,
    name: &'a str,
    may_select: impl Fn(&Workload<'a>) -> bool,
    may_declare: impl Fn(&Workload<'a>) -> bool,
) -> bool {
    let may_have_it = |it: &Workload<'a>| may_declare(it) || cx.cluster.may_inject_port(it, name);
    let Some(first) = cx.pods().at(lists.clone()).find(|it| may_select(it)) else { return false };
    // This also settles a name that an injector may give to any pod, which the index doesn't know.
    if may_have_it(first) {
        return true;
    }
    let ports_at = |position: usize| {
        let workload = &cx.workloads()[position];
        let may_have_any = !workload.pod.declares(PortRef::Name(ANY_PORT_NAME)).is_no()
            || cx.cluster.may_inject_port(workload, ANY_PORT_NAME);
        (!may_have_any).then(|| workload.pod.ports())
    };
    let mut candidates = names.candidates(lists, name, ports_at).map(|position| &cx.workloads()[position]);
    candidates.any(|workload| may_select(workload) && may_have_it(workload))
}
