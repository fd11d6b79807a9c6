//! A visitor who writes requests by hand, so that it can also write bad ones.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use serde_json::{Value, json};

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

#[derive(Clone, Copy)]
pub struct Client(pub SocketAddr);

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    head: String,
    pub body: String,
}

impl Reply {
    /// All that comes until the server closes the connection.
    pub fn read(mut stream: TcpStream) -> Option<Self> {
        let mut text = String::new();
        stream.read_to_string(&mut text).ok()?;
        let (head, body) = text.split_once("\r\n\r\n")?;
        Some(Self { status: head.get(9..12)?.parse().ok()?, head: head.into(), body: body.into() })
    }

    pub fn header(&self, name: &str) -> &str {
        self.head.lines().find_map(|it| it.strip_prefix(name)?.strip_prefix(": ")).unwrap_or("")
    }

    pub fn json(&self) -> Value {
        assert_eq!(self.header("content-type"), "application/json", "{self:?}");
        serde_json::from_str(&self.body).unwrap()
    }

    /// The status and the reason of a refusal, which must also explain itself in words.
    pub fn refusal(&self) -> String {
        let body = self.json();
        assert!(body["error"].as_str().is_some_and(|it| (9..=300).contains(&it.len())), "{self:?}");
        format!("{} {}", self.status, body["reason"].as_str().unwrap())
    }

    pub fn accepted(&self) -> Value {
        assert_eq!(self.status, 200, "{self:?}");
        self.json()
    }
}

pub fn request(line: &str, headers: &str, body: &str) -> String {
    let length = body.len();
    format!(
        "{line} HTTP/1.1\r\nConnection: close\r\nContent-Length: {length}\r\n{headers}\r\n{body}"
    )
}

pub fn post_of(name: &str, code: &str) -> String {
    request("POST /api/runs", "", &json!({"name": name, "code": code}).to_string())
}

impl Client {
    pub fn try_begin(self, text: &str) -> Option<TcpStream> {
        let mut stream = TcpStream::connect(self.0).ok()?;
        stream.set_read_timeout(Some(PATIENCE)).ok()?;
        stream.write_all(text.as_bytes()).ok()?;
        Some(stream)
    }

    pub fn begin(self, text: &str) -> TcpStream {
        self.try_begin(text).unwrap()
    }

    pub fn send(self, text: &str) -> Reply {
        Reply::read(self.begin(text)).unwrap()
    }

    pub fn get(self, path: &str) -> Reply {
        self.get_with(path, "")
    }

    pub fn get_with(self, path: &str, headers: &str) -> Reply {
        self.send(&request(&format!("GET {path}"), headers, ""))
    }

    pub fn post(self, name: &str, code: &str) -> Reply {
        self.send(&post_of(name, code))
    }
}
