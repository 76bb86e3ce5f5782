//! From the bytes of a file to text.

use super::{MAX_RECORD_BYTES, RecordError};

/// Windows-1254's bytes 0x80 to 0x9F. Those that it leaves out are the replacement character.
const WINDOWS_PUNCTUATION: &str =
    "€\u{FFFD}‚ƒ„…†‡ˆ‰Š‹Œ\u{FFFD}\u{FFFD}\u{FFFD}\u{FFFD}‘’“”•–—˜™š›œ\u{FFFD}\u{FFFD}Ÿ";

/// Decodes UTF-8, UTF-16 and UTF-32, with or without a byte order mark, and Windows-1254.
pub fn decode(bytes: &[u8]) -> Result<String, RecordError> {
    if bytes.len() > MAX_RECORD_BYTES {
        return Err(RecordError::TooLarge);
    }
    decode_any_length(bytes)
}

#[doc(hidden)]
pub fn decode_any_length(bytes: &[u8]) -> Result<String, RecordError> {
    let mut text = match bytes {
        [0xEF, 0xBB, 0xBF, ..] => String::from_utf8_lossy(bytes).into_owned(),
        [0xFF, 0xFE, 0, 0, ..] | [1..=255, 0, 0, 0, ..] => utf32(bytes, u32::from_le_bytes),
        [0, 0, 0xFE, 0xFF, ..] | [0, 0, 0, 1..=255, ..] => utf32(bytes, u32::from_be_bytes),
        _ if bytes.starts_with(&[0xFF, 0xFE]) || mostly_zero(bytes, 1) => {
            utf16(bytes, u16::from_le_bytes)
        }
        _ if bytes.starts_with(&[0xFE, 0xFF]) || mostly_zero(bytes, 0) => {
            utf16(bytes, u16::from_be_bytes)
        }
        _ => str::from_utf8(bytes)
            .map_or_else(|_| bytes.iter().map(|&byte| windows_1254(byte)).collect(), str::to_owned),
    };
    // Old editors pad a file, or close it with Ctrl-Z.
    text.truncate(text.trim_end_matches(['\0', '\x1A']).len());
    if text.contains('\0') {
        return Err(RecordError::NotText);
    }
    Ok(text.trim_start_matches('\u{FEFF}').to_owned())
}

/// Whether every second byte from `first` looks like the high half of Latin text in UTF-16.
fn mostly_zero(bytes: &[u8], first: usize) -> bool {
    let zeros = |first| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    zeros(first) > zeros(1 - first) + bytes.len() / 8 + usize::from(bytes.len() < 4)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> String {
    let units = bytes.as_chunks().0.iter().map(|&four| unit(four));
    units.map(|unit| char::from_u32(unit).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn windows_1254(byte: u8) -> char {
    match byte {
        0x80..=0x9F => WINDOWS_PUNCTUATION
            .chars()
            .nth(usize::from(byte - 0x80))
            .unwrap_or(char::REPLACEMENT_CHARACTER),
        0xD0 => 'Ğ',
        0xDD => 'İ',
        0xDE => 'Ş',
        0xF0 => 'ğ',
        0xFD => 'ı',
        0xFE => 'ş',
        _ => byte.into(),
    }
}

/// The text with one kind of line end, and without the colour codes of a terminal.
pub(super) fn plain(text: &str) -> String {
    let mut parts = text.split("\x1B[");
    let first = parts.next().unwrap_or_default();
    let uncoloured = parts.map(|part| {
        let rest = part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        rest.strip_prefix('m').unwrap_or(part)
    });
    let text: String = std::iter::once(first).chain(uncoloured).collect();
    text.replace("\r\n", "\n").replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n")
}
