//! The names of players and levels.

use super::{Language, Text, text};
use crate::engine::{Guarantee, Level};
use crate::play::{Player, Session};
use crate::rules::Side;

/// The friendly name alone.
pub fn level_name(level: Level) -> Text {
    match level {
        Level::One => text!("Chick", "Civciv"),
        Level::Two => text!("Lamb", "Kuzu"),
        Level::Three => text!("Hare", "Tavşan"),
        Level::Four => text!("Cat", "Kedi"),
        Level::Five => text!("Fox", "Tilki"),
        Level::Six => text!("Wolf", "Kurt"),
        Level::Seven => text!("Owl", "Baykuş"),
        Level::Eight => text!("Eagle", "Kartal"),
        Level::Max => text!("Full strength", "Tam güç"),
        Level::Unbeatable => text!("Unbeatable", "Yenilmez"),
    }
}

/// "Fox (level 5)" or "Full strength".
pub fn level(language: Language, level: Level) -> String {
    let name = level_name(level).get(language);
    match level.number() {
        Some(number) => {
            text!("{0} (level {1})", "{0} (seviye {1})").fill(language, &[&name, &number])
        }
        None => name.to_owned(),
    }
}

/// What the main board calls whoever plays a side.
pub fn name(language: Language, session: &Session, side: Side) -> String {
    let saved = session.saved();
    let text = match (saved.players[side], session.own_side(), session.series()) {
        _ if !saved.names[side].is_empty() => return saved.names[side].clone(),
        // What is merely strong is not called unbeatable.
        (Player::Computer(Level::Unbeatable), ..)
            if matches!(session.guarantee(), Some(Guarantee::Off(_))) =>
        {
            level_name(Level::Max)
        }
        (Player::Computer(level), ..) => level_name(level),
        (_, Some(own), _) if own == side => text!("You", "Sen"),
        (_, Some(_), _) => text!("Opponent", "Rakip"),
        (_, None, Some(series)) => {
            return text!("Player {0}", "{0}. oyuncu")
                .fill(language, &[&series.player_number(side)]);
        }
        (_, None, None) => super::rules::side(side),
    };
    text.get(language).to_owned()
}

/// "Person", or the level.
pub fn player(language: Language, player: Player) -> String {
    match player {
        Player::Human => text!("Person", "İnsan").get(language).to_owned(),
        Player::Computer(strength) => level(language, strength),
    }
}
