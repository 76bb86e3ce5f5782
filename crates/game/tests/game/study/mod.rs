//! Editing, keeping and sharing studies.

mod editing;
mod links;
mod played;
mod saving;

use game::GameId;
use game::study::{Edit, OpenStudy, Studies};

use crate::helpers::study;

const NOW: u64 = 1_800_000_000_000;
const ID: GameId = GameId(7);

/// Shown at the end of its main line.
fn open_study(kept: &Studies, game: &str) -> OpenStudy {
    OpenStudy::of_game(kept.clone(), ID, study(game), usize::MAX)
}

fn play(open: &mut OpenStudy, turns: &str) {
    for text in turns.split(' ') {
        let turn = open.study()[open.cursor()].position.parse_turn(text).unwrap();
        open.edit(Edit::Play(vec![turn]), NOW);
    }
}
