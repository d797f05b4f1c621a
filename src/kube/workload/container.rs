//! One container of a pod, and the settings that it inherits from the pod.

use std::fmt;

use super::Pod;
use super::pod::is_native_sidecar;
use crate::manifest::Field;

#[derive(Clone, Copy)]
pub struct Container<'a> {
    pub pod: Pod<'a>,
    pub field: Field<'a>,
}

impl<'a> Pod<'a> {
    /// Init containers, then the others.
    pub fn every_container(self) -> impl Iterator<Item = Container<'a>> {
        self.init_containers().chain(self.containers()).map(move |field| Container { pod: self, field })
    }

    pub fn main_containers(self) -> impl Iterator<Item = Container<'a>> {
        self.containers().map(move |field| Container { pod: self, field })
    }

    /// Those that run for as long as the pod does: the main ones, then native sidecars.
    pub fn lasting_containers(self) -> impl Iterator<Item = Container<'a>> {
        let sidecars = self.init_containers().filter(|init| is_native_sidecar(*init));
        self.containers().chain(sidecars).map(move |field| Container { pod: self, field })
    }
}

impl<'a> Container<'a> {
    /// The field that decides a setting of `securityContext`: the container's own, else the pod's.
    pub fn security_setting(self, key: &str) -> Field<'a> {
        let own = self.field.get("securityContext").get(key);
        if own.is_absent().is_yes() { self.pod.spec.get("securityContext").get(key) } else { own }
    }

    pub fn command_line(self) -> impl Iterator<Item = Field<'a>> {
        self.field.get("command").items().chain(self.field.get("args").items())
    }

    /// Whether both may run one program in one role: only versions and flags tell them apart.
    pub fn may_run_as(self, other: Self) -> bool {
        let ((program, verbs), (other_program, other_verbs)) = (self.role(), other.role());
        program.zip(other_program).is_none_or(|(own, other)| own == other) && verbs == other_verbs
    }

    /// The container's program, if that is known, and the words of its command line before the first flag.
    pub fn role(self) -> (Option<&'a str>, Vec<&'a str>) {
        let verbs = self.command_line().map_while(|word| word.raw().filter(|word| !word.starts_with('-')));
        (self.image().map(|image| image.program()), verbs.collect())
    }
}

impl fmt::Display for Container<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.field.get("name").raw() {
            Some(name) => write!(f, "container {name}"),
            None => f.write_str("an unnamed container"),
        }
    }
}
