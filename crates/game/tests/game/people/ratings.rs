use std::rc::Rc;

use engine::Level;
use engine::coach::{PuzzleSet, SelectionError};
use game::people::{PersonId, PersonalStore};
use game::puzzles::{Library, Progress, Rating};
use game::{Action, link};
use rules::Side;

use super::{device, enter, finish, ladder};

fn library() -> Library {
    let puzzles = PuzzleSet::read(include_str!("../../../../../static/data/puzzles.tsv")).unwrap();
    Library::new(Rc::new(puzzles), rules::Variant::Nine, Progress::default(), 100)
}

#[test]
fn one_game_moves_a_rating_as_glickos_formula_says() {
    let rating = Rating::new(1500.0).after(1500.0, 1.0);
    assert_eq!((rating.points.round(), rating.deviation.round()), (1675.0, 247.0));
}

#[test]
fn the_levels_stand_as_far_apart_as_the_documented_matches_put_them() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/internals/measurements.md");
    let table = std::fs::read_to_string(path).unwrap();
    let fits = |pair: &[Level]| {
        let head = format!("| {} | {} | ", pair[1], pair[0]);
        let row = table.lines().find_map(|line| line.strip_prefix(&head)).unwrap();
        let interval = row.split(" | ").nth(3).unwrap().trim_end_matches(" |");
        let (least, most) = interval.split_once(" to ").unwrap();
        let lead = f64::from(pair[1].rating() - pair[0].rating());
        let expected = 100.0 / (1.0 + 10f64.powf(-lead / 400.0));
        (least.parse().unwrap()..=most.parse().unwrap()).contains(&expected)
    };
    let misfits = Vec::from_iter(Level::ALL[..8].windows(2).filter(|pair| !fits(pair)));
    // The same page reports this shortfall.
    assert_eq!(misfits, [[Level::Four, Level::Five]]);
}

#[test]
fn only_whole_games_without_help_count() {
    let (store, mut tab) = device(1);
    finish(&mut tab, Level::Eight, Side::Black, Action::Hinted, 1);
    let begun_elsewhere = link::read("#moves=d6,f4&black=7");
    tab.open_link(begun_elsewhere.game.unwrap(), 2);
    tab.apply(Action::Type("d2".into()), 2);
    tab.apply(Action::Resign(Side::Black), 2);
    assert_eq!((ladder(&store).next(), ladder(&store).strength()), (Some(Level::One), None));
    for game in 0..20 {
        finish(&mut tab, Level::Four, Side::BOTH[game % 2], Action::Tick, 3 + game as u64);
    }
    let strength = ladder(&store).strength().unwrap();
    assert_eq!(ladder(&store).next(), Some(Level::Five));
    assert!(
        (strength.points - f64::from(Level::Four.rating())).abs() < 2.0 * strength.deviation,
        "{strength:?}"
    );
}

#[test]
fn the_rating_leads_from_one_movers_to_the_solvers_own_level() {
    let (mut library, mut met) = (library(), Vec::new());
    let mut number = 0;
    for _ in 0..80 {
        number = library.fitting(number).unwrap();
        assert!(!library.progress.has_tried(number));
        let rating = library.puzzles.get(number).unwrap().rating();
        library.progress.note_try(number, rating < 1200.0);
        library.record(number, 0);
        met.push(rating);
    }
    assert_eq!(met[0], 400.0);
    assert!(met[60..].iter().all(|rating| (1000.0..1400.0).contains(rating)), "{met:?}");
    let before = library.rating();
    library.progress.note_try(number, false);
    assert_eq!(library.rating(), before);
}

#[test]
fn each_person_has_a_streak_of_their_own_until_a_day_is_missed() {
    let (store, mut tab) = device(1);
    let ali = enter(&mut tab, &store, 7, "Ali");
    let mut progress = Progress::of(&*store, ali, false);
    for day in [98, 99] {
        progress.record(1, Some(day));
    }
    progress.save(&PersonalStore::new(&*store, ali)).unwrap();
    let streaks = |id| [99, 100, 101].map(|day| Progress::of(&*store, id, false).streak(day));
    assert_eq!([ali, PersonId::FIRST].map(streaks), [[2, 2, 0], [0, 0, 0]]);
}

#[test]
fn a_list_of_puzzles_is_read_as_people_type_it() {
    let puzzles = library().puzzles;
    for text in ["3, 7, 20-22", " 3 7;20 – 22,", "٣، ۷، 22-20, 3", "３，７、20-22."] {
        assert_eq!(puzzles.select(text), Ok(vec![3, 7, 20, 21, 22]), "{text}");
    }
    for part in ["0", "x", "5-", "1-99999"] {
        assert_eq!(
            puzzles.select(&format!("1, {part}")),
            Err(SelectionError::Unknown(part.into()))
        );
    }
    assert_eq!(
        (puzzles.select("1-60").is_ok(), puzzles.select("1-61")),
        (true, Err(SelectionError::TooMany))
    );
}
