//! Reading UCI commands. Their words arrive in lower case.

use std::str::FromStr;

use anyhow::{Context, Result, anyhow, bail, ensure};
use engine::Level;
use rules::{Game, MoveLimit, Position, Rules, Side, Turn};

use crate::playing::budget::Budget;

pub const MOST_HASH_MEGABYTES: usize = 4096;
pub const MOST_LINES: usize = 256;
/// The turns that a clock is expected to have to last, when the command does not say.
const TURNS_TO_GO: u64 = 25;
/// Any of these ends the list of `searchmoves`.
const GO_WORDS: &str =
    "searchmoves ponder wtime btime winc binc movestogo depth nodes mate movetime infinite";

pub enum Setting {
    Variant(Rules),
    Level(Level),
    LimitStrength(bool),
    Elo(u16),
    Seed(u64),
    Hash(usize),
    MoveLimit(MoveLimit),
    Ponder(bool),
    MultiPv(usize),
}

impl Setting {
    /// Reads what follows `setoption`.
    pub fn parse(words: &[&str]) -> Result<Self> {
        let (name, value) = match *words {
            ["name", "variant", "value", ref id @ ..] if !id.is_empty() => {
                return Ok(Self::Variant(id.join(" ").parse()?));
            }
            ["name", name, "value", value] => (name, value),
            _ => bail!("an option is set like this: setoption name Level value 3"),
        };
        Ok(match name {
            "level" => Self::Level(value.parse()?),
            "uci_limitstrength" => Self::LimitStrength(switch("UCI_LimitStrength", value)?),
            "uci_elo" => {
                let (rating, range) = (number("UCI_Elo", Some(value))?, Level::RATED);
                ensure!(
                    range.contains(&rating),
                    "UCI_Elo is {} to {}, not {value}",
                    range.start(),
                    range.end()
                );
                Self::Elo(rating)
            }
            "seed" => Self::Seed(number("Seed", Some(value))?),
            "hash" => {
                let megabytes = number("Hash", Some(value))?;
                let fits = (1..=MOST_HASH_MEGABYTES).contains(&megabytes);
                ensure!(fits, "Hash is 1 to {MOST_HASH_MEGABYTES} megabytes, not {value}");
                Self::Hash(megabytes)
            }
            "multipv" => {
                let lines = number("MultiPV", Some(value))?;
                ensure!(
                    (1..=MOST_LINES).contains(&lines),
                    "MultiPV is 1 to {MOST_LINES}, not {value}"
                );
                Self::MultiPv(lines)
            }
            "movelimit" => Self::MoveLimit(
                MoveLimit::from_id(value)
                    .with_context(|| format!("MoveLimit is 20, 50 or off, not {value:?}"))?,
            ),
            "ponder" => Self::Ponder(switch("Ponder", value)?),
            _ => bail!("unknown option {name:?}"),
        })
    }
}

/// Reads what follows `position`. Repetition and the move limit are the referee's to call.
pub fn parse_game(words: &[&str], rules: Rules, limit: MoveLimit) -> Result<Game> {
    let mut parts = words.splitn(2, |&word| word == "moves");
    let start = match parts.next() {
        Some(["startpos"]) => Position::start(rules),
        Some(["fen", position @ ..]) => record::read_position(rules, &position.join(" "))?,
        _ => bail!("position needs startpos or fen, and then any moves"),
    };
    let mut game = Game::from_position(start, limit);
    let mut words = parts.next().unwrap_or_default();
    while !words.is_empty() {
        let number = game.turns().len() + 1;
        let turn = take_turn(&mut words, &game.position());
        let turn = turn.map_err(|(text, error)| anyhow!("turn {number}, {text:?}, {error}"))?;
        game.play_on(turn).map_err(|error| anyhow!("turn {number} {error}"))?;
    }
    Ok(game)
}

/// Takes the words of one legal turn, or gives its text and its fault. Sanmill sends a capture as
/// a word of its own: `f6 xf4`.
fn take_turn(words: &mut &[&str], position: &Position) -> Result<Turn, (String, String)> {
    let mut text = String::new();
    while let [word, rest @ ..] = *words {
        // After a turn that fills the board, a capture is the next turn.
        let is_whole = || {
            let turn = position.parse_turn(&text);
            turn.is_ok_and(|turn| position.after(turn).must_take() || position.must_take())
        };
        if !(text.is_empty() || text.ends_with('x') || word.starts_with('x') && !is_whole()) {
            break;
        }
        (text, *words) = (text + word, rest);
    }
    position.parse_turn(&text).map_err(|error| (text, error.to_string()))
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Go {
    pub budget: Budget,
    /// It answers only after `stop`.
    pub is_infinite: bool,
    /// It answers only after `ponderhit` or `stop`.
    pub ponders: bool,
    /// It ends on finding a win within this many moves of the mover.
    pub mate: Option<u64>,
    search_moves: Vec<Turn>,
}

impl Go {
    /// Reads what follows `go`.
    pub fn parse(words: &[&str], position: &Position) -> Result<Self> {
        let (mut go, mover) = (Self::default(), position.side_to_move());
        let (mut clock, mut increment, mut turns_to_go) = (None, 0, TURNS_TO_GO);
        let mut words = words.iter().copied().peekable();
        while let Some(word) = words.next() {
            // A clock that has run out is sent as a negative number.
            let mut time = || number::<i64>(word, words.next()).map(|time| time.max(0) as u64);
            match (word, mover) {
                ("infinite", _) => go.is_infinite = true,
                ("ponder", _) => go.ponders = true,
                ("mate", _) => go.mate = Some(number(word, words.next())?),
                ("searchmoves", _) => {
                    let is_turn = |word: &&str| !GO_WORDS.split(' ').any(|known| known == *word);
                    let listed: Vec<&str> = std::iter::from_fn(|| words.next_if(is_turn)).collect();
                    ensure!(!listed.is_empty(), "searchmoves needs a turn");
                    let mut listed = &listed[..];
                    while !listed.is_empty() {
                        let turn = take_turn(&mut listed, position)
                            .map_err(|(text, error)| anyhow!("searchmoves {text:?} {error}"))?;
                        go.search_moves.push(position.listed(turn));
                    }
                }
                ("movetime", _) => go.budget.milliseconds = Some(number(word, words.next())?),
                ("nodes", _) => go.budget.nodes = Some(number(word, words.next())?),
                ("depth", _) => {
                    let depth: u64 = number(word, words.next())?;
                    go.budget.depth = Some(depth.try_into().unwrap_or(u8::MAX));
                }
                ("wtime", Side::White) | ("btime", Side::Black) => clock = Some(time()?),
                ("winc", Side::White) | ("binc", Side::Black) => increment = time()?,
                ("wtime" | "btime" | "winc" | "binc", _) => _ = time()?,
                ("movestogo", _) => turns_to_go = number::<u64>(word, words.next())?.max(1),
                _ => bail!("go does not take {word:?}"),
            }
        }
        let share = clock.map(|left| (left / turns_to_go + increment).min(left / 2));
        go.budget.milliseconds = go.budget.milliseconds.or(share);
        Ok(go)
    }

    /// The turns of which the best is asked for, unless the level is to play as it usually does.
    pub fn turns_to_search(&self, position: &Position) -> Option<Vec<Turn>> {
        if self.search_moves.is_empty() {
            self.mate.map(|_| position.turns().to_vec())
        } else {
            Some(self.search_moves.clone())
        }
    }
}

fn switch(name: &str, text: &str) -> Result<bool> {
    text.parse().map_err(|_| anyhow!("{name} is true or false, not {text:?}"))
}

fn number<T: FromStr>(name: &str, text: Option<&str>) -> Result<T> {
    let text = text.with_context(|| format!("{name} needs a number"))?;
    text.parse().map_err(|_| anyhow!("{name} needs a whole number, not {text:?}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn milliseconds(line: &str, mover: Side) -> Option<u64> {
        let words: Vec<&str> = line.split(' ').collect();
        let start = Position::start(Rules::default());
        let position = if mover == Side::White { start } else { start.after(start.turns()[0]) };
        Go::parse(&words, &position).unwrap().budget.milliseconds
    }

    #[test]
    fn a_clock_is_shared_out_and_never_spent_whole() {
        assert_eq!(milliseconds("wtime 5000 btime 100 winc 30 binc 900", Side::White), Some(230));
        assert_eq!(milliseconds("wtime 5000 btime 100 winc 30 binc 900", Side::Black), Some(50));
        assert_eq!(milliseconds("wtime 600 movestogo 3", Side::White), Some(200));
        assert_eq!(milliseconds("wtime -4", Side::White), Some(0));
    }
}
