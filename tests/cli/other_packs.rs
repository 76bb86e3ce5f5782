//! The packs of the other solved games, cut down to three stones a side, and the proof from one.

use std::fs;
use std::path::Path;

use cli::{Solution, block_contents, shipped};
use engine::evaluator::Net;
use engine::pack::format::{self, Block, Root};
use engine::pack::{Mixer, Model, PackFile, Packs, Row};
use engine::policy::format as policy;
use engine::tables::plan::{self, Subspace};
use engine::{Engine, Level, Limits, Solved, data};
use rules::{Game, Point, Position, Side, Variant};

use crate::common::play;
use crate::{folder, morris, morris_with, refusal};

/// Packs a game into a folder of its name below `packs`, and gives its solution.
fn pack(variant: Variant, packs: &str) -> Solution {
    let (solution, out) = (format!("{packs}/solution-{variant}"), format!("{packs}/{variant}"));
    let id = variant.id();
    morris(&["solve", "--variant", id, "--max-stones", "3", "--solution", &solution]);
    morris(&["pack", "--solution", &solution, "--out", &out]);
    Solution::open(solution.as_ref()).unwrap()
}

#[test]
fn each_gives_its_shipped_endings_and_unbeatable_is_proved_from_it_only_where_that_holds() {
    let packs = folder("other-packs");
    for (variant, guarantee) in
        [(Variant::NineNoFlying, "holds"), (Variant::Twelve, "off: the game did not start")]
    {
        let (solution, ending) = (pack(variant, &packs), plan::blocks(variant).remove(0));
        let fresh = ending.file.seal(&block_contents(&solution, &ending).unwrap());
        assert!(fresh == *shipped::read(&ending.file).unwrap(), "{} differs", ending.file);

        let mut random = fastrand::Rng::with_seed(1);
        let mut scattered = std::iter::repeat_with(|| {
            let mut points: Vec<Point> = variant.board().points().iter().collect();
            random.shuffle(&mut points);
            let stones = [0, 3].map(|at| points[at..at + 3].iter().copied().collect());
            Position::from_mover(variant, stones, [0, 0]).unwrap()
        });
        let (mut opened, net) =
            (Packs::default(), shipped::net(Solved::of(variant).unwrap()).unwrap());
        for position in scattered.by_ref().take(5000) {
            while let Some(file) = opened.lacking(&position).as_ref().and_then(PackFile::of) {
                let bytes = fs::read(format!("{packs}/{variant}/{}", file.name())).unwrap();
                opened.supply(file, &bytes, &net).unwrap();
            }
            assert_eq!(
                opened.is_lost(&position, &net),
                solution.is_loss(&position).ok(),
                "{position}"
            );
        }

        let length = |position: &Position| solution.value(position).unwrap().distance();
        let is_long_win = |it: &Position| solution.is_win(it).unwrap() && length(it) > Some(6);
        let wins = Vec::from_iter(scattered.filter(is_long_win).take(20));
        let mut input = format!("setoption name Variant value {variant}\n");
        input += "setoption name Level value unbeatable\n";
        input.extend(wins.iter().map(|position| format!("position fen {position}\ngo depth 1\n")));
        let run = morris_with(&["uci", "--pack", &packs], input.as_bytes(), None);
        assert_eq!(
            run.output.matches(&format!("guarantee {guarantee}")).count(),
            20,
            "{}",
            run.output
        );
        let turns = run.output.lines().filter_map(|line| line.strip_prefix("bestmove "));
        for (position, turn) in wins.iter().zip(turns) {
            let after = position.after(position.parse_turn(turn).unwrap());
            assert!(solution.is_loss(&after).unwrap(), "{turn} in {position}");
        }
    }
}

#[test]
fn the_proof_from_a_pack_fails_if_one_value_is_wrong_either_way_or_some_are_missing() {
    let (packs, game) = (folder("proved-pack"), Solved::of(Variant::NineNoFlying).unwrap());
    pack(game.variant, &packs);
    let whole = ["prove", "--variant", "nine-noflying", "--pack", &packs];
    let endings = [&whole[..], &["--max-stones", "3"]].concat();
    assert!(morris(&endings).ends_with("up to 3 stones a side\nlost: none\n"));
    assert!(refusal(&whole).contains("neither the tables nor the pack hold"));

    let path = |file: PackFile| Path::new(&packs).join("nine-noflying").join(file.name());
    let (root, first) = (PackFile::root(game), PackFile::block(game, 0));
    let root: Root = format::read(&root.file(), &fs::read(path(root)).unwrap()).unwrap();
    let (net, mixer) = (shipped::net(game).unwrap(), Mixer::read(&root.weights).unwrap());
    let (model, bytes) = (Model { net: &net, mixer: &mixer }, fs::read(path(first)).unwrap());
    let subspace = Subspace { variant: game.variant, hands: [0, 0], stones: [3, 3] };
    let row = Row { subspace, mover: subspace.rows().sets()[40] };
    for all_lost in [false, true] {
        let mut block: Block = format::read(&first.file(), &bytes).unwrap();
        let mut bits = model.decode(row, &block.rows[40]);
        bits.fill(if all_lost { u64::MAX } else { 0 });
        block.rows[40] = row.rated(&net).encode(&mixer, &bits);
        fs::write(path(first), first.file().seal(&postcard::to_allocvec(&block).unwrap())).unwrap();
        assert!(refusal(&endings).contains("does not follow from its successors"));
    }
}

#[test]
fn white_in_twelve_takes_a_draw_when_behind_only_once_it_is_known_to_be_off_its_policy() {
    let (variant, level, mut engine) = (Variant::Twelve, Level::Unbeatable, Engine::new());
    engine.knowledge.expect_pack(Solved::of(variant).unwrap(), Level::Max);
    let mut game = Game::new(variant);
    play(&mut game, "a4 d6 g4 d5 d1 d7xd1 d3 b6 c4 f6xc4 e4 f4 d1 f2xd1");
    assert!(!engine.accepts_draw(&game, level, Side::White));

    let (net, file) = (Net::file(variant).unwrap(), policy::root_file(variant));
    let root = policy::Root {
        weights: net.unseal(&shipped::read(&net).unwrap()).unwrap().to_vec(),
        favours: data::deflate(&[]),
        refuge_stones: 0,
        refuge_losses: policy::pack_keys(&[]).unwrap(),
        pieces: Vec::new(),
    };
    engine.knowledge.supply(&file, &file.seal(&postcard::to_allocvec(&root).unwrap())).unwrap();
    assert!(engine.accepts_draw(&game, level, Side::White));
    let mut followed = Game::new(variant);
    let first = engine.choose(&followed, (level, 0), Limits::nodes(1), &mut |_| ()).unwrap();
    followed.play(first.turn).unwrap();
    assert!(!engine.accepts_draw(&followed, level, Side::White));
}
