//! A data file is refused, or can be used.
//!
//! The first byte picks the kind of file. The rest is wrapped in a true checksum, and for most
//! kinds compressed first: no mutation would get past either.

use std::sync::LazyLock;

use engine::Solved;
use engine::coach::PuzzleSet;
use engine::data::{self, DataFile};
use engine::evaluator::Net;
use engine::pack::{self, Mixer, Model, PackFile, Packs};
use engine::policy::Policy;
use engine::policy::format::{Piece, PieceEntry, Root, piece_file, root_file};
use engine::tables::Tables;
use engine::tables::plan::{self, Block};
use rules::{Position, Variant};

/// The smallest board that has a policy's kinds of position, so that its lists are quick to build.
const SMALL: Variant = Variant::Six;

pub fn check(bytes: &[u8]) {
    let Some((kind, rest)) = bytes.split_first() else { return };
    match kind {
        b'E' => _ = DataFile::new("any.bin").unseal(rest),
        b'T' => table(rest),
        b't' => table(&table_of_streams(rest)),
        b'N' => _ = Net::from_contents(Variant::Nine, rest),
        b'n' => net(rest),
        b'R' => _ = Policy::read(SMALL, &root_file(SMALL).seal(rest)),
        b'r' => policy(rest),
        b'P' => _ = Piece::decode(&entry(rest), rest),
        b'K' => packed_file(rest),
        b'k' => packed_rows(rest),
        b'z' => puzzles(&String::from_utf8_lossy(rest)),
        _ => {}
    }
}

fn deflate(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec(bytes, 1)
}

/// `N` streams, parted by bytes of 255.
fn streams<const N: usize>(bytes: &[u8]) -> [&[u8]; N] {
    let mut parts = bytes.splitn(N, |&byte| byte == u8::MAX);
    std::array::from_fn(|_| parts.next().unwrap_or_default())
}

/// Shows the first positions of a fixed random game.
fn walk(mut position: Position, mut visit: impl FnMut(&Position)) {
    for step in 0..16 {
        visit(&position);
        let turns = position.turns();
        let Some(&turn) = turns.get(step * 7 % turns.len().max(1)) else { return };
        position = position.after(turn);
    }
}

/// Three stones against three.
static ENDING: LazyLock<Block> = LazyLock::new(|| plan::blocks(Variant::Nine).remove(0));

fn table(contents: &[u8]) {
    let mut tables = Tables::default();
    if tables.supply(&ENDING.file, &ENDING.file.seal(contents)).is_ok() {
        let start = Position::parse(Variant::Nine, "WW./W../BB./B...../.../.../... w 0 0").unwrap();
        walk(start, |position| assert!(tables.probe(position).is_some()));
    }
}

fn table_of_streams(bytes: &[u8]) -> Vec<u8> {
    let mut contents = Vec::new();
    for stream in streams::<2>(bytes).map(deflate) {
        data::push_number(&mut contents, stream.len() as u32);
        contents.extend(stream);
    }
    contents
}

/// Repeats the numbers until there are so many.
fn weights(numbers: &[u8], wanted: usize) -> Vec<u8> {
    let count = numbers.iter().filter(|&&byte| byte < 0x80).count().max(1);
    let mut all = numbers.repeat(wanted / count);
    all.resize(all.len() + wanted % count, 0);
    all.truncate(4 * wanted);
    deflate(&all)
}

fn net_contents(numbers: &[u8]) -> Vec<u8> {
    weights(numbers, Net::WEIGHTS)
}

fn net(numbers: &[u8]) {
    let Ok(net) = Net::from_contents(Variant::Twelve, &net_contents(numbers)) else { return };
    walk(Position::start(Variant::Twelve), |position| {
        assert_eq!(net.output(position), net.plain_output(position));
        net.evaluate(position);
    });
}

fn entry(contents: &[u8]) -> PieceEntry {
    PieceEntry { first_key: 0, last_key: u64::MAX, checksum: crc32fast::hash(contents) }
}

fn policy(bytes: &[u8]) {
    static WEIGHTS: LazyLock<Vec<u8>> = LazyLock::new(|| net_contents(&[3, 8, 1, 6, 5]));
    let [stones, favours, losses, low, high, places] = streams(bytes);
    let piece = postcard::to_allocvec(&[low, high, places].map(deflate)).unwrap();
    let root = Root {
        weights: WEIGHTS.clone(),
        favours: deflate(favours),
        refuge_stones: stones.first().copied().unwrap_or(0),
        refuge_losses: deflate(losses),
        pieces: vec![entry(&piece)],
    };
    let root = root_file(SMALL).seal(&postcard::to_allocvec(&root).unwrap());
    let Ok(mut policy) = Policy::read(SMALL, &root) else { return };
    let file = piece_file(SMALL, 0);
    _ = policy.supply(&file, &file.seal(&piece));
    walk(Position::start(SMALL), |position| {
        let turns = policy.turns(position).unwrap_or_default();
        assert!(turns.iter().all(|&turn| position.check_turn(turn).is_ok()));
    });
}

const NINE: Solved = Solved::ALL[0];

static NET: LazyLock<Net> =
    LazyLock::new(|| Net::from_contents(Variant::Nine, &net_contents(&[3, 8, 1, 6, 5])).unwrap());

/// A pack whose root has these weights and one block, and their true fingerprint.
fn open_pack(numbers: &[u8], place: pack::format::Place, rows: usize) -> Option<(Packs, u32)> {
    let (weights, file) = (weights(numbers, Mixer::WEIGHTS), PackFile::root(NINE));
    let edition = Model { net: &NET, mixer: &Mixer::read(&weights)? }.fingerprint(Variant::Nine);
    let root = pack::format::Root { weights, edition, sections: vec![(place, vec![rows as u16])] };
    let mut pack = Packs::default();
    pack.supply(file, &file.file().seal(&postcard::to_allocvec(&root).unwrap()), &NET).ok()?;
    Some((pack, edition))
}

fn packed_file(contents: &[u8]) {
    let place = pack::format::Place { hands: [0, 0], stones: [3, 3], row: 0 };
    let (mut pack, _) = open_pack(&[1], place, 1).unwrap();
    for file in [PackFile::block(NINE, 0), PackFile::root(NINE)] {
        _ = pack.supply(file, &file.file().seal(contents), &NET);
    }
    pack.bench(Variant::Nine, &NET);
}

/// The hands, the stones and the first row; then the mixer's weights and two coded rows.
fn packed_rows(bytes: &[u8]) {
    let Some((&[a, b, c, d, row], rest)) = bytes.split_first_chunk() else { return };
    let place = pack::format::Place { hands: [a, b], stones: [c, d], row: row.into() };
    let [numbers, rows @ ..] = streams::<3>(rest);
    let Some((mut pack, edition)) = open_pack(numbers, place, rows.len()) else { return };
    let block = pack::format::Block { edition, place, rows: rows.map(<[u8]>::to_vec).into() };
    let file = PackFile::block(NINE, 0);
    pack.supply(file, &file.file().seal(&postcard::to_allocvec(&block).unwrap()), &NET).unwrap();
    let [slots, losses] = pack.bench(Variant::Nine, &NET);
    assert!(losses <= slots);
    walk(Position::start(Variant::Nine), |position| _ = pack.is_lost(position, &NET));
}

fn puzzles(rows: &str) {
    let empty = PuzzleSet::new(Vec::new()).write();
    let (heading, _) = empty.rsplit_once('\t').unwrap();
    let checksum = crc32fast::hash(rows.lines().collect::<String>().as_bytes());
    let Ok(set) = PuzzleSet::read(&format!("{heading}\t{checksum:08x}\n{rows}")) else { return };
    set.daily(Variant::Nine, 20_000);
    set.all().iter().for_each(|puzzle| _ = puzzle.advice(&[]));
    assert_eq!(PuzzleSet::read(&set.write()), Ok(set));
}
