//! The game that a screen was opened on, with all that this device knows of it.

use game::study::{OpenStudy, Studies};
use game::wording::{names, players};
use game::{GameId, Player, SavedGame, storage};
use record::{Score, Study, Tags};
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
        let stored = Self::stored(screen, screen.game.id);
        let stored = stored.filter(|stored| stored.saved.continues(&screen.game));
        stored.unwrap_or_else(|| Self::bare((*screen.game).clone()))
    }

    pub fn stored(screen: &ScreenProps, id: GameId) -> Option<Self> {
        let stored = storage::load_game(screen.store(), id, 0).ok()??;
        let mut saved = stored.saved().clone();
        screen.people.introduce(&mut saved.seats, &mut saved.names);
        if let Some(own) = saved.seats.facing_friend().filter(|_| stored.is_live()) {
            // Its link is for looking at, and no turn to answer.
            saved.seats[own.opponent()] = Player::Stranger;
            saved.counts = None;
        }
        // The day on which someone else's game came here is not its date.
        saved.played_at = if stored.is_foreign() { 0 } else { saved.played_at };
        Some(Self { saved, invitation: stored.invitation() })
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
            let name = match (self.saved.names[side].as_str(), self.saved.seats[side]) {
                ("", player) if player.is_human() => continue,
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

/// "White wins" or "Draw", whether the board or only the record says so.
pub fn result_in_words(study: &Study, language: Locale) -> Option<String> {
    match study.score() {
        Score::Win(side) => Some(names::winner(language, Some(side))),
        Score::Draw => Some(names::winner(language, None)),
        Score::Unfinished => None,
    }
}

/// Other programs would show the marks that isolate a word in our sentences.
pub fn for_a_record(sentence: &str) -> String {
    sentence.replace(|c| ('\u{2066}'..='\u{2069}').contains(&c), "")
}
