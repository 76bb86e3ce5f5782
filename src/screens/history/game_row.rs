//! A game as the history shows and finds it.

use game::history::filter::{Day, Traits};
use game::history::{self, Summary};
use game::input::BoardView;
use game::people::PersonId;
use game::wording::{house, names, players};
use game::{GameId, Player};
use rules::{Position, Side};
use texts::{Locale, Value, msg};
use yew::prelude::*;

use super::find::local_day;
use super::row::{Row, date};
use crate::app::message::Exit;
use crate::screens::ScreenProps;

#[derive(PartialEq, Properties)]
pub struct GameProps {
    pub game: Summary,
    pub screen: ScreenProps,
    pub on_delete: Callback<GameId>,
}

#[component]
pub fn GameRow(GameProps { game, screen, on_delete }: &GameProps) -> Html {
    let (id, language, store) = (game.id, screen.language(), screen.store());
    // An empty board stands for a game whose turns are damaged.
    let position = *use_memo((id, game.turns), |_| {
        history::game(store, id).ok().flatten().map(|saved| saved.game.position())
    });
    let empty = BoardView { variant: game.rules.variant(), ..BoardView::default() };
    let (is_on_board, is_unsaved) = (id == screen.game.id, store.is_unsaved(id));
    let plain = marks(game, is_on_board, is_unsaved, language).into_iter().map(|mark| ("", mark));
    html! {
        <Row
            class="history-game"
            settings={screen.settings()}
            view={position.map_or(empty, |position| BoardView::of_setup(&position.setup()))}
            title={title(game, language)}
            details={details(game, language)}
            marks={Vec::from_iter([result(game, screen.person().id, position, language)].into_iter().chain(plain))}
            on_open={screen.callback(move |screen| screen.exit(Exit::Resume(id)))}
            question={question(game, screen)}
            // The page would only save such a game again.
            on_delete={(!is_on_board && !is_unsaved).then(|| on_delete.reform(move |()| id))}
        />
    }
}

fn question(game: &Summary, screen: &ScreenProps) -> String {
    let (language, people) = (screen.language(), &screen.people);
    let other = game.seats.people().find(|&id| id != screen.person().id);
    match other.map(|id| players::person(language, people, people.get_or_first(id))) {
        Some(name) => {
            // Translators: {0} is a player's name.
            msg!("{0} played it too. Delete it for both of you?").with(language, &[&name])
        }
        None if game.is_unused_invitation => msg!("Withdraw this invitation?").get(language).into(),
        None if game.is_running_live() => {
            msg!("This game is still going on. Resign it and delete it?").get(language).into()
        }
        None => msg!("Delete this game for good?").get(language).into(),
    }
}

pub fn traits(game: &Summary, person: PersonId, language: Locale) -> Traits {
    Traits {
        words: title(game, language) + " " + tag(game, "Event").unwrap_or_default(),
        rules: game.rules,
        result: game.result(),
        own_side: game.seats.side_of(person),
        day: tag(game, "Date").map_or_else(|| local_day(game.played_at), Day::read),
    }
}

fn tag<'a>(game: &'a Summary, name: &str) -> Option<&'a str> {
    game.tags.iter().find(|tag| tag.0 == name).map(|(_, value)| value)
}

/// "You – Fox (level 5)", White first.
fn title(game: &Summary, language: Locale) -> String {
    let name = |side: Side| match (game.names[side].as_str(), game.seats[side]) {
        ("", Player::Computer(level)) => players::level(language, level),
        ("", _) => match game.seats.own_side() {
            Some(own) if own == side => msg!("You"),
            Some(_) => msg!("Opponent"),
            None => names::side(side),
        }
        .get(language)
        .into(),
        (name, _) => name.written(language),
    };
    Side::BOTH.map(name).join(" – ")
}

/// A class for its colour, and its words.
fn result(
    game: &Summary,
    person: PersonId,
    position: Option<Position>,
    language: Locale,
) -> (&'static str, String) {
    if game.is_unused_invitation {
        return ("", msg!("Nobody has joined yet").get(language).into());
    }
    let Some(winner) = game.result().map(|result| result.winner) else {
        let is_due = position.filter(|_| game.has_room || !game.is_live).is_some_and(|position| {
            let mover = position.side_to_move();
            game.seats.facing_friend() == Some(mover) && game.seats.side_of(person) == Some(mover)
        });
        return (
            if is_due { "due" } else { "" },
            if is_due { msg!("Your turn") } else { msg!("Unfinished") }.get(language).into(),
        );
    };
    match (winner, game.seats.side_of(person)) {
        (Some(winner), Some(you)) if winner == you => ("won", msg!("You won").get(language).into()),
        (Some(_), Some(_)) => ("lost", msg!("You lost").get(language).into()),
        _ => ("drawn", names::winner(language, winner)),
    }
}

fn details(game: &Summary, language: Locale) -> Vec<String> {
    let parts = [
        Some(house::name(language, game.rules)),
        Some(names::length(language, game.turns)),
        tag(game, "Event").map(|event| event.written(language)),
        Some(
            tag(game, "Date")
                .map_or_else(|| date(game.played_at, language), |day| day.written(language)),
        ),
    ];
    parts.into_iter().flatten().collect()
}

fn marks(game: &Summary, is_on_board: bool, is_unsaved: bool, language: Locale) -> Vec<String> {
    let plain = [
        (is_on_board, msg!("On the board")),
        (is_unsaved, msg!("Not saved")),
        (game.seats.facing_friend().is_some() && !game.is_live, msg!("By link")),
        // Translators: a mark on a game that was played over the internet as it happened.
        (game.is_live, msg!("Live")),
        (
            game.seats.are_nobodys() && (game.is_live || game.seats.lone_side().is_some()),
            msg!("Not played here"),
        ),
        (game.aids.hints, msg!("Hints used")),
        (game.aids.undo, msg!("Undo used")),
    ];
    let plain =
        plain.into_iter().filter(|(holds, _)| *holds).map(|(_, text)| text.get(language).into());
    plain
        .chain(game.series.map(|series| msg!("Match, game {0}").with(language, &[&series.number])))
        .collect()
}
