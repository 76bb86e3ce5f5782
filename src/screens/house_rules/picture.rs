//! The small diagram beside a house rule.

use game::Settings;
use game::input::BoardView;
use game::learning::house::example;
use rules::{Side, Switch, Turn};
use yew::prelude::*;

use crate::widgets::board::{Board, stone_icon};

/// It is decoration: the rule's sentence says all that it shows.
pub fn rule_picture(switch: Switch, settings: Settings) -> Html {
    html! { <span class="house-picture" aria-hidden="true"><Example {switch} {settings} /></span> }
}

#[derive(PartialEq, Properties)]
struct ExampleProps {
    switch: Switch,
    settings: Settings,
}

#[component]
fn Example(&ExampleProps { switch, settings }: &ExampleProps) -> Html {
    let stone = |side| stone_icon(settings.stones, side);
    let Some(game) = example(switch) else {
        return (0..switch.stones().unwrap_or_default()).map(|_| stone(Side::White)).collect();
    };
    let (position, settings) = (game.position(), Settings { coordinates: false, ..settings });
    let mut view = BoardView::still(&position, game.turns().last().copied());
    if switch == Switch::SafeMills {
        view.highlights = position.own();
    }
    let is_pointed_out = |turn: &Turn| turn.is_take() || switch == Switch::FlyAt4;
    let arrows = Vec::from_iter(game.turns().iter().copied().filter(is_pointed_out));
    html! {
        <>
            <Board {view} memory={*position.memory()} {arrows} {settings} />
            if switch == Switch::HandCapture { <span class="from-hand">{ stone(Side::Black) }</span> }
        </>
    }
}
