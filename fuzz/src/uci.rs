//! Any script ends, every line of the answer is UCI, and each `go` gets one `bestmove`.

use std::io::Cursor;

use cli::converse;

const ANSWERS: [&str; 6] = ["id", "option", "uciok", "readyok", "info", "bestmove"];

pub fn check(bytes: &[u8]) {
    let lines = bytes.split(|&byte| byte == b'\n').map(|line| record::decode(line, None).text);
    let text =
        lines.map(|line| line.replace('\n', " ") + "\n").collect::<String>().to_ascii_lowercase();
    let is_large = |line: &str| line.bytes().filter(u8::is_ascii_digit).count() > 2;
    // Gigabytes for the hash table are the user's right, and `quit` would hide the closing `stop`.
    if text.split('\n').any(|line| line.contains("hash") && is_large(line)) || text.contains("quit")
    {
        return;
    }
    let script = [b"setoption name Level value 1\n", bytes, b"\nstop\nquit\n"].concat();
    let mut output = Vec::new();
    converse(Cursor::new(script), &mut output).unwrap();
    let output = String::from_utf8(output).unwrap();
    assert!(first_words(&output).all(|word| ANSWERS.contains(&word)), "{output}");
    let count = |text, wanted| first_words(text).filter(|&word| word == wanted).count();
    assert_eq!(count(&output, "bestmove"), count(&text, "go"), "{output}");
}

fn first_words(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').filter_map(|line| line.split_whitespace().next())
}
