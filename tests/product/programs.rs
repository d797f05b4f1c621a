//! A PATH that holds only the programs that a test chooses.

use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::PathBuf;
use std::process::Command;

use crate::support::sandbox::{Run, Sandbox};

pub struct Programs(Sandbox);

pub fn real(name: &str) -> PathBuf {
    let path = std::env::var_os("PATH").unwrap();
    let mut candidates = std::env::split_paths(&path).map(|directory| directory.join(name));
    candidates.find(|candidate| candidate.is_file()).unwrap_or_else(|| panic!("{name} is not on PATH"))
}

impl Programs {
    pub fn git_and(names: &[&str]) -> Self {
        let folder = Sandbox::with(&[("calls", "")]);
        for name in ["git"].iter().chain(names) {
            symlink(real(name), folder.path(name)).unwrap();
        }
        Self(folder)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path(name)
    }

    /// Adds a shell script. It may keep files in `$here`.
    pub fn with_script(self, name: &str, body: &str) -> Self {
        let (here, path) = (self.0.path("."), std::env::var("PATH").unwrap());
        self.0.write(name, format!("#!/bin/sh\nhere='{}'\nPATH='{path}'\n{body}\n", here.display()));
        std::fs::set_permissions(self.0.path(name), PermissionsExt::from_mode(0o755)).unwrap();
        self
    }

    /// Runs `before` ahead of each render, and logs what the real helm then prints.
    pub fn wrapping_helm(before: &str) -> Self {
        let body = format!(
            r#"[ "$1" = template ] || exec '{0}' "$@"
{before}
output=$('{0}' "$@") || exit
printf '%s\n' "$output" | tee -a "$here/calls""#,
            real("helm").display()
        );
        Self::git_and(&[]).with_script("helm", &body)
    }

    /// How often renders have printed `text`. Their paths say less, as each works on a copy.
    pub fn times_rendered(&self, text: &str) -> usize {
        std::fs::read_to_string(self.0.path("calls")).unwrap().matches(text).count()
    }

    /// Cuts `command` off from other programs, and from the user's Helm repositories.
    pub fn confine(&self, mut command: Command) -> Command {
        command.env("PATH", self.0.path("."));
        for name in ["HELM_CONFIG_HOME", "HELM_CACHE_HOME", "HELM_DATA_HOME"] {
            command.env(name, self.0.path(name));
        }
        command
    }

    pub fn check_command(&self, sandbox: &Sandbox, arguments: &[&str]) -> Command {
        let mut command = self.confine(sandbox.kubehazard());
        command.args(["check", "--format", "json"]).args(arguments);
        command
    }

    pub fn check(&self, sandbox: &Sandbox, arguments: &[&str]) -> Run {
        self.check_command(sandbox, arguments).output().unwrap().into()
    }
}
