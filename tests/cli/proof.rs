use std::fs;
use std::path::Path;

use cli::{Identified, hash_of_tables, shipped};
use engine::Solved;
use engine::policy::format::{Root, pack_keys, piece_file, root_file, unpack_keys};
use rules::{Position, Side, Variant};

use crate::{folder, morris, morris_with, refusal, solved_six};

fn assert_proved_whole(variant: &str) {
    let output = morris(&["prove", "--variant", variant]);
    assert!(output.contains("follow from their successors") && output.ends_with("lost: none\n"));
}

#[test]
fn three_is_proved_whole_and_lasker_has_no_proof() {
    assert_proved_whole("three");
    assert!(refusal(&["prove", "--variant", "lasker"]).contains("no level unbeatable"));
    assert!(refusal(&["prove", "--variant", "twelve"]).contains("run `morris pack`"));
}

#[test]
#[ignore = "long"]
fn six_is_proved_whole() {
    assert_proved_whole("six");
}

#[test]
fn a_game_that_best_play_loses_is_not_proved() {
    let run = morris_with(&["prove", "--variant", "three-diagonals"], b"", None);
    assert!(!run.succeeded && run.errors.contains("loses this game as Black"), "{}", run.errors);
}

#[test]
fn the_certificate_of_nine_is_of_the_shipped_data_and_of_these_choices() {
    let certificate = include_str!("../../docs/certificates/nine.txt");
    let identity = Identified::read(Variant::Nine, None).unwrap();
    let expected = format!("variant: nine\n{identity}");
    assert!(certificate.starts_with(&expected), "run `morris prove` again, for\n{expected}");
    assert!(certificate.ends_with("lost: none\n"));
}

fn document(folder: &str, game: Solved) -> Option<String> {
    let root = env!("CARGO_MANIFEST_DIR");
    fs::read_to_string(format!("{root}/docs/{folder}/{}.txt", game.variant)).ok()
}

/// The games whose packs `scripts/pack` makes.
fn published() -> impl Iterator<Item = Solved> {
    Solved::ALL.into_iter().filter(|&game| document("packs", game).is_some())
}

/// What `docs/packs` says of a game's `files`, `bytes` or `sha256`.
fn recorded(game: Solved, name: &str) -> String {
    let lines = document("packs", game).unwrap();
    lines.lines().find_map(|line| line.strip_prefix(name)).unwrap().trim().to_owned()
}

#[test]
fn each_published_pack_that_unbeatable_plays_from_has_its_certificate() {
    let games = Vec::from_iter(published().filter(|game| !game.ships_policy));
    assert!(!games.is_empty());
    for game in games {
        let (variant, certificate) = (game.variant, document("certificates", game).unwrap());
        let mut expected = format!("variant: {variant}\npack: {}\n", recorded(game, "sha256"));
        let finding = if game.has_winning_policy() {
            "and wins every game\n"
        } else {
            expected += &format!("tables: {}\n", hash_of_tables(variant).unwrap());
            "empty board: draw\n"
        };
        assert!(certificate.starts_with(&expected), "run `morris prove` again, for\n{expected}");
        assert!(certificate.contains(finding) && certificate.ends_with("lost: none\n"));
    }
}

#[test]
fn the_recorded_packs_together_fit_a_free_host() {
    let total = |name| published().map(move |game| recorded(game, name).parse::<u64>().unwrap());
    assert!(total("files").sum::<u64>() < 19_000);
    assert!(total("bytes").sum::<u64>() < 900_000_000);
}

#[test]
fn a_policy_that_must_win_is_proved_to_and_is_not_without_its_exceptions() {
    let (variant, solution, out) = (Variant::ThreeDiagonals, folder("to-win"), folder("winning"));
    morris(&["solve", "--variant", variant.id(), "--solution", &solution]);
    morris(&["policy", "--solution", &solution, "--out", &out]);
    let prove = ["prove", "--variant", variant.id(), "--policy", &out];
    assert!(morris(&prove).contains("and wins every game\n"));
    let (path, file) = (Path::new(&out), root_file(variant));
    let mut root = Root::read(variant, &shipped::read_below(path, &file).unwrap()).unwrap();
    root.pieces.clear();
    shipped::write(path, &file, &postcard::to_allocvec(&root).unwrap()).unwrap();
    assert!(refusal(&prove).contains("not proved"));
}

#[test]
fn a_policy_that_must_win_resumes_and_ends_with_the_same_bytes() {
    let (variant, solution) = (Variant::ThreeDiagonals, folder("to-resume"));
    morris(&["solve", "--variant", variant.id(), "--solution", &solution]);
    let build = |out: &str| {
        let run = morris_with(&["policy", "--solution", &solution, "--out", out], b"", None);
        let identity = Identified::read(variant, Some(Path::new(out)));
        (run.errors.contains("Resuming"), run.output, identity.map(|it| it.to_string()).ok())
    };
    // It stops where it cannot write the policy.
    assert_eq!(build(&format!("{solution}/scope.json")), (false, String::new(), None));
    let (resumed, fresh) = (build(&folder("resumed")), build(&folder("fresh")));
    assert!(resumed.0 && !fresh.0 && fresh.2.is_some());
    assert_eq!((resumed.1, resumed.2), (fresh.1, fresh.2));
}

/// The folder of a new policy for `six`, proved, whose root is then changed.
fn damaged_policy(name: &str, damage: impl FnOnce(&mut Root)) -> String {
    let out = folder(name);
    morris(&[
        "policy",
        "--solution",
        solved_six(),
        "--rounds",
        "1",
        "--refuge",
        "3",
        "--out",
        &out,
    ]);
    assert!(morris(&prove(&out)).ends_with("lost: none\n"));
    let (path, file) = (Path::new(&out), root_file(Variant::Six));
    let mut root = Root::read(Variant::Six, &shipped::read_below(path, &file).unwrap()).unwrap();
    damage(&mut root);
    shipped::write(path, &file, &postcard::to_allocvec(&root).unwrap()).unwrap();
    out
}

fn prove(policy: &str) -> [&str; 5] {
    ["prove", "--variant", "six", "--policy", policy]
}

#[test]
fn a_policy_that_has_lost_exceptions_is_shown_a_losing_game() {
    let out = damaged_policy("exceptions", |root| assert!(root.pieces.pop().is_some()));
    let run = morris_with(&prove(&out), b"", None);
    assert!(!run.succeeded && run.errors.contains("not proved"), "{}", run.errors);
    let loser = if run.errors.contains("as White") { Side::White } else { Side::Black };
    let game = record::games(&run.output, None).unwrap().remove(0).record.unwrap().game;
    assert_eq!(game.positions()[0], Position::start(Variant::Six));
    assert_eq!(game.outcome().unwrap().winner, Some(loser.opponent()));

    let piece = piece_file(Variant::Six, 0);
    fs::write(Path::new(&out).join(piece.path()), piece.seal(b"of another policy")).unwrap();
    assert!(refusal(&prove(&out)).contains("cannot use unbeatable/six/0000.bin"));
}

#[test]
fn a_refuge_that_overlooks_one_lost_position_is_refused() {
    let out = damaged_policy("refuge", |root| {
        let mut lost = unpack_keys(&root.refuge_losses).unwrap();
        lost.remove(lost.len() / 2);
        root.refuge_losses = pack_keys(&lost).unwrap();
    });
    assert!(refusal(&prove(&out)).contains("does not follow from its successors"));
}
