//! The end of a modded balance report: each of the packs' jobs, cards and relics beside its built-in peers.

use super::report::{CardRecord, Digest, Share, card_records};
use crate::games::deck::sim::{CardId, JobId, RelicId, Role};

pub fn write(runs: &[&Digest]) -> String {
    let tables = [jobs(runs), cards(runs), relics(runs)];
    let tables: Vec<_> = tables.into_iter().flatten().collect();
    format!("FROM THE PACKS\n\n{}", tables.join("\n"))
}

/// `None` with no rows.
fn table(heading: [&str; 6], rows: Vec<[String; 6]>, note: &str) -> Option<String> {
    let line = |[id, count, a, b, c, d]: &[String; 6]| {
        format!("{id:<22}{count:>8}{a:>11}{b:>11}{c:>11}{d:>11}").trim_end().to_owned() + "\n"
    };
    let lines: String = [heading.map(String::from)].iter().chain(&rows).map(line).collect();
    (!rows.is_empty()).then(|| format!("{lines}({note})\n"))
}

fn wins<'a>(runs: impl Iterator<Item = &'a &'a Digest>) -> Share {
    let mut share = Share::default();
    runs.for_each(|run| share.add(run.won));
    share
}

fn sum(shares: impl Iterator<Item = Share>) -> Share {
    let add = |a: Share, b: Share| Share { part: a.part + b.part, whole: a.whole + b.whole };
    shares.fold(Share::default(), add)
}

fn jobs(runs: &[&Digest]) -> Option<String> {
    let wins_of = |job: JobId| {
        wins(runs.iter().filter(|run| run.role.lineage().any(|role| role == Role::Job(job))))
    };
    let row = |job: JobId| {
        let siblings = job.def().parent.path().branches.iter().copied();
        let peers = sum(siblings.filter(|it| !it.label().is_from_a_pack).map(wins_of));
        let own = wins_of(job);
        [job.id().into(), own.whole.to_string(), own.cell(), peers.cell(), "".into(), "".into()]
    };
    let rows = JobId::all().filter(|job| job.label().is_from_a_pack).map(row).collect();
    table(["Job", "runs", "wins", "peers", "", ""], rows, "peers: its parent's built-in jobs")
}

fn cards(runs: &[&Digest]) -> Option<String> {
    let records = card_records(runs);
    let record = |card: CardId| records.get(&card).copied().unwrap_or_default();
    let row = |card: CardId| {
        let is_peer = |other: &CardId| {
            !other.label().is_from_a_pack && other.def().plain.rarity == card.def().plain.rarity
        };
        let peers = sum(CardId::all().filter(is_peer).map(|peer| record(peer).picks));
        let CardRecord { picks, wins_if_taken, wins_if_passed } = record(card);
        let [a, b, c, d] = [picks, peers, wins_if_taken, wins_if_passed].map(Share::cell);
        [card.id().into(), picks.whole.to_string(), a, b, c, d]
    };
    let rows = CardId::all().filter(|card| card.label().is_from_a_pack).map(row).collect();
    let heading = ["Card", "offered", "pick rate", "peers", "if taken", "if passed"];
    table(heading, rows, "peers: the built-in cards of its rarity; then the share of runs won")
}

fn relics(runs: &[&Digest]) -> Option<String> {
    let wins_of = |relic: RelicId| wins(runs.iter().filter(|run| run.relics.contains(&relic)));
    let row = |relic: RelicId| {
        let is_peer =
            |it: &RelicId| !it.label().is_from_a_pack && it.def().tier == relic.def().tier;
        let peers = sum(RelicId::all().filter(is_peer).map(wins_of));
        let own = wins_of(relic);
        [relic.id().into(), own.whole.to_string(), own.cell(), peers.cell(), "".into(), "".into()]
    };
    let rows = RelicId::all().filter(|relic| relic.label().is_from_a_pack).map(row).collect();
    table(
        ["Relic", "runs", "wins", "peers", "", ""],
        rows,
        "peers: the built-in relics of its tier",
    )
}
