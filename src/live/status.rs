//! What live play says beside the status.

use game::live::{Device, News, Reach, Room, Seat};
use game::wording::names;
use texts::{Locale, Text, msg};
use yew::prelude::*;

use super::buttons::Button;
use super::{Live, greetings, seats};
use crate::app::page::Page;
use crate::browser::history;

pub fn invitation(room: &Room) -> String {
    history::address_of(&format!("live={}", room.invitation))
}

pub const NEWER: Text = msg!("This game needs a newer version of the page.");
pub const WAITING: Text = msg!("Waiting for your friend to join.");
pub const WITHDRAW: Text = msg!("Withdraw the invitation");
pub const WITHDRAWN: Text = msg!("This invitation was withdrawn.");
pub const MY_GAME: Text = msg!("This is my game");
pub const UNREACHABLE: Text = msg!("No connection. The page keeps trying.");

/// Its words, its tone and its buttons.
type Line = (String, &'static str, Vec<Button>);

impl Live {
    /// Its line beside the status, and the buttons that answer it.
    pub fn status(&self, page: &Page) -> (Html, Vec<Html>) {
        let (device, language) = (&self.device, page.settings.language);
        let (room, is_here) = (device.room(), device.is_friend_here());
        let seat = room.and_then(|room| room.seat.as_ref());
        let line = room.and_then(|room| {
            let first =
                seat_request(device, room, language).or_else(|| trouble(device, room, language));
            first.or_else(|| match seat {
                Some(seat) => play(device, seat, language),
                None => watch(device, room, language),
            })
        });
        let presence =
            if is_here { msg!("Your friend is here") } else { msg!("Your friend is away") }
                .get(language);
        let has_friend =
            seat.is_some_and(|seat| !seat.is_waiting()) && device.reach() == Reach::Connected;
        let (mut words, mut tone, mut buttons) = line.unwrap_or_else(|| {
            let words = match device.reach() {
                _ if has_friend => presence,
                Reach::Connecting if room.is_some() => msg!("Connecting…").get(language),
                _ => "",
            };
            (words.to_owned(), "", Vec::new())
        });
        if let Some(said) = seat.and_then(Seat::greeting) {
            // It hides nothing else, and nothing hides it.
            let rest = if words == presence { "" } else { &words };
            words = format!("{} {rest}", greetings::line(said, language)).trim_end().to_owned();
            tone = if tone.is_empty() { "news" } else { tone };
        }
        if seat.is_some_and(|seat| seat.is_over() && !seat.is_waiting() && !seat.wants_next())
            && buttons.is_empty()
        {
            buttons.push(Button::Next);
        }
        if has_friend && buttons.iter().all(|&button| button == Button::Next) {
            buttons.push(Button::Talk);
        }
        let button =
            |button: Button| page.button(button.class(), button.label(seat), button.message());
        let invite = room.filter(|_| seat.is_some_and(Seat::is_waiting)).map(invitation);
        let line = html! {
            if !words.is_empty() {
                <p class={classes!("live-line", tone, is_here.then_some("here"))} role="status" data-invite={invite}>
                    if has_friend { <span class="presence" role="img" aria-label={presence} /> }
                    { words }
                </p>
            }
        };
        (line, buttons.into_iter().map(button).collect())
    }

    /// The tab's title, which tells what awaits someone who is looking at another tab.
    pub fn title(&self, language: Locale) -> Option<String> {
        let seat = self.device.room().and_then(|room| room.seat.as_ref());
        let seat = seat.filter(|seat| !seat.is_over() && !seat.is_waiting());
        let words = match seat {
            Some(seat) if seat.is_to_move() => msg!("Your turn"),
            _ if !self.device.calls().is_empty() => super::calls::TITLE,
            _ => seat.map(|_| msg!("Your opponent's turn"))?,
        };
        Some([words.get(language), "Dokuz Taş"].join(language.separator()))
    }
}

/// The status itself asks about a draw, and there is one question at a time.
fn may_ask(seat: &Seat) -> bool {
    seat.standing_offer() != Some(seat.side().opponent())
}

/// It comes first, as a new key may also be the way out of trouble with the old one.
fn seat_request(device: &Device, room: &Room, language: Locale) -> Option<Line> {
    let is_due = device.reach() == Reach::Connected && room.seat.as_ref().is_some_and(may_ask);
    let asker = room.asker().filter(|_| is_due)?;
    // Translators: {0} is a number of three digits, which the asker sees too.
    let words = msg!("Someone with the number {0} asks for your friend's seat.");
    let buttons = vec![Button::Answer(asker, true), Button::Answer(asker, false)];
    Some((words.with(language, &[&asker.code()]), "news", buttons))
}

/// What the other player has from this one by link, and this device has not.
fn played_elsewhere(room: &Room, language: Locale) -> Option<Line> {
    let (seat, saved) = (room.seat.as_ref()?, room.played_elsewhere()?);
    let (game, known) = (&saved.game, seat.game().turns());
    let is_new = |&(ply, turn): &(usize, _)| {
        known.get(ply) != Some(turn) && game.positions()[ply].side_to_move() == seat.side()
    };
    let turns = game.turns().iter().enumerate().filter(is_new);
    let mut deeds = Vec::from_iter(turns.map(|(_, turn)| turn.notation(game.variant().board())));
    deeds.extend(saved.ending.map(|ending| names::reason(language, ending)));
    if deeds.is_empty() {
        deeds.push(msg!("Offer a draw").get(language).into());
    }
    // Translators: {0} is a turn, such as "d6", or how the game ended.
    let words = msg!("Your friend has this from you by link: {0}");
    let words = words.with(language, &[&deeds.join(" ").as_str()]);
    Some((words, "news", vec![Button::OwnUp, Button::ByLink]))
}

/// Why turns do not travel.
fn trouble(device: &Device, room: &Room, language: Locale) -> Option<Line> {
    let (text, button) = match &room.seat {
        _ if room.is_newer => (NEWER, Some(Button::Reload)),
        _ if room.is_too_long() => {
            (msg!("This game is too long for live play."), Some(Button::ByLink))
        }
        _ if let Some(line) = played_elsewhere(room, language) => return Some(line),
        _ if room.is_disputed => (
            msg!("Your friend's device sent something that does not fit this game."),
            Some(Button::ByLink),
        ),
        _ if device.reach() != Reach::Unreachable => return None,
        Some(seat) if seat.runner() == Some(seat.side()) => {
            (msg!("No connection. Your clock runs on, so make your turn. It will be sent."), None)
        }
        Some(seat) if !seat.is_sent() && !seat.is_waiting() => (
            msg!("No connection. Your game is kept, and will be sent when there is one."),
            Some(Button::ByLink),
        ),
        seat => (UNREACHABLE, seat.as_ref().map(|_| Button::ByLink)),
    };
    Some((text.get(language).to_owned(), "trouble", Vec::from_iter(button)))
}

/// What someone without a seat is told.
fn watch(device: &Device, room: &Room, language: Locale) -> Option<Line> {
    let (text, buttons) = match room.asking() {
        _ if room.is_withdrawn() => (WITHDRAWN, Vec::new()),
        Some(asking) => {
            let button = if asking.is_refused { Button::MyGame } else { Button::Cancel };
            return Some((seats::asking_words(asking, language), "news", vec![button]));
        }
        None if device.reach() != Reach::Connected || !room.is_found() => return None,
        None if room.has_lost_seat => {
            (msg!("Another device has this seat now."), vec![Button::MyGame])
        }
        None => (msg!("You are watching this game live."), vec![Button::MyGame]),
    };
    Some((text.get(language).to_owned(), "", buttons))
}

/// What the players have to say to each other, the most pressing first.
fn play(device: &Device, seat: &Seat, language: Locale) -> Option<Line> {
    let grace = seat.grace_left().filter(|_| device.reach() == Reach::Connected);
    let (text, tone, buttons) = match seat.news() {
        _ if seat.is_waiting() && seat.is_over() => return None,
        _ if seat.is_waiting() => (WAITING, "", vec![Button::Invite]),
        _ if seat.is_asked_takeback() && may_ask(seat) => (
            msg!("Your friend asks to take their turn back."),
            "news",
            vec![Button::Allow, Button::Refuse],
        ),
        _ if grace == Some(0) => (msg!("Your friend's time is up."), "news", vec![Button::Claim]),
        _ if grace.is_some() => {
            (msg!("Your friend's time is up, but their turn may be on its way."), "", Vec::new())
        }
        _ if seat.has_asked_takeback() && may_ask(seat) => {
            (msg!("You have asked to take your turn back."), "", vec![Button::Cancel])
        }
        _ if seat.standing_offer() == Some(seat.side()) => {
            (msg!("Waiting for your friend's answer."), "", vec![Button::Cancel])
        }
        _ if seat.wants_next() => {
            (msg!("Waiting for your friend to agree to another game."), "", vec![Button::Cancel])
        }
        Some(News::DrawDeclined) => (msg!("The draw was declined."), "news", Vec::new()),
        Some(News::TakebackGranted) => (msg!("Your turn was taken back."), "news", Vec::new()),
        Some(News::TakebackRefused) => {
            (msg!("Your friend wants the turn to stand."), "news", Vec::new())
        }
        None if seat.friend_wants_next() => {
            (msg!("Your friend is ready for another game."), "news", Vec::new())
        }
        None if seat.awaits_clocks() && !device.is_friend_here() => {
            (msg!("The clocks start when you are both here."), "", Vec::new())
        }
        None => return None,
    };
    Some((text.get(language).to_owned(), tone, buttons))
}
