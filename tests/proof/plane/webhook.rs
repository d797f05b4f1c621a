//! A real mutating webhook that appends a volume and its mounts without creating their lists.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use rustls::pki_types::PrivatePkcs8KeyDer;
use rustls::{ServerConfig, ServerConnection, StreamOwned};
use serde_json::{Value, json};

use super::Credentials;

pub struct AppendingWebhook {
    pub client_config: Value,
}

impl AppendingWebhook {
    #[expect(deprecated, reason = "ring lacks post-quantum ciphers, which a test on loopback can do without")]
    pub fn start(credentials: &Credentials) -> Self {
        let key = PrivatePkcs8KeyDer::from(credentials.key.serialize_der());
        let tls = ServerConfig::builder_with_provider(Arc::new(rustls::crypto::ring::default_provider()))
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_no_client_auth()
            .with_single_cert(vec![credentials.certificate.der().clone()], key.into());
        let (tls, listener) = (Arc::new(tls.unwrap()), TcpListener::bind("127.0.0.1:0").unwrap());
        let url = format!("https://{}/", listener.local_addr().unwrap());
        std::thread::spawn(move || {
            for connection in listener.incoming().flatten() {
                let tls = tls.clone();
                std::thread::spawn(move || answer(connection, tls));
            }
        });
        Self {
            client_config: json!({"url": url, "caBundle": BASE64_STANDARD.encode(credentials.certificate.pem())}),
        }
    }
}

/// One request a connection.
fn answer(connection: TcpStream, tls: Arc<ServerConfig>) -> Option<()> {
    let mut stream = BufReader::new(StreamOwned::new(ServerConnection::new(tls).ok()?, connection));
    let headers: Vec<_> =
        stream.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let length =
        headers.iter().find_map(|line| line.to_lowercase().strip_prefix("content-length: ")?.parse().ok())?;
    let review: Value = serde_json::from_reader(stream.by_ref().take(length)).ok()?;
    let body = respond(&review["request"]).to_string();
    let head = format!(
        "HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nConnection: close\r\nContent-Length: {}",
        body.len()
    );
    write!(stream.get_mut(), "{head}\r\n\r\n{body}").and_then(|()| stream.get_mut().flush()).ok()
}

fn respond(request: &Value) -> Value {
    let mut patch = Vec::new();
    if request["kind"]["kind"] == "Pod" && request["operation"] == "CREATE" {
        patch.push(
            json!({"op": "add", "path": "/spec/volumes/-", "value": {"name": "appended", "emptyDir": {}}}),
        );
        for index in 0..request["object"]["spec"]["containers"].as_array().map_or(0, Vec::len) {
            let path = format!("/spec/containers/{index}/volumeMounts/-");
            patch.push(
                json!({"op": "add", "path": path, "value": {"name": "appended", "mountPath": "/appended"}}),
            );
        }
    }
    let patch = BASE64_STANDARD.encode(Value::from(patch).to_string());
    let response = json!({"uid": request["uid"], "allowed": true, "patchType": "JSONPatch", "patch": patch});
    json!({"apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview", "response": response})
}
