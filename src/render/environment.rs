//! The files, kustomizations and caches that a build works with.

use std::sync::Arc;

use super::cache::Cache;
use super::failure::Failure;
use super::request::Request;
use crate::discover::kustomization::Kustomizations;
use crate::remote::{Address, Fetched};
use crate::vfs::Files;

#[derive(Clone, Copy)]
pub struct Environment<'a> {
    pub files: &'a Files<'a>,
    pub kustomizations: &'a Kustomizations,
    pub cache: &'a Cache<'a>,
}

impl Environment<'_> {
    pub fn fetched(&self, address: &Address) -> Result<Arc<Fetched>, Failure> {
        self.cache.remote.open(address).map_err(|absent| Failure::absent(address, absent))
    }

    pub(super) fn fetched_file(&self, url: &str) -> Result<Vec<u8>, Failure> {
        Ok(self
            .fetched(&Address::File(url.to_owned()))?
            .contents()
            .flat_map(|(_, bytes)| bytes)
            .copied()
            .collect())
    }

    /// Renders `request`. Paths in an error are made relative to the working directory.
    pub(super) fn render(&self, request: &Request) -> Result<String, Failure> {
        let workdir = self.files.workdir().path();
        self.cache.render(request).map_err(|failure| match failure {
            Failure::Broken(message) if workdir.parent().is_some() => {
                Failure::Broken(message.replace(&*workdir.join("").to_string_lossy(), ""))
            }
            other => other,
        })
    }
}
