use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use cli::{Solution, block_contents, shipped};
use engine::tables::plan;
use rules::{Value, Variant};

use crate::common::{position, rows};
use crate::{MORRIS, folder, morris, refusal, solved_six, solved_smallest_endings};

fn assert_small_values(variant: &str, path: &str) {
    let solution = Solution::open(Path::new(path)).unwrap();
    let rows = rows(include_str!("../data/small-values.tsv"));
    let rows: Vec<_> = rows.iter().filter(|row| row[0] == variant).collect();
    assert!(rows.len() > 20);
    for row in rows {
        let value = solution.value(&position(variant, row[1])).unwrap();
        assert_eq!(value, row[2].parse::<Value>().unwrap(), "{}", row[1]);
    }
}

/// Returns how many of the shipped files the solution gives, byte for byte.
fn assert_regenerates(path: &str, variant: Variant, most_stones: u8) -> usize {
    let solution = Solution::open(Path::new(path)).unwrap();
    let is_solved = |part: &plan::Part| {
        let plan::Subspace { hands, stones, .. } = part.subspace;
        solution.scope().is_whole() || hands == [0, 0] && stones.iter().all(|&n| n <= most_stones)
    };
    let mut blocks = plan::blocks(variant);
    blocks.retain(|block| block.parts.iter().all(is_solved));
    for block in &blocks {
        let fresh = block.file.seal(&block_contents(&solution, block).unwrap());
        assert!(fresh == *shipped::read(&block.file).unwrap(), "{} differs", block.file);
    }
    blocks.len()
}

#[test]
fn both_games_of_three_match_the_reference_and_pass_the_whole_forward_check() {
    for (variant, start) in [("three", "draw"), ("three-diagonals", "win 9")] {
        let path = folder(variant);
        let output =
            morris(&["solve", "--variant", variant, "--solution", &path, "--check", "all"]);
        assert!(output.contains(&format!("empty board: {start}\n")), "{output}");
        assert_small_values(variant, &path);
    }
}

#[test]
fn six_matches_the_reference_and_gives_the_shipped_files() {
    assert_small_values("six", solved_six());
    assert_eq!(assert_regenerates(solved_six(), Variant::Six, 6), 2);
}

#[test]
fn the_smallest_endings_of_nine_match_the_published_counts_and_give_the_shipped_files() {
    let (path, output) = solved_smallest_endings();
    let mut published = rows(include_str!("../data/subspace-counts.tsv"));
    published.retain(|row| row[0] <= "4" && row[1] <= "4");
    assert_eq!(rows(output)[..4], published);
    assert_eq!(assert_regenerates(path, Variant::Nine, 4), 2);
    let beyond = Solution::open(Path::new(&path)).unwrap();
    let error =
        beyond.value(&position("nine", "WWW/W.W/.../....../.../.../BBB w 0 0")).unwrap_err();
    assert!(error.to_string().contains("lacks"), "{error}");
}

#[test]
fn a_run_that_is_killed_resumes_and_ends_with_the_same_files() {
    let path = folder("killed");
    let arguments = ["solve", "--variant", "six", "--solution", &path, "--check", "10"];
    for distance in ["003", "008", "031"] {
        let mut command = Command::new(MORRIS);
        let mut child = command.args(arguments).stdout(Stdio::null()).spawn().unwrap();
        let journal = Path::new(&path).join(format!("journal-{distance}"));
        while !journal.exists() && child.try_wait().unwrap().is_none() {
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        child.kill().unwrap();
        child.wait().unwrap();
    }
    morris(&arguments);
    for entry in fs::read_dir(solved_six()).unwrap().map(Result::unwrap) {
        let resumed = fs::read(Path::new(&path).join(entry.file_name())).unwrap();
        assert!(resumed == fs::read(entry.path()).unwrap(), "{entry:?} differs");
    }
}

#[test]
fn damaged_cut_and_misplaced_files_are_refused_and_made_again_once_deleted() {
    let path = folder("damaged");
    let arguments = ["solve", "--variant", "three", "--solution", &path];
    let output = morris(&arguments);
    let file = Path::new(&path).join("wins-0-0");
    let whole = fs::read(&file).unwrap();
    let mut changed = whole.clone();
    changed[9] ^= 1;
    let misplaced = fs::read(Path::new(&path).join("losses-0-0")).unwrap();
    for bytes in [&changed, &whole[..whole.len() - 1], &misplaced, &[]] {
        fs::write(&file, bytes).unwrap();
        assert!(refusal(&arguments).contains("wins-0-0 is damaged"));
    }
    fs::remove_file(&file).unwrap();
    assert_eq!(morris(&arguments), output);
}

#[test]
fn requests_that_cannot_be_met_name_their_cause() {
    let path = folder("refused");
    let solve = |more: &[&str]| refusal(&[&["solve", "--solution", &path], more].concat());
    assert!(solve(&["--variant", "six", "--max-stones", "7"]).contains("only 6 stones"));
    assert!(solve(&["--variant", "lasker"]).contains("mixes placing and moving"));
    assert!(solve(&["--check", "some"]).contains("a number or `all`"));
    assert!(refusal(&["train", "--solution", &path]).contains("run `morris solve`"));
    morris(&["solve", "--variant", "three", "--solution", &path]);
    assert!(solve(&["--variant", "six"]).contains("holds three"));
    let other_run = fs::File::open(Path::new(&path).join("scope.json")).unwrap();
    other_run.lock().unwrap();
    assert!(solve(&["--variant", "three"]).contains("another `morris solve`"));
}

#[test]
fn the_finishing_benchmark_tells_a_strong_level_from_a_weak_one() {
    let output =
        morris(&["bench-finishing", "r300", "r1500", "--wins", "20", "--solution", solved_six()]);
    let finished = |row: usize| {
        output.lines().nth(row).unwrap().split('\t').nth(2).unwrap().parse::<u32>().unwrap()
    };
    assert!(finished(1) < 19 && finished(2) >= 19, "{output}");
}
