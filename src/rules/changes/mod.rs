//! Edits that the cluster refuses or ignores.

mod service_account_sticks;
mod updates;

super::rules! {
    "service-account-sticks" => Bundle(service_account_sticks),
}
