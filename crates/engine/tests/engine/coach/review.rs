//! The review agrees with the exact values, and its conclusion with how the game ended.

use engine::Engine;
use engine::coach::{self, Conclusion, Grade, ReviewedTurn};
use rules::{Game, MoveLimit, Outcome, Position, Reason, Side, Value, Variant, Verdict};

use crate::common::{play, position, random_game, rows};
use crate::{NINE_VALUES, supply};

/// Too few to see much, so that only the tables can make the review right.
const FEW_NODES: u64 = 300;

/// With the data that the page would have.
fn review(game: &Game, engine: &mut Engine, nodes: u64) -> Vec<ReviewedTurn> {
    game.positions().iter().for_each(|position| supply(engine, position));
    let mut turns = Vec::new();
    engine.clear();
    coach::review(game, engine, nodes, &mut |turn| turns.insert(0, turn));
    turns
}

fn reviewed(turns: &str) -> (Game, Vec<ReviewedTurn>) {
    let mut game = Game::new(Variant::Nine);
    play(&mut game, turns);
    let turns = review(&game, &mut Engine::new(), coach::REVIEW_NODES);
    (game, turns)
}

fn conclusion(game: &Game, outcome: Option<Outcome>, turns: &[ReviewedTurn]) -> Conclusion {
    Conclusion::of(game, outcome, &turns.iter().collect::<Vec<_>>())
}

fn verdict(engine: &Engine, position: &Position) -> Option<Verdict> {
    engine.probe(position).map(Value::verdict)
}

/// Checks every turn whose two values are known, and returns how many kept and lost the value.
fn check_turns(game: &Game, turns: &[ReviewedTurn], engine: &Engine) -> (usize, usize) {
    let (mut kept, mut lost) = (0, 0);
    for (turn, position) in turns.iter().zip(game.positions()) {
        let after = |turn| verdict(engine, &position.after(turn)).map(Verdict::reversed);
        let (had, context) = (verdict(engine, position), format!("{position}: {turn:?}"));
        if had == Some(Verdict::Loss) {
            assert_eq!((turn.grade(), turn.is_exact()), (None, true), "{context}");
        }
        let Some((had, has)) = had.zip(after(turn.played.turn)) else { continue };
        assert_eq!(turn.grade(), (has < had).then_some(Grade::Blunder), "{context}");
        assert!(turn.is_exact(), "{context}");
        assert_eq!(turn.played.assessment.verdict(), has, "{context}");
        assert_eq!(after(turn.best.line.turn), Some(had), "{context}");
        *(if has < had { &mut lost } else { &mut kept }) += 1;
    }
    (kept, lost)
}

/// If every value is known: the last turn that gave any away led to the last position's value.
fn check_conclusion(game: &Game, turns: &[ReviewedTurn], engine: &Engine) -> Option<()> {
    let values = game.positions().iter().map(|position| verdict(engine, position));
    let values: Vec<Verdict> = values.collect::<Option<_>>()?;
    let last_loss = values.windows(2).rposition(|pair| pair[1].reversed() < pair[0]);
    let mover = game.position().side_to_move();
    let by_value = match values[turns.len()] {
        Verdict::Win => Some(mover),
        Verdict::Draw => None,
        Verdict::Loss => Some(mover.opponent()),
    };
    for winner in [Some(Side::White), Some(Side::Black), None] {
        let reason = winner.map_or(Reason::Agreement, |_| Reason::Resignation);
        let expected = match last_loss {
            _ if winner != by_value => Conclusion::AgainstTheBoard,
            Some(ply) => Conclusion::DecidedBy(ply),
            None => Conclusion::NoSingleTurn,
        };
        assert_eq!(conclusion(game, Some(Outcome { winner, reason }), turns), expected, "{game:?}");
    }
    assert_eq!(conclusion(game, None, turns), Conclusion::Unfinished(last_loss), "{game:?}");
    Some(())
}

/// Games in the book and past it, whole games of the solved variants, and endings of `nine`.
fn seeded_games() -> Vec<Game> {
    let mut games = Vec::new();
    for seed in 0..100 {
        games.push(random_game(Variant::Nine, seed, 6 + seed as usize % 10));
        let small = [Variant::Six, Variant::Three, Variant::ThreeDiagonals][seed as usize % 3];
        games.push(random_game(small, seed, 5 + seed as usize));
    }
    for (row, seed) in rows(NINE_VALUES).into_iter().zip(0..) {
        let mut game = Game::from_position(position(row[0], row[1]), MoveLimit::Twenty);
        let mut random = fastrand::Rng::with_seed(seed);
        while game.outcome().is_none() && game.turns().len() < 12 {
            game.play(random.choice(game.position().turns()).unwrap()).unwrap();
        }
        games.extend((!game.turns().is_empty()).then_some(game));
    }
    games
}

#[test]
fn known_values_alone_decide_in_many_seeded_games() {
    let (mut engine, mut kept, mut lost, mut concluded) = (Engine::new(), 0, 0, 0);
    for game in seeded_games() {
        let turns = review(&game, &mut engine, FEW_NODES);
        let counts = check_turns(&game, &turns, &engine);
        (kept, lost) = (kept + counts.0, lost + counts.1);
        concluded += check_conclusion(&game, &turns, &engine).iter().count();
    }
    assert!(kept > 2000 && lost > 500 && concluded > 200, "{kept} {lost} {concluded}");
}

/// Without tables it has only its own proofs, and the tables are the judge of those.
#[test]
fn what_a_review_without_tables_calls_exact_is_true() {
    let (mut judge, mut claims) = (Engine::new(), 0);
    for seed in 0..60 {
        let game = random_game(Variant::Six, seed, 60);
        if game.outcome().is_some_and(|end| end.reason == Reason::Repetition) {
            continue;
        }
        review(&Game::new(Variant::Six), &mut judge, 1);
        coach::review(&game, &mut Engine::new(), FEW_NODES, &mut |turn| {
            let position = game.positions()[usize::from(turn.ply)];
            for line in [&turn.played, &turn.best.line] {
                let Some(claim) = line.assessment.exact() else { continue };
                let truth = verdict(&judge, &position.after(line.turn)).map(Verdict::reversed);
                assert_eq!(Some(claim.verdict()), truth, "{position}: {turn:?}");
                claims += 1;
            }
            if turn.is_exact() {
                let best = turn.best.line.assessment.verdict();
                assert_eq!(Some(best), verdict(&judge, &position), "{position}: {turn:?}");
            }
        });
    }
    assert!(claims > 500, "{claims}");
}

#[test]
fn a_loss_that_the_book_proves_decides_the_game() {
    let (game, turns) = reviewed(
        "d6 d2 b4 d7 f4 d3 d1 b2 f2 g7 a7 f6 a4 a1 c4xa1 g4 g1 a1 c4-c3 d3-e3 c3-c4xa1 d2-d3 \
         a4-a1xd3 e3-d3 d1-d2 d3-e3 a1-a4xe3",
    );
    assert_eq!((turns[7].grade(), turns[9].grade()), (Some(Grade::Blunder), None));
    let resignation = Outcome::win(Side::White, Reason::Resignation);
    assert_eq!(conclusion(&game, Some(resignation), &turns), Conclusion::DecidedBy(7));
    // White's flag falls in a won position.
    let on_time = Outcome::win(Side::Black, Reason::Time);
    assert_eq!(conclusion(&game, Some(on_time), &turns), Conclusion::AgainstTheBoard);
}

#[test]
fn the_last_turns_of_the_book_are_judged_by_it() {
    let (_, turns) = reviewed("d3 d7 d2 d1 b2 f2 c3 e3 f4 e5 e4 g4 a7 f6 c4 c5");
    assert_eq!((turns[9].grade(), turns[9].is_exact()), (None, true));
    let (_, turns) = reviewed("f2 g1 e4 d5 a7 a1 d1 b4 e5 e3 f6 f4 d6 b6 b2 d2");
    assert_eq!(turns[8].grade(), Some(Grade::Blunder));
    assert!(turns[..9].iter().all(ReviewedTurn::is_exact));
}
