//! No annotation is lost: not to a reload, a second tab, full storage or a move to another device.

use std::rc::Rc;

use game::history::file::{self, LiveKeys};
use game::mistakes;
use game::storage::{Store, Unreadable};
use game::study::{Edit, Field, OpenStudy, Studies, Warning};
use record::NodeId;

use super::{ID, NOW, open_study, play};
use crate::helpers::{moves, study};
use crate::{Memory, export, restore, studies};

fn say(open: &mut OpenStudy, words: &str) {
    open.edit(Edit::Write(Field::Comment, words.into()), NOW);
}

fn listed(kept: &Studies) -> Vec<String> {
    let studies = kept.summaries().0.into_iter().map(|it| kept.load(it.id).unwrap().unwrap());
    let mut all = Vec::from_iter(studies.map(|study| moves(&study)));
    all.sort();
    all
}

#[test]
fn looking_saves_nothing_and_each_change_is_saved() {
    let store = Rc::new(Memory::default());
    let mut open = open_study(&studies(&store), "1. d6 f4");
    open.go(NodeId::START);
    play(&mut open, "d6");
    assert_eq!(store.keys(), [""; 0]);
    play(&mut open, "d2");
    assert_eq!(listed(&studies(&store)), ["1. d6 f4 (1... d2) *"]);
    open.undo(NOW);
    assert_eq!(listed(&studies(&store)), ["1. d6 f4 *"]);
}

#[test]
fn a_game_that_goes_on_keeps_its_notes() {
    let kept = studies(&Rc::default());
    let mut first = open_study(&kept, "1. d6 f4");
    play(&mut first, "b4");
    say(&mut first, "my plan");
    let later = open_study(&kept, "1. d6 f4 2. d2 b4 0-1");
    assert_eq!(moves(later.study()), "1. d6 f4 2. d2 (2. b4 {my plan}) 2... b4 0-1");
}

#[test]
fn a_second_tab_follows_the_first_or_else_goes_on_in_a_copy() {
    let store = Rc::new(Memory::default());
    let [mut first, mut second] = [(); 2].map(|()| open_study(&studies(&store), "1. d6"));
    say(&mut first, "one");
    second.catch_up(NOW);
    play(&mut second, "f4");
    assert_eq!(listed(&studies(&store)), ["1. d6 {one} (1. d6 f4) *"]);
    say(&mut first, "unaware");
    assert_eq!(first.warning, Some(Warning::Forked));
    assert_eq!(listed(&studies(&store)), ["1. d6 {one} (1. d6 f4) *", "1. d6 {unaware} *"]);
}

#[test]
fn with_storage_full_the_tab_keeps_the_study_exports_it_and_saves_it_later() {
    let store = Rc::new(Memory::default());
    let kept = studies(&store);
    say(&mut open_study(&kept, "1. d6"), "old");
    store.full.set(true);
    say(&mut open_study(&kept, "1. d6"), "new");
    let mut reopened = OpenStudy::open(kept.clone(), ID).unwrap().unwrap();
    assert!(reopened.is_unsaved());
    assert_eq!(listed(&studies(&store)), ["1. d6 {old} *"]);

    let elsewhere = Rc::default();
    restore(&elsewhere, &file::export(&*store, &kept, LiveKeys::Withheld, 1)).unwrap();
    assert_eq!(listed(&studies(&elsewhere)), ["1. d6 {new} *"]);

    store.full.set(false);
    reopened.catch_up(NOW);
    assert!(!reopened.is_unsaved());
    assert_eq!(listed(&studies(&store)), ["1. d6 {new} *"]);
}

#[test]
fn what_had_no_room_does_not_overwrite_what_another_tab_saved_since() {
    let store = Rc::new(Memory::default());
    let mut cramped = open_study(&studies(&store), "1. d6");
    store.full.set(true);
    say(&mut cramped, "here");
    store.full.set(false);
    say(&mut open_study(&studies(&store), "1. d6"), "there");
    cramped.catch_up(NOW);
    assert_eq!(listed(&studies(&store)), ["1. d6 {here} *", "1. d6 {there} *"]);
}

#[test]
fn restoring_removes_nothing_and_a_second_time_adds_nothing() {
    let (here, there) = (Rc::new(Memory::default()), Rc::new(Memory::default()));
    say(&mut open_study(&studies(&here), "1. d6"), "here");
    say(&mut open_study(&studies(&there), "1. d6"), "there & 100%");
    let file = export(&there).replace('\n', "\r\n");
    let added = [(); 2].map(|()| restore(&here, &file).unwrap().studies);
    assert_eq!(added, [1, 0]);
    assert_eq!(listed(&studies(&here)), ["1. d6 {here} *", "1. d6 {there & 100%} *"]);

    let restored = restore(&here, &file[..file.find("study=").unwrap() + 40]).unwrap();
    assert_eq!(restored.unreadable, [(2, Unreadable::Damaged)]);
}

#[test]
fn a_study_that_cannot_be_read_is_counted_exported_and_never_written_over() {
    let (store, text) = (Rc::new(Memory::default()), "v=2&study=future");
    let (kept, key) = (studies(&store), format!("dokuz-tas:study:{ID}"));
    store.set(&key, text).unwrap();
    say(&mut open_study(&kept, "1. d6"), "mine");
    assert_eq!((listed(&kept), kept.summaries().1), (vec!["1. d6 {mine} *".into()], 1));
    assert_eq!(store.get(&key).unwrap(), text);
    assert!(file::export(&*store, &kept, LiveKeys::Withheld, 1).contains(text));
}

#[test]
fn a_study_that_comes_twice_is_kept_once_and_mere_tags_go_with_their_game() {
    let kept = studies(&Rc::default());
    let ids = [(); 2].map(|()| kept.add(&study("1. d6 {hello}"), false, NOW).unwrap());
    let tagged = kept.add(&study("[Annotator \"Ece\"] 1. d6"), true, NOW).unwrap();
    assert_eq!((ids[0], listed(&kept)), (ids[1], vec!["1. d6 {hello} *".into()]));
    assert_eq!(kept.load(tagged).unwrap().unwrap().tags().get("Annotator"), Some("Ece"));
    [ids[0], tagged].into_iter().for_each(|id| kept.forget_game(id));
    assert_eq!((listed(&kept).len(), kept.load(tagged)), (1, Ok(None)));
}

#[test]
fn a_history_file_of_the_first_format_opens_whole() {
    let store = Rc::new(Memory::default());
    let file = include_str!("../../../../../tests/data/studies-1.txt");
    let restored = restore(&store, file).unwrap();
    assert_eq!((restored.added, restored.unreadable), (1, vec![]));
    assert_eq!(listed(&studies(&store)), ["1. d6! {[%csl Gd2] Kavşak} 1... f4 (1... d2) *"]);
    assert_eq!(mistakes::due(&*store, u32::MAX).0.len(), 1);
}

#[test]
fn what_had_no_room_is_saved_once_there_is_some_though_it_is_not_open() {
    let store = Rc::new(Memory::default());
    let kept = studies(&store);
    store.full.set(true);
    say(&mut open_study(&kept, "1. d6"), "mine");
    store.full.set(false);
    kept.save_spares();
    assert_eq!(
        (listed(&studies(&store)), kept.is_unsaved(ID)),
        (vec!["1. d6 {mine} *".into()], false)
    );
}
