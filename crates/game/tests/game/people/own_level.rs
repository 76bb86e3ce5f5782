//! "My level", and the help that does not count towards it.

use engine::{Engine, Level};
use game::history::ladder::RatingChange;
use game::people::{self, PersonId};
use game::{Action, Company, CurrentGame, link};
use rules::{Game, Side, Variant};

use super::{device, finish, ladder, start};

/// As the screen of opponents asks for it, with whatever rating it has last shown.
const MY_LEVEL: Level = Level::Rated(2000);

fn opponent(tab: &CurrentGame) -> Level {
    tab.session().seats().against_computer().unwrap().1
}

#[test]
fn my_level_follows_the_rating_and_the_result_tells_the_change() {
    let (store, mut tab) = device(1);
    finish(&mut tab, MY_LEVEL, Side::Black, Action::Tick, 1);
    assert_eq!(opponent(&tab), Level::Rated(600));
    let Some(RatingChange::Moved { from: 600, to }) = tab.rating_change() else { panic!() };
    assert!(to > 700);
    finish(&mut tab, MY_LEVEL, Side::Black, Action::Hinted, 2);
    assert_eq!(opponent(&tab), Level::Rated(to as u16));
    assert_eq!(tab.rating_change(), Some(RatingChange::NotCounted));
    for now in 3..9 {
        finish(&mut tab, MY_LEVEL, Side::White, Action::Tick, now);
    }
    assert_eq!(ladder(&store).own_level(), Level::Rated(300));
}

#[test]
fn a_rating_from_a_link_stays_as_it_is() {
    let (_, mut tab) = device(1);
    tab.open_link(link::read("#black=r1350").game.unwrap(), 1);
    for action in [Action::Type("d6".into()), Action::Resign(Side::White)] {
        tab.apply(action, 2);
    }
    tab.next_game(3);
    assert_eq!(opponent(&tab), Level::Rated(1350));
}

#[test]
fn a_game_with_the_threats_shown_counts_as_helped() {
    let (store, mut tab) = device(1);
    people::change(&*store, PersonId::FIRST, |person| person.sees_threats = true).unwrap();
    tab.follow_storage(0);
    start(&mut tab, Company::Computer(MY_LEVEL));
    assert!(tab.shows_threats());
    finish(&mut tab, MY_LEVEL, Side::Black, Action::Tick, 1);
    assert_eq!(tab.rating_change(), Some(RatingChange::NotCounted));
}

/// The winner of a game between White's level and Black's.
fn winner(levels: [Level; 2], seed: u64, engine: &mut Engine) -> Option<Side> {
    let mut game = Game::new(Variant::Nine);
    while game.outcome().is_none() {
        let level = levels[game.position().side_to_move() as usize];
        while let Some(file) = engine.knowledge.wanted_to_play(&game, level).pop() {
            let path = format!("{}/../../static/data/{file}", env!("CARGO_MANIFEST_DIR"));
            engine.knowledge.supply(&file, &std::fs::read(path).unwrap()).unwrap();
        }
        game.play(engine.choose(&game, (level, seed), level.limits(), &mut |_| ()).unwrap().turn)
            .unwrap();
    }
    game.outcome().unwrap().winner
}

/// New people of one strength play 20 games each. Gives the median distance of their level from
/// that strength after ten, and their score in the rest, in hundredths.
fn simulate(strength: u16, people: u64) -> (u16, u64) {
    let (mut engine, mut distances, mut half_points) = (Engine::new(), Vec::new(), 0);
    for person in 0..people {
        let (store, mut tab) = device(person);
        for game in 0..20 {
            let (own, level) = (Side::BOTH[game as usize % 2], ladder(&store).own_level());
            let levels =
                Side::BOTH.map(|side| if side == own { Level::Rated(strength) } else { level });
            let won = winner(levels, 20 * person + game, &mut engine).map(|side| side == own);
            if game == 10 {
                distances.push(level.rating().abs_diff(strength));
            }
            half_points += if game < 10 { 0 } else { won.map_or(1, |won| 2 * u64::from(won)) };
            record(&mut tab, won, game + 1);
        }
    }
    distances.sort_unstable();
    (distances[distances.len() / 2], 5 * half_points / people)
}

fn record(tab: &mut CurrentGame, won: Option<bool>, now: u64) {
    if let Some(won) = won {
        return finish(
            tab,
            MY_LEVEL,
            if won { Side::Black } else { Side::White },
            Action::Tick,
            now,
        );
    }
    start(tab, Company::Computer(MY_LEVEL));
    for action in [Action::Type("d6".into()), Action::OfferDraw(Side::White)] {
        tab.apply(action, now);
    }
    tab.apply(Action::ComputerAnswersDraw(tab.session().ticket(), true), now);
    assert_eq!(tab.session().outcome().unwrap().winner, None);
}

fn settles(strength: u16, people: u64) {
    let (distance, score) = simulate(strength, people);
    println!("r{strength}: {distance} points off after ten games, and then {score}%");
    assert!(distance <= 150 && (40..=60).contains(&score), "r{strength}: {distance}, {score}%");
}

#[test]
fn my_level_settles_on_a_beginners_strength() {
    settles(900, 8);
}

#[test]
#[ignore = "long"]
fn my_level_settles_on_four_strengths() {
    for strength in [500, 1000, 1500, 2000] {
        settles(strength, 40);
    }
}
