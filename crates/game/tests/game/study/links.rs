use game::GameId;
use game::storage::Unreadable;
use game::study::packing;

use crate::helpers::{moves, study};

const ANNOTATED: &str = "{Before} 1. d6! {[%csl Gd6][%cal Rd6d2] A crossing} 1... f4 \
    ({Or} 1... d2 $14 2. b4 (2. f4?! {same}) 2... f4) (1... a1?? $18) 2. d2 {[%clk 0:00:30] fast} *";

#[test]
fn a_link_holds_the_study_or_names_what_is_wrong_with_it() {
    let link = packing::link(&packing::pack(&study(ANNOTATED)).unwrap());
    for text in [link.clone(), format!("#{link})."), format!("lang=tr&{link}")] {
        assert_eq!(moves(&packing::read_link(&text).unwrap().unwrap()), ANNOTATED, "{text}");
    }
    for length in "study=".len()..link.len() - "&v=1".len() {
        assert_eq!(packing::read_link(&link[..length]), Some(Err(Unreadable::Damaged)));
    }
    assert_eq!(packing::read_link(&link.replace("&v=1", "&v=2")), Some(Err(Unreadable::Newer)));
    assert_eq!(packing::read_link("moves=d6"), None);
}

#[test]
fn an_imported_game_has_the_same_identity_in_every_release() {
    // From `printf 'moves=d6,f4' | sha256sum`.
    assert_eq!(GameId::of_text("moves=d6,f4"), GameId(0x42f6_f9f9_2487_d913));
}
