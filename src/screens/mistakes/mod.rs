//! Where a player's games are lost, and the mistakes that are due to be practised again.

use std::collections::BTreeMap;

use engine::coach::Request;
use game::history::losses::{self, Finding, Kind, PHASES};
use game::history::{self, History};
use game::people::PersonalStore;
use game::{GameId, mistakes};
use texts::{Locale, Text, Value, msg};
use yew::prelude::*;

use crate::screens::coach::answers::use_answers;
use crate::screens::coach::{parts, words};
use crate::screens::{Frame, ScreenProps, practice, use_stored};
use crate::widgets::hooks::use_today;
use crate::widgets::icon::Icon;

#[component]
pub fn MistakesScreen(props: &ScreenProps) -> Html {
    let (language, store) = (props.language(), props.store().clone());
    let lost = use_memo((), |()| losses::lost_games(History::read(&store), props.person().id));
    let found = use_state(|| {
        let recalled = lost.iter().filter_map(|it| Some((it.id, losses::recall(&store, it)?)));
        BTreeMap::<GameId, Finding>::from_iter(recalled)
    });
    let next = lost.iter().map(|it| it.id).find(|id| !found.contains_key(id));
    let saved = use_memo(next, |next| history::game(&store, (*next)?).ok().flatten());
    let reviewable = saved.as_ref().as_ref().filter(|saved| !saved.game.turns().is_empty());
    let answers = use_answers(props, reviewable.map(|saved| Request::Review(saved.game.clone())));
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
    let progress = msg!("Reviewing your lost games: {0} of {1}");
    html! {
        <Frame screen={props.clone()} title={msg!("My mistakes").get(language)} class="coach losses">
            <Due ..props.clone() />
            <h3>{ msg!("Where your games are lost").get(language) }</h3>
            if lost.is_empty() {
                <p class="muted">{ msg!("The history has no game that you lost.").get(language) }</p>
            } else {
                if next.is_some() {
                    { parts::progress(&progress.with(language, &[&found.len(), &lost.len()]), found.len(), lost.len()) }
                    { answers.notices(language) }
                }
                { tables(&Vec::from_iter(found.values().copied()), language) }
            }
        </Frame>
    }
}

#[component]
fn Due(props: &ScreenProps) -> Html {
    let language = props.language();
    let today = use_today();
    let due = use_stored(props, today, |store| {
        mistakes::due(&PersonalStore::new(store, props.person().id), today)
    });
    let (due, waiting) = (*due).clone();
    let (count, label) = (due.len(), msg!("Practise again ({0})"));
    // The button stays once it has been there, since the focus comes back to it.
    let has_button = count + *use_state(|| count) > 0;
    let practise = props.callback(move |screen| practice::open(screen, &due));
    html! {
        <>
            if has_button {
                <button type="button" class="button primary" aria-disabled={(count == 0).then_some("true")} onclick={(count > 0).then_some(practise)}>
                    { Icon::LEARN.view() }{ label.with(language, &[&count]) }
                </button>
            }
            if waiting > 0 {
                <p class="muted">{ msg!("Positions that return on later days: {0}.").with(language, &[&waiting]) }</p>
            } else if count == 0 {
                <p class="muted">{ practice::NOTHING_DUE.get(language) }</p>
            }
        </>
    }
}

fn tables(findings: &[Finding], language: Locale) -> Html {
    let causes = || findings.iter().flatten();
    let phases = PHASES
        .map(|phase| (words::phase(Some(phase)), causes().filter(|it| it.0 == phase).count()));
    let others = (msg!("No single move"), findings.len() - causes().count());
    let mut kinds = Kind::ALL.map(|kind| (name(kind), causes().filter(|it| it.1 == kind).count()));
    kinds.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let table = |caption: Text, rows: Vec<(Text, usize)>| {
        html! {
            <table class="losses-table">
                <caption>{ caption.get(language) }</caption>
                <tbody>
                    for (name, count) in rows {
                        <tr>
                            <th scope="row">{ name.get(language) }</th>
                            <td><progress aria-hidden="true" value={count.to_string()} max={findings.len().max(1).to_string()} /></td>
                            <td>{ count.written(language) }</td>
                        </tr>
                    }
                </tbody>
            </table>
        }
    };
    html! {
        <>
            { table(msg!("When the deciding move came"), phases.into_iter().chain([others]).collect()) }
            if causes().count() > 0 {
                { table(msg!("What was wrong with it"), kinds.into_iter().filter(|it| it.1 > 0).collect()) }
            }
            <p class="muted">{ msg!("Each lost game counts once, by its review. Where the review has no exact values, this is an estimate.").get(language) }</p>
        </>
    }
}

fn name(kind: Kind) -> Text {
    match kind {
        Kind::AllowsMill => msg!("Allowed a mill"),
        Kind::AllowsDoubleThreat => msg!("Allowed a double threat"),
        Kind::AllowsRunningMill => msg!("Allowed a running mill"),
        Kind::MissesMill => msg!("Missed a mill"),
        Kind::WrongCapture => msg!("Took the wrong stone"),
        Kind::LosesStone => msg!("Lost a stone"),
        Kind::LosesRoom => msg!("Lost room to move"),
        Kind::LetsFly => msg!("Let the opponent fly"),
        Kind::Deep => msg!("A fault that shows only later"),
    }
}
