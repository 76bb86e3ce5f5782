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
use crate::link::ending_id;
use crate::replica::Counts;
use crate::{Clock, GameId, Match, Millis, SavedGame, Seats, Terms};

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
    /// It was begun elsewhere, so its result is nobody's own work.
    pub(crate) is_joined: bool,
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
            counts: terms.seats.facing_friend().map(|_| Counts::default()),
            ..SavedGame::new(game, terms.seats)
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
        Self {
            is_joined: !saved.game.turns().is_empty(),

            saved: SavedGame { id, ending, played_at: now, ..saved },
            input: TurnInput::Idle,
            undone: Vec::new(),
            series: None,
            clock: None,
            guarantee: None,
            paused: false,
            live: Live::default(),
            stalled: false,
            held: false,
            elsewhere: false,
            viewing: None,
            remark: None,
            revision: 0,
        }
    }

    /// The next game on the same terms. In a match, and in play by link, the colours alternate.
    /// A new match begins as the last did, so that both players keep their ends of the table.
    pub fn next_game(&self, id: GameId, now: Millis) -> Self {
        let mut next = Self::new(self.terms(), id, now);
        if !self.is_joined {
            next.saved.names.clone_from(&self.saved.names);
        }
        next.series = self.series.map(|series| series.next(self.outcome()));
        let whites_number = |game: &Self| game.series.map(|it| it.player_number(Side::White));
        if whites_number(&next) != whites_number(self) || self.seats().facing_friend().is_some() {
            next.saved.names = next.saved.names.swapped();
            next.saved.seats = next.saved.seats.swapped();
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
    /// match and the clocks, and has no friend far away: both sides are then nobody's.
    pub(crate) fn branch(&self, id: GameId, now: Millis) -> Self {
        let mut copy = self.resumed(now);
        if self.seats().facing_friend().is_some() {
            copy.saved.seats = Seats::default();
        }
        copy.saved.counts = None;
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

    pub fn seats(&self) -> Seats {
        self.saved.seats
    }

    /// Whether it was begun elsewhere, and none of this device's people has joined it.
    pub fn is_foreign(&self) -> bool {
        self.is_joined && self.seats().are_nobodys()
    }

    /// Whether it is a game of a match that nobody has won yet.
    pub fn is_in_match(&self) -> bool {
        self.series.is_some_and(|series| series.winner(self.outcome()).is_none())
    }

    /// Whether it has ended, or its record says so.
    pub fn has_result(&self) -> bool {
        self.outcome().is_some() || self.saved.stated_result.is_some()
    }

    pub fn terms(&self) -> Terms {
        Terms {
            rules: self.game().rules(),
            seats: self.saved.seats,
            limit: self.game().limit(),
            wins: self.series.map(|series| series.target),
            clock: self.clock.map(|clock| clock.control),
            is_live: self.is_live() && self.seats().facing_friend().is_some(),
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

    pub fn has_running_clock(&self) -> bool {
        self.clock.is_some_and(|clock| clock.running().is_some())
    }

    pub fn remark(&self) -> Option<Remark> {
        self.remark
    }

    pub(crate) fn is_elsewhere(&self) -> bool {
        self.elsewhere
    }

    /// Whether a clock or the computer stands still because another tab has taken the game over.
    pub fn waits_for_other_tab(&self) -> bool {
        let runs = |side| self.clock.is_some() || !self.saved.seats[side].is_human();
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
        Side::BOTH.iter().all(|&side| !self.saved.seats[side].is_human())
    }

    /// Whether two people play it at this device.
    pub fn is_shared(&self) -> bool {
        !self.is_foreign() && self.seats().are_both_here() && !self.is_live()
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
        self.saved.seats[side].is_here() && !self.is_watched_live()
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
        let players = self.saved.seats;
        let offered = self.saved.draw_offer.map(Side::opponent);
        let draw = offered.and_then(|side| Some(Question::Draw(side, players[side].level()?)));
        draw.or(players[mover].level().filter(|_| !self.paused).map(Question::Turn))
    }

    pub fn can_undo(&self) -> bool {
        let undoes_turn = self.undo_target().is_some();
        matches!(self.input, TurnInput::Capturing(_))
            || match self.seats().facing_friend() {
                // The other side has to grant it.
                _ if self.is_live() => false,
                // Only one's own turn, while it is unanswered, and only once in a row.
                Some(seat) => {
                    let is_taken_back = self.saved.counts.is_some_and(Counts::is_taken_back);
                    let is_own =
                        self.game().last_mover() == Some(seat) && !self.seats().are_nobodys();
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
        self.is_watched() || self.saved.seats[position.side_to_move()].is_human()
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
