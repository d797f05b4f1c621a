use crate::finding::Report;
use crate::kube::policy::PolicyKind;
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    let own = &cx.cluster.bundled_policies().all;
    let [(named, _), _] = cx.cluster.given_policies(cx.cluster_bundles);
    let named = named.all.iter().filter(|_| cx.is_first_bundle());
    let named =
        named.filter(|policy| !own.iter().any(|twin| twin.object.node().same_value(policy.object.node())));
    for policy in own.iter().chain(named) {
        for (code, error) in policy.mistakes() {
            let source = code.source();
            // It is a template, and what is filled in may well compile.
            if source.contains("${") || source.contains("{{") {
                continue;
            }
            let rest = error.offset.and_then(|offset| source.get(offset..)?.lines().next().or(Some("")));
            let label = match rest.map(|rest| rest.chars().take(30).collect::<String>()) {
                Some(near) if near.trim().is_empty() => "the mistake is at its end".to_owned(),
                Some(near) => format!("the mistake is at `{near}`"),
                None => "this doesn't compile".to_owned(),
            };
            // Kyverno compiles the CEL of a ClusterPolicy only when a request comes.
            let fate = match policy.kind {
                PolicyKind::KyvernoRules => "has a rule that fails on every object",
                _ => "will be refused, and checks nothing",
            };
            report
                .breaks(format!("{} {fate}: {}", policy.object, error.message))
                .at(&code.place, label)
                .help(help(&error.message));
        }
    }
}

fn help(error: &str) -> &'static str {
    if error.contains("evaluate to bool") {
        "a field has no known type, so compare it, as in `object.spec.paused == true`"
    } else if error.contains("evaluate to string") {
        "wrap it in string(…)"
    } else if error.contains("mixes the types") {
        "give every item the same type, as with string(…) or dyn(…) around each"
    } else {
        "correct the expression; text in CEL takes quotes, and `params` needs a paramKind"
    }
}
