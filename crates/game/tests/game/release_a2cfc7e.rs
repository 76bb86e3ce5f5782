//! All that release a2cfc7e stored opens whole, from the browser's storage or its history file.

use std::rc::Rc;

use engine::Level;
use game::history::file::{self, LiveKeys};
use game::history::{History, Results};
use game::live::{Attention, Device, Effect};
use game::people::{self, People, PersonId, PersonalStore};
use game::puzzles::Progress;
use game::storage::{self, Store};
use game::{Action, CurrentGame, TimeControl, mistakes};
use rules::Side;

use crate::helpers::moves;
use crate::{Memory, restore, studies};

const STORE: &str = include_str!("../../../../tests/data/storage-a2cfc7e.txt");
const FILE: &str = include_str!("../../../../tests/data/history-a2cfc7e.txt");
/// A minute after its last turn, and that day.
const NOW: u64 = 1_798_689_580_000;
const TODAY: u32 = 20_818;

fn stores() -> [Rc<Memory>; 2] {
    let restored = Rc::default();
    let report = restore(&restored, FILE).unwrap();
    assert_eq!((report.added, report.studies, report.is_whole()), (7, 2, true));
    [Memory::of_lines(STORE), restored]
}

/// A line without the fields that say who sits where, with the names and identities that follow.
fn but_for_seats(line: &str) -> String {
    let is_of_seats = |field: &&str| {
        let is_game = line.contains("&turns=") && !line.contains("study=");
        let key = field.split('=').next().unwrap();
        key == "known"
            || key == "plan"
            || is_game && ["seats", "seat", "person", "guest"].contains(&key)
            || line.contains("invitation=") && key == "white-name"
    };
    Vec::from_iter(line.split('&').filter(|field| !is_of_seats(field))).join("&")
}

#[test]
fn each_game_has_the_seats_that_its_fields_told() {
    for store in stores() {
        let seats =
            Vec::from_iter(History::read(&*store).games.iter().map(|it| it.seats.to_string()));
        assert_eq!(
            seats.join(" "),
            format!("p0,far {0} {0} p1992028223,2 {0} {0} {0}", "human,human")
        );
    }
}

#[test]
fn both_people_have_their_terms_streaks_mistakes_and_results() {
    for store in stores() {
        let people = People::read(&*store);
        let [ayse, ali] = people.all() else { panic!() };
        assert_eq!((&*ayse.name, &*ali.name), ("Ayşe", "Ali"));
        assert_eq!((ali.friend, ali.level), (Some(PersonId::FIRST), Some(Level::Two)));
        let (terms, clock) = (ayse.terms.unwrap(), TimeControl { seconds: 300, increment: 3 });
        assert_eq!((terms.wins, terms.clock), (Some(3), Some(clock)));
        assert_eq!(ali.terms.unwrap().seats.against_computer(), Some((Side::White, Level::Two)));

        let lost = vec![(Level::Two, Results { losses: 1, ..Results::default() })];
        for (id, streak, erred, results) in
            [(ayse.id, 3, Side::White, vec![]), (ali.id, 1, Side::Black, lost)]
        {
            let progress = Progress::of(&*store, id, true);
            assert_eq!([0, 1, 2].map(|days| progress.streak(TODAY + days)), [streak, streak, 0]);
            assert_eq!((progress.is_solved(73), progress.is_solved(144)), (true, id == ayse.id));
            let own = PersonalStore::new(&*store, id);
            assert_eq!(mistakes::due(&own, TODAY), (vec![], 1));
            assert_eq!(mistakes::due(&own, TODAY + 1).0[0].position.side_to_move(), erred);
            assert_eq!(History::read(&*store).of(id).results_by_level(), results);
        }
    }
    assert_eq!(people::chosen(&*Memory::of_lines(STORE)), PersonId(1_992_028_223));
}

#[test]
fn its_studies_open() {
    for store in stores() {
        let kept = studies(&store);
        let (summaries, unreadable) = kept.summaries();
        let read =
            Vec::from_iter(summaries.iter().map(|it| moves(&kept.load(it.id).unwrap().unwrap())));
        assert_eq!(read, ["1. a5 {Köşe} *", "1. d6 f4 (1... d2 2. b4!? {Ne güzel}) 1-0"]);
        assert_eq!((&*summaries[1].event, unreadable), ("Cup", 0));
    }
}

#[test]
fn every_game_is_resumed_and_stored_again_as_it_was() {
    for store in stores() {
        let history = History::read(&*store);
        assert_eq!((history.games.len(), history.unreadable), (7, 0));
        for game in history.games {
            let key = format!("dokuz-tas:game:{}", game.id);
            let mut current = CurrentGame::open(store.clone(), 1, NOW);
            current.resume(game.id, NOW);
            current.apply(Action::Tick, NOW);
            assert_eq!(
                (current.session().game().turns().len(), current.notices()),
                (game.turns, &[][..])
            );
            assert_eq!(
                but_for_seats(&store.get(&key).unwrap()),
                but_for_seats(&Memory::of_lines(STORE).get(&key).unwrap())
            );
        }
    }
}

#[test]
fn its_live_game_has_its_seat_and_calls_the_relays() {
    let store = Memory::of_lines(STORE);
    assert!(storage::has_live_games(&*store));
    let current = CurrentGame::open(store.clone(), 1, NOW);
    let mut device = Device::new(store, 1, Rc::new(|| [7; 32]), NOW);
    device.hear_board(current.session(), NOW);
    let effects = device.poll(Attention::Looking, NOW);
    assert!(matches!(effects[..], [Effect::Relay(0, _)]), "{effects:?}");
    let shown = device.room().unwrap().seat.as_ref().unwrap();
    assert_eq!((shown.game(), shown.side()), (current.session().game(), Side::White));
    assert_eq!(shown.game().turns().len(), 3);
    assert!(!shown.is_waiting());
}

#[test]
fn its_history_file_is_written_as_it_was_but_for_seats_and_the_second_copy_of_each_streak() {
    let expected =
        FILE.replace("done=0,20819,3", "done=0,0,0").replace("done=0,20819,1", "done=0,0,0");
    for store in stores() {
        let file = file::export(&*store, &studies(&store), LiveKeys::Included, 1);
        assert!(file.lines().map(but_for_seats).eq(expected.lines().map(but_for_seats)), "{file}");
    }
}
