//! A game counts for those who sit in it, whoever is chosen before or after.

use std::collections::BTreeMap;

use engine::Level;
use game::history::History;
use game::people::{self, PersonId};
use game::wording::status::Status;
use game::{Action, Company, CurrentGame, Notice, Player, Seats, Terms, link};
use rules::{Rules, Side, Variant};
use texts::Locale;

use super::{device, enter, finish, start};

fn open(tab: &mut CurrentGame, fragment: &str) {
    tab.open_link(link::read(fragment).game.unwrap(), 0);
}

fn play(tab: &mut CurrentGame, turn: &str) {
    tab.apply(Action::Type(turn.into()), 0);
}

fn headline(tab: &CurrentGame) -> String {
    Status::new(tab.session(), Locale::ENGLISH).headline
}

fn pair(white: PersonId, black: PersonId) -> Seats {
    Seats::new(Side::White, Player::Person(white), Player::Person(black))
}

/// After any deeds of three people, each has just the games that they started, were seated in or
/// played in, and the board is never somebody else's.
#[test]
fn whatever_the_order_a_game_is_theirs_who_sat_down_to_it() {
    for seed in 0..60 {
        let (mut random, (store, mut tab)) = (fastrand::Rng::with_seed(seed), device(seed));
        let all = [(0, "Ayşe"), (7, "Ali"), (8, "Can")]
            .map(|(id, name)| enter(&mut tab, &store, id, name));
        let (mut expected, mut results) = (BTreeMap::new(), BTreeMap::new());
        for now in 1..60 {
            let (me, before) = (tab.person().id, tab.session().clone());
            let other = random.choice(all).unwrap();
            let mut sitters = None;
            match random.u8(..11) {
                0 | 1 if other != me => {
                    tab.choose(other, now);
                    assert_eq!(tab.person().id, other, "seed {seed}");
                    // What is over now is not the next person's to change.
                    let listed = History::read(&*store).games;
                    results.extend(listed.iter().filter_map(|it| Some((it.id, it.outcome?))));
                }
                2 => {
                    start(&mut tab, Company::Computer(Level::One));
                    sitters = Some(vec![me]);
                }
                3 if other != me => {
                    start(&mut tab, Company::Here(pair(other, me)));
                    sitters = Some(vec![other, me]);
                }
                4 => {
                    open(&mut tab, &format!("moves=d6&game={now:x}&from=white"));
                    sitters = Some(vec![]);
                }
                5 if before.has_result() && !before.seats().are_nobodys() => {
                    tab.next_game(now);
                    sitters = Some(before.seats().people().collect());
                }
                6 => tab.apply(Action::Undo, now),
                7 => tab = CurrentGame::open(store.clone(), seed + now * 100, now),
                deed => {
                    let position = before.game().position();
                    let turn = random.choice(position.turns()).unwrap().notation(position.board());
                    let side = before.seats().lone_side().unwrap_or(Side::White);
                    tab.apply(
                        if deed == 8 { Action::Resign(side) } else { Action::Type(turn) },
                        now,
                    );
                    let has_played = tab.session().ticket() != before.ticket();
                    sitters = (has_played && before.seats().are_nobodys()).then(|| vec![me]);
                }
            }
            let seats = tab.session().seats();
            assert!(seats.are_open_to(tab.person().id), "seed {seed}");
            let id = tab.session().saved().id;
            // A copy, or the blank game of one who has none.
            let inherited = expected.get(&id).cloned().unwrap_or_else(|| seats.people().collect());
            expected.insert(id, sitters.unwrap_or(inherited));
            for person in all {
                for game in History::read(&*store).games {
                    let sits = game.seats.side_of(person).is_some();
                    assert_eq!(sits, expected[&game.id].contains(&person), "seed {seed}");
                    assert!(results.get(&game.id).is_none_or(|&end| game.outcome == Some(end)));
                }
            }
        }
    }
}

#[test]
fn choosing_a_person_brings_up_their_own_game_and_terms() {
    let (store, mut tab) = device(1);
    let ayse = enter(&mut tab, &store, 0, "Ayşe");
    let terms = Terms { rules: Variant::Six.into(), ..Terms::default() };
    tab.remember(terms.with(Company::Computer(Level::Five)));
    start(&mut tab, Company::Computer(Level::Five));
    play(&mut tab, "a5");
    let hers = tab.session().clone();
    let ali = enter(&mut tab, &store, 7, "Ali");
    let his = Terms::remembered(tab.person(), tab.session());
    assert_eq!(
        (his, his.level_for(tab.person(), tab.session())),
        (Terms::default().taken_by(ali), Level::One)
    );
    assert!(tab.session().is_blank());
    tab.choose(ayse, 0);
    assert_eq!(tab.session().saved(), hers.saved());
}

#[test]
fn another_tab_keeps_its_person_and_a_link_to_a_game_brings_its_own() {
    let (store, mut tab) = device(1);
    let ayse = enter(&mut tab, &store, 0, "Ayşe");
    play(&mut tab, "d6");
    let mut other = CurrentGame::open(store.clone(), 2, 0);
    enter(&mut other, &store, 7, "Ali");
    tab.follow_storage(0);
    assert_eq!(tab.person().id, ayse);
    open(&mut other, &tab.address());
    assert_eq!((other.person().id, people::chosen(&*store)), (ayse, ayse));
}

#[test]
fn an_onlooker_is_never_seated() {
    let (store, mut tab) = device(1);
    for from in ["", "&from=black"] {
        for moves in ["a1,a2", "a1,a2,b1,b2", "a1,a2,b1,b2,c1"] {
            open(&mut tab, &format!("variant=three&moves={moves}&game={}{from}", from.len() + 1));
            tab.apply(Action::Undo, 0);
            tab.apply(Action::Redo, 0);
        }
        assert_eq!(headline(&tab), "White wins");
    }
    assert_eq!(History::read(&*store).of(PersonId::FIRST).games, []);
}

#[test]
fn ones_own_link_in_another_browser_locks_no_seat() {
    let (_, mut tab) = device(1);
    open(&mut tab, "moves=d6&game=ab&from=white");
    open(&mut tab, "moves=d6,f4&game=ab&from=black");
    play(&mut tab, "d2");
    assert_eq!(tab.session().seats().own_side(), Some(Side::White));

    open(&mut tab, "moves=d6,f4&game=cd&from=white");
    play(&mut tab, "d2");
    assert_eq!(tab.session().game().turns().len(), 2);
    tab.apply(Action::ChangeSides, 0);
    play(&mut tab, "d2");
    tab.apply(Action::ChangeSides, 0);
    assert!(tab.address().ends_with("&from=white") && tab.address().contains("d6,f4,d2"));
}

#[test]
fn both_keep_their_ends_of_the_table_from_match_to_match() {
    let (store, mut tab) = device(1);
    let [ali, ayse] = [(7, "Ali"), (0, "Ayşe")].map(|(id, name)| enter(&mut tab, &store, id, name));
    tab.start(Terms { seats: pair(ayse, ali), wins: Some(2), ..Terms::default() }, 0);
    for winner in [ayse, ali, ayse, ali, ali, ayse] {
        let (series, seats) = (tab.session().series().unwrap(), tab.session().seats());
        assert_eq!(series.player_number(seats.side_of(ayse).unwrap()), 1);
        assert_eq!(tab.session().saved().names[seats.side_of(ali).unwrap()], "Ali");
        tab.apply(Action::Resign(seats.side_of(winner).unwrap().opponent()), 0);
        tab.next_game(0);
    }
    let games = [ayse, ali].map(|person| History::read(&*store).of(person).games.len());
    assert_eq!(games, [7, 7]);
}

#[test]
fn a_new_game_leads_back_to_the_match_that_it_breaks_off() {
    let (_, mut tab) = device(1);
    tab.start(Terms { wins: Some(2), ..Terms::default() }, 0);
    tab.apply(Action::Resign(Side::White), 0);
    tab.start(Terms::default(), 0);
    assert!(matches!(tab.notices(), [Notice::Displaced(left)] if left.is_in_match()));
}

#[test]
fn house_rules_outlast_a_game_of_three_and_a_friends_link() {
    let (_, mut tab) = device(1);
    let ours: Rules = "nine,open-mills".parse().unwrap();
    tab.remember(Terms { rules: ours, ..Terms::default() });
    open(&mut tab, "variant=russian&moves=d6&game=ab&from=white");
    play(&mut tab, "f4");
    assert_eq!(Terms::remembered(tab.person(), tab.session()).rules, ours);
    tab.remember(Terms { rules: Variant::Three.into(), ..Terms::default() });
    assert_eq!(tab.person().house_rules, [ours]);
}

#[test]
fn no_link_names_anyone_on_the_device() {
    let (store, mut tab) = device(1);
    enter(&mut tab, &store, 0, "Deniz Kaya");
    finish(&mut tab, Level::One, Side::Black, Action::Tick, 1);
    assert!(!tab.address().contains("name"), "{}", tab.address());
    open(&mut tab, "moves=d6&white-name=Deniz%20Kaya&black-name=Stahlhacke");
    assert!(tab.address().contains("Stahlhacke") && !tab.address().contains("Deniz"));

    let study =
        crate::helpers::study("[White \"Deniz\"] [Black \"Can\"] [Annotator \"Deniz Kaya\"] 1. d6");
    let seats = Seats::new(Side::White, Player::Person(PersonId::FIRST), Player::Stranger);
    let concealed = tab.people().conceal_in_study(&study, seats);
    assert_eq!(Vec::from_iter(concealed.tags().all()), [("Black", "Can")]);
}
