//! What live play says beside the status, and the buttons that answer it.

use game::Millis;
use game::live::{Device, Greeting, News, Reach, Room, Seat, Wish};
use texts::{Locale, Text, msg};
use yew::prelude::*;

use super::{Live, Message};
use crate::app::message::Message as AppMessage;
use crate::app::page::Page;
use crate::browser::history;
use crate::browser::time::now;
use crate::route::Screen;

/// How long a greeting or an answer is shown.
const NEWS_MS: Millis = 6000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Button {
    Invite,
    Talk,
    ByLink,
    Allow,
    Refuse,
    Claim,
    Next,
    Reload,
    OpenOther,
}

impl Button {
    fn message(self) -> AppMessage {
        let wish = |wish| AppMessage::Live(Message::Wish(wish));
        match self {
            Self::Invite => AppMessage::open(Screen::Invite),
            Self::Talk => AppMessage::open(Screen::Greet),
            Self::ByLink => AppMessage::open(Screen::ByLink),
            Self::Allow => wish(Wish::AnswerTakeback(true)),
            Self::Refuse => wish(Wish::AnswerTakeback(false)),
            Self::Claim => wish(Wish::ClaimTime),
            Self::Next => wish(Wish::Next),
            Self::Reload => AppMessage::Live(Message::Reload),
            Self::OpenOther => AppMessage::Live(Message::OpenOther),
        }
    }

    fn label(self, seat: Option<&Seat>) -> Text {
        match self {
            Self::Invite => msg!("Send the link"),
            // Translators: a short button that opens a list of fixed greetings.
            Self::Talk => msg!("Greet"),
            Self::ByLink => msg!("Go on by link"),
            Self::Allow => msg!("Accept"),
            Self::Refuse => msg!("Decline"),
            Self::Claim => msg!("Claim the win"),
            Self::Next if seat.is_some_and(Seat::is_in_match) => msg!("Next game"),
            Self::Next => msg!("Play again"),
            Self::Reload => msg!("Reload"),
            Self::OpenOther => msg!("Go to that game"),
        }
    }

    fn class(self) -> &'static str {
        match self {
            Self::Talk => "button live-talk",
            Self::Refuse | Self::ByLink | Self::OpenOther => "button",
            _ => "button primary live-first",
        }
    }
}

pub fn greeting(greeting: Greeting) -> Text {
    match greeting {
        Greeting::Hello => msg!("greeting", "Hello!"),
        Greeting::GoodLuck => msg!("greeting", "Good luck!"),
        Greeting::NiceMove => msg!("greeting", "Nice move!"),
        Greeting::Oops => msg!("greeting", "Oops!"),
        Greeting::Thanks => msg!("greeting", "Thanks!"),
        Greeting::GoodGame => msg!("greeting", "Good game!"),
        Greeting::MustGo => msg!("greeting", "I have to go."),
        Greeting::Later => msg!("greeting", "Let's go on later."),
    }
}

pub fn emoji(greeting: Greeting) -> &'static str {
    ["👋", "🍀", "👏", "🙈", "🙂", "🤝", "🏃", "⏳"][greeting as usize]
}

pub fn invitation(room: &Room) -> String {
    history::address_of(&format!("live={}", room.invitation))
}

pub const NEWER: Text = msg!("This game needs a newer version of the page.");
pub const UNREACHABLE: Text = msg!("No connection. The page keeps trying.");

/// Its words, its tone and its buttons.
type Line = (String, &'static str, Vec<Button>);

impl Live {
    /// Its line beside the status, and the buttons that answer it.
    pub fn status(&self, page: &Page) -> (Html, Vec<Html>) {
        let (device, language, now) = (&self.device, page.settings.language, now());
        let (room, is_here) = (device.room(), device.is_friend_here());
        let seat = room.and_then(|room| room.seat.as_ref());
        let line = room.and_then(|room| {
            trouble(device, room, language)
                .or_else(|| seat.and_then(|seat| play(device, seat, language, now)))
        });
        let presence =
            if is_here { msg!("Your friend is here") } else { msg!("Your friend is away") }
                .get(language);
        let has_friend =
            seat.is_some_and(|seat| !seat.is_waiting()) && device.reach() == Reach::Connected;
        let (words, tone, mut buttons) = line.unwrap_or_else(|| {
            let plain = |text: Text| (text.get(language).to_owned(), "", Vec::new());
            match (room, device.awaiting().next()) {
                (_, Some(_)) if !has_friend || seat.is_some_and(Seat::is_over) => (
                    msg!("A friend is waiting for you in another game.").get(language).to_owned(),
                    "",
                    vec![Button::OpenOther],
                ),
                _ if has_friend => (presence.to_owned(), "", Vec::new()),
                _ if device.reach() == Reach::Connecting && room.is_some() => {
                    plain(msg!("Connecting…"))
                }
                (Some(_), _) if seat.is_none() && device.reach() == Reach::Connected => {
                    plain(msg!("You are watching this game live."))
                }
                _ => Line::default(),
            }
        });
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

    /// The tab's title, which tells whose turn it is to someone who is looking at another tab.
    pub fn title(&self, language: Locale) -> Option<String> {
        let seat = self.device.room().and_then(|room| room.seat.as_ref());
        let seat = seat.filter(|seat| !seat.is_over() && !seat.is_waiting())?;
        let turn = if seat.is_to_move() { msg!("Your turn") } else { msg!("Your opponent's turn") };
        Some([turn.get(language), "Dokuz Taş"].join(language.separator()))
    }
}

/// Why turns do not travel.
fn trouble(device: &Device, room: &Room, language: Locale) -> Option<Line> {
    let (text, button) = match &room.seat {
        _ if room.is_newer => (NEWER, Some(Button::Reload)),
        _ if room.is_too_long() => {
            (msg!("This game is too long for live play."), Some(Button::ByLink))
        }
        _ if room.is_disputed => (
            msg!("Your friend's device sent something that does not fit this game."),
            Some(Button::ByLink),
        ),
        _ if device.reach() != Reach::Unreachable => return None,
        Some(seat) if !seat.is_sent() && !seat.is_waiting() => (
            msg!("No connection. Your game is kept, and will be sent when there is one."),
            Some(Button::ByLink),
        ),
        seat => (UNREACHABLE, seat.as_ref().map(|_| Button::ByLink)),
    };
    Some((text.get(language).to_owned(), "trouble", Vec::from_iter(button)))
}

/// What the players have to say to each other, the most pressing first.
fn play(device: &Device, seat: &Seat, language: Locale, now: Millis) -> Option<Line> {
    let news = seat.news.filter(|(_, at)| now.abs_diff(*at) < NEWS_MS).map(|(news, _)| news);
    let grace = seat.grace_left(now).filter(|_| device.reach() == Reach::Connected);
    let (text, tone, buttons) = match news {
        _ if seat.is_waiting() && seat.is_over() => return None,
        _ if seat.is_waiting() => {
            (msg!("Waiting for your friend to open the link."), "", vec![Button::Invite])
        }
        _ if seat.is_asked_takeback() => (
            msg!("Your friend asks to take their turn back."),
            "news",
            vec![Button::Allow, Button::Refuse],
        ),
        _ if grace == Some(0) => (msg!("Your friend's time is up."), "news", vec![Button::Claim]),
        Some(News::Greeting(said)) => {
            // Translators: {0} is a greeting, such as "Good luck!".
            let words =
                msg!("Your friend says: {0}").with(language, &[&greeting(said).get(language)]);
            return Some((format!("{words} {}", emoji(said)), "news", Vec::new()));
        }
        _ if grace.is_some() => {
            (msg!("Your friend's time is up, but their turn may be on its way."), "", Vec::new())
        }
        _ if seat.has_asked_takeback() => {
            (msg!("You have asked to take your turn back."), "", Vec::new())
        }
        _ if seat.wants_next() => {
            (msg!("Waiting for your friend to agree to another game."), "", Vec::new())
        }
        _ if seat.friend_wants_next() => {
            (msg!("Your friend is ready for another game."), "news", Vec::new())
        }
        Some(News::DrawDeclined) => (msg!("The draw was declined."), "news", Vec::new()),
        Some(News::TakebackGranted) => (msg!("Your turn was taken back."), "news", Vec::new()),
        Some(News::TakebackRefused) => {
            (msg!("Your friend wants the turn to stand."), "news", Vec::new())
        }
        None => return None,
    };
    Some((text.get(language).to_owned(), tone, buttons))
}
