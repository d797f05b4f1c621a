//! Downloads many addresses at once. One that fails doesn't stop the rest.

use std::collections::BTreeSet;

use anyhow::Context;
use rayon::prelude::*;

use super::error::{FetchError, Result, with_retries};
use super::http::Http;
use super::index::Indexes;
use super::mirror::{Mirror, Target, target};
use super::{git, registry};
use crate::remote::{Address, Remote, Sources, unpack};

const AT_ONCE: usize = 8;

pub struct Fetcher<'a> {
    remote: &'a Remote,
    sources: &'a Sources,
    http: Http<'a>,
    indexes: Indexes,
    pool: rayon::ThreadPool,
    tried: BTreeSet<Address>,
    /// Each URL that gave no file, as the git repository that it may name instead, with the failure to report
    /// if it doesn't.
    no_files: Vec<(Address, String)>,
    pub tally: Tally,
}

#[derive(Default)]
pub struct Tally {
    pub fetched: usize,
    /// How many were in the cache already.
    pub kept: usize,
    /// The charts and revisions that their repositories don't have. Each becomes a finding.
    pub missing: Vec<String>,
    pub failures: Vec<String>,
    /// Failures for what only the old version needs. They must not block the change that corrects them.
    pub old_version_failures: Vec<String>,
}

impl<'a> Fetcher<'a> {
    pub fn new(remote: &'a Remote, mirrors: &'a [Mirror]) -> anyhow::Result<Self> {
        let sources = remote.sources().context("cannot find your home folder; set KUBEHAZARD_CACHE_DIR")?;
        sources.create().context("cannot write to the cache")?;
        let pool = rayon::ThreadPoolBuilder::new().num_threads(AT_ONCE).build()?;
        Ok(Self {
            remote,
            sources,
            http: Http::new(mirrors),
            indexes: Indexes::default(),
            pool,
            tried: BTreeSet::new(),
            no_files: Vec::new(),
            tally: Tally::default(),
        })
    }

    /// Downloads what builds have asked for since the last call, and returns whether there was anything.
    /// `present` is what the new version has asked for. `expect` is given the number of downloads, and `step`
    /// is called after each.
    pub fn catch_up(
        &mut self,
        present: &BTreeSet<Address>,
        expect: impl Fn(usize),
        step: impl Fn() + Sync,
    ) -> bool {
        let new = &self.remote.asked() - &self.tried;
        // Kustomize takes a URL for a repository only if it gives no file, so the repository waits for the
        // next round.
        let later: BTreeSet<_> = new.iter().filter_map(as_repository).collect();
        let new = &new - &later;
        self.tried.extend(new.iter().cloned());
        let (kept, wanted): (Vec<_>, Vec<_>) =
            new.into_iter().partition(|it| it.is_pinned() && self.remote.open(it).is_ok());
        self.tally.kept += kept.len();
        expect(wanted.len());
        let results: Vec<_> = self.pool.install(|| {
            wanted.par_iter().with_max_len(1).map(|it| self.download(it)).inspect(|_| step()).collect()
        });
        wanted
            .iter()
            .zip(results)
            .for_each(|(address, result)| self.record(address, result, present.contains(address)));
        if wanted.is_empty() {
            let failed = self.no_files.drain(..).filter(|(repository, _)| {
                !self.tried.contains(repository) || self.remote.open(repository).is_err()
            });
            self.tally.failures.extend(failed.map(|(_, failure)| failure));
            self.sources.trim();
        }
        self.remote.reopen();
        !wanted.is_empty()
    }

    fn record(&mut self, address: &Address, result: Result<()>, is_needed: bool) {
        let Err(error) = result else { return self.tally.fetched += 1 };
        let failure = format!("cannot fetch {address}: {error}");
        match (error, as_repository(address)) {
            _ if !is_needed => self.tally.old_version_failures.push(failure),
            (FetchError::Missing(reason), _) if self.sources.put_missing(address, &reason).is_ok() => {
                self.tally.missing.push(failure);
            }
            (_, Some(repository)) => self.no_files.push((repository, failure)),
            _ => self.tally.failures.push(failure),
        }
    }

    fn download(&self, address: &Address) -> Result<()> {
        match address {
            Address::File(url) => self.sources.put_bytes(address, "", &self.http.get(url, false)?)?,
            Address::Git { url, revision } => with_retries(|| {
                let scratch = self.sources.create()?;
                let (files, version) = git::checkout(url, revision, scratch.path(), self.http.mirrors)?;
                Ok(self.sources.put_folder(address, &version, &files)?)
            })?,
            Address::Chart { repository, name, version } => {
                let (archive, version) = self.chart(repository, name, version)?;
                unpack(&archive)?;
                self.sources.put_bytes(address, &version, &archive)?;
            }
        }
        Ok(())
    }

    /// The archive, and its version.
    fn chart(&self, repository: &str, name: &str, version: &str) -> Result<(Vec<u8>, String)> {
        // An OCIRepository's URL ends in the chart's name, and so may the FROM of its mirror.
        let whole = format!("{repository}/{name}");
        let has_own_mirror =
            whole.starts_with("oci://") && self.http.mirrors.iter().any(|it| it.is_for(&whole));
        match target(if has_own_mirror { &whole } else { repository }, self.http.mirrors)? {
            Target::Url(url) if url.starts_with("oci://") => {
                registry::chart(&if has_own_mirror { url } else { format!("{url}/{name}") }, version)
            }
            source => self.indexes.chart((repository, &source), name, version, &self.http),
        }
    }
}

fn as_repository(file: &Address) -> Option<Address> {
    let Address::File(url) = file else { return None };
    Address::of_base(url).map(|(repository, _)| repository)
}
