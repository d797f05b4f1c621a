//! The protocol's messages. Requests are answered from the last check.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};

use anyhow::{Context, Result};
use lsp_server::{Connection, ErrorCode, Message, Notification, Request, RequestId, Response};
use serde_json::{Value, json};
use url::Url;

use super::analysis::{Document, Documents};
use super::backend::Backend;
use super::background::{self, Background};
use super::cursor::Cursor;
use super::positions::Position;
use super::worker::{Job, Latest, Worker};
use super::{actions, definition, hover};
use crate::source::{Source, SourceKind};
use crate::vfs::{Disk, Files};

/// The editor sends a document's whole text with each change.
const FULL_SYNC: u8 = 1;

struct Server {
    folders: Vec<PathBuf>,
    documents: Documents,
    latest: Latest,
    jobs: Sender<Job>,
    background: Background,
    shows_disabled_actions: bool,
}

/// Serves on standard input and output. `pages` is a folder with the page of each rule. Returns whether the
/// editor sent `shutdown` before the end.
pub fn serve(backend: Arc<dyn Backend>, pages: PathBuf) -> Result<bool> {
    let (connection, threads) = Connection::stdio();
    let (id, client) = connection.initialize_start().context("the editor did not start the protocol")?;
    let capabilities = json!({
        "positionEncoding": "utf-16",
        "textDocumentSync": {"openClose": true, "change": FULL_SYNC, "save": true},
        "codeActionProvider": {"codeActionKinds": ["quickfix"]},
        "definitionProvider": true,
        "hoverProvider": true,
        "workspace": {"workspaceFolders": {"supported": true, "changeNotifications": true}},
    });
    let about = json!({"name": "kubehazard", "version": env!("CARGO_PKG_VERSION")});
    connection.initialize_finish(id, json!({"capabilities": capabilities, "serverInfo": about}))?;
    if client["capabilities"]["workspace"]["didChangeWatchedFiles"]["dynamicRegistration"] == true {
        let watchers = json!({"watchers": [{"globPattern": "**/*.{yaml,yml,json,tpl,env}"}]});
        let registration =
            json!({"id": "files", "method": "workspace/didChangeWatchedFiles", "registerOptions": watchers});
        let request = Request::new(
            0.into(),
            "client/registerCapability".to_owned(),
            json!({"registrations": [registration]}),
        );
        connection.sender.send(request.into())?;
    }

    let ((jobs, queue), latest, sender) = (mpsc::channel(), Latest::default(), connection.sender.clone());
    let worker = Worker {
        backend,
        pages,
        latest: latest.clone(),
        send: Box::new(move |message| _ = sender.send(message)),
    };
    background::spawn(move || worker.run(&queue))?;
    let sender = connection.sender.clone();
    let background = Background::start(move |response| _ = sender.send(response.into()))?;
    let shows_disabled_actions =
        client["capabilities"]["textDocument"]["codeAction"]["disabledSupport"] == true;
    let documents = Documents { open: BTreeMap::new(), workdir: Disk::default().workdir()? };
    let mut server =
        Server { folders: Vec::new(), documents, latest, jobs, background, shows_disabled_actions };
    server.folders = server.paths_of(&client["workspaceFolders"]);
    if server.folders.is_empty() {
        server.folders.extend(server.path_of(&client["rootUri"]));
    }
    server.check();
    let mut is_shut_down = false;
    for message in &connection.receiver {
        match message {
            Message::Request(request) => {
                is_shut_down |= request.method == "shutdown";
                if let Some(response) = server.respond(request) {
                    connection.sender.send(response.into())?;
                }
            }
            Message::Notification(notification) if notification.method == "exit" => break,
            Message::Notification(notification) => _ = server.note(&notification),
            Message::Response(_) => {}
        }
    }
    // Joining the I/O threads would wait for a running check, whose result nobody wants.
    drop(threads);
    Ok(is_shut_down)
}

/// The response to a request, or an error if `answer` panics.
fn guarded(id: RequestId, answer: impl FnOnce() -> Option<Value>) -> Response {
    match catch_unwind(AssertUnwindSafe(answer)) {
        Ok(value) => Response::new_ok(id, value),
        Err(_) => Response::new_err(id, ErrorCode::InternalError as i32, "a fault in kubehazard".to_owned()),
    }
}

impl Server {
    /// `None` if the response is sent later.
    fn respond(&self, Request { id, method, params }: Request) -> Option<Response> {
        Some(match method.as_str() {
            "textDocument/codeAction" => {
                let (actions, same_id) = (self.actions(&params), id.clone());
                self.background.add(id, move || guarded(same_id, || Some(actions?())));
                return None;
            }
            "textDocument/definition" => guarded(id, || self.definition(&params)),
            "textDocument/hover" => guarded(id, || self.hover(&params)),
            "shutdown" => {
                self.background.cancel_all();
                Response::new_ok(id, Value::Null)
            }
            _ => {
                Response::new_err(id, ErrorCode::MethodNotFound as i32, format!("{method} is not supported"))
            }
        })
    }

    /// Handles a notification. `None` if it is malformed, or of no concern.
    fn note(&mut self, Notification { method, params }: &Notification) -> Option<()> {
        let document = &params["textDocument"];
        match method.as_str() {
            "textDocument/didOpen" => self.open(document, &document["text"])?,
            "textDocument/didChange" => {
                self.open(document, &params["contentChanges"].as_array()?.last()?["text"])?
            }
            "textDocument/didClose" => _ = self.documents.open.remove(&self.path_of(&document["uri"])?),
            "textDocument/didSave" | "workspace/didChangeWatchedFiles" => {}
            "workspace/didChangeWorkspaceFolders" => {
                let [added, removed] = ["added", "removed"].map(|key| self.paths_of(&params["event"][key]));
                self.folders.retain(|folder| !removed.contains(folder));
                self.folders.extend(added);
            }
            "$/cancelRequest" => {
                self.background.cancel(serde_json::from_value(params["id"].clone()).ok()?);
                return Some(());
            }
            _ => return None,
        }
        self.check();
        Some(())
    }

    fn open(&mut self, document: &Value, text: &Value) -> Option<()> {
        let path = self.path_of(&document["uri"])?;
        // To the editor a lone carriage return ends a line, as it does to YAML.
        let text =
            text.as_str()?.split("\r\n").map(|it| it.replace('\r', "\n")).collect::<Vec<_>>().join("\r\n");
        let source = Source::decode(self.documents.workdir.relative(&path), SourceKind::Disk, text.into());
        let (uri, version) =
            (document["uri"].as_str()?.to_owned(), document["version"].as_i64().unwrap_or_default());
        self.documents.open.insert(path, Document { uri, version, source });
        Some(())
    }

    /// Queues a check of the workspace folders, or with no folder of the open files.
    fn check(&self) {
        let open = self.documents.open.keys().filter(|_| self.folders.is_empty());
        let folders: Vec<_> = self.folders.iter().chain(open).cloned().collect();
        if !folders.is_empty() {
            let _ = self.jobs.send(Job { folders, documents: self.documents.clone() });
        }
    }

    /// The work that gives the code actions. It is slow, because it tries the fixes.
    fn actions(&self, parameters: &Value) -> Option<impl FnOnce() -> Value + Send + use<>> {
        let range = serde_json::from_value(parameters["range"].clone()).ok()?;
        let (finished, document) = (self.latest.get()?, self.document(parameters)?.clone());
        let (documents, shows_disabled) = (self.documents.clone(), self.shows_disabled_actions);
        Some(move || actions::at(&finished, &documents, (&document, range), shows_disabled).into())
    }

    fn definition(&self, parameters: &Value) -> Option<Value> {
        let (cursor, finished) = (self.cursor(parameters)?, self.latest.get()?);
        let found = self.with_files(|files| definition::at(&cursor, &finished.analysis, files));
        Some(found.iter().filter_map(|location| self.documents.location(location)).collect())
    }

    fn hover(&self, parameters: &Value) -> Option<Value> {
        let text = hover::at(&self.cursor(parameters)?, &self.latest.get()?.analysis)?;
        Some(json!({"contents": {"kind": "markdown", "value": text}}))
    }

    fn document(&self, parameters: &Value) -> Option<&Document> {
        self.documents.open.get(&self.path_of(&parameters["textDocument"]["uri"])?)
    }

    fn cursor(&self, parameters: &Value) -> Option<Cursor> {
        let source = &self.document(parameters)?.source;
        let position: Position = serde_json::from_value(parameters["position"].clone()).ok()?;
        Some(Cursor::new(source.clone(), position.offset_in(source)?))
    }

    fn paths_of(&self, folders: &Value) -> Vec<PathBuf> {
        folders.as_array().into_iter().flatten().filter_map(|folder| self.path_of(&folder["uri"])).collect()
    }

    /// The real path of `uri`. `None` for what is no file, such as an untitled buffer.
    fn path_of(&self, uri: &Value) -> Option<PathBuf> {
        let path =
            Url::parse(uri.as_str()?).ok().filter(|url| url.scheme() == "file")?.to_file_path().ok()?;
        Some(self.with_files(|files| files.real(&path)))
    }

    /// Runs `work` on the files as they are on the disk now.
    fn with_files<T>(&self, work: impl FnOnce(&Files) -> T) -> T {
        work(&Files::new(&Disk::default(), self.documents.workdir.clone()))
    }
}
