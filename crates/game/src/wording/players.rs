//! The names of players and levels.

use engine::{Guarantee, Level};
use rules::Side;
use texts::{Locale, Text, msg};

use crate::history::ladder::RatingChange;
use crate::people::{People, Person};
use crate::{Player, Session};

/// The friendly name alone.
pub fn level_name(level: Level) -> Text {
    match level {
        Level::One => msg!("Chick"),
        Level::Two => msg!("Lamb"),
        Level::Three => msg!("Hare"),
        Level::Four => msg!("Cat"),
        Level::Five => msg!("Fox"),
        Level::Six => msg!("Wolf"),
        Level::Seven => msg!("Owl"),
        Level::Eight => msg!("Eagle"),
        Level::Max => msg!("Full strength"),
        Level::Unbeatable => msg!("Unbeatable"),
        Level::Rated(_) => msg!("Chameleon"),
    }
}

/// What it is chosen as.
pub fn choice_name(level: Level) -> Text {
    if matches!(level, Level::Rated(_)) { msg!("My level") } else { level_name(level) }
}

pub fn rating_change(language: Locale, change: RatingChange) -> String {
    match change {
        RatingChange::Moved { from, to } if from == to => {
            msg!("Your rating: {0}").with(language, &[&to])
        }
        RatingChange::Moved { from, to } => {
            msg!("Your rating goes from {0} to {1}.").with(language, &[&from, &to])
        }
        RatingChange::NotCounted => msg!("This game is not rated.").with(language, &[]),
    }
}

/// "Fox (level 5)", "Chameleon (1350)" or "Full strength".
pub fn level(language: Locale, level: Level) -> String {
    let name = level_name(level).get(language);
    match (level, level.number()) {
        (Level::Rated(rating), _) => msg!("{0} ({1})").with(language, &[&name, &rating]),
        (_, Some(number)) => msg!("{0} (level {1})").with(language, &[&name, &number]),
        _ => name.to_owned(),
    }
}

/// What is merely strong is not called unbeatable.
pub fn shown_level(session: &Session, level: Level) -> Level {
    let has_lapsed = matches!(session.guarantee(), Some(Guarantee::Off(_)));
    if level == Level::Unbeatable && (has_lapsed || session.awaits_guarantee()) {
        Level::Max
    } else {
        level
    }
}

/// What the main board calls whoever plays a side.
pub fn name(language: Locale, session: &Session, side: Side) -> String {
    let (saved, seats) = (session.saved(), session.seats());
    // A game that begins here is theirs who will make its first turn.
    let awaited = seats.free_side().filter(|_| !session.is_foreign() && !session.has_result());
    let text = match (seats[side], seats.own_side().or(awaited), session.series()) {
        _ if !saved.names[side].is_empty() => return saved.names[side].clone(),
        (Player::Computer(level), ..) => level_name(shown_level(session, level)),
        (_, Some(own), _) if own == side => msg!("You"),
        (_, Some(_), _) => msg!("Opponent"),
        (_, None, Some(series)) => {
            return msg!("Player {0}").with(language, &[&series.player_number(side)]);
        }
        (_, None, None) => super::names::side(side),
    };
    text.get(language).to_owned()
}

pub fn name_or_none(language: Locale, person: &Person) -> String {
    if person.name.is_empty() { msg!("No name yet").get(language) } else { &person.name }.to_owned()
}

/// Those who have given no name are numbered, where there are several.
pub fn person(language: Locale, people: &People, person: &Person) -> String {
    let nameless = people.all().iter().filter(|other| other.name.is_empty());
    match nameless.take_while(|other| other.id != person.id).count() {
        earlier @ 1.. if person.name.is_empty() => {
            msg!("{0} ({1})").with(language, &[&name_or_none(language, person), &(earlier + 1)])
        }
        _ => name_or_none(language, person),
    }
}

/// "Person", or the level.
pub fn player(language: Locale, player: Player) -> String {
    match player {
        Player::Computer(strength) => level(language, strength),
        _ => msg!("Person").get(language).to_owned(),
    }
}
