//! The game that a screen was opened on, with all that this device knows of it.

use game::study::{OpenStudy, Studies};
use game::wording::players;
use game::{Player, SavedGame, storage};
use record::{Study, Tags};
use rules::Side;
use texts::Locale;

use super::ScreenProps;
use crate::browser::time;

pub struct GameRecord {
    pub saved: SavedGame,

    /// The fragment that leads into it, while it is being played live.
    pub invitation: Option<String>,
}

impl GameRecord {
    pub fn of(screen: &ScreenProps) -> Self {
        let shown = &*screen.game;
        let stored = storage::load_game(screen.store(), shown.id, 0).ok().flatten();
        let Some(stored) = stored.filter(|stored| stored.saved().continues(shown)) else {
            return Self::bare(shown.clone());
        };
        let saved = stored.saved().clone();
        if stored.is_live() {
            return Self {
                invitation: stored.invitation(),
                ..Self::bare(SavedGame { seat: None, counts: None, ..saved })
            };
        }
        // The day on which someone else's game came here is not its date.
        let played_at = if stored.is_guest() { 0 } else { saved.played_at };
        Self::bare(SavedGame { played_at, ..saved })
    }

    pub fn bare(saved: SavedGame) -> Self {
        Self { saved, invitation: None }
    }

    pub fn tags(&self, language: Locale) -> Tags {
        let mut tags = Tags::default();
        if self.saved.played_at > 0 {
            tags = tags.with("Date", &time::day(self.saved.played_at, '.'));
        }
        let result = self.saved.stated_result.map(|result| ("Result", result.score()));
        for (name, value) in self.saved.tags.iter().chain(result) {
            tags = tags.with(name, value);
        }
        for side in Side::BOTH {
            let name = match (self.saved.names[side].as_str(), self.saved.players[side]) {
                ("", Player::Human) => continue,
                ("", computer) => for_a_record(&players::player(language, computer)),
                (name, _) => name.to_owned(),
            };
            tags = tags.with(&side.to_string(), &name);
        }
        tags
    }

    /// Its main line alone.
    pub fn line(&self, language: Locale) -> Study {
        Study::new(&self.saved.game, &self.tags(language), self.saved.ending)
    }

    /// Its study, shown after `ply` turns.
    pub fn study(&self, studies: Studies, ply: usize, language: Locale) -> OpenStudy {
        OpenStudy::of_game(studies, self.saved.id, self.line(language), ply)
    }
}

/// Other programs would show the marks that isolate a word in our sentences.
pub fn for_a_record(sentence: &str) -> String {
    sentence.replace(|c| ('\u{2066}'..='\u{2069}').contains(&c), "")
}
