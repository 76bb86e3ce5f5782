use std::rc::Rc;

use game::history::History;
use game::wording::notices;
use game::wording::status::{Status, spoken_turn};
use game::{Action, CurrentGame, Seats, Terms, TimeControl, link};
use proptest::prelude::*;
use rules::*;
use texts::Locale;

use crate::common::{FILLING, rules};
use crate::generators::{any_game, cases};
use crate::{Memory, export, restore};

fn open(fragment: &str) -> CurrentGame {
    let (mut tab, address) =
        (CurrentGame::open(Rc::new(Memory::default()), 1, 0), link::read(fragment));
    tab.open_link(address.game.unwrap(), 0);
    tab
}

fn click(tab: &mut CurrentGame, points: &str) {
    for name in points.split_whitespace() {
        let point = tab.session().game().rules().board().point(name).unwrap();
        tab.apply(Action::Click(point), 0);
    }
}

fn said(tab: &CurrentGame) -> String {
    let status = Status::new(tab.session(), Locale::ENGLISH);
    let spoken = spoken_turn(tab.session(), Locale::ENGLISH).unwrap_or_default();
    [spoken, status.headline, status.detail, status.warnings.join(" ")].join(" ")
}

#[test]
fn each_rule_is_told_when_it_acts_or_refuses_a_tap() {
    let full = format!("zhi-qi&moves={}", FILLING.replace(' ', ","));
    let two_mills = "nine,double-capture&moves=a7,a1,g7,b4,d6,f4,d5,g1";
    let swing = "nine,no-return&position=W.W/WWW/.../....../B../B.B/B.B_w_0_0&moves=d6-d7xc3,a1-d1";
    for (link, points, words) in [
        (two_mills, "d7 a1", "Another mill! Capture one of the ringed stones."),
        (two_mills, "d7 a1 b4", "closed a mill and captured a1, b4."),
        (
            "nine,marked&moves=a7,b4,d7,f4,g7xb4,d2,d1",
            "b4",
            "stays closed until all stones are placed",
        ),
        ("dooz&moves=a7,b4,d7,f4", "g7", "White closed a mill and took from the opponent's hand."),
        (
            "russian&position=WW./.../.../.B..B./.../.../..._w_7_7_Wa7-g7",
            "g7",
            "only once for each player",
        ),
        (
            "nine,safe-mills&position=WW./.../.../....../.../BBB/..._w_6_6",
            "g7",
            "can never be taken",
        ),
        (swing, "", "The stone on d7 may not go straight back to d6."),
        (swing, "d7", "may not close another by going straight back"),
        (
            "nine,blocked-passes&position=BBB/.W./.../BW...W/.../.../.W._w_0_0",
            "d1 a1",
            "Black is blocked and passes.",
        ),
        ("nerenchi&position=W../.W./.../.B..BW/W../.B./..._b_0_1", "d5", "Black slides first."),
        (
            "nine,fly-at-4&position=W../.W./.../.B..BW/W../BB./..B_w_0_0",
            "",
            "With four stones left you can fly",
        ),
        (&full, "b6", "White captured b6. Black's turn The board filled up."),
    ] {
        let mut tab = open(&format!("variant={link}"));
        click(&mut tab, points);
        assert!(said(&tab).contains(words), "{link}: {}", said(&tab));
    }
}

#[test]
fn a_bad_link_names_its_switch_and_keeps_the_game() {
    for (keys, words) in [
        ("variant=nine,double-capture,no-return,open-mils", "There is no house rule “open-mils”."),
        ("variant=NINE%2Csafe-mills%2Copen-mills", "“open-mills” and “safe-mills” contradict"),
        ("variant=six,stones-10", "“stones-10” means nothing"),
        ("variant=cheng-san-qi&moves=a7,b4,d7,f4,g7xb4,b4", "stays closed"),
    ] {
        let (mut tab, address) = (open("moves=d6"), link::read(keys));
        tab.open_link(address.game.unwrap(), 0);
        let message = notices::notice(Locale::ENGLISH, &tab.notices()[0], None);
        assert!(message.replace(['\u{2068}', '\u{2069}'], "").contains(words), "{message}");
        assert_eq!(tab.session().game().turns().len(), 1);
    }
}

#[test]
fn a_side_that_plays_twice_pays_for_both_turns_and_the_next_game_keeps_the_rules() {
    let mut tab = open("moves=d6");
    let clock = Some(TimeControl { seconds: 60, increment: 1 });
    let terms = Terms { seats: Seats::default(), clock, wins: Some(2), ..Terms::default() };
    tab.start(Terms { rules: rules("six,black-slides-first"), ..terms }, 0);
    click(&mut tab, "a5 c5 e5 a3 a1 e3 e1 c1 b4 c4 d4 b3");
    assert_eq!(tab.session().clock().unwrap().running(), Some(Side::Black));
    tab.apply(Action::Type("b3-b2".into()), 5_000);
    let left = |side| tab.session().clock().unwrap().remaining(side, 5_000);
    assert_eq!([left(Side::White), left(Side::Black)], [66_000, 62_000]);
    tab.next_game(5_000);
    assert_eq!(tab.session().game().rules(), rules("six,black-slides-first"));
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn a_game_is_clicked_reloaded_undone_linked_and_restored(game in any_game()) {
        let (store, rules) = (Rc::new(Memory::default()), game.rules());
        let mut tab = CurrentGame::open(store.clone(), 1, 0);
        tab.start(Terms { rules, seats: Seats::default(), limit: game.limit(), ..Terms::default() }, 0);
        for &turn in game.turns() {
            for (click, point) in turn.points().enumerate() {
                tab.apply(Action::Click(point), 0);
                if click >= usize::from(turn.from.is_some()) && turn.captured().len() > 1 {
                    tab = CurrentGame::open(store.clone(), 1, 0);
                }
            }
        }
        prop_assert_eq!(tab.session().game(), &game);
        prop_assert_eq!(&link::read(&tab.address()).game.unwrap().unwrap().game, &game);

        let other = Rc::<Memory>::default();
        prop_assert_eq!(restore(&other, &export(&store)).unwrap().added, 1);
        let listed = History::read(&*other).games.remove(0);
        prop_assert_eq!((listed.rules, listed.outcome), (rules, game.outcome()));

        game.turns().iter().for_each(|_| tab.apply(Action::Undo, 0));
        prop_assert_eq!(tab.session().game().position(), game.start());
        tab = CurrentGame::open(store, 1, 0);
        game.turns().iter().for_each(|_| tab.apply(Action::Redo, 0));
        prop_assert_eq!(tab.session().game(), &game);
    }
}
