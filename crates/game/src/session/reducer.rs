//! Everything that can happen to a game in progress.

use engine::{Choice, Guarantee, Lapse};
use rules::{IllegalTurn, Outcome, Point, Reason, Side, Turn, TurnError};

use super::{Question, Remark, Session, Step, Ticket};
use crate::input::{Click, TurnInput};
use crate::{Millis, SavedGame};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Click(Point),
    /// A whole turn, or the next points of one.
    Type(String),
    Undo,
    Redo,
    /// Shows the game at a ply. Any ply from the last on returns to play.
    View(usize),
    Resign(Side),
    OfferDraw(Side),
    /// Someone who has opened their own link, and has no seat yet, says that its sender's side is
    /// theirs.
    ChangeSides,
    /// A person accepts or declines the offer that stands.
    AnswerDraw(bool),
    ComputerPlays(Ticket, Choice),
    ComputerAnswersDraw(Ticket, bool),
    /// Stops or restarts the clocks and the computer.
    Pause(bool),
    /// The computer has become unreachable, or is to be tried again.
    Stall(bool),
    /// A hint was shown.
    Hinted,
    /// Time has passed.
    Tick,
}

impl Session {
    pub fn apply(&mut self, action: Action, now: Millis) {
        let (revision, turns) = (self.revision, self.game().turns().len());
        if let Some(loser) = self.clock.and_then(|clock| clock.flagged(now)) {
            self.end(Outcome::win(loser.opponent(), Reason::Time));
        } else {
            // The time so far is charged before any increment is added.
            self.run_clock(now);
            self.reduce(action);
        }
        self.run_clock(now);
        if self.revision != revision {
            self.saved.played_at = now;
            self.saved.stated_result = None;
        }
        self.count_changes(turns);
    }

    /// Stops or restarts the clocks without pausing the game.
    pub(crate) fn hold(&mut self, held: bool, now: Millis) {
        if std::mem::replace(&mut self.held, held) != held {
            self.run_clock(now);
        }
    }

    pub(crate) fn set_elsewhere(&mut self, elsewhere: bool, now: Millis) {
        if elsewhere {
            // The other tab has charged whatever time there is to charge.
            if let Some(clock) = &mut self.clock {
                clock.running = None;
            }
        }
        self.elsewhere = elsewhere;
        self.run_clock(now);
    }

    /// Notes for the other device what has become of a game that had `turns_before` turns.
    pub(crate) fn count_changes(&mut self, turns_before: usize) {
        if self.seats().facing_friend().is_some() {
            let mut counts = self.saved.counts.unwrap_or_default();
            counts.count(&self.saved, turns_before);
            self.saved.counts = Some(counts);
        }
    }

    /// Clocks start with the second turn, so that nobody loses before sitting down. Those of a live
    /// game are the module `live`'s to run.
    pub(crate) fn run_clock(&mut self, now: Millis) {
        let is_stopped = self.paused || self.stalled || self.held || self.elsewhere;
        let waits = self.game().turns().is_empty() || is_stopped || self.is_live();
        let runner = self.mover().filter(|&side| !waits && !self.cannot_lose(side));
        if let Some(clock) = &mut self.clock {
            clock.run(runner, now);
        }
    }

    /// A slow download must not be a way to beat the level `unbeatable` on time.
    fn cannot_lose(&self, side: Side) -> bool {
        self.is_unbeatable(side) && !matches!(self.guarantee(), Some(Guarantee::Off(_)))
    }

    fn reduce(&mut self, action: Action) {
        if action != Action::Tick {
            self.remark = None;
        }
        let (seat, offer) = (self.seats().facing_friend(), self.saved.draw_offer);
        match action {
            Action::View(ply) => self.viewing = (ply < self.game().turns().len()).then_some(ply),
            _ if self.is_watched_live() => {}
            Action::Resign(_) | Action::OfferDraw(_) if self.is_unused_invitation() => {}
            // A device speaks for its own side alone.
            Action::Resign(side) | Action::OfferDraw(side) if seat == Some(side.opponent()) => {}
            Action::AnswerDraw(_) if seat == offer => {}
            Action::Click(point) => self.remark = self.click(point).err(),
            Action::Type(text) => self.remark = self.type_turn(&text).err(),
            Action::Undo if self.can_undo() => self.undo(),
            Action::Redo if self.can_redo() => self.redo(),
            Action::Resign(side) => self.end(Outcome::win(side.opponent(), Reason::Resignation)),
            Action::OfferDraw(side) => self.offer_draw(side),
            Action::AnswerDraw(accepted) => self.answer_draw(accepted),
            Action::ComputerPlays(ticket, choice) => self.computer_plays(ticket, choice),
            Action::ComputerAnswersDraw(ticket, accepted) if ticket == self.ticket() => {
                self.answer_draw(accepted);
            }
            Action::ChangeSides if seat.is_some() && self.seats().are_nobodys() => {
                self.saved.seats = self.seats().swapped();
            }
            Action::Pause(paused) => self.paused = paused,
            Action::Stall(stalled) => self.stalled = stalled,
            Action::Hinted => self.saved.aids.hints = true,
            Action::Undo
            | Action::Redo
            | Action::ChangeSides
            | Action::ComputerAnswersDraw(..)
            | Action::Tick => {}
        }
    }

    fn expect_person(&self) -> Result<(), Remark> {
        if self.is_viewing() {
            Err(Remark::ViewingEarlierTurn)
        } else if self.outcome().is_some() {
            Err(IllegalTurn::GameOver.into())
        } else if self.awaits_person() {
            Ok(())
        } else if self.seats().facing_friend().is_some() {
            Err(Remark::OpponentsTurn)
        } else {
            Err(Remark::ComputersTurn)
        }
    }

    fn click(&mut self, point: Point) -> Result<(), Remark> {
        self.expect_person()?;
        let position = self.game().position();
        let click = self.input.click(&position, point);
        self.follow(click)
    }

    fn type_turn(&mut self, text: &str) -> Result<(), Remark> {
        self.expect_person()?;
        let (position, text) = (self.game().position(), tidy(text));
        let turn =
            Turn::parse(position.rules(), &text).map_err(|cause| Remark::Refused(cause.into()))?;
        if turn == Turn::place(turn.to) {
            return self.click(turn.to);
        }
        let click = self.input.step(&position, turn)?;
        self.follow(click)
    }

    fn follow(&mut self, click: Click) -> Result<(), Remark> {
        match click {
            Click::Partial => {}
            Click::Complete(turn) => self.play(turn)?,
            Click::Refused(cause) => return Err(cause.into()),
        }
        self.paused = false;
        Ok(())
    }

    fn computer_plays(&mut self, ticket: Ticket, choice: Choice) {
        if ticket == self.ticket() && matches!(self.question(), Some(Question::Turn(_))) {
            // To the engine, turns that it made before its data arrived look like someone else's.
            let is_same_lapse = self.guarantee == Some(Guarantee::Off(Lapse::MissingData))
                && choice.guarantee == Some(Guarantee::Off(Lapse::JoinedMidway));
            if !is_same_lapse {
                self.guarantee = choice.guarantee.or(self.guarantee);
            }
            if let Err(cause) = self.play(choice.turn) {
                self.remark = Some(cause.into());
                self.stalled = true;
            }
        }
    }

    fn play(&mut self, turn: Turn) -> Result<(), IllegalTurn> {
        let mover = self.game().position().side_to_move();
        self.saved.game.play(turn)?;
        // An offer stands until the other side has answered it, if only by playing on.
        let offer = self.saved.draw_offer.filter(|&side| side == mover && self.outcome().is_none());
        self.moved_on();
        self.saved.draw_offer = offer;
        self.undone.clear();
        if let Some(clock) = &mut self.clock {
            clock.add_increment(mover);
        }
        Ok(())
    }

    /// The game is in another state: what was asked or begun in the last one is void.
    pub(super) fn moved_on(&mut self) {
        self.revision = self.revision.wrapping_add(1);
        self.input = TurnInput::Idle;
        self.saved.draw_offer = None;
        self.remark = None;
    }

    fn end(&mut self, outcome: Outcome) {
        if self.outcome().is_none() {
            self.moved_on();
            self.saved.ending = Some(outcome);
            self.viewing = None;
            self.paused = false;
            self.undone.clear();
        }
    }

    fn offer_draw(&mut self, side: Side) {
        if self.saved.draw_offer == Some(side.opponent()) {
            self.answer_draw(true);
        } else if self.outcome().is_none() {
            self.saved.draw_offer = Some(side);
        }
    }

    fn answer_draw(&mut self, accepted: bool) {
        match self.saved.draw_offer.take() {
            Some(_) if accepted => self.end(Outcome::draw(Reason::Agreement)),
            Some(side) => self.remark = Some(Remark::DrawDeclined(side.opponent())),
            None => {}
        }
    }

    fn undo(&mut self) {
        if let TurnInput::Capturing(half) = self.input {
            self.undone.pop_if(|step| is_half(*step, &self.saved));
            self.undone.push(Step::Turn(half));
        } else if let Some(ending) = self.saved.ending.take() {
            self.undone.push(Step::Ending(ending));
            if let Some(clock) = &mut self.clock {
                clock.reprieve();
            }
        } else if let Some(target) = self.undo_target() {
            self.take_back_to(target);
        }
        self.stepped();
        self.saved.aids.undo = true;
        self.viewing = None;
        self.paused = self.is_watched();
        self.stalled = false;
    }

    /// Each turn gives back the increment that it earned.
    pub(super) fn take_back_to(&mut self, ply: usize) {
        while self.game().turns().len() > ply {
            self.undone.extend(self.saved.game.undo().map(Step::Turn));
            let mover = self.game().position().side_to_move();
            if let Some(clock) = &mut self.clock {
                clock.remove_increment(mover);
            }
        }
    }

    /// After undo or redo. An offer that another device may have seen still stands.
    fn stepped(&mut self) {
        let offer = self.saved.draw_offer.filter(|_| self.seats().facing_friend().is_some());
        self.moved_on();
        self.saved.draw_offer = offer;
    }

    fn redo(&mut self) {
        self.stepped();
        self.viewing = None;
        while let Some(step) = self.undone.pop() {
            let mover = self.game().position().side_to_move();
            let played = match step {
                Step::Turn(half) if is_half(step, &self.saved) => {
                    self.input = TurnInput::Capturing(half);
                    return;
                }
                Step::Turn(turn) => self.saved.game.play_on(turn),
                Step::Ending(ending) => {
                    self.saved.ending = Some(ending);
                    if let (Some(clock), Reason::Time) = (&mut self.clock, ending.reason) {
                        clock.left[mover] = 0;
                    }
                    return;
                }
            };
            match (played, &mut self.clock) {
                (Err(_), _) => self.undone.clear(),
                (Ok(()), Some(clock)) => clock.add_increment(mover),
                (Ok(()), None) => {}
            }
            if self.stops_at(&self.game().position()) {
                return;
            }
        }
    }
}

impl From<IllegalTurn> for Remark {
    fn from(cause: IllegalTurn) -> Self {
        Self::Refused(TurnError::Illegal(cause))
    }
}

fn is_half(step: Step, saved: &SavedGame) -> bool {
    matches!(step, Step::Turn(turn) if saved.game.position().check_turn(turn) .is_err_and(IllegalTurn::lacks_capture))
}

/// A turn as people type it, in the form that records have: `D6 d5 × a1` becomes `d6-d5xa1`.
fn tidy(text: &str) -> String {
    let mut tidy = String::new();
    for letter in
        text.chars().filter(|letter| !letter.is_whitespace() && !matches!(letter, '-' | '–' | '—'))
    {
        let letter = if letter == '×' { 'x' } else { letter.to_ascii_lowercase() };
        if letter != 'x' && tidy.ends_with(|last: char| last.is_ascii_digit()) {
            tidy.push('-');
        }
        tidy.push(letter);
    }
    tidy.trim_start_matches('x').to_owned()
}
