//! Probes and lifecycle hooks.

use crate::kube::features::Feature;
use crate::kube::validation::formats::Format;
use crate::kube::validation::review::Review;
use crate::manifest::Field;

const HEADER: Format = Format {
    demand: "be only letters, digits and dashes",
    accepts: |name| name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-'),
};

pub fn check<'a>(r: &mut Review<'a>, container: Field<'a>, pod: Field<'a>) {
    for key in ["livenessProbe", "readinessProbe", "startupProbe"] {
        let probe = container.get(key);
        r.exactly_one(probe, &["exec", "httpGet", "tcpSocket", "grpc"], key);
        handler(r, probe);
        if key == "readinessProbe" {
            r.forbid(probe, &["terminationGracePeriodSeconds"], "in a readinessProbe");
        } else if probe.get("successThreshold").int().is_some_and(|count| count > 1) {
            r.must(probe.get("successThreshold"), &format!("be 1 in a {key}"));
        }
    }
    for key in ["postStart", "preStop"] {
        let hook = container.get("lifecycle").get(key);
        r.exactly_one(hook, &["exec", "httpGet", "tcpSocket", "sleep"], key);
        handler(r, hook);
        let seconds = hook.at("sleep.seconds");
        r.not_negative(seconds);
        if hook.get("sleep").is_set() && seconds.int_or(0) == Some(0) {
            r.without(Feature::PodLifecycleSleepActionAllowZero, |r| _ = r.must(seconds, "be more than 0"));
        }
        let grace = pod.get("terminationGracePeriodSeconds");
        if seconds.int().zip(grace.int_or(30)).is_some_and(|(sleep, grace)| (0..sleep).contains(&grace)) {
            let refusal = r.must(seconds, "not be above terminationGracePeriodSeconds, which defaults to 30");
            refusal.given(grace);
            // The rule `prestop-exceeds-grace` reports this one.
            refusal.has_own_rule = key == "preStop";
        }
    }
}

fn handler<'a>(r: &mut Review<'a>, handler: Field<'a>) {
    if handler.get("exec").is_set() {
        r.require(handler.get("exec"), "command", "exec");
    }
    for key in ["httpGet", "tcpSocket", "grpc"] {
        r.port(handler.get(key).get("port"));
    }
    for header in handler.at("httpGet.httpHeaders").items() {
        r.format(header.get("name"), HEADER);
    }
}
