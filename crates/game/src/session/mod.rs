//! The game on the main board, with all that belongs to playing it.

mod arrival;
mod guarantee;
mod live;
mod reducer;

use engine::{Guarantee, Level};
use rules::{Game, Outcome, Position, Side, Turn, TurnError};

pub use self::arrival::Arrival;
pub(crate) use self::live::Live;
pub use self::reducer::Action;
use crate::GameTags;
use crate::input::{BoardView, TurnInput};
use crate::link::{self, ending_id};
use crate::people::PersonId;
use crate::replica::Counts;
use crate::{Clock, GameId, Match, Millis, SavedGame, Terms};

/// Something that was undone and can be redone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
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
    /// The turn is the other device's to play.
    OpponentsTurn,
    /// The other device has taken its last turn back.
    TakenBack,
    /// The turn that this device took back had been answered already.
    TakebackTooLate,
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

/// What the players do changes it through [`Session::apply`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    pub(crate) saved: SavedGame,
    pub(crate) input: TurnInput,
    /// The last is the next to redo.
    pub(crate) undone: Vec<Step>,
    pub(crate) series: Option<Match>,
    pub(crate) clock: Option<Clock>,
    pub(crate) live: Live,
    /// It came by link or import, and nobody has played in it here.
    pub(crate) is_guest: bool,
    /// It was begun elsewhere, so its result is nobody's own work.
    pub(crate) is_joined: bool,
    /// Whose ladder it counts for.
    pub(crate) person: PersonId,
    pub(crate) guarantee: Option<Guarantee>,
    pub(crate) paused: bool,
    /// The computer cannot be reached, and its clock must not run.
    stalled: bool,
    /// The side to move cannot use its time, and so is not charged.
    held: bool,
    /// Another tab runs the clocks and the computer.
    elsewhere: bool,
    /// An earlier ply that the board shows.
    viewing: Option<usize>,
    remark: Option<Remark>,
    revision: u32,
}

impl Session {
    pub fn new(terms: Terms, id: GameId, now: Millis) -> Self {
        let game = Game::from_position(Position::start(terms.rules), terms.limit);
        let saved = SavedGame {
            seat: terms.seat,
            counts: terms.seat.map(|_| Counts::default()),
            ..SavedGame::new(game, terms.players)
        };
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
        let seat = saved.seat.filter(|_| saved.is_between_people());
        Self {
            is_joined: !saved.game.turns().is_empty(),
            person: PersonId::FIRST,
            saved: SavedGame { id, ending, seat, played_at: now, ..saved },
            input: TurnInput::Idle,
            undone: Vec::new(),
            series: None,
            clock: None,
            guarantee: None,
            paused: false,
            live: Live::default(),
            is_guest: false,
            stalled: false,
            held: false,
            elsewhere: false,
            viewing: None,
            remark: None,
            revision: 0,
        }
    }

    /// The next game on the same terms. In a match, and in play by link, the colours alternate.
    pub fn next_game(&self, id: GameId, now: Millis) -> Self {
        let mut next = Self::new(self.terms(), id, now);
        next.saved.seat = self.saved.seat.map(Side::opponent);
        if !self.is_joined && self.saved.seat.is_none() {
            next.saved.names = self.saved.names.clone();
            next.person = self.person;
        }
        if let Some(series) = self.series {
            next.saved.names = next.saved.names.swapped();
            next.series = Some(series.next(self.outcome()));
            next.saved.players = self.saved.players.swapped();
        }
        next
    }

    /// A copy whose clock runs on from `now`, with nothing charged for the time in between.
    pub(crate) fn resumed(&self, now: Millis) -> Self {
        let clock = self.clock.map(|clock| Clock { running: None, ..clock });
        let mut session = Self {
            clock,
            stalled: false,
            held: false,
            elsewhere: false,
            viewing: None,
            ..self.clone()
        };
        session.run_clock(now);
        session
    }

    /// A copy under another identity, taken back to the turn that the board shows. It keeps the
    /// match and the clocks, and this device plays both sides.
    pub(crate) fn branch(&self, id: GameId, now: Millis) -> Self {
        let mut copy = self.resumed(now);
        copy.leave_seat();
        copy.live = Live::default();
        copy.take_back_to(self.shown_ply());
        if let Some(clock) = &mut copy.clock {
            clock.reprieve();
        }
        copy.moved_on();
        copy.undone.clear();
        copy.saved.aids.undo |= self.is_viewing();
        copy.saved = SavedGame {
            id,
            ending: None,
            played_at: now,
            tags: GameTags::default(),
            stated_result: None,
            ..copy.saved
        };
        copy.is_guest = false;
        copy.paused = false;
        copy.run_clock(now);
        copy
    }

    /// Becomes a later state of the same game, which voids what the computer was asked.
    pub(crate) fn give_way_to(&mut self, newer: Self) {
        let viewing = self.viewing.filter(|&ply| ply < newer.game().turns().len());
        let (held, elsewhere, revision) =
            (self.held, self.elsewhere, self.revision.wrapping_add(1));
        *self = Self { held, elsewhere, viewing, revision, ..newer };
    }

    pub(crate) fn leave_seat(&mut self) {
        self.saved.seat = None;
        self.saved.counts = None;
    }

    /// The fragment, without `#`, that opens it on any device.
    pub fn link(&self) -> String {
        link::game(&self.saved)
    }

    /// Whether it came by link or import, and nobody has played in it here.
    pub fn is_guest(&self) -> bool {
        self.is_guest
    }

    /// Whether it has ended, or its record says so.
    pub fn has_result(&self) -> bool {
        self.outcome().is_some() || self.saved.stated_result.is_some()
    }

    pub fn terms(&self) -> Terms {
        Terms {
            rules: self.game().rules(),
            players: self.saved.players,
            limit: self.game().limit(),
            wins: self.series.map(|series| series.target),
            clock: self.clock.map(|clock| clock.control),
            seat: self.saved.seat,
            is_live: self.is_live() && self.saved.seat.is_some(),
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

    pub(crate) fn is_elsewhere(&self) -> bool {
        self.elsewhere
    }

    /// Whether a clock or the computer stands still because another tab has taken the game over.
    pub fn waits_for_other_tab(&self) -> bool {
        let runs = |side| self.clock.is_some() || !self.saved.players[side].is_human();
        self.elsewhere && !self.is_live() && self.mover().is_some_and(runs)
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

    /// Whether two people play it at this device.
    pub fn is_shared(&self) -> bool {
        !self.is_guest && Side::BOTH.iter().all(|&side| self.is_played_here(side))
    }

    /// Whether there is nothing in it to keep.
    pub fn is_blank(&self) -> bool {
        self.game().turns().is_empty()
            && self.saved.ending.is_none()
            && self.undone.is_empty()
            && !self.game().is_set_up()
            && !self.is_live()
            && self.series.is_none_or(|series| series.number == 1)
    }

    /// Whether a person at this device plays a side.
    fn is_played_here(&self, side: Side) -> bool {
        self.saved.players[side].is_human()
            && self.saved.seat.map_or(!self.is_live(), |seat| seat == side)
    }

    /// The side to move, while the game goes on.
    pub fn mover(&self) -> Option<Side> {
        self.outcome().is_none().then(|| self.game().position().side_to_move())
    }

    /// Whether the board takes a person's turn now.
    pub fn awaits_person(&self) -> bool {
        !self.is_viewing() && self.mover().is_some_and(|side| self.is_played_here(side))
    }

    pub fn ticket(&self) -> Ticket {
        Ticket(self.saved.id, self.revision)
    }

    pub fn question(&self) -> Option<Question> {
        let mover = self.mover().filter(|_| !self.stalled && !self.elsewhere)?;
        let players = self.saved.players;
        let offered = self.saved.draw_offer.map(Side::opponent);
        let draw = offered.and_then(|side| Some(Question::Draw(side, players[side].level()?)));
        draw.or(players[mover].level().filter(|_| !self.paused).map(Question::Turn))
    }

    pub fn can_undo(&self) -> bool {
        let undoes_turn = self.undo_target().is_some();
        matches!(self.input, TurnInput::Capturing(_))
            || match self.saved.seat {
                // The other side has to grant it.
                _ if self.is_live() => false,
                // Only one's own turn, while it is unanswered, and only once in a row.
                Some(seat) => {
                    let is_taken_back = self.saved.counts.is_some_and(Counts::is_taken_back);
                    let is_own = self.game().last_mover() == Some(seat);
                    is_own && self.mover() == Some(seat.opponent()) && !is_taken_back
                }
                None => undoes_turn || self.saved.ending.is_some(),
            }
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
        let input = if self.is_viewing() { TurnInput::Idle } else { self.input };
        input.shown(&self.shown_position())
    }

    /// The side of the one person at this device, unless two share it or none plays.
    pub fn own_side(&self) -> Option<Side> {
        let is_someone_elses = self.is_guest && self.outcome().is_some();
        let against_computer = self.saved.against_computer().filter(|_| !is_someone_elses);
        against_computer.map(|(side, _)| side).or(self.saved.seat)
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
