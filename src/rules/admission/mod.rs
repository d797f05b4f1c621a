//! Objects and pods that admission, or the order of an apply, refuses.

mod webhook_self_deadlock;
mod injector_fail_open;
mod injector_key_misplaced;
mod critical_priority_no_quota;
mod gate;
mod limitrange_conflict;
mod pod_security_refuses;
mod quota_needs_resources;
mod scc_fixed_uid;
mod cr_with_its_crd;
mod hook_needs_later_object;
mod hook_on_long_lived_object;
mod last_applied_too_big;
mod namespace_after_use;
mod token_off_breaks_injector;
mod wave_waits_on_claim;
mod webhook_not_ready;

super::rules! {
    "webhook-self-deadlock" => Bundle(webhook_self_deadlock),
    "injector-fail-open" => Bundle(injector_fail_open),
    "injector-key-misplaced" => Bundle(injector_key_misplaced),
    "critical-priority-no-quota" => Bundle(critical_priority_no_quota),
    "limitrange-conflict" => Bundle(limitrange_conflict),
    "pod-security-refuses" => Bundle(pod_security_refuses),
    "quota-needs-resources" => Bundle(quota_needs_resources),
    "scc-fixed-uid" => Bundle(scc_fixed_uid),
    "cr-with-its-crd" => Bundle(cr_with_its_crd),
    "hook-needs-later-object" => Bundle(hook_needs_later_object),
    "hook-on-long-lived-object" => Bundle(hook_on_long_lived_object),
    "last-applied-too-big" => Bundle(last_applied_too_big),
    "namespace-after-use" => Bundle(namespace_after_use),
    "token-off-breaks-injector" => Bundle(token_off_breaks_injector),
    "wave-waits-on-claim" => Bundle(wave_waits_on_claim),
    "webhook-not-ready" => Bundle(webhook_not_ready),
}
