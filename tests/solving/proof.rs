use std::fs;
use std::path::Path;

use dokuz_tas::policy::format::{Root, piece_file, root_file};
use dokuz_tas::record;
use dokuz_tas::rules::{Side, Variant};
use dokuz_tas::tools::shipped;

use crate::{folder, morris, morris_with, refusal, solved_six};

#[test]
fn the_small_games_are_proved_whole() {
    let output = morris(&["prove", "--variant", "six"]);
    assert!(output.contains("follow from their successors") && output.ends_with("lost: none\n"));
    assert!(morris(&["prove", "--variant", "three"]).ends_with("lost: none\n"));
    assert!(refusal(&["prove", "--variant", "twelve"]).contains("no level unbeatable"));
}

#[test]
fn a_game_that_best_play_loses_is_not_proved() {
    let run = morris_with(&["prove", "--variant", "three-diagonals"], b"", None);
    assert!(!run.succeeded && run.errors.contains("loses this game as Black"), "{}", run.errors);
}

#[test]
fn a_policy_is_proved_until_it_loses_exceptions_and_then_a_losing_game_is_printed() {
    let out = folder("policy");
    morris(&["policy", "--solution", solved_six(), "--rounds", "1", "--out", &out]);
    let prove = ["prove", "--variant", "six", "--policy", &out];
    assert!(morris(&prove).ends_with("lost: none\n"));

    let (path, file) = (Path::new(&out), root_file(Variant::Six));
    let bytes = shipped::read_below(path, &file).unwrap();
    let mut root: Root = postcard::from_bytes(file.unseal(&bytes).unwrap()).unwrap();
    root.pieces.pop().unwrap();
    shipped::write(path, &file, &postcard::to_allocvec(&root).unwrap()).unwrap();
    let run = morris_with(&prove, b"", None);
    assert!(!run.succeeded && run.errors.contains("not proved"), "{}", run.errors);
    let loser = if run.errors.contains("as White") { Side::White } else { Side::Black };
    let game = record::read(&run.output, None).unwrap().remove(0).record.unwrap().game;
    assert_eq!(game.outcome().unwrap().winner, Some(loser.opponent()));

    let piece = piece_file(Variant::Six, 0);
    fs::write(path.join(piece.path()), piece.seal(b"of another policy")).unwrap();
    assert!(refusal(&prove).contains("cannot use unbeatable/six/0000.bin"));
}
