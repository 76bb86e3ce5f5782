//! What each task needs of the data.

use std::collections::BTreeSet;
use std::time::Duration;

use engine::coach::{self, Consultation};
use engine::data::{DataError, DataFile};
use engine::evaluator::Trained;
use engine::policy::format::root_file;
use engine::protocol::{Task, decode};
use engine::{Knowledge, Level, Needs};
use rules::{Game, Side, Variant};

use super::time_budget::{PATIENCE, SHORT_PATIENCE};

/// A task that makes sense, with its state.
pub enum Job {
    Play { game: Game, level: Level, seed: u64 },
    ConsiderDraw { game: Game, level: Level, side: Side },
    FetchAll { variant: Variant, checked: BTreeSet<DataFile> },
    Coach(Box<Consultation>),
}

impl Job {
    /// The error is why the task is refused.
    pub fn new(task: Task, knowledge: &mut Knowledge) -> Result<Self, &'static str> {
        let mut consult = |request| Self::Coach(Box::new(Consultation::new(request, knowledge)));
        Ok(match task {
            Task::Play { game, .. } | Task::ConsiderDraw { game, .. }
                if game.outcome().is_some() =>
            {
                return Err("the game is over");
            }
            Task::Play { game, level, seed } => Self::Play { game, level, seed },
            Task::ConsiderDraw { game, level, side } => Self::ConsiderDraw { game, level, side },
            Task::FetchAll { variant } => Self::FetchAll { variant, checked: BTreeSet::new() },
            Task::Hint(game) => consult(coach::Request::Hint(game)),
            Task::Coach(bytes) => consult(decode(&bytes).ok_or("the coach knows no such request")?),
        })
    }

    /// Ask again after each file, since some name others.
    pub fn needs(&self, knowledge: &mut Knowledge) -> Needs {
        match self {
            Self::Play { game, level, .. } => knowledge.needs_to_play(game, *level),
            Self::ConsiderDraw { game, level, .. } => knowledge.needs(&game.position(), *level),
            Self::FetchAll { variant, checked } => {
                let is_offered = knowledge.offers((*variant).into(), Level::Unbeatable);
                let level = if is_offered { Level::Unbeatable } else { Level::Max };
                let mut required = knowledge.files(*variant, level);
                let relatives = Trained::all().filter(|it| it.0.variant() == *variant);
                required.extend(relatives.filter(|it| !it.0.is_plain()).map(Trained::file));
                required.retain(|file| !checked.contains(file));
                // It names the others, and with them the total that progress is measured against.
                if let Some(root) = required.iter().position(|file| *file == root_file(*variant)) {
                    required[..=root].rotate_right(1);
                }
                Needs { required, ..Needs::default() }
            }
            Self::Coach(consultation) => consultation.needs(knowledge),
        }
    }

    /// How long it waits for files that it can do without.
    pub fn patience(&self) -> Duration {
        match self {
            Self::Coach(consultation)
                if !matches!(consultation.request, coach::Request::Hint(_)) =>
            {
                SHORT_PATIENCE
            }
            _ => PATIENCE,
        }
    }

    /// The browser keeps what is fetched for offline play, so that need not be unpacked.
    pub fn take_in(
        &mut self,
        file: &DataFile,
        bytes: &[u8],
        knowledge: &mut Knowledge,
    ) -> Result<(), DataError> {
        let Self::FetchAll { variant, checked } = self else {
            return knowledge.supply(file, bytes);
        };
        if *file == root_file(*variant) {
            knowledge.supply(file, bytes)?;
        } else {
            file.unseal(bytes)?;
        }
        checked.insert(file.clone());
        Ok(())
    }
}
