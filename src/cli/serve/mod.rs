//! `serve`: hosts the built site and its daily boards. `docs/make/server.md` is its manual.
//!
//! One thread answers every request. Replays are played, and runs written, on the threads of `queue`.

mod answer;
mod api;
mod body;
mod calendar;
mod connections;
mod database;
mod entries;
mod limits;
mod owner;
mod posting;
mod queue;
mod rate;
mod site;
mod standings;
#[cfg(test)]
mod tests;

use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::path::Path;
use std::rc::Rc;

use hyper::Request;
use hyper::body::Incoming;

use super::args::Args;
use super::console::print;
use answer::Answer;
use api::Api;
use connections::Visit;
use database::Database;
use limits::Limits;
use site::Site;

const USUAL_PORT: u16 = 8080;
/// They read the site's files.
const FILE_THREADS: usize = 4;

pub fn run(mut args: Args) -> Result<(), String> {
    match args.word().as_deref() {
        None => {
            let (listener, server) = prepare(args)?;
            let address = listener.local_addr().map_err(|error| error.to_string())?;
            print(&format!("Serving http://{address}/"))?;
            server.run(listener)
        }
        Some("list") => owner::list(args),
        Some("remove") => owner::remove(args),
        Some("samples") => owner::samples(args),
        Some(word) => Err(format!("serve takes `list`, `remove` or `samples`, not {word:?}")),
    }
}

struct Server {
    site: Site,
    api: Api,
    limits: Limits,
}

fn prepare(mut args: Args) -> Result<(TcpListener, Server), String> {
    let folder = args.value("site")?.ok_or("serve needs --site DIR, such as dist/web")?;
    let file = args.value("db")?.ok_or("serve needs --db FILE, where the boards are kept")?;
    let port = args.number("port", 0..=u16::MAX)?.unwrap_or(USUAL_PORT);
    let host: IpAddr = match args.value("host")? {
        None => Ipv4Addr::LOCALHOST.into(),
        Some(host) => host.parse().map_err(|_| {
            format!("--host takes an IP address, such as 0.0.0.0 for all of them, not {host:?}")
        })?,
    };
    let limits = Limits::read(&mut args)?;
    args.finish()?;

    let site = Site::open(Path::new(&folder)).map_err(|cause| format!("{folder}: {cause}"))?;
    if site.holds(Path::new(&file)) {
        return Err(format!("{file}: it lies in the site, where anyone could download it"));
    }
    let address = SocketAddr::new(host, port);
    let listener = TcpListener::bind(address).map_err(|error| format!("{address}: {error}"))?;
    let in_file = |cause: String| format!("{file}: {cause}");
    let writer = Database::open_or_create(Path::new(&file)).map_err(in_file)?;
    let reader = writer.open_again().map_err(in_file)?;
    Ok((listener, Server { site, api: Api::start(reader, writer, limits), limits }))
}

impl Server {
    /// Until the process is ended. Nothing needs saving first.
    fn run(self, listener: TcpListener) -> Result<(), String> {
        let mut builder = tokio::runtime::Builder::new_current_thread();
        let runtime = builder.enable_all().max_blocking_threads(FILE_THREADS).build();
        let runtime = runtime.map_err(|error| error.to_string())?;
        let serving = connections::accept_all(listener, Rc::new(self));
        tokio::task::LocalSet::new().block_on(&runtime, serving).map_err(|error| error.to_string())
    }

    async fn answer(&self, request: Request<Incoming>, visit: &Visit) -> Answer {
        let answer = if request.uri().path().starts_with("/api/") {
            self.api.answer(request, visit).await
        } else {
            self.site.answer(request).await
        };
        answer::finished(answer)
    }
}
