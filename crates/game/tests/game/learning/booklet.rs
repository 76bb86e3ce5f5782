use game::learning::booklet::{CHAPTERS, written};
use game::learning::{Diagram, Shows};
use game::wording::turns;
use rules::{PointSet, Side, Variant};
use texts::Locale;

use crate::turkish;

fn diagrams() -> impl Iterator<Item = &'static Diagram> {
    CHAPTERS.iter().flat_map(|chapter| chapter.passages).filter_map(|p| p.diagram.as_ref())
}

#[test]
fn every_diagram_shows_what_it_claims() {
    for diagram in diagrams() {
        let (game, caption) = (diagram.game(), diagram.caption.get(Locale::ENGLISH));
        let (start, board) = (game.start(), game.variant().board());
        let points = |names| diagram.scene.points(names);
        let mut ending = None;
        match diagram.shows {
            Shows::Board { points, mills } => {
                assert_eq!((board.points().len(), board.mills().len()), (points, mills));
            }
            Shows::Mills(stones) => {
                let [white, black] = Side::BOTH.map(|s| board.stones_in_mills(start.stones(s)));
                assert_eq!(white | black, points(stones), "{caption}");
            }
            Shows::Reach { from, to } => {
                assert_eq!(start.destinations(points(from).first().unwrap()), points(to));
            }
            Shows::Captures { after, stones } => {
                let placed = points(after).first().unwrap();
                assert_eq!(start.check_step(None, placed), Ok(()), "{caption}");
                assert_eq!(start.captures_after(None, placed), points(stones), "{caption}");
            }
            Shows::Play(_) => {}
            Shows::Ending(_, reason) => ending = Some(reason),
        }
        assert_eq!(game.outcome().map(|outcome| outcome.reason), ending, "{caption}");
        assert_eq!(diagram.pictures().len(), game.turns().len() + 1);
    }
}

#[test]
fn captions_name_the_same_points_in_both_languages() {
    for diagram in diagrams() {
        let board = diagram.game().variant().board();
        let named = |language| -> PointSet {
            let caption = diagram.caption.get(language);
            board.points().iter().filter(|&point| caption.contains(board.name(point))).collect()
        };
        assert_eq!(named(Locale::ENGLISH), named(turkish()), "{:?}", diagram.caption);
    }
}

#[test]
fn every_game_has_a_diagram() {
    for variant in Variant::ALL.into_iter().filter(|variant| !variant.id().ends_with("noflying")) {
        assert!(diagrams().any(|diagram| diagram.game().variant() == variant), "{variant}");
    }
}

#[test]
fn the_brief_rules_tell_only_of_what_a_game_has() {
    let topics = |id: &str| {
        let text = written::in_brief(id.parse().unwrap(), Locale::ENGLISH).join(" ");
        ["fly", "opposing", "first mill", "board is full", "or slide"].map(|it| text.contains(it))
    };
    assert_eq!(topics("nine"), [true, true, false, false, false]);
    assert_eq!(topics("six"), [false, true, false, false, false]);
    assert_eq!(topics("three"), [false, false, true, false, false]);
    assert_eq!(topics("twelve-noflying"), [false, true, false, true, false]);
    assert_eq!(topics("lasker"), [true, true, false, false, true]);
}

#[test]
fn a_slide_is_set_apart_with_its_captures_and_nothing_else() {
    let pieces = turns::apart("Şu d6-d5xa1xb2’den, d6 ve x-y");
    assert_eq!(pieces, [("Şu ", false), ("d6-d5xa1xb2", true), ("’den, d6 ve x-y", false)]);
}
