//! Objects and pods that admission, or the order of an apply, refuses.

mod webhook_self_deadlock;
mod injector_fail_open;
mod injector_key_misplaced;
mod token_off_breaks_injector;
mod webhook_not_ready;

super::rules! {
    "webhook-self-deadlock" => Bundle(webhook_self_deadlock),
    "injector-fail-open" => Bundle(injector_fail_open),
    "injector-key-misplaced" => Bundle(injector_key_misplaced),
    "token-off-breaks-injector" => Bundle(token_off_breaks_injector),
    "webhook-not-ready" => Bundle(webhook_not_ready),
}
