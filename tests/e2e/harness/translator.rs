//! Lets the end-to-end tests speak to the worker through the page's own encoder.
//!
//! `translator request ID VARIANT SEED TURNS…` prints the bytes that ask `unbeatable` for a turn.
//! `translator analyse|review TURNS…` prints those that ask the coach about a game of `nine`.
//! `translator reply VARIANT BYTES…` prints the event, and the notation of a turn that it plays.
//! All print JSON.

use engine::protocol::{Event, Reply, Request, Task, decode, encode};
use engine::{Level, coach};
use rules::{Game, Variant};
use serde_json::{Value, json};

fn played(variant: Variant, turns: &[String]) -> Game {
    let mut game = Game::new(variant);
    for turn in turns {
        game.play_on(game.position().parse_turn(turn).unwrap()).unwrap();
    }
    game
}

fn consult(request: coach::Request) -> Value {
    json!(encode(&Request { id: 1, task: request.into(), clock: None }))
}

fn request(id: &str, variant: Variant, seed: &str, turns: &[String]) -> Value {
    let game = played(variant, turns);
    let task = Task::Play { game, level: Level::Unbeatable, seed: seed.parse().unwrap() };
    json!(encode(&Request { id: id.parse().unwrap(), task, clock: None }))
}

fn reply(variant: Variant, bytes: &[String]) -> Value {
    let bytes: Vec<u8> = bytes.iter().map(|byte| byte.parse().unwrap()).collect();
    let Reply { event, .. } = decode(&bytes).unwrap();
    let turn = match &event {
        Event::Played(choice) => Some(choice.turn.notation(variant.board())),
        _ => None,
    };
    let is_exact = match event.coach_reply() {
        Some(coach::Reply::Analysis(analysis)) => Some(analysis.is_exact()),
        Some(coach::Reply::Reviewed(turn)) => Some(turn.is_exact()),
        _ => None,
    };
    json!({ "isExact": is_exact, "event": event, "isFinal": event.is_final(), "turn": turn })
}

fn main() {
    let json = match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [verb, id, variant, seed, turns @ ..] if verb == "request" => {
            request(id, variant.parse().unwrap(), seed, turns)
        }
        [verb, variant, bytes @ ..] if verb == "reply" => reply(variant.parse().unwrap(), bytes),
        [verb, variant, turns @ ..] if verb == "analyse" => {
            let position = played(variant.parse().unwrap(), turns).position();
            consult(coach::Request::Analyse(position, coach::Effort::Usual))
        }
        [verb, variant, turns @ ..] if verb == "review" => {
            consult(coach::Request::Review(played(variant.parse().unwrap(), turns)))
        }
        [verb] if verb == "tags" => {
            json!([Event::Coach(Vec::new()), Event::Done].map(|event| encode(&event)[0]))
        }
        arguments => panic!("cannot translate {arguments:?}"),
    };
    println!("{json}");
}
