//! Playing a policy in a game. `docs/internals/solution.md` argues each way of leaving it.

use std::collections::BTreeSet;

use rules::{Game, Rules, Side, Turn, Variant};

use crate::data::{DataError, DataFile};
use crate::policy::Policy;
use crate::policy::format::{root_file, variant_of};
use crate::{ForcedWin, Lapse, Solved, forced_win, loses_within};

/// It leaves the policy for a win within this many turns. The search for one is complete, so it
/// finds the rest of that win again on every later turn.
const LONGEST_WIN: u16 = 7;
/// Flying multiplies the turns. Two less still reaches the rest of any longer win.
const LONGEST_FLYING_WIN: u16 = LONGEST_WIN - 2;
/// About 40 MB once unpacked. A tab that plays game after game would otherwise gather them all.
const MOST_PIECES: usize = 128;

/// What the proof allows in a position.
pub(crate) enum Course {
    Win(ForcedWin),
    /// Any of these openings, or of these images of one turn.
    Any(Vec<Turn>),
    /// Any of these, some of which hold in the refuge. A search should tell which is strongest.
    Best(Vec<Turn>),
}

/// The files of one game's policy that have been supplied so far.
#[derive(Default)]
pub struct Strategy {
    policy: Option<Policy>,
}

impl Strategy {
    /// Whether a policy plays this colour under these rules.
    pub fn plays(rules: Rules, side: Side) -> bool {
        Solved::of(rules).is_some_and(|game| game.has_policy_for(side))
    }

    /// The game of which a file is the policy's first.
    pub(crate) fn begun_by(file: &DataFile) -> Option<Variant> {
        variant_of(file).filter(|&variant| root_file(variant) == *file)
    }

    fn policy(&self, variant: Variant) -> Option<&Policy> {
        self.policy.as_ref().filter(|policy| policy.variant() == variant)
    }

    /// Whether a file is part of the policy.
    pub fn owns(file: &DataFile) -> bool {
        variant_of(file).is_some()
    }

    /// Its files. The first names the others, so ask again once it is supplied.
    pub fn files(&self, variant: Variant) -> Vec<DataFile> {
        let pieces = self.policy(variant).map(Policy::files).unwrap_or_default();
        [root_file(variant)].into_iter().chain(pieces).collect()
    }

    /// The files, not yet supplied, that its next turn needs. Ask again once they are supplied.
    pub fn wanted(&self, game: &Game) -> Vec<DataFile> {
        match (self.policy(game.variant()), self.turns_of_policy(game)) {
            (None, Err(Lapse::MissingData)) => vec![root_file(game.variant())],
            (Some(policy), Err(Lapse::MissingData)) => {
                let ours = game.positions().iter().rev().step_by(2);
                let mut files = BTreeSet::new();
                files.extend(ours.filter_map(|position| policy.wanted(position)));
                files.into_iter().collect()
            }
            _ => Vec::new(),
        }
    }

    /// Drops and returns the pieces of earlier games, if it holds many.
    pub(crate) fn make_room(&mut self, game: &Game) -> Vec<DataFile> {
        let make_room = |policy: &mut Policy| policy.make_room(MOST_PIECES, game.positions());
        self.policy.as_mut().map(make_room).unwrap_or_default()
    }

    /// Takes in one of a policy's files. The first of another game's replaces all.
    pub fn supply(&mut self, file: &DataFile, bytes: &[u8]) -> Result<(), DataError> {
        if let Some(variant) = Self::begun_by(file) {
            self.policy = Some(Policy::read(variant, bytes)?);
            return Ok(());
        }
        self.policy.as_mut().ok_or(DataError::Foreign)?.supply(file, bytes)
    }

    /// The policy's course, or `None` once it has left the policy. It makes no search for a win.
    pub(crate) fn course_of_policy(&self, game: &Game) -> Result<Option<Course>, Lapse> {
        let holds = |&turn: &Turn| {
            let result = game.position().after(turn);
            self.policy.as_ref().is_some_and(|policy| policy.refuge().holds(&result))
        };
        let course = |turns: Vec<Turn>| {
            if turns.iter().any(holds) { Course::Best(turns) } else { Course::Any(turns) }
        };
        Ok(self.turns_of_policy(game)?.map(course))
    }

    /// The turns that are proved not to lose this game, or why the proof does not cover it.
    pub(crate) fn course(&self, game: &Game) -> Result<Course, Lapse> {
        let (of_policy, position) = (self.course_of_policy(game)?, game.position());
        let flies = Side::BOTH.into_iter().any(|side| position.flies(side));
        let win = forced_win(&position, if flies { LONGEST_FLYING_WIN } else { LONGEST_WIN });
        win.map(Course::Win).or(of_policy).ok_or(Lapse::JoinedMidway)
    }

    /// Whether the proof is known not to cover a side's game.
    pub(crate) fn has_lapsed(&self, game: &Game, side: Side) -> bool {
        self.followed(game, side).is_err_and(|lapse| lapse != Lapse::MissingData)
    }

    /// `None` once the mover has left the policy for a win.
    fn turns_of_policy(&self, game: &Game) -> Result<Option<Vec<Turn>>, Lapse> {
        let position = game.position();
        let policy = self.followed(game, position.side_to_move())?;
        policy.map(|policy| policy.turns(&position).ok_or(Lapse::MissingData)).transpose()
    }

    /// Replays one side of the game. It gives the policy, unless that was left for a win.
    fn followed(&self, game: &Game, side: Side) -> Result<Option<&Policy>, Lapse> {
        if game.is_set_up() {
            return Err(Lapse::EditedPosition);
        }
        let policy = self.policy(game.variant()).ok_or(Lapse::MissingData)?;
        let turns_in = |position| policy.turns(position).ok_or(Lapse::MissingData);
        let played = game.positions().iter().zip(game.turns());
        let mut follows_policy = true;
        for (position, turn) in played.filter(|(position, _)| position.side_to_move() == side) {
            follows_policy = follows_policy && turns_in(position)?.contains(turn);
            if !follows_policy && !loses_within(&position.after(*turn), LONGEST_WIN - 1) {
                return Err(Lapse::JoinedMidway);
            }
        }
        Ok(follows_policy.then_some(policy))
    }
}
