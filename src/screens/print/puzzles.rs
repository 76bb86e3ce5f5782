//! Chosen puzzles, with their answers on a page of their own.

use engine::coach::{Difficulty, MOST_CHOSEN, Puzzle, SelectionError};
use game::puzzles::{Library, Progress};
use rules::{Game, MoveLimit};
use texts::{Locale, Text, Value, msg};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Kind;
use super::diagram::diagram;
use crate::screens::ScreenProps;
use crate::screens::coach::words;
use crate::screens::notation::{numbered_turn, unbroken};
use crate::screens::puzzles::download::{unknown, use_puzzles};
use crate::widgets::controls::button;

const PER_PAGE: usize = 6;

#[component]
pub fn PuzzleSheets(screen: &ScreenProps) -> Html {
    let given = Kind::Puzzles.detail(screen).map(str::to_owned);
    let (language, typed) = (screen.language(), use_state(|| given));
    let puzzles = match use_puzzles(language) {
        Ok(puzzles) => puzzles,
        Err(other) => return other,
    };
    let served = Library::new(puzzles.clone(), screen.game.game.variant(), Progress::default(), 0);
    let text = (*typed).clone().unwrap_or_else(|| page_of(&served, None, 0));
    let chosen = puzzles.select(&text);
    let last = chosen.as_ref().ok().and_then(|all| all.last().copied()).unwrap_or(0);
    let offer = |kind: Option<Difficulty>| {
        let (text, typed) = (page_of(&served, kind, last), typed.setter());
        let name: Text = kind.map_or(msg!("One move"), words::difficulty);
        button(
            "button",
            None,
            name.get(language),
            Callback::from(move |_| typed.set(Some(text.clone()))),
        )
    };
    let offers = Vec::from_iter([None].into_iter().chain(Difficulty::ALL.map(Some)).map(offer));
    let oninput = move |event: InputEvent| {
        typed.set(Some(event.target_unchecked_into::<HtmlInputElement>().value()))
    };
    html! {
        <>
            <div class="paper-controls stack">
                <div class="pair">{ for offers }</div>
                <label class="field">
                    <span>{ msg!("Numbers of the puzzles, such as 3, 7, 20-25").get(language) }</span>
                    <input type="text" dir="ltr" autocomplete="off" value={text} {oninput} />
                </label>
            </div>
            { match chosen {
                Ok(numbers) => sheets(&Vec::from_iter(numbers.iter().filter_map(|&it| puzzles.get(it))), language),
                Err(SelectionError::Unknown(part)) => unknown(&part, &puzzles, language),
                Err(SelectionError::TooMany) => html! {
                    <p class="notice bad" role="alert">{ msg!("Choose no more than {0}.").with(language, &[&MOST_CHOSEN]) }</p>
                },
            } }
        </>
    }
}

/// The numbers of the next pageful of a difficulty, or of the one-movers.
fn page_of(served: &Library, kind: Option<Difficulty>, after: u16) -> String {
    let fits = |it: &&Puzzle| kind == Some(it.difficulty).filter(|_| !it.is_one_mover());
    let mut numbers =
        Vec::from_iter(served.puzzles.of(served.variant).filter(fits).map(|it| it.number));
    numbers.sort_by_key(|&number| number <= after);
    Vec::from_iter(numbers.iter().take(PER_PAGE).map(u16::to_string)).join(", ")
}

fn sheets(puzzles: &[&Puzzle], language: Locale) -> Html {
    let figure = |puzzle: &&Puzzle| {
        html! {
            <figure>
                { diagram(&puzzle.position, Html::default(), language) }
                <figcaption><b>{ puzzle.number.written(language) }</b>{ language.separator() }{ words::task(puzzle, language) }
                    <span class="paper-blank">{ msg!("Answer:").get(language) }</span>
                </figcaption>
            </figure>
        }
    };
    html! {
        <>
            for page in puzzles.chunks(PER_PAGE) {
                <article class="paper">
                    <div class="paper-head">
                        <h3 class="paper-title">{ msg!("Puzzles").get(language) }</h3>
                        <span class="paper-blank">{ msg!("Name:").get(language) }</span>
                    </div>
                    <div class="paper-puzzles">{ for page.iter().map(figure) }</div>
                </article>
            }
            if !puzzles.is_empty() {
                <article class="paper paper-answers">
                    <h3 class="paper-title">{ msg!("Answers").get(language) }</h3>
                    for puzzle in puzzles {
                        <p><b>{ puzzle.number.written(language) }</b>{ " " }<span dir="ltr">{ unbroken(&answer(puzzle)) }</span></p>
                    }
                </article>
            }
        </>
    }
}

/// One line, to the end of the game or to the save.
fn answer(puzzle: &Puzzle) -> String {
    let mut game = Game::from_position(puzzle.position, MoveLimit::Off);
    let _ = puzzle.lines[0].iter().try_for_each(|&turn| game.play(turn));
    if let Some(last) = puzzle.advice(game.turns()).filter(|_| !puzzle.is_save()) {
        let _ = game.play(last.line.turn);
    }
    let turns = (0..game.turns().len()).map(|ply| numbered_turn(&game, ply).replace(' ', "\u{a0}"));
    Vec::from_iter(turns).join("  ")
}
