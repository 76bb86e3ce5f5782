//! The turns within a sentence, whose dashes are no place to break a line.

/// A text in pieces, each with whether it is a slide such as `d6-d5xa1`.
pub fn apart(mut text: &str) -> Vec<(&str, bool)> {
    let is_slide =
        |five: &[u8]| matches!(five, [b'a'..=b'g', b'1'..=b'7', b'-', b'a'..=b'g', b'1'..=b'7']);
    let mut pieces = Vec::new();
    while let Some(start) = text.as_bytes().windows(5).position(is_slide) {
        let mut end = start + 5;
        while let [b'x', b'a'..=b'g', b'1'..=b'7', ..] = text.as_bytes()[end..] {
            end += 3;
        }
        pieces.extend([(&text[..start], false), (&text[start..end], true)]);
        text = &text[end..];
    }
    pieces.push((text, false));
    pieces
}
