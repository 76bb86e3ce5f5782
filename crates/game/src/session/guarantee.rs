//! What the level `unbeatable` promises in this game, and when a result is worth celebrating.

use engine::{Guarantee, Lapse, Level, Solved};
use rules::Side;

use super::Session;
use crate::{Player, site};

impl Session {
    pub(super) fn is_unbeatable(&self, side: Side) -> bool {
        self.saved.seats[side] == Player::Computer(Level::Unbeatable)
    }

    /// What is known of the promise of the level `unbeatable`, if that level plays.
    pub fn guarantee(&self) -> Option<Guarantee> {
        let plays = |side| self.is_unbeatable(side);
        let game = self.game();
        // A policy knows only the games that begin on the empty board.
        let has_policy = Solved::of(game.rules()).is_some_and(|it| it.has_policy_for(Side::White));
        let loser = self.outcome().and_then(|outcome| Some(outcome.winner?.opponent()));
        // The engine tells the rest, with each of its turns.
        let lapse = if !Side::BOTH.into_iter().any(plays) {
            None
        } else if !Level::Unbeatable.is_proved_in(game.rules()) {
            Some(Lapse::OtherRules)
        } else if !site::offers(Level::Unbeatable, game.rules()) {
            Some(Lapse::MissingData)
        } else if has_policy && game.is_set_up() {
            Some(Lapse::EditedPosition)
        } else if self.guarantee.is_none() && !game.is_set_up() && self.terms().dooms_unbeatable() {
            Some(Lapse::LostPosition)
        } else {
            // A link can hold a game that it is said to have lost, and never played.
            (self.guarantee.is_none() && loser.is_some_and(plays)).then_some(Lapse::JoinedMidway)
        };
        lapse.map(Guarantee::Off).or(self.guarantee)
    }

    /// Whether the level `unbeatable` has yet to tell if its proof covers the game as it came here.
    pub fn awaits_guarantee(&self) -> bool {
        let before_turns = &self.game().positions()[..self.game().turns().len()];
        let has_played = before_turns.iter().any(|it| self.is_unbeatable(it.side_to_move()));
        self.guarantee.is_none() && (has_played || self.game().is_set_up())
    }

    /// Whether a person here has won, or has drawn against a computer that cannot be beaten.
    pub fn is_triumph(&self) -> bool {
        // Only from a start that is known to be a draw is a draw the best that can be done.
        let began_drawn = !self.game().is_set_up() && !self.terms().dooms_unbeatable();
        self.outcome().is_some_and(|outcome| match (outcome.winner, self.seats().own_side()) {
            (Some(winner), Some(own)) => winner == own,
            (Some(_), None) => self.seats().are_both_here() && !self.is_live(),
            (None, own) => {
                own.is_some() && began_drawn && self.guarantee() == Some(Guarantee::Holds)
            }
        })
    }
}
