//! Plans for the charts and the folders that deployers take from elsewhere.

use std::sync::Arc;

use super::clone::{Entry, InClone};
use super::destinations::{Destination, Destinations};
use super::plan::{Gap, Plan, Recipe};
use crate::config::Config;
use crate::discover::names::CHART_FILE;
use crate::discover::{self, Inventory, Nested, Target};
use crate::manifest::{Field, Object, is_placeholder};
use crate::remote::{Absent, Address, Fetched};
use crate::render::{Environment, PostRender, Release};
use crate::vfs::normalise;

pub struct Outside<'a> {
    pub address: Address,
    /// The folder, in a git repository.
    pub path: &'a str,
    /// The lines that name the chart or the folder, and its version.
    pub name: Field<'a>,
    pub version: Field<'a>,
}

impl Outside<'_> {
    pub fn open(&self, input: &Destinations) -> Result<Arc<Fetched>, Gap> {
        if ["${", "{{"].iter().any(|start| self.address.to_string().contains(start))
            || is_placeholder(self.path)
        {
            return Err(Gap::ExternalChart);
        }
        input.environment.cache.remote.open(&self.address).map_err(|absent| match absent {
            Absent::NotFetched => Gap::NotFetched(self.address.clone()),
            Absent::Missing(reason) => Gap::Broken(
                format!("it needs {}, and {reason}", self.address),
                self.version.or(self.name).place().location(),
            ),
        })
    }

    pub fn plan(
        &self,
        deployer: &Object,
        fetched: Arc<Fetched>,
        mut release: Release,
        post_render: Option<PostRender>,
        input: &Destinations,
    ) -> Result<Plan, Gap> {
        let (files, boundary) = (fetched.files(input.environment.files.workdir()), fetched.boundary());
        release.directory = files.real(&normalise(&fetched.top.join(self.path.trim_start_matches('/'))));
        if !boundary.allows_directory(&release.directory)
            || !files.is_file(&release.directory.join(CHART_FILE))
        {
            return Err(Gap::Broken(
                format!("{} has no chart in {}", self.address, self.path),
                self.name.place().location(),
            ));
        }
        let file = input.file_of(deployer);
        let reads =
            vec![input.environment.files.workdir().absolute(&self.version.place().location().source.path)];
        drop(files);
        // A finding that no value causes most often comes with a new version, so it is shown at that line.
        let is_beside = self.version.is_set() && self.version.object().is_same(self.name.object());
        release.outside = Some((fetched, if is_beside { self.version } else { self.name }.place()));
        let plan =
            Plan::new(file, input.boundary_of(deployer), Recipe::Chart(Box::new(release), post_render));
        Ok(Plan { takes: Vec::new(), variant: Some(self.variant(deployer)), reads, ..plan })
    }

    /// Plans a folder of another repository. `plan` treats it as it would a folder of the input.
    pub fn plan_of_folder(
        &self,
        deployer: &Object,
        input: &Destinations,
        plan: impl FnOnce(Destination, &Destinations) -> Result<Plan, Gap>,
    ) -> Result<Plan, Gap> {
        let (fetched, workdir) = (self.open(input)?, input.environment.files.workdir());
        let (files, boundary) = (fetched.files(workdir), Arc::new(fetched.boundary()));
        let directory = files.join(&fetched.top, self.path.trim_start_matches('/'));
        let entry = Entry { place: self.name.place(), top: workdir.relative(&fetched.top) };
        if !boundary.allows_directory(&directory) || !files.is_dir(&directory) {
            return Err(Gap::Broken(
                format!("{} has no folder {}", self.address, self.path),
                entry.place.location(),
            ));
        }
        let config = Config::default();
        let options = discover::Options {
            nested: Nested::These(&[]),
            walks_everything: true,
            ..discover::Options::plain(&config)
        };
        let inventory = Inventory::of(&[Target::Path(directory.clone())], &files, options);
        let environment =
            Environment { files: &files, kustomizations: &inventory.kustomizations, ..input.environment };
        let destination = Destination { directory, boundary, top: fetched.top.clone(), uncertainty: None };
        let plan =
            plan(destination, &Destinations::new(&inventory, environment, input.bases)).map_err(|gap| {
                match gap {
                    Gap::Broken(message, location) => Gap::Broken(message, entry.shown(location)),
                    other => other,
                }
            })?;
        drop(files);
        let home = (input.file_of(deployer), input.boundary_of(deployer));
        let clone = InClone {
            fetched,
            address: self.address.clone(),
            kustomizations: inventory.kustomizations,
            home,
            entry,
        };
        let variant = Some(self.variant(deployer));
        Ok(Plan {
            takes: Vec::new(),
            leaves_out: Vec::new(),
            variant,
            in_clone: Some(Box::new(clone)),
            ..plan
        })
    }

    /// The deployer's name, with that of the chart or folder if it deploys several.
    fn variant(&self, deployer: &Object) -> String {
        let sources = deployer.at("spec.sources").items();
        match sources.filter(|it| it.get("chart").or(it.get("path")).is_set()).count() {
            0 | 1 => deployer.to_string(),
            _ => format!("{deployer}, {}", self.name.raw().unwrap_or_default()),
        }
    }
}
