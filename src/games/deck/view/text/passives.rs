//! Words reactions, modifiers and conditions, for relics, statuses, heroes and jobs alike.

use super::boons::boon_clauses;
use super::effects::Reading;
use super::labels;
use super::rich::{Note, Rich, Tone, all_of, keyword, paragraph, sentence};
use super::signed;
use crate::games::deck::sim::{
    Condition, Count, HeroId, Hook, Least, MISSING_HP_STEP, Modifier, Passive, Reaction, Role,
    StatusId, StatusKind, Trigger,
};
use crate::ui::{fill, find, tr};

/// One clause for each thing that it does. `amount` is that of a status, or 1.
fn clauses(passive: &Passive, amount: i32) -> Vec<String> {
    let perks =
        passive.perks.iter().map(|(perk, n)| tr!(&format!("deck.perk.{}", perk.id()), n = n));
    let modifiers = passive.modifiers.iter().map(|modifier| modifier_clause(modifier, amount));
    let reactions = passive.reactions.iter().map(|reaction| reaction_clause(reaction, amount));
    let road = passive.road.iter().map(|(moment, boons)| {
        on(moment.id(), all_of(boon_clauses(boons, |_| Tone::Plain)).unwrap_or_default())
    });
    perks.chain(modifiers).chain(reactions).chain(road).collect()
}

pub fn passive_text(passive: &Passive) -> Rich {
    paragraph(clauses(passive, 1).iter().map(|clause| sentence(clause)))
}

fn on(moment: &str, effect: String) -> String {
    tr!(&format!("deck.on.{moment}"), effect = effect)
}

fn reaction_clause(reaction: &Reaction, amount: i32) -> String {
    let steps = &reaction.effects.steps;
    let scale = if reaction.is_fixed { 1 } else { amount };
    let step_clauses = steps.iter().flat_map(|step| {
        let reading = Reading { scale, spells_out_powers: false, ..Reading::printed(step) };
        reading.clauses().into_iter().chain(step.pierce.then(|| "[pierce]".into()))
    });
    let effect = all_of(step_clauses.collect()).unwrap_or_default();
    if let Some(clause) = joint_clause(reaction, &effect) {
        return clause;
    }
    let effect = provided(reaction.condition.as_ref(), amount, effect);
    let says_when = reaction.trigger == Trigger::TurnStart
        && steps.iter().all(|step| step.per == Some(Count::ThirdTurn))
        && reaction.effects.iter().all(|effect| effect.base == 0);
    if says_when { effect } else { on(reaction.trigger.id(), effect) }
}

/// Some triggers and conditions read better as one phrase: "when you apply Weak".
fn joint_clause(reaction: &Reaction, effect: &str) -> Option<String> {
    let (qualifier, argument) = match *reaction.condition.as_ref()? {
        Condition::Is(status) => ("is".into(), ("status", keyword(status))),
        Condition::Every(count, n) => (format!("every.{}", count.id()), ("n", n.to_string())),
        Condition::AtLeast(count, _) if count.is_condition() => {
            (count.id().into(), Default::default())
        }
        _ => return None,
    };
    let words = find(&format!("deck.on.{}.{qualifier}", reaction.trigger.id()))?;
    Some(fill(&words, &[(argument.0, &argument.1), ("effect", &effect)]))
}

fn modifier_clause(modifier: &Modifier, amount: i32) -> String {
    let add = modifier.add * amount;
    let has_sign = matches!(
        modifier.hook,
        Hook::Dealt | Hook::Taken | Hook::TurnEnergy | Hook::TurnDraw | Hook::Blocking
    );
    let sum = (add != 0).then(|| if has_sign { signed(add) } else { add.to_string() });
    let share = (modifier.percent != 100).then(|| signed(modifier.percent - 100) + "%");
    let n = all_of(sum.into_iter().chain(share).collect()).unwrap_or_default();
    let status = modifier.status.map(keyword).unwrap_or_default();
    let key = format!("deck.hook.{}", modifier.hook.id());
    let singular = find(&format!("{key}.one")).filter(|_| n == "1");
    let effect = singular.unwrap_or_else(|| tr!(&key, n = n, status = status));
    provided(modifier.condition.as_ref(), amount, effect)
}

fn provided(condition: Option<&Condition>, amount: i32, effect: String) -> String {
    match condition {
        Some(condition) => {
            tr!("deck.if", condition = condition_phrase(condition, amount), effect = effect)
        }
        None => effect,
    }
}

/// What is counted, or for a matter of yes or no, what holds.
pub(super) fn count_phrase(count: Count, of: Option<StatusId>) -> String {
    let status = of.map(keyword).unwrap_or_default();
    tr!(&format!("deck.count.{}", count.id()), step = MISSING_HP_STEP, status = status)
}

fn condition_phrase(condition: &Condition, amount: i32) -> String {
    let joined = |key: &str, parts: &[Condition]| {
        let phrases = parts.iter().map(|part| condition_phrase(part, amount));
        phrases.reduce(|a, b| tr!(key, a = a, b = b)).unwrap_or_default()
    };
    match *condition {
        Condition::AtLeast(count, _) if count.is_condition() => count_phrase(count, None),
        Condition::AtLeast(count, least) => {
            let n = if let Least::Fixed(n) = least { n } else { amount };
            tr!("deck.if.atLeast", n = n, count = count_phrase(count, None))
        }
        Condition::Every(count, n) => {
            tr!("deck.if.every", n = n, count = count_phrase(count, None))
        }
        Condition::Has(status, 1) => tr!("deck.if.has", status = keyword(status)),
        Condition::Has(status, n) => tr!("deck.if.hasAmount", n = n, status = keyword(status)),
        Condition::Is(status) => tr!("deck.if.is", status = keyword(status)),
        Condition::Not(ref opposite) => tr!("deck.if.not", a = condition_phrase(opposite, amount)),
        Condition::Any(ref parts) => joined("deck.if.any", parts),
        Condition::All(ref parts) => joined("deck.if.all", parts),
    }
}

pub fn status_name(status: StatusId) -> String {
    labels::name("status", status.label())
}

/// The rule that someone has written for it, if that still describes it.
fn written_rule(status: StatusId, n: &str) -> Option<String> {
    let label = status.label();
    let is_outdated = label.is_replacement && label.text.is_none();
    let rule = labels::marked_text("status", label, "rule").filter(|_| !is_outdated);
    rule.map(|rule| fill(&rule, &[("n", &n)]))
}

/// Its rule as its data gives it.
pub fn generated_rule(status: StatusId, amount: i32) -> Vec<String> {
    let def = status.def();
    let fades = def
        .fades
        .iter()
        .map(|(trigger, fade)| on(trigger.id(), tr!(&format!("deck.fade.{}", fade.id()))));
    clauses(&def.passive, amount).into_iter().chain(fades).collect()
}

/// A power's rule is made of clauses, as it is also the text of its card. `n` is `amount` in its tone.
pub(super) fn power_clauses(power: StatusId, amount: i32, n: &str) -> Vec<String> {
    match written_rule(power, n) {
        Some(rule) => vec![rule.trim_end_matches('.').into()],
        None => generated_rule(power, amount),
    }
}

pub fn status_rule(status: StatusId, amount: i32) -> Rich {
    let n = amount.to_string();
    match written_rule(status, &n) {
        Some(rule) if status.def().kind != StatusKind::Power => Rich::parse(&rule),
        _ => paragraph(power_clauses(status, amount, &n).iter().map(|clause| sentence(clause))),
    }
}

pub fn status_note(status: StatusId, amount: i32) -> Note {
    let name = status_name(status);
    let title = if status.def().has_amount { format!("{name} {amount}") } else { name };
    Note { id: status.id().into(), status: Some(status), title, body: status_rule(status, amount) }
}

pub fn role_name(role: Role) -> String {
    labels::name("job", role.label())
}

/// What it is about, and what its passive does.
pub fn role_text(role: Role) -> Rich {
    let passive = clauses(&role.path().passive, 1).into_iter().map(|clause| sentence(&clause));
    paragraph(labels::marked_text("job", role.label(), "text").into_iter().chain(passive))
}

/// What it is about, without its rules.
pub fn role_motto(role: Role) -> Rich {
    paragraph(labels::marked_text("job", role.label(), "text"))
}

pub fn role_passive(role: Role) -> Rich {
    passive_text(&role.path().passive)
}

/// The hero's own rule, for their first fight.
pub fn role_lesson(hero: HeroId) -> Option<String> {
    find(&format!("deck.job.{}.lesson", hero.id()))
}

/// What a won run has come to: in a few words, and as a tale if the hero has one.
pub fn role_ending(hero: HeroId) -> (String, Option<String>) {
    let own = |part: &str| find(&format!("deck.job.{}.{part}", hero.id()));
    (own("won").unwrap_or_else(|| tr!("deck.fate.won")), own("ending"))
}
