//! `morris`, run as a user runs it.

#[path = "../common/mod.rs"]
mod common;
mod house;
mod matches;
mod other_packs;
mod pack;
mod probe;
mod proof;
mod records;
mod restated;
mod solver;
mod streams;
mod training;
mod uci;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

const MORRIS: &str = env!("CARGO_BIN_EXE_morris");

struct Run {
    succeeded: bool,
    output: String,
    errors: String,
}

/// Runs `morris` away from the project, as an installed one would be.
fn morris_with(arguments: &[&str], input: &[u8], data: Option<&Path>) -> Run {
    let mut command = Command::new(MORRIS);
    command
        .args(arguments)
        .current_dir(std::env::temp_dir())
        .envs(data.map(|d| ("MORRIS_DATA", d)));
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let ended = child.wait_with_output().unwrap();
    let [output, errors] = [ended.stdout, ended.stderr].map(|b| String::from_utf8(b).unwrap());
    assert!(!errors.contains("panicked"), "{errors}");
    Run { succeeded: ended.status.success(), output, errors }
}

/// Standard output on success, or else standard error.
fn try_morris(arguments: &[&str], input: &[u8]) -> Result<String, String> {
    let run = morris_with(arguments, input, None);
    if run.succeeded { Ok(run.output) } else { Err(run.errors) }
}

fn morris(arguments: &[&str]) -> String {
    try_morris(arguments, b"").unwrap()
}

fn refusal(arguments: &[&str]) -> String {
    try_morris(arguments, b"").unwrap_err()
}

/// An empty folder that outlives the tests, for a look at what failed.
fn folder(name: &str) -> String {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("cli").join(name);
    if path.exists() {
        std::fs::remove_dir_all(&path).unwrap();
    }
    std::fs::create_dir_all(&path).unwrap();
    path.to_str().unwrap().to_owned()
}

/// The folder of a fresh solution of `six`. Some test runners give each test its own process.
fn solved_six() -> &'static str {
    static SIX: OnceLock<String> = OnceLock::new();
    SIX.get_or_init(|| {
        let path = folder(&format!("six-{}", std::process::id()));
        morris(&["solve", "--variant", "six", "--solution", &path, "--check", "200"]);
        path
    })
}

/// The folder of a fresh solution of `nine` up to four stones a side, and what `morris` printed.
fn solved_smallest_endings() -> &'static (String, String) {
    static NINE: OnceLock<(String, String)> = OnceLock::new();
    NINE.get_or_init(|| {
        let path = folder(&format!("nine-{}", std::process::id()));
        let output = morris(&["solve", "--max-stones", "4", "--solution", &path]);
        (path, output)
    })
}
