//! The arrows and the alarm, over battles that are played out.

use super::*;

#[test]
fn nothing_fires_from_out_of_sight_until_its_arrow_has_been_lit_for_a_while() {
    const LEAD_FRAMES: usize = 4;
    let views = [
        (PHONE, CameraMode::Wide),
        (PHONE, CameraMode::Follow),
        (PHONE, CameraMode::Tactical),
        (vec2(640.0, 360.0), CameraMode::Follow),
        (vec2(640.0, 360.0), CameraMode::Tactical),
        (vec2(1280.0, 720.0), CameraMode::Follow),
    ];
    let classic = start(Setup::seeded(2).with("stage", 30).with("difficulty", "veteran"));
    let others = [Objective::Night, Objective::Escort, Objective::Boss].map(|it| expedition(it, 0));
    let mut hidden_shots = [0; 6];
    let mut hidden_lobs = 0;
    for battle in others.into_iter().chain([classic]) {
        let mut screens = views.map(|(size, camera)| Screen::new(size, camera));
        // For each screen and frame, those who were neither seen nor warned of.
        let mut unwarned = views.map(|_| Vec::<Vec<Owner>>::new());
        watch(battle, false, 45, |battle, events| {
            let shots = events.iter().filter_map(|event| match *event {
                Event::Fired { owner, at, .. } if !owner.is_player() => Some((owner, at, false)),
                Event::StrikeMarked { kind: StrikeKind::Lob | StrikeKind::Jet, from, .. } => {
                    let strike = battle.strikes.iter().rfind(|strike| strike.from == from)?;
                    Some((strike.owner, from, true))
                }
                _ => None,
            });
            for (view, screen) in screens.iter_mut().enumerate() {
                screen.film(battle);
                for (owner, _, is_lob) in shots.clone().filter(|it| !screen.shows(it.1, 0.4)) {
                    let mut lately = unwarned[view].iter().rev().take(LEAD_FRAMES);
                    assert!(lately.all(|it| !it.contains(&owner)), "{owner:?} {:?}", views[view]);
                    hidden_shots[view] += 1;
                    hidden_lobs += u32::from(is_lob && owner != Owner::Boss);
                }
                let targets = screen.pointed_to(battle, &Threat::default());
                let is_lit = |owner| {
                    targets.iter().any(|&target| match target {
                        Target::Enemy { id, is_about_to_fire: true, .. } => {
                            owner == Owner::Enemy(id)
                        }
                        Target::Boss { is_about_to_fire: true } => owner == Owner::Boss,
                        _ => false,
                    })
                };
                let enemies = battle.enemies.iter().map(|it| (Owner::Enemy(it.id), it.hull.at));
                let all = enemies.chain(battle.boss.map(|boss| (Owner::Boss, boss.hull.at)));
                let quiet = all.filter(|&(owner, at)| !screen.shows(at, 0.4) && !is_lit(owner));
                unwarned[view].push(quiet.map(|(owner, _)| owner).collect());
            }
        });
    }
    println!("hidden shots {hidden_shots:?}, of which a mortar's {hidden_lobs}");
    assert!([0, 1, 3, 5].iter().all(|&view| hidden_shots[view] > 0) && hidden_lobs > 0);
}

#[test]
fn what_the_objective_needs_is_seen_or_pointed_to_from_everywhere() {
    let training = start(Setup::seeded(1).with("campaign", "training"));
    let [gates, escort, boss] = [Objective::DestroyGates, Objective::Escort, Objective::Boss]
        .map(|objective| expedition(objective, 0));
    let needs = [
        (vec![training.lesson.unwrap().mark().unwrap()], Target::Mark, training),
        (GATES.to_vec(), Target::Gate, gates),
        (vec![escort.truck.unwrap().hull.at], Target::Truck, escort),
        (vec![boss.boss.unwrap().hull.at], Target::Boss { is_about_to_fire: false }, boss),
    ];
    for (needed, target, mut battle) in needs {
        let mut arrows_in_all = 0;
        for (size, at) in [PHONE, vec2(640.0, 360.0)].into_iter().cycle().zip(places()) {
            let mut screen = Screen::new(size, CameraMode::Follow);
            battle.players[0].hull = Hull::new(at, Direction::Up);
            screen.settle(&battle);
            let hidden = needed.iter().filter(|&&at| !screen.shows(at, 0.4)).count();
            assert_eq!(screen.pointed_to(&battle, &Threat::default()), vec![target; hidden]);
            arrows_in_all += hidden;
        }
        assert!(arrows_in_all > 0, "{target:?}");
    }
}

#[test]
fn the_alarm_is_raised_well_before_an_enemy_harms_the_eagle_and_before_it_harms_the_truck() {
    let classics = (1..=35).step_by(2).map(|stage| start(Setup::seeded(1).with("stage", stage)));
    let later = (0..8).flat_map(|seed| {
        [Objective::Night, Objective::Escort].map(|objective| expedition(objective, seed * 40))
    });
    let mut leads = [Vec::new(), Vec::new(), Vec::new()];
    for mut battle in classics.chain(later) {
        // Nobody defends, and the idle tank must last until the blow comes.
        battle.lives = 99;
        let mut threat = Threat::default();
        let mut heard_at = None;
        watch(battle, true, 90, |battle, events| {
            let now = battle.stage_ticks as f32 / HZ as f32;
            let has = |wanted: fn(&Event) -> bool| events.iter().any(wanted);
            let lead = heard_at.map_or(0.0, |then| now - then);
            if has(|it| matches!(it, Event::EagleHit | Event::EagleDestroyed)) {
                let is_bomb =
                    has(|it| matches!(it, Event::StrikeLanded { kind: StrikeKind::Bomb, .. }));
                leads[usize::from(is_bomb)].push(lead);
            } else if has(|it| matches!(it, Event::TruckHit { destroyed: true, .. })) {
                leads[2].push(lead);
            }
            let sounds = threat.watch(battle, false, FRAME_SECONDS);
            heard_at = heard_at.or(sounds.then_some(now)).filter(|_| threat.is_raised());
        });
    }
    for (leads, blow) in leads.iter().zip(["a shell", "a sapper", "the truck's loss"]) {
        let least = leads.iter().copied().fold(f32::MAX, f32::min);
        println!("{blow}: {} times, with at least {least} s of warning", leads.len());
        assert!(!leads.is_empty() && least >= 2.0, "{blow}: {leads:?}");
    }
}
