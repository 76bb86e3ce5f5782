//! Where a player's games are lost: in which phase, and by which kind of fault.

use engine::coach::{Bind, Conclusion, Fault, ReviewedTurn};
use rules::Phase;

use super::{History, Summary};
use crate::people::PersonId;
use crate::storage::{self, Store};
use crate::{GameId, SavedGame};

const PREFIX: &str = "dokuz-tas:loss:";
pub const PHASES: [Phase; 3] = [Phase::Placing, Phase::Moving, Phase::Flying];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    AllowsMill,
    AllowsDoubleThreat,
    AllowsRunningMill,
    MissesMill,
    WrongCapture,
    LosesStone,
    LosesRoom,
    LetsFly,
    /// Nothing shows on the board at once.
    Deep,
}

impl Kind {
    /// Stored findings hold an index of this.
    pub const ALL: [Self; 9] = [
        Self::AllowsMill,
        Self::AllowsDoubleThreat,
        Self::AllowsRunningMill,
        Self::MissesMill,
        Self::WrongCapture,
        Self::LosesStone,
        Self::LosesRoom,
        Self::LetsFly,
        Self::Deep,
    ];

    fn of(fault: Option<&Fault>) -> Self {
        match fault {
            Some(Fault::AllowsMill(_)) => Self::AllowsMill,
            Some(Fault::AllowsDoubleThreat(_)) => Self::AllowsDoubleThreat,
            Some(Fault::AllowsRunningMill(_)) => Self::AllowsRunningMill,
            Some(Fault::MissesMill(_) | Fault::MissesStone) => Self::MissesMill,
            Some(Fault::WrongCapture(_)) => Self::WrongCapture,
            Some(
                Fault::LosesStone(_)
                | Fault::LosesMore
                | Fault::GetsBound(Bind::MillComes | Bind::FreeMill(_)),
            ) => Self::LosesStone,
            Some(Fault::GetsBound(_) | Fault::GetsTrapped) => Self::LosesRoom,
            Some(Fault::LetsFly) => Self::LetsFly,
            Some(Fault::AllowsWin(_) | Fault::MissesWin | Fault::MissesBind) | None => Self::Deep,
        }
    }
}

/// The deciding turn of a lost game. `None` if the clock, a resignation or no single turn decided it.
pub type Finding = Option<(Phase, Kind)>;

/// `turns` are all those of the game, in order.
pub fn finding(saved: &SavedGame, turns: &[&ReviewedTurn]) -> Finding {
    let ply = Conclusion::of(&saved.game, saved.outcome(), turns).turn()?;
    let position = saved.game.positions()[ply];
    let fault = turns[ply].comparison.as_ref().and_then(|it| it.faults.first());
    Some((position.phase(position.side_to_move()), Kind::of(fault)))
}

/// The games that a person has lost, the latest first.
pub fn lost_games(history: &History, person: PersonId) -> Vec<Summary> {
    let is_lost = |game: &&Summary| {
        let winner = game.outcome.and_then(|outcome| outcome.winner);
        winner.is_some_and(|winner| game.seats.side_of(person) == Some(winner.opponent()))
    };
    history.games.iter().filter(is_lost).cloned().collect()
}

/// What was found of a game, unless it has changed since. It can always be found again.
pub fn recall(store: &dyn Store, game: &Summary) -> Option<Finding> {
    let text = store.get(&key(game.id))?;
    let fields =
        storage::fields(&text).ok().filter(|it| it.number("at") == Some(game.played_at))?;
    let cause = |[phase, kind]: [u32; 2]| {
        Some((*PHASES.get(phase as usize)?, *Kind::ALL.get(kind as usize)?))
    };
    Some(fields.numbers("cause").and_then(cause))
}

pub fn remember(store: &dyn Store, saved: &SavedGame, finding: Finding) {
    let mut out = storage::writer();
    out.put("at", saved.played_at);
    if let Some((phase, kind)) = finding {
        out.put("cause", format_args!("{},{}", phase as u8, kind as u8));
    }
    let _ = store.set(&key(saved.id), &out.0);
}

pub(super) fn forget(store: &dyn Store, id: GameId) {
    store.remove(&key(id));
}

fn key(id: GameId) -> String {
    format!("{PREFIX}{id}")
}
