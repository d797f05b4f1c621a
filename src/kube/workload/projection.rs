//! The files that the kubelet writes into a ConfigMap, Secret, projected or downward API volume.

use super::mounts::{Volume, is_at_or_below};
use crate::kube::{config_data, kinds};
use crate::manifest::{Field, Kind, Object, is_placeholder};

#[derive(Default)]
pub struct Files<'a> {
    pub paths: Vec<&'a str>,
    /// The lines that name them.
    pub lists: Vec<Field<'a>>,
}

impl<'a> Volume<'a> {
    /// `None` unless all are known. `data` finds a ConfigMap or Secret whose keys are.
    pub fn files(self, data: impl Fn(Kind, &str) -> Option<&'a Object>) -> Option<Files<'a>> {
        self.config_source().filter(|source| !source.object().is_fragment())?;
        let sources = self
            .source_holders()
            .flat_map(Field::entries)
            .filter(|(key, _)| !["name", "projected"].contains(key));
        let mut files = Files::default();
        for (key, source) in sources {
            if source.get("optional").or_default(Field::bool, false) != Some(false) {
                return None;
            }
            let items = source.get("items");
            if items.is_empty().is_no() || source.get("path").is_set() {
                let paths =
                    items.items().chain([source]).map(|item| item.get("path")).filter(|it| it.is_set());
                files.paths.extend(paths.map(Field::raw).collect::<Option<Vec<_>>>()?);
                files.lists.push(items.or(source.get("path")));
            } else {
                let kind = if key == "secret" { kinds::SECRET } else { kinds::CONFIG_MAP };
                let object = data(kind, source.get("secretName").or(source.get("name")).raw()?)?;
                files.paths.extend(config_data::keys(object));
                files.lists.push(config_data::holder(object));
            }
        }
        (!files.paths.is_empty() && !files.paths.iter().any(|path| is_placeholder(path))).then_some(files)
    }
}

impl Files<'_> {
    /// Whether `path` is neither a file nor a directory of one. The kubelet's own start with `..`.
    pub fn lack(&self, path: &str) -> bool {
        let holds = |file: &&str| is_at_or_below(file, path);
        !path.starts_with('/') && !path.contains("..") && !self.paths.iter().any(holds)
    }
}
