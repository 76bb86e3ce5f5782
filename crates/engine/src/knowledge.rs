//! The data that the engine has been given.

use std::collections::BTreeSet;

use rules::{Game, Position, Rules, Side, Turn, Value};

use crate::data::{DataError, DataFile};
use crate::evaluator::{Net, Trained};
use crate::exact::{Exact, Oracle};
use crate::opponent::strategy::Course;
use crate::opponent::style::Style;
use crate::pack::{PackFile, Packs};
use crate::tables::Tables;
use crate::{Lapse, Level, Solved, Strategy};

/// The engine reads no file itself: this says which it wants, and is given their bytes.
#[derive(Default)]
pub struct Knowledge {
    pub(crate) tables: Tables,
    pub(crate) strategy: Strategy,
    /// Each with the rules that it was trained for.
    nets: Vec<(Rules, Net)>,
    supplied: BTreeSet<DataFile>,
    packs: Packs,
    /// The games whose packs are known to be there, each with the weakest level that uses it.
    packed: Vec<(Solved, Level)>,
    oracle: Option<Box<Oracle>>,
}

/// The files, not yet supplied, that an answer uses. Each list has the most needed first.
#[derive(Default)]
pub struct Needs {
    /// The answer cannot keep its promise without these.
    pub required: Vec<DataFile>,
    /// These make it better.
    pub helpful: Vec<DataFile>,
    /// These are for the positions that follow.
    pub later: Vec<DataFile>,
}

impl Knowledge {
    /// Every file that a level may want under some rules. Some name others, so ask again after supplying.
    pub fn files(&self, rules: impl Into<Rules>, level: Level) -> Vec<DataFile> {
        let rules = rules.into();
        let net = Trained::nearest(rules).filter(|_| Style::of(level).trained > 0);
        let has_tables = level.knows_endings() && rules.is_plain();
        let tables = has_tables.then(|| Tables::files(rules.variant()));
        let has_policy = Side::BOTH.into_iter().any(|side| self.follows_policy(rules, side, level));
        let strategy = has_policy.then(|| self.strategy.files(rules.variant()));
        let net = net.map(Trained::file);
        net.into_iter().chain(tables.into_iter().chain(strategy).flatten()).collect()
    }

    /// The files, not yet supplied, for a level's next turn. Ask again after supplying them.
    pub fn wanted_to_play(&mut self, game: &Game, level: Level) -> Vec<DataFile> {
        let level = level.in_position(&game.position());
        if self.follows_policy(game.rules(), game.position().side_to_move(), level) {
            match self.strategy.course_of_policy(game) {
                Ok(Some(Course::Best(turns))) => {
                    return self.wanted_to_rate(&game.position(), &turns);
                }
                Ok(_) => return Vec::new(),
                Err(Lapse::MissingData) => {
                    for dropped in self.strategy.make_room(game) {
                        self.supplied.remove(&dropped);
                    }
                    return self.strategy.wanted(game);
                }
                Err(_) => {}
            }
        }
        self.wanted(&game.position(), level)
    }

    /// The net, and only those tables that give the values of these turns: a whole ending would
    /// be most of a game's download.
    pub(crate) fn wanted_to_rate(&mut self, position: &Position, turns: &[Turn]) -> Vec<DataFile> {
        let mut near = vec![*position];
        for result in turns.iter().map(|&turn| position.after(turn)) {
            near.push(result);
            result.for_each_turn(|reply| near.push(result.after(reply)));
        }
        self.lacking_net(position.rules()).into_iter().chain(self.tables.holding(&near)).collect()
    }

    /// The files of the book that give the values of some positions, each of which takes the turns
    /// that follow it.
    pub(crate) fn wanted_of_book(&mut self, positions: &[Position]) -> Vec<DataFile> {
        let mut near = Vec::new();
        for position in positions.iter().filter(|position| position.own_hand() > 0) {
            // Placements without a capture all lead into one row.
            let (captures, quiet): (Vec<Turn>, Vec<Turn>) =
                position.turns().into_iter().partition(|turn| turn.has_capture());
            near.extend(captures.iter().chain(quiet.first()).map(|&turn| position.after(turn)));
        }
        self.tables.holding(&near)
    }

    /// The files, not yet supplied, that a level searches with in this position. Analysis uses those of `max`.
    pub fn wanted(&mut self, position: &Position, level: Level) -> Vec<DataFile> {
        let net = self.lacking_net(position.rules()).filter(|_| Style::of(level).trained > 0);
        let tables = level.is_full_strength().then(|| self.tables.wanted(position));
        net.into_iter().chain(tables.unwrap_or_default()).collect()
    }

    /// [`Self::wanted_to_play`], by how much each file matters. Only a proof requires any.
    pub fn needs_to_play(&mut self, game: &Game, level: Level) -> Needs {
        let (position, rules) = (game.position(), game.rules());
        let level = level.in_position(&position);
        let required = if self.follows_policy(rules, position.side_to_move(), level) {
            match self.strategy.course_of_policy(game) {
                Ok(_) => {
                    return Needs { helpful: self.wanted_to_play(game, level), ..Needs::default() };
                }
                Err(Lapse::MissingData) => self.wanted_to_play(game, level),
                Err(_) => Vec::new(),
            }
        } else if level == Level::Unbeatable && self.offers(rules, level) {
            self.wanted_to_hold(&position)
        } else {
            Vec::new()
        };
        Needs { required, ..self.needs(&position, level) }
    }

    /// The next files for the values of a position and all its turns.
    fn wanted_to_hold(&mut self, position: &Position) -> Vec<DataFile> {
        if Solved::of(position.rules()).is_none() {
            return self.tables.wanted(position);
        }
        let net = self.lacking_net(position.rules());
        let tables = self.tables.wanted_in_order(&[*position], false);
        net.into_iter()
            .chain(tables)
            .chain(self.wanted_for_turns(position, Level::Unbeatable))
            .collect()
    }

    /// [`Self::wanted`], by how much each file matters.
    pub fn needs(&mut self, position: &Position, level: Level) -> Needs {
        let mut helpful = self.wanted_in_order(&[*position], level);
        let mut later = Vec::new();
        if self.exact(position.rules(), level).knows_every_turn(position) {
            let net = self.lacking_net(position.rules());
            (helpful, later) = helpful.into_iter().partition(|file| Some(file) == net.as_ref());
        }
        helpful.splice(..0, self.wanted_for_turns(position, level));
        Needs { required: Vec::new(), helpful, later }
    }

    /// The next files of the pack for the values of a position and its turns. Ask again after each.
    fn wanted_for_turns(&self, position: &Position, level: Level) -> Vec<DataFile> {
        let mut near = vec![*position];
        if self.exact(position.rules(), level).is_lost(position) != Some(true) {
            position.for_each_turn(|turn| near.push(position.after(turn)));
        }
        self.wanted_of_pack(&near, level)
    }

    /// The same for the values of some positions.
    pub(crate) fn wanted_of_pack(&self, positions: &[Position], level: Level) -> Vec<DataFile> {
        let lacking = |position: &Position| self.exact(position.rules(), level).lacking(position);
        let mut listed = BTreeSet::new();
        positions.iter().flat_map(lacking).filter(|file| listed.insert(file.clone())).collect()
    }

    /// The next files, of the tables or the pack, for the value of one position.
    pub fn wanted_for_value(&mut self, position: &Position) -> Vec<DataFile> {
        if self.probe(position).is_some() {
            return Vec::new();
        }
        let mut near = vec![*position];
        position.for_each_turn(|turn| near.push(position.after(turn)));
        [self.tables.holding(&near), self.wanted_of_pack(&[*position], Level::Max)].concat()
    }

    /// From now on it wants the files of a game's pack too, and drops them when it has too many.
    /// `from` is `Max`, or `Unbeatable` if only the level that cannot do without may ask for them.
    pub fn expect_pack(&mut self, game: Solved, from: Level) {
        self.packed.push((game, from));
    }

    fn uses_pack(&self, rules: Rules, level: Level) -> bool {
        self.packed.iter().any(|&(game, from)| rules == game.variant.into() && level >= from)
    }

    /// Whether a level has the data that it needs under these rules, shipped or packed.
    pub fn offers(&self, rules: Rules, level: Level) -> bool {
        level.is_offered_in(rules) || self.uses_pack(rules, level)
    }

    pub(crate) fn follows_policy(&self, rules: Rules, side: Side, level: Level) -> bool {
        level == Level::Unbeatable && Strategy::plays(rules, side) && self.offers(rules, level)
    }

    /// Call it between tasks.
    pub fn make_room(&mut self) {
        self.packs.make_room();
    }

    /// Where `max` finds exact values beyond the tables.
    pub fn consult(&mut self, oracle: Option<Box<Oracle>>) {
        self.oracle = oracle;
    }

    /// The packs, if a level uses that of these rules and the evaluator that decodes it is at hand.
    pub fn pack(&self, rules: Rules, level: Level) -> Option<(&Packs, &Net)> {
        Some((&self.packs, self.uses_pack(rules, level).then(|| self.net(rules))??))
    }

    /// What a level knows. Only from `max` up, which the coach is, does it look beyond the tables.
    pub(crate) fn exact(&self, rules: Rules, level: Level) -> Exact<'_> {
        let tables = level.is_full_strength().then_some(&self.tables);
        let goes_beyond = level >= Level::Max && rules.is_plain();
        let pack = self.pack(rules, level);
        Exact { tables, pack, oracle: self.oracle.as_deref().filter(|_| goes_beyond) }
    }

    /// [`Self::wanted`] for positions of one variant, the most needed first.
    pub(crate) fn wanted_in_order(
        &mut self,
        positions: &[Position],
        level: Level,
    ) -> Vec<DataFile> {
        let net = positions.first().and_then(|position| self.lacking_net(position.rules()));
        // With the pack a whole game has its values, and no search needs whole endings.
        let rules = positions.first().map(Position::rules).filter(|_| positions.len() > 1);
        let searches = !rules.is_some_and(|rules| self.uses_pack(rules, level));
        let tables = || self.tables.wanted_in_order(positions, searches);
        let tables = level.is_full_strength().then(tables);
        let net = net.filter(|_| Style::of(level).trained > 0);
        net.into_iter().chain(tables.unwrap_or_default()).collect()
    }

    pub(crate) fn has(&self, file: &DataFile) -> bool {
        self.supplied.contains(file)
    }

    pub(crate) fn knows_every_turn(&self, position: &Position) -> bool {
        self.exact(position.rules(), Level::Max).knows_every_turn(position)
    }

    /// Whether the files at hand show that the mover is not lost, if not whether it wins.
    pub(crate) fn rules_out_loss(&self, position: &Position) -> bool {
        let exact = self.exact(position.rules(), Level::Max);
        position.outcome().is_none() && exact.is_lost(position) == Some(false)
    }

    pub(crate) fn lacking_net(&self, rules: Rules) -> Option<DataFile> {
        Trained::nearest(rules).filter(|_| self.net(rules).is_none()).map(Trained::file)
    }

    /// The files, not yet supplied, that a level uses anywhere under some rules.
    pub fn lacking(&self, rules: impl Into<Rules>, level: Level) -> Vec<DataFile> {
        let mut files = self.files(rules, level);
        files.retain(|file| !self.has(file));
        files
    }

    /// Takes in a file that it wanted. A refused file changes nothing.
    pub fn supply(&mut self, file: &DataFile, bytes: &[u8]) -> Result<(), DataError> {
        if let Some(file) = PackFile::of(file) {
            let net = self.nets.iter().find(|(rules, _)| *rules == file.game.variant.into());
            return self.packs.supply(file, bytes, &net.ok_or(DataError::Foreign)?.1);
        }
        match Trained::all().find(|trained| trained.file() == *file) {
            Some(Trained(rules)) => self.put_net(rules, Net::read(rules.variant(), file, bytes)?),
            None if Strategy::owns(file) => {
                self.strategy.supply(file, bytes)?;
                if Strategy::begun_by(file).is_some() {
                    self.supplied.retain(|earlier| !Strategy::owns(earlier));
                }
            }
            None => self.tables.supply(file, bytes)?,
        }
        self.supplied.insert(file.clone());
        Ok(())
    }

    /// Evaluates with this net under these rules, in place of the shipped one.
    pub fn put_net(&mut self, rules: Rules, net: Net) {
        self.nets.retain(|(other, _)| *other != rules);
        self.nets.push((rules, net));
    }

    /// The net at hand that serves these rules.
    pub fn net(&self, rules: Rules) -> Option<&Net> {
        let of = |wanted| self.nets.iter().find(|(trained, _)| *trained == wanted);
        of(rules).or_else(|| of(Trained::nearest(rules)?.0)).map(|(_, net)| net)
    }

    /// The exact value, if the game is over or the files at hand have it.
    pub fn probe(&self, position: &Position) -> Option<Value> {
        self.exact(position.rules(), Level::Max).value(position)
    }
}
