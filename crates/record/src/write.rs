//! Writing PGN in the form that Sanmill reads.

use rules::{Game, MoveLimit, Notation, Outcome, Rules, Side, Switch, Variant};

use super::cursor::fold;
use super::tags::{self, key};
use super::{Mark, NodeId, Score, Study, Tags, fen};

const LINE_WIDTH: usize = 79;
/// Sanmill reads points as numbers wherever the site is PlayOK, so that one is never written.
const SITE: &str = "Site";

/// A game as PGN.
///
/// `Event`, `Date` (as `2026.03.11`), `Round`, `White` and `Black` come from `given`, and so does
/// `Result` for a game that has no ending.
/// `ending` is a resignation, agreement or loss on time; the game knows its other endings.
pub fn write(game: &Game, given: &Tags, ending: Option<Outcome>) -> String {
    pgn(&Study::new(game, &Tags::default(), None), header(game, given, ending), Notation::Letters)
}

impl Study {
    /// As PGN, with every tag, comment, glyph, drawing and variation.
    pub fn pgn(&self) -> String {
        self.pgn_in(Notation::Letters)
    }

    /// The same, with its turns in a notation that its board has.
    pub fn pgn_in(&self, notation: Notation) -> String {
        let (game, given) = (self.game(), self.tags());
        let mut header = header(&game, given, given.ending().filter(|_| game.outcome().is_none()));
        if notation == Notation::Rings {
            header.push((tags::NOTATION, "Rings".to_owned()));
        }
        let own: Vec<String> = header.iter().map(|(name, _)| key(name)).collect();
        for (name, value) in given.all() {
            match own.iter().position(|own| *own == key(name)) {
                None => header.push((name, value.to_owned())),
                Some(index) => match header[index].0 {
                    SITE if key(value).contains("playok") => {
                        header.push(("OriginalSite", value.to_owned()))
                    }
                    SITE | tags::TERMINATION => header[index].1 = value.to_owned(),
                    _ => {}
                },
            }
        }
        pgn(self, header, notation)
    }

    /// Whether [`write`] would leave anything of it out.
    pub fn is_more_than_a_game(&self) -> bool {
        self.pgn() != write(&self.game(), self.tags(), self.ending())
    }
}

fn header<'a>(game: &Game, given: &Tags, ending: Option<Outcome>) -> Vec<(&'a str, String)> {
    let outcome = ending.or(game.outcome());
    let score = outcome.map_or(given.result().unwrap_or(Score::Unfinished).id(), Outcome::score);
    let given = |name, unknown| (name, given.get(name).unwrap_or(unknown));
    let (start, rules) = (fen::write(&game.start(), game.counters()), game.rules());
    let id = rules.to_string();
    let mut header = vec![
        given("Event", "?"),
        (SITE, "Dokuz Taş"),
        given("Date", "????.??.??"),
        given("Round", "-"),
        given("White", "?"),
        given("Black", "?"),
        (tags::RESULT, score),
        (tags::VARIANT, variant_name(rules)),
        (tags::RULES, &id),
    ];
    if game.limit() != MoveLimit::default() {
        header.push((tags::MOVE_LIMIT, game.limit().id()));
    }
    header.extend(outcome.map(|outcome| (tags::TERMINATION, outcome.reason.id())));
    if game.is_set_up() {
        header.extend([("SetUp", "1"), (tags::FEN, &start)]);
    }
    header.into_iter().map(|(name, value)| (name, value.to_owned())).collect()
}

/// Sanmill goes by this name alone, and by its own settings where it does not know the name. To it,
/// Nine and Twelve Men's Morris have flying.
fn variant_name(rules: Rules) -> &'static str {
    let sanmills_twelve = Rules::from(Variant::Twelve).toggled(Switch::FullWhiteLoses, true);
    match rules.preset() {
        Some(preset) => preset.english_name(),
        None if rules == Variant::NineNoFlying.into() => "Nine Men's Morris, no flying",
        None if rules == Variant::TwelveNoFlying.into() => "Twelve Men's Morris, no flying",
        None if rules.is_plain() || rules == sanmills_twelve => {
            rules.variant().rules().english_name
        }
        None => "Custom",
    }
}

fn pgn(study: &Study, header: Vec<(&str, String)>, notation: Notation) -> String {
    let score = header.iter().filter(|(name, _)| *name == tags::RESULT).take(1);
    let start = &study[NodeId::START];
    let before = start.annotation.braced(start.position.board());
    let words = before
        .into_iter()
        .chain(lines(study, notation))
        .chain(score.map(|(_, score)| score.clone()));
    header.iter().map(|(name, value)| tag_line(name, value)).collect::<String>()
        + "\n"
        + &wrapped(words)
}

fn tag_line(name: &str, value: &str) -> String {
    // The reader takes curly quotes for straight ones, so near a bracket they could end the value.
    let has_bracket = value.chars().any(|c| fold(c) == ']');
    let escaped = value.chars().flat_map(|c| {
        let is_special = c == '\\' || c == '"' || (has_bracket && fold(c) == '"');
        is_special.then_some('\\').into_iter().chain([c])
    });
    format!("[{name} \"{}\"]\n", escaped.collect::<String>())
}

/// Its turns, in the pieces between which a line may break. A comment is one, so that it reads back
/// the same.
pub(super) fn lines(study: &Study, notation: Notation) -> Vec<String> {
    let board = study[NodeId::START].position.board();
    let mut words = Vec::<String>::new();
    // Black's turn has a number only where it does not follow White's at once.
    let (mut opening, mut follows_turn) = ("", false);
    for mark in study.outline() {
        let id = match mark {
            Mark::Turn(id) => id,
            Mark::Open => {
                (opening, follows_turn) = ("(", false);
                continue;
            }
            Mark::Close => {
                if let Some(word) = words.last_mut() {
                    word.push(')');
                }
                follows_turn = false;
                continue;
            }
        };
        let (node, number) = (&study[id], study.move_number(id));
        let mut word = std::mem::take(&mut opening).to_owned();
        if !node.annotation.lead.is_empty() {
            words.push(format!("{}{{{}}}", std::mem::take(&mut word), node.annotation.lead));
        }
        match study[node.parent].position.side_to_move() {
            Side::White => word += &format!("{number}. "),
            Side::Black if follows_turn => {}
            Side::Black => word += &format!("{number}... "),
        }
        word.extend(node.turn.map(|turn| notation.turn(board, turn)));
        for (index, glyph) in node.annotation.glyphs.iter().enumerate() {
            word += &if index == 0 && glyph.judges_turn() {
                glyph.sign()
            } else {
                format!(" ${}", glyph.0)
            };
        }
        let comment = node.annotation.braced(board);
        follows_turn = comment.is_none() && study.next_move_number(id) == number;
        words.extend([word].into_iter().chain(comment));
    }
    words
}

fn wrapped(words: impl Iterator<Item = String>) -> String {
    let (mut text, mut line_start) = (String::new(), 0);
    for word in words {
        if text.len() - line_start + 1 + word.len() > LINE_WIDTH {
            text.push('\n');
            line_start = text.len();
        } else if !text.is_empty() {
            text.push(' ');
        }
        text.push_str(&word);
    }
    text + "\n"
}
