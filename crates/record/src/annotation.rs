//! What is said and drawn about one turn: comments, glyphs, arrows and circles.

use rules::{Board, Point};

use super::cursor::{Cursor, fold};
use super::shapes;
use super::tags::{in_lines, one_line};

/// A numeric annotation glyph of PGN: 1 is `!`, and 14 a slight edge for White.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph(pub(super) u16);

/// The glyphs that a player can give, each with all its spellings. The first is the one that is
/// shown.
const SIGNS: [(u16, &[&str]); 14] = [
    (3, &["!!", "‼"]),
    (1, &["!"]),
    (5, &["!?", "⁉"]),
    (6, &["?!", "⁈"]),
    (2, &["?"]),
    (4, &["??", "⁇"]),
    (18, &["+−", "+-"]),
    (16, &["±", "+/-"]),
    (14, &["+=", "+/=", "⩲"]),
    (10, &["="]),
    (13, &["∞"]),
    (15, &["=+", "=/+", "⩱"]),
    (17, &["∓", "-/+"]),
    (19, &["−+", "-+"]),
];

/// The other signs of chess books. PGN has a number for each side, and a sign gets White's.
const FURTHER_SIGNS: [(u16, &[&str]); 20] = [
    (7, &["□", "☐", "◻"]),
    (22, &["⨀", "⊙", "ʘ"]),
    (26, &["○", "◯"]),
    (32, &["⟳", "↻"]),
    (36, &["↑"]),
    (40, &["→"]),
    (44, &["=/∞", "=∞", "∞/=", "⯹"]),
    (132, &["⇆", "⇄"]),
    (138, &["⨁", "⊕"]),
    (140, &["∆", "Δ", "△"]),
    (141, &["∇", "▽"]),
    (142, &["⌓", "≥"]),
    (143, &["≤"]),
    (146, &["N", "n"]),
    (239, &["⇔", "↔"]),
    (240, &["⇗", "↗"]),
    (241, &["⊞"]),
    (242, &["⟫"]),
    (243, &["⟪"]),
    (245, &["⊥"]),
];

fn all_signs() -> impl Iterator<Item = &'static (u16, &'static [&'static str])> {
    SIGNS.iter().chain(&FURTHER_SIGNS)
}

impl Glyph {
    /// `?!`
    pub const DUBIOUS: Self = Self(6);
    /// `?`
    pub const MISTAKE: Self = Self(2);
    /// `??`
    pub const BLUNDER: Self = Self(4);

    /// Those that a player can give: six for turns from the best to the worst, then eight for
    /// positions from White's win to Black's.
    pub fn with_signs() -> [Self; 14] {
        SIGNS.map(|(number, _)| Self(number))
    }

    /// Whether it judges the turn, and not the position after it.
    pub fn judges_turn(self) -> bool {
        (1..=6).contains(&self.0)
    }

    /// `!?`, `±`, or `$37` for one that has no sign.
    pub fn sign(self) -> String {
        let known = all_signs().find(|(number, _)| *number == self.0);
        known.map_or_else(|| format!("${}", self.0), |(_, spellings)| spellings[0].to_owned())
    }

    /// Reads the longest spelling that stands here.
    pub(super) fn read(cursor: &mut Cursor) -> Option<Self> {
        // Nearly all that is asked about is a turn or a number.
        cursor.peek().filter(|&c| !c.is_ascii_alphanumeric() || c == 'n')?;
        let numbered = cursor.attempt(|ahead| ahead.eat("$ ").and_then(|()| ahead.integer(3)));
        if let Some(number) = numbered {
            return Some(Self(number as u16));
        }
        let spellings = all_signs().flat_map(|(number, all)| all.iter().map(move |s| (number, s)));
        let here = spellings.filter(|(_, spelling)| { *cursor }.eat(spelling).is_some());
        let (&number, spelling) = here.max_by_key(|(_, spelling)| spelling.len())?;
        // A letter is a sign only where it begins no word.
        let is_letter = spelling.chars().all(char::is_alphabetic);
        cursor.attempt(|ahead| {
            ahead.eat(spelling)?;
            (!is_letter || ahead.peek().is_none_or(shapes::ends_sign)).then_some(Self(number))
        })
    }
}

/// The colour of a drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    /// `G` in PGN.
    Green,
    /// `R`.
    Red,
    /// `B`.
    Blue,
    /// `Y`.
    Yellow,
}

impl Colour {
    /// In the order of their declaration.
    pub const ALL: [Self; 4] = [Self::Green, Self::Red, Self::Blue, Self::Yellow];

    fn letter(self) -> &'static str {
        ["G", "R", "B", "Y"][self as usize]
    }
}

/// An arrow, or a circle if both its points are one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drawing {
    /// What it is drawn in.
    pub colour: Colour,
    /// Its tail and its head.
    pub points: [Point; 2],
}

impl Drawing {
    /// An arrow between two points, or a circle around one.
    pub fn new(colour: Colour, from: Point, to: Point) -> Self {
        Self { colour, points: [from, to] }
    }

    /// Whether it is no arrow.
    pub fn is_circle(self) -> bool {
        self.points[0] == self.points[1]
    }

    /// `Ga1` or `Ra1a4`.
    fn read(text: &str, board: &Board) -> Option<Self> {
        let (letter, points) = text.split_at_checked(1)?;
        let colour = Colour::ALL.into_iter().find(|c| c.letter().eq_ignore_ascii_case(letter))?;
        let points = points.to_ascii_lowercase();
        let (from, to) = points.split_at_checked(2)?;
        Some(Self::new(
            colour,
            board.point(from)?,
            board.point(if to.is_empty() { from } else { to })?,
        ))
    }
}

/// All that is noted of one turn, or of the starting position. Its texts have no braces,
/// since PGN cannot hold them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Annotation {
    /// A comment before the first turn of a variation.
    pub lead: String,
    /// The comment after the turn.
    pub comment: String,
    /// In the order in which they were given.
    pub glyphs: Vec<Glyph>,
    /// At most one for each pair of points.
    pub drawings: Vec<Drawing>,
}

impl Annotation {
    /// Adds a glyph, or removes it if it is there. It replaces the other signs of its kind.
    pub fn toggle_glyph(&mut self, glyph: Glyph) {
        let had_it = self.glyphs.contains(&glyph);
        let is_rival = |other: &Glyph| {
            other.judges_turn() == glyph.judges_turn() && Glyph::with_signs().contains(other)
        };
        self.glyphs.retain(|other| *other != glyph && !is_rival(other));
        if !had_it {
            self.glyphs.push(glyph);
        }
        self.glyphs.sort_by_key(|glyph| !glyph.judges_turn());
    }

    /// Adds a drawing, or removes it if it is there in that colour.
    pub fn toggle_drawing(&mut self, drawing: Drawing) {
        match self.drawings.iter().position(|other| *other == drawing) {
            Some(index) => _ = self.drawings.remove(index),
            None => self.draw(drawing),
        }
    }

    fn draw(&mut self, drawing: Drawing) {
        self.drawings.retain(|other| other.points != drawing.points);
        self.drawings.push(drawing);
    }

    /// Brings its texts into the form that PGN gives back, and takes the drawings out of them.
    pub(super) fn tidy(&mut self, board: &Board) {
        let [lead, comment] = [&mut self.lead, &mut self.comment].map(std::mem::take);
        self.lead = self.words_of(&lead, board);
        self.comment = self.words_of(&comment, board);
    }

    /// A command that is not understood, such as `[%clk 0:30]`, stays in the text.
    fn words_of(&mut self, text: &str, board: &Board) -> String {
        let unbraced = text.chars().map(|c| match fold(c) {
            '{' => '(',
            '}' => ')',
            _ => c,
        });
        let (text, mut words) = (unbraced.collect::<String>(), String::new());
        let mut rest = text.as_str();
        while let Some((before, (command, after))) =
            rest.split_once("[%").and_then(|(before, rest)| Some((before, rest.split_once(']')?)))
        {
            match drawings_of(&one_line(command), board) {
                Some(drawings) => {
                    for drawing in drawings {
                        self.draw(drawing);
                    }
                    words.extend([before, " "]);
                }
                None => words.extend([before, "[%", command, "]"]),
            }
            rest = after;
        }
        in_lines(&(words + rest))
    }

    /// `{[%csl Ga1][%cal Ra1a4] comment}`, if there is anything to say.
    pub(super) fn braced(&self, board: &Board) -> Option<String> {
        let mut text = String::new();
        for (command, points) in [("csl", 1), ("cal", 2)] {
            let drawings = self.drawings.iter().filter(|it| it.is_circle() == (points == 1));
            let written = |it: &Drawing| {
                let names = it.points[..points].iter().map(|&point| board.name(point));
                [it.colour.letter()].into_iter().chain(names).collect()
            };
            let list: Vec<String> = drawings.map(written).collect();
            if !list.is_empty() {
                text += &format!("[%{command} {}]", list.join(","));
            }
        }
        let text = [text.as_str(), &self.comment].join(" ");
        (text != " ").then(|| format!("{{{}}}", text.trim()))
    }
}

fn drawings_of(command: &str, board: &Board) -> Option<Vec<Drawing>> {
    let list = command.strip_prefix("cal ").or(command.strip_prefix("csl "))?;
    let items = list.split([',', ' ']).filter(|item| !item.is_empty());
    items.map(|item| Drawing::read(item, board)).collect()
}
