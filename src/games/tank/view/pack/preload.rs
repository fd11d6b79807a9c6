//! Reads a pack's files before a battle needs them, and tells the player of any that are refused.

use super::replacement;
use crate::games::tank::view::sound;
use crate::games::tank::view::{Host, world};
use crate::kit::Request;
use crate::ui::Ui;

/// Call it once a frame.
pub fn attend(ui: &mut Ui, host: &mut Host) {
    let sounds_are_in = sound::prepare_all();
    // Every file is read first, so that one message tells of them all.
    if replacement::has_refusals() && sounds_are_in && world::load_all() {
        host.ask(Request::Alert(replacement::take_refusals()));
        ui.animate();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::tank::view::pack::Fault;
    use crate::games::tank::view::world::glb::ModelError;
    use crate::platform::pack::FileError;

    #[test]
    fn refused_files_are_left_to_the_built_in_ones_and_named_once_in_one_alert() {
        let mut ui = Ui::default();
        let mut host = Host::default();
        for _ in 0..2 {
            replacement::refuse("models/eagle.glb", Fault::Model(ModelError::Cut));
            replacement::refuse("models/heavy.glb", Fault::File(FileError::TooLarge));
            attend(&mut ui, &mut host);
        }
        let [Request::Alert(text)] = &host.requests[..] else { panic!("not one alert") };
        assert!(text.contains("eagle.glb – Its end is missing.") && text.contains("heavy.glb"));
    }
}
