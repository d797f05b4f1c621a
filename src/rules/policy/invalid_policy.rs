use crate::finding::Report;
use crate::rules::Context;

pub fn check(cx: &Context, report: &mut Report) {
    let own = cx.cluster.bundled_policies();
    // The named policies are the same for every bundle, so the first speaks for all.
    let is_first = cx.cluster_bundles.first().is_some_and(|first| std::ptr::eq(*first, cx.written_bundle));
    let named = cx.cluster.named_policies().iter().filter(|_| is_first);
    let named =
        named.filter(|policy| !own.iter().any(|twin| twin.object.node().same_value(policy.object.node())));
    for policy in own.iter().chain(named) {
        for (code, error) in policy.mistakes() {
            let source = code.source();
            // It is a template, and what is filled in may well compile.
            if source.contains("${") || source.contains("{{") {
                continue;
            }
            let rest = source.get(error.offset..).and_then(|rest| rest.lines().next()).unwrap_or_default();
            let label = match rest.chars().take(30).collect::<String>() {
                near if near.trim().is_empty() => "the mistake is at its end".to_owned(),
                near => format!("the mistake is at `{near}`"),
            };
            report
                .breaks(format!("{} will be refused, and checks nothing: {}", policy.object, error.message))
                .at(&code.place, label)
                .help("correct the expression; text in CEL takes quotes, and `params` needs a paramKind");
        }
    }
}
