//! `morris bench` and `morris match`

use crate::{MORRIS, try_morris};

fn play_match(arguments: &str) -> Result<String, String> {
    try_morris(&["match"].into_iter().chain(arguments.split(' ')).collect::<Vec<_>>(), b"")
}

fn score(arguments: &str) -> f64 {
    let output = play_match(arguments).unwrap();
    output.split_once("losses: ").unwrap().1.split_once('%').unwrap().0.parse().unwrap()
}

/// A change that is meant only to be faster keeps these. One that changes play must earn its place
/// in a match, and then sets new ones.
#[test]
fn the_bench_has_its_signatures() {
    for (flags, signature) in [(&[][..], 3_370_921_392_u32), (&["--trained"], 2_263_889_952)] {
        let output = try_morris(&[&["bench", "--nodes", "20000"], flags].concat(), b"").unwrap();
        assert!(output.ends_with(&format!("signature {signature}\n")), "{output}");
    }
}

#[test]
fn a_match_pairs_its_openings_and_saves_legal_records() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.pgn");
    let outside = format!("uci:{MORRIS} uci,option.Level=4,name=outside");
    let options = ["--games", "4", "--variant", "twelve", "--concurrency", "2", "--records"];
    let arguments = [&["match", &outside, "random"], &options[..], &[path.to_str().unwrap()]];
    let output = try_morris(&arguments.concat(), b"").unwrap();
    let entries = record::games(&std::fs::read_to_string(path).unwrap(), None).unwrap();
    let won = |entry: &&record::Reading| {
        let winner = entry.record.as_ref().unwrap().game.outcome().unwrap().winner;
        winner.and_then(|side| entry.tags.player(side)) == Some("outside")
    };
    let wins = entries.iter().filter(won).count();
    assert!(
        entries.len() == 4 && wins >= 3 && output.contains(&format!("\n{wins} wins")),
        "{output}"
    );
    for pair in entries.chunks(2) {
        let opening = |index: usize| &pair[index].record.as_ref().unwrap().game.turns()[..4];
        assert_eq!(opening(0), opening(1));
        assert_eq!(pair[0].tags.get("White"), pair[1].tags.get("Black"));
    }
}

#[test]
fn the_gentle_levels_form_a_ladder_above_a_novice_who_beats_the_first() {
    assert!(score("novice 1 --opening-turns 0") >= 70.0);
    for level in 2..=6 {
        let score = score(&format!("{level} {} --opening-turns 0", level - 1));
        assert!((60.0..=90.0).contains(&score), "level {level}: {score}");
    }
}

fn assert_unbeatable_wins_nineteen_in_twenty(games: u32) {
    let arguments = format!("unbeatable,nodes=20000 novice --opening-turns 0 --games {games}");
    let output = play_match(&arguments).unwrap();
    let wins: u32 =
        output.split_once(" wins").unwrap().0.rsplit([' ', '\n']).next().unwrap().parse().unwrap();
    assert!(wins * 20 >= games * 19 && output.contains(" 0 losses"), "{output}");
}

#[test]
fn unbeatable_wins_nineteen_in_twenty_of_100_games_against_the_novice() {
    assert_unbeatable_wins_nineteen_in_twenty(100);
}

#[test]
#[ignore = "long"]
fn unbeatable_wins_nineteen_in_twenty_of_400_games_against_the_novice() {
    assert_unbeatable_wins_nineteen_in_twenty(400);
}

fn assert_200_points_score_three_in_four(ratings: impl IntoIterator<Item = u16>) {
    for rating in ratings {
        let score = score(&format!(
            "r{} r{rating} --opening-turns 0 --games 400 --concurrency 2",
            rating + 200
        ));
        assert!((68.0..=84.0).contains(&score), "{score}% against r{rating}");
    }
}

#[test]
fn two_hundred_points_more_score_three_games_in_four() {
    assert_200_points_score_three_in_four([300, 550, 800, 1150]);
}

#[test]
#[ignore = "long"]
fn two_hundred_points_more_score_the_same_all_along_the_scale() {
    assert_200_points_score_three_in_four((300..=2200).step_by(100));
}

#[test]
fn the_solution_finds_the_errors_of_a_weak_player_and_none_of_a_perfect_one() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().to_str().unwrap();
    try_morris(&["solve", "--variant", "three", "--solution", path], b"").unwrap();
    let options = format!("--variant three --opening-turns 0 --games 20 --solution {path}");
    assert!(play_match(&format!("solution 1 {options}")).unwrap().contains(" 0 losses"));

    // `morris pack` leaves only the losses, which judge a game but cannot play it.
    for file in std::fs::read_dir(path).unwrap().map(Result::unwrap) {
        if ["wins", "distances"].iter().any(|it| file.file_name().to_str().unwrap().starts_with(it))
        {
            std::fs::remove_file(file.path()).unwrap();
        }
    }
    assert!(play_match(&format!("solution 1 {options}")).unwrap_err().contains("morris solve"));
    let output = play_match(&format!("unbeatable 1 {options}")).unwrap();
    let slips: Vec<&str> = output.lines().filter(|line| line.contains("value-losing")).collect();
    assert_eq!(slips[0].matches(" 0 of ").count(), 3, "{output}");
    assert!(slips[1].matches(" 0 of ").count() < 3 && output.contains(" 0 losses"), "{output}");
    assert!(play_match(&format!("1 1 --solution {path}")).unwrap_err().contains("not one of nine"));
}

#[test]
fn a_sequential_test_ends_a_match_early() {
    let output = play_match("3 random --games 100000 --sprt 0 50").unwrap();
    assert!(output.contains("accepts a lead of 50 Elo"), "{output}");
}

#[test]
fn a_match_names_what_is_wrong() {
    for (arguments, cause) in [
        ("9 1", "unknown player \"9\""),
        ("1,nodes=x 1", "nodes cannot be"),
        ("1,random=2 1", "random is from 0 to 1"),
        ("1 1 --games 3", "even number"),
        ("1 solution", "needs --solution"),
        ("1 uci:no-such-program", "cannot start no-such-program"),
        ("1 uci:true", "it has quit"),
        ("1 sanmill:x,movetime=1 --variant six", "Sanmill does not play six"),
    ] {
        let error = play_match(arguments).unwrap_err();
        assert!(error.contains(cause), "{arguments}: {error}");
    }
}
