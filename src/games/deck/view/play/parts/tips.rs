//! Explanations: a picture, a name and what it does.

use super::{card, role};
use crate::games::deck::sim::{
    Boon, Card, Creature, EncounterId, Enemy, Fight, Intent, Item, PotionId, RelicId, Role,
};
use crate::games::deck::view::style::{self, MUTED};
use crate::games::deck::view::text::{self, Note, Rich};
use crate::games::deck::view::world::Picture;
use crate::games::deck::view::world::palette::{BONE, GOLD, INK};
use crate::ui::{Color, Rect, Text, Ui, tr};

const PICTURE: f32 = 42.0;
const GAP: f32 = 10.0;
const TITLE: Text = Text::new(15.0, GOLD).bold().top();
const BODY: Text = Text::new(14.0, BONE).wrap().top();
const FLOATING_WIDTH: f32 = 240.0;
/// More than these would hide the fight. The rest are a tap away.
const MOST_FLOATING: usize = 4;
/// The keywords that have an icon of their own name.
const ICONS: [&str; 10] = [
    "assist", "block", "chant", "closer", "energy", "exhaust", "finisher", "flank", "hasten",
    "opener",
];

#[derive(Clone, Debug, PartialEq)]
pub struct Tip {
    pub picture: Picture<'static>,
    pub title: String,
    pub body: Vec<(String, Color)>,
    /// Those of the keywords in its body.
    pub keywords: Vec<String>,
}

impl Tip {
    pub fn new(picture: Picture<'static>, title: String, body: &Rich) -> Self {
        let pieces = body.pieces.iter().map(|(text, tone)| (text.clone(), style::tone(*tone)));
        Self { picture, title, body: pieces.collect(), keywords: body.keywords().to_vec() }
    }

    pub fn plain(picture: Picture<'static>, title: String, body: String) -> Self {
        Self { picture, title, body: vec![(body, BONE)], keywords: Vec::new() }
    }

    pub fn of_note(note: &Note) -> Self {
        let icon = ICONS.into_iter().find(|&icon| icon == note.id).unwrap_or("keyword");
        let picture = note.status.map_or(Picture::Icon(icon), style::status_picture);
        Self::new(picture, note.title.clone(), &note.body)
    }

    pub fn of_card(card: Card) -> Self {
        Self::new(card::picture(card), text::card_name(card), &text::card_text(card))
    }

    pub fn of_relic(relic: RelicId) -> Self {
        Self::new(
            Picture::Relic(relic.picture()),
            text::relic_name(relic),
            &text::relic_text(relic),
        )
    }

    pub fn of_potion(potion: PotionId) -> Self {
        let name = text::potion_name(potion);
        Self::new(Picture::Potion(potion.picture()), name, &text::potion_text(potion))
    }

    pub fn of_item(item: Item) -> Self {
        match item {
            Item::Card(card) => Self::of_card(card),
            Item::Relic(relic) => Self::of_relic(relic),
            Item::Potion(potion) => Self::of_potion(potion),
        }
    }

    pub fn of_role(role: Role) -> Self {
        Self::new(role::picture(role), text::role_name(role), &text::role_text(role))
    }

    pub fn text(&self) -> String {
        self.body.iter().map(|(piece, _)| piece.as_str()).collect()
    }

    fn height(&self, ui: &Ui, width: f32) -> f32 {
        let body = ui.measure(&self.text(), width - PICTURE, BODY).y;
        (ui.measure(&self.title, f32::MAX, TITLE).y + body).max(PICTURE - 6.0)
    }
}

/// The tips, then one for each of these keywords that is not among them yet.
pub fn with_notes(mut tips: Vec<Tip>, notes: impl IntoIterator<Item = Note>) -> Vec<Tip> {
    for note in notes {
        let new = Tip::of_note(&note);
        // A creature's status has its amount after its name.
        if !tips.iter().any(|tip| tip.picture == new.picture && tip.title.starts_with(&new.title)) {
            tips.push(new);
        }
    }
    tips
}

/// The tips, then one for each keyword that they use, and for each that those use.
pub fn explained(mut tips: Vec<Tip>) -> Vec<Tip> {
    let mut next = 0;
    while let Some(tip) = tips.get(next) {
        let notes: Vec<_> = tip.keywords.iter().map(|id| text::keyword_note(id)).collect();
        tips = with_notes(tips, notes);
        next += 1;
    }
    tips
}

pub fn keywords_of(card: Card) -> Vec<Tip> {
    explained(with_notes(Vec::new(), text::card_notes(card)))
}

pub fn of_card(card: Card) -> Vec<Tip> {
    explained(with_notes(vec![Tip::of_card(card)], text::card_notes(card)))
}

/// The card that a gift or price puts in the deck, if it names one.
pub fn of_boon(boon: Boon) -> Vec<Tip> {
    card_of(boon).map(of_card).unwrap_or_default()
}

/// The relics, the cards that they put in the deck, and their keywords.
pub fn of_relics(relics: &[RelicId]) -> Vec<Tip> {
    let roads = relics.iter().flat_map(|relic| &relic.def().passive.road);
    let mut cards: Vec<_> =
        roads.flat_map(|(_, boons)| boons).filter_map(|&boon| card_of(boon)).collect();
    cards.dedup();
    let tips = relics.iter().map(|&relic| Tip::of_relic(relic));
    explained(tips.chain(cards.into_iter().map(Tip::of_card)).collect())
}

fn card_of(boon: Boon) -> Option<Card> {
    if let Boon::Card(id) = boon { Some(id.plain()) } else { None }
}

pub fn of_potion(potion: PotionId) -> Vec<Tip> {
    explained(vec![Tip::of_potion(potion)])
}

/// It, and those above it in its tree whose passives it has too.
fn of_role(role: Role) -> Vec<Tip> {
    let acts = |&parent: &Role| parent == role || !parent.path().passive.is_empty();
    role.lineage().filter(acts).map(Tip::of_role).collect()
}

/// A place in the tree: what it does, and the relic or the card that it comes with.
pub fn of_path(role: Role) -> Vec<Tip> {
    let keepsake = match role {
        Role::Hero(hero) => hero.def().relic.map(Tip::of_relic),
        Role::Job(job) => {
            let card = job.def().signature.plain();
            let title = tr!("deck.tree.card", name = text::card_name(card), n = card.def().cost);
            Some(Tip { title, ..Tip::of_card(card) })
        }
    };
    explained([Tip::of_role(role)].into_iter().chain(keepsake).collect())
}

pub fn of_hero(fight: &Fight) -> Vec<Tip> {
    let chants = fight.piles.chants.iter().map(|chant| {
        let tip = Tip::of_card(fight.piles.card(chant.card));
        Tip { title: tr!("deck.chant.left", name = tip.title, n = chant.left), ..tip }
    });
    explained(of_creature(chants.chain(of_role(fight.gear.role())).collect(), &fight.hero))
}

fn of_creature(mut tips: Vec<Tip>, body: &Creature) -> Vec<Tip> {
    tips.extend((body.block > 0).then(|| Tip::of_note(&text::block_note())));
    let notes = body.statuses.iter().map(|(status, amount)| text::status_note(status, amount));
    tips.extend(notes.map(|note| Tip::of_note(&note)));
    tips
}

pub fn of_enemy(enemy: &Enemy, intent: Option<Intent>) -> Vec<Tip> {
    let name = text::enemy_name(enemy.id);
    let hint = text::enemy_hint(enemy.id);
    let portrait = Picture::Figure(enemy.id.picture());
    let mut tips = vec![Tip {
        picture: portrait,
        title: name,
        body: vec![(hint, MUTED)],
        keywords: Vec::new(),
    }];
    let note = intent.map(|intent| (text::intent_note(&intent), text::intent_parts(&intent)[0].0));
    if let Some((note, icon)) = &note {
        tips.push(Tip::new(Picture::Intent(icon), note.title.clone(), &note.body));
    }
    let plan = intent.and_then(|intent| intent.plan);
    let junk = plan.iter().flat_map(|plan| plan.junk.chunk_by(|one, other| one == other));
    let junk = Vec::from_iter(junk.map(|same| same[0].plain()));
    tips.extend(junk.iter().map(|&card| Tip::of_card(card)));
    explained(with_notes(
        of_creature(tips, &enemy.body),
        junk.into_iter().flat_map(text::card_notes),
    ))
}

pub fn of_encounter(encounter: EncounterId) -> Vec<Tip> {
    let enemies = encounter.def().enemies.iter();
    enemies
        .map(|&id| {
            Tip::plain(Picture::Figure(id.picture()), text::enemy_name(id), text::enemy_hint(id))
        })
        .collect()
}

pub fn height(ui: &Ui, tips: &[Tip], width: f32) -> f32 {
    (tips.iter().map(|tip| tip.height(ui, width) + GAP).sum::<f32>() - GAP).max(0.0)
}

/// Draws as many as fit.
pub fn draw(ui: &mut Ui, mut rect: Rect, tips: &[Tip]) {
    for tip in tips {
        let height = tip.height(ui, rect.w);
        if height > rect.h + 1.0 {
            return;
        }
        draw_within(ui, rect.cut_top(height), tip);
        rect.cut_top(GAP);
    }
}

/// In the middle of a row, with smaller words if it is too low.
pub fn draw_within(ui: &mut Ui, row: Rect, tip: &Tip) {
    let mut row = row.at_most(row.w, tip.height(ui, row.w));
    let slot = row.cut_left(PICTURE).cut_top(PICTURE - 6.0);
    style::picture(ui, tip.picture, slot.at(0.4, 0.5), PICTURE - 8.0);
    let title = row.cut_top(ui.measure(&tip.title, f32::MAX, TITLE).y);
    ui.text(&tip.title, title, TITLE);
    ui.rich_text(&tip.body, row, BODY);
}

/// Floats them beside what they explain, on the side with more room.
pub fn float(ui: &mut Ui, beside: Rect, tips: &[Tip]) {
    let on_left = beside.centre().x > ui.safe.centre().x;
    let x = if on_left { beside.x - FLOATING_WIDTH - 8.0 } else { beside.right() + 8.0 };
    float_in(ui, Rect { x, w: FLOATING_WIDTH, ..beside }, tips);
}

/// Hangs them from the top of a column.
pub fn float_in(ui: &mut Ui, column: Rect, tips: &[Tip]) {
    if tips.is_empty() {
        return;
    }
    let tips = &tips[..tips.len().min(MOST_FLOATING)];
    let safe = ui.safe.inset(6.0);
    let h = (height(ui, tips, column.w - 20.0) + 20.0).min(safe.h);
    let y = column.y.min(safe.bottom() - h).max(safe.y);
    let panel = Rect::new(column.x.max(safe.x), y, column.w, h);
    ui.shadow(panel.offset(0.0, 3.0), 12.0, 14.0, INK.alpha(0.6));
    style::plate(ui, panel, 0.0);
    draw(ui, panel.inset(10.0), tips);
}
