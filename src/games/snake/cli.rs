//! Snake on the command line. An empty `impl` takes the kit's defaults.

use serde_json::{Value, json};

use super::bot::Greedy;
use super::sim::Snake;
use crate::kit::{Benchmarks, Bots, Content, Describe, Flags, MakeBot, Samples, random_bot};

impl Describe for Snake {
    fn describe(&self) -> Value {
        json!({"body": self.body, "apple": self.apple})
    }
}

impl Bots for Snake {
    const BOTS: &'static [(&'static str, MakeBot<Self>)] =
        &[("random", random_bot), ("greedy", |_| Box::new(Greedy))];

    type Digest = ();

    fn digest(&self) {}
}

impl Flags for Snake {}
impl Content for Snake {}
impl Benchmarks for Snake {}
impl Samples for Snake {}
