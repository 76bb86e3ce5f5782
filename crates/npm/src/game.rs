//! A game whose positions and turns are texts.

use rules::{Game, MoveLimit, Outcome, Position, Rules, Turn, TurnError};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Played(pub(crate) Game);

#[wasm_bindgen]
impl Played {
    #[wasm_bindgen(constructor)]
    pub fn new(rules: &str, position: Option<String>, limit: &str) -> Result<Self, JsError> {
        let rules: Rules = rules.parse()?;
        let start = match position {
            Some(text) => Position::parse(rules, &text)?,
            None => Position::start(rules),
        };
        let limit = MoveLimit::from_id(limit).ok_or_else(|| {
            JsError::new(&format!("unknown move limit {limit}; the limits are 20, 50 and off"))
        })?;
        Ok(Self(Game::from_position(start, limit)))
    }

    pub fn bytes(&self) -> Result<Vec<u8>, JsError> {
        Ok(postcard::to_allocvec(&self.0)?)
    }

    pub fn become_that_of(&mut self, bytes: &[u8]) -> Result<(), JsError> {
        self.0 = postcard::from_bytes(bytes)?;
        Ok(())
    }

    pub fn rules(&self) -> String {
        self.0.rules().to_string()
    }

    pub fn position(&self) -> String {
        self.0.position().to_string()
    }

    pub fn positions(&self) -> Vec<String> {
        self.0.positions().iter().map(Position::to_string).collect()
    }

    pub fn result(&self) -> String {
        Outcome::describe(self.0.outcome())
    }

    pub fn history(&self) -> Vec<String> {
        self.0.turns().iter().map(|&turn| self.notation(turn)).collect()
    }

    pub fn turns(&self) -> Vec<String> {
        if self.0.outcome().is_some() {
            return Vec::new();
        }
        self.0.position().turns().iter().map(|&turn| self.notation(turn)).collect()
    }

    pub fn play(&mut self, text: &str) -> Result<(), JsError> {
        let turn = self.0.position().parse_turn(text);
        let played = turn.and_then(|turn| self.0.play(turn).map_err(TurnError::from));
        played.map_err(|cause| JsError::new(&format!("cannot play \"{text}\": {cause}")))
    }

    pub fn undo(&mut self) -> Option<String> {
        self.0.undo().map(|turn| self.notation(turn))
    }

    pub(crate) fn notation(&self, turn: Turn) -> String {
        turn.notation(self.0.rules().board())
    }
}
