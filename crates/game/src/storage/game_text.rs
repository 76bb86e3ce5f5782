//! A game as it is stored: its link, and further fields. See `docs/internals/formats.md`.

use engine::{Guarantee, Lapse};
use rules::{Board, BySide, Outcome, Reason, Rules, Side, Turn};

use super::{Unreadable, fields, writer};
use crate::fields::Fields;
use crate::history::Summary;
use crate::input::TurnInput;
use crate::link::{self, comma_list};
use crate::people::PersonId;
use crate::session::{Live, Step};
use crate::{Aids, Clock, GameId, Match, Millis, Player, Seats, Session, TimeControl};

const GUARANTEES: [(&str, Guarantee); 6] = [
    ("holds", Guarantee::Holds),
    ("other-rules", Guarantee::Off(Lapse::OtherRules)),
    ("edited-position", Guarantee::Off(Lapse::EditedPosition)),
    ("joined-midway", Guarantee::Off(Lapse::JoinedMidway)),
    ("missing-data", Guarantee::Off(Lapse::MissingData)),
    ("lost-position", Guarantee::Off(Lapse::LostPosition)),
];
const REASONS: [Reason; 11] = [
    Reason::Mill,
    Reason::TwoStones,
    Reason::FullBoard,
    Reason::Blocked,
    Reason::Repetition,
    Reason::FiftyMoves,
    Reason::TwentyMoves,
    Reason::Agreement,
    Reason::Resignation,
    Reason::Time,
    Reason::ShortEnding,
];

pub fn write(session: &Session) -> String {
    let (mut out, saved) = (writer(), &session.saved);
    let board = saved.game.variant().board();
    link::write_game(&mut out, saved);
    out.put("at", saved.played_at);
    out.put_if(saved.aids.hints, "hints", 1);
    out.put_if(saved.aids.undo, "undo", 1);
    out.put_if(session.paused, "paused", 1);
    out.put_if(session.is_blank(), "blank", 1);
    out.put_if(session.is_joined, "joined", 1);
    out.put("seats", saved.seats);
    if let TurnInput::Capturing(half) = session.input {
        out.put("half", half.notation(board));
    }
    out.put("redo", comma_list(session.undone.iter().map(|step| step_text(*step, board))));
    if let Some(Match { target, number, earlier_wins: BySide { white, black } }) = session.series {
        out.put("match", format_args!("{target},{number},{white},{black}"));
    }
    if let Some(Clock { control: TimeControl { seconds, increment }, left, .. }) = session.clock {
        out.put("clock", format_args!("{seconds},{increment},{},{}", left.white, left.black));
    }
    out.put("invitation", &session.live.invitation);
    out.put("room", &session.live.record);
    out.put_if(session.live.handovers > 0, "handovers", session.live.handovers);
    out.put_if(session.live.is_unused, "unused", 1);
    let guarantee = GUARANTEES.iter().find(|(_, known)| Some(*known) == session.guarantee);
    out.put("guarantee", guarantee.map_or("", |(id, _)| id));
    if let Some(outcome) = saved.outcome() {
        out.put("winner", outcome.winner.map_or("", link::side_id));
        out.put("reason", outcome.reason.id());
    }
    // It comes last, so that a value that was cut short is noticed.
    out.put("turns", saved.game.turns().len());
    out.0
}

/// A stored game without the invitation and the key of its live seat.
pub fn without_keys(text: &str) -> String {
    let is_of_keys = |field: &&str| field.starts_with("room=") || field.starts_with("handovers=");
    let fields = text.split('&').filter(|field| !is_of_keys(field));
    let withheld = format!("invitation={}", Live::WITHHELD);
    let fields = fields.map(|it| if it.starts_with("invitation=") { &withheld } else { it });
    Vec::from_iter(fields).join("&")
}

/// A stored game's link, without the version before it and the identity after it.
pub fn link_in(text: &str) -> Option<&str> {
    Some(text.split_once('&')?.1.split_once("&game=")?.0)
}

/// Reads a whole game, checking every turn. Its clock runs on from `now`.
pub fn read(text: &str, now: Millis) -> Result<Session, Unreadable> {
    let mut session = read_session(&fields(text)?).ok_or(Unreadable::Damaged)?;
    session.run_clock(now);
    Ok(session)
}

/// Reads what a list shows, without replaying the turns. A blank game has no summary.
pub fn summarise(text: &str) -> Result<Option<Summary>, Unreadable> {
    let fields = fields(text)?;
    let summary = read_summary(&fields).ok_or(Unreadable::Damaged)?;
    Ok((!fields.has("blank")).then_some(summary))
}

fn read_summary(fields: &Fields) -> Option<Summary> {
    let endings = REASONS.map(|reason| Outcome { winner: read_side(fields, "winner"), reason });
    let outcome = |id: String| endings.into_iter().find(|ending| ending.reason.id() == id);
    Some(Summary {
        id: GameId::parse(&fields.get("game")?)?,
        rules: link::read_rules(fields).ok()?,
        seats: read_seats(fields)?,
        names: link::read_names(fields),
        outcome: fields.get("reason").and_then(outcome),
        turns: fields.number("turns")?.try_into().ok()?,
        aids: Aids { hints: fields.has("hints"), undo: fields.has("undo") },
        played_at: fields.number("at")?,
        series: read_match(fields),
        tags: link::read_tags(fields),
        stated_result: link::read_stated_result(fields).ok()?,
        is_whole_game: !fields.has("joined") && !fields.has("position"),
        is_live: fields.has("invitation"),
        has_room: fields.has("room"),
        is_unused_invitation: fields.has("unused"),
    })
}

fn read_session(fields: &Fields) -> Option<Session> {
    let (summary, mut saved) = (read_summary(fields)?, link::read_game(fields).ok()?);
    let (position, rules) = (saved.game.position(), saved.game.rules());
    saved.aids = summary.aids;
    saved.seats = summary.seats;
    let mut session = Session::open(saved, summary.id, summary.played_at);
    if let Some(half) = fields.get("half") {
        session.input.step(&position, Turn::parse(rules, &half).ok()?).ok()?;
    }
    if let Some(steps) = fields.get("redo") {
        session.undone =
            steps.split(',').map(|text| read_step(text, rules)).collect::<Option<_>>()?;
    }
    session.clock = fields.numbers("clock").map(|[seconds, increment, white, black]| Clock {
        control: TimeControl { seconds, increment },
        left: BySide { white, black },
        running: None,
    });
    let guarantee = fields.get("guarantee").unwrap_or_default();
    session.guarantee = GUARANTEES.iter().find(|(id, _)| *id == guarantee).map(|(_, known)| *known);
    session.series = summary.series;
    session.is_joined = fields.has("joined");
    let text = |key| fields.get(key).unwrap_or_default();
    session.live = Live {
        invitation: text("invitation"),
        record: text("room"),
        handovers: fields.number("handovers").unwrap_or(0) as u32,
        is_unused: summary.is_unused_invitation,
    };
    session.paused = fields.has("paused");
    let whole = session.game().turns().len() == summary.turns
        && session.outcome() == summary.outcome
        && session.clock.is_some() == fields.has("clock")
        && session.series.is_some() == fields.has("match");
    whole.then_some(session)
}

/// A game without `seats` names one person, who had this device's side unless they only looked on.
/// Where two shared the device, it does not say who had which.
fn read_seats(fields: &Fields) -> Option<Seats> {
    if let Some(seats) = fields.get("seats") {
        return Seats::parse(&seats);
    }
    let mut seats = link::read_players(fields).ok()?;
    if let Some(own) = read_side(fields, "seat").filter(|_| seats.are_both_here()) {
        seats[own.opponent()] = Player::Friend;
    }
    let person = PersonId::read(fields, "person").unwrap_or_default();
    Some(if fields.has("guest") { seats } else { seats.taken_by(person) })
}

fn read_match(fields: &Fields) -> Option<Match> {
    let [target, number, white, black] = fields.numbers("match")?;
    Some(Match { target, number, earlier_wins: BySide { white, black } })
}

fn read_side(fields: &Fields, key: &str) -> Option<Side> {
    link::side_from_id(&fields.get(key)?)
}

fn step_text(step: Step, board: &Board) -> String {
    match step {
        Step::Turn(turn) => turn.notation(board),
        Step::Ending(ending) => link::ending_id(ending).to_owned(),
    }
}

fn read_step(text: &str, rules: Rules) -> Option<Step> {
    link::ending_from_id(text).map(Step::Ending).or(Turn::parse(rules, text).ok().map(Step::Turn))
}
