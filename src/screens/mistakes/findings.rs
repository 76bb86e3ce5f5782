//! Reviewing lost games one after another, to find where each was lost.

use std::collections::BTreeMap;

use engine::coach::Request;
use game::GameId;
use game::history::losses::{self, Finding};
use game::history::{self, Summary};
use texts::msg;
use yew::prelude::*;

use crate::screens::ScreenProps;
use crate::screens::coach::answers::use_answers;
use crate::screens::coach::parts;

/// What is known of them so far, and the progress to show while that is not all.
#[hook]
pub fn use_findings(screen: &ScreenProps, lost: &[Summary]) -> (Vec<Finding>, Html) {
    let (language, store) = (screen.language(), screen.store().clone());
    let found = use_state(|| {
        let recalled = lost.iter().filter_map(|it| Some((it.id, losses::recall(&store, it)?)));
        BTreeMap::<GameId, Finding>::from_iter(recalled)
    });
    let next = lost.iter().map(|it| it.id).find(|id| !found.contains_key(id));
    let saved = use_memo(next, |next| history::game(&store, (*next)?).ok().flatten());
    let reviewable = saved.as_ref().as_ref().filter(|saved| !saved.game.turns().is_empty());
    let answers = use_answers(screen, reviewable.map(|saved| Request::Review(saved.game.clone())));
    let turns = answers.reviewed();
    let finding = match reviewable {
        Some(saved) if answers.is_done() && turns.len() == saved.game.turns().len() => {
            Some(losses::finding(saved, &turns))
        }
        Some(_) => None,
        None => Some(None),
    };
    use_effect_with(next.zip(finding), {
        let (found, saved, is_complete) = (found.clone(), saved.clone(), answers.is_complete());
        move |&news| {
            let Some((id, finding)) = news else { return };
            // What was found without all its tables is looked at again next time.
            if let Some(saved) = saved.as_ref().as_ref().filter(|_| is_complete) {
                losses::remember(&store, saved, finding);
            }
            found.set(found.iter().map(|(&id, &it)| (id, it)).chain([(id, finding)]).collect());
        }
    });
    let label =
        msg!("Reviewing the lost games: {0} of {1}").with(language, &[&found.len(), &lost.len()]);
    let progress = html! {
        if next.is_some() {
            { parts::progress(&label, found.len(), lost.len()) }
            { answers.notices(language) }
        }
    };
    (found.values().copied().collect(), progress)
}
