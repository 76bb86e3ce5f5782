//! The level `unbeatable` of `nine`, with its shipped policy. `morris prove` covers its safety.

use engine::*;
use rules::*;

use crate::common::{play, position};
use crate::{by_itself, choose, choose_unaided, read};

const NODES: u64 = 20_000;

/// Plays a level, as White if the seed is even, and shows `inspect` each of its own choices.
fn game_against(
    engine: &mut Engine,
    (level, seed): (Level, u64),
    mut inspect: impl FnMut(&Game, Choice),
) -> Option<bool> {
    let (mut game, mut opponent) = (Game::new(Variant::Nine), Engine::new());
    let side = Side::BOTH[seed as usize % 2];
    while game.outcome().is_none() {
        let is_ours = game.position().side_to_move() == side;
        let choice = if is_ours {
            choose(engine, &game, Level::Unbeatable, seed, NODES)
        } else {
            choose(&mut opponent, &game, level, seed, NODES)
        };
        if is_ours {
            inspect(&game, choice);
        }
        game.play(choice.turn).unwrap();
    }
    game.outcome().unwrap().winner.map(|winner| winner == side)
}

#[test]
fn the_guarantee_lasts_through_its_games_and_a_forced_win_only_gets_shorter() {
    let (mut engine, mut forced_wins) = (Engine::new(), 0);
    for (seed, level) in (0..28).zip(Level::ALL[..7].iter().cycle()) {
        let mut shortest = None;
        let has_won = game_against(&mut engine, (*level, seed), |game, choice| {
            assert_eq!(choice.guarantee, Some(Guarantee::Holds));
            let win = forced_win(&game.position(), 5);
            assert!(shortest.is_none() || win.is_some_and(|win| Some(win.turns) < shortest));
            assert!(win.is_none_or(|win| win.turn == choice.turn));
            shortest = win.map(|win| win.turns);
        });
        assert_ne!(has_won, Some(false));
        forced_wins += usize::from(shortest.is_some());
    }
    assert!(forced_wins >= 14, "{forced_wins}");
}

#[test]
fn its_turns_do_not_depend_on_what_else_it_has_been_given() {
    let mut stocked = Engine::new();
    while let Some(file) = stocked.knowledge.lacking(Variant::Nine, Level::Unbeatable).pop() {
        stocked.knowledge.supply(&file, &read(&file)).unwrap();
    }
    for seed in 0..8 {
        game_against(&mut Engine::new(), (Level::Five, seed), |game, choice| {
            let other = choose_unaided(&mut stocked, game, Level::Unbeatable, seed, NODES);
            assert_eq!(other, choice);
        });
    }
}

#[test]
fn the_guarantee_is_off_wherever_the_walk_does_not_reach() {
    let off = |lapse| Some(Guarantee::Off(lapse));
    let edited = by_itself(position("nine", "W../.../.../....../.../.../... b 8 9"));
    let mut joined = Game::new(Variant::Nine);
    play(&mut joined, "a7 d6 a1 a4 g1 d1");
    for (game, lapse) in [(edited, Lapse::EditedPosition), (joined, Lapse::JoinedMidway)] {
        let [choice, searched] = [Level::Unbeatable, Level::Max]
            .map(|level| choose(&mut Engine::new(), &game, level, 0, NODES));
        assert_eq!(choice, Choice { guarantee: off(lapse), ..searched });
    }
}

#[test]
fn the_guarantee_is_off_while_any_file_that_it_asks_for_is_lacking() {
    let (mut lacking, mut refusals) = (Engine::new(), 0);
    game_against(&mut Engine::new(), (Level::Five, 0), |game, _| {
        let mut wanted = lacking.knowledge.wanted_to_play(game, Level::Unbeatable);
        wanted.retain(Strategy::owns);
        for file in wanted {
            let choice = choose_unaided(&mut lacking, game, Level::Unbeatable, 0, 500);
            assert_eq!(choice.guarantee, Some(Guarantee::Off(Lapse::MissingData)));
            lacking.knowledge.supply(&file, &read(&file)).unwrap();
            refusals += 1;
        }
    });
    assert!(refusals >= 3, "{refusals}");
}

#[test]
fn the_pieces_of_earlier_games_make_room_for_new_ones() {
    let lacking = |engine: &Engine| {
        let mut files = engine.knowledge.lacking(Variant::Nine, Level::Unbeatable);
        files.retain(Strategy::owns);
        files
    };
    let mut engine = Engine::new();
    choose(&mut engine, &Game::new(Variant::Nine), Level::Unbeatable, 0, NODES);
    let all = lacking(&engine);
    all[..200].iter().for_each(|file| engine.knowledge.supply(file, &read(file)).unwrap());
    game_against(&mut engine, (Level::Five, 0), |_, choice| {
        assert_eq!(choice.guarantee, Some(Guarantee::Holds));
    });
    assert!(all.len() - lacking(&engine).len() < 50);
}
