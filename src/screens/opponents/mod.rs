//! The ladder: every opponent, whom the person has beaten, and who is next. Nothing is locked.

use engine::{Level, is_won_by_white};
use game::history::History;
use game::history::ladder::{FEWEST_GAMES, Ladder};
use game::puzzles::Rating;
use game::wording::status::DOOMED;
use game::wording::{house, players};
use game::{Company, Terms};
use rules::{Preset, Rules, Variant};
use texts::{Locale, Text, msg};
use yew::prelude::*;

use super::{Frame, ScreenProps, people, use_stored};
use crate::app::message::Exit;
use crate::widgets::controls::select;
use crate::widgets::portrait;

#[component]
pub fn OpponentsScreen(screen: &ScreenProps) -> Html {
    let (language, person, chosen) = (screen.language(), screen.person().id, use_state(|| None));
    let history = use_stored(screen, person, |store| History::read(store).of(person));
    let terms = Terms { rules: chosen.unwrap_or(screen.terms.rules), ..screen.terms };
    let ladder = Ladder::new(&history.games, person, terms.rules);
    let rung = |level: Level| {
        let (results, terms) = (ladder.results(level), terms.with(Company::Computer(level)));
        let (class, mark) = match () {
            () if matches!(level, Level::Rated(_)) => ("own", Some(msg!("My level"))),
            () if results.wins > 0 => ("beaten", Some(msg!("Beaten"))),
            () if ladder.next() == Some(level) => ("next", Some(msg!("Next opponent"))),
            () => ("", (results.draws > 0).then_some(msg!("Held to a draw"))),
        };
        let always_wins = level == Level::Unbeatable && is_won_by_white(terms.rules);
        let line = match () {
            () if terms.dooms_unbeatable() => DOOMED,
            () if always_wins => msg!("With White, best play wins, and it knows how."),
            () => character(level),
        };
        html! {
            <li>
                <button type="button" class={classes!("button", "rung", class)} onclick={screen.callback(move |it| it.exit(Exit::Start(terms)))}>
                    { portrait::of_level(level, if class == "next" { "glad" } else { "" }) }
                    <b>{ players::level(language, level) }</b>{ " " }
                    if let Some(mark) = mark { <em>{ mark.get(language) }</em> }{ " " }
                    <small>{ line.get(language) }</small>
                </button>
            </li>
        }
    };
    let games = games(screen, &history);
    let (index, names) = (
        games.iter().position(|&it| it == terms.rules),
        games.iter().map(|&it| game_name(it, language)).collect(),
    );
    let on_game = Callback::from(move |index: usize| chosen.set(Some(games[index])));
    html! {
        <Frame screen={screen.clone()} title={msg!("Opponents").get(language)} class="opponents">
            { people::switch_button(screen) }
            { select(msg!("which of the five", "Game").get(language), names, index, on_game) }
            <ol class="ladder">{ for [ladder.own_level()].into_iter().chain(ladder.levels()).map(rung) }</ol>
            { strength(ladder.strength(), language) }
            <p class="muted">{ msg!("Only whole games without hints or undo count here.").get(language) }</p>
        </Frame>
    }
}

/// Each has a ladder of its own: the variants, their relatives, and the person's house rules.
fn games(screen: &ScreenProps, history: &History) -> Vec<Rules> {
    let mut games = Vec::from(Variant::ALL.map(Rules::from));
    let played = history.games.iter().map(|game| game.rules).chain([screen.terms.rules]);
    for rules in Preset::ALL.iter().map(|preset| preset.rules()).chain(played) {
        if !games.contains(&rules) {
            games.push(rules);
        }
    }
    games
}

/// Two sets of house rules would have one name, so the rules themselves follow.
fn game_name(rules: Rules, language: Locale) -> String {
    let name = house::name(language, rules);
    match rules.is_plain() || rules.preset().is_some() {
        true => name,
        false => name + language.separator() + house::differences(language, rules).trim_start(),
    }
}

fn strength(rating: Option<Rating>, language: Locale) -> Html {
    let words = match rating {
        Some(Rating { points, deviation, .. }) => {
            let [points, margin, chick] =
                [points, 2.0 * deviation, Level::One.rating().into()].map(Rating::rounded);
            msg!("Your strength is about {0}, give or take {1}. On this scale, Chick has {2}.")
                .with(language, &[&points, &margin, &chick])
        }
        None => msg!("An estimate of your strength appears after {0} games.")
            .with(language, &[&FEWEST_GAMES]),
    };
    html! { <p class="notice">{ words }</p> }
}

fn character(level: Level) -> Text {
    match level {
        Level::One => msg!("Just hatched, and pecks wherever it likes."),
        Level::Two => msg!("Loves its own mills, and often forgets yours."),
        Level::Three => msg!("So quick that it sometimes forgets to look."),
        Level::Four => msg!("Seems to be asleep, and then pounces."),
        Level::Five => msg!("Always has a little trap ready."),
        Level::Six => msg!("Patiently surrounds your stones."),
        Level::Seven => msg!("Sees far ahead, even in the dark."),
        Level::Eight => msg!("Sees the whole board from above."),
        Level::Max => msg!("Thinks as hard as it can, and holds nothing back."),
        Level::Unbeatable => msg!("Proved never to lose. A draw is a triumph."),
        Level::Rated(_) => msg!("Changes its strength after each game, to match yours."),
    }
}
