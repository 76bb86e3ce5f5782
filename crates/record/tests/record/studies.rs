//! Nothing is lost in PGN, and a second pass changes nothing.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use record::{Colour, Drawing, Glyph, Mark, NodeId, Study, Tags};
use rules::{Game, MoveLimit, Point, Variant};

use crate::common::random_game;
use crate::helpers::{moves, reading, study};

const ANNOTATED: &str = "{Before} 1. d6! {[%csl Gd6][%cal Rd6d2] A crossing} 1... f4 \
    ({Or} 1... d2 $14 2. b4 (2. f4?! {same}) 2... f4) (1... a1?? $18) 2. d2 {[%clk 0:00:30] fast} *";

#[test]
fn comments_glyphs_variations_and_drawings_come_back_as_they_were() {
    assert_eq!(moves(&study(ANNOTATED)), ANNOTATED);
}

#[test]
fn every_tag_comes_back() {
    let tags = "[Event \"Köy \\\"kupası\\\"\"]\n[Site \"Bursa\"]\n[WhiteElo \"1700\"]\n[Annotator \"<b>Işıl</b>\"]\n";
    let written = study(&format!("{tags}\n1. d6 1-0")).pgn();
    for tag in tags.lines().chain(["[Result \"1-0\"]"]) {
        assert!(written.lines().any(|line| line == tag), "{tag} is not in\n{written}");
    }
    assert_eq!(study(&written).pgn(), written);
}

#[test]
fn other_spellings_give_the_same_study() {
    for (typed, clean) in [
        ("1.D6 $1 F4 $2 ( 1...D2 )", "1. d6! f4? (1... d2) *"),
        ("1. d6 ⁉ f4 +/- 2. d2 -+", "1. d6!? f4 $16 2. d2 $19 *"),
        ("1. d6 {one}\r\n{two\r\nlines} f4", "1. d6 {one two lines} 1... f4 *"),
        ("1. d6 {see [%cal Ga1a4, Ba4a7] here}", "1. d6 {[%cal Ga1a4,Ba4a7] see here} *"),
        ("1. d6 {[%cal Ge2h4]}", "1. d6 {[%cal Ge2h4]} *"),
        ("1. d6 f4 (2. b4 d2) 2. d2", "1. d6 f4 2. d2 (2. b4 d2) *"),
        ("1. d6 ({Or} 1... d2)", "1. d6 (1. d6 d2 {Or}) *"),
        ("1. d6 (a fine start) f4", "1. d6 {(a fine start)} 1... f4 *"),
    ] {
        assert_eq!(moves(&study(typed)), clean, "{typed}");
    }
}

#[test]
fn an_illegal_turn_in_a_variation_is_reported_with_its_place_and_the_rest_is_kept() {
    let read = reading("1. d6 f4\n(1... d2 2. d6 b4 {why})\n(1... b4) 2. d2");
    let [fault] = &read.variation_faults[..] else { panic!("{:?}", read.variation_faults) };
    assert_eq!((fault.line, fault.number, fault.text.as_str()), (2, 2, "d6"));
    assert_eq!(read.record.unwrap().game.turns().len(), 3);
    let kept = "1. d6 f4 (1... d2 {(2. d6 b4 (why))}) (1... b4) 2. d2 *";
    assert_eq!(moves(&read.study.unwrap()), kept);
}

fn nodes(study: &Study) -> Vec<NodeId> {
    let turns = study.outline().into_iter().filter_map(|mark| match mark {
        Mark::Turn(id) => Some(id),
        _ => None,
    });
    [NodeId::START].into_iter().chain(turns).collect()
}

/// What random edits make of a random game.
fn edited(variant: Variant, seed: u64, texts: &[String]) -> Study {
    let mut random = fastrand::Rng::with_seed(seed);
    let whole = random_game(variant, seed, random.usize(..40));
    let skipped = if random.bool() { 0 } else { random.usize(..=whole.turns().len()) };
    let mut game = Game::from_position(whole.positions()[skipped], MoveLimit::Fifty);
    whole.turns()[skipped..].iter().for_each(|&turn| game.play_on(turn).unwrap());
    let mut study = Study::new(&game, &Tags::default(), None);
    let points: Vec<Point> = variant.board().points().into_iter().collect();
    for text in texts {
        let at = random.choice(nodes(&study)).unwrap();
        let [from, to] = [(); 2].map(|()| *random.choice(&points).unwrap());
        let drawing = Drawing::new(random.choice(Colour::ALL).unwrap(), from, to);
        let glyph = random.choice(Glyph::with_signs()).unwrap();
        match random.u8(..12) {
            0 => study.annotate(at, |noted| noted.comment = text.clone()),
            1 => study.annotate(at, |noted| noted.lead = text.clone()),
            2 => study.annotate(at, |noted| noted.toggle_glyph(glyph)),
            3 => study.annotate(at, |noted| noted.toggle_drawing(drawing)),
            4 => study.set_tag(random.choice(["White", "Annotator", "Event"]).unwrap(), text),
            5 => study.promote(at),
            6 => study.make_main_line(at),
            7 if at != NodeId::START => study.delete(at),
            _ => drop(
                random.choice(study[at].position.turns().to_vec()).map(|turn| study.play(at, turn)),
            ),
        }
    }
    study
}

fn awkward_text() -> impl Strategy<Value = String> {
    let pieces = "d6|1.|1-0|*|{|}|(|)|[A \"|\"]|\\|;|\n| |ş|”|｛|\u{200B}|$1|[%|]|[%csl Ga1]|%|<b>";
    let piece = proptest::sample::select(Vec::from_iter(pieces.split('|')));
    prop_oneof![any::<String>(), proptest::collection::vec(piece, 0..12).prop_map(|it| it.concat())]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(16),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_is_edited_is_read_back(
        variant in proptest::sample::select(&Variant::ALL[..]),
        seed: u64,
        texts in proptest::collection::vec(awkward_text(), 0..40),
    ) {
        let first = edited(variant, seed, &texts);
        let second = study(&first.pgn());
        prop_assert_eq!(second.pgn(), first.pgn());
        let contents = |study: &Study| Vec::from_iter(nodes(study).into_iter().map(|id| {
            let mut noted = study[id].annotation.clone();
            noted.drawings.sort_by_key(|drawing| drawing.is_circle());
            (study.turns_to(id), noted)
        }));
        prop_assert_eq!(contents(&second), contents(&first));
    }
}
