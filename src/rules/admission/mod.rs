//! Objects and pods that admission, or the order of an apply, refuses.

mod webhook_self_deadlock;
mod token_off_breaks_injector;
mod webhook_not_ready;

super::rules! {
    "webhook-self-deadlock" => Bundle(webhook_self_deadlock),
    "token-off-breaks-injector" => Bundle(token_off_breaks_injector),
    "webhook-not-ready" => Bundle(webhook_not_ready),
}
