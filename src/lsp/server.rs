//! The protocol's messages. Requests are answered from the last check.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};

use anyhow::{Context, Result};
use lsp_server::{Connection, ErrorCode, Message, Notification, Request, Response};
use serde_json::{Value, json};
use url::Url;

use super::analysis::{Document, Documents};
use super::backend::Backend;
use super::cursor::Cursor;
use super::positions::Position;
use super::worker::{Job, Latest, Worker};
use super::{actions, definition, hover};
use crate::source::{Source, SourceKind};
use crate::vfs::{Disk, Files};

/// The editor sends a document's whole text with each change.
const FULL_SYNC: u8 = 1;

/// As deep as the main thread's stack, on which the other commands check.
const STACK_SIZE: usize = 8 << 20;

const CODE_ACTION: &str = "textDocument/codeAction";

#[derive(Clone)]
struct Server {
    backend: Arc<dyn Backend>,
    folders: Vec<PathBuf>,
    documents: Documents,
    latest: Latest,
    jobs: Sender<Job>,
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
        backend: backend.clone(),
        pages,
        latest: latest.clone(),
        send: Box::new(move |message| _ = sender.send(message)),
    };
    let thread = || std::thread::Builder::new().stack_size(STACK_SIZE);
    thread().spawn(move || worker.run(&queue))?;
    // Trying a fix takes a few checks, so code actions are answered on a thread of their own.
    let ((slow_requests, queue), sender) = (mpsc::channel::<(Server, Request)>(), connection.sender.clone());
    thread().spawn(move || {
        queue.iter().for_each(|(server, request)| _ = sender.send(server.respond(request).into()))
    })?;
    let documents = Documents { open: BTreeMap::new(), workdir: Disk::default().workdir()? };
    let mut server = Server { backend, folders: Vec::new(), documents, latest, jobs };
    server.folders = server.paths_of(&client["workspaceFolders"]);
    if server.folders.is_empty() {
        server.folders.extend(server.path_of(&client["rootUri"]));
    }
    server.check();
    let mut is_shut_down = false;
    for message in &connection.receiver {
        match message {
            Message::Request(request) if request.method == CODE_ACTION => {
                _ = slow_requests.send((server.clone(), request))
            }
            Message::Request(request) => {
                is_shut_down |= request.method == "shutdown";
                connection.sender.send(server.respond(request).into())?;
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

impl Server {
    fn respond(&self, Request { id, method, params }: Request) -> Response {
        let answer = |answer: fn(&Self, &Value) -> Option<Value>| {
            catch_unwind(AssertUnwindSafe(|| answer(self, &params)))
        };
        let result = match method.as_str() {
            CODE_ACTION => answer(Self::actions),
            "textDocument/definition" => answer(Self::definition),
            "textDocument/hover" => answer(Self::hover),
            "shutdown" => Ok(None),
            _ => {
                return Response::new_err(
                    id,
                    ErrorCode::MethodNotFound as i32,
                    format!("{method} is not supported"),
                );
            }
        };
        match result {
            Ok(value) => Response::new_ok(id, value),
            Err(_) => {
                Response::new_err(id, ErrorCode::InternalError as i32, "a fault in kubehazard".to_owned())
            }
        }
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

    /// The workspace folders, or with no folder the open files.
    fn targets(&self) -> Vec<PathBuf> {
        let open = self.documents.open.keys().filter(|_| self.folders.is_empty());
        self.folders.iter().chain(open).cloned().collect()
    }

    /// Queues a check.
    fn check(&self) {
        let folders = self.targets();
        if !folders.is_empty() {
            let _ = self.jobs.send(Job { folders, documents: self.documents.clone() });
        }
    }

    fn actions(&self, parameters: &Value) -> Option<Value> {
        let range = serde_json::from_value(parameters["range"].clone()).ok()?;
        let unsound = |findings: &_| {
            let tried = self.backend.unsound_fixes(&self.targets(), self.documents.edited(), findings);
            tried.unwrap_or_else(|_| findings.clone())
        };
        let (analysis, document) = (self.latest.get()?, self.document(parameters)?);
        Some(actions::at(&analysis, &self.documents, (document, range), unsound).into())
    }

    fn definition(&self, parameters: &Value) -> Option<Value> {
        let (cursor, analysis) = (self.cursor(parameters)?, self.latest.get()?);
        let found = self.with_files(|files| definition::at(&cursor, &analysis, files));
        Some(found.iter().filter_map(|location| self.documents.location(location)).collect())
    }

    fn hover(&self, parameters: &Value) -> Option<Value> {
        let text = hover::at(&self.cursor(parameters)?, &*self.latest.get()?)?;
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
