//! Standard output and standard error that cannot be written to.
#![cfg(target_os = "linux")]

use std::process::{Command, Stdio};

use crate::MORRIS;

/// Every write to `/dev/full` fails.
#[test]
fn no_command_panics_when_it_cannot_write() {
    let full = || Stdio::from(std::fs::File::create("/dev/full").unwrap());
    let unread = || Stdio::from(std::io::pipe().unwrap().1);
    let exit_code = |arguments: &str, input: &str, output: Stdio, errors: Stdio| {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, input).unwrap();
        let mut command = Command::new(MORRIS);
        command.args(arguments.split(' ')).stdin(file.reopen().unwrap());
        command.stdout(output).stderr(errors).status().unwrap().code()
    };
    for (arguments, input) in [
        ("replay -", "A title\n1. d6 1-0"),
        ("uci", "uci\ngo infinite\n"),
        ("perft --variant nine --depth 1", ""),
        ("probe --variant three", ".../.../... w 3 3"),
        ("puzzles", ""),
        ("bench --nodes 10", ""),
        ("match 1 1 --games 2", ""),
    ] {
        assert_eq!(exit_code(arguments, input, Stdio::null(), full()), Some(0), "{arguments}");
        assert_eq!(exit_code(arguments, input, full(), full()), Some(1), "{arguments}");
        assert_eq!(exit_code(arguments, input, unread(), unread()), Some(0), "{arguments}");
    }
    for input in ["d6 d6", "d6 * a7 *"] {
        assert_eq!(exit_code("replay -", input, Stdio::null(), full()), Some(1), "{input}");
    }
}
