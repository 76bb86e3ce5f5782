//! What the worker does with a task, apart from the browser.

use crate::engine::{Analysis, Engine};
use crate::protocol::{Event, Task};

/// Shallower depths pass too quickly to be worth a message.
const NODES_WORTH_TELLING: u64 = 20_000;

/// Sends the task's events, of which the last is final.
pub async fn serve(task: Task, engine: &mut Engine, send: &dyn Fn(Event)) {
    let refusal = |cause: &str| Event::Refused { cause: cause.to_owned() };
    let last = match task {
        Task::Play { game, .. } | Task::ConsiderDraw { game, .. } if game.outcome().is_some() => {
            refusal("the game is over")
        }
        Task::Play { game, level, seed } => {
            let mut tell = |analysis: &Analysis| thinking(analysis).into_iter().for_each(send);
            let choice = engine.choose(&game, (level, seed), level.limits(), &mut tell);
            choice.map_or_else(|| refusal("there is no legal turn"), Event::Played)
        }
        Task::ConsiderDraw { game, side, .. } => {
            Event::DrawAnswer { accepted: engine.accepts_draw(&game, side) }
        }
        Task::FetchAll { .. } => Event::Fetched { complete: true },
        Task::Coach(_) => refusal("the coach is not here"),
    };
    send(last);
}

fn thinking(analysis: &Analysis) -> Option<Event> {
    let &Analysis { depth, nodes, .. } = analysis;
    let score = analysis.lines.first()?.score;
    (nodes >= NODES_WORTH_TELLING).then_some(Event::Thinking { depth, nodes, score })
}
