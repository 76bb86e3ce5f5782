//! A board to play on, with stones to cut out. It fits both A4 and Letter.

use game::wording::house;
use rules::Rules;
use texts::msg;
use yew::prelude::*;

use super::diagram::grid;
use crate::screens::ScreenProps;
use crate::widgets::controls::Change;
use crate::widgets::hooks::use_model;
use crate::widgets::variant_picker::variant_picker;

/// In tenths of a millimetre.
const WIDTH: i32 = 1900;
const LARGEST_STONE: i32 = 205;

#[component]
pub fn BoardSheet(screen: &ScreenProps) -> Html {
    let (chosen, on_change) = use_model(
        |_| screen.game.game.rules(),
        |rules, change: Change<Rules>, _| *rules = change.emit(*rules),
    );
    let (language, rules) = (screen.language(), *chosen.borrow());
    let count = i32::from(rules.stones());
    let (name, pitch) = (house::name(language, rules), LARGEST_STONE.min(WIDTH / count));
    let stone = |class: &'static str, row: i32, index: i32| {
        let (x, y) =
            (WIDTH / 2 + (2 * index + 1 - count) * pitch / 2, (2 * row + 1) * LARGEST_STONE / 2);
        html! { <circle {class} cx={x.to_string()} cy={y.to_string()} r={(pitch / 2 - 8).to_string()} /> }
    };
    // The smaller boards have more room around them, which paper does not need.
    let frame = match rules.board().size() {
        3 => "80 80 600 600",
        _ => "50 50 660 660",
    };
    html! {
        <>
            <div class="paper-controls">{ variant_picker(language, rules, on_change) }</div>
            <article class="paper paper-board">
                <h3 class="paper-title">{ &name }</h3>
                <svg class="ink" viewBox={frame} role="img" aria-label={name}>{ grid(rules.board()) }</svg>
                <p>{ msg!("Cut out the stones, or play with beans and buttons.").get(language) }</p>
                <svg class="ink cut-outs" viewBox={format!("0 0 {WIDTH} {}", 2 * LARGEST_STONE)} aria-hidden="true">
                    { for (0..count).flat_map(|index| [stone("ink-white", 0, index), stone("ink-black", 1, index)]) }
                </svg>
            </article>
        </>
    }
}
