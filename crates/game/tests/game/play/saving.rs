//! Nothing that is stored is lost or rewritten.

use engine::Level;
use game::Seats;
use game::history::file::LiveKeys;
use game::history::{self, History, Results};
use game::storage::Store;
use game::{Action, Aids, CurrentGame, GameId, Notice, Settings, StoneSet, Terms, TimeControl};
use rules::{BySide, Side};

use super::Visitor;
use crate::{Memory, export, restore, studies};

/// A match with clocks, between two people, after these turns.
fn in_match(turns: &str) -> Visitor {
    let mut visitor = Visitor::new("");
    let clock = Some(TimeControl { seconds: 60, increment: 2 });
    let terms = Terms { seats: Seats::default(), wins: Some(3), clock, ..Terms::default() };
    visitor.tab.start(terms, visitor.now);
    visitor.click(turns);
    visitor
}

fn clocks(visitor: &Visitor) -> [u32; 2] {
    Side::BOTH.map(|side| visitor.session().clock().unwrap().remaining(side, visitor.now))
}

fn games(visitor: &Visitor) -> usize {
    History::read(&*visitor.store).games.len()
}

#[test]
fn the_store_of_the_first_release_opens_whole() {
    let lines = include_str!("../../../../../tests/data/storage-6f909f8.txt");
    let store = Memory::of_lines(lines);
    let mut visitor = Visitor::on(&store, "");
    let session = visitor.session();
    assert_eq!((visitor.moves().as_str(), clocks(&visitor)), ("a7 b6 d7 d6", [185_541, 183_474]));
    assert!(session.is_paused() && session.can_redo());
    assert_eq!(session.series().unwrap().score(None), BySide { white: 1, black: 0 });
    let settings = Settings::load(&*store, Settings::default()).unwrap();
    assert_eq!(settings.stones, StoneSet::Coffee);

    let history = History::read(&*store);
    assert_eq!((history.games.len(), history.unreadable), (6, 0));
    let won = Results { wins: 1, ..Results::default() };
    assert_eq!(history.results_by_level(), [(Level::Two, won)]);
    for game in history.games {
        visitor.tab.resume(game.id, visitor.now);
        let key = format!("dokuz-tas:game:{}", game.id);
        let released = lines.lines().find_map(|line| line.strip_prefix(&key)).unwrap().trim();
        // Dots that would end a link are now escaped, play by link counts its offers, and the seats
        // are written out.
        let rewritten = store.get(&key).unwrap().replace("%2E", ".").replace("&sync=0,1,0", "");
        let rewritten = rewritten
            .replace("seats=p0,far", "seat=white")
            .replace(&format!("&seats={}", game.seats), "");
        assert_eq!((rewritten.as_str(), visitor.tab.notices()), (released, &[][..]));
    }
}

#[test]
fn a_stale_tab_follows_the_newer_state_and_its_clock_flags_nobody() {
    for second_does in [Action::Pause(true), Action::Tick, Action::Type("f4".to_owned())] {
        for first_does in [Action::Tick, Action::Type("a1".to_owned())] {
            let mut first = in_match("d6");
            let mut second = first.reloaded();
            second.act(second_does.clone());
            let (stored, moves) = (export(&first.store), second.moves());
            first.now += 3_600_000;
            first.act(first_does.clone());
            assert_eq!(first.result(), "* unfinished");
            if first_does == Action::Tick {
                first.now += 3_600_000;
                first.act(Action::Tick);
                assert_eq!((export(&first.store), first.moves()), (stored, moves));
                assert!(first.session().waits_for_other_tab());
            } else {
                assert_eq!((first.moves(), games(&first)), (moves + " a1", 1));
            }
        }
    }
}

#[test]
fn one_tab_at_a_time_runs_the_computer() {
    let mut first = Visitor::new("black=3&moves=d6");
    let late = Action::ComputerPlays(first.session().ticket(), first.computer_choice("a1"));
    let mut second = first.reloaded();
    first.tab.follow_storage(first.now);
    first.act(late);
    assert_eq!((first.session().question(), first.moves().as_str()), (None, "d6"));
    first.act(Action::Pause(false));
    second.tab.follow_storage(second.now);
    assert!(first.session().question().is_some() && second.session().question().is_none());
}

#[test]
fn a_tab_on_another_game_does_not_stop_this_one() {
    let mut first = in_match("d6");
    Visitor::on(&first.store, "variant=six&moves=a5").click("c5");
    first.now += 60_000;
    first.act(Action::Tick);
    assert_eq!(first.result(), "1-0 time");
}

#[test]
fn a_reload_of_a_stale_address_keeps_what_another_tab_undid() {
    let first = Visitor::new("moves=d6,f4");
    first.reloaded().act(Action::Undo);
    assert_eq!(first.returned().moves(), "d6");
}

#[test]
fn restoring_gives_a_game_from_the_address_its_match_marks_and_date_back() {
    let mut before = in_match("d6 f4");
    before.act(Action::Hinted);
    let file = export(&before.store);
    before.store.values.borrow_mut().clear();
    let mut after = before.returned();
    assert_eq!(restore(&after.store, &file).unwrap().added, 1);
    assert_eq!(export(&after.store), file);
    after.tab.follow_storage(after.now);
    assert_eq!(after.session().terms(), before.session().terms());
    assert!(!after.session().waits_for_other_tab());
}

#[test]
fn the_board_follows_a_file_in_which_its_game_went_further() {
    let mut here = Visitor::new("moves=d6&game=ab");
    let file = export(&Visitor::new("moves=d6,f4,d2&game=ab").store);
    restore(&here.store, &file).unwrap();
    here.tab.follow_storage(here.now);
    here.click("b4");
    assert_eq!((here.moves().as_str(), games(&here)), ("d6 f4 d2 b4", 1));
}

#[test]
fn a_link_with_no_identity_adds_its_game_once() {
    let mut visitor = Visitor::new("");
    let position = "position=W../.../.../....../.../.../..._b_8_9";
    let record = "moves=d6,f4&white-name=Can&date=2024.03.09&event=Cup&result=1-0";
    for link in [position, record, position, "variant=six", record] {
        visitor.open(link);
    }
    assert_eq!(games(&visitor), 2);
    visitor.open(&record.replace("Cup", "League"));
    assert_eq!(games(&visitor), 3);
    let reopened = visitor.reloaded();
    let tags: Vec<_> = reopened.session().saved().tags.iter().collect();
    assert_eq!(tags, [("Date", "2024.03.09"), ("Event", "League")]);
}

#[test]
fn back_leaves_a_deleted_game_deleted_and_its_link_still_opens() {
    let mut visitor = Visitor::new("moves=d6&game=ab");
    let (address, bookmark) = (visitor.tab.address(), visitor.tab.bookmark());
    visitor.open("moves=a1");
    history::delete(&*visitor.store, &[GameId(0xab)]);
    visitor.return_to(&address, bookmark);
    assert_eq!((visitor.moves().as_str(), games(&visitor)), ("a1", 1));
    visitor.open(&address);
    assert_eq!((visitor.moves().as_str(), games(&visitor)), ("d6", 2));
}

#[test]
fn a_clock_in_another_tab_does_not_bring_a_deleted_game_back() {
    let mut visitor = in_match("d6");
    history::delete(&*visitor.store, &[visitor.session().saved().id]);
    visitor.now += 100_000;
    visitor.act(Action::Tick);
    assert_eq!(games(&visitor), 0);
}

#[test]
fn changing_a_game_that_had_its_result_changes_a_copy() {
    for (link, action, moves) in [
        ("variant=three&moves=a1,a2,b1,b2,c1", Action::Undo, "a1 a2 b1 b2"),
        ("moves=d6&end=agreed", Action::Undo, "d6"),
        ("moves=d6&result=0-1", Action::Type("f4".to_owned()), "d6 f4"),
    ] {
        let mut visitor = Visitor::new(link);
        let original = visitor.tab.address();
        visitor.act(action);
        assert_eq!((visitor.moves().as_str(), visitor.result().as_str()), (moves, "* unfinished"));
        let [Notice::Displaced(left)] = visitor.tab.notices() else { panic!("{link}") };
        visitor.tab.resume(left.saved().id, visitor.now);
        assert_eq!((visitor.tab.address(), games(&visitor)), (original, 2));
    }
}

#[test]
fn play_from_here_keeps_the_match_and_the_clocks() {
    let mut visitor = in_match("d6 f4 d2");
    let terms = visitor.session().terms();
    visitor.act(Action::View(1));
    visitor.tab.branch(visitor.now);
    assert_eq!((visitor.session().terms(), clocks(&visitor)), (terms, [62_000, 60_000]));
    assert!(visitor.session().saved().aids.undo);
}

#[test]
fn a_game_that_the_coach_led_to_is_marked_and_leads_back() {
    let mut visitor = in_match("d6 f4");
    visitor.tab.play_on(visitor.session().game().clone(), Side::White, visitor.now);
    assert_eq!(visitor.session().saved().aids, Aids { hints: true, undo: false });
    assert!(matches!(visitor.tab.notices(), [Notice::Displaced(left)] if left.series().is_some()));
}

#[test]
fn with_storage_full_the_export_has_every_turn_and_saving_resumes() {
    let mut visitor = in_match("d6");
    visitor.store.full.set(true);
    visitor.click("f4 d2");
    visitor.open("variant=six&moves=a5");
    let file = history::file::export(
        &visitor.tab.store(),
        &studies(&visitor.store),
        LiveKeys::Withheld,
        1,
    );
    assert!(file.contains("moves=d6,f4,d2&") && file.contains("match=3") && file.contains("=a5&"));
    assert_eq!(file.lines().count(), 3);

    visitor.store.full.set(false);
    visitor.act(Action::Tick);
    assert_eq!((export(&visitor.store), visitor.tab.unsaved().len()), (file, 0));
}

/// Another instance takes the tab over, as the page's full build does from its first.
fn handed_over(visitor: &Visitor) -> Visitor {
    let (store, now) = (visitor.store.clone(), visitor.now);
    let mut tab =
        CurrentGame::open(store.clone(), 99, now).with_unsaved(&visitor.tab.unsaved(), now);
    tab.take_over(now);
    Visitor { tab, store, now }
}

#[test]
fn what_storage_has_no_room_for_is_handed_over_whole() {
    for has_older_copy in [true, false] {
        let mut before = in_match("a7 b6 d7 d6 a1");
        if !has_older_copy {
            before.store.values.borrow_mut().clear();
        }
        before.store.full.set(true);
        before.click("g1");
        let id = before.session().saved().id;
        before.open("variant=six&moves=a5");
        before.tab.resume(id, before.now);
        before.act(Action::Undo);
        before.act(Action::Undo);
        before.click("g7");

        let mut after = handed_over(&before);
        after.return_to(&before.tab.address(), before.tab.bookmark());
        assert_eq!(after.tab.notices(), [Notice::CannotSave]);
        assert_eq!(
            (after.session().input(), clocks(&after)),
            (before.session().input(), clocks(&before))
        );
        assert_eq!(after.tab.unsaved(), before.tab.unsaved());
        assert!(after.tab.store().is_unsaved(id));

        after.store.full.set(false);
        after.act(Action::Tick);
        let mut reloaded = after.returned();
        reloaded.act(Action::Redo);
        assert_eq!((reloaded.moves().as_str(), games(&reloaded)), ("a7 b6 d7 d6 a1", 2));
    }
}

#[test]
fn a_game_that_is_handed_over_does_not_overwrite_what_another_tab_saved_since() {
    let mut cramped = Visitor::new("moves=d6");
    cramped.store.full.set(true);
    cramped.click("f4");
    cramped.store.full.set(false);
    Visitor::on(&cramped.store, "").click("a1");
    let mut after = handed_over(&cramped);
    after.click("d2");
    assert_eq!((after.moves().as_str(), games(&after)), ("d6 f4 d2", 2));
    assert_eq!(after.tab.notices(), [Notice::Forked]);
}

#[test]
fn someone_elses_game_is_no_result_here_until_it_is_played_on() {
    let results = |visitor: &Visitor| History::read(&*visitor.store).results_by_level();
    let mut visitor = Visitor::new("variant=three&white=3&moves=a1,a2,b1,b2,c1&game=ab");
    assert_eq!((results(&visitor), visitor.session().seats().own_side()), (vec![], None));
    assert!(!visitor.session().is_triumph());
    visitor.open("variant=three&black=3&moves=a1,a2,b1,b2&game=cd");
    visitor.click("c1");
    assert_eq!(results(&visitor), [(Level::Three, Results { wins: 1, ..Results::default() })]);
}

#[test]
fn undo_takes_the_increment_back_and_redo_gives_it_again() {
    let mut visitor = in_match("d6 f4");
    for _ in 0..3 {
        visitor.act(Action::Undo);
        assert_eq!(clocks(&visitor), [62_000, 60_000]);
        visitor.click("f4");
    }
    visitor.act(Action::Undo);
    visitor.act(Action::Redo);
    assert_eq!(clocks(&visitor), [62_000, 62_000]);
}

#[test]
fn a_loss_on_time_that_is_redone_shows_no_time() {
    let mut visitor = in_match("d6");
    visitor.now += 60_000;
    for action in [Action::Tick, Action::Undo, Action::Redo] {
        visitor.act(action);
    }
    assert_eq!((clocks(&visitor), visitor.result().as_str()), ([62_000, 0], "1-0 time"));
}

#[test]
fn held_clocks_charge_nobody() {
    let mut visitor = in_match("d6");
    for (held, passed) in [(false, 1_000), (true, 500_000), (false, 2_000)] {
        visitor.tab.hold_clocks(held, visitor.now);
        visitor.now += passed;
        visitor.act(Action::Tick);
    }
    assert_eq!(clocks(&visitor), [62_000, 57_000]);
}
