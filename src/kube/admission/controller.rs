//! The injector's own Deployment and ConfigMap, which choose the kind of sidecar for the whole cluster.

use serde::Deserialize;

use super::native_values::NativeValues;
use crate::kube::workload::{Container, Workload};
use crate::manifest::{Field, Object};
use crate::text::wildcard_match;

/// The kind of sidecar that an installation gives a pod which doesn't choose one.
#[derive(Clone, Copy)]
pub enum Mode<Cause> {
    /// The injector is set to native sidecars, or has a setting that we can't read.
    MayBeNative,
    Ordinary(Cause),
    /// Nothing overrides the injector's default.
    Default,
}

impl<Cause> Mode<Cause> {
    /// Combines the modes of two revisions or conflicting definitions, as we can't tell which serves the pod.
    pub fn and(self, other: Self) -> Self {
        match (self, other) {
            (Self::MayBeNative, _) | (_, Self::MayBeNative) => Self::MayBeNative,
            (Self::Ordinary(cause), Self::Ordinary(_)) => Self::Ordinary(cause),
            _ => Self::Default,
        }
    }

    pub fn map<Other>(self, convert: impl FnOnce(Cause) -> Other) -> Mode<Other> {
        match self {
            Self::MayBeNative => Mode::MayBeNative,
            Self::Ordinary(cause) => Mode::Ordinary(convert(cause)),
            Self::Default => Mode::Default,
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct Controller {
    /// Its name, which may hold `*`.
    name: String,
    /// The major and minor version from which sidecars are native by default.
    native_from: Option<[u32; 2]>,
    /// The major and minor version from which it reads the pod's choice.
    annotations_from: Option<[u32; 2]>,
    /// The variable that overrides the default.
    native_variable: Option<String>,
    /// How that variable is read.
    native_values: Option<NativeValues>,
    /// Text in its command line that makes sidecars native.
    native_flag: Option<String>,
}

impl Controller {
    /// The controller's container, if `deployment` is this controller.
    pub fn container_of<'a>(&self, deployment: &Workload<'a>) -> Option<Container<'a>> {
        let is_own = wildcard_match(&self.name, deployment.object.name().unwrap_or(""));
        deployment.pod.main_containers().next().filter(|_| is_own)
    }

    /// Whether the table's entry says how to switch the controller to native sidecars.
    pub fn describes_native_setting(&self) -> bool {
        self.native_values.is_some() || self.native_flag.is_some()
    }

    pub fn ignores_annotations(&self, container: Container) -> bool {
        is_older(container, self.annotations_from)
    }

    pub fn mode<'a>(&self, container: Container<'a>) -> Mode<Field<'a>> {
        let mut words = container.command_line().filter_map(Field::raw);
        if self.native_flag.as_ref().is_some_and(|flag| words.any(|word| word.contains(flag))) {
            return Mode::MayBeNative;
        }
        if let Some(name) = &self.native_variable {
            let variables = container.field.get("env").items();
            match variables.filter(|it| it.get("name").raw() == Some(name)).last() {
                Some(variable) => {
                    let value = variable.get("value");
                    let values = NativeValues::or_default(self.native_values.as_ref());
                    match value.text().map_or(Some(true), |text| values.is_native(text)) {
                        Some(true) => return Mode::MayBeNative,
                        Some(false) => return Mode::Ordinary(value),
                        None => {}
                    }
                }
                None if !container.field.get("envFrom").is_empty().is_yes() => return Mode::MayBeNative,
                None => {}
            }
        }
        if is_older(container, self.native_from) {
            Mode::Ordinary(container.field.get("image"))
        } else {
            Mode::Default
        }
    }
}

fn is_older(container: Container, bound: Option<[u32; 2]>) -> bool {
    let release = container.image().and_then(|image| image.release());
    release.zip(bound).is_some_and(|(release, bound)| release < bound.into())
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct Setting {
    name: String,
    key: String,
    /// The line, under that key, that chooses ordinary sidecars.
    ordinary_line: String,
    /// Text that is missing under that key only in versions that have no native sidecars.
    ordinary_without: Option<String>,
}

impl Setting {
    /// `None` if `config_map` is another one.
    pub fn mode<'a>(&self, config_map: &'a Object) -> Option<Mode<Field<'a>>> {
        if config_map.name() != Some(&self.name) {
            return None;
        }
        let field = config_map.at("data").get(&self.key);
        let has_line = field.raw().is_some_and(|text| text.lines().any(|it| it.trim() == self.ordinary_line));
        let marker = self.ordinary_without.as_ref();
        let is_old = field.text().zip(marker).is_some_and(|(text, marker)| !text.contains(marker));
        Some(if has_line || is_old { Mode::Ordinary(field) } else { Mode::Default })
    }
}
