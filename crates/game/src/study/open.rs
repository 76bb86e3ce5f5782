//! A study that is open: the turn that is shown, undo and redo, and saving after every change.

use record::{Mark, NodeId, Study};

use super::editing::{Edit, Field};
use super::packing::{self, Limit};
use super::stored::{self, Stamp, Studies};
use crate::storage::Unreadable;
use crate::{GameId, Millis};

const UNDO_STEPS: usize = 100;

/// What the player must hear of the last change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    /// It was not made.
    Refused(Limit),
    /// Another tab had changed the study, so this one went on in a copy.
    Forked,
    /// It was one of the guide's, which stays as it is. The change is in a copy.
    Copied,
}

enum Origin {
    /// The main line and the result of a stored game, to which the study can only add.
    Game(Box<Study>),
    /// It is saved only as a copy.
    Guide,
    Own,
}

struct Snapshot {
    packed: String,
    place: usize,
}

pub struct OpenStudy {
    studies: Studies,
    id: GameId,
    study: Study,
    origin: Origin,
    outline: Vec<Mark>,
    cursor: NodeId,
    base: Stamp,
    /// The study as it is, once a change has needed that.
    packed: Option<String>,
    done: Vec<Snapshot>,
    undone: Vec<Snapshot>,
    /// The field that is being typed in, with its text before it is tidied. It is one step to undo.
    typing: Option<(Field, String)>,
    pub warning: Option<Warning>,
}

impl OpenStudy {
    fn new(studies: Studies, id: GameId, study: Study, origin: Origin) -> Self {
        Self {
            outline: study.outline(),
            cursor: NodeId::START,
            base: studies.base(id),
            studies,
            id,
            study,
            origin,
            packed: None,
            done: Vec::new(),
            undone: Vec::new(),
            typing: None,
            warning: None,
        }
    }

    /// A study that has no game.
    pub fn open(studies: Studies, id: GameId) -> Result<Option<Self>, Unreadable> {
        Ok(studies.load(id)?.map(|study| Self::new(studies, id, study, Origin::Own)))
    }

    /// One of the guide's, always as the guide has it. `copy` is the identity for its changes.
    pub fn of_guide(studies: Studies, copy: GameId, opening: Study) -> Self {
        Self::new(studies, copy, opening, Origin::Guide)
    }

    /// The study of a game, which is given as a main line, shown after `ply` of its turns.
    /// Nothing is saved before a change.
    pub fn of_game(studies: Studies, mut id: GameId, game: Study, ply: usize) -> Self {
        if id == GameId::default() {
            id = packing::identity_of(&game);
        }
        let start =
            |study: &Study| (study[NodeId::START].position, study.game_to(NodeId::START).limit());
        let mut study = loop {
            match studies.load(id) {
                Ok(None) => break game.clone(),
                Ok(Some(study)) if start(&study) == start(&game) => break study,
                _ => id = id.next(),
            }
        };
        study.follow_game(&game);
        let turns = game.turns_to(game.end_of_line(NodeId::START));
        let cursor = study.follow(&turns[..ply.min(turns.len())]);
        // Where nothing was played, there is nothing to protect.
        let origin = if turns.is_empty() { Origin::Own } else { Origin::Game(Box::new(game)) };
        Self { cursor, ..Self::new(studies, id, study, origin) }
    }

    /// Whether its main line was played: it is a game's, or has a result.
    fn was_played(&self) -> bool {
        matches!(self.origin, Origin::Game(_)) || self.study.tags().result().is_some()
    }

    /// Whether an edit may be made at the shown turn. None changes what was played, and only a
    /// study without a game has a result of its own.
    pub fn allows(&self, edit: &Edit) -> bool {
        let is_fixed = match edit {
            Edit::Write(..) => matches!(self.origin, Origin::Game(_)),
            _ => self.was_played(),
        };
        !is_fixed || !edit.changes_the_game(&self.study, self.cursor)
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn study(&self) -> &Study {
        &self.study
    }

    pub fn outline(&self) -> &[Mark] {
        &self.outline
    }

    /// The turn that is shown.
    pub fn cursor(&self) -> NodeId {
        self.cursor
    }

    /// The marks of the outline up to and with the shown turn. Unlike a node, it outlasts a reload.
    pub fn place(&self) -> usize {
        self.outline.iter().position(|&mark| mark == Mark::Turn(self.cursor)).map_or(0, |at| at + 1)
    }

    pub fn go_to_place(&mut self, place: usize) {
        self.go(match place.checked_sub(1).and_then(|index| self.outline.get(index)) {
            Some(&Mark::Turn(id)) => id,
            _ => NodeId::START,
        });
    }

    pub fn go(&mut self, id: NodeId) {
        self.cursor = id;
        self.typing = None;
    }

    /// What a field shows.
    pub fn text(&self, field: &Field) -> &str {
        let noted = &self.study[self.cursor].annotation;
        match (&self.typing, field) {
            (Some((typed_in, text)), _) if typed_in == field => text,
            (_, Field::Comment) => &noted.comment,
            (_, Field::Lead) => &noted.lead,
            (_, Field::Tag(name)) => self.study.tags().known(name).unwrap_or_default(),
        }
    }

    pub fn typing(&self) -> Option<&Field> {
        self.typing.as_ref().map(|(field, _)| field)
    }

    /// Whether storage had no room for the last change. Only this tab has it.
    pub fn is_unsaved(&self) -> bool {
        self.studies.is_unsaved(self.id)
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// A change that is not allowed, or goes beyond a limit, is not made.
    pub fn edit(&mut self, edit: Edit, now: Millis) {
        if !self.allows(&edit) {
            return;
        }
        let refusal = self.try_edit(edit, now).err();
        self.warning = refusal.map(Warning::Refused).or(self.warning);
    }

    fn try_edit(&mut self, edit: Edit, now: Millis) -> Result<(), Limit> {
        self.warning.take_if(|warning| matches!(warning, Warning::Refused(_)));
        let typing = match &edit {
            Edit::Write(field, text) => Some((field.clone(), text.clone())),
            _ => None,
        };
        let (before, mut study) = (self.snapshot()?, self.study.clone());
        let cursor = edit.apply(&mut study, self.cursor, self.was_played())?;
        let packed = packing::pack(&study)?;
        let types_on = typing.as_ref().is_some_and(|(field, _)| self.typing() == Some(field));
        let is_changed = packed != before.packed;
        self.outline = study.outline();
        self.packed = Some(packed);
        self.study = study;
        self.cursor = cursor;
        self.typing = typing;
        if is_changed {
            self.undone.clear();
            if !types_on || self.done.is_empty() {
                self.done.push(before);
                self.done.drain(..self.done.len().saturating_sub(UNDO_STEPS));
            }
            self.save(now);
        }
        Ok(())
    }

    pub fn undo(&mut self, now: Millis) {
        let left = self.done.pop().and_then(|earlier| self.return_to(earlier, now));
        self.undone.extend(left);
    }

    pub fn redo(&mut self, now: Millis) {
        let left = self.undone.pop().and_then(|later| self.return_to(later, now));
        self.done.extend(left);
    }

    fn snapshot(&self) -> Result<Snapshot, Limit> {
        let packed = self.packed.clone().map_or_else(|| packing::pack(&self.study), Ok)?;
        Ok(Snapshot { packed, place: self.place() })
    }

    fn return_to(&mut self, Snapshot { packed, place }: Snapshot, now: Millis) -> Option<Snapshot> {
        let left = self.snapshot().ok()?;
        self.study = packing::unpack(&packed)?;
        self.outline = self.study.outline();
        self.packed = Some(packed);
        self.warning = None;
        self.go_to_place(place);
        self.save(now);
        Some(left)
    }

    /// Follows what another tab has saved, or saves what had no room before.
    pub fn catch_up(&mut self, now: Millis) {
        if self.is_unsaved() {
            self.save(now);
        } else if self.studies.stamp(self.id) != self.base
            && let Ok(Some(mut newer)) = self.studies.load(self.id)
        {
            let origin = std::mem::replace(&mut self.origin, Origin::Own);
            if let Origin::Game(game) = &origin {
                newer.follow_game(game);
            }
            let cursor = newer.follow(&self.study.turns_to(self.cursor));
            *self = Self { cursor, ..Self::new(self.studies.clone(), self.id, newer, origin) };
        }
    }

    /// It never writes over a text that it has not seen.
    fn save(&mut self, now: Millis) {
        let Ok(Snapshot { packed, .. }) = self.snapshot() else { return };
        if matches!(self.origin, Origin::Guide) {
            self.origin = Origin::Own;
            self.warning = Some(Warning::Copied);
        }
        let stored = self.studies.stamp(self.id);
        if stored.is_some() && stored != self.base {
            self.studies.drop_spare(self.id);
            let id = if self.studies.holds(self.id, &packed) {
                self.id
            } else {
                self.studies.place_apart(&packed).0
            };
            self.warning = (id != self.id).then_some(Warning::Forked);
            self.id = id;
            self.base = self.studies.stamp(id);
        }
        let text = stored::text(self.id, &self.study, &packed, now);
        if self.studies.write(self.id, &text, self.base).is_ok() {
            self.base = self.studies.stamp(self.id);
        }
    }
}
