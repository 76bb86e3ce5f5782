//! A link's game, study or puzzle in another site's frame. It neither reads nor writes storage.

mod host;
mod parts;
mod playing;
mod puzzle;
mod viewer;

use std::rc::Rc;

use game::study::packing;
use game::wording::notices;
use game::{Notice, SavedGame, Settings, link};
use gloo::events::EventListener;
use gloo::utils::window;
use record::Study;
use rules::{Game, Rules};
use texts::msg;
use yew::prelude::*;

use self::playing::Playing;
use self::puzzle::Linked;
use self::viewer::Viewer;
use crate::browser::{catalogue, document, double_tap, history};
use crate::screens::analysis::errors;
use crate::screens::game_record::GameRecord;

#[component]
pub fn Embed() -> Html {
    let (fragment, redraw) = (history::fragment(), use_force_update());
    use_memo((), |()| EventListener::new(&window(), "hashchange", move |_| redraw.force_update()));
    use_memo((), |()| double_tap::guard());
    let address = link::read(&fragment);
    let wanted = address.language.or(document::languages().next()).unwrap_or_default();
    let has_waited = use_state(|| false);
    let on_news = has_waited.setter();
    use_memo(wanted, |&it| catalogue::load(it, (move |()| on_news.set(true)).into()));
    let language = if wanted.is_loaded() { wanted } else { Default::default() };
    let settings = Settings { language, coordinates: true, ..Settings::default() };
    use_effect_with(settings, |&settings| {
        document::apply_settings(settings, document::TITLE.get(settings.language))
    });
    let refusal = |words: &str| html! { <p class="notice bad" role="alert">{ words }</p> };
    let viewer = |study: Study, at_end| html! { <Viewer key={fragment.clone()} study={Rc::new(study)} {at_end} {settings} /> };
    let of_game = |saved: SavedGame| match saved.outcome().is_some()
        || saved.stated_result.is_some()
    {
        true => viewer(GameRecord::bare(saved).line(language), true),
        false => html! { <Playing key={fragment.clone()} linked={Rc::new(saved)} {settings} /> },
    };
    let shown = match (address.puzzle, packing::read_link(&fragment), address.game) {
        _ if language != wanted && !*has_waited => Html::default(),
        _ if address.live.is_some() => {
            refusal(msg!("A live game cannot be shown in another page.").get(language))
        }
        (Some(link), ..) => html! { <Linked key={fragment.clone()} {link} {settings} /> },
        (_, Some(Ok(study)), _) => viewer(study, false),
        (_, Some(Err(cause)), _) => refusal(errors::unreadable(cause).get(language)),
        (.., Some(Ok(saved))) => of_game(saved),
        (.., Some(Err(link::LinkError::NotALink(_))) | None) => {
            of_game(SavedGame::new(Game::new(Rules::default()), Default::default()))
        }
        (.., Some(Err(cause))) => {
            refusal(&notices::notice(language, &Notice::BrokenLink(cause), None))
        }
    };
    html! { <main class="embed"><h1 class="visually-hidden" lang="tr">{ "Dokuz Taş" }</h1>{ shown }</main> }
}
