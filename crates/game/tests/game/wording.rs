//! Sentences made from a game's state, in several languages.

use engine::coach::{self, Advice, Idea, Line, ReviewedTurn, reasons};
use engine::{Engine, Level};
use game::{link, wording};
use rules::Turn;
use rules::{Game, ImpossiblePosition, Position, Side, Variant};
use texts::{Locale, Value};

use crate::common::random_game;
use crate::{line, supply, turkish, white_to_move, worth};

/// Too few to see much.
const FEW_NODES: u64 = 300;

fn locale(tag: &str) -> Locale {
    Locale::from_tag(tag).unwrap()
}

#[test]
fn a_count_chooses_its_plural_form() {
    let too_many = |tag, count| {
        let cause = ImpossiblePosition::TooManyStones { side: Side::White, count, most: 9 };
        wording::names::impossible_position(locale(tag), cause).replace(&count.to_string(), "N")
    };
    assert!(too_many("en", 1).contains("N stone,") && too_many("en", 21).contains("N stones,"));
    let russian = [21, 22, 25, 11, 121, 211].map(|count| too_many("ru", count));
    assert!(russian[0] != russian[1] && russian[1] != russian[2] && russian[0] != russian[2]);
    assert_eq!([&russian[3], &russian[4], &russian[5]], [&russian[2], &russian[0], &russian[2]]);
}

#[test]
fn a_value_is_isolated_where_either_it_or_its_sentence_runs_right_to_left() {
    let complaint = |tag, fragment| {
        wording::notices::link_error(locale(tag), &link::read(fragment).game.unwrap().unwrap_err())
    };
    assert!(complaint("ar", "moves=d6,d6-d5").contains("\u{2068}d6-d5\u{2069}"));
    assert!(complaint("en", "limit=دوز").contains("\u{2068}دوز\u{2069}"));
    let level = wording::players::level(locale("ar"), Level::Five);
    assert!(level.written(locale("ar")).starts_with('\u{2067}'));
    assert!(!complaint("de", "moves=d6,d6-d5").contains('\u{2068}'));
}

#[test]
fn two_reasons_name_their_turn_once_in_every_language() {
    let position = Position::start(Variant::Nine);
    let (turn, ideas) = (position.parse_turn("d6").unwrap(), [Idea::StaysSafe, Idea::OnlyWin]);
    for language in Locale::all() {
        let praise = wording::coach::praise(turn, &ideas, position.board(), language);
        assert!(praise.matches("d6").count() == 1 && !praise.contains("  "), "{praise}");
    }
}

#[test]
fn a_hint_gives_the_idea_first_and_the_turn_second() {
    let position = white_to_move("d7 a4", "f2 c5", 7);
    let line = line(position, "a7", "win 9");
    let advice = Advice { ideas: reasons::ideas(&position, &line, &[]), line };
    assert_eq!(
        wording::coach::hint_idea(&advice, Locale::ENGLISH),
        "Look for a move that makes two threats at once and wins within 5 moves."
    );
    assert_eq!(
        wording::coach::hint_turn(&advice, position.board(), turkish()),
        "a7 iki yerden birden tehdit eder (g7, a1) ve en geç 5 hamlede kazandırır."
    );
}

#[test]
fn every_turn_of_every_variant_has_a_reason_that_names_no_point_too_early() {
    for (variant, seed) in Variant::ALL.into_iter().flat_map(|v| (0..5).map(move |seed| (v, seed)))
    {
        let game = random_game(variant, seed, 150);
        for (position, &turn) in game.positions().iter().zip(game.turns()) {
            let line = Line { turn, assessment: worth("0"), continuation: Vec::new() };
            let advice = Advice { ideas: reasons::ideas(position, &line, &[]), line };
            assert!(!advice.ideas.is_empty());
            for language in [Locale::ENGLISH, turkish()] {
                let idea = wording::coach::hint_idea(&advice, language);
                assert!(!idea.contains(position.board().name(turn.to)) && !idea.contains('{'));
                let hint = wording::coach::hint_turn(&advice, position.board(), language);
                let (_, said) = hint.split_once(&turn.notation(position.board())).unwrap();
                assert!(said.trim_start().starts_with(char::is_alphabetic), "{hint}");
            }
        }
    }
}

/// With the data that the page would have.
fn review(game: &Game, engine: &mut Engine, nodes: u64) -> Vec<ReviewedTurn> {
    game.positions().iter().for_each(|position| supply(engine, position));
    let mut turns = Vec::new();
    engine.clear();
    coach::review(game, engine, nodes, &mut |turn| turns.insert(0, turn));
    turns
}

#[test]
fn every_error_is_worded_with_its_better_turn_and_each_step_of_both_lines() {
    let (mut engine, mut explained) = (Engine::new(), 0);
    for game in (0..10).map(|seed| random_game(Variant::Twelve, seed, 20)) {
        for turn in review(&game, &mut engine, FEW_NODES) {
            assert!(turn.grade().is_none() || turn.comparison.is_some());
            let Some(comparison) = turn.comparison else { continue };
            let start = game.positions()[usize::from(turn.ply)];
            let board = start.board();
            for language in [Locale::ENGLISH, turkish()] {
                let names = |words: String, turn: Turn| {
                    assert!(
                        words.contains(board.name(turn.to))
                            && words.ends_with('.')
                            && !words.contains('{'),
                        "{words}"
                    );
                };
                names(
                    wording::coach::criticism(&comparison, board, language),
                    comparison.played.turn,
                );
                names(
                    wording::coach::recommendation(&comparison, board, language),
                    comparison.better.turn,
                );
                for line in [&comparison.played, &comparison.better] {
                    line.turns().fold(start, |position, turn| {
                        names(wording::coach::lines::step(&position, turn, language), turn);
                        position.after(turn)
                    });
                }
            }
            explained += 1;
        }
    }
    assert!(explained > 10, "{explained}");
}

#[test]
fn a_record_may_name_its_game_in_any_of_our_languages() {
    let plain = rules::Variant::ALL.map(rules::Rules::from);
    for rules in plain.into_iter().chain(rules::Preset::ALL.iter().map(|preset| preset.rules())) {
        // To Sanmill, the English name of Twelve has a rule of its own.
        let is_sanmills =
            |language| language == Locale::ENGLISH && rules == rules::Variant::Twelve.into();
        for language in Locale::all().filter(|&language| !is_sanmills(language)) {
            let name = game::wording::house::name(language, rules);
            for name in [name.to_lowercase(), name] {
                let read =
                    crate::helpers::reading(&format!("[Variant \"{name}\"] *")).record.unwrap();
                assert_eq!((read.game.rules(), read.guessed_variant), (rules, false), "{name}");
            }
        }
    }
}
