use crate::finding::Report;
use crate::kube::allowance::Quota;
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    for workload in cx.running_workloads() {
        let namespace = workload.object.known_namespace();
        let Some((class, namespace)) = workload.pod.priority_class().zip(namespace) else { continue };
        let Some((platform, stated)) = cx.cluster.platform_limiting(class, namespace) else { continue };
        if cx.cluster.quotas(workload.object).all().any(|quota| !Quota(quota).covers_class(class).is_no()) {
            continue;
        }
        report
            .breaks(format!("{platform} will refuse {}: no ResourceQuota in {namespace} covers {class}", workload.pods_in_words()))
            .at(workload.pod.spec.get("priorityClassName"), "this class needs a quota with a matching scope")
            .also(stated, format!("{platform} limits the class to namespaces that have one"))
            .only_if([format!("no such quota is made elsewhere (the ResourceQuotas of {namespace} in --facts would settle it)")])
            .help(format!(
                "use a PriorityClass of your own, or add:
apiVersion: v1
kind: ResourceQuota
metadata: {{name: {class}, namespace: {namespace}}}
spec:
  hard: {{pods: \"1000\"}}
  scopeSelector:
    matchExpressions:
      - {{scopeName: PriorityClass, operator: In, values: [{class}]}}"
            ));
    }
}
