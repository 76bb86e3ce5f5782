//! The game that a screen was opened on, with all that this device knows of it.

use game::play::{Notes, Player, SavedGame, store};
use game::study::Notebook;
use game::wording::players;
use record::{Study, Tags};
use rules::Side;
use texts::Locale;

use super::{ScreenProps, shelf};
use crate::kit::send;

pub struct Transcript {
    pub saved: SavedGame,
    pub notes: Notes,
    /// The fragment that leads into it, while it is being played live.
    pub invitation: Option<String>,
}

impl Transcript {
    pub fn of(screen: &ScreenProps) -> Self {
        let shown = &screen.request.current;
        let stored = store::load(&screen.store(), shown.id, 0).ok().flatten();
        let Some(stored) = stored.filter(|stored| stored.saved().continues(shown)) else {
            return Self::bare(shown.clone());
        };
        let saved = stored.saved().clone();
        if stored.is_live() {
            return Self {
                invitation: stored.invitation(),
                ..Self::bare(SavedGame { seat: None, ..saved })
            };
        }
        // The day on which someone else's game came here is not its date.
        let played_at = if stored.is_guest() { 0 } else { saved.played_at };
        Self { notes: stored.notes().clone(), ..Self::bare(SavedGame { played_at, ..saved }) }
    }

    pub fn bare(saved: SavedGame) -> Self {
        Self { saved, notes: Notes::default(), invitation: None }
    }

    pub fn tags(&self, language: Locale) -> Tags {
        let mut tags = Tags::default();
        if self.saved.played_at > 0 {
            tags = tags.with("Date", &send::day(self.saved.played_at as f64, '.'));
        }
        let result = self.notes.result.map(|result| ("Result", result.score()));
        for (name, value) in self.notes.tags().chain(result) {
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
    pub fn notebook(&self, ply: usize, language: Locale) -> Notebook {
        Notebook::of_game(shelf::open(), self.saved.id, self.line(language), ply)
    }
}

/// Other programs would show the marks that isolate a word in our sentences.
pub fn for_a_record(sentence: &str) -> String {
    sentence.replace(|c| ('\u{2066}'..='\u{2069}').contains(&c), "")
}
