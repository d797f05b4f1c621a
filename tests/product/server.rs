//! A web server on loopback that counts its visitors.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::support::sandbox::Sandbox;

pub struct Server {
    pub url: String,
    pub files: Arc<Sandbox>,
    connections: Arc<AtomicUsize>,
}

impl Server {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let server = Self { url, files: Arc::new(Sandbox::with(files)), connections: Arc::default() };
        let (files, connections) = (Arc::downgrade(&server.files), server.connections.clone());
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                connections.fetch_add(1, Ordering::SeqCst);
                let Some(files) = files.upgrade() else { return };
                answer(&stream, &files);
            }
        });
        server
    }

    pub fn connections(&self) -> usize {
        self.connections.load(Ordering::SeqCst)
    }
}

fn answer(mut stream: &TcpStream, files: &Sandbox) {
    let head: Vec<_> =
        BufReader::new(stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let name = head.first().and_then(|line| line.split(' ').nth(1)?.rsplit('/').next());
    let body = name.and_then(|name| std::fs::read(files.path(name)).ok());
    let status = if body.is_some() { "200 OK" } else { "404 Not Found" };
    let body = body.unwrap_or_default();
    let head = format!("HTTP/1.1 {status}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n", body.len());
    // A client may hang up early.
    let _ = stream.write_all(&[head.as_bytes(), &body].concat());
}
