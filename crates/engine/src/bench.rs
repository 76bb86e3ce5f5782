//! A fixed set of searches, which go the same way natively and in every browser.

use rules::{Game, Variant};
use web_time::Instant;

use crate::exact::Exact;
use crate::search::Breadth;
use crate::search::candidate::Candidate;
use crate::search::evaluation::WHOLE;
use crate::search::query::{Query, Settings};
use crate::{Analysis, Engine, Limits, Speed};

/// One position after every fourth turn is searched: four of placing and four of moving.
const GAME: &str = "d6 f4 d2 b4 g4 d7 a4 d1 d5 d3 e4 f6 f2 b2 b6 g7 a7 c3 \
                    d5-c5 c3-c4 e4-e5 d3-c3 d2-d3 d1-d2 d3-e3 c3-d3 a4-a1 d2-d1 a7-a4 d7-a7";

impl Engine {
    /// Searches eight positions of `nine` for `nodes` each, without tables.
    pub fn bench(&mut self, nodes: u64, is_trained: bool) -> Speed {
        let mut game = Game::new(Variant::Nine);
        let mut speed = Speed { nodes: 0, seconds: 0.0, signature: 0 };
        let mut checksum = crc32fast::Hasher::new();
        let mut sign = |analysis: &Analysis| {
            checksum.update(&postcard::to_allocvec(analysis).unwrap_or_default());
        };
        for text in GAME.split_whitespace() {
            let turn = game.position().parse_turn(text).expect("the benchmark's game is legal");
            game.play(turn).expect("the benchmark's game is unfinished");
            if game.turns().len() % 4 == 2 {
                let start = Instant::now();
                let settings = Settings {
                    rules: Variant::Nine.into(),
                    trained: if is_trained { WHOLE } else { 0 },
                    uses_tables: false,
                    contempt_side: None,
                };
                let (candidates, limits) =
                    (Candidate::all(&game, Exact::default()), Limits::nodes(nodes));
                let query =
                    Query { game: &game, candidates, breadth: Breadth::Best, limits, settings };
                self.clear();
                speed.nodes += self.run(query, &mut sign).nodes;
                speed.seconds += start.elapsed().as_secs_f64();
            }
        }
        Speed { signature: checksum.finalize(), ..speed }
    }
}
