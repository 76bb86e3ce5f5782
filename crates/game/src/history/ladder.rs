//! How far a person has come against the computer, by their games without help.

use engine::Level;
use rules::Rules;

use super::{Results, Summary};
use crate::people::PersonId;
use crate::puzzles::Rating;
use crate::{Aids, GameId, Millis, site};

const FIRST_RATING: Rating = Rating { points: 600.0, deviation: 450.0 };
/// Before so many games, an estimate would be mostly its own starting point.
pub const FEWEST_GAMES: usize = 3;
/// The wins or losses in a row after which another level is suggested.
pub(crate) const RUN: usize = 3;

/// One person's finished games against the computer under one set of rules, the earliest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ladder {
    rules: Rules,
    games: Vec<Played>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Played {
    age: (Millis, GameId),
    level: Level,
    /// `None` is a draw.
    won: Option<bool>,
    /// It was played whole and without help.
    counts: bool,
}

/// What a game did to a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RatingChange {
    Moved { from: u32, to: u32 },
    NotCounted,
}

impl Ladder {
    /// `all` may be anyone's games, in any order.
    pub fn new(all: &[Summary], person: PersonId, rules: Rules) -> Self {
        let mut games: Vec<Played> = Vec::new();
        for game in
            all.iter().filter(|game| game.rules == rules && game.seats.side_of(person).is_some())
        {
            let Some((level, won)) = game.score_against_computer() else { continue };
            let (age, counts) =
                ((game.played_at, game.id), game.is_whole_game && game.aids == Aids::default());
            games.insert(
                games.partition_point(|other| other.age < age),
                Played { age, level, won, counts },
            );
        }
        Self { rules, games }
    }

    pub fn levels(&self) -> impl Iterator<Item = Level> {
        site::levels(self.rules)
    }

    pub fn results(&self, level: Level) -> Results {
        let mut results = Results::default();
        for game in self.games.iter().filter(|game| game.counts && game.level == level) {
            results.count(game.won);
        }
        results
    }

    /// The one above the strongest that was beaten.
    pub fn next(&self) -> Option<Level> {
        match self.levels().filter(|&level| self.results(level).wins > 0).last() {
            Some(best) => best.stronger().filter(|&level| site::offers(level, self.rules)),
            None => Some(Level::One),
        }
    }

    /// The level to try next, if the latest games were a [`RUN`] of wins or of losses against `level`.
    pub(crate) fn suggestion(&self, level: Level) -> Option<Level> {
        let latest = self.games.last_chunk::<RUN>()?;
        let all = |won| latest.iter().all(|game| (game.level, game.won) == (level, Some(won)));
        let next = if all(true) { level.stronger() } else { level.weaker().filter(|_| all(false)) };
        next.filter(|&next| site::offers(next, self.rules))
    }

    /// The estimate, once there are games enough to show one.
    pub fn strength(&self) -> Option<Rating> {
        (self.games.iter().filter(|game| game.counts).count() >= FEWEST_GAMES)
            .then(|| rating(&self.games))
    }

    /// "My level".
    pub fn own_level(&self) -> Level {
        Level::near(Rating::rounded(rating(&self.games).points) as u16)
    }

    pub fn change_by(&self, id: GameId) -> Option<RatingChange> {
        let place = self.games.iter().position(|game| game.age.1 == id)?;
        let [from, to] =
            [place, place + 1].map(|games| Rating::rounded(rating(&self.games[..games]).points));
        Some(if self.games[place].counts {
            RatingChange::Moved { from, to }
        } else {
            RatingChange::NotCounted
        })
    }
}

/// While every game goes the same way, the true strength may lie any distance off, so the steps
/// stay as large as the first.
fn rating(games: &[Played]) -> Rating {
    let (mut rating, mut first, mut has_turned) = (FIRST_RATING, None, false);
    for game in games.iter().filter(|game| game.counts) {
        has_turned |= *first.get_or_insert(game.won) != game.won || game.won.is_none();
        rating = rating.after(game.level.rating().into(), game.won.map_or(0.5, f64::from));
        // A child who loses to the weakest level is not told how far below it they are.
        rating.points = rating.points.max((*Level::RATED.start()).into());
        if !has_turned {
            rating.deviation = FIRST_RATING.deviation;
        }
    }
    rating
}
