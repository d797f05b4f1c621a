//! `kubehazard server`

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use anyhow::{Result, bail};

use super::input::Input;
use super::{Exit, cache};
use crate::finding::Finding;
use crate::fix::Edited;
use crate::interrupt::ScratchFolder;
use crate::lsp::{self, Analysis, Backend};
use crate::render::Helm;
use crate::vfs::{Disk, Files, Memory};
use crate::workspace::{self, Settings, Versions, Wanted, Workspace};
use crate::{rules, text};

#[derive(clap::Args)]
#[command(
    after_help = "It checks the editor's folders, or PATH. The manual's page on editors has the set-up."
)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    /// Objects that the cluster already has (repeatable)
    #[arg(long, value_name = "PATH", help_heading = "Cluster")]
    facts: Vec<PathBuf>,
    /// Policies to run, of the API server or of Kyverno (repeatable)
    #[arg(long, value_name = "PATH")]
    policy: Vec<PathBuf>,
    /// Many clients pass it. The server has no other way to talk
    #[arg(long, hide = true)]
    stdio: bool,
}

pub fn run(arguments: Arguments) -> Result<Exit> {
    let Input { allow_network, tracked, paths, .. } = &arguments.input;
    if *allow_network {
        bail!("the server never uses the network; run `kubehazard fetch` beside it");
    }
    if *tracked || paths.iter().any(|path| path.as_os_str() == "-") {
        bail!("the server checks what is in the editor, so it takes neither --tracked nor -");
    }
    let pages = ScratchFolder::new()?;
    for (_, rule) in rules::all() {
        pages.write(&pages.path().join(format!("{}.md", rule.id)), rule.page.as_bytes())?;
    }
    // The protocol asks for 1 if the editor ends it without a `shutdown`.
    Ok(if lsp::serve(Arc::new(arguments), pages.path().to_owned())? { Exit::Clean } else { Exit::Findings })
}

impl Backend for Arguments {
    fn check(&self, folders: &[PathBuf], edited: Edited) -> Result<Analysis> {
        self.in_workspace(folders, edited, |workspace, mut failures| {
            let checked = workspace.check(&Edited::new());
            failures.append(&mut workspace.failures);
            let ids = text::distinct(checked.outcome.findings.iter().map(|finding| finding.rule.clone()));
            let enforced = ids.into_iter().filter(|id| workspace.enforces(id)).collect();
            Ok(Analysis { checked, failures, enforced, secrets: OnceLock::new() })
        })
    }

    fn try_fix(&self, folders: &[PathBuf], edited: Edited, finding: &Finding) -> Result<()> {
        let key = finding.key_in_file();
        let fixed = self.in_workspace(folders, edited, |workspace, _| {
            workspace.check(&Edited::new());
            workspace.fix(&Wanted {
                with_choices: true,
                hide: &|outcome| outcome.findings.retain(|it| it.key_in_file() == key),
                objection: &|_, _| None,
            })
        })?;
        match fixed.withheld.get(&key) {
            Some(reason) => bail!("{reason}"),
            None if fixed.count == 0 => bail!("the files have changed since they were checked"),
            None => Ok(()),
        }
    }
}

impl Arguments {
    /// `work` also gets a message for each path that could not be opened.
    fn in_workspace<T>(
        &self,
        folders: &[PathBuf],
        edited: Edited,
        work: impl FnOnce(&mut Workspace, Vec<String>) -> Result<T>,
    ) -> Result<T> {
        let Self { input, facts, policy, .. } = self;
        let settings = Settings { facts: facts.clone(), policies: policy.clone(), ..input.settings() };
        let disk = Disk::default();
        let system = Memory { files: edited, below: Some(&disk) };
        let files = Files::new(&system, disk.workdir()?);
        let (targets, failures) =
            workspace::open_targets(if input.paths.is_empty() { folders } else { &input.paths }, &files);
        let (store, helm, versions) = (input.store(), Helm::default(), Versions::default());
        let cache = cache::open(&helm, store.as_ref(), false);
        let result =
            work(&mut Workspace::open(&settings, targets, &files, &versions, &cache, &())?, failures);
        cache::close(store.as_ref());
        result
    }
}
