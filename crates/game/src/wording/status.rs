//! The status line: whose turn it is, what to do, what to beware of, and how the game ended.

use engine::{Guarantee, Lapse};
use rules::{
    DrawWarning, FEWEST_STONES, MillEffect, Outcome, Phase, PointSet, Position, Side, Switch,
};
use texts::{Locale, Text, msg, plural};

use super::{house, names, players};
use crate::input::TurnInput;
use crate::{Question, Remark, Session};

/// For the games in which the level `unbeatable` begins in a lost position. Both have diagonals.
pub const DOOMED: Text = msg!("With diagonals White can force a win, even against Unbeatable.");

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Status {
    pub headline: String,
    pub detail: String,
    /// Flying, a near draw, a lapsed guarantee.
    pub warnings: Vec<String>,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Thinking,
    Mill,
    Refusal,
    Ended,
    Triumph,
}

impl Status {
    /// What to say of the game as the board shows it.
    pub fn new(session: &Session, language: Locale) -> Self {
        let (words, mut status) =
            (Words { session, language }, Self::without_remark(session, language));
        if let Some(remark) = session.remark() {
            status.detail = words.remark(remark);
            status.tone = Tone::Refusal;
        }
        status
    }

    /// The same, but for what the last action came to.
    pub fn without_remark(session: &Session, language: Locale) -> Self {
        let words = Words { session, language };
        match session.outcome() {
            _ if session.is_viewing() => words.viewing(),
            Some(outcome) => words.ended(outcome),
            None => Self { warnings: words.warnings(), ..words.in_play() },
        }
    }
}

/// The last turn that the board shows, as a screen reader says it.
pub fn spoken_turn(session: &Session, language: Locale) -> Option<String> {
    let ply = session.shown_ply().checked_sub(1)?;
    let (before, turn) = (session.game().positions()[ply], session.game().turns()[ply]);
    let mover = names::side(before.side_to_move()).get(language);
    let name = |point: Option<_>| point.map_or("", |point| before.board().name(point));
    let text = match (turn.from, turn.first_capture()) {
        _ if turn.is_take() => msg!("{0} captured {3}."),
        (None, None) => msg!("{0} placed a stone on {2}."),
        (Some(_), None) => {
            msg!("{0} moved from {1} to {2}.")
        }
        (None, Some(_)) => msg!("{0} placed a stone on {2}, closed a mill and captured {3}."),
        (Some(_), Some(_)) => msg!("{0} moved from {1} to {2}, closed a mill and captured {3}."),
    };
    let taken = Vec::from_iter(turn.captures().map(|stone| name(Some(stone)))).join(", ");
    Some(text.with(language, &[&mover, &name(turn.from), &name(Some(turn.to)), &taken]))
}

/// For a result that a record gives without its reason.
pub fn stated(language: Locale, score: &str) -> String {
    msg!("The record gives the result as {0}.").with(language, &[&score])
}

struct Words<'a> {
    session: &'a Session,
    language: Locale,
}

impl Words<'_> {
    /// `{0}` is the name of whoever plays `side`.
    fn about(&self, side: Side, text: Text) -> String {
        let (mut name, colour) = (self.name(side), names::side(side).get(self.language));
        if self.session.is_watched() {
            name = msg!("{0} ({1})").with(self.language, &[&name, &colour]);
        }
        text.with(self.language, &[&name])
    }

    /// Many languages conjugate a colour otherwise than a name.
    fn is_colour(&self, side: Side) -> bool {
        self.name(side) == names::side(side).get(self.language)
    }

    /// "Opponent" is a label, which a sentence would have to inflect, so the colour stands in.
    fn name(&self, side: Side) -> String {
        let name = players::name(self.language, self.session, side);
        let is_label = name == msg!("Opponent").get(self.language);
        if is_label { names::side(side).get(self.language).to_owned() } else { name }
    }

    fn status(&self, side: Side, headline: Text, detail: Option<Text>, tone: Tone) -> Status {
        let detail = detail.map(|detail| self.about(side, detail)).unwrap_or_default();
        Status { headline: self.about(side, headline), detail, warnings: Vec::new(), tone }
    }

    fn viewing(&self) -> Status {
        let game = self.session.game();
        let after = |turns: usize| turns.checked_sub(1).map_or(0, |ply| game.move_number(ply));
        let [shown, last] = [self.session.shown_ply(), game.turns().len()].map(after);
        let headline = msg!("Move {0} of {1}").with(self.language, &[&shown, &last]);
        let detail = msg!("The game has gone on from here.");
        Status { headline, detail: detail.get(self.language).to_owned(), ..Status::default() }
    }

    fn in_play(&self) -> Status {
        let (session, position) = (self.session, self.session.game().position());
        let (mover, saved) = (position.side_to_move(), session.saved());
        let seat = saved.seats.facing_friend();
        let must_send = saved.seats.own_side_facing_friend().is_some_and(|seat| {
            seat != mover || saved.draw_offer == Some(seat) && !session.is_live()
        });
        let (side, headline, detail, tone) = match (session.question(), saved.draw_offer) {
            _ if session.is_stalled() => (
                mover,
                msg!("The computer is not answering"),
                Some(msg!("Your game is safe.")),
                Tone::Refusal,
            ),
            _ if session.waits_for_other_tab() && !session.is_paused() => (
                mover,
                msg!("Waiting in this tab"),
                Some(msg!("The game was opened in another tab.")),
                Tone::Plain,
            ),
            _ if matches!(session.input(), TurnInput::Capturing(_)) && !session.is_paused() => {
                let stones = session.shown_stones().stones(mover.opponent());
                let is_first = stones == position.other();
                let headline = if is_first { msg!("A mill!") } else { msg!("Another mill!") };
                (mover, headline, Some(capture_task(&position, stones)), Tone::Mill)
            }
            (Some(Question::Draw(side, _)), _) => {
                (side, msg!("{0} is weighing your offer"), None, Tone::Thinking)
            }
            (Some(Question::Turn(_)), _) => (mover, msg!("{0} is thinking"), None, Tone::Thinking),
            (_, Some(side)) if seat != Some(side) => (
                side,
                match self.is_colour(side) {
                    true => msg!("{0} offers a draw"),
                    false => msg!("a player, by name", "{0} offers a draw"),
                },
                None,
                Tone::Plain,
            ),
            _ if session.is_paused() => (mover, msg!("Paused"), None, Tone::Plain),
            _ if session.is_watched_live() && !saved.seats.are_nobodys() => (
                mover,
                self.whose_turn(mover),
                Some(msg!("This live game can be played only on the device that has its seat.")),
                Tone::Plain,
            ),
            (_, offer) if must_send => {
                let headline = match offer {
                    Some(_) => msg!("You offer a draw"),
                    None => msg!("Your opponent's turn"),
                };
                (
                    mover,
                    headline,
                    (!session.is_live()).then_some(msg!("Send them the link.")),
                    Tone::Plain,
                )
            }
            _ if !session.awaits_person() => (mover, self.whose_turn(mover), None, Tone::Plain),
            _ => (mover, self.whose_turn(mover), Some(self.task(&position)), Tone::Plain),
        };
        self.status(side, headline, detail, tone)
    }

    fn whose_turn(&self, mover: Side) -> Text {
        match mover {
            _ if self.session.seats().lone_side() == Some(mover)
                && self.session.awaits_person() =>
            {
                msg!("Your turn")
            }
            _ if self.session.is_shared() && !self.session.saved().names[mover].is_empty() => {
                msg!("a player, by name", "{0} to move")
            }
            Side::White => msg!("White's turn"),
            Side::Black => msg!("Black's turn"),
        }
    }

    fn task(&self, position: &Position) -> Text {
        let selected = matches!(self.session.input(), TurnInput::Selected(_));
        match position.phase(position.side_to_move()) {
            _ if position.must_take() => {
                msg!("The board filled up. Capture one of the ringed stones.")
            }
            _ if position.can_fly(position.side_to_move())
                && position.own_total() > FEWEST_STONES =>
            {
                msg!("With four stones left you can fly: move one to any empty point.")
            }
            Phase::Flying => {
                msg!("With three stones left you can fly: move one to any empty point.")
            }
            Phase::Placing if position.can_fly(position.side_to_move()) => msg!(
                "With three stones left you can fly: place a stone, or move one to any empty point."
            ),
            _ if selected => msg!("Choose where it goes."),
            Phase::Moving => {
                msg!("Slide a stone to an empty point next to it.")
            }
            Phase::Placing if !position.movable().is_empty() => {
                msg!("Place a stone, or slide one.")
            }
            Phase::Placing if !position.own().is_empty() => {
                msg!("Place a stone on an empty point.")
            }
            Phase::Placing => match position.variant().rules().mill {
                MillEffect::Captures => msg!("Place a stone. Three in a line capture one."),
                MillEffect::Wins => {
                    msg!("Place a stone. Three in a line win.")
                }
            },
        }
    }

    fn warnings(&self) -> Vec<String> {
        let (session, language) = (self.session, self.language);
        let position = session.game().position();
        let told_already = |side| side == position.side_to_move() && session.awaits_person();
        let flyer = [position.side_to_move(), position.side_to_move().opponent()]
            .into_iter()
            .find(|&side| position.can_fly(side) && !told_already(side));
        let flying = flyer.map(|side| {
            match position.total(side) {
                FEWEST_STONES => msg!("{0} has three stones and can fly."),
                _ => msg!("{0} has four stones and can fly."),
            }
            .with(language, &[&names::side(side).get(language)])
        });
        let draw =
            session.game().draw_warning().map(|warning| draw_warning(language, warning, &position));
        let lapse = match session.guarantee() {
            Some(Guarantee::Off(Lapse::LostPosition))
                if !session.game().is_set_up() && session.terms().dooms_unbeatable() =>
            {
                Some(DOOMED.get(language).to_owned())
            }
            Some(Guarantee::Off(lapse)) => Some(guarantee_off(language, lapse)),
            _ => None,
        };
        let is_capturing = matches!(session.input(), TurnInput::Capturing(_));
        let is_own_turn = |side: &Side| {
            session.is_live() && session.awaits_person() && session.mover() == Some(*side)
        };
        let offer =
            session.saved().draw_offer.filter(|side| is_capturing || is_own_turn(side)).map(
                |side| {
                    msg!("{0} offers a draw.").with(language, &[&names::side(side).get(language)])
                },
            );
        let stated = session.saved().stated_result.map(|result| stated(language, result.score()));
        let is_open = session.seats().facing_friend().is_some() && session.seats().are_nobodys();
        let joining = (is_open && session.awaits_person())
            .then(|| msg!("Make a turn to join this game.").get(language).to_owned());
        let mut warnings = self.news();
        warnings.extend([offer, draw, flying, lapse, stated, joining].into_iter().flatten());
        warnings
    }

    /// What house rules did with the last turn.
    fn news(&self) -> Vec<String> {
        let (game, is_idle) =
            (self.session.game(), self.session.shown_stones() == self.session.shown_position());
        let last = self.session.shown_ply().checked_sub(1).filter(|_| is_idle);
        last.map_or(Vec::new(), |ply| {
            house::news(self.language, &game.positions()[ply], game.turns()[ply])
        })
    }

    fn ended(&self, outcome: Outcome) -> Status {
        let (session, language) = (self.session, self.language);
        let own = session.seats().own_side();
        let match_winner = session.series().and_then(|series| series.winner(Some(outcome)));
        let mut detail = names::reason(language, outcome);
        let headline = match (match_winner, outcome.winner) {
            (Some(side), _) if own == Some(side) => msg!("You win the match!"),
            (Some(_), _) => msg!("{0} wins the match"),
            (_, Some(side)) if own == Some(side) => msg!("You win!"),
            (_, Some(side)) if !session.is_watched() && !session.seats()[side].is_human() => {
                match side {
                    Side::White => msg!("{0} wins as White"),
                    Side::Black => msg!("{0} wins as Black"),
                }
            }
            (_, Some(side)) if self.is_colour(side) => msg!("{0} wins"),
            (_, Some(_)) => msg!("a player, by name", "{0} wins"),
            _ if session.is_triumph() => {
                let praise = msg!("{0} Nobody can do better.");
                detail = praise.with(language, &[&detail]);
                msg!("A draw against Unbeatable!")
            }
            _ => msg!("Draw"),
        };
        let tone = if session.is_triumph() { Tone::Triumph } else { Tone::Ended };
        let side = match_winner.or(outcome.winner).unwrap_or(Side::White);
        Status { detail, ..self.status(side, headline, None, tone) }
    }

    fn remark(&self, remark: Remark) -> String {
        let text = match remark {
            Remark::Refused(error) => return names::turn_error(self.language, error),
            Remark::DrawDeclined(side) => {
                let declined = msg!("The draw was declined.");
                let plays_on = msg!("{0} declines the draw.");
                let by_person = self.session.seats()[side].is_human();
                return self.about(side, if by_person { declined } else { plays_on });
            }
            Remark::OpponentsTurn => msg!("Your opponent plays this turn, on their own device."),
            Remark::TakenBack => {
                msg!("Your opponent took a turn back.")
            }
            Remark::TakebackTooLate => {
                msg!("The turn that you took back was already answered, so it stands.")
            }
            Remark::ComputersTurn => msg!("It is the computer's turn."),
            Remark::ViewingEarlierTurn => {
                msg!("This is an earlier turn of the game.")
            }
        };
        text.get(self.language).to_owned()
    }
}

/// `stones` are those of the opponent that are left.
fn capture_task(position: &Position, stones: PointSet) -> Text {
    if position.board().stones_in_mills(stones) == stones && !position.has(Switch::OpenMills) {
        msg!("Every opposing stone is in a mill, so capture any of them.")
    } else {
        msg!("Capture one of the ringed stones.")
    }
}

fn draw_warning(language: Locale, warning: DrawWarning, position: &Position) -> String {
    let DrawWarning::MoveLimit { turns_left } = warning else {
        let text = msg!("Repeating the position once more draws the game.");
        return text.get(language).to_owned();
    };
    let places = Side::BOTH.iter().any(|&side| position.hand(side) > 0);
    match (position.variant().rules().mill, places, turns_left) {
        (MillEffect::Wins, _, 1) => msg!("Draw unless this turn makes a mill."),
        (MillEffect::Wins, ..) => plural!(
            "Draw in {0} turn unless someone makes a mill.",
            "Draw in {0} turns unless someone makes a mill."
        ),
        (_, true, 1) => msg!("Draw unless this turn places or captures a stone."),
        (_, true, _) => plural!(
            "Draw in {0} turn unless a stone is placed or captured.",
            "Draw in {0} turns unless a stone is placed or captured."
        ),
        (_, false, 1) => msg!("Draw unless this turn captures."),
        (_, false, _) => plural!(
            "Draw in {0} turn unless a stone is captured.",
            "Draw in {0} turns unless a stone is captured."
        ),
    }
    .with(language, &[&turns_left])
}

fn guarantee_off(language: Locale, lapse: Lapse) -> String {
    let text = match lapse {
        Lapse::OtherRules => msg!("Unbeatable's guarantee is off: no proof covers these rules."),
        Lapse::EditedPosition => {
            msg!("Unbeatable's guarantee is off: the game began from a set-up position.")
        }
        Lapse::JoinedMidway => msg!("Unbeatable's guarantee is off: it joined this game midway."),
        Lapse::MissingData => msg!("Unbeatable's guarantee is off: its data did not download."),
        Lapse::LostPosition => msg!("Unbeatable's guarantee is off: it was given a lost position."),
    };
    text.get(language).to_owned()
}
