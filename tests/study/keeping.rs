//! No annotation is lost: not to a reload, a second tab, full storage or a move to another device.

use std::rc::Rc;

use game::play::store::{Store, Unreadable};
use game::study::{Edit, Field, Notebook, Shelf, Trouble, archive, cards};
use record::NodeId;

use crate::common::Memory;
use crate::{ID, NOW, moves, notebook, play, study, tab};

fn say(notebook: &mut Notebook, words: &str) {
    notebook.edit(Edit::Write(Field::Comment, words.into()), NOW);
}

fn listed(shelf: &Shelf) -> Vec<String> {
    let studies = shelf.covers().0.into_iter().map(|it| shelf.load(it.id).unwrap().unwrap());
    let mut all = Vec::from_iter(studies.map(|study| moves(&study)));
    all.sort();
    all
}

#[test]
fn looking_saves_nothing_and_each_change_is_saved() {
    let store = Rc::new(Memory::default());
    let mut open = notebook(&tab(&store), "1. d6 f4");
    open.go(NodeId::START);
    play(&mut open, "d6");
    assert_eq!(store.keys(), [""; 0]);
    play(&mut open, "d2");
    assert_eq!(listed(&tab(&store)), ["1. d6 f4 (1... d2) *"]);
    open.undo(NOW);
    assert_eq!(listed(&tab(&store)), ["1. d6 f4 *"]);
}

#[test]
fn a_game_that_goes_on_keeps_its_notes() {
    let shelf = tab(&Rc::default());
    let mut first = notebook(&shelf, "1. d6 f4");
    play(&mut first, "b4");
    say(&mut first, "my plan");
    let later = notebook(&shelf, "1. d6 f4 2. d2 b4 0-1");
    assert_eq!(moves(later.study()), "1. d6 f4 2. d2 (2. b4 {my plan}) 2... b4 0-1");
}

#[test]
fn a_second_tab_follows_the_first_or_else_goes_on_in_a_copy() {
    let store = Rc::new(Memory::default());
    let [mut first, mut second] = [(); 2].map(|()| notebook(&tab(&store), "1. d6"));
    say(&mut first, "one");
    second.catch_up(NOW);
    play(&mut second, "f4");
    assert_eq!(listed(&tab(&store)), ["1. d6 {one} 1... f4 *"]);
    say(&mut first, "unaware");
    assert_eq!(first.trouble, Some(Trouble::Forked));
    assert_eq!(listed(&tab(&store)), ["1. d6 {one} 1... f4 *", "1. d6 {unaware} *"]);
}

#[test]
fn with_storage_full_the_tab_keeps_the_study_exports_it_and_saves_it_later() {
    let store = Rc::new(Memory::default());
    let shelf = tab(&store);
    say(&mut notebook(&shelf, "1. d6"), "old");
    store.full.set(true);
    say(&mut notebook(&shelf, "1. d6"), "new");
    let mut reopened = Notebook::open(shelf.clone(), ID).unwrap().unwrap();
    assert!(reopened.is_unsaved());
    assert_eq!(listed(&tab(&store)), ["1. d6 {old} *"]);

    let elsewhere = tab(&Rc::default());
    archive::restore(&elsewhere, &archive::export(&*store, &shelf)).unwrap();
    assert_eq!(listed(&elsewhere), ["1. d6 {new} *"]);

    store.full.set(false);
    reopened.catch_up(NOW);
    assert!(!reopened.is_unsaved());
    assert_eq!(listed(&tab(&store)), ["1. d6 {new} *"]);
}

#[test]
fn what_had_no_room_does_not_overwrite_what_another_tab_saved_since() {
    let store = Rc::new(Memory::default());
    let mut cramped = notebook(&tab(&store), "1. d6");
    store.full.set(true);
    say(&mut cramped, "here");
    store.full.set(false);
    say(&mut notebook(&tab(&store), "1. d6"), "there");
    cramped.catch_up(NOW);
    assert_eq!(listed(&tab(&store)), ["1. d6 {here} *", "1. d6 {there} *"]);
}

#[test]
fn restoring_removes_nothing_and_a_second_time_adds_nothing() {
    let (here, there) = (Rc::new(Memory::default()), Rc::new(Memory::default()));
    say(&mut notebook(&tab(&here), "1. d6"), "here");
    say(&mut notebook(&tab(&there), "1. d6"), "there & 100%");
    let file = archive::export(&*there, &tab(&there)).replace('\n', "\r\n");
    let added = [(); 2].map(|()| archive::restore(&tab(&here), &file).unwrap().1);
    assert_eq!(added, [1, 0]);
    assert_eq!(listed(&tab(&here)), ["1. d6 {here} *", "1. d6 {there & 100%} *"]);

    let (restored, _) =
        archive::restore(&tab(&here), &file[..file.find("study=").unwrap() + 40]).unwrap();
    assert_eq!(restored.unreadable, [(2, Unreadable::Damaged)]);
}

#[test]
fn a_study_that_cannot_be_read_is_counted_exported_and_never_written_over() {
    let (store, text) = (Rc::new(Memory::default()), "v=2&study=future");
    let (shelf, key) = (tab(&store), format!("dokuz-tas:study:{ID}"));
    store.set(&key, text).unwrap();
    say(&mut notebook(&shelf, "1. d6"), "mine");
    assert_eq!((listed(&shelf), shelf.covers().1), (vec!["1. d6 {mine} *".into()], 1));
    assert_eq!(store.get(&key).unwrap(), text);
    assert!(archive::export(&*store, &shelf).contains(text));
}

#[test]
fn a_study_that_comes_twice_is_kept_once_and_mere_tags_go_with_their_game() {
    let shelf = tab(&Rc::default());
    let ids = [(); 2].map(|()| shelf.add(&study("1. d6 {hello}"), false, NOW).unwrap());
    let tagged = shelf.add(&study("[Annotator \"Ece\"] 1. d6"), true, NOW).unwrap();
    assert_eq!((ids[0], listed(&shelf)), (ids[1], vec!["1. d6 {hello} *".into()]));
    assert_eq!(shelf.load(tagged).unwrap().unwrap().tags().get("Annotator"), Some("Ece"));
    [ids[0], tagged].into_iter().for_each(|id| shelf.forget_game(id));
    assert_eq!((listed(&shelf).len(), shelf.load(tagged)), (1, Ok(None)));
}

#[test]
fn a_history_file_of_the_first_format_opens_whole() {
    let store = Rc::new(Memory::default());
    let file = include_str!("../data/studies-1.txt");
    let (restored, _) = archive::restore(&tab(&store), file).unwrap();
    assert_eq!((restored.added, restored.unreadable), (1, vec![]));
    assert_eq!(listed(&tab(&store)), ["1. d6! {[%csl Gd2] Kavşak} 1... f4 (1... d2) *"]);
    assert_eq!(cards::due(&*store, u32::MAX).0.len(), 1);
}
