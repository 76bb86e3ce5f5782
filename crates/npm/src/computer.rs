//! The engine that all games share, so that each data file is read once.

use std::cell::RefCell;

use engine::data::DataFile;
use engine::evaluator::Trained;
use engine::{Engine, Level};
use wasm_bindgen::prelude::*;

use crate::game::Played;

thread_local! {
    /// One has only the package's evaluators, so that no turn depends on what other games have read.
    static ENGINES: RefCell<[Option<Engine>; 2]> = RefCell::default();
}

fn with_engine<T>(has_site: bool, act: impl FnOnce(&mut Engine) -> T) -> T {
    ENGINES.with_borrow_mut(|engines| act(engines[usize::from(has_site)].get_or_insert_default()))
}

/// The files that [`choose`] lacks, as paths in the site's folder `data`.
#[wasm_bindgen]
pub fn wanted(played: &Played, level: &str, has_site: bool) -> Result<Vec<String>, JsError> {
    let (game, level): (_, Level) = (&played.0, level.parse()?);
    if game.outcome().is_some() {
        return Err(game_over());
    }
    if !level.is_offered_in(game.rules()) {
        return Err(JsError::new(&format!("{level} is not offered in {}", game.rules())));
    }
    if level == Level::Unbeatable && !has_site {
        return Err(JsError::new("unbeatable needs the option `data`: the site's folder data"));
    }
    let files = with_engine(has_site, |engine| engine.knowledge.wanted_to_play(game, level));
    let is_at_hand = |file: &&DataFile| has_site || Trained::all().any(|net| net.file() == **file);
    Ok(files.iter().filter(is_at_hand).map(DataFile::to_string).collect())
}

#[wasm_bindgen]
pub fn supply(path: &str, bytes: &[u8], has_site: bool) -> Result<(), JsError> {
    Ok(with_engine(has_site, |engine| engine.knowledge.supply(&DataFile::new(path), bytes))?)
}

#[wasm_bindgen]
pub fn choose(played: &Played, level: &str, seed: u64, has_site: bool) -> Result<String, JsError> {
    let level: Level = level.parse()?;
    let choice = with_engine(has_site, |engine| {
        engine.choose(&played.0, (level, seed), level.limits(), &mut |_| ())
    });
    Ok(played.notation(choice.ok_or_else(game_over)?.turn))
}

fn game_over() -> JsError {
    JsError::new("there is no turn, since the game is over")
}
