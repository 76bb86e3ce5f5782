use std::fs;
use std::path::Path;

use cli::shipped;
use engine::data::{DataError, DataFile};
use engine::tables::Tables;
use rules::{Position, Value, Variant};

use crate::common::{position, random_game, rows};
use crate::{folder, morris_with};

const THREE_A_SIDE: &str = ".../..B/.../..B..B/WW./.W./... b 0 0";

fn probe(variant: &str, positions: &[&str]) -> Vec<Value> {
    let run = morris_with(&["probe", "--variant", variant], positions.join("\n").as_bytes(), None);
    assert!(run.succeeded, "{}", run.errors);
    run.output.lines().map(|line| line.parse().expect(line)).collect()
}

#[test]
fn probe_gives_every_reference_value() {
    let tables = [
        include_str!("../data/small-values.tsv"),
        include_str!("../data/endgame-values.tsv"),
        include_str!("../data/malom-values.tsv"),
    ];
    let all: Vec<Vec<&str>> = tables.into_iter().flat_map(rows).collect();
    for variant in ["nine", "six", "three", "three-diagonals"] {
        let rows: Vec<_> = all.iter().filter(|row| row[0] == variant).collect();
        let found = probe(variant, &rows.iter().map(|row| row[1]).collect::<Vec<_>>());
        assert!(found.len() == rows.len() && found.len() > 20);
        for (row, found) in rows.into_iter().zip(found) {
            let expected: Value = row[2].parse().unwrap();
            assert_eq!(found.verdict(), expected.verdict(), "{}", row[1]);
            assert_eq!(found.distance(), expected.distance().or(found.distance()), "{}", row[1]);
            assert!(found == Value::Draw || found.distance().is_some());
        }
    }
}

#[test]
fn the_book_gives_the_value_of_each_of_the_first_nine_turns() {
    let (mut tables, mut decided) = (Tables::default(), 0);
    assert_eq!(probe("nine", &[&Position::start(Variant::Nine).to_string()]), [Value::Draw]);
    for seed in 0..300 {
        for position in random_game(Variant::Nine, seed, 8).positions() {
            shipped::supply_wanted(&mut tables, position).unwrap();
            let value = |turn| tables.probe(&position.after(turn)).unwrap().before_turn();
            let best = position.turns().into_iter().map(value).max_by_key(|v| v.preference());
            assert_eq!(best, tables.probe(position), "{position}");
            decided += usize::from(best != Some(Value::Draw));
        }
    }
    assert!(decided > 100);
}

#[test]
fn one_variants_tables_say_nothing_of_another() {
    let mut tables = Tables::default();
    shipped::supply_wanted(&mut tables, &position("nine", THREE_A_SIDE)).unwrap();
    assert_eq!(tables.probe(&position("nine", THREE_A_SIDE)), Some(Value::Loss(Some(2))));
    for variant in ["nine-noflying", "twelve", "lasker"] {
        assert_eq!(tables.wanted(&position(variant, THREE_A_SIDE)), []);
        assert_eq!(tables.probe(&position(variant, THREE_A_SIDE)), None);
    }
}

#[test]
fn a_cut_corrupt_or_misplaced_block_is_refused_and_gives_no_value() {
    let (mut tables, position) = (Tables::default(), position("nine", THREE_A_SIDE));
    let file = tables.wanted(&position).remove(0);
    let whole = shipped::read(&file).unwrap();
    let contents = file.unseal(&whole).unwrap();
    let other = shipped::read(&DataFile::new("tables/nine/ending4.bin")).unwrap();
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
fn probe_says_unknown_beyond_the_tables_and_names_a_bad_line_or_file() {
    let input = format!("\u{feff}WWW/WWW/W.W/....../B.B/BBB/BBB w 0 0\r\n\n{THREE_A_SIDE}\nWWW\n");
    let run = morris_with(&["probe"], input.as_bytes(), None);
    assert_eq!(run.output, "unknown\nloss 2\n");
    assert!(!run.succeeded && run.errors.contains("line 4"), "{}", run.errors);
    let run = morris_with(&["probe"], THREE_A_SIDE.as_bytes(), Some(Path::new(&folder("no-data"))));
    assert!(!run.succeeded && run.errors.contains("ending3.bin"), "{}", run.errors);
}

#[test]
fn the_shipped_files_are_whole_and_within_their_budget() {
    let files: Vec<DataFile> = Variant::ALL.into_iter().flat_map(Tables::files).collect();
    let size = |file: &DataFile| file.unseal(&shipped::read(file).unwrap()).unwrap().len();
    assert!(files.iter().all(|file| size(file) <= 10_000_000));
    assert!(files.iter().map(size).sum::<usize>() <= 30_000_000);
    let folders = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/static/data/tables")).unwrap();
    let on_disk = folders.flat_map(|folder| fs::read_dir(folder.unwrap().path()).unwrap());
    assert_eq!(on_disk.count(), files.len());
}
