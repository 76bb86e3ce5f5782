//! Text that was cut at a fixed column. A break inside PlayOK's `23` reads as `2 3`, and only the
//! margin tells the two apart.

/// The text without the breaks that part two digits at the margin, if it seems to have a margin.
pub fn rejoined(text: &str) -> Option<String> {
    let width = text.lines().map(|line| line.chars().count()).max()?;
    let is_full = |line: &str| line.chars().count() == width;
    text.lines().filter(|line| is_full(line)).nth(1)?;
    let is_digit = |c: char| c.is_ascii_digit();
    let lines = text.lines().zip(text.lines().skip(1).chain([""])).flat_map(|(line, next)| {
        let is_cut = is_full(line) && line.ends_with(is_digit) && next.starts_with(is_digit);
        [line, if is_cut { "" } else { "\n" }]
    });
    Some(lines.collect())
}
