//! The drawings of SlayDeck that a page starts with. It fetches all the others as one file.

/// Each folder, with `*` for all of it. They are what the launcher, the title and a run's first
/// moments show, and the stand-ins for a page that fails to get the others.
const FIRST: &[(&str, &str)] = &[
    ("backdrops", "*"),
    ("icons", "*"),
    ("intents", "*"),
    ("kinds", "*"),
    ("rooms", "*"),
    ("scenes", "gifts wayside_shrine"),
    ("relics", "lucky_acorn ember_lantern"),
    ("figures", "warrior mage thief acorn_squire dummy"),
    ("cards", "Slash Guard Lunge ShieldJab"),
    ("statuses", "vulnerable weak"),
    // The launcher's duels.
    ("figures", "fighter page antler_knight slag_golem avalanche_ram"),
    ("cards", "Bonfire Berserk ComboAttack Weave PowerGuard ThunderCharge Everflame"),
];

fn is_listed(name: &str) -> bool {
    let (folder, id) = name.split_once('/').unwrap_or_default();
    let of_folder = FIRST.iter().filter(|(listed, _)| *listed == folder);
    of_folder.flat_map(|(_, ids)| ids.split(' ')).any(|listed| listed == "*" || listed == id)
}

/// For each drawing, whether it is listed, or used by one that is.
pub fn with_their_parts(names: &[String], uses: &[Vec<usize>]) -> Vec<bool> {
    let mut is_first = vec![false; names.len()];
    let mut waiting: Vec<_> = (0..names.len()).filter(|&index| is_listed(&names[index])).collect();
    while let Some(index) = waiting.pop() {
        if !std::mem::replace(&mut is_first[index], true) {
            waiting.extend(&uses[index]);
        }
    }
    is_first
}
