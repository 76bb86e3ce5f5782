//! A link is refused, or gives a game that opens and whose own link gives the same turns.

use std::rc::Rc;

use game::play::{Tab, link};
use game::study::packing;

use super::store::Memory;

pub fn check(bytes: &[u8]) {
    if let Some(Ok(study)) = packing::read_link(&String::from_utf8_lossy(bytes)) {
        assert!(packing::pack(&study).is_ok());
    }
    let Some(found) = link::parse(&String::from_utf8_lossy(bytes)).game else { return };
    if let Ok(saved) = &found {
        let again = link::parse(&link::game(saved)).game.unwrap().unwrap();
        assert_eq!((&again.game, again.outcome()), (&saved.game, saved.outcome()));
    }
    let (mut tab, is_sound) = (Tab::open(Rc::new(Memory::default()), 1, 0), found.is_ok());
    assert_eq!(tab.follow(found, 0).is_some(), is_sound);
    assert!(link::parse(&tab.address()).game.is_some_and(|game| game.is_ok()));
}
