//! A line that is played out on the board, step by step. The first load has none of these texts.

use engine::coach::{Bind, Gain, Idea, Upshot, reasons};
use rules::{Outcome, Position, Turn};
use texts::{Locale, msg, plural};

use super::praise;
use crate::wording::names;

/// What one turn does.
pub fn step(position: &Position, turn: Turn, language: Locale) -> String {
    let board = position.board();
    let taken = Vec::from_iter(turn.captures().map(|stone| board.name(stone))).join(", ");
    match reasons::step(position, turn) {
        Some(Idea::ClosesMill(_)) if !taken.is_empty() => msg!("{0} closes a mill and takes {1}.")
            .with(language, &[&turn.step().notation(board), &taken]),
        Some(idea) => praise(turn, &[idea], board, language),
        None => msg!("{0} is a quiet move.").with(language, &[&turn.notation(board)]),
    }
}

/// What the line has come to.
pub fn upshot(Upshot { side, gain, .. }: Upshot, language: Locale) -> String {
    let [gainer, other] = [side, side.opponent()].map(|side| names::side(side).get(language));
    match gain {
        Gain::Game(reason) => names::reason(language, Outcome::win(side, reason)),
        Gain::RunningMill(_) => {
            msg!("{0} has a running mill, which takes a stone with every move.")
                .with(language, &[&gainer])
        }
        Gain::Stones(stones) => plural!("{0} has won {1} stone.", "{0} has won {1} stones.")
            .with(language, &[&gainer, &stones]),
        Gain::Bind(Bind::MillComes) => {
            msg!("Whatever {0} does now, a mill follows.").with(language, &[&other])
        }
        Gain::Bind(Bind::FreeMill(_)) => {
            msg!("{0} can open and close the ringed mill, and nothing can block it.")
                .with(language, &[&gainer])
        }
        Gain::Bind(Bind::ShutIn(_)) => {
            msg!("{0} is short of moves: the ringed stones are shut in.").with(language, &[&other])
        }
        Gain::Bind(Bind::Tied(_)) => {
            msg!("{0} is tied down: if a ringed stone leaves, a mill follows.")
                .with(language, &[&other])
        }
        Gain::Bind(Bind::Cramped(own, more)) => {
            msg!("{0} is cramped. Ways to slide: {1} against {2}.")
                .with(language, &[&other, &own, &more])
        }
    }
}
