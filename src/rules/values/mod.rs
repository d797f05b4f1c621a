//! Values that the schema allows, and that don't do what they seem to.

mod amounts;
mod claim_listed_twice;
mod derived_name_too_long;
mod duplicate_env;
mod duplicate_key;
mod embedded_syntax;
mod env_forward_reference;
mod external_secret_invalid;
mod hostnetwork_dns;
mod image_invalid;
mod implausible_quantity;
mod memory_in_millibytes;
mod misindented_value;
mod misshapen_values;
mod mode_in_decimal;
mod mount_inside_config_volume;
mod mount_invalid;
mod name_format;
mod node_port_clash;
mod non_string_scalar;
mod nonroot_contradiction;
mod prometheus_rule_invalid;
mod quoted_switch;
mod repeats;
mod secret_trailing_newline;
mod stray_dash;
mod template_error_text;
mod unread_value;
mod unsplit_argument;
mod value_problems;

super::rules! {
    "claim-listed-twice" => Bundle(claim_listed_twice),
    "derived-name-too-long" => Bundle(derived_name_too_long),
    "duplicate-env" => Bundle(duplicate_env),
    "duplicate-key" => Bundle(duplicate_key),
    "embedded-syntax" => Bundle(embedded_syntax),
    "env-forward-reference" => Bundle(env_forward_reference),
    "external-secret-invalid" => Bundle(external_secret_invalid),
    "hostnetwork-dns" => Bundle(hostnetwork_dns),
    "image-invalid" => Bundle(image_invalid),
    "implausible-quantity" => Bundle(implausible_quantity),
    "memory-in-millibytes" => Bundle(memory_in_millibytes),
    "misindented-value" => Graph(misindented_value),
    "mode-in-decimal" => Bundle(mode_in_decimal),
    "mount-inside-config-volume" => Bundle(mount_inside_config_volume),
    "mount-invalid" => Bundle(mount_invalid),
    "name-format" => Bundle(name_format),
    "node-port-clash" => Bundle(node_port_clash),
    "non-string-scalar" => Bundle(non_string_scalar),
    "nonroot-contradiction" => Bundle(nonroot_contradiction),
    "prometheus-rule-invalid" => Bundle(prometheus_rule_invalid),
    "quoted-switch" => Graph(quoted_switch),
    "secret-trailing-newline" => Bundle(secret_trailing_newline),
    "stray-dash" => Bundle(stray_dash),
    "template-error-text" => Bundle(template_error_text),
    "unread-value" => Graph(unread_value),
    "misshapen-values" => Graph(misshapen_values),
    "unsplit-argument" => Bundle(unsplit_argument),
}
