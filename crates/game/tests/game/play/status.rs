use engine::tables::Tables;
use engine::{Choice, Guarantee, Lapse, Level};
use game::Action;
use game::wording::players;
use game::wording::status::{Status, Tone, spoken_turn};
use rules::{Position, Side, Turn, Variant, Verdict};
use texts::Locale;

use super::{BEFORE_MILL, Visitor};
use crate::common::rows;
use crate::turkish;

fn status(visitor: &Visitor) -> Status {
    Status::new(visitor.session(), Locale::ENGLISH)
}

#[test]
fn it_says_whose_turn_it_is_and_what_to_do() {
    let mut visitor = Visitor::new(&format!("{BEFORE_MILL}&black=5"));
    let words =
        |visitor: &Visitor| format!("{} / {}", status(visitor).headline, status(visitor).detail);
    assert_eq!(words(&visitor), "Your turn / Place a stone on an empty point.");
    visitor.click("g7");
    assert_eq!(words(&visitor), "A mill! / Capture one of the ringed stones.");
    visitor.click("b6 a1");
    assert_eq!(words(&visitor), "Fox is thinking / It is the computer's turn.");
    let spoken = spoken_turn(visitor.session(), Locale::ENGLISH).unwrap();
    assert_eq!(spoken, "White placed a stone on g7, closed a mill and captured b6.");
    visitor.computer_plays("b6");
    assert_eq!(Status::new(visitor.session(), turkish()).headline, "Sıra sende");
}

#[test]
fn flying_is_announced_to_both_sides_only_where_it_is_allowed() {
    let position = "position=W.W/W../.../....../B.B/.../B.B_w_0_0";
    let mut visitor = Visitor::new(position);
    assert!(status(&visitor).detail.contains("you can fly"));
    visitor.click("a7-f4");
    assert_eq!(status(&visitor).warnings, ["White has three stones and can fly."]);
    let grounded = status(&Visitor::new(&format!("variant=nine-noflying&{position}")));
    assert!(grounded.warnings.is_empty() && grounded.detail.starts_with("Slide"));
}

#[test]
fn a_repetition_is_foretold_one_turn_ahead() {
    let mut visitor = Visitor::new("position=W.W/.../W.W/....../B.B/.../B.B_w_0_0");
    visitor.click("a7-d7 a1-d1 d7-a7 d1-a1 a7-d7 a1-d1");
    assert!(status(&visitor).warnings.is_empty());
    visitor.click("d7-a7");
    assert_eq!(status(&visitor).warnings, ["Repeating the position once more draws the game."]);
    visitor.click("d1-a1");
    assert_eq!(status(&visitor).detail, "The same position arose three times.");
}

#[test]
fn the_count_to_the_move_limit_matches_the_rule() {
    let games = rows(include_str!("../../../../../tests/data/games.tsv"));
    let row = games.iter().find(|row| row[4] == "fifty-moves").unwrap();
    let turns: Vec<&str> = row[1].split(' ').collect();
    let before_end = |left: usize| {
        status(&Visitor::new(&format!(
            "variant={}&moves={}",
            row[0],
            turns[..turns.len() - left].join(",")
        )))
    };
    assert!(before_end(11).warnings.is_empty());
    assert_eq!(before_end(10).warnings, ["Draw in 10 turns unless a stone is captured."]);
    assert_eq!(before_end(1).warnings, ["Draw unless this turn captures."]);
    assert_eq!(before_end(0).detail, "50 moves each passed with no placement or capture.");
}

#[test]
fn a_draw_is_celebrated_only_while_the_guarantee_holds() {
    for (guarantee, warnings, tone) in
        [(Guarantee::Holds, 0, Tone::Triumph), (Guarantee::Off(Lapse::MissingData), 1, Tone::Ended)]
    {
        let mut visitor = Visitor::new("variant=six&white=unbeatable");
        let choice = Choice { guarantee: Some(guarantee), ..visitor.computer_choice("c4") };
        visitor.act(Action::ComputerPlays(visitor.session().ticket(), choice));
        assert_eq!(status(&visitor).warnings.len(), warnings);
        visitor.act(Action::OfferDraw(Side::Black));
        visitor.act(Action::ComputerAnswersDraw(visitor.session().ticket(), true));
        assert_eq!(status(&visitor.reloaded()).tone, tone);
    }
    let other_rules = status(&Visitor::new("variant=lasker&white=unbeatable"));
    assert_eq!(other_rules.headline, "Full strength is thinking");
    assert_eq!(
        other_rules.warnings,
        ["Unbeatable's guarantee is off: no proof covers these rules."]
    );
}

#[test]
fn a_failed_download_stays_the_cause_after_the_data_arrives() {
    let after_two_turns = |first, second| {
        let mut visitor = Visitor::new("white=unbeatable");
        for (turn, guarantee, reply) in [("a7", first, "d6"), ("g1", second, "d2")] {
            let choice = Choice { guarantee: Some(guarantee), ..visitor.computer_choice(turn) };
            visitor.act(Action::ComputerPlays(visitor.session().ticket(), choice));
            visitor.click(reply);
        }
        visitor.session().guarantee().unwrap()
    };
    let [missing, joined] = [Lapse::MissingData, Lapse::JoinedMidway].map(Guarantee::Off);
    assert_eq!(after_two_turns(missing, joined), missing);
    assert_eq!(after_two_turns(missing, Guarantee::Holds), Guarantee::Holds);
    assert_eq!(after_two_turns(Guarantee::Holds, joined), joined);
}

#[test]
fn a_link_cannot_show_unbeatable_losing() {
    let edited = Visitor::new("black=unbeatable&position=W../B../.../....../.../.../..._w_8_8");
    assert_eq!(edited.session().guarantee(), Some(Guarantee::Off(Lapse::EditedPosition)));
    let forged = Visitor::new("variant=three&black=unbeatable&moves=a1,a2,b1,b2,c1");
    assert_eq!(forged.session().guarantee(), Some(Guarantee::Off(Lapse::JoinedMidway)));
}

#[test]
fn unbeatable_has_its_name_in_a_game_from_a_link_only_once_it_has_checked_that() {
    let name = |visitor: &Visitor| players::name(Locale::ENGLISH, visitor.session(), Side::Black);
    assert_eq!(name(&Visitor::new("black=unbeatable&moves=d6")), "Unbeatable");
    let mut visitor = Visitor::new("black=unbeatable&moves=d6,a1");
    assert_eq!(name(&visitor), "Full strength");
    visitor.click("d2");
    let choice = Choice { guarantee: Some(Guarantee::Holds), ..visitor.computer_choice("b4") };
    visitor.act(Action::ComputerPlays(visitor.session().ticket(), choice));
    assert_eq!(name(&visitor), "Unbeatable");
}

#[test]
fn unbeatable_is_doomed_just_where_the_empty_board_is_lost_for_it() {
    for variant in [Variant::Three, Variant::ThreeDiagonals] {
        let white_wins =
            Tables::default().probe(&Position::start(variant)).unwrap().verdict() == Verdict::Win;
        let mut visitor = Visitor::new(&format!("variant={variant}&black=unbeatable"));
        assert_eq!(status(&visitor).warnings.concat().contains("can force a win"), white_wins);
        visitor.click("a2");
        let choice = Choice { guarantee: Some(Guarantee::Holds), ..visitor.computer_choice("b2") };
        visitor.act(Action::ComputerPlays(visitor.session().ticket(), choice));
        visitor.act(Action::OfferDraw(Side::White));
        visitor.act(Action::ComputerAnswersDraw(visitor.session().ticket(), true));
        assert_eq!(status(&visitor).detail.contains("Nobody can do better"), !white_wins);
    }
}

#[test]
fn unbeatable_is_offered_in_the_games_that_need_a_pack_only_where_the_site_has_it() {
    game::site::declare_packs("pack 8 900,pack/twelve 5 700,pack/lasker 1 1,");
    let level = |variant: Variant| {
        let terms = game::Terms { rules: variant.into(), ..Default::default() };
        terms.with(game::Company::Computer(Level::Unbeatable)).seats[Side::Black].level().unwrap()
    };
    let variants = [Variant::Nine, Variant::Twelve, Variant::NineNoFlying, Variant::Lasker];
    assert_eq!(variants.map(level), [Level::Unbeatable, Level::Unbeatable, Level::Max, Level::Max]);
    let warning = |link| status(&Visitor::new(link)).warnings.concat();
    assert!(warning("variant=twelve&black=unbeatable").contains("White can force a win"));
    assert_eq!(warning("variant=twelve&white=unbeatable"), "");
    assert!(
        warning("variant=nine-noflying&black=unbeatable").contains("its data did not download")
    );
}

#[test]
fn the_move_limit_is_foretold_in_the_terms_of_each_game() {
    let mut random = fastrand::Rng::with_seed(1);
    for (start, words) in [
        ("variant=three&position=WB./B.W/.WB_w_0_0", "unless someone makes a mill."),
        ("variant=lasker&position=W.W/.../W../....../B.B/.../B.._w_2_2", "placed or captured."),
    ] {
        let mut visitor = Visitor::new(&format!("limit=20&{start}"));
        while visitor.session().game().quiet_turns() < 32 {
            let game = visitor.session().game();
            let is_quiet = |turn: &Turn| {
                let after = game.position().after(*turn);
                !turn.is_irreversible()
                    && after.outcome().is_none()
                    && game.occurrences(&after) == 0
            };
            let quiet: Vec<_> = game.position().turns().into_iter().filter(is_quiet).collect();
            match random.choice(quiet) {
                Some(turn) => visitor.click(&turn.notation(game.variant().board())),
                None => visitor.act(Action::Undo),
            }
        }
        assert!(status(&visitor).warnings[0].ends_with(words), "{:?}", status(&visitor));
    }
}

#[test]
fn lasker_announces_flying_while_a_stone_is_still_in_hand() {
    let position = "position=W.W/.../.../....../B.B/.../B.B_w_1_0";
    let mut visitor = Visitor::new(&format!("variant=lasker&{position}"));
    assert!(status(&visitor).detail.contains("you can fly"));
    visitor.click("a7-f4");
    assert_eq!(status(&visitor).warnings, ["White has three stones and can fly."]);
    assert!(!status(&Visitor::new(position)).detail.contains("fly"));
}

#[test]
fn a_computer_that_wins_is_named_with_its_colour() {
    let mut visitor = Visitor::new("white=max&black=max&moves=d6&end=white-resigned");
    assert_eq!(status(&visitor).headline, "Full strength (Black) wins");
    visitor.open("black=max");
    visitor.act(Action::Resign(Side::White));
    assert_eq!(status(&visitor).headline, "Full strength wins as Black");
}

#[test]
fn a_standing_offer_does_not_hide_the_capture() {
    let mut visitor = Visitor::new(&format!("{BEFORE_MILL}&offer=black"));
    visitor.click("g7");
    assert_eq!(status(&visitor).detail, "Capture one of the ringed stones.");
    assert_eq!(status(&visitor).warnings, ["Black offers a draw."]);
}
