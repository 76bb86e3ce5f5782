//! The rules that a record names, in its tags or in Sanmill's settings above the moves.

use rules::{MoveLimit, Preset, Rules, RulesError, Switch, Variant};

use super::cursor::fold;
use super::sanmill::Settings;
use super::tags::{self, MOVE_LIMIT, RULES, VARIANT, key};
use super::{Prose, RecordError, game_names};

/// A name that is none of ours, and has one of these in it, is that of another mill game.
/// Any other, such as Sanmill's `Custom`, says nothing of the rules.
const OTHER_GAMES: &str = "mensmorris menmorris lasker nofly diagonal elfilja mulmulan morabaraba \
                           dooz russian nerenchi gonu zhiqi sanqi shax onetime";
/// Sanmill's move limit, in turns of both players.
const TURN_LIMIT: &str = "NMoveRule";

/// A tag, or a line such as `MayFly = true`.
#[derive(Clone)]
pub struct Statement {
    line: u32,
    pub name: String,
    value: String,
}

impl Statement {
    pub fn new(line: u32, name: &str, value: &str) -> Self {
        Self { line, name: tags::one_line(name), value: tags::one_line(value) }
    }

    /// A setting, a tag that lacks its quotes, or `Variant:` before the name of a game.
    fn from_prose(prose: &Prose) -> Option<Self> {
        let bracketed = prose.text.strip_prefix('[').and_then(|text| text.split_once(' '));
        let (name, value) = bracketed.or_else(|| prose.text.split_once(['=', ':']))?;
        let statement = Self::new(prose.line, name, value.trim_matches([' ', '\'', ']', ',', ';']));
        let is_title = bracketed.is_none()
            && [RULES, VARIANT, MOVE_LIMIT].iter().any(|tag| statement.is(tag))
            && rules_called(value).is_empty();
        (!is_title).then_some(statement)
    }

    fn is(&self, name: &str) -> bool {
        key(&self.name) == key(name)
    }

    fn refusal(&self) -> RecordError {
        let [name, value] = [&self.name, &self.value].map(|text| format!("{text:.60}"));
        RecordError::UnknownRules { line: self.line, name, value }
    }
}

pub struct Ruleset {
    /// The rules that the record allows, likeliest first. Empty if it names none.
    pub candidates: Vec<Rules>,
    pub limit: MoveLimit,
}

/// Whoever chooses the rules also accepts our move limit in place of one that we do not have.
pub fn named(
    statements: &[Statement],
    prose: &[Prose],
    chosen: Option<Rules>,
) -> Result<Ruleset, RecordError> {
    let settings: Vec<Statement> = prose.iter().filter_map(Statement::from_prose).collect();
    let last = |name| {
        let statement = settings.iter().chain(statements).rfind(|s| s.is(name));
        statement.filter(|statement| tags::is_known(&statement.value))
    };
    // Our own records name their rules and their limit, and may have any other tag.
    let is_ours = statements.iter().any(|tag| tag.is(RULES) && as_id(&tag.value).is_ok());
    let sanmills = || last(TURN_LIMIT).filter(|_| !is_ours).map(turn_limit);
    let limit =
        (last(MOVE_LIMIT).map(move_limit)).or_else(sanmills).unwrap_or(Ok(MoveLimit::default()));
    if let Some(rules) = chosen {
        return Ok(Ruleset { candidates: vec![rules], limit: limit.unwrap_or_default() });
    }
    let mut candidates = last(RULES).or_else(|| last(VARIANT)).map_or(Ok(Vec::new()), of_tag)?;
    let block: Vec<&Statement> = settings.iter().filter(|it| Settings::knows(&it.name)).collect();
    if !block.is_empty() {
        let mut found = Settings::new(candidates.first().copied());
        for setting in block {
            found.set(&setting.name, &setting.value).ok_or_else(|| setting.refusal())?;
        }
        candidates = Vec::from_iter(found.rules());
    }
    Ok(Ruleset { candidates, limit: limit? })
}

fn of_tag(tag: &Statement) -> Result<Vec<Rules>, RecordError> {
    let (mut called, name) = (rules_called(&tag.value), key(&tag.value));
    if tag.is(VARIANT) && name == key(Variant::Twelve.rules().english_name) {
        // Our own records have a `Rules` tag, and Sanmill's give a full board to Black.
        called.iter_mut().for_each(|rules| *rules = rules.toggled(Switch::FullWhiteLoses, true));
    }
    let is_other_game = OTHER_GAMES.split(' ').any(|game| name.contains(game));
    match as_id(&tag.value) {
        _ if !called.is_empty() => Ok(called),
        Err(RulesError::UnknownVariant(_)) if !tag.is(RULES) && !is_other_game => Ok(called),
        Ok(_) | Err(RulesError::UnknownVariant(_)) => Err(tag.refusal()),
        Err(error) => Err(RecordError::BadSwitch { line: tag.line, error }),
    }
}

fn turn_limit(setting: &Statement) -> Result<MoveLimit, RecordError> {
    let is_it = |limit: &MoveLimit| setting.value.parse() == Ok(limit.turns().unwrap_or(0));
    MoveLimit::ALL.into_iter().find(is_it).ok_or_else(|| setting.refusal())
}

fn move_limit(tag: &Statement) -> Result<MoveLimit, RecordError> {
    // `2.0` is not 20.
    let id = Some(key(&tag.value)).filter(|_| !tag.value.contains(['.', ',', '-']));
    id.and_then(|id| MoveLimit::from_id(&id)).ok_or_else(|| tag.refusal())
}

/// Reads an id in any case, with any dash, and with the spaces that wrapping puts into it.
fn as_id(text: &str) -> Result<Rules, RulesError> {
    let id: String = text.chars().map(fold).filter(|c| !c.is_whitespace()).take(400).collect();
    id.parse()
}

/// The rules with this id, or those that share this name.
fn rules_called(name: &str) -> Vec<Rules> {
    let id = as_id(name).ok();
    let translated = game_names::id_of(name).and_then(|id| id.parse::<Rules>().ok());
    let name = key(name);
    let is_called =
        |preset: &&Preset| [preset.id(), preset.english_name()].map(key).contains(&name);
    let preset = Preset::ALL.iter().find(is_called).map(|preset| preset.rules());
    let variant = Variant::ALL.into_iter().find(|variant| key(variant.id()) == name);
    if let Some(rules) = id.or(preset).or(variant.map(Rules::from)) {
        return vec![rules];
    }
    // The name of a game also stands for that game without flying, or with diagonals.
    let name = match translated {
        Some(rules) if rules.is_plain() && is_usual(rules.variant()) => {
            key(rules.variant().rules().english_name)
        }
        Some(rules) => return vec![rules],
        None => name,
    };
    let variants = Variant::ALL.into_iter().filter(|it| key(it.rules().english_name) == name);
    variants.map(Rules::from).collect()
}

fn is_usual(variant: Variant) -> bool {
    Variant::ALL.into_iter().find(|&it| Rules::from(it).is_same_game(variant.into()))
        == Some(variant)
}
