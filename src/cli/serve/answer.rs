//! Answers and refusals, as they go out.

use std::io;

use http_body_util::combinators::UnsyncBoxBody;
use http_body_util::{BodyExt, Full};
use hyper::body::Bytes;
use hyper::header::{self, HeaderName, HeaderValue};
use hyper::{Method, Response, StatusCode};
use serde_json::{Value, json};

use crate::harness::referee::Foul;

/// A refusal may quote the request, which can be long.
const MOST_ERROR_BYTES: usize = 300;

pub type Answer = Response<UnsyncBoxBody<Bytes, io::Error>>;

#[derive(Debug)]
pub struct Refusal {
    status: StatusCode,
    /// `reason` for programs, and `error` for people.
    body: Value,
    header: Option<(HeaderName, HeaderValue)>,
}

impl Refusal {
    pub fn new(status: StatusCode, reason: &str, error: impl ToString) -> Self {
        let mut error = error.to_string();
        error.truncate(error.floor_char_boundary(MOST_ERROR_BYTES));
        Self { status, body: json!({"reason": reason, "error": error}), header: None }
    }

    pub fn bad_request(error: impl ToString) -> Self {
        Self::new(StatusCode::BAD_REQUEST, "bad_request", error)
    }

    pub fn not_found(error: impl ToString) -> Self {
        Self::new(StatusCode::NOT_FOUND, "not_found", error)
    }

    /// For a run that can be read, but has no place on a board.
    pub fn of_run(reason: &str, error: impl ToString) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, reason, error)
    }

    pub fn busy() -> Self {
        let error = "too many runs are waiting to be verified";
        Self::new(StatusCode::SERVICE_UNAVAILABLE, "busy", error).retry_after(10)
    }

    /// The cause is for the owner alone.
    pub fn fault(cause: impl std::fmt::Display) -> Self {
        use io::Write;
        // `eprintln!` would panic if the log's reader had gone.
        writeln!(io::stderr(), "pocket-arcade: {cause}").ok();
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "fault", "the server has a fault")
    }

    pub fn retry_after(self, seconds: u64) -> Self {
        Self { header: Some((header::RETRY_AFTER, seconds.into())), ..self }
    }

    pub fn with(mut self, field: &str, value: Value) -> Self {
        self.body[field] = value;
        self
    }
}

impl From<Foul> for Refusal {
    fn from(foul: Foul) -> Self {
        Self::of_run((&foul).into(), &foul)
    }
}

impl From<rusqlite::Error> for Refusal {
    fn from(error: rusqlite::Error) -> Self {
        Self::fault(format!("the database: {error}"))
    }
}

/// `allowed` is as the header `Allow` has it.
pub fn expect_method(method: &Method, allowed: &'static str) -> Result<(), Refusal> {
    if allowed.split(", ").any(|name| name == method) {
        return Ok(());
    }
    let error = format!("this address takes {allowed}");
    let header = Some((header::ALLOW, HeaderValue::from_static(allowed)));
    Err(Refusal { header, ..Refusal::new(StatusCode::METHOD_NOT_ALLOWED, "bad_method", error) })
}

pub fn set(answer: &mut Answer, name: HeaderName, value: &'static str) {
    answer.headers_mut().insert(name, HeaderValue::from_static(value));
}

pub fn whole(bytes: impl Into<Bytes>) -> Answer {
    Response::new(Full::new(bytes.into()).map_err(|never| match never {}).boxed_unsync())
}

pub fn json(text: impl Into<Bytes>) -> Answer {
    let mut answer = whole(text);
    set(&mut answer, header::CONTENT_TYPE, "application/json");
    set(&mut answer, header::CACHE_CONTROL, "no-store");
    answer
}

pub fn finished(answer: Result<Answer, Refusal>) -> Answer {
    let mut answer = answer.unwrap_or_else(|refusal| {
        let mut answer = json(refusal.body.to_string());
        *answer.status_mut() = refusal.status;
        answer.headers_mut().extend(refusal.header);
        answer
    });
    set(&mut answer, header::X_CONTENT_TYPE_OPTIONS, "nosniff");
    // A game in a sandboxed frame has no origin. Nothing here is private, and there are no cookies.
    set(&mut answer, header::ACCESS_CONTROL_ALLOW_ORIGIN, "*");
    answer
}
