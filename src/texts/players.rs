//! The names of players and levels.

use super::{Language, Text, text};
use crate::engine::Level;
use crate::play::Player;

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

/// "Person", or the level.
pub fn player(language: Language, player: Player) -> String {
    match player {
        Player::Human => text!("Person", "İnsan").get(language).to_owned(),
        Player::Computer(strength) => level(language, strength),
    }
}
