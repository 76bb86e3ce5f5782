//! A place in a text, which sees past case, typography and invisible characters.

/// The plain lower-case character that a typed or typeset one stands for.
pub fn fold(c: char) -> char {
    match c {
        '\n' => c,
        _ if c.is_whitespace() || c.is_control() => ' ',
        _ if c.is_ascii() => c.to_ascii_lowercase(),
        '‐'..='―' | '−' => '-',
        '×' | '✕' | '✖' | '⨯' => 'x',
        '“' | '”' | '„' | '«' | '»' => '"',
        '‘' | '’' => '\'',
        '…' | '。' => '.',
        'İ' | 'ı' => 'i',
        'Ş' | 'ş' => 's',
        'Ç' | 'ç' => 'c',
        'Ü' | 'ü' => 'u',
        // The full-width forms of East Asian keyboards run parallel to ASCII.
        '！'..='～' => char::from_u32(u32::from(c) - 0xFEE0).map_or(c, fold),
        _ => c,
    }
}

pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}')
}

/// It is copied to look ahead, and the copy replaces it when what follows fits.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    text: &'a str,
    pub offset: usize,
    pub line: u32,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut cursor = Self { text, offset: 0, line: 1 };
        cursor.pass_invisible();
        cursor
    }

    /// The next character, folded.
    pub fn peek(&self) -> Option<char> {
        self.rest().chars().next().map(fold)
    }

    /// Moves on by one character, and returns it folded.
    pub fn bump(&mut self) -> Option<char> {
        let c = self.rest().chars().next()?;
        self.offset += c.len_utf8();
        self.line += u32::from(c == '\n');
        self.pass_invisible();
        Some(fold(c))
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    /// The text from an earlier place to here, as it is written.
    pub fn since(&self, start: Self) -> &'a str {
        &self.text[start.offset..self.offset]
    }

    pub fn follows_space(&self) -> bool {
        self.text[..self.offset].chars().next_back().is_none_or(char::is_whitespace)
    }

    /// Keeps what `read` consumes only if it succeeds.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let value = read(&mut ahead)?;
        *self = ahead;
        Some(value)
    }

    pub fn take_if(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        self.peek().filter(|&c| wanted(c)).and_then(|_| self.bump())
    }

    pub fn skip_while(&mut self, wanted: impl Fn(char) -> bool) {
        while self.take_if(&wanted).is_some() {}
    }

    /// Skips spaces and line breaks.
    pub fn skip_gap(&mut self) {
        self.skip_while(char::is_whitespace);
    }

    pub fn skip_line(&mut self) {
        self.skip_while(|c| c != '\n');
    }

    /// Consumes `pattern`, which a line break may cut anywhere. Its spaces match any gap, or none.
    pub fn eat(&mut self, pattern: &str) -> Option<()> {
        self.attempt(|ahead| {
            for (index, expected) in pattern.char_indices() {
                if expected == ' ' {
                    ahead.skip_gap();
                    continue;
                }
                if index > 0 {
                    ahead.take_if(|c| c == '\n');
                }
                ahead.take_if(|c| c == expected)?;
            }
            Some(())
        })
    }

    pub fn eat_any(&mut self, patterns: &[&str]) -> Option<()> {
        patterns.iter().find_map(|pattern| self.eat(pattern))
    }

    /// A whole run of at most `most_digits` digits.
    pub fn integer(&mut self, most_digits: u32) -> Option<u32> {
        self.attempt(|ahead| {
            let (mut value, mut digits) = (0, 0);
            while let Some(digit) = ahead.peek().and_then(|c| c.to_digit(10)) {
                (digits < most_digits).then(|| ahead.bump())?;
                (value, digits) = (value * 10 + digit, digits + 1);
            }
            (digits > 0).then_some(value)
        })
    }

    fn pass_invisible(&mut self) {
        self.offset = self.text.len() - self.rest().trim_start_matches(is_invisible).len();
    }
}
