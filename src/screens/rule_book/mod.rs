//! The illustrated rule booklet. Its words and diagrams are in [`game::learning::booklet`].

mod figure;

use game::Settings;
use game::learning::booklet::written::{self, Block, Section};
use texts::{Text, Value, msg};
use web_sys::Element;
use yew::prelude::*;

use self::figure::Figure;
use super::{Frame, ScreenProps, print};
use crate::browser::focus;
use crate::route::Screen;
use crate::screens::notation::unbroken;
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
    let sections = written::whole(props.game.game.rules(), language);
    let titles = Vec::from_iter(sections.iter().map(|section| section.title));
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
                    { chapters(sections, settings) }
                </div>
            </div>
        </Frame>
    }
}

fn turn_to(pages: &NodeRef, index: usize) {
    let selector = format!("section:nth-child({})", index + 1);
    focus::within(pages, &format!("{selector} h3"));
    let section = pages.cast().and_then(|pages: Element| pages.query_selector(&selector).ok()?);
    if let Some(section) = section {
        section.scroll_into_view();
    }
}

pub fn chapters(sections: Vec<Section>, settings: Settings) -> Html {
    let language = settings.language;
    let chapter = |(number, Section { title, blocks }): (usize, Section)| {
        html! {
            <section class="chapter">
                <h3 tabindex="-1" data-number={number.written(language)}>{ title.get(language) }</h3>
                { for blocks.into_iter().map(|block| passage(block, settings)) }
            </section>
        }
    };
    (1..).zip(sections).map(chapter).collect()
}

fn passage(Block { heading, paragraphs, list, diagram }: Block, settings: Settings) -> Html {
    html! {
        <div class="passage">
            <div class="stack">
                if let Some(heading) = heading { <h4>{ heading }</h4> }
                for text in paragraphs { <p>{ unbroken(&text) }</p> }
                if !list.is_empty() { <ul>for item in list { <li>{ item }</li> }</ul> }
            </div>
            if let Some(diagram) = diagram { <Figure {diagram} {settings} /> }
        </div>
    }
}
