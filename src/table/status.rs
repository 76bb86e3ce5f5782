//! The status line, with the buttons that answer it.

use game::input::TurnInput;
use game::wording::status::{Status, Tone, spoken_turn};
use game::{Action, Remark, wording};
use rules::Side;
use texts::{Text, msg};
use yew::prelude::*;

use crate::app::computer::Hint;
use crate::app::message::{Message, Setting};
use crate::app::page::Page;
use crate::route::{Layer, Screen};
use crate::sheets::LEARN;

/// `end` is the side whose own it is, where each has one.
pub fn view(page: &Page, mut status: Status, end: Option<Side>) -> Html {
    let (language, session) = (page.settings.language, page.session);
    let is_idle = end.is_some() && session.awaits_person() && session.mover() != end;
    let decliner = match session.remark() {
        Some(Remark::DrawDeclined(side)) if end.is_some() => Some(side),
        _ => None,
    };
    if decliner == end && end.is_some() {
        // It is news only to the one who made the offer.
        status = Status::without_remark(session, language);
    }
    let is_routine = decliner.is_none_or(|side| Some(side) == end)
        && !session.is_paused()
        && !session.waits_for_other_tab()
        && session.saved().draw_offer.is_none();
    if is_idle && is_routine {
        (status.detail, status.tone) = (String::new(), Tone::Plain);
    } else if end.is_some() && session.awaits_person() && is_routine && status.tone == Tone::Plain {
        status.headline = page.say(msg!("Your turn")).to_owned();
    }
    // A screen reader hears it once.
    let role = end.is_none_or(|side| side == page.near_side()).then_some("status");
    let hint = page.hint.filter(|_| status.tone != Tone::Refusal && !is_idle);
    if let Some(hint) = hint {
        status.detail = match hint {
            Hint::Thinking => page.say(msg!("Looking for a hint…")).to_owned(),
            Hint::Idea(advice) => wording::coach::hint_idea(advice, language),
            Hint::Turn(advice) => {
                wording::coach::hint_turn(advice, page.session.game().variant().board(), language)
            }
        };
    }
    let tone = match status.tone {
        _ if hint.is_some() => "hinting",
        Tone::Plain => "",
        Tone::Thinking => "thinking",
        Tone::Mill => "milled",
        Tone::Refusal => "refusal",
        Tone::Ended => "ended",
        Tone::Triumph => "ended triumph",
    };
    let change = page.stored.rating_change.1.filter(|_| !session.is_viewing());
    status.warnings.extend(change.map(|change| wording::players::rating_change(language, change)));
    let warnings: Html =
        status.warnings.iter().map(|words| html! { <em>{ " " }{ words }</em> }).collect();
    let buttons = answers(page, end).into_iter().chain(rules_button(page)).enumerate().map(
        |(index, (label, message))| {
            let leads = index == 0
                && !matches!(
                    message,
                    Message::Open(Layer {
                        screen: Screen::Tutorial | Screen::Learn | Screen::Review,
                        ..
                    }) | Message::Set(_)
                        | Message::Act(Action::Pause(true))
                );
            page.button(if leads { "button primary" } else { "button" }, label, message)
        },
    );
    let (live_line, live_buttons) = page.live().map(|live| live.status(page)).unwrap_or_default();
    html! {
        <div class={classes!("status", tone)}>
            <div class="status-words" {role}>
                <span class="visually-hidden">{ spoken_turn(page.session, language).unwrap_or_default() }</span>
                { " " }<strong>{ status.headline }</strong>
                { " " }<span class="status-detail">{ status.detail }</span>
                { warnings }
            </div>
            if let Some(progress) = page.progress { { progress.view(language) } }
            { live_line }
            <div class="status-answers">{ for buttons.chain(live_buttons) }</div>
        </div>
    }
}

/// The likeliest comes first.
fn answers(page: &Page, end: Option<Side>) -> Vec<(Text, Message)> {
    let (session, saved, act) = (page.session, page.session.saved(), Message::Act);
    let send_link = (msg!("Send the link"), Message::open(Screen::Share));
    let seat = saved.seats.facing_friend();
    let own_seat = saved.seats.own_side_facing_friend();
    let offered_to_person = |side| end.or(seat) != Some(side) && session.question().is_none();
    let is_capturing = matches!(session.input(), TurnInput::Capturing(_));
    let review = (msg!("Review the game"), Message::open(Screen::Review));
    if session.is_viewing() {
        let branch = session.allows_help().then(|| (msg!("Play from here"), Message::Branch));
        [(msg!("Back to the game"), act(Action::View(usize::MAX)))]
            .into_iter()
            .chain(branch)
            .collect()
    } else if let Some(outcome) = session.outcome() {
        let next = match session.series().map(|series| series.winner(Some(outcome))) {
            None => msg!("Play again"),
            Some(None) => msg!("Next game"),
            Some(Some(_)) => msg!("New match"),
        };
        let first = if own_seat.is_some() { send_link } else { (next, Message::NextGame) };
        // Live play has its own way to the next game, and an onlooker has none.
        (!session.is_live() && seat == own_seat)
            .then_some(first)
            .into_iter()
            .chain((!saved.game.turns().is_empty()).then_some(review))
            .collect()
    } else if session.is_stalled() {
        vec![(msg!("Try again"), act(Action::Stall(false)))]
    } else if session.waits_for_other_tab() && !session.is_paused() {
        vec![(msg!("Play on here"), act(Action::Pause(false)))]
    } else if is_capturing && !session.is_paused() || session.is_watched_live() {
        Vec::new()
    } else if saved.draw_offer.is_some_and(offered_to_person) {
        vec![
            (msg!("Accept"), act(Action::AnswerDraw(true))),
            (msg!("Decline"), act(Action::AnswerDraw(false))),
        ]
    } else if session.is_live() {
        Vec::new()
    } else if session.is_paused() {
        vec![(msg!("Resume"), act(Action::Pause(false)))]
    } else if seat != own_seat && seat != session.mover() {
        // It may be their own link, opened in another browser.
        vec![(msg!("That side is mine"), act(Action::ChangeSides))]
    } else if own_seat.is_some() && (own_seat != session.mover() || saved.draw_offer.is_some()) {
        // A copy, so that the game that the other device has is never split.
        let both_sides = (msg!("Play both sides in a copy"), Message::Branch);
        let has_tried = session.remark() == Some(Remark::OpponentsTurn);
        [send_link].into_iter().chain(has_tried.then_some(both_sides)).collect()
    } else if matches!(page.hint, Some(Hint::Idea(_)))
        && end.is_none_or(|it| session.mover() == Some(it))
    {
        vec![(msg!("Show the turn"), Message::Hint)]
    } else if page.hint.is_some() {
        Vec::new()
    } else if session.is_watched() || session.has_running_clock() {
        vec![(msg!("Pause"), act(Action::Pause(true)))]
    } else if session.is_blank() && session.is_shared() {
        let across = !page.settings.across;
        let label = if across { msg!("Sit opposite each other") } else { msg!("Sit side by side") };
        vec![(label, Message::Set(Setting::Across(across)))]
    } else if !is_welcome(page) {
        Vec::new()
    } else if page.person.is_new() {
        vec![(msg!("New here? Learn in three minutes"), Message::open(Screen::Tutorial))]
    } else {
        vec![(LEARN, Message::open(Screen::Learn))]
    }
}

/// Points out house rules that are new to the player, until they have read them or made a turn.
fn rules_button(page: &Page) -> Option<(Text, Message)> {
    let rules = page.session.game().rules();
    let is_new = !rules.is_plain() && rules != page.known_rules && !page.session.has_result();
    is_new.then(|| (msg!("See how the rules differ"), Message::open(Screen::HouseRules)))
}

/// Whether a person has the empty board against the computer, and so time for something else.
fn is_welcome(page: &Page) -> bool {
    let session = page.session;
    let is_alone = session.seats().against_computer().is_some();
    is_alone
        && session.is_blank()
        && session.awaits_person()
        && page.hint.is_none()
        && rules_button(page).is_none()
}
