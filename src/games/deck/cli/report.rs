//! The balance report of `sim deck`: wins by job and ascension, deaths by encounter, and each card's record.

use std::collections::{BTreeMap, BTreeSet};

use crate::games::deck::installed::Edition;
use crate::games::deck::sim::{CardId, Deck, EncounterId, Ledger, RelicId, Role, Screen, Tier};

/// What the report keeps of a finished run.
pub struct Digest {
    pub won: bool,
    pub role: Role,
    pub ascension: u8,
    pub killer: Option<EncounterId>,
    pub ledger: Ledger,
    pub relics: Vec<RelicId>,
    pub edition: Edition,
}

impl Digest {
    pub fn of(game: &Deck) -> Self {
        Self {
            won: game.screen == Screen::Won,
            role: game.hero.role(),
            ascension: game.rules.ascension,
            killer: game.slain_by(),
            ledger: game.ledger,
            relics: game.hero.relics.to_vec(),
            edition: game.edition,
        }
    }
}

/// So many out of so many.
#[derive(Clone, Copy, Default)]
pub struct Share {
    pub part: u32,
    pub whole: u32,
}

impl Share {
    pub(super) fn add(&mut self, counts: bool) {
        self.part += u32::from(counts);
        self.whole += 1;
    }

    pub(super) fn percent(self) -> Option<f64> {
        (self.whole > 0).then(|| f64::from(self.part) * 100.0 / f64::from(self.whole))
    }

    pub(super) fn cell(self) -> String {
        self.percent().map_or("-".into(), |percent| format!("{percent:.1}%"))
    }

    fn row(self, label: &str) -> String {
        format!("{label:<22}{:>8}{:>8}{:>9}\n", self.whole, self.part, self.cell())
    }
}

#[derive(Clone, Copy, Default)]
pub struct CardRecord {
    pub picks: Share,
    pub(super) wins_if_taken: Share,
    pub(super) wins_if_passed: Share,
}

pub fn write(runs: &[&Digest]) -> String {
    let is_modded = runs.first().is_some_and(|run| run.edition.put_in_use().is_modded());
    let mut parts = vec![wins(runs), deaths(runs), cards(runs)];
    parts.extend(is_modded.then(|| super::report_packs::write(runs)));
    parts.join("\n")
}

fn heading(title: &str, whole: &str, part: &str) -> String {
    format!("{title:<22}{whole:>8}{part:>8}{:>9}\n", "rate")
}

fn wins(runs: &[&Digest]) -> String {
    let mut by_ascension = BTreeMap::<_, Share>::new();
    let mut by_role = BTreeMap::<_, Share>::new();
    for run in runs {
        by_ascension.entry(run.ascension).or_default().add(run.won);
        let jobs = run.role.lineage().filter(|role| role.job().is_some() || *role == run.role);
        for role in jobs.filter(|_| run.ledger.bosses_beaten > 0) {
            by_role.entry(role).or_default().add(run.won);
        }
    }
    let mut text = heading("Wins by ascension", "runs", "wins");
    text.extend(by_ascension.iter().map(|(level, wins)| wins.row(&format!("ascension {level}"))));
    if !by_role.is_empty() {
        text += "\n";
        text += &heading("Wins by job", "runs", "wins");
        let label = |role: Role| match role.job() {
            None => "none".to_owned(),
            Some(job) if job.is_mastery() => format!("  {}", job.id()),
            Some(job) => job.id().to_owned(),
        };
        let row = |role| Some(by_role.get(&role)?.row(&label(role)));
        text.extend(Role::all().into_iter().filter_map(row));
        text += "(of the runs that beat the boss who offers it)\n";
    }
    text
}

/// Orders the encounters of one act.
fn danger(tier: Tier) -> u8 {
    match tier {
        Tier::Easy => 0,
        Tier::Hard => 1,
        Tier::Elite => 2,
        Tier::Boss => 3,
        Tier::Staged => 4,
    }
}

fn deaths(runs: &[&Digest]) -> String {
    let mut met = BTreeMap::<_, Share>::new();
    for run in runs {
        let fights = &run.ledger.encounters;
        for (index, id) in fights.iter().enumerate() {
            let fatal = run.killer.is_some() && index + 1 == fights.len();
            met.entry((id.def().act, danger(id.def().tier), id.id())).or_default().add(fatal);
        }
    }
    let rows = met.iter().map(|((act, _, id), deaths)| deaths.row(&format!("{act} {id}")));
    heading("Deaths by encounter", "fights", "deaths") + &rows.collect::<String>()
}

pub fn card_records(runs: &[&Digest]) -> BTreeMap<CardId, CardRecord> {
    let mut records = BTreeMap::<_, CardRecord>::new();
    for Digest { ledger, won, .. } in runs {
        ledger.offered.iter().for_each(|&id| records.entry(id).or_default().picks.whole += 1);
        ledger.taken.iter().for_each(|&id| records.entry(id).or_default().picks.part += 1);
        for id in BTreeSet::from_iter(ledger.offered.iter()) {
            let record = records.entry(*id).or_default();
            let taken = ledger.taken.contains(id);
            if taken { &mut record.wins_if_taken } else { &mut record.wins_if_passed }.add(*won);
        }
    }
    records
}

fn cards(runs: &[&Digest]) -> String {
    let mut records = Vec::from_iter(card_records(runs));
    records.sort_by_key(|(id, _)| (id.def().plain.pool.owner(), id.def().plain.rarity.rank()));
    let mut text = format!(
        "{:<16}{:<12}{:>8}{:>11}{:>15}{:>15}{:>8}\n",
        "Card", "class", "offered", "pick rate", "wins if taken", "if passed", "effect"
    );
    for (id, CardRecord { picks, wins_if_taken, wins_if_passed }) in records {
        let both = wins_if_taken.percent().zip(wins_if_passed.percent());
        let effect = both.map_or("-".into(), |(taken, passed)| format!("{:+.1}", taken - passed));
        text += &format!(
            "{:<16}{:<12}{:>8}{:>11}{:>15}{:>15}{effect:>8}\n",
            id.id(),
            id.def().plain.pool.id(),
            picks.whole,
            picks.cell(),
            wins_if_taken.cell(),
            wins_if_passed.cell(),
        );
    }
    text
}
