//! Two devices and one game.

use game::history::History;
use game::wording::status::Status;
use game::{Action, Notice, Player, Remark, Seats, Terms};
use proptest::prelude::*;
use rules::{Side, Variant};
use texts::Locale;

use super::Visitor;

/// White's device and Black's, both after these turns.
fn devices(variant: Variant, turns: &str) -> [Visitor; 2] {
    let mut white = Visitor::new("");
    let seats = Seats::new(Side::White, Player::Stranger, Player::Friend);
    white.tab.start(Terms { rules: variant.into(), seats, ..Terms::default() }, white.now);
    let mut both = [Visitor::new(&white.tab.address()), white];
    both.reverse();
    for (ply, turn) in turns.split_whitespace().enumerate() {
        both[ply % 2].click(turn);
        let link = both[ply % 2].tab.address();
        both[1 - ply % 2].open(&link);
    }
    both
}

/// Each sends its link before it has the other's.
fn cross(white: &mut Visitor, black: &mut Visitor) {
    let links = [white.tab.address(), black.tab.address()];
    white.open(&links[1]);
    black.open(&links[0]);
}

fn detail(visitor: &Visitor) -> String {
    Status::new(visitor.session(), Locale::ENGLISH).detail
}

fn stored_games(visitor: &Visitor) -> usize {
    History::read(&*visitor.store).games.len()
}

#[test]
fn a_declined_offer_is_told_and_cannot_end_the_game_later() {
    let [mut white, mut black] = devices(Variant::Nine, "d6 f4");
    white.act(Action::OfferDraw(Side::White));
    let offer = white.tab.address();
    black.open(&offer);
    black.act(Action::AnswerDraw(false));
    white.open(&black.tab.address());
    assert_eq!(white.session().remark(), Some(Remark::DrawDeclined(Side::Black)));
    white.click("d2");
    for link in [offer, white.tab.address()] {
        black.open(&link);
        black.act(Action::AnswerDraw(true));
        assert_eq!(black.result(), "* unfinished");
    }
    white.act(Action::OfferDraw(Side::White));
    black.open(&white.tab.address());
    black.act(Action::AnswerDraw(true));
    white.open(&black.tab.address());
    assert_eq!(white.result(), "1/2-1/2 agreement");
}

#[test]
fn a_device_speaks_for_its_own_side_alone() {
    let [mut white, _] = devices(Variant::Nine, "d6");
    let link = white.tab.address();
    white.click("f4");
    assert_eq!(detail(&white), "Your opponent plays this turn, on their own device.");
    white.act(Action::Type("f4".to_owned()));
    white.act(Action::Resign(Side::Black));
    white.act(Action::OfferDraw(Side::Black));
    assert_eq!(white.tab.address(), link);
    white.act(Action::OfferDraw(Side::White));
    white.act(Action::AnswerDraw(true));
    assert_eq!(white.result(), "* unfinished");

    white.tab.branch(white.now);
    white.click("f4 d2");
    assert_eq!((white.moves().as_str(), white.session().seats().own_side()), ("d6 f4 d2", None));
    white.open(&link);
    assert_eq!(
        (white.moves().as_str(), white.session().seats().own_side()),
        ("d6", Some(Side::White))
    );
}

#[test]
fn what_crosses_comes_to_the_same_on_both_devices() {
    let turn = |name: &str| Action::Type(name.to_owned());
    let [white_resigns, black_resigns] = Side::BOTH.map(Action::Resign);
    let [white_offers, black_offers] = Side::BOTH.map(Action::OfferDraw);
    for (whites, blacks, moves, result) in [
        (vec![white_resigns.clone()], turn("f4"), "d6 f4", "0-1 resignation"),
        (vec![white_resigns], black_resigns, "d6", "1/2-1/2 agreement"),
        (vec![white_offers], black_offers, "d6", "1/2-1/2 agreement"),
        (vec![Action::Undo], Action::Tick, "", "* unfinished"),
        (vec![Action::Undo, turn("a1")], Action::Tick, "a1", "* unfinished"),
        (vec![Action::Undo, turn("a1")], turn("f4"), "d6 f4", "* unfinished"),
    ] {
        let [mut white, mut black] = devices(Variant::Nine, "d6");
        whites.into_iter().for_each(|action| white.act(action));
        black.act(blacks);
        cross(&mut white, &mut black);
        for device in [white, black] {
            assert_eq!((device.moves().as_str(), device.result().as_str()), (moves, result));
            assert!(device.tab.notices().is_empty() && stored_games(&device) <= 1);
        }
    }
}

#[test]
fn a_takeback_is_told_and_so_is_one_that_came_too_late() {
    let [mut white, mut black] = devices(Variant::Nine, "d6 f4 d2");
    white.act(Action::Undo);
    assert!(!white.session().can_undo());
    black.open(&white.tab.address());
    assert_eq!(detail(&black), "Your opponent took a turn back.");
    assert!(!black.session().can_undo());

    white.click("a1");
    black.open(&white.tab.address());
    black.click("b4");
    white.act(Action::Undo);
    white.open(&black.tab.address());
    assert_eq!(white.moves(), "d6 f4 a1 b4");
    assert!(detail(&white).contains("already answered"));
}

#[test]
fn a_link_that_differs_opens_apart_once_however_often_it_is_opened() {
    let [mut white, black] = devices(Variant::Nine, "d6 f4 d2 b4");
    let split = black.tab.address().replace("f4", "a1");
    for expected in [&[Notice::Diverged][..], &[], &[]] {
        white.open(&split);
        assert_eq!((white.moves().as_str(), white.tab.notices()), ("d6 a1 d2 b4", expected));
        white.open(&black.tab.address());
        assert_eq!((white.moves().as_str(), stored_games(&white)), ("d6 f4 d2 b4", 2));
    }
}

#[test]
fn the_seat_survives_a_reload_that_storage_does_not() {
    let mut visitor = Visitor::new("");
    visitor.store.full.set(true);
    visitor.open("moves=d6&game=ab&from=white");
    visitor.click("f4");
    for _ in 0..2 {
        visitor = visitor.returned();
        assert_eq!(visitor.session().seats().own_side(), Some(Side::Black));
    }
    let mut visitor = Visitor::new("moves=d6&game=ab&from=white");
    visitor.click("f4");
    visitor.store.values.borrow_mut().clear();
    visitor = visitor.returned();
    assert_eq!(visitor.session().seats().own_side(), Some(Side::Black));
}

#[derive(Clone, Debug)]
enum Step {
    Turn(usize),
    Act(Action),
    Offer,
    Resign,
    Send,
    /// Any link that either device has ever sent, counted back from the latest.
    Open(usize),
    Reload,
}

fn steps() -> impl Strategy<Value = Vec<(usize, Step)>> {
    let step = prop_oneof![
        60 => any::<usize>().prop_map(Step::Turn),
        15 => Just(Step::Act(Action::Undo)),
        4 => Just(Step::Act(Action::Redo)),
        6 => Just(Step::Act(Action::AnswerDraw(false))),
        1 => Just(Step::Act(Action::AnswerDraw(true))),
        5 => Just(Step::Offer),
        1 => Just(Step::Resign),
        60 => Just(Step::Send),
        60 => (0..3_usize).prop_map(Step::Open),
        15 => any::<usize>().prop_map(Step::Open),
        5 => Just(Step::Reload),
    ];
    prop::collection::vec((0..2_usize, step), 0..200)
}

proptest! {
    #[test]
    fn two_devices_end_with_one_game_whatever_becomes_of_their_links(
        variant in prop::sample::select(&[Variant::Nine, Variant::Three, Variant::Six][..]),
        steps in steps(),
    ) {
        let (mut both, mut sent) = (devices(variant, ""), Vec::<String>::new());
        let (mut has_resigned, mut most_turns) = (false, 0);
        for (index, step) in steps {
            let (device, side) = (&mut both[index], Side::BOTH[index]);
            device.act(Action::View(usize::MAX));
            let position = device.session().game().position();
            match step {
                Step::Turn(choice) if device.session().outcome().is_none() => {
                    let turns = position.turns();
                    device.act(Action::Type(turns[choice % turns.len()].notation(position.board())));
                }
                Step::Act(action) => device.act(action),
                Step::Offer => device.act(Action::OfferDraw(side)),
                Step::Resign => {
                    has_resigned |= device.session().outcome().is_none();
                    device.act(Action::Resign(side));
                }
                Step::Send => sent.push(device.tab.address()),
                Step::Open(age) if !sent.is_empty() => {
                    device.open(&sent[sent.len() - 1 - age % sent.len()]);
                }
                Step::Reload => *device = device.returned(),
                Step::Turn(_) | Step::Open(_) => {}
            }
            most_turns = most_turns.max(device.session().game().turns().len());
            // Until it has played, Black's device is an onlooker's, and may have opened its own
            // link.
 let seats = device.session().seats();
 prop_assert!(seats.own_side() == Some(side) || seats.are_nobodys() && side == Side::Black);
            prop_assert!(device.tab.notices().is_empty() && stored_games(device) <= 1);
        }

        let [white, black] = &mut both;
        cross(white, black);
        let state = |device: &Visitor| device.tab.address().split("&from=").next().map(str::to_owned);
        let agreed = state(white);
        prop_assert_eq!(&agreed, &state(black));
        prop_assert!(!has_resigned || white.session().outcome().is_some());
        prop_assert!(white.session().game().turns().len() + 1 >= most_turns);
        for link in &sent {
            white.open(link);
            black.open(link);
        }
        // A link can still bring an ending that a win on the board had hidden, until it was retaken.
        cross(white, black);
        prop_assert_eq!(state(white), state(black));
        prop_assert_eq!(white.moves(), Visitor::new(&agreed.unwrap()).moves());
    }
}
