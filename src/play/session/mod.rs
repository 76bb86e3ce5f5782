//! The game on the main board, with all that belongs to playing it.

mod arrival;
mod reducer;

pub use arrival::Arrival;
pub use reducer::Action;

use super::link::ending_id;
use super::{BoardView, Clock, GameId, Match, Millis, Player, SavedGame, TimeControl, TurnInput};
use crate::engine::{Guarantee, Lapse, Level};
use crate::rules::{BySide, Game, MoveLimit, Outcome, Position, Side, Turn, TurnError, Variant};

/// What is agreed before a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub variant: Variant,
    pub players: BySide<Player>,
    pub limit: MoveLimit,
    /// The wins that take the match, if it is one.
    pub wins: Option<u32>,
    pub clock: Option<TimeControl>,
    /// This device's side, in play by link.
    pub seat: Option<Side>,
}

impl Default for Terms {
    /// A first game: White against the gentlest level.
    fn default() -> Self {
        let players = BySide { white: Player::Human, black: Player::Computer(Level::One) };
        let (variant, limit) = Default::default();
        Self { variant, players, limit, wins: None, clock: None, seat: None }
    }
}

/// Something that was undone and can be redone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    /// A turn, or the first half of one whose capture was not chosen yet.
    Turn(Turn),
    Ending(Outcome),
}

/// What the last action came to, where the board does not show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Refused(TurnError),
    ComputersTurn,
    ViewingEarlierTurn,
    DrawDeclined(Side),
}

/// What the computer has to answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Turn(Level),
    /// The computer plays this side and is offered a draw.
    Draw(Side, Level),
}

/// Names one state of one game. An answer to any other state is dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(GameId, u32);

impl Ticket {
    pub fn game(self) -> GameId {
        self.0
    }
}

/// It changes only through [`Session::apply`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    pub(super) saved: SavedGame,
    pub(super) input: TurnInput,
    /// The last is the next to redo.
    pub(super) undone: Vec<Step>,
    pub(super) series: Option<Match>,
    pub(super) clock: Option<Clock>,

    pub(super) guarantee: Option<Guarantee>,
    pub(super) paused: bool,
    /// The computer cannot be reached, and its clock must not run.
    stalled: bool,
    /// An earlier ply that the board shows.
    viewing: Option<usize>,
    remark: Option<Remark>,
    revision: u32,
}

impl Session {
    pub fn new(terms: Terms, id: GameId, now: Millis) -> Self {
        let game = Game::from_position(Position::start(terms.variant), terms.limit);
        let saved = SavedGame { seat: terms.seat, ..SavedGame::new(game, terms.players) };
        Self {
            series: terms.wins.map(Match::first_to),
            clock: terms.clock.map(Clock::new),
            ..Self::open(saved, id, now)
        }
    }

    /// A game from elsewhere, under the given identity, with no match and no clocks.
    pub fn open(saved: SavedGame, id: GameId, now: Millis) -> Self {
        let on_board = saved.game.position().outcome();
        let ending = saved.ending.filter(|&end| on_board.is_none() && !ending_id(end).is_empty());
        Self {
            saved: SavedGame { id, ending, played_at: now, ..saved },
            input: TurnInput::Idle,
            undone: Vec::new(),
            series: None,
            clock: None,
            guarantee: None,
            paused: false,
            stalled: false,
            viewing: None,
            remark: None,
            revision: 0,
        }
    }

    /// The next game on the same terms. In a match, and in play by link, the colours alternate.
    pub fn next_game(&self, id: GameId, now: Millis) -> Self {
        let mut next = Self::new(self.terms(), id, now);
        next.saved.seat = self.saved.seat.map(Side::opponent);
        if let Some(series) = self.series {
            next.series = Some(series.next(self.outcome()));
            next.saved.players = self.saved.players.swapped();
        }
        next
    }

    /// A copy whose clock runs on from `now`, with nothing charged for the time in between.
    pub(super) fn resumed(&self, now: Millis) -> Self {
        let clock = self.clock.map(|clock| Clock { running: None, ..clock });
        let mut session = Self { clock, stalled: false, viewing: None, ..self.clone() };
        session.run_clock(now);
        session
    }

    pub fn terms(&self) -> Terms {
        Terms {
            variant: self.game().variant(),
            players: self.saved.players,
            limit: self.game().limit(),
            wins: self.series.map(|series| series.target),
            clock: self.clock.map(|clock| clock.control),
            seat: self.saved.seat,
        }
    }

    pub fn saved(&self) -> &SavedGame {
        &self.saved
    }

    pub fn game(&self) -> &Game {
        &self.saved.game
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.saved.outcome()
    }

    pub fn input(&self) -> TurnInput {
        self.input
    }

    pub fn series(&self) -> Option<Match> {
        self.series
    }

    pub fn clock(&self) -> Option<Clock> {
        self.clock
    }

    pub fn remark(&self) -> Option<Remark> {
        self.remark
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn is_stalled(&self) -> bool {
        self.stalled
    }

    pub fn is_viewing(&self) -> bool {
        self.viewing.is_some()
    }

    /// Whether no person plays.
    pub fn is_watched(&self) -> bool {
        !self.saved.players.white.is_human() && !self.saved.players.black.is_human()
    }

    /// Whether there is nothing in it to keep.
    pub fn is_blank(&self) -> bool {
        self.game().turns().is_empty()
            && self.saved.ending.is_none()
            && self.undone.is_empty()
            && !self.game().is_set_up()
            && self.series.is_none_or(|series| series.number == 1)
    }

    fn is_unbeatable(&self, side: Side) -> bool {
        self.saved.players[side] == Player::Computer(Level::Unbeatable)
    }

    /// What is known of the promise of the level `unbeatable`, if that level plays.
    pub fn guarantee(&self) -> Option<Guarantee> {
        let plays = |side| self.is_unbeatable(side);
        let (game, variant) = (self.game(), self.game().variant());
        let loser = self.outcome().and_then(|outcome| Some(outcome.winner?.opponent()));
        // The engine tells the rest, with each of its turns.
        let lapse = if !Side::BOTH.into_iter().any(plays) {
            None
        } else if !Level::Unbeatable.is_offered_in(variant) {
            Some(Lapse::OtherRules)
        } else if variant == Variant::Nine && game.is_set_up() {
            Some(Lapse::EditedPosition)
        } else {
            // A link can hold a game that it is said to have lost, and never played.
            (self.guarantee.is_none() && loser.is_some_and(plays)).then_some(Lapse::JoinedMidway)
        };
        lapse.map(Guarantee::Off).or(self.guarantee)
    }

    /// Whether a person here has won, or has drawn against a computer that cannot be beaten.
    pub fn is_triumph(&self) -> bool {
        self.outcome().is_some_and(|outcome| match (outcome.winner, self.own_side()) {
            (Some(winner), Some(own)) => winner == own,
            (Some(_), None) => !self.is_watched(),
            (None, own) => own.is_some() && self.guarantee() == Some(Guarantee::Holds),
        })
    }

    /// The side to move, while the game goes on.
    pub fn mover(&self) -> Option<Side> {
        self.outcome().is_none().then(|| self.game().position().side_to_move())
    }

    /// Whether the board takes a person's turn now.
    pub fn awaits_person(&self) -> bool {
        !self.is_viewing() && self.mover().is_some_and(|side| self.saved.players[side].is_human())
    }

    pub fn ticket(&self) -> Ticket {
        Ticket(self.saved.id, self.revision)
    }

    pub fn question(&self) -> Option<Question> {
        let (mover, players) = (self.mover().filter(|_| !self.stalled)?, self.saved.players);
        let offered = self.saved.draw_offer.map(Side::opponent);
        let draw = offered.and_then(|side| Some(Question::Draw(side, players[side].level()?)));
        draw.or(players[mover].level().filter(|_| !self.paused).map(Question::Turn))
    }

    pub fn can_undo(&self) -> bool {
        matches!(self.input, TurnInput::Capturing(_))
            || self.saved.ending.is_some()
            || self.undo_target().is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// The last earlier ply at which a person is to move. In a watched game, the one before this.
    fn undo_target(&self) -> Option<usize> {
        let earlier = &self.game().positions()[..self.game().turns().len()];
        earlier.iter().rposition(|position| self.stops_at(position))
    }

    fn stops_at(&self, position: &Position) -> bool {
        self.is_watched() || self.saved.players[position.side_to_move()].is_human()
    }

    /// The number of turns that the board shows.
    pub fn shown_ply(&self) -> usize {
        self.viewing.unwrap_or(self.game().turns().len())
    }

    /// The position after the last whole turn that the board shows.
    pub fn shown_position(&self) -> Position {
        self.game().positions()[self.shown_ply()]
    }

    /// [`Self::shown_position`], with the first half of a turn whose capture is being chosen.
    pub fn shown_stones(&self) -> Position {
        match self.input {
            TurnInput::Capturing(half) if !self.is_viewing() => self.shown_position().after(half),
            _ => self.shown_position(),
        }
    }

    /// The side of the one person at this device, unless two share it or none plays.
    pub fn own_side(&self) -> Option<Side> {
        self.saved.against_computer().map(|(side, _)| side).or(self.saved.seat)
    }

    pub fn shown_outcome(&self) -> Option<Outcome> {
        self.outcome().filter(|_| !self.is_viewing())
    }

    pub fn board_view(&self) -> BoardView {
        let last_turn = self.game().turns()[..self.shown_ply()].last().copied();
        if self.awaits_person() {
            BoardView::playing(&self.shown_position(), last_turn, self.input)
        } else {
            BoardView::still(&self.shown_position(), last_turn)
        }
    }
}
