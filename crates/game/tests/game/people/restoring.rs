//! A history file gives the same people with the same things, wherever it is restored.

use std::rc::Rc;

use engine::Level;
use game::history::file::{self, HistoryFile, LiveKeys};
use game::history::{self, History};
use game::people::{self, People, PersonId};
use game::storage::Store;
use game::study::{Edit, Field, OpenStudy};
use game::{Action, CurrentGame, GameId, link};
use rules::Side;

use super::{device, enter, finish, solve, solved};
use crate::helpers::{moves, study};
use crate::{Memory, export, restore, studies};

/// Each person's name, solved puzzles and the moments of their games.
fn belongings(store: &Rc<Memory>) -> Vec<(String, Vec<u16>, Vec<u64>)> {
    let games = |id| History::read(&**store).of(id).games.iter().map(|it| it.played_at).collect();
    let people = People::read(&**store);
    let mut all = Vec::from_iter(people.all().iter().map(|it| {
        (it.name.trim_end_matches(" (2)").to_owned(), solved(store, it.id), games(it.id))
    }));
    all.sort();
    all
}

/// Some of three names, each with a puzzle and a few games that tell them from any namesake.
fn family(seed: u64) -> Rc<Memory> {
    let (mut random, (store, mut tab)) = (fastrand::Rng::with_seed(seed), device(seed));
    let mut names = ["Ali", "Ayşe", "Can"];
    random.shuffle(&mut names);
    for (index, name) in names.into_iter().enumerate().take(random.usize(1..=3)) {
        let id = enter(&mut tab, &store, if index == 0 { 0 } else { random.u32(1..) }, name);
        solve(&store, id, random.u16(1..10));
        for _ in 0..random.u8(1..3) {
            finish(&mut tab, Level::Two, Side::Black, Action::Tick, random.u64(1..1 << 40));
        }
    }
    people::identify(&*store, random.u32(..));
    store
}

#[test]
fn namesakes_stay_apart_and_the_renamed_stay_one_on_any_way_round() {
    for seed in 0..30 {
        let [here, there] = [0, 100].map(|offset| family(seed + offset));
        let mut both = [belongings(&here), belongings(&there)].concat();
        both.sort();
        for (from, to) in [(&there, &here), (&here, &there), (&there, &here)] {
            let file = export(from);
            let counterparts = HistoryFile::read(&file).unwrap().counterparts(&**to);
            assert!(counterparts.iter().all(|it| !it.is_doubtful), "seed {seed}");
            assert!(restore(to, &file).unwrap().is_whole());
            assert_eq!(belongings(to), both, "seed {seed}");
        }
        let file = export(&here);
        for person in People::read(&*here).all() {
            people::change(&*here, person.id, |it| it.name += " Kaya").unwrap();
        }
        let renamed = belongings(&here);
        restore(&here, &file).unwrap();
        assert_eq!(belongings(&here), renamed, "seed {seed}");
    }
}

#[test]
fn an_old_file_asks_about_namesakes_and_never_makes_two_people_one() {
    let file = include_str!("../../../../../tests/data/history-a2cfc7e.txt");
    let file = HistoryFile::read(file).unwrap();
    let (store, mut tab) = device(1);
    assert!(file.counterparts(&*store).iter().all(|it| !it.is_doubtful));
    let ali = enter(&mut tab, &store, 0, "Ali");
    let mut counterparts = file.counterparts(&*store);
    let asked =
        Vec::from_iter(counterparts.iter().map(|it| (&*it.person.name, it.here, it.is_doubtful)));
    assert_eq!(asked, [("Ayşe", None, true), ("Ali", Some(ali), true)]);

    counterparts[0].here = Some(ali);
    file.restore(&*store, &studies(&store), &counterparts);
    assert_eq!(People::read(&*store).all().len(), 2);
}

fn note(store: &Rc<Memory>, id: GameId, game: &str, words: &str, now: u64) {
    let mut open = OpenStudy::of_game(studies(store), id, study(game), usize::MAX);
    open.edit(Edit::Write(Field::Comment, words.into()), now);
}

fn with_game(turns: &str) -> Rc<Memory> {
    let (store, mut tab) = device(1);
    tab.open_link(link::read(&format!("moves={turns}&game=ab")).game.unwrap(), 1);
    store
}

fn notes(store: &Rc<Memory>, id: u64) -> String {
    moves(&studies(store).load(GameId(id)).unwrap().unwrap())
}

#[test]
fn a_study_follows_its_game_and_the_later_version_is_the_games() {
    let [here, there] = ["d6", "a1"].map(with_game);
    note(&here, GameId(0xab), "1. d6", "here", 1);
    note(&there, GameId(0xab), "1. a1", "old", 1);
    let old = export(&there);
    note(&there, GameId(0xab), "1. a1", "new", 2);
    for file in [&old, &export(&there), &old] {
        restore(&here, file).unwrap();
    }
    assert_eq!(history::game(&*here, GameId(0xac)).unwrap().unwrap().game, study("1. a1").game());
    assert_eq!([0xab, 0xac].map(|id| notes(&here, id)), ["1. d6 {here} *", "1. a1 {new} *"]);
    assert_eq!(studies(&here).summaries().0.len(), 3);
}

#[test]
fn a_file_that_does_not_fit_loses_only_its_oldest_games_and_leaves_room_to_play() {
    let (there, mut tab) = device(1);
    for (seed, now) in (0..30).zip(1..) {
        let id = enter(&mut tab, &there, seed, &format!("Pupil {seed}"));
        solve(&there, id, 3);
        for game in 0..5 {
            finish(&mut tab, Level::Two, Side::Black, Action::Tick, game * 100 + now);
        }
    }
    let oldest = History::read(&*there).games.last().unwrap().id;
    note(&there, oldest, "1. d6", "mine", 1);

    let here = Rc::new(Memory::default());
    here.room.set(Some(118_000));
    let restored = restore(&here, &export(&there)).unwrap();
    assert_eq!((restored.added + restored.unsaved_games, restored.unsaved_others), (150, 0));
    assert!(restored.added > 30 && restored.unsaved_games > 30, "{restored:?}");
    let people = People::read(&*here);
    assert_eq!(people.all().iter().filter(|it| solved(&here, it.id) == [3]).count(), 30);
    assert_eq!(notes(&here, oldest.0), "1. d6 {mine} *");
    let [kept, all] = [&here, &there].map(|store| History::read(&**store).games);
    assert_eq!(kept[..kept.len() - 1], all[..kept.len() - 1]);
    assert!(here.set("dokuz-tas:game:1", &"x".repeat(90_000)).is_ok());
}

#[test]
fn a_file_has_no_key_unless_asked_and_then_takes_no_turn() {
    let there = Memory::of_lines(include_str!("../../../../../tests/data/storage-a2cfc7e.txt"));
    let [without, with] = [LiveKeys::Withheld, LiveKeys::Included]
        .map(|keys| file::export(&*there, &studies(&there), keys, 1));
    assert!(with.contains("seat1.") && with.contains("f81c6137"));
    assert!(!without.contains("seat1.") && !without.contains("f81c6137"));

    let here = Rc::new(Memory::default());
    for (file, can_play) in [(&without, false), (&with, true), (&without, true)] {
        restore(&here, file).unwrap();
        let mut tab = CurrentGame::open(here.clone(), 1, 0);
        tab.resume(GameId(0x114_39a3_704b), 0);
        let session = tab.session();
        assert_eq!(session.seats().side_of(PersonId::FIRST), Some(Side::White));
        assert_eq!((session.is_live(), session.is_watched_live()), (true, !can_play));
    }
}
