//! Renders each request once: within a run, and with a [`Store`] from run to run.

use std::sync::Arc;

use super::failure::Failure;
use super::flow::ChartTree;
use super::request::{Renderer, Request};
use super::store::Store;
use crate::memo::Memo;
use crate::remote::Remote;
use crate::text;

pub struct Cache<'a> {
    renderer: &'a dyn Renderer,
    store: Option<&'a Store>,
    outputs: Memo<String, Result<String, Failure>>,
    charts: Memo<String, Arc<ChartTree>>,
    pub remote: Arc<Remote>,
}

impl<'a> Cache<'a> {
    pub fn new(renderer: &'a dyn Renderer, store: Option<&'a Store>) -> Self {
        Self { renderer, store, outputs: Memo::default(), charts: Memo::default(), remote: Arc::default() }
    }

    /// A cache that holds no renders and uses no store, so that everything is rendered again.
    pub fn emptied(&self) -> Self {
        Self { remote: self.remote.clone(), ..Self::new(self.renderer, None) }
    }

    pub(super) fn render(&self, request: &Request) -> Result<String, Failure> {
        let digest = request.digest();
        self.outputs.get(digest.clone(), || {
            let store = self.store.filter(|_| request.is_storable);
            let Some((store, key)) = store.and_then(|store| Some((store, self.key(&digest)?))) else {
                return self.renderer.render(request);
            };
            // A failure isn't stored, as a full disk or a killed process may have caused it.
            store
                .get(&key)
                .map_or_else(|| self.renderer.render(request).inspect(|it| store.put(&key, it)), Ok)
        })
    }

    /// The chart's tree, parsed once however many releases share the chart.
    pub(super) fn tree(&self, chart: &Request) -> Arc<ChartTree> {
        let own = chart.files.iter().filter_map(|(file, bytes)| {
            Some((file.strip_prefix(&chart.target).ok()?.to_owned(), bytes.clone()))
        });
        self.charts.get(chart.digest(), || Arc::new(ChartTree::of(own.collect())))
    }

    fn key(&self, digest: &str) -> Option<String> {
        Some(text::digest([env!("CARGO_PKG_VERSION"), &self.renderer.version()?, digest]))
    }
}
