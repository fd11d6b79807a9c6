//! Takes connections, and closes those that are slow, idle or one too many.

use std::cell::{Cell, RefCell};
use std::convert::Infallible;
use std::io;
use std::net::IpAddr;
use std::rc::Rc;
use std::time::{Duration, Instant};

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::{self, AbortHandle};
use tokio::time;

use super::Server;
use super::limits::{HEADER_BYTES, IDLE_LIMITS_AN_ANSWER};

/// What a connection may hold of a request or an answer.
const BUFFER_BYTES: usize = 32 << 10;
const LINGER: Duration = Duration::from_secs(2);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(10);

/// One connection. Its address goes no further than the count of posts.
pub struct Visit {
    pub peer: IpAddr,
    /// When its latest request began, or `None` while the server keeps it waiting.
    since: Cell<Option<Instant>>,
}

impl Visit {
    fn renew(&self) {
        self.since.set(Some(Instant::now()));
    }

    /// The time that this takes is not held against the visitor.
    pub async fn wait_for<T>(&self, work: impl Future<Output = T>) -> T {
        self.since.set(None);
        let result = work.await;
        self.renew();
        result
    }
}

#[derive(Default)]
struct Open(RefCell<Vec<(Rc<Visit>, AbortHandle)>>);

impl Open {
    fn count(&self) -> usize {
        self.0.borrow_mut().retain(|(_, task)| !task.is_finished());
        self.0.borrow().len()
    }

    /// Refusing the newcomer instead would let idle connections shut everyone out.
    fn close_stalest(&self) {
        let mut open = self.0.borrow_mut();
        let times = open.iter().map(|(visit, _)| visit.since.get());
        let stalest = times.enumerate().min_by_key(|&(_, since)| (since.is_none(), since));
        if let Some((index, _)) = stalest {
            open.swap_remove(index).1.abort();
        }
    }

    fn close_older_than(&self, age: Duration) {
        for (visit, task) in self.0.borrow().iter() {
            if visit.since.get().is_some_and(|since| since.elapsed() > age) {
                task.abort();
            }
        }
    }
}

pub async fn accept_all(listener: std::net::TcpListener, server: Rc<Server>) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    let listener = TcpListener::from_std(listener)?;
    let open = Rc::new(Open::default());
    task::spawn_local(close_slow_readers(open.clone(), server.limits.idle));
    loop {
        let accepted = listener.accept().await;
        let is_full = open.count() >= server.limits.connections;
        // A failure means that the process has run out of files, or that the visitor has gone.
        if is_full || accepted.as_ref().is_err_and(|error| !has_gone(error)) {
            open.close_stalest();
        }
        let Ok((stream, address)) = accepted else {
            time::sleep(PAUSE_AFTER_FAILURE).await;
            continue;
        };
        let visit = Rc::new(Visit { peer: address.ip(), since: Some(Instant::now()).into() });
        let task = task::spawn_local(converse(stream, visit.clone(), server.clone()));
        open.0.borrow_mut().push((visit, task.abort_handle()));
        // A flood of connections must not keep the open ones from their turn.
        task::yield_now().await;
    }
}

fn has_gone(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::ConnectionAborted | io::ErrorKind::ConnectionReset)
}

async fn close_slow_readers(open: Rc<Open>, idle: Duration) {
    loop {
        time::sleep(idle).await;
        open.close_older_than(idle * (IDLE_LIMITS_AN_ANSWER - 1));
    }
}

async fn converse(mut stream: TcpStream, visit: Rc<Visit>, server: Rc<Server>) {
    let service = service_fn(|request| {
        visit.renew();
        async { Ok::<_, Infallible>(server.answer(request, &visit).await) }
    });
    stream.set_nodelay(true).ok();
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(server.limits.idle).half_close(true);
    http.max_header_size(HEADER_BYTES).max_buf_size(BUFFER_BYTES);
    // However it ends, that is the visitor's affair, and nothing is logged.
    let ending = http.serve_connection(TokioIo::new(&mut stream), service).await;
    if ending.is_err_and(|error| error.is_timeout()) {
        return;
    }
    // Closing on a refused body that is still coming would reset the line, and lose the refusal.
    stream.shutdown().await.ok();
    time::timeout(LINGER, tokio::io::copy(&mut stream, &mut tokio::io::sink())).await.ok();
}
