use std::rc::Rc;

use engine::Level;
use game::history::file::NotAHistoryFile;
use game::history::{self, History, Restored, Results};
use game::input::TurnInput;
use game::storage::{Store, Unreadable};
use game::{Action, Aids, GameId, Notice, Settings, StoneSet, Theme};
use rules::Side;

use super::{BEFORE_MILL, Visitor};
use crate::{Memory, export, restore, turkish};

const CURRENT_GAME: &str = "dokuz-tas:game:a1";

/// What the first release stores. Every later one must read it.
fn fixture() -> Rc<Memory> {
    Memory::of_lines(include_str!("../../../../../tests/data/storage-v1.txt"))
}

fn stored_moves(store: &Memory) -> Vec<String> {
    let link = |id| game::link::game(&history::game(store, id).unwrap().unwrap());
    let games = History::read(store).games;
    let mut moves: Vec<_> = games.iter().map(|game| Visitor::new(&link(game.id)).moves()).collect();
    moves.sort();
    moves
}

#[test]
fn the_first_format_is_read() {
    let visitor = Visitor::on(&fixture(), "");
    let session = visitor.session();
    assert_eq!((visitor.moves().as_str(), visitor.tab.notices()), ("a7 b6 d7 d6", &[][..]));
    assert!(matches!(session.input(), TurnInput::Capturing(_)) && session.can_redo());
    assert_eq!(session.saved().aids, Aids { hints: true, undo: true });
    assert_eq!(session.series().map(|series| (series.target, series.number)), Some((3, 3)));
    assert_eq!(session.clock().unwrap().remaining(Side::White, visitor.now + 500), 281_000);
    let settings = Settings {
        language: turkish(),
        theme: Theme::Dark,
        stones: StoneSet::Coffee,
        coordinates: true,
        sound: false,
        across: false,
        rings: false,
    };
    assert_eq!(Settings::load(&*visitor.store, Settings::default()), Ok(settings));
    assert_eq!(Settings::read(&settings.text(), Settings::default()), Ok(settings));
    let history = History::read(&*visitor.store);
    assert_eq!(history.games.iter().map(|game| game.id.0).collect::<Vec<_>>(), [0xa1, 0xb2, 0xc3]);
    assert_eq!(history.games[2].names.white, "Ayşe");
    assert_eq!(
        history.results_by_level(),
        [(Level::Unbeatable, Results { wins: 0, draws: 0, losses: 1 })]
    );
}

#[test]
fn a_history_file_restores_every_game_once() {
    let (file, store) = (export(&fixture()), Rc::default());
    assert_eq!(restore(&store, &file), Ok(Restored { added: 3, ..Restored::default() }));
    assert_eq!(History::read(&*store), History::read(&*fixture()));
    let again = Rc::default();
    restore(&again, &export(&store)).unwrap();
    assert_eq!(export(&again), export(&store));
    let resaved = format!("\u{feff}{}", file.replace('\n', "\r\n"));
    assert_eq!(restore(&store, &resaved), Ok(Restored { already_here: 3, ..Restored::default() }));
    assert_eq!(restore(&store, "1. d6 f4"), Err(NotAHistoryFile));
}

#[test]
fn restoring_keeps_what_is_here_and_names_what_it_skips() {
    let store = fixture();
    let file = export(&store)
        .replace("a7,b6,d7,d6", "a7,b6,d7,d5")
        .replace("v=1&variant=six", "v=2&variant=six")
        .replace("a1,a2,b1", "a1,a1,b1");
    let unreadable = vec![(3, Unreadable::Newer), (4, Unreadable::Damaged)];
    assert_eq!(
        restore(&store, &file),
        Ok(Restored { added: 1, unreadable, ..Restored::default() })
    );
    assert_eq!(restore(&store, &file).unwrap().added, 0);
    assert_eq!(stored_moves(&store), ["a1 a2 b1 b2 c1", "a7 b6 d7 d5", "a7 b6 d7 d6", "c5"]);
}

#[test]
fn a_game_cut_short_anywhere_is_noticed() {
    let store = fixture();
    let whole = store.get(CURRENT_GAME).unwrap();
    for length in 0..whole.len() {
        store.set(CURRENT_GAME, &whole[..length]).unwrap();
        assert_eq!(history::game(&*store, GameId(0xa1)), Err(Unreadable::Damaged), "{length}");
    }
}

#[test]
fn damaged_or_newer_data_is_never_overwritten() {
    for (value, cause) in [("{oops", Unreadable::Damaged), ("v=2&new=1", Unreadable::Newer)] {
        for (key, fragment) in
            [(CURRENT_GAME, ""), (CURRENT_GAME, "black=1&game=a1"), ("dokuz-tas:current", "")]
        {
            let store = fixture();
            store.set(key, value).unwrap();
            let mut visitor = Visitor::on(&store, fragment);
            visitor.click("g1");
            assert_eq!(visitor.tab.notices(), [Notice::Unreadable(cause)]);
            assert_eq!(visitor.reloaded().moves(), "g1");
            assert_eq!(store.values.borrow().values().filter(|kept| *kept == value).count(), 1);
        }
        let store = fixture();
        store.set(Settings::KEY, value).unwrap();
        assert_eq!(Settings::load(&*store, Settings::default()), Err(cause));
        Settings::default().save(&*store).unwrap();
        assert_eq!(store.get("dokuz-tas:aside:1:dokuz-tas:settings").unwrap(), value);
    }
}

#[test]
fn a_reload_keeps_a_half_made_capture_and_what_can_be_redone() {
    let mut visitor = Visitor::new(BEFORE_MILL);
    visitor.click("a1");
    visitor.act(Action::Undo);
    visitor.click("g7");
    let mut visitor = visitor.reloaded();
    assert!(matches!(visitor.session().input(), TurnInput::Capturing(_)));
    visitor.act(Action::Redo);
    assert_eq!(visitor.moves(), "a7 b6 d7 d6 a1");
}

#[test]
fn two_tabs_never_overwrite_each_other() {
    let mut first = Visitor::new("moves=d6");
    let mut second = Visitor::on(&first.store, "");
    first.click("f4 d2");
    second.act(Action::Hinted);
    second.click("f4");
    assert_eq!(stored_moves(&first.store), ["d6 f4 d2"]);
    second.click("a1");
    first.click("b4");
    assert_eq!((first.tab.notices(), second.tab.notices()), (&[][..], &[Notice::Forked][..]));
    assert_eq!(stored_moves(&first.store), ["d6 f4 a1", "d6 f4 d2 b4"]);
    assert_eq!([first.reloaded().moves(), second.reloaded().moves()], ["d6 f4 d2 b4", "d6 f4 a1"]);
}

#[test]
fn with_storage_full_play_goes_on_and_saves_again_when_it_can() {
    let mut visitor = Visitor::new("moves=d6");
    visitor.store.full.set(true);
    visitor.click("f4 d2");
    assert_eq!(visitor.tab.notices(), [Notice::CannotSave]);
    assert_eq!(visitor.reloaded().moves(), "d6 f4 d2");
    visitor.store.full.set(false);
    visitor.click("b4");
    assert_eq!(
        (visitor.tab.notices(), stored_moves(&visitor.store)),
        (&[][..], vec!["d6 f4 d2 b4".to_owned()])
    );
}

#[test]
fn abandoned_games_are_kept_and_blank_ones_are_not() {
    let mut visitor = Visitor::new("moves=d6");
    (0..3).for_each(|_| visitor.tab.next_game(visitor.now));
    assert_eq!(stored_moves(&visitor.store), ["d6"]);
    assert_eq!(visitor.store.keys().iter().filter(|key| key.contains(":game:")).count(), 2);
}
