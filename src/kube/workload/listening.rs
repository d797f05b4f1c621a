//! Where a container's flags and variables tell it to listen.

use std::sync::LazyLock;

use regex::Regex;

use super::Container;
use crate::manifest::Field;

/// Settings that hold an address to listen on, whichever server it is for.
static LISTENS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i-u)(^|[-_.])(listen|bind)([-_.]?(addr|address|host|ip|on|port))?$")
        .expect("the pattern is valid")
});

/// Settings for the program's main server, rather than for one of several.
static IS_MAIN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i-u)^-*((web|http|server)[-_.])?(port|(listen|bind)([-_.]?(addr|address|host|ip|port))?)$")
        .expect("the pattern is valid")
});

/// Settings that are a listen address in a server, and the remote address in a client.
static NAMES_A_HOST: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i-u)^-*(host|hostname|server[-_.]address|aspnetcore_urls)$").expect("the pattern is valid")
});

pub fn is_loopback(host: &str) -> bool {
    matches!(host, "127.0.0.1" | "localhost" | "::1" | "[::1]")
}

/// One setting.
#[derive(Clone, Copy)]
pub struct Listener<'a> {
    pub field: Field<'a>,
    pub setting: &'a str,
    pub is_loopback: bool,
    pub port: Option<i64>,
    pub is_main: bool,
}

impl<'a> Container<'a> {
    pub fn listeners(self) -> impl Iterator<Item = Listener<'a>> {
        // With another host beside it, or a proxy in the pod, `--port` and `--host` are a client's.
        let has_a_remote_host = self.settings().any(|(setting, field)| {
            let is_local = |text: &str| {
                ["0.0.0.0", "127.0.0.1", "localhost", "::", "://+", "://*"].iter().any(|it| text.contains(it))
            };
            NAMES_A_HOST.is_match(setting)
                && !field.raw().is_some_and(|text| is_local(text) || text == setting)
        });
        let is_alone = self.pod.lasting_containers().count() == 1;
        self.settings().filter_map(move |(setting, field)| {
            let is_main = !has_a_remote_host
                && (IS_MAIN.is_match(setting) || (is_alone && NAMES_A_HOST.is_match(setting)));
            let text = field.raw().filter(|_| is_main || LISTENS.is_match(setting))?;
            let value = text.strip_prefix(setting).and_then(|rest| rest.strip_prefix('=')).unwrap_or(text);
            let value = value.split_once("://").map_or(value, |(_, address)| address);
            let (host, port) = match value.rsplit_once(':') {
                Some((host, port)) if value != "::1" => (host, port.parse().ok()),
                _ => (value, value.parse().ok()),
            };
            // Programs also use `HOST=localhost` as the name that they go by.
            let is_loopback = is_loopback(host) && (setting, value) != ("HOST", "localhost");
            Some(Listener { field, setting, is_loopback, port, is_main })
        })
    }
}
