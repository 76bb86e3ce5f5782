//! What a match's results say, and how surely.

use std::fmt;
use std::time::Duration;

const NORMAL_95: f64 = 1.96;
/// ln(0.95 / 0.05): a sequential test with both error rates at 5% ends at this likelihood ratio.
const DECISIVE: f64 = 2.944;

/// The first player's results. The two games of an opening are not independent, so they count as one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Results {
    /// Losses, draws and wins, as White and as Black.
    games: [[u32; 3]; 2],
    /// By the half points of a pair of games.
    pairs: [u32; 5],
}

impl Results {
    /// The first player is White in the first game.
    pub fn add_pair(&mut self, half_points: [usize; 2]) {
        self.games.iter_mut().zip(half_points).for_each(|(games, halves)| games[halves] += 1);
        self.pairs[half_points[0] + half_points[1]] += 1;
    }

    pub fn by_colour(&self) -> String {
        let [white, black] = self.games.map(|[losses, draws, wins]| {
            let games = f64::from((losses + draws + wins).max(1));
            let score = 50.0 * f64::from(2 * wins + draws) / games;
            format!("+{wins} ={draws} -{losses}, {score:.1}%")
        });
        format!("as White {white}; as Black {black}")
    }

    fn pair_count(&self) -> f64 {
        self.pairs.iter().sum::<u32>().into()
    }

    /// Each score that a pair can have, with how often it did.
    fn samples(&self) -> impl Iterator<Item = (f64, f64)> {
        (0..).zip(self.pairs).map(|(halves, count)| (f64::from(halves) / 4.0, count.into()))
    }

    pub fn score(&self) -> f64 {
        self.samples().map(|(score, count)| score * count).sum::<f64>() / self.pair_count().max(1.0)
    }

    /// One lost and one won pair are imagined, so that a few equal results do not look certain.
    fn variance(&self) -> f64 {
        let (mean, samples) = (self.score(), self.samples().chain([(0.0, 1.0), (1.0, 1.0)]));
        let squares: f64 = samples.map(|(score, count)| count * (score - mean).powi(2)).sum();
        squares / (self.pair_count() + 1.0)
    }

    pub fn interval(&self) -> [f64; 2] {
        let reach = NORMAL_95 * (self.variance() / self.pair_count().max(1.0)).sqrt();
        [-reach, reach].map(|step| (self.score() + step).clamp(0.0, 1.0))
    }

    /// The logarithm of how much likelier the results are at the second Elo lead than at the first.
    pub fn likelihood_ratio(&self, leads: [f64; 2]) -> f64 {
        let [low, high] = leads.map(|elo| 1.0 / (1.0 + 10_f64.powf(-elo / 400.0)));
        self.pair_count() * (high - low) * (2.0 * self.score() - low - high)
            / (2.0 * self.variance())
    }

    /// The lead that the sequential test accepts, once it can tell.
    pub fn accepted(&self, leads: [f64; 2]) -> Option<f64> {
        let ratio = self.likelihood_ratio(leads);
        (ratio.abs() >= DECISIVE).then_some(leads[usize::from(ratio > 0.0)])
    }
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [losses, draws, wins] = [0, 1, 2].map(|end| self.games[0][end] + self.games[1][end]);
        let score = 100.0 * self.score();
        let [low, high] = self.interval().map(|share| 100.0 * share);
        write!(f, "{wins} wins, {draws} draws, {losses} losses: ")?;
        write!(f, "{score:.1}% (95% interval {low:.1} to {high:.1})")
    }
}

/// The time that a player really took.
#[derive(Clone, Copy, Debug, Default)]
pub struct Timing {
    turns: u32,
    total: Duration,
    longest: Duration,
}

impl Timing {
    pub fn add(&mut self, time: Duration) {
        (self.turns, self.total) = (self.turns + 1, self.total + time);
        self.longest = self.longest.max(time);
    }
}

impl fmt::Display for Timing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [mean, longest] =
            [self.total / self.turns.max(1), self.longest].map(|time| 1000.0 * time.as_secs_f64());
        write!(f, "{mean:.2} ms a turn, {longest:.2} ms at most, over {} turns", self.turns)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn results(pairs: &[([usize; 2], usize)]) -> Results {
        let mut results = Results::default();
        for &(pair, count) in pairs {
            (0..count).for_each(|_| results.add_pair(pair));
        }
        results
    }

    #[test]
    fn the_interval_is_that_of_the_pairs() {
        // Half of 400 pairs won and half drawn: a deviation of 0.25, so 75% ± 2.5.
        let text = results(&[([2, 2], 200), ([1, 1], 200)]).to_string();
        assert_eq!(text, "400 wins, 400 draws, 0 losses: 75.0% (95% interval 72.5 to 77.5)");
        let [low, high] = results(&[([2, 2], 3)]).interval();
        assert!(low < 0.6 && high == 1.0, "three won pairs prove little: {low}");
    }

    #[test]
    fn the_sequential_test_waits_for_evidence() {
        let leads = [0.0, 30.0];
        assert_eq!(results(&[([2, 1], 3), ([1, 1], 2)]).accepted(leads), None);
        assert_eq!(results(&[([2, 1], 60), ([1, 1], 40)]).accepted(leads), Some(30.0));
        assert_eq!(results(&[([2, 1], 200), ([0, 1], 200)]).accepted(leads), Some(0.0));
    }
}
