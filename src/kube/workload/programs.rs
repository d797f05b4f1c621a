//! Known programs: daemons that never exit, what stops them, and network clients.

use std::sync::LazyLock;

use serde::Deserialize;

use super::script::{Script, is_shell, program_name};
use super::{Container, Pod};
use crate::manifest::Field;
use crate::yaml;

static PROGRAMS: LazyLock<Programs> =
    LazyLock::new(|| yaml::embedded(include_str!("../../../rules/programs.yaml")));

const LOOPBACK: [&str; 4] = ["localhost", "127.0.0.1", "::1", "--unix-socket"];

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct Programs {
    daemons: Vec<Daemon>,
    one_off_arguments: Vec<String>,
    stoppers: Vec<String>,
    network_clients: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Daemon {
    name: String,
    images: Vec<String>,
    commands: Vec<String>,
}

fn lists(list: &[String], word: &str) -> bool {
    list.iter().any(|listed| listed == word)
}

impl<'a> Container<'a> {
    /// The name of the daemon that the container runs, if it is a known one and is run directly.
    pub fn daemon(self) -> Option<&'static str> {
        let program = self.image()?.program();
        let daemon = PROGRAMS.daemons.iter().find(|daemon| lists(&daemon.images, program))?;
        let command = self.field.get("command");
        let runs_it = match command.items().next() {
            Some(first) => lists(&daemon.commands, program_name(first.text()?)),
            None => command.is_empty().is_yes(),
        };
        let mut words = self.command_line().filter_map(Field::raw);
        let may_end = words.any(|word| is_shell(word) || lists(&PROGRAMS.one_off_arguments, word));
        (runs_it && !may_end).then_some(&daemon.name)
    }

    /// The network client that the container runs against something outside the pod, and can't do without.
    pub fn network_call(self) -> Option<(String, Field<'a>)> {
        let script = Script::of(self.command_line()).filter(|script| !script.may_ignore_failure())?;
        let is_local = |word: &&str| {
            LOOPBACK.iter().any(|address| word.contains(address)) || lists(&PROGRAMS.one_off_arguments, word)
        };
        let call = script.commands().find(|words| {
            lists(&PROGRAMS.network_clients, words[0]) && words.len() > 1 && !words.iter().any(is_local)
        })?;
        Some((call[0].to_owned(), script.field))
    }
}

impl Pod<'_> {
    /// Whether its containers show a way to end a sidecar when the work is done.
    pub fn may_stop_sidecars(self) -> bool {
        let shares_processes = ["shareProcessNamespace", "hostPID"]
            .iter()
            .any(|key| self.spec.get(key).or_default(Field::bool, false) != Some(false));
        let texts = self.every_container().flat_map(|container| {
            let variables = container.field.get("env").items();
            container.command_line().chain(variables.flat_map(|it| [it.get("name"), it.get("value")]))
        });
        let mut texts = texts.filter_map(Field::raw).map(str::to_ascii_lowercase);
        shares_processes || texts.any(|text| PROGRAMS.stoppers.iter().any(|stopper| text.contains(stopper)))
    }
}
