//! Expressions that are put together at random: our `invalid-policy` against the API server's refusal.

use std::collections::BTreeSet;

use rayon::prelude::*;
use serde_json::{Value, json};

use crate::plane::Plane;
use crate::support::policies::documents;
use crate::support::sandbox::Sandbox;

const EXPRESSIONS: usize = 1500;

const TERMS: &str = "object.spec; object.spec.replicas; object.?spec; object.?spec.?paused; object.metadata.labels['a']; \
    request.name; request.dryRun; request.userInfo; request.userInfo.groups; request.userInfo.extra; request.?namespace; \
    namespaceObject.metadata.labels; namespaceObject.metadata.generation; variables.count; variables.names; \
    variables.loose; variables.maybe; 1; 2u; 1.5; 'a'; true; null; []; {}; ['a']; [1, 2]; {'a': 1}; quantity('1'); \
    duration('1h'); url('https://a.example'); optional.none()";

/// Each `@` is a further expression.
const FORMS: &str = "@ == @; @ != @; @ < @; @ + @; @ - @; @ * @; @ in @; @ && @; !@; -@; @ ? @ : @; @[@]; @[?@]; @.a; @.?a; \
    has(@.a); [@]; [@, @]; [?@]; {'k': @}; {'k': @, 'l': @}; size(@); @.size(); string(@); int(@); dyn(@); type(@); \
    @.startsWith(@); @.contains(@); @.matches('a'); @.split(','); @.join(); @.lowerAscii(); @.indexOf(@); @.orValue(@); \
    @.or(@); @.hasValue(); @.value(); optional.of(@); @.all(x, x == @); @.exists(x, x); @.exists_one(x, x > 1); \
    @.map(x, x + @); @.map(x, [x]); @.filter(x, x != @); @.all(k, v, k == v); @.transformList(k, v, v); \
    @.transformMap(k, v, @); @.optMap(x, x); @.sum(); @.min(); @.isSorted(); sets.contains(@, @); @.isLessThan(@); \
    @.getHost(); '%s'.format([@, @]); '%s %s'.format([@, @])";

fn expression(random: &mut fastrand::Rng, depth: usize) -> String {
    // A value with no known type fits nearly anywhere, which keeps about half of the expressions valid.
    let terms = if random.u8(..5) < 3 { "object.spec" } else { TERMS };
    let mut pick = |all: &'static str| *random.choice(&all.split("; ").collect::<Vec<_>>()).unwrap();
    if depth == 0 {
        return pick(terms).to_owned();
    }
    let mut parts = pick(FORMS).split('@');
    let mut text = parts.next().unwrap().to_owned();
    for part in parts {
        let inner = random.usize(..depth);
        text += &format!("({}){part}", expression(random, inner));
    }
    text
}

fn policy(number: usize, spec: &Value) -> Value {
    let rule =
        json!({"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["secrets"]});
    let variables =
        [("count", "1"), ("names", "['a']"), ("loose", "object.spec"), ("maybe", "request.?name")];
    let mut whole = json!({
        "matchConstraints": {"resourceRules": [rule]},
        "variables": variables.map(|(name, expression)| json!({"name": name, "expression": expression})),
        "validations": [{"expression": "true"}],
    });
    whole.as_object_mut().unwrap().extend(spec.as_object().unwrap().clone());
    json!({
        "apiVersion": "admissionregistration.k8s.io/v1", "kind": "ValidatingAdmissionPolicy",
        "metadata": {"name": format!("policy-{number}")}, "spec": whole,
    })
}

/// What each place in a policy may read, and must give.
fn by_place() -> Vec<Value> {
    let expressions =
        ["variables.count == 1", "variables.names[0]", "authorizer.path('/').check('get').reason()"];
    let more = ["authorizer.path('/').check('get').allowed()", "object.kind", "null", "string(params.a)"];
    let each = expressions.into_iter().chain(more).flat_map(|it| {
        [
            json!({"matchConditions": [{"name": "one", "expression": it}]}),
            json!({"validations": [{"expression": "true", "messageExpression": it}]}),
            json!({"auditAnnotations": [{"key": "one", "valueExpression": it}]}),
            json!({"variables": [{"name": "first", "expression": it}, {"name": "count", "expression": "1"}]}),
        ]
    });
    each.collect()
}

#[test]
#[ignore = "needs a control plane; run scripts/prove"]
fn we_refuse_the_expressions_that_the_server_does() {
    let mut random = fastrand::Rng::with_seed(22);
    let drawn = (0..EXPRESSIONS).map(|number| {
        let inner = expression(&mut random, 1 + number % 3);
        // Most would otherwise be refused only for not being a bool.
        let whole = if number % 4 == 0 { inner } else { format!("dyn({inner}) == 1") };
        json!({"validations": [{"expression": whole}]})
    });
    let specs: Vec<_> = drawn.chain(by_place()).collect();
    let policies: Vec<_> = specs.iter().enumerate().map(|(number, spec)| policy(number, spec)).collect();
    let sandbox = Sandbox::with(&[("policies.yaml", &documents(policies.iter()))]);
    let report = sandbox.check(&["policies.yaml", "--select", "invalid-policy"]).json();
    let findings = report["findings"].as_array().unwrap();
    let ours: BTreeSet<_> = findings.iter().map(|it| it["object"]["name"].as_str().unwrap()).collect();

    let plane = Plane::start_api_server();
    let theirs: Vec<_> = policies.par_iter().map(|policy| plane.api.dry_run(policy).err()).collect();
    let (mut false_alarms, mut missed) = (Vec::new(), Vec::new());
    for ((policy, spec), refusal) in policies.iter().zip(&specs).zip(&theirs) {
        match (ours.contains(policy["metadata"]["name"].as_str().unwrap()), refusal) {
            (true, None) => false_alarms.push(spec.to_string()),
            (false, Some(why)) => missed.push(format!("{spec}\n  {why}")),
            _ => {}
        }
    }
    let refused = theirs.iter().flatten().count();
    println!("of {} policies the server refuses {refused}, and we miss {}", policies.len(), missed.len());
    missed.iter().for_each(|it| println!("{it}"));
    assert!(false_alarms.is_empty(), "the server accepts:\n{}", false_alarms.join("\n"));
    assert!(missed.len() * 50 <= refused, "we miss too many");
    assert!((policies.len() / 4..policies.len() * 3 / 4).contains(&refused), "the sample is one-sided");
}
