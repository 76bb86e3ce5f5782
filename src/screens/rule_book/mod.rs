//! The illustrated rule booklet. Its words and diagrams are in [`game::learning::booklet`].

mod figure;

use game::Settings;
use game::learning::booklet::{CHAPTERS, Chapter, Passage, passages_on};
use game::learning::house::RELATIVES;
use game::wording::house;
use rules::{FEWEST_STONES, Rules};
use texts::{Text, Value, msg, plural};
use web_sys::Element;
use yew::prelude::*;

use self::figure::Figure;
use super::{Frame, ScreenProps, print};
use crate::browser::focus;
use crate::route::Screen;
use crate::screens::house_rules::introduction;
use crate::widgets::icon::Icon;

#[component]
pub fn RuleBookScreen(props: &ScreenProps) -> Html {
    let (language, pages) = (props.language(), use_node_ref());
    // Captions name points.
    let settings = Settings { coordinates: true, ..props.settings() };
    // Buttons, since a link's fragment would replace the game in the address bar.
    let entry = |(index, title): (usize, Text)| {
        let pages = pages.clone();
        let onclick = move |_| turn_to(&pages, index);
        let (number, title) = ((index + 1).written(language), title.get(language));
        html! { <li><button type="button" data-number={number} {onclick}>{ title }</button></li> }
    };
    let start_tutorial = props.callback(|screen| {
        screen.open(Screen::Tutorial);
    });
    let chapters = chapters(props.game.game.rules(), settings);
    let titles = Vec::from_iter(chapters.iter().map(|(title, _)| *title));
    let title = msg!("How to play").get(language);
    html! {
        <Frame screen={props.clone()} {title} full=true class="booklet">
            <div class="booklet-layout">
                <nav class="stack" aria-label={msg!("Contents").get(language)}>
                    <button type="button" class="button primary" onclick={start_tutorial}>
                        { Icon::LEARN.view() }
                        { msg!("Learn by playing").get(language) }
                    </button>
                    <ol class="booklet-contents">{ for titles.into_iter().enumerate().map(entry) }</ol>
                    { props.opener(Icon::PRINTER, msg!("Print"), print::booklet()) }
                </nav>
                <div class="booklet-pages" ref={&pages}>
                    { for (1..).zip(chapters).map(|(number, each)| chapter(number, each, settings)) }
                </div>
            </div>
        </Frame>
    }
}

fn chapters(on_board: Rules, settings: Settings) -> Vec<(Text, Html)> {
    let of_chapter = |it: &'static Chapter| {
        (it.title, it.passages.iter().map(|each| passage(each, settings)).collect())
    };
    let mut chapters: Vec<(Text, Html)> = CHAPTERS.iter().map(of_chapter).collect();
    let after_variants =
        CHAPTERS.iter().position(|it| it.title == msg!("The other games")).map_or(0, |at| at + 1);
    chapters.insert(after_variants, (msg!("The game's relatives"), relatives(settings)));
    if on_board != Rules::default() {
        chapters.insert(0, (msg!("The game on the board"), own_game(on_board, settings)));
    }
    chapters
}

/// How it differs from the game that the other chapters describe.
fn own_game(rules: Rules, settings: Settings) -> Html {
    let (language, variant) = (settings.language, rules.variant());
    let switches = rules.switches().iter().filter(|switch| switch.stones().is_none());
    let flying = (!variant.rules().flies_with(FEWEST_STONES))
        .then(|| msg!("Nobody flies.").get(language).to_owned());
    let stones = plural!("Each player has {0} stone.", "Each player has {0} stones.")
        .with(language, &[&rules.stones()]);
    let facts =
        [stones].into_iter().chain(flying).chain(switches.map(|it| house::sentence(language, it)));
    html! {
        <>
            <div class="passage">
                <div class="stack">
                    <h4>{ house::name(language, rules) }</h4>
                    <ul>{ for facts.map(|fact| html! { <li>{ fact }</li> }) }</ul>
                    <p>{ msg!("The other chapters describe the usual Nine Men's Morris. Where this one differs, it comes first.").get(language) }</p>
                </div>
            </div>
            { for passages_on(variant).iter().map(|it| passage(it, settings)) }
        </>
    }
}

/// The whole booklet, for paper.
pub fn pages(on_board: Rules, settings: Settings) -> Html {
    (1..)
        .zip(chapters(on_board, settings))
        .map(|(number, each)| chapter(number, each, settings))
        .collect()
}

fn turn_to(pages: &NodeRef, index: usize) {
    let selector = format!("section:nth-child({})", index + 1);
    focus::within(pages, &format!("{selector} h3"));
    let section = pages.cast().and_then(|pages: Element| pages.query_selector(&selector).ok()?);
    if let Some(section) = section {
        section.scroll_into_view();
    }
}

fn chapter(number: usize, (title, passages): (Text, Html), settings: Settings) -> Html {
    let language = settings.language;
    html! {
        <section class="chapter">
            <h3 tabindex="-1" data-number={number.written(language)}>{ title.get(language) }</h3>
            { passages }
        </section>
    }
}

fn passage(passage: &'static Passage, settings: Settings) -> Html {
    let language = settings.language;
    html! {
        <div class="passage">
            <div class="stack">
                if let Some(heading) = passage.heading { <h4>{ heading.get(language) }</h4> }
                for text in passage.paragraphs { <p>{ text.get(language) }</p> }
            </div>
            if let Some(diagram) = &passage.diagram { <Figure {diagram} {settings} /> }
        </div>
    }
}

fn relatives(settings: Settings) -> Html {
    let language = settings.language;
    let reading = msg!(
        "Every place, and many a family, plays these games a little differently. Here they are as \
         the program Sanmill plays them. Choose one, or make your own, under House rules in a new game."
    );
    html! {
        <>
            <div class="passage"><div class="stack"><p>{ reading.get(language) }</p></div></div>
            for it in RELATIVES {
                <div class="passage">
                    <div class="stack">
                        <h4>{ house::preset(it.preset).get(language) }</h4>
                        <p>{ introduction(language, it.preset.rules()) }</p>
                        <ul>
                            for switch in it.preset.rules().switches().iter() {
                                <li>{ house::sentence(language, switch) }</li>
                            }
                        </ul>
                    </div>
                    <Figure diagram={&it.diagram} {settings} />
                </div>
            }
        </>
    }
}
