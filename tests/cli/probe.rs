//! `morris probe`

use std::path::Path;

use rules::{Position, Value, Variant};

use crate::common::rows;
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
fn the_book_of_twelve_agrees_with_the_published_values() {
    let rows = rows(include_str!("../data/twelve-values.tsv"));
    let published = rows.iter().map(|row| row[2].parse::<Value>().unwrap().verdict().into());
    let found = probe("twelve", &Vec::from_iter(rows.iter().map(|row| row[1])));
    assert_eq!((found.len(), found), (30, published.collect()));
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
fn probe_lists_the_turns_that_keep_the_value() {
    let arguments = ["probe", "--variant", "six", "--solution", crate::solved_six(), "--turns"];
    let position = Position::start(Variant::Six).to_string();
    let output = crate::try_morris(&arguments, position.as_bytes()).unwrap();
    let [listed, value, turns] = Vec::from_iter(output.trim_end().split('\t'))[..] else {
        panic!("{output}")
    };
    assert_eq!((listed, value, turns.split(' ').count()), (&*position, "draw", 16));
}

#[test]
fn the_empty_board_is_a_draw() {
    assert_eq!(probe("nine", &[&Position::start(Variant::Nine).to_string()]), [Value::Draw]);
}
