//! The history's filter.

use game::StatedResult;
use game::history::filter::{Day, Ending, Filter, Traits};
use rules::{Side, Variant};

/// The indices of the games that the filter lets through.
fn found(change: impl FnOnce(&mut Filter)) -> Vec<usize> {
    let games = [
        ("IŞIL – Ömer, Köy kupası", Variant::Nine, "1-0", Some(Side::White), "2026.03.11"),
        ("İpek – Ömer", Variant::Six, "1-0", Some(Side::Black), "2026.03.??"),
        ("Иван – Anna", Variant::Nine, "1/2-1/2", None, "12.03.2026"),
        ("White – Black", Variant::Nine, "*", None, "????.??.??"),
    ];
    let mut filter = Filter::default();
    change(&mut filter);
    let is_found = games.map(|(words, variant, score, own_side, day)| {
        let (words, result, day) = (words.into(), StatedResult::from_score(score), Day::read(day));
        filter.admits(&Traits { words, rules: variant.into(), result, own_side, day })
    });
    (0..games.len()).filter(|&index| is_found[index]).collect()
}

#[test]
fn names_are_found_in_any_case_and_order() {
    for (name, games) in
        [(" ", &[0, 1, 2, 3][..]), ("ışıl", &[0]), ("ömer ipek", &[1]), ("иван", &[2]), ("zz", &[])]
    {
        assert_eq!(found(|filter| filter.name = name.into()), games, "{name}");
    }
}

#[test]
fn games_are_found_by_their_rules_and_result() {
    assert_eq!(found(|filter| filter.rules = Some(Variant::Six.into())), [1]);
    let by_ending = Ending::ALL.map(|ending| found(|filter| filter.ending = Some(ending)));
    assert_eq!(by_ending, [&[0][..], &[1], &[2], &[0, 1], &[], &[3]]);
}

#[test]
fn a_date_that_is_partly_known_fits_any_day_that_it_may_be() {
    let between = |days: [&str; 2]| found(|filter| filter.days = days.map(Day::read));
    assert_eq!(between(["2026-03-12", ""]), [1, 2]);
    assert_eq!(between(["2026-03-11", "2026-03-11"]), [0, 1]);
    assert_eq!(between(["", "2026-02-28"]), [0; 0]);
}
