//! Values that the schema allows, and that don't do what they seem to.

mod claim_listed_twice;
mod duplicate_env;
mod env_forward_reference;
mod hostnetwork_dns;
mod mount_inside_config_volume;
mod mount_invalid;
mod nonroot_contradiction;
mod repeats;
mod secret_trailing_newline;

super::rules! {
    "claim-listed-twice" => Bundle(claim_listed_twice),
    "duplicate-env" => Bundle(duplicate_env),
    "env-forward-reference" => Bundle(env_forward_reference),
    "hostnetwork-dns" => Bundle(hostnetwork_dns),
    "mount-inside-config-volume" => Bundle(mount_inside_config_volume),
    "mount-invalid" => Bundle(mount_invalid),
    "nonroot-contradiction" => Bundle(nonroot_contradiction),
    "secret-trailing-newline" => Bundle(secret_trailing_newline),
}
