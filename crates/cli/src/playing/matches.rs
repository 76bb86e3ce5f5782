//! `morris match`

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use record::Tags;
use rules::{Game, MAX_GAME_TURNS, MoveLimit, Position, Rules, Side};

use super::accuracy::Accuracy;
use super::contestant::{self, Contestant, Kind};
use super::players::{Player, random_turn};
use super::statistics::{Results, Timing};
use crate::progress;
use crate::solving::Solution;
use crate::solving::solver::Detail;

#[derive(clap::Args)]
#[command(after_help = contestant::HELP)]
pub struct Arguments {
    /// The player whose score is reported
    first: Contestant,
    second: Contestant,
    /// A variant or a preset, and then any switches: nine,open-mills
    #[arg(long, default_value = "nine")]
    variant: Rules,
    /// An even number: each opening is played with both colours
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(2..))]
    games: u32,
    /// Random placements before each pair of games; 0 starts from the empty board
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u8).range(..=18))]
    opening_turns: u8,
    /// Moves of each player with no placement or capture that draw: 20, 50 or off
    #[arg(long, default_value = "50", value_parser = move_limit)]
    move_limit: MoveLimit,
    /// Games played at once
    #[arg(long, default_value = "1")]
    concurrency: NonZeroUsize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Stop once a sequential test tells which Elo lead the first player has
    #[arg(long, num_args = 2, value_names = ["LOW", "HIGH"], allow_negative_numbers = true)]
    sprt: Option<Vec<f64>>,
    /// Add the games to this PGN file
    #[arg(long)]
    records: Option<PathBuf>,
    /// The solution that `morris solve` or `pack` left: count each player's value-losing turns by it
    #[arg(long)]
    solution: Option<PathBuf>,
}

fn move_limit(id: &str) -> Result<MoveLimit> {
    MoveLimit::from_id(id).context("the move limit is 20, 50 or off")
}

/// A finished game. Players are numbered 0 and 1, as on the command line.
struct Played {
    game: Game,
    round: u32,
    white: usize,
    /// For each turn, unless it was random.
    times: Vec<Option<Duration>>,
}

impl Played {
    fn player(&self, side: Side) -> usize {
        self.white ^ side as usize
    }

    fn winner(&self) -> Option<Side> {
        self.game.outcome()?.winner
    }

    fn half_points_of_first(&self) -> usize {
        self.winner().map_or(1, |side| if self.player(side) == 0 { 2 } else { 0 })
    }

    /// The turns of a side that were not random, by their numbers, each with its time.
    fn chosen_turns(&self, side: Side) -> impl Iterator<Item = (usize, Duration)> {
        let chosen = self.times.iter().enumerate().filter_map(|(ply, &time)| Some((ply, time?)));
        chosen.filter(move |&(ply, _)| self.game.positions()[ply].side_to_move() == side)
    }
}

pub fn run(arguments: &Arguments) -> Result<()> {
    ensure!(arguments.games.is_multiple_of(2), "games come in pairs: give an even number");
    let plays_from_it = [0, 1].iter().any(|&it| arguments.contestant(it).kind == Kind::Solution);
    let detail = if plays_from_it { Detail::Distances } else { Detail::Losses };
    let open = |path| Solution::open_for(path, detail);
    let solution = arguments.solution.as_deref().map(open).transpose()?;
    let (solution, variant) = (solution.as_ref(), arguments.variant);
    let is_fitting = solution.is_none_or(|solution| variant == solution.scope().variant.into());
    ensure!(is_fitting, "the solution is not one of {variant}");
    let mut report = Report::new(arguments, solution)?;
    let progress = progress::bar(arguments.games.into());
    let (next_pair, (sender, pairs)) = (AtomicU32::new(0), mpsc::channel());
    let played = std::thread::scope(|scope| {
        for _ in 0..arguments.concurrency.get().min(arguments.games as usize / 2) {
            let (sender, next_pair) = (sender.clone(), &next_pair);
            scope.spawn(move || {
                if let Err(error) = arguments.play_pairs(solution, next_pair, &sender) {
                    // Nobody listens any more if the match has already ended.
                    let _ = sender.send(Err(error));
                }
            });
        }
        drop(sender);
        for pair in pairs {
            report.add(&pair?)?;
            progress.set_message(report.results.to_string());
            progress.inc(2);
            if report.leads.is_some_and(|leads| report.results.accepted(leads).is_some()) {
                break;
            }
        }
        Ok(())
    });
    let has_results = progress.position() > 0;
    drop(progress);
    if has_results {
        report.print()?;
    }
    played
}

impl Arguments {
    fn contestant(&self, player: usize) -> &Contestant {
        [&self.first, &self.second][player]
    }

    fn play_pairs(
        &self,
        solution: Option<&Solution>,
        next: &AtomicU32,
        sender: &Sender<Result<[Played; 2]>>,
    ) -> Result<()> {
        let start = |contestant: &Contestant| {
            Player::new(contestant, (self.variant, self.move_limit), solution)
                .context(contestant.to_string())
        };
        let mut players = [start(&self.first)?, start(&self.second)?];
        loop {
            let pair = next.fetch_add(1, Ordering::Relaxed);
            if pair >= self.games / 2 {
                return Ok(());
            }
            let mut random = Rng::with_seed(Rng::with_seed(self.seed).u64(..) ^ u64::from(pair));
            let opening = self.opening(&mut random);
            let mut play = |white| {
                let round = 2 * pair + 1 + white as u32;
                let times = vec![None; opening.turns().len()];
                let played = Played { game: opening.clone(), round, white, times };
                self.play_out(played, &mut players, &mut random)
            };
            if sender.send(Ok([play(0)?, play(1)?])).is_err() {
                return Ok(());
            }
        }
    }

    /// Random turns, short of one that would end the game.
    fn opening(&self, random: &mut Rng) -> Game {
        let mut game = Game::from_position(Position::start(self.variant), self.move_limit);
        while game.turns().len() < self.opening_turns.into()
            && let Some(turn) = random_turn(&game.position(), random)
            && game.play(turn).is_ok()
        {}
        if game.outcome().is_some() {
            game.undo();
        }
        game
    }

    fn play_out(
        &self,
        mut played: Played,
        players: &mut [Player; 2],
        random: &mut Rng,
    ) -> Result<Played> {
        for (number, player) in players.iter_mut().enumerate() {
            player.new_game(random.u64(..)).with_context(|| self.contestant(number).to_string())?;
        }
        while played.game.outcome().is_none() && played.game.turns().len() < MAX_GAME_TURNS {
            let position = played.game.position();
            let number = played.player(position.side_to_move());
            let answer = players[number].answer(&played.game).with_context(|| {
                let (name, turn) = (self.contestant(number), played.game.turns().len() + 1);
                format!("{name}, in game {} at turn {turn} ({position})", played.round)
            })?;
            played.game.play(answer.turn)?;
            played.times.push(answer.time);
        }
        Ok(played)
    }
}

struct Report<'a> {
    arguments: &'a Arguments,
    solution: Option<&'a Solution>,
    leads: Option<[f64; 2]>,
    records: Option<std::fs::File>,
    results: Results,
    timings: [Timing; 2],
    accuracies: [Accuracy; 2],
}

impl<'a> Report<'a> {
    fn new(arguments: &'a Arguments, solution: Option<&'a Solution>) -> Result<Self> {
        let leads = arguments.sprt.as_deref().and_then(|leads| leads.first_chunk().copied());
        ensure!(leads.is_none_or(|[low, high]| low < high), "--sprt needs the lower lead first");
        let open = |path: &PathBuf| {
            let file = std::fs::File::options().create(true).append(true).open(path);
            file.with_context(|| format!("cannot write {}", path.display()))
        };
        let records = arguments.records.as_ref().map(open).transpose()?;
        let (results, timings, accuracies) = Default::default();
        Ok(Self { arguments, solution, leads, records, results, timings, accuracies })
    }

    fn add(&mut self, pair: &[Played; 2]) -> Result<()> {
        self.results.add_pair(pair.each_ref().map(Played::half_points_of_first));
        for played in pair {
            Side::BOTH.into_iter().try_for_each(|side| self.measure(played, side))?;
            self.save(played)?;
        }
        Ok(())
    }

    fn measure(&mut self, played: &Played, side: Side) -> Result<()> {
        let player = played.player(side);
        played.chosen_turns(side).for_each(|(.., time)| self.timings[player].add(time));
        let Some(solution) = self.solution else { return Ok(()) };
        let plies = played.chosen_turns(side).map(|(ply, _)| ply);
        self.accuracies[player].add_game(
            solution,
            &played.game,
            plies,
            played.winner() == Some(side),
        )
    }

    fn save(&mut self, played: &Played) -> Result<()> {
        let Some(file) = &mut self.records else { return Ok(()) };
        let name = |side| &self.arguments.contestant(played.player(side)).name;
        let tags = Tags::default()
            .with("Event", "morris match")
            .with("Round", &played.round.to_string())
            .with("White", name(Side::White))
            .with("Black", name(Side::Black));
        let text = record::write(&played.game, &tags, None) + "\n";
        file.write_all(text.as_bytes()).context("cannot write the records")
    }

    fn print(&self) -> Result<()> {
        let (Arguments { first, second, variant, .. }, mut out) =
            (self.arguments, std::io::stdout());
        writeln!(out, "{first} against {second}, {variant}\n{}", self.results)?;
        if let Some(leads) = self.leads {
            let ratio = self.results.likelihood_ratio(leads);
            let verdict = match self.results.accepted(leads) {
                Some(lead) => format!("accepts a lead of {lead} Elo"),
                None => "is undecided".to_owned(),
            };
            writeln!(out, "the sequential test {verdict} (log likelihood ratio {ratio:.2})")?;
        }
        for (player, name) in [first, second].into_iter().enumerate() {
            writeln!(out, "{name}: {}", self.timings[player])?;
            if self.solution.is_some() {
                writeln!(out, "{}", self.accuracies[player])?;
            }
        }
        Ok(writeln!(out, "{first} {}", self.results.by_colour())?)
    }
}
