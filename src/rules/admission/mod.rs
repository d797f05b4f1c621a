//! Objects and pods that admission, or the order of an apply, refuses.

mod cr_with_its_crd;
mod critical_priority_no_quota;
mod gate;
mod hook_needs_later_object;
mod hook_on_long_lived_object;
mod injector_fail_open;
mod injector_key_misplaced;
mod last_applied_too_big;
mod limitrange_conflict;
mod namespace_after_use;
mod pod_security_refuses;
mod quota_needs_resources;
mod scc_fixed_uid;
mod token_off_breaks_injector;
mod wave_waits_on_claim;
mod webhook_not_ready;
mod webhook_self_deadlock;

super::rules! {
    "cr-with-its-crd" => Bundle(cr_with_its_crd),
    "critical-priority-no-quota" => Bundle(critical_priority_no_quota),
    "hook-needs-later-object" => Bundle(hook_needs_later_object),
    "hook-on-long-lived-object" => Bundle(hook_on_long_lived_object),
    "injector-fail-open" => Bundle(injector_fail_open),
    "injector-key-misplaced" => Bundle(injector_key_misplaced),
    "last-applied-too-big" => Bundle(last_applied_too_big),
    "limitrange-conflict" => Bundle(limitrange_conflict),
    "namespace-after-use" => Bundle(namespace_after_use),
    "pod-security-refuses" => Bundle(pod_security_refuses),
    "quota-needs-resources" => Bundle(quota_needs_resources),
    "scc-fixed-uid" => Bundle(scc_fixed_uid),
    "token-off-breaks-injector" => Bundle(token_off_breaks_injector),
    "wave-waits-on-claim" => Bundle(wave_waits_on_claim),
    "webhook-not-ready" => Bundle(webhook_not_ready),
    "webhook-self-deadlock" => Bundle(webhook_self_deadlock),
}
