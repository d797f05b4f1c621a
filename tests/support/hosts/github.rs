//! The comments of one pull request, as GitHub's REST API serves them.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use serde_json::{Value, json};

/// A workflow's token with `pull-requests: write`, one without, and a person's.
pub const TOKENS: [&str; 3] = ["token-that-writes", "token-that-reads", "token-of-a-person"];
const COMMENTS: &str = "/repos/OWNER/shop/issues/7/comments";

pub struct GitHub {
    pub url: String,
    pub comments: Arc<Mutex<Vec<Value>>>,
}

impl GitHub {
    /// It starts with `bodies`, all by a visitor.
    pub fn start(bodies: impl Iterator<Item = String>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let user = json!({"login": "visitor", "type": "User"});
        let comments = bodies.zip(1..).map(|(body, id)| json!({"id": id, "body": body, "user": user}));
        let github = Self {
            url: format!("http://{}", listener.local_addr().unwrap()),
            comments: Arc::new(Mutex::new(comments.collect())),
        };
        let (url, comments) = (github.url.clone(), github.comments.clone());
        std::thread::spawn(move || {
            listener.incoming().flatten().for_each(|it| _ = serve(&it, &url, &mut comments.lock().unwrap()))
        });
        github
    }
}

fn serve(mut stream: &TcpStream, url: &str, comments: &mut Vec<Value>) -> io::Result<()> {
    let mut reader = BufReader::new(stream);
    let head: Vec<_> = (&mut reader).lines().map_while(Result::ok).take_while(|it| !it.is_empty()).collect();
    let header = |name: &str| head.iter().find_map(|line| line.strip_prefix(name)).unwrap_or_default();
    let mut body = vec![0; header("Content-Length: ").parse().unwrap_or(0)];
    reader.read_exact(&mut body)?;
    let body = serde_json::from_slice::<Value>(&body).unwrap_or_default()["body"].take();
    let [method, target, ..] = head[0].split(' ').collect::<Vec<_>>()[..] else { panic!("{head:?}") };
    let (path, query) = target.split_once('?').unwrap_or((target, ""));
    let number = |key: &str, default: usize| {
        query.split('&').find_map(|it| it.strip_prefix(key)?.parse().ok()).unwrap_or(default)
    };
    let token = header("Authorization: Bearer ");
    let user = if token == TOKENS[2] {
        json!({"login": "owner", "type": "User"})
    } else {
        json!({"login": "github-actions[bot]", "type": "Bot"})
    };
    let edited =
        path.strip_prefix("/repos/OWNER/shop/issues/comments/").and_then(|id| id.parse::<usize>().ok());
    let (refusal, mut link) = (json!({"message": "Resource not accessible by integration"}), String::new());
    let (status, answer) = match (method, path, edited) {
        _ if !TOKENS.contains(&token) => (401, json!({"message": "Bad credentials"})),
        ("GET", "/user", _) if token == TOKENS[2] => (200, user),
        ("GET", "/user", _) => (403, refusal),
        ("GET", COMMENTS, _) => {
            let (size, page) = (number("per_page=", 30).min(100), number("page=", 1));
            if page * size < comments.len() {
                link = format!("link: <{url}{COMMENTS}?per_page={size}&page={}>; rel=\"next\"\r\n", page + 1);
            }
            (200, comments.iter().skip((page - 1) * size).take(size).cloned().collect())
        }
        _ if token == TOKENS[1] => (403, refusal),
        _ if body.as_str().is_none_or(|text| text.chars().count() > 65_536) => {
            (422, json!({"message": "Validation Failed"}))
        }
        ("POST", COMMENTS, _) => {
            comments.push(json!({"id": comments.len() + 1, "body": body, "user": user}));
            (201, comments[comments.len() - 1].clone())
        }
        ("PATCH", _, Some(id)) => {
            comments[id - 1]["body"] = body;
            (200, comments[id - 1].clone())
        }
        _ => (404, json!({"message": "Not Found"})),
    };
    let answer = answer.to_string();
    write!(
        stream,
        "HTTP/1.1 {status} -\r\nConnection: close\r\nContent-Length: {}\r\n{link}\r\n{answer}",
        answer.len()
    )
}
