//! The addresses under `/api/`.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use hyper::body::{Bytes, Incoming};
use hyper::{Request, StatusCode, Uri};
use tokio::sync::Semaphore;
use tokio::time;

use super::answer::{self, Answer, Refusal, expect_method};
use super::body::Body;
use super::calendar::{self, Phase};
use super::connections::Visit;
use super::database::Database;
use super::entries::{Board, Entry};
use super::limits::{HELD_BODY_BYTES, Limits};
use super::posting::Desk;
use super::queue::Queue;
use super::rate::{self, Rate};
use crate::harness::referee::Referee;

const READING: &str = "GET, HEAD";
const MOST_KEPT_BOARDS: usize = 64;
const MOST_CREW_BYTES: usize = 32;

pub struct Api {
    database: Database,
    kept: RefCell<KeptBoards>,
    queue: Queue,
    rate: RefCell<Rate>,
    started: Instant,
    /// One permit a byte.
    room_for_bodies: Arc<Semaphore>,
    limits: Limits,
}

/// The first pages of boards, open or closed, until the database next changes.
#[derive(Default)]
struct KeptBoards {
    revision: i64,
    texts: HashMap<(Board, bool), Bytes>,
}

impl Api {
    pub fn start(reader: Database, writer: Database, limits: Limits) -> Self {
        Self {
            database: reader,
            kept: RefCell::default(),
            queue: Queue::start(Desk { database: Mutex::new(writer), limits }),
            rate: Rate::new(limits.posts_per_minute).into(),
            started: Instant::now(),
            room_for_bodies: Semaphore::new(HELD_BODY_BYTES).into(),
            limits,
        }
    }

    pub async fn answer(
        &self,
        request: Request<Incoming>,
        visit: &Visit,
    ) -> Result<Answer, Refusal> {
        let uri = request.uri().clone();
        let parts: Vec<_> = uri.path().split('/').skip(2).collect();
        expect_method(request.method(), if parts == ["runs"] { "POST" } else { READING })?;
        let text = match parts[..] {
            ["runs"] => self.post(request, visit).await?,
            ["runs", id] => self.run(id)?,
            ["boards", game, day] => self.board(game, day, &uri)?,
            _ => return Err(Refusal::not_found("the API has no such address")),
        };
        Ok(answer::json(text))
    }

    fn is_closed(&self, board: &Board) -> bool {
        let phase = |day| calendar::phase(day, calendar::now(), self.limits.grace_seconds);
        board.day().map(phase) == Some(Phase::Closed)
    }

    fn entry(&self, id: &str) -> Result<Entry, Refusal> {
        let entry = id.parse().ok().map(|id| self.database.entry(id)).transpose()?;
        entry.flatten().ok_or_else(|| Refusal::not_found("there is no such entry"))
    }

    fn run(&self, id: &str) -> Result<Bytes, Refusal> {
        let entry = self.entry(id)?;
        let mut described = self.database.describe_entry(&entry)?;
        if self.is_closed(&entry.board)
            && let Some(code) = self.database.code(entry.id)?
        {
            described["code"] = code.into();
        }
        Ok(described.to_string().into())
    }

    fn board(&self, game: &str, day: &str, uri: &Uri) -> Result<Bytes, Refusal> {
        Referee::of_game(game).ok_or_else(|| Refusal::not_found("there is no such game"))?;
        let day = calendar::read_day(day)
            .ok_or_else(|| Refusal::bad_request("a day is written YYYY-MM-DD"))?;
        let crew = parameter(uri, "crew").unwrap_or_default();
        if crew.len() > MOST_CREW_BYTES {
            return Err(Refusal::not_found("there is no such crew"));
        }
        let board = Board::new(game, day, crew);
        let is_closed = self.is_closed(&board);
        let describe = |after| {
            let described = self.database.describe_board(&board, after, is_closed)?;
            Ok::<Bytes, Refusal>(described.to_string().into())
        };
        if let Some(id) = parameter(uri, "after") {
            return describe(Some(&self.entry(id)?));
        }
        let revision = self.database.revision()?;
        let mut kept = self.kept.borrow_mut();
        if kept.revision != revision || kept.texts.len() >= MOST_KEPT_BOARDS {
            *kept = KeptBoards { revision, ..KeptBoards::default() };
        }
        let key = (board.clone(), is_closed);
        if let Some(text) = kept.texts.get(&key) {
            return Ok(text.clone());
        }
        Ok(kept.texts.entry(key).or_insert(describe(None)?).clone())
    }

    async fn post(&self, request: Request<Incoming>, visit: &Visit) -> Result<Bytes, Refusal> {
        let visitor = rate::visitor(visit.peer, request.headers(), self.limits.proxies);
        self.rate.borrow_mut().admit(visitor, self.started.elapsed()).map_err(|wait| {
            let seconds = wait.as_secs() + 1;
            let error = format!("too many posts; try again in {seconds} s");
            Refusal::new(StatusCode::TOO_MANY_REQUESTS, "too_often", error).retry_after(seconds)
        })?;
        let idle = self.limits.idle;
        let body = time::timeout(idle, Body::read(request.into_body(), &self.room_for_bodies))
            .await
            .map_err(|_| {
                let error = format!("the body took more than the limit of {idle:?}");
                Refusal::new(StatusCode::REQUEST_TIMEOUT, "slow_request", error)
            })??;
        Ok(visit.wait_for(self.queue.post(body)).await?.to_string().into())
    }
}

fn parameter<'a>(uri: &'a Uri, name: &str) -> Option<&'a str> {
    uri.query()?.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}
