//! A small pack, of the endings up to four stones a side, made and read by the code of the whole.

use std::fs;
use std::path::Path;
use std::sync::OnceLock;

use cli::{Solution, shipped};
use engine::data::DataError;
use engine::evaluator::Net;
use engine::pack::format::{self, Block, Root};
use engine::pack::{PackFile, Packs};
use engine::{Knowledge, Level, Solved};
use rules::{Point, Position, Value, Variant};

use crate::{folder, morris, morris_with, refusal, solved_six, solved_smallest_endings};

const NINE: Solved = Solved::ALL[0];

fn pack_into(out: &str) -> String {
    morris(&["pack", "--solution", &solved_smallest_endings().0, "--out", out])
}

/// Its folder, and what `morris` printed.
fn small_pack() -> &'static (String, String) {
    static PACK: OnceLock<(String, String)> = OnceLock::new();
    PACK.get_or_init(|| {
        let out = folder(&format!("pack-{}", std::process::id()));
        let printed = pack_into(&out);
        (out, printed)
    })
}

fn copy_of_pack(name: &str) -> String {
    let copy = folder(name);
    for entry in fs::read_dir(&small_pack().0).unwrap().map(Result::unwrap) {
        fs::copy(entry.path(), Path::new(&copy).join(entry.file_name())).unwrap();
    }
    copy
}

fn read(name: &str) -> Vec<u8> {
    fs::read(format!("{}/{name}.bin", small_pack().0)).unwrap()
}

fn net(variant: Variant) -> Net {
    let file = Net::file(variant).unwrap();
    Net::read(variant, &file, &shipped::read(&file).unwrap()).unwrap()
}

fn endings() -> impl Iterator<Item = Position> {
    let mut random = fastrand::Rng::with_seed(1);
    let positions = std::iter::repeat_with(move || {
        let mut points: Vec<Point> = Variant::Nine.board().points().iter().collect();
        random.shuffle(&mut points);
        let stones =
            [0, 4].map(|at| points[at..at + random.usize(3..=4)].iter().copied().collect());
        Position::from_mover(Variant::Nine, stones, [0, 0]).unwrap()
    });
    positions.filter(|position| position.outcome().is_none())
}

#[test]
fn it_says_which_positions_are_lost_once_it_has_the_files_that_it_names() {
    let solution = Solution::open(solved_smallest_endings().0.as_ref()).unwrap();
    let (mut pack, net, mut losses) = (Packs::default(), net(Variant::Nine), 0);
    for position in endings().take(60_000) {
        while let Some(file) = pack.lacking(&position) {
            assert_eq!(pack.is_lost(&position, &net), None);
            let file = PackFile::of(&file).unwrap();
            pack.supply(file, &read(file.name().trim_end_matches(".bin")), &net).unwrap();
        }
        let is_lost = solution.is_loss(&position).unwrap();
        assert_eq!(pack.is_lost(&position, &net), Some(is_lost), "{position}");
        losses += u32::from(is_lost);
    }
    assert!(losses > 10, "{losses}");
    let others = [
        (Variant::Nine, "WWW/BBB/WW./....../.../B../... w 0 0"),
        (Variant::Nine, "WW./BB./W../B...../.../.../... w 1 1"),
        (Variant::Lasker, "WW./BB./W../B...../.../.../... w 0 0"),
    ];
    for position in others.map(|(variant, text)| Position::parse(variant, text).unwrap()) {
        assert_eq!((pack.lacking(&position), pack.is_lost(&position, &net)), (None, None));
    }
}

#[test]
fn a_lost_position_takes_one_block() {
    let solution = Solution::open(solved_smallest_endings().0.as_ref()).unwrap();
    let net = Net::file(Variant::Nine).unwrap();
    for position in endings().filter(|position| solution.is_loss(position).unwrap()).take(5) {
        let (mut knowledge, mut blocks) = (Knowledge::default(), 0);
        knowledge.expect_pack(NINE, Level::Max);
        knowledge.supply(&net, &shipped::read(&net).unwrap()).unwrap();
        while knowledge.probe(&position).is_none() {
            let wanted = knowledge.wanted_for_value(&position);
            let packed = Vec::from_iter(wanted.iter().filter_map(PackFile::of));
            assert!(!packed.is_empty(), "{position}");
            for file in packed {
                knowledge
                    .supply(&file.file(), &read(file.name().trim_end_matches(".bin")))
                    .unwrap();
                blocks += u32::from(file.block.is_some());
            }
        }
        assert_eq!(
            (knowledge.probe(&position), blocks),
            (Some(Value::Loss(None)), 1),
            "{position}"
        );
    }
}

#[test]
fn a_run_that_was_cut_off_ends_with_the_same_bytes() {
    let out = copy_of_pack("resumed-pack");
    fs::remove_file(format!("{out}/root.bin")).unwrap();
    fs::write(format!("{out}/1.bin"), &read("1")[..20]).unwrap();
    let written = || fs::metadata(format!("{out}/0.bin")).unwrap().modified().unwrap();
    let (before, files) = (written(), fs::read_dir(&small_pack().0).unwrap().count());
    fs::write(format!("{out}/{}.bin", files - 1), "of a larger pack").unwrap();
    assert_eq!(pack_into(&out), small_pack().1);
    assert_eq!((written(), fs::read_dir(&out).unwrap().count()), (before, files));
    assert!(small_pack().1.starts_with(&format!("files {files}\n")));
}

#[test]
fn a_cut_misplaced_or_foreign_file_is_refused() {
    let (mut pack, net) = (Packs::default(), net(Variant::Nine));
    let (root, block) = (read("root"), read("0"));
    assert_eq!(pack.supply(PackFile::block(NINE, 0), &block, &net), Err(DataError::Foreign));
    let retrained = self::net(Variant::Lasker);
    assert_eq!(pack.supply(PackFile::root(NINE), &root, &retrained), Err(DataError::Contents));
    pack.supply(PackFile::root(NINE), &root, &net).unwrap();

    let changed = |change: fn(&mut Block)| {
        let mut block: Block = format::read(&PackFile::block(NINE, 0).file(), &block).unwrap();
        change(&mut block);
        PackFile::block(NINE, 0).file().seal(&postcard::to_allocvec(&block).unwrap())
    };
    let faults = [
        (block[..block.len() - 1].to_vec(), DataError::Checksum),
        (read("1"), DataError::Checksum),
        (b"<!doctype html>".to_vec(), DataError::Foreign),
        (changed(|block| block.edition ^= 1), DataError::Contents),
        (changed(|block| block.place.row += 1), DataError::Contents),
        (changed(|block| drop(block.rows.pop())), DataError::Contents),
    ];
    for (bytes, fault) in faults {
        assert_eq!(pack.supply(PackFile::block(NINE, 0), &bytes, &net), Err(fault));
        assert!(endings().take(100).all(|position| pack.is_lost(&position, &net).is_none()));
    }
    let of_twelve = PackFile::root(Solved::of(Variant::Twelve).unwrap());
    assert_eq!(pack.supply(of_twelve, &root, &net), Err(DataError::Checksum));
    let renamed = of_twelve.file().seal(PackFile::root(NINE).file().unseal(&root).unwrap());
    assert_eq!(
        pack.supply(of_twelve, &renamed, &self::net(Variant::Twelve)),
        Err(DataError::Contents)
    );
    let mut root: Root = format::read(&PackFile::root(NINE).file(), &root).unwrap();
    root.sections[0].0.stones = [30, 3];
    let root = PackFile::root(NINE).file().seal(&postcard::to_allocvec(&root).unwrap());
    assert_eq!(pack.supply(PackFile::root(NINE), &root, &net), Err(DataError::Contents));
}

#[test]
fn the_commands_take_a_pack_or_a_solution_and_name_what_is_wrong_with_it() {
    let (pack, solution) = (small_pack().0.as_str(), solved_smallest_endings().0.as_str());
    let positions = "WW./BB./W../B...../.../.../... w 0 0\nWWW/BBB/WW./WWB.../.../B../... w 0 0";
    for source in [["--pack", pack], ["--solution", solution]] {
        let run = morris_with(&[&["probe"], &source[..]].concat(), positions.as_bytes(), None);
        assert_eq!(run.output, "win 1\nunknown\n", "{}", run.errors);
        let run = morris_with(&[&["review", "-"], &source[..]].concat(), b"d6 d2 b4", None);
        assert_eq!(run.output.matches("\texact").count(), 3, "{}", run.errors);
    }
    let empty = folder("no-pack");
    for command in [&["probe"][..], &["uci"]] {
        assert!(refusal(&[command, &["--pack", &empty]].concat()).contains("run `morris pack`"));
        assert!(
            refusal(&[command, &["--solution", &empty]].concat()).contains("run `morris solve`")
        );
    }
    let errors = refusal(&["pack", "--variant", "twelve", "--solution", solution, "--out", &empty]);
    assert!(errors.contains("holds nine with up to 4 stones a side, not twelve"), "{errors}");
    let errors = refusal(&["pack", "--solution", solved_six(), "--out", &empty]);
    assert!(errors.contains("six has no pack"), "{errors}");
}

#[test]
fn uci_plays_from_a_solution_where_it_has_no_tables() {
    let solution = Solution::open(solved_smallest_endings().0.as_ref()).unwrap();
    let distance = |position: &Position| solution.value(position).unwrap().distance();
    let is_long = |it: &Position| solution.is_win(it).unwrap() && distance(it) > Some(10);
    let position = endings().find(is_long).unwrap();
    let input = format!("position fen {position}\ngo depth 1\n");
    let (arguments, no_data) =
        (["uci", "--solution", &solved_smallest_endings().0], folder("no-data"));
    let run = morris_with(&arguments, input.as_bytes(), Some(no_data.as_ref()));
    let turn = position.parse_turn(run.output.split_whitespace().last().unwrap()).unwrap();
    assert_eq!(distance(&position.after(turn)), distance(&position).map(|turns| turns - 1));
}
