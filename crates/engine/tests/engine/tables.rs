use std::fs;

use engine::data::{DataError, DataFile};
use engine::tables::Tables;
use engine::{Engine, Limits, Line, Solved};
use rules::{Game, Position, Value, Variant};

use crate::common::{play, position, random_game};
use crate::{DATA, read, supply, supply_tables};

const THREE_A_SIDE: &str = ".../..B/.../..B..B/WW./.W./... b 0 0";

#[test]
fn each_book_gives_the_value_of_each_of_the_first_turns() {
    for Solved { variant, book_turns, empty_board, .. } in Solved::ALL {
        let (mut tables, mut decided) = (Tables::default(), 0);
        for seed in 0..150 {
            for position in random_game(variant, seed, usize::from(book_turns) - 2).positions() {
                supply_tables(&mut tables, position);
                let value = |turn| tables.probe(&position.after(turn)).unwrap().before_turn();
                let best = position.turns().into_iter().map(value).max_by_key(|v| v.preference());
                assert_eq!(best, tables.probe(position), "{position}");
                decided += usize::from(best != Some(Value::Draw));
            }
        }
        assert!(decided > 50, "{variant}: {decided}");
        assert_eq!(tables.probe(&Position::start(variant)), Some(empty_board.into()));
    }
}

#[test]
fn one_variants_tables_say_nothing_of_another() {
    let mut tables = Tables::default();
    supply_tables(&mut tables, &position("nine", THREE_A_SIDE));
    assert_eq!(tables.probe(&position("nine", THREE_A_SIDE)), Some(Value::Loss(Some(2))));
    for variant in ["nine-noflying", "twelve", "lasker"] {
        let wanted = tables.wanted(&position(variant, THREE_A_SIDE));
        assert_eq!(wanted.is_empty(), variant == "lasker");
        assert!(wanted.iter().all(|file| file.path().starts_with(&format!("tables/{variant}/"))));
        assert_eq!(tables.probe(&position(variant, THREE_A_SIDE)), None);
    }
}

#[test]
fn a_cut_corrupt_or_misplaced_block_is_refused_and_gives_no_value() {
    let (mut tables, position) = (Tables::default(), position("nine", THREE_A_SIDE));
    let file = tables.wanted(&position).remove(0);
    let whole = read(&file);
    let contents = file.unseal(&whole).unwrap();
    let other = read(&DataFile::new("tables/nine/ending4.bin"));
    assert_eq!(tables.supply(&file, &whole[..whole.len() - 1]), Err(DataError::Checksum));
    assert_eq!(tables.supply(&file, &other), Err(DataError::Checksum));
    assert_eq!(tables.supply(&DataFile::new("tables/ten/x.bin"), &whole), Err(DataError::Foreign));
    for length in (0..contents.len()).step_by(997) {
        let resealed = file.seal(&contents[..length]);
        assert_eq!(tables.supply(&file, &resealed), Err(DataError::Contents));
    }
    assert_eq!(tables.probe(&position), None);
    assert_eq!(tables.wanted(&position), [file]);
}

#[test]
fn the_shipped_files_are_whole_and_within_their_budget() {
    let files: Vec<DataFile> = Variant::ALL.into_iter().flat_map(Tables::files).collect();
    let size = |file: &DataFile| file.unseal(&read(file)).unwrap().len();
    assert!(files.iter().all(|file| size(file) <= 10_000_000));
    assert!(files.iter().map(size).sum::<usize>() <= 30_000_000);
    let later = Vec::from_iter(
        [Variant::NineNoFlying, Variant::Twelve].into_iter().flat_map(Tables::files),
    );
    assert!(later.iter().all(|file| size(file) < 1_000_000));
    assert!(later.iter().map(size).sum::<usize>() <= 8_000_000);
    let folders = fs::read_dir(format!("{DATA}/tables")).unwrap();
    let on_disk = folders.flat_map(|folder| fs::read_dir(folder.unwrap().path()).unwrap());
    assert_eq!(on_disk.count(), files.len());
}

#[test]
fn a_line_goes_on_where_the_book_refutes_the_turn_that_the_search_likes() {
    let (mut engine, mut game) = (Engine::new(), Game::new(Variant::Twelve));
    play(&mut game, "d6 f4 d2");
    supply(&mut engine, &game.position());
    let lines = engine.analyse(&game, Limits::nodes(300_000), &mut |_| ()).lines;
    assert_eq!(lines.len(), 21);
    for Line { turn, continuation, .. } in lines {
        assert!(continuation.len() >= 2, "{turn:?} {continuation:?}");
    }
}
