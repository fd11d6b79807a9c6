//! What becomes of a game's runs when packs come, go or are edited.

use super::HostedGame;
use crate::app::saves::{SavedRun, WaitingRun};
use crate::app::screens::{Dialog, RunCard};
use crate::app::services::Services;
use crate::engine::{Game, Lack, PackMark, Setup, Sitting};
use crate::kit::career::TRIAL;
use crate::kit::{Content, View};
use crate::platform::pack;
use crate::ui::tr;

impl<V: View> HostedGame<V> {
    pub(super) fn keep_up_with_packs(&mut self, services: &mut Services) {
        self.tell_of_faults(services);
        let packs = V::Game::packs();
        if packs == self.packs {
            return;
        }
        self.packs = packs;
        self.question = None;
        self.offer.take_if(|it| Lack::of::<V::Game>(&it.challenge.replay.setup).is_some());
        self.save(services);
        for saved in self.library.runs().to_vec() {
            if !saved.is_over() && Lack::of::<V::Game>(saved.run.setup()).is_some() {
                self.carry_over(saved, services);
            }
        }
        let on_screen = self.live.as_ref().map(|live| live.session.run().setup());
        if let Some(lack) = on_screen.and_then(Lack::of::<V::Game>) {
            let is_kept = self.kept().is_some_and(|kept| kept.mode != TRIAL)
                && self.live.as_ref().is_some_and(|live| live.results.is_none());
            self.put_away(services);
            services.dialogs.extend(is_kept.then(|| Dialog::Alert(Self::why_it_waits(&lack))));
        }
        self.library.follow_packs(services.unix_seconds);
    }

    /// A fault stays on the screen until it is dismissed or mended.
    fn tell_of_faults(&mut self, services: &mut Services) {
        let words = |(name, cause)| tr!("mods.fault", name = name, cause = cause);
        let faults = Vec::from_iter(V::Game::pack_faults().into_iter().map(words));
        if faults != self.pack_faults {
            let old = std::mem::replace(&mut self.pack_faults, faults.clone());
            services.dialogs.retain(|it| !matches!(it, Dialog::Alert(text) if old.contains(text)));
            services.dialogs.extend(faults.into_iter().map(Dialog::Alert));
        }
    }

    /// A run goes on under a pack that its author has just edited, if it can. A trial begins again.
    fn carry_over(&mut self, saved: SavedRun<V::Game>, services: &mut Services) {
        let Some(packs) = as_edited(saved.run.setup(), &self.packs) else { return };
        let is_on_screen = self.is_on_screen(&saved.lineage);
        if saved.mode == TRIAL && is_on_screen {
            return self.start(saved.run.setup().clone().with_packs(&packs), true, services);
        }
        let Some(run) = saved.run.under_edited(&packs) else { return };
        let sitting = Sitting { id: services.store.storage.fresh_id(), steps: run.steps() };
        let mut saved = SavedRun { run, rival: None, ..saved };
        saved.lineage.advance(sitting, self.library.next_millis(services.unix_seconds));
        self.library.keep_run(saved.clone(), &mut services.store, services.unix_seconds);
        if is_on_screen {
            let was_paused = self.live.as_ref().is_some_and(|live| live.session.paused);
            self.show_saved(saved, sitting.id, services);
            self.live.iter_mut().for_each(|live| live.session.paused = was_paused);
            services.notices.toast(tr!("mods.run.edited"));
        }
    }

    pub(super) fn explain_waiting(waiting: &WaitingRun) -> Dialog {
        let lack = Lack::of::<V::Game>(&waiting.setup);
        Dialog::Alert(lack.as_ref().map_or_else(|| tr!("mods.run.unreadable"), Self::why_it_waits))
    }

    fn why_it_waits(Lack { name, is_different }: &Lack) -> String {
        match Self::fault_of(name) {
            Some(cause) => tr!("mods.run.faulty", name = name, cause = cause),
            None if *is_different => tr!("mods.run.different", name = name),
            None => tr!("mods.run.missing", name = name),
        }
    }

    /// In a few words, why a run waits although a pack of that name is here.
    pub(super) fn obstacle(waiting: &WaitingRun) -> Option<String> {
        let Lack { name, is_different } = Lack::of::<V::Game>(&waiting.setup)?;
        match Self::fault_of(&name) {
            Some(_) => Some(tr!("mods.faulty", name = name)),
            None => is_different.then(|| tr!("mods.run.needs_version")),
        }
    }

    pub(super) fn waiting_card(waiting: &WaitingRun) -> RunCard {
        let card = RunCard::waiting(waiting);
        let Some(progress) = Self::obstacle(waiting) else { return card };
        let name = tr!("mods.label", names = waiting.setup.pack_names().unwrap_or_default());
        RunCard { name, progress, played: None, ..card }
    }

    fn fault_of(pack: &str) -> Option<String> {
        V::Game::pack_faults().into_iter().find(|(name, _)| name == pack).map(|(_, cause)| cause)
    }
}

/// A run's packs as they are now, if each that has changed is one whose files are being watched.
fn as_edited(setup: &Setup, in_use: &[PackMark]) -> Option<Vec<PackMark>> {
    let is_watched = |name: &str| {
        let pack = pack::active().into_iter().rfind(|it| PackMark::new(it.name(), 0).name == name);
        pack.is_some_and(|pack| pack.is_folder() || pack.is_from_flag())
    };
    let now = |old: PackMark| {
        let same = in_use.iter().find(|new| new.fingerprint == old.fingerprint);
        same.or(in_use.iter().find(|new| new.name == old.name && is_watched(&new.name))).cloned()
    };
    setup.packs().into_iter().map(now).collect()
}
