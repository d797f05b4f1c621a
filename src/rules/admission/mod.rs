//! Objects and pods that admission, or the order of an apply, refuses.

mod token_off_breaks_injector;
mod webhook_not_ready;

super::rules! {
    "token-off-breaks-injector" => Bundle(token_off_breaks_injector),
    "webhook-not-ready" => Bundle(webhook_not_ready),
}
