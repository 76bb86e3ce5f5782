//! Links: a game written in the fragment of the page's address. See `docs/guide/links-and-records.md`.

pub(crate) mod values;

use rules::{
    BySide, Counters, Game, MoveLimit, Outcome, Position, Reason, Rules, Side, Turn, TurnError,
};
use texts::Locale;

pub use self::values::LinkError;
use self::values::{quoted, read_text, read_value, token, write_text};
use crate::fields::{self, FieldWriter, Fields};
use crate::{Counts, GameId, GameTags, Player, SavedGame, Seats, StatedResult};

const GAME_KEYS: [&str; 10] =
    ["variant", "position", "limit", "moves", "white", "black", "end", "offer", "game", "from"];
/// Keys that ask something of the page, and leave its board alone.
const PAGE_KEYS: [&str; 4] = ["lang", "screen", "lesson", "puzzle"];
/// More than an id has.
const MOST_PARTS: usize = 32;
const SIDE_IDS: BySide<&str> = BySide { white: "white", black: "black" };
const NAME_KEYS: BySide<&str> = BySide { white: "white-name", black: "black-name" };
const ENDINGS: [(&str, Outcome); 5] = [
    ("agreed", Outcome::draw(Reason::Agreement)),
    ("white-resigned", Outcome::win(Side::Black, Reason::Resignation)),
    ("black-resigned", Outcome::win(Side::White, Reason::Resignation)),
    ("white-time", Outcome::win(Side::Black, Reason::Time)),
    ("black-time", Outcome::win(Side::White, Reason::Time)),
];

/// What a fragment asks of the page.
#[derive(Debug, PartialEq, Eq)]
pub struct Address {
    /// For this visit.
    pub language: Option<Locale>,
    /// The value of `puzzle=`, unchecked.
    pub puzzle: Option<String>,
    /// The value of `live=`, unchecked. The other keys are then the terms of a live game.
    pub live: Option<String>,
    /// It carries a study, for [`packing::read_link`](crate::study::packing::read_link).
    pub is_study: bool,
    /// Its identity is the default one if the link gives none. Its sender is the friend, and none
    /// of this device's people sits in it.
    pub game: Option<Result<SavedGame, LinkError>>,
}

/// Reads a fragment, with or without its `#`.
pub fn read(fragment: &str) -> Address {
    let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
    let fields = Fields::new(fragment);
    let language = token(&fields, "lang").and_then(|tag| Locale::from_tag(&tag));
    let puzzle = fields.has("puzzle").then(|| token(&fields, "puzzle").unwrap_or_default());
    let names_game = GAME_KEYS.iter().any(|key| fields.has(key));
    let live = token(&fields, "live");
    let is_study = fields.has("study");
    let game = if live.is_some() || is_study {
        None
    } else if names_game {
        Some(read_game(&fields).and_then(|mut saved| {
            let sender = read_value(&fields, "from", side_from_id)?;
            if let Some(sender) = sender.filter(|_| saved.seats.are_both_here()) {
                saved.seats[sender] = Player::Friend;
            }
            Ok(saved)
        }))
    } else if fragment.is_empty() || PAGE_KEYS.iter().any(|key| fields.has(key)) {
        None
    } else {
        Some(Err(LinkError::NotALink(quoted(fragment))))
    };
    Address { language, puzzle, live, is_study, game }
}

/// The fragment, without `#`, that opens a game. It has the game's names, so one that leaves the
/// page is made of what [`People::conceal`](crate::people::People::conceal) gives.
pub fn game(saved: &SavedGame) -> String {
    let mut out = FieldWriter::default();
    write_game(&mut out, saved);
    // An onlooker passes on the link that they were given.
    let sender = |side: Side| if saved.seats.are_nobodys() { side.opponent() } else { side };
    out.put("from", saved.seats.facing_friend().map(sender).map_or("", side_id));
    out.0
}

/// The fragment, without `#`, that opens a position for two people.
pub fn position(position: &Position) -> String {
    let start = Game::from_position(*position, MoveLimit::default());
    game(&SavedGame::new(start, Seats::default()))
}

pub(crate) fn write_game(out: &mut FieldWriter, saved: &SavedGame) {
    let (game, rules) = (&saved.game, saved.game.rules());
    out.put("variant", rules);
    if game.is_set_up() {
        out.put("position", game.start().to_string().replace(' ', "_"));
        let Counters { move_number, quiet_turns } = game.counters();
        out.put_if(move_number > 1, "number", move_number);
        out.put_if(quiet_turns > 0, "quiet", quiet_turns);
    }
    out.put_if(game.limit() != MoveLimit::default(), "limit", game.limit().id());
    out.put("moves", comma_list(game.turns().iter().map(|turn| turn.notation(rules.board()))));
    for side in Side::BOTH {
        out.put(SIDE_IDS[side], saved.seats[side].link_id());
        write_text(out, NAME_KEYS[side], &saved.names[side]);
    }
    out.put("end", saved.ending.map_or("", ending_id));
    out.put("offer", saved.draw_offer.map_or("", side_id));
    write_text(out, "date", &saved.tags.date);
    write_text(out, "event", &saved.tags.event);
    write_text(out, "round", &saved.tags.round);
    out.put("result", saved.stated_result.map_or("", StatedResult::score));
    if let Some(Counts { rewinds, retakes, offers: BySide { white, black } }) = saved.counts {
        out.put("sync", format_args!("{retakes},{white},{black}"));
        out.put_if(rewinds > 0, "rewinds", rewinds);
    }
    out.put_if(saved.id != GameId::default(), "game", saved.id);
}

pub(crate) fn read_game(fields: &Fields) -> Result<SavedGame, LinkError> {
    let rules = read_rules(fields)?;
    let start = match token(fields, "position") {
        Some(text) => {
            Position::parse(rules, &text.replace(['_', '+'], " ")).map_err(LinkError::Position)?
        }
        None => Position::start(rules),
    };
    let limit = read_value(fields, "limit", MoveLimit::from_id)?.unwrap_or_default();
    let count = |key| read_value(fields, key, |text| text.parse().ok());
    let counters = Counters {
        move_number: count("number")?.unwrap_or(1),
        quiet_turns: count("quiet")?.unwrap_or(0),
    };
    let mut saved = SavedGame::new(Game::taken_up(start, limit, counters), read_players(fields)?);
    saved.names = read_names(fields);
    let id = read_value(fields, "game", GameId::parse)?;
    let moves = token(fields, "moves").unwrap_or_default().to_ascii_lowercase();
    for text in moves.split([',', ' ', '+']).filter(|text| !text.is_empty()) {
        if let Err(cause) = play(&mut saved.game, text) {
            let text = quoted(text);
            return Err(LinkError::Turn { text, cause, before: Box::new(saved) });
        }
    }
    saved.id = id.unwrap_or_default();
    let open = saved.game.position().outcome().is_none();
    saved.ending = read_value(fields, "end", ending_from_id)?.filter(|_| open);
    saved.draw_offer =
        read_value(fields, "offer", side_from_id)?.filter(|_| saved.outcome().is_none());
    saved.counts = read_counts(fields)?;
    saved.stated_result = read_stated_result(fields)?;
    saved.tags = read_tags(fields);
    Ok(saved)
}

fn read_counts(fields: &Fields) -> Result<Option<Counts>, LinkError> {
    let [rewinds] = read_value(fields, "rewinds", fields::numbers)?.unwrap_or_default();
    let sync = read_value(fields, "sync", fields::numbers)?;
    Ok(sync.map(|[retakes, white, black]| Counts {
        rewinds,
        retakes,
        offers: BySide { white, black },
    }))
}

pub(crate) fn read_stated_result(fields: &Fields) -> Result<Option<StatedResult>, LinkError> {
    read_value(fields, "result", StatedResult::from_score)
}

pub(crate) fn read_tags(fields: &Fields) -> GameTags {
    let text = |key| read_text(fields, key);
    GameTags { date: text("date"), event: text("event"), round: text("round") }
}

fn play(game: &mut Game, text: &str) -> Result<(), TurnError> {
    Ok(game.play_on(Turn::parse(game.rules(), text)?)?)
}

/// The error keeps the parts of the id apart, so that a message can name the one at fault.
pub(crate) fn read_rules(fields: &Fields) -> Result<Rules, LinkError> {
    let id = token(fields, "variant").map(|id| id.replace('+', " "));
    let Some(id) = id else { return Ok(Rules::default()) };
    id.to_ascii_lowercase().parse().map_err(|_| {
        let parts = id.split(',').take(MOST_PARTS).map(quoted);
        LinkError::Value { key: "variant", value: comma_list(parts) }
    })
}

pub(crate) fn read_players(fields: &Fields) -> Result<Seats, LinkError> {
    let player = |key| read_value(fields, key, Player::from_link_id).map(Option::unwrap_or_default);
    Ok(Seats::new(Side::White, player(SIDE_IDS.white)?, player(SIDE_IDS.black)?))
}

pub(crate) fn read_names(fields: &Fields) -> BySide<String> {
    BySide::from_fn(|side| read_text(fields, NAME_KEYS[side]))
}

pub(crate) fn comma_list(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(",")
}

pub(crate) fn side_id(side: Side) -> &'static str {
    SIDE_IDS[side]
}

pub(crate) fn side_from_id(id: &str) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| SIDE_IDS[side] == id)
}

/// Empty for the endings that the board gives.
pub(crate) fn ending_id(ending: Outcome) -> &'static str {
    ENDINGS.iter().find(|(_, outcome)| *outcome == ending).map_or("", |(id, _)| id)
}

pub(crate) fn ending_from_id(id: &str) -> Option<Outcome> {
    ENDINGS.iter().find(|(name, _)| *name == id).map(|(_, outcome)| *outcome)
}
