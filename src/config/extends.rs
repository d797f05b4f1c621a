//! The `extends` key: how several files make one config.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{Config, FILE_NAME, Settings, charts, error_at, outside};
use crate::manifest::{Field, Place};
use crate::vfs::{Files, is_within};

/// More would be a mistake, or an attack: a few files can name each other a million times.
const MAX_LAYERS: usize = 64;

/// Resolves a git address to the folder of the fetched repository and the path in it. Gives `None` for any
/// other text.
pub type ResolveGitAddress<'a> = &'a dyn Fn(&str) -> Option<Result<(PathBuf, String), String>>;

/// Reads configs with all that they extend.
#[derive(Clone, Copy)]
pub struct Opener<'a> {
    pub files: &'a Files<'a>,
    pub fetched: ResolveGitAddress<'a>,
}

impl Opener<'_> {
    /// `repository` is the top of the repository that the config belongs to. It is `None` for a config that
    /// the user named.
    pub fn open(self, file: &Path, repository: Option<PathBuf>) -> Result<Config> {
        let mut config = self.with_extended(file, repository, &mut Vec::new(), &mut 0)?;
        charts::locate(&mut config, self.files)?;
        Ok(config)
    }

    /// `chain` holds the files that lead to this one, and `count` is how many have been read.
    pub(super) fn with_extended(
        self,
        file: &Path,
        repository: Option<PathBuf>,
        chain: &mut Vec<PathBuf>,
        count: &mut usize,
    ) -> Result<Config> {
        let mut config = Config::read(file, repository, self.files)?;
        chain.push(self.files.real(file));
        for (index, name) in std::mem::take(&mut config.settings.extends).iter().enumerate().rev() {
            let field = config.item("extends", index);
            let (other, repository) = self.find(name, &config, field)?;
            *count += 1;
            if let Some(start) = chain.iter().position(|it| *it == other) {
                let names: Vec<_> =
                    chain[start..].iter().chain([&other]).map(|it| self.files.workdir().show(it)).collect();
                return Err(error_at(
                    field,
                    format!("these configs extend each other in a cycle: {}", names.join(" -> ")),
                ));
            } else if *count > MAX_LAYERS {
                return Err(error_at(field, format!("a config may extend at most {MAX_LAYERS} others")));
            }
            let farther = self.with_extended(&other, repository, chain, count)?;
            config.inherit(farther);
        }
        chain.pop();
        Ok(config)
    }

    /// The file that `name` stands for in `config`, and the repository that its paths may not leave.
    pub(super) fn find(
        self,
        name: &str,
        config: &Config,
        field: Option<Field>,
    ) -> Result<(PathBuf, Option<PathBuf>)> {
        let (path, repository) = match (self.fetched)(name) {
            Some(Ok((top, path))) => (top.join(path.trim_start_matches('/')), Some(top)),
            Some(Err(why)) => return Err(error_at(field, why)),
            None => (config.directory.join(name), config.repository.clone()),
        };
        let file = self.files.real(&if self.files.is_dir(&path) { path.join(FILE_NAME) } else { path });
        if repository.as_ref().is_some_and(|top| !is_within(&file, top)) {
            return Err(outside(Path::new(name), field, "--enforce"));
        }
        if !self.files.is_file(&file) {
            return Err(error_at(field, format!("there is no config {}", self.files.workdir().show(&file))));
        }
        Ok((file, repository))
    }
}

/// Adds the items of `farther` whose name no item of `own` has, and drops the `places` of the others.
fn add_unnamed<T>(own: &mut Vec<T>, farther: Vec<T>, places: &mut Vec<Place>, name: fn(&T) -> Option<&str>) {
    let is_new: Vec<_> = farther.iter().map(|it| own.iter().all(|nearer| name(nearer) != name(it))).collect();
    let mut keeps = is_new.iter();
    places.retain(|_| keeps.next() == Some(&true));
    own.extend(farther.into_iter().zip(is_new).filter(|(_, is_new)| *is_new).map(|(item, _)| item));
}

impl Config {
    /// Adds the settings of `farther`, a config that this one extends. This one's take precedence.
    pub(super) fn inherit(&mut self, mut farther: Self) {
        farther.move_to(&self.directory);
        let Self { settings, rules, mut items, layers, .. } = farther;
        let Settings { exclude, policies, bundles, ignore, charts, clusters, injectors, .. } = settings;
        self.settings.exclude.extend(exclude);
        self.settings.policies.extend(policies);
        self.settings.ignore.extend(ignore);
        self.settings.charts.extend(charts);
        add_unnamed(&mut self.settings.bundles, bundles, items.entry("bundles".into()).or_default(), |it| {
            Some(&it.name)
        });
        add_unnamed(
            &mut self.settings.clusters,
            clusters,
            items.entry("clusters".into()).or_default(),
            |it| it.name.as_deref(),
        );
        add_unnamed(
            &mut self.settings.injectors,
            injectors,
            items.entry("injectors".into()).or_default(),
            |it| Some(&it.name),
        );
        items.into_iter().for_each(|(list, places)| self.items.entry(list).or_default().extend(places));
        for mut entry in rules {
            entry.layer += self.layers;
            self.rules.push(entry);
        }
        self.layers += layers;
    }

    /// Makes the globs apply to paths relative to `directory`. Those of a config in a parent folder keep
    /// their meaning. Those of a config from elsewhere become relative to `directory`.
    pub(super) fn move_to(&mut self, directory: &Path) {
        let Settings { exclude, bundles, clusters, charts, .. } = &mut self.settings;
        match directory.strip_prefix(&self.directory) {
            Ok(below) => {
                let of_lists = bundles
                    .iter_mut()
                    .map(|it| &mut it.paths)
                    .chain(clusters.iter_mut().map(|it| &mut it.paths));
                of_lists.chain([exclude]).for_each(|paths| paths.descend(below));
            }
            Err(_) => charts.iter_mut().for_each(|chart| chart.start = directory.to_owned()),
        }
        self.directory = directory.to_owned();
    }

    /// For each setting, the file and the line that it comes from. Empty if the config is one file.
    pub fn origins(&self) -> Vec<String> {
        let in_force = self
            .rules
            .iter()
            .filter(|it| self.rule_entry(&[&it.name, "all"]).is_some_and(|first| first.layer >= it.layer));
        let rules = in_force.map(|it| {
            (format!("rules.{}: {}", it.name, format!("{:?}", it.setting.level).to_lowercase()), &it.place)
        });
        let items = self.items.iter().filter(|(list, _)| *list != "extends").flat_map(|(list, places)| {
            places.iter().map(move |place| {
                let item = place.field();
                let name = item.get("rule").or(item.get("name")).or(item.get("path")).or(item).raw();
                (format!("{list}: {}", name.unwrap_or("an entry")), place)
            })
        });
        let line = |(setting, place): (String, &Place)| format!("{setting}, from {}", place.location());
        rules.chain(items).filter(|_| self.layers > 1).map(line).collect()
    }
}
