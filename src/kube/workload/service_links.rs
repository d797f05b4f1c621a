//! Programs that mistake the kubelet's `NAME_PORT` variable for a Service for a setting of their own.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Container, Pod};
use crate::manifest::{Bundle, Field};
use crate::yaml;

static COLLISIONS: LazyLock<Vec<Collision>> =
    LazyLock::new(|| yaml::embedded(include_str!("../../../rules/service-links.yaml")));

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Collision {
    pub name: String,
    images: Vec<String>,
    /// The name of the Service that does the harm.
    pub service: String,
    read_by: Reader,
    mode: Option<(String, String)>,
    pub effect: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Reader {
    Command,
    Entrypoint,
    Program,
}

impl Collision {
    pub fn variable(&self) -> String {
        format!("{}_PORT", self.service.to_uppercase().replace('-', "_"))
    }
}

impl Pod<'_> {
    pub fn gets_service_links(self) -> bool {
        self.spec.get("enableServiceLinks").or_default(Field::bool, true) == Some(true)
    }
}

impl<'a> Container<'a> {
    /// The service link that the container's program would misread, unless the container sets
    /// or unsets that variable.
    pub fn link_collision(self, bundle: &'a Bundle) -> Option<&'static Collision> {
        let program = self.image()?.program();
        let collision = COLLISIONS.iter().find(|it| it.images.iter().any(|image| image == program))?;
        let variable = collision.variable();
        let keeps = |key| self.field.get(key).is_empty().is_yes();
        let is_read = match collision.read_by {
            Reader::Command => keeps("command") && keeps("args"),
            Reader::Entrypoint => keeps("command"),
            Reader::Program => {
                !self.command_line().filter_map(Field::raw).any(|word| word.contains(&variable))
            }
        };
        let is_in_mode = collision.mode.as_ref().is_none_or(|(name, value)| {
            match self.env().filter(|it| it.is_named(name).is_yes()).last() {
                Some(mode) => mode.value.text() == Some(value),
                None => !self.may_set(name, bundle),
            }
        });
        (is_read && is_in_mode && !self.may_set(&variable, bundle)).then_some(collision)
    }
}
