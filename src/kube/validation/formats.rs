//! The shapes that the API server demands of texts.

use crate::kube::names::{is_dns_subdomain, is_label_value, is_path_segment, is_qualified_name};

#[derive(Clone, Copy)]
pub struct Format {
    /// Completes "must …".
    pub demand: &'static str,
    pub accepts: fn(&str) -> bool,
}

impl Format {
    pub const SUBDOMAIN: Self = Self {
        demand: "be lower-case letters and digits, with inner dashes and dots",
        accepts: is_dns_subdomain,
    };
    pub const HOST: Self = Self {
        demand: "be a lower-case DNS name with no scheme, port or path, and `*.` only at its start",
        accepts: |text| is_dns_subdomain(text.strip_prefix("*.").unwrap_or(text)),
    };
    pub const QUALIFIED: Self =
        Self { demand: "be a name like `tier` or `example.com/tier`", accepts: is_qualified_name };
    pub const LABEL_VALUE: Self = Self {
        demand: "be up to 63 letters, digits, `-`, `_` and `.`, with a letter or digit at each end",
        accepts: is_label_value,
    };
    pub const DOMAIN_PATH: Self = Self {
        demand: "be a domain and a path, like example.com/controller",
        accepts: |text| {
            text.split_once('/').is_some_and(|(domain, path)| is_dns_subdomain(domain) && !path.is_empty())
        },
    };
    pub const SEGMENT: Self = Self { demand: "be a name without `/` or `%`", accepts: is_path_segment };
    pub const ABSOLUTE: Self = Self { demand: "start with `/`", accepts: |text| text.starts_with('/') };
    pub const NO_BACKSTEP: Self = Self { demand: "not contain `..`", accepts: |text| !has_backstep(text) };
    pub const RELATIVE: Self = Self {
        demand: "be a relative path without `..`",
        accepts: |text| !text.starts_with('/') && !text.starts_with("..") && !has_backstep(text),
    };
}

fn has_backstep(path: &str) -> bool {
    path.split('/').any(|step| step == "..")
}
