//! The thread that checks and publishes, so that no render holds up a reply.

use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::anyhow;
use lsp_server::{Message, Notification};
use serde_json::{Value, json};

use super::analysis::{Analysis, Documents};
use super::backend::Backend;
use super::diagnostics;
use crate::finding::Finding;
use crate::memo::Memo;
use crate::report;

/// A finished check, with all that it takes to try its fixes on the same text.
pub struct Finished {
    pub analysis: Analysis,
    job: Job,
    backend: Arc<dyn Backend>,
    /// By the key of each finding whose fix has been tried.
    objections: Memo<String, Option<String>>,
}

impl Finished {
    /// Why the fix of `finding` must not be applied. It takes several checks to find out, the first time.
    pub fn objection_to(&self, finding: &Finding) -> Option<String> {
        self.objections.get(finding.key_in_file(), || {
            let tried = self.backend.try_fix(&self.job.folders, self.job.documents.edited(), finding);
            tried.err().map(|reason| format!("{reason:#}"))
        })
    }
}

/// The last check that was published.
#[derive(Clone, Default)]
pub struct Latest(Arc<Mutex<Option<Arc<Finished>>>>);

impl Latest {
    pub fn get(&self) -> Option<Arc<Finished>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn replace(&self, finished: Arc<Finished>) -> Option<Arc<Finished>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).replace(finished)
    }
}

pub struct Job {
    pub folders: Vec<PathBuf>,
    pub documents: Documents,
}

pub struct Worker {
    pub backend: Arc<dyn Backend>,
    pub pages: PathBuf,
    pub latest: Latest,
    pub send: Box<dyn Fn(Message) + Send>,
}

/// What the editor has been told.
#[derive(Default)]
struct Published {
    /// By URI, with the version of the document.
    diagnostics: BTreeMap<String, (Option<i64>, Vec<Value>)>,
    messages: BTreeSet<String>,
}

impl Worker {
    pub fn run(self, jobs: &Receiver<Job>) {
        let (mut published, mut next) = (Published::default(), None);
        while let Some(job) = next.take().or_else(|| jobs.recv().ok()) {
            let job = jobs.try_iter().last().unwrap_or(job);
            let result = catch_unwind(AssertUnwindSafe(|| {
                let analysis = self.backend.check(&job.folders, job.documents.edited())?;
                Ok((diagnostics::all(&analysis, &job.documents, &self.pages), analysis))
            }));
            // If a newer job has arrived, this result is dropped.
            next = jobs.try_recv().ok();
            match result.unwrap_or_else(|_| Err(anyhow!("the check crashed; this is a fault in kubehazard")))
            {
                _ if next.is_some() => {}
                Ok(((diagnostics, messages), analysis)) => {
                    let (backend, objections) = (self.backend.clone(), Memo::default());
                    let finished = Arc::new(Finished { analysis, job, backend, objections });
                    let old = self.latest.replace(finished.clone());
                    self.publish(diagnostics, &finished.job.documents, &mut published);
                    self.show(messages, &mut published);
                    drop(old);
                    // Find the secrets now. Hover needs them, and would otherwise have to wait for the
                    // renders that this takes.
                    let _ = catch_unwind(AssertUnwindSafe(|| finished.analysis.secrets()));
                }
                Err(error) => self.show(vec![format!("{error:#}")], &mut published),
            }
        }
    }

    /// Publishes the diagnostics of each open document, and of each file that has or had any, unless the
    /// editor has the same already.
    fn publish(
        &self,
        mut found: BTreeMap<String, Vec<Value>>,
        documents: &Documents,
        published: &mut Published,
    ) {
        let versions: BTreeMap<_, _> = documents.open.values().map(|it| (&it.uri, it.version)).collect();
        for uri in published.diagnostics.keys().chain(versions.keys().copied()) {
            found.entry(uri.clone()).or_default();
        }
        for (uri, diagnostics) in found {
            let now = (versions.get(&uri).copied(), diagnostics);
            if published.diagnostics.remove(&uri).as_ref() != Some(&now) {
                let mut parameters = json!({"uri": uri, "diagnostics": now.1});
                now.0.into_iter().for_each(|version| parameters["version"] = version.into());
                self.notify("textDocument/publishDiagnostics", parameters);
            }
            if now.0.is_some() || !now.1.is_empty() {
                published.diagnostics.insert(uri, now);
            }
        }
    }

    /// Shows the messages that the last check didn't have.
    fn show(&self, messages: Vec<String>, published: &mut Published) {
        const WARNING: u8 = 2;
        for message in messages.iter().filter(|message| !published.messages.contains(*message)) {
            self.notify(
                "window/showMessage",
                json!({"type": WARNING, "message": format!("kubehazard: {}", report::plain(message))}),
            );
        }
        published.messages = messages.into_iter().collect();
    }

    fn notify(&self, method: &str, parameters: Value) {
        (self.send)(Notification::new(method.to_owned(), parameters).into());
    }
}
