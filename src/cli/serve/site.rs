//! The site's files. Its first page is given the script that talks to the boards.

use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use http_body_util::BodyExt;
use hyper::body::Incoming;
use hyper::header::{self, HeaderValue};
use hyper::{Request, StatusCode};
use percent_encoding::percent_decode_str;
use tokio::task::spawn_blocking;
use tower_http::services::ServeFile;
use xxhash_rust::xxh64::xxh64;

use super::answer::{self, Answer, Refusal, expect_method};

const INDEX: &str = "index.html";
const BOARDS_SCRIPT: &str = concat!(
    "<script>(() => {\n\"use strict\";\n",
    include_str!("../../../assets/web/boards.js"),
    "})();</script>",
);
const CHUNK_BYTES: usize = 32 << 10;
/// As `scripts/web_site.py` writes them.
const HASH_DIGITS: usize = 12;

/// The folder is looked up for each request, so that a new build can take its place.
#[derive(Clone)]
pub struct Site(PathBuf);

enum Found {
    FirstPage(Vec<u8>),
    File(PathBuf),
}

impl Site {
    pub fn open(folder: &Path) -> Result<Self, String> {
        let site = Self(folder.to_owned());
        folder.read_dir().map_err(|error| error.to_string())?;
        match site.find("/") {
            Some(_) => Ok(site),
            None => Err(format!("it has no {INDEX}; `scripts/web` builds the site in dist/web")),
        }
    }

    /// Whether this file is in the site, or would be once made.
    pub fn holds(&self, file: &Path) -> bool {
        let folder = || fs::canonicalize(std::path::absolute(file)?.parent().unwrap_or(file));
        let place: io::Result<PathBuf> = fs::canonicalize(file).or_else(|_| folder());
        fs::canonicalize(&self.0).is_ok_and(|root| place.is_ok_and(|it| it.starts_with(root)))
    }

    /// Only a plain file whose real place, after any links, is in the site and is not hidden.
    fn find(&self, address: &str) -> Option<Found> {
        let decoded = percent_decode_str(address.strip_prefix('/')?).decode_utf8().ok()?;
        let is_folder = decoded.is_empty() || decoded.ends_with('/');
        let asked = PathBuf::from(format!("{decoded}{}", if is_folder { INDEX } else { "" }));
        // Some systems take these for a folder's end or a drive.
        if decoded.contains(['\\', ':']) || !is_public(&asked) {
            return None;
        }
        let root = fs::canonicalize(&self.0).ok()?;
        let file = fs::canonicalize(root.join(&asked)).ok().filter(|file| file.is_file())?;
        if !is_public(file.strip_prefix(&root).ok()?) {
            return None;
        }
        if asked == Path::new(INDEX) {
            return fs::read(file).ok().map(Found::FirstPage);
        }
        Some(Found::File(file))
    }

    pub async fn answer(&self, request: Request<Incoming>) -> Result<Answer, Refusal> {
        expect_method(request.method(), "GET, HEAD")?;
        let site = self.clone();
        let address = request.uri().path().to_owned();
        match spawn_blocking(move || site.find(&address)).await.map_err(Refusal::fault)? {
            Some(Found::FirstPage(page)) => Ok(first_page(&page, &request)),
            Some(Found::File(file)) => send_file(&file, request).await,
            None => Err(Refusal::not_found("the site has no such file")),
        }
    }
}

fn is_public(path: &Path) -> bool {
    path.components().all(|part| match part {
        Component::Normal(name) => name == ".well-known" || name.as_encoded_bytes()[0] != b'.',
        _ => false,
    })
}

/// The script is inline, so that the offline copy has it and can keep a run for later.
fn first_page(page: &[u8], request: &Request<Incoming>) -> Answer {
    const HEAD_END: &[u8] = b"</head>";
    let end = page.windows(HEAD_END.len()).position(|it| it.eq_ignore_ascii_case(HEAD_END));
    let marked = match end.map(|end| page.split_at(end)) {
        Some((head, rest)) => [head, BOARDS_SCRIPT.as_bytes(), rest].concat(),
        None => page.to_vec(),
    };
    let tag = format!("\"{:016x}\"", xxh64(&marked, 0));
    let held = request.headers().get(header::IF_NONE_MATCH).and_then(|it| it.to_str().ok());
    let mut answer = answer::whole(marked);
    if held.is_some_and(|held| held.contains(&tag)) {
        answer = answer::whole("");
        *answer.status_mut() = StatusCode::NOT_MODIFIED;
    }
    answer.headers_mut().extend(HeaderValue::try_from(tag).ok().map(|tag| (header::ETAG, tag)));
    answer::set(&mut answer, header::CONTENT_TYPE, "text/html; charset=utf-8");
    answer::set(&mut answer, header::CACHE_CONTROL, "no-cache");
    answer
}

async fn send_file(file: &Path, mut request: Request<Incoming>) -> Result<Answer, Refusal> {
    let is_hashed = has_hash(file);
    // `ServeFile` does not look at this, and a piece of a changed file would spoil the rest.
    if !is_hashed && request.headers().contains_key(header::IF_RANGE) {
        request.headers_mut().remove(header::RANGE);
    }
    let mut sender =
        ServeFile::new(file).with_buf_chunk_size(CHUNK_BYTES).ignore_multi_range_requests(true);
    let sent = sender.try_call(request).await;
    let sent = sent.map_err(|error| Refusal::fault(format!("{}: {error}", file.display())))?;
    let mut answer = sent.map(BodyExt::boxed_unsync);
    let is_lasting = is_hashed && !answer.status().is_client_error();
    let caching = if is_lasting { "public, max-age=31536000, immutable" } else { "no-cache" };
    answer::set(&mut answer, header::CACHE_CONTROL, caching);
    if let Some(kind) = answer.headers_mut().get_mut(header::CONTENT_TYPE) {
        // A file with no ending, such as the licence, is text.
        let known = file.extension().and(kind.to_str().ok()).unwrap_or("text/plain");
        if known.starts_with("text/") {
            *kind = format!("{known}; charset=utf-8").try_into().map_err(Refusal::fault)?;
        }
    }
    Ok(answer)
}

/// Such a name changes whenever the file does.
fn has_hash(file: &Path) -> bool {
    let is_hash =
        |part: &str| part.len() == HASH_DIGITS && part.bytes().all(|it| it.is_ascii_hexdigit());
    file.file_name().is_some_and(|name| name.to_string_lossy().split('.').skip(1).any(is_hash))
}
