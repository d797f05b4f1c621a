//! A client of the language server.

use std::io::BufReader;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use lsp_server::{Message, Notification, Request};
use serde_json::{Value, json};
use url::Url;

use crate::support::sandbox::Sandbox;

pub struct Editor<'a> {
    sandbox: &'a Sandbox,
    server: Child,
    output: Receiver<Message>,
    /// The notifications that came while it waited for something else.
    unread: Vec<Notification>,
    version: i32,
}

impl<'a> Editor<'a> {
    /// `command` is the binary.
    pub fn start(sandbox: &'a Sandbox, command: Command) -> Self {
        Self::with_capabilities(sandbox, command, &json!({}))
    }

    pub fn with_capabilities(sandbox: &'a Sandbox, mut command: Command, capabilities: &Value) -> Self {
        let mut server = command.arg("server").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut stream, (sender, output)) = (BufReader::new(server.stdout.take().unwrap()), mpsc::channel());
        std::thread::spawn(move || {
            std::iter::from_fn(|| Message::read(&mut stream).ok()?)
                .try_for_each(|message| sender.send(message).ok())
        });
        let mut editor = Self { sandbox, server, output, unread: Vec::new(), version: 0 };
        editor.request("initialize", json!({"capabilities": capabilities, "rootUri": editor.uri("")}));
        editor.notify("initialized", json!({}));
        editor
    }

    pub fn uri(&self, name: &str) -> String {
        Url::from_file_path(self.sandbox.path(name)).unwrap().into()
    }

    pub fn notify(&mut self, method: &str, parameters: Value) {
        self.send(Notification::new(method.to_owned(), parameters).into());
    }

    /// The result, or the error's code.
    pub fn request(&mut self, method: &str, parameters: Value) -> Value {
        self.send(Request::new(1.into(), method.to_owned(), parameters).into());
        loop {
            match self.receive() {
                Message::Response(response) => {
                    return response.response_result.unwrap_or_else(|it| it.code.into());
                }
                Message::Notification(notification) => self.unread.push(notification),
                Message::Request(_) => {}
            }
        }
    }

    /// Opens the file with `text` in it, or replaces what it has. Nothing is saved.
    pub fn type_in(&mut self, name: &str, text: &str) {
        self.version += 1;
        let document = json!({"uri": self.uri(name), "version": self.version, "text": text});
        match self.version {
            1 => self.notify("textDocument/didOpen", json!({"textDocument": document})),
            _ => self.notify(
                "textDocument/didChange",
                json!({"textDocument": document, "contentChanges": [{"text": text}]}),
            ),
        }
    }

    /// The same, and then gives the diagnostics of that version.
    pub fn edit(&mut self, name: &str, text: &str) -> Vec<Value> {
        self.type_in(name, text);
        let version = self.version;
        self.diagnostics(name, |published| published["version"] == version)
    }

    /// The next that are published for the file and are `wanted`.
    pub fn diagnostics(&mut self, name: &str, wanted: impl Fn(&Value) -> bool) -> Vec<Value> {
        let uri = self.uri(name);
        loop {
            if let Some(position) =
                self.unread.iter().position(|it| it.params["uri"] == uri && wanted(&it.params))
            {
                return self.unread.remove(position).params["diagnostics"].as_array().unwrap().clone();
            }
            if let Message::Notification(notification) = self.receive() {
                self.unread.push(notification);
            }
        }
    }

    /// With the cursor on the first `word` of the file as it is saved.
    pub fn ask(&mut self, method: &str, name: &str, word: &str) -> Value {
        let text = self.sandbox.read(name);
        self.edit(name, &text);
        let (character, line) =
            text.lines().zip(0..).find_map(|(line, number)| Some((line.find(word)?, number))).unwrap();
        self.request(method, json!({"textDocument": {"uri": self.uri(name)}, "position": {"line": line, "character": character}}))
    }

    /// Gives the server's exit code.
    pub fn quit(mut self) -> Option<i32> {
        self.request("shutdown", Value::Null);
        self.notify("exit", Value::Null);
        self.server.wait().unwrap().code()
    }

    fn send(&mut self, message: Message) {
        message.write(self.server.stdin.as_mut().unwrap()).unwrap();
    }

    fn receive(&mut self) -> Message {
        self.output
            .recv_timeout(Duration::from_secs(40))
            .unwrap_or_else(|why| panic!("{why}, after {:?}", self.unread))
    }
}
