//! Downloading the puzzles, for whichever screen needs them.

use std::rc::Rc;

use engine::coach::{PUZZLE_FILE, PuzzleFileError, PuzzleSet};
use gloo::utils::window;
use texts::{Locale, Text, msg};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{RequestCache, RequestInit, Response};
use yew::prelude::*;

use crate::screens::coach::parts;

/// A link's text is quoted up to this many characters.
const LONGEST_QUOTE: usize = 24;

/// The puzzles, or what to show in their place.
#[hook]
pub fn use_puzzles(language: Locale) -> Result<Rc<PuzzleSet>, Html> {
    let (download, tries) = (use_state(|| None), use_state(|| 0));
    use_effect_with(*tries, {
        let download = download.clone();
        move |&tries| {
            download.set(None);
            spawn_local(async move { download.set(Some(fetch_puzzles(tries > 0).await)) });
        }
    });
    let retry = Callback::from(move |()| tries.set(*tries + 1));
    match &*download {
        None => Err(
            html! { <p class="coach-alone" role="status">{ msg!("Loading the puzzles…").get(language) }</p> },
        ),
        Some(Err(cause)) => Err(
            html! { <div class="coach-alone">{ parts::failure(cause.get(language), language, retry) }</div> },
        ),
        Some(Ok(puzzles)) => Ok(puzzles.clone()),
    }
}

/// `afresh` passes over a damaged copy in a cache.
async fn fetch_puzzles(afresh: bool) -> Result<Rc<PuzzleSet>, Text> {
    let init = RequestInit::new();
    init.set_cache(if afresh { RequestCache::Reload } else { RequestCache::Default });
    let text = async {
        let address = format!("data/{PUZZLE_FILE}");
        let fetched = JsFuture::from(window().fetch_with_str_and_init(&address, &init)).await;
        let response = fetched.ok()?.dyn_into::<Response>().ok().filter(Response::ok)?;
        JsFuture::from(response.text().ok()?).await.ok()?.as_string()
    };
    let text =
        text.await.ok_or(msg!("The puzzles could not be downloaded. Check the connection."))?;
    PuzzleSet::read(&text).map(Rc::new).map_err(|error| match error {
        PuzzleFileError::Damaged => {
            msg!("The puzzles arrived cut off or damaged.")
        }
        PuzzleFileError::OtherVersion => {
            msg!("These puzzles are for another version of the game. Reload the page.")
        }
    })
}

pub fn quoted(link: &str) -> String {
    link.chars().take(LONGEST_QUOTE).collect()
}

pub fn unknown(link: &str, puzzles: &PuzzleSet, language: Locale) -> Html {
    let message = msg!("There is no puzzle “{0}”. They are numbered from 1 to {1}.");
    html! { <p class="notice bad" role="alert">{ message.with(language, &[&quoted(link), &puzzles.all().len()]) }</p> }
}
