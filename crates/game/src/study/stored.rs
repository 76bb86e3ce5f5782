//! The stored studies, each under a key of its own. See `docs/internals/formats.md`.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::rc::Rc;

use record::{Mark, NodeId, Study};
use rules::{BySide, Position, Rules, Side};

use super::packing::{self, Limit};
use crate::link::values::{read_text, write_text};
use crate::storage::{self, CannotSave, Store, Unreadable};
use crate::{GameId, Millis, StatedResult};

const PREFIX: &str = "dokuz-tas:study:";
const APPENDIX: &str = "&appendix=1";
const NAME_KEYS: BySide<&str> = BySide { white: "white-name", black: "black-name" };

/// What a list shows of a study, which is known without unpacking it. Its texts are users'.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StudySummary {
    /// That of its game, if it has one.
    pub id: GameId,
    pub names: BySide<String>,
    pub event: String,
    pub date: String,
    /// The last of its main line.
    pub position: Position,
    pub result: Option<StatedResult>,
    /// Those of the variations too.
    pub turns: usize,
    pub saved_at: Millis,
    /// It only holds further tags of an imported game, and is not listed.
    is_appendix: bool,
}

/// A study of a history file.
pub(crate) struct StoredStudy {
    summary: StudySummary,
    study: Study,
    packed: String,
}

impl StoredStudy {
    pub fn read(text: &str) -> Result<Self, Unreadable> {
        Ok(Self { summary: summary(text)?, study: study(text)?, packed: packed_in(text)? })
    }

    pub fn id(&self) -> GameId {
        self.summary.id
    }

    /// The later is the greater. Any study has grown from its game's mere tags.
    fn age(&self) -> (bool, Millis) {
        (!self.summary.is_appendix, self.summary.saved_at)
    }

    fn text(&self, id: GameId) -> String {
        let mark = if self.summary.is_appendix { APPENDIX } else { "" };
        text(id, &self.study, &self.packed, self.summary.saved_at) + mark
    }
}

/// Tells one stored text of a study from another. `None` is no text.
pub(super) type Stamp = Option<u64>;

#[derive(Clone)]
pub struct Studies {
    store: Rc<dyn Store>,
    /// This tab's own. It holds what the store has no room for.
    spare: Rc<dyn Store>,
}

impl Studies {
    pub fn new(store: Rc<dyn Store>, spare: Rc<dyn Store>) -> Self {
        Self { store, spare }
    }

    /// The latest first, and the number of those that are damaged or from a later release.
    pub fn summaries(&self) -> (Vec<StudySummary>, usize) {
        let texts = self.texts();
        let mut summaries: Vec<StudySummary> =
            texts.iter().filter_map(|text| summary(text).ok()).collect();
        let unreadable = texts.len() - summaries.len();
        summaries.retain(|summary| !summary.is_appendix);
        summaries.sort_unstable_by_key(|summary| Reverse((summary.saved_at, summary.id)));
        (summaries, unreadable)
    }

    pub fn load(&self, id: GameId) -> Result<Option<Study>, Unreadable> {
        self.text(&key(id)).map(|text| study(&text)).transpose()
    }

    /// Keeps a study that came from elsewhere, unless it is here already, and gives its identity.
    /// `has_game` tells that its main line is kept as a game of [`packing::identity_of`] it.
    pub fn add(&self, study: &Study, has_game: bool, now: Millis) -> Result<GameId, Limit> {
        let packed = packing::pack(study)?;
        let (own, is_appendix) = (packing::identity_of(study), has_game && !study.is_annotated());
        if is_appendix && self.text(&key(own)).is_some() {
            return Ok(own);
        }
        let (id, is_here) = self.place_for(own, &packed);
        if !is_here || self.is_appendix(id) {
            let mark = if is_appendix { APPENDIX } else { "" };
            let _ = self.write(id, &(text(id, study, &packed, now) + mark), self.stamp(id));
        }
        Ok(id)
    }

    pub fn delete(&self, id: GameId) {
        self.store.remove(&key(id));
        self.spare.remove(&key(id));
    }

    /// Deletes the tags that were kept for a game, but no study that the history lists.
    pub fn forget_game(&self, id: GameId) {
        if self.is_appendix(id) {
            self.delete(id);
        }
    }

    /// Whether storage had no room for its latest state.
    pub fn is_unsaved(&self, id: GameId) -> bool {
        self.spare.get(&key(id)).is_some()
    }

    fn is_appendix(&self, id: GameId) -> bool {
        self.text(&key(id)).is_some_and(|text| summary(&text).is_ok_and(|it| it.is_appendix))
    }

    fn text(&self, key: &str) -> Option<String> {
        self.spare.get(key).or_else(|| self.store.get(key))
    }

    pub(crate) fn texts(&self) -> Vec<String> {
        let keys = self.store.keys().into_iter().chain(self.spare.keys());
        let keys: BTreeSet<String> = keys.filter(|key| key.starts_with(PREFIX)).collect();
        keys.iter().filter_map(|key| self.text(key)).collect()
    }

    /// The first identity from `id` on that is free or holds this very study, and whether it does.
    fn place_for(&self, mut id: GameId, packed: &str) -> (GameId, bool) {
        loop {
            match self.text(&key(id)) {
                None => return (id, false),
                Some(_) if self.holds(id, packed) => return (id, true),
                Some(_) => id = id.next(),
            }
        }
    }

    pub(super) fn holds(&self, id: GameId, packed: &str) -> bool {
        self.text(&key(id)).is_some_and(|text| packed_in(&text).is_ok_and(|it| it == packed))
    }

    /// That of the text which all tabs see.
    pub(super) fn stamp(&self, id: GameId) -> Stamp {
        self.store.get(&key(id)).map(|text| crate::storage::checksum(&text).into())
    }

    /// That of the stored text which this tab's state of the study grew from.
    pub(super) fn base(&self, id: GameId) -> Stamp {
        match self.spare.get(&key(id)) {
            Some(text) => storage::fields(&text).ok()?.number("base"),
            None => self.stamp(id),
        }
    }

    pub(super) fn write(&self, id: GameId, text: &str, base: Stamp) -> Result<(), CannotSave> {
        let written = self.store.set(&key(id), text);
        match (written, base) {
            (Ok(()), _) => self.drop_spare(id),
            (_, Some(base)) => _ = self.spare.set(&key(id), &format!("{text}&base={base}")),
            (_, None) => _ = self.spare.set(&key(id), text),
        }
        written
    }

    pub(super) fn drop_spare(&self, id: GameId) {
        self.spare.remove(&key(id));
    }

    /// Stores what had no room before, if it has now.
    pub fn save_spares(&self) {
        let keys = self.spare.keys().into_iter().filter(|key| key.starts_with(PREFIX));
        for spare in
            Vec::from_iter(keys.filter_map(|key| StoredStudy::read(&self.text(&key)?).ok()))
        {
            let (id, stored) = (spare.id(), self.stamp(spare.id()));
            let saved = if stored.is_none() || stored == self.base(id) {
                self.store.set(&key(id), &spare.text(id))
            } else {
                self.keep_apart(&spare).map(drop)
            };
            if saved.is_ok() {
                self.drop_spare(id);
            }
        }
    }

    /// Takes in a study of a history file under its game's identity, and says whether it is new.
    /// Of two versions the later is the game's, and the earlier is kept as a study of its own.
    pub(crate) fn restore(&self, copy: &StoredStudy, id: GameId) -> Result<bool, CannotSave> {
        match self.text(&key(id)).map(|text| StoredStudy::read(&text)) {
            Some(Ok(here)) if here.packed == copy.packed => return Ok(false),
            Some(Ok(here)) if here.age() < copy.age() => _ = self.keep_apart(&here)?,
            Some(_) => return self.keep_apart(copy),
            None => {}
        }
        self.store.set(&key(id), &copy.text(id))?;
        self.drop_spare(id);
        Ok(true)
    }

    /// Keeps a version under an identity that no game has, and says whether it is new there.
    fn keep_apart(&self, version: &StoredStudy) -> Result<bool, CannotSave> {
        let (id, is_here) = self.place_apart(&version.packed);
        if is_here || version.summary.is_appendix {
            return Ok(false);
        }
        self.store.set(&key(id), &version.text(id)).map(|()| true)
    }

    pub(super) fn place_apart(&self, packed: &str) -> (GameId, bool) {
        self.place_for(GameId::of_text(packed), packed)
    }
}

fn key(id: GameId) -> String {
    format!("{PREFIX}{id}")
}

pub(super) fn text(id: GameId, study: &Study, packed: &str, now: Millis) -> String {
    let (mut out, tags) = (storage::writer(), study.tags());
    let position = study[study.end_of_line(NodeId::START)].position;
    // It comes first, so that any line that was cut short is still known as a study's.
    out.put("study", packed);
    out.put("id", id);
    out.put("variant", position.rules());
    out.put("position", position.to_string().replace(' ', "_"));
    for side in Side::BOTH {
        write_text(&mut out, NAME_KEYS[side], tags.player(side).unwrap_or_default());
    }
    write_text(&mut out, "event", tags.known("Event").unwrap_or_default());
    write_text(&mut out, "date", tags.known("Date").unwrap_or_default());
    out.put("result", study.score().id());
    out.put("turns", study.outline().iter().filter(|it| matches!(it, Mark::Turn(_))).count());
    out.put("at", now);
    out.0
}

fn packed_in(text: &str) -> Result<String, Unreadable> {
    storage::fields(text)?.get("study").ok_or(Unreadable::Damaged)
}

fn study(text: &str) -> Result<Study, Unreadable> {
    packing::unpack(&packed_in(text)?).ok_or(Unreadable::Damaged)
}

fn summary(text: &str) -> Result<StudySummary, Unreadable> {
    let fields = storage::fields(text)?;
    let read = || {
        let rules: Rules = fields.get("variant")?.parse().ok()?;
        Some(StudySummary {
            id: GameId::parse(&fields.get("id")?)?,
            names: BySide::from_fn(|side| read_text(&fields, NAME_KEYS[side])),
            event: read_text(&fields, "event"),
            date: read_text(&fields, "date"),
            position: Position::parse(rules, &fields.get("position")?.replace('_', " ")).ok()?,
            result: StatedResult::from_score(&fields.get("result")?),
            turns: fields.number("turns")?.try_into().ok()?,
            saved_at: fields.number("at")?,
            is_appendix: fields.has("appendix"),
        })
    };
    read().ok_or(Unreadable::Damaged)
}
