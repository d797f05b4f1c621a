//! A config that is enforced, and how it combines with the repository's own.

use std::path::Path;

use anyhow::Result;

use super::{Config, Opener, Settings, error_at};

impl Opener<'_> {
    /// Opens the enforced config, which the user names by a path or a git address. Its globs are relative to
    /// `top`.
    pub fn open_enforced(self, name: &str, top: &Path) -> Result<Config> {
        let named_by = Config { directory: self.files.workdir().path().to_owned(), ..Config::default() };
        let (file, repository) = self.find(name, &named_by, None)?;
        let mut config = self.with_extended(&file, repository, &mut Vec::new(), &mut 0)?;
        config.directory = top.to_owned();
        let lacks_reason =
            |it: &super::IgnoreConfig| it.reason.as_ref().is_none_or(|text| text.trim().is_empty());
        if let Some(index) = config.settings.ignore.iter().position(lacks_reason) {
            return Err(error_at(
                config.item("ignore", index),
                "an exception in an enforced config needs a `reason`",
            ));
        }
        if !config.settings.charts.is_empty() {
            return Err(error_at(
                config.item("charts", 0),
                "`charts` belongs in the repository's own config",
            ));
        }
        Ok(config)
    }
}

impl Config {
    /// This config, as if it extended `enforced`. The enforced policies are left out, as they run under
    /// [`Self::bound_by`].
    pub fn with_defaults_of(mut self, mut enforced: Self) -> Self {
        enforced.settings.policies.clear();
        enforced.items.remove("policies");
        if self.layers == 0 {
            self.directory = enforced.directory.clone();
        }
        self.inherit(enforced);
        self
    }

    /// The config for the enforced pass: `enforced`, plus this config's `bundles`, `charts` and `clusters`.
    /// Nothing that could hide a finding is kept.
    pub fn bound_by(mut self, mut enforced: Self) -> Self {
        let Settings { bundles, charts, clusters, .. } = std::mem::take(&mut self.settings);
        self.settings = Settings { bundles, charts, clusters, ..Settings::default() };
        self.items.retain(|list, _| ["bundles", "charts", "clusters"].contains(&list.as_str()));
        self.rules.clear();
        if self.layers > 0 {
            enforced.move_to(&self.directory);
        }
        enforced.inherit(self);
        enforced
    }
}
