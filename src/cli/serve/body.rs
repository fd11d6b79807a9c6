//! A post's body, read within its own limit and within the memory that all bodies share.

use std::sync::Arc;

use http_body_util::BodyExt;
use hyper::StatusCode;
use hyper::body::{Body as _, Incoming};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::answer::Refusal;
use super::limits::BODY_BYTES;

pub struct Body {
    pub bytes: Vec<u8>,
    /// One permit a byte, given back when the body is dropped.
    room: OwnedSemaphorePermit,
}

impl Body {
    /// Room is taken as bytes come, so a visitor who only announces a body holds none.
    pub async fn read(mut incoming: Incoming, shared: &Arc<Semaphore>) -> Result<Self, Refusal> {
        let take_room = |bytes: usize| {
            shared.clone().try_acquire_many_owned(bytes as u32).map_err(|_| Refusal::busy())
        };
        vet_length(incoming.size_hint().lower())?;
        let mut body = Self { bytes: Vec::new(), room: take_room(0)? };
        while let Some(frame) = incoming.frame().await {
            let piece = frame.map_err(Refusal::bad_request)?.into_data().unwrap_or_default();
            vet_length((body.bytes.len() + piece.len()) as u64)?;
            body.room.merge(take_room(piece.len())?);
            body.bytes.extend_from_slice(&piece);
        }
        Ok(body)
    }
}

fn vet_length(bytes: u64) -> Result<(), Refusal> {
    if bytes <= BODY_BYTES as u64 {
        return Ok(());
    }
    let error = format!("the body is larger than the limit of {} KiB", BODY_BYTES >> 10);
    Err(Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, "too_large", error))
}
