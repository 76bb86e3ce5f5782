//! Where a player's games are lost, and the mistakes that are due to be practised again.

mod findings;

use game::history::History;
use game::history::losses::{self, Finding, Kind, PHASES};
use game::mistakes;
use game::people::PersonalStore;
use texts::{Locale, Text, Value, msg};
use yew::prelude::*;

pub use self::findings::use_findings;
use crate::screens::coach::words;
use crate::screens::{Frame, ScreenProps, practice, use_stored};
use crate::widgets::hooks::use_today;
use crate::widgets::icon::Icon;

#[component]
pub fn MistakesScreen(props: &ScreenProps) -> Html {
    let language = props.language();
    let lost =
        use_memo((), |()| losses::lost_games(&History::read(props.store()), props.person().id));
    let (found, progress) = use_findings(props, &lost);
    html! {
        <Frame screen={props.clone()} title={msg!("My mistakes").get(language)} class="coach losses">
            <Due ..props.clone() />
            <h3>{ msg!("Where your games are lost").get(language) }</h3>
            if lost.is_empty() {
                <p class="muted">{ msg!("The history has no game that you lost.").get(language) }</p>
            } else {
                { progress }
                { tables(&found, language) }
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
    let mut kinds =
        Kind::ALL.map(|kind| (fault_name(kind), causes().filter(|it| it.1 == kind).count()));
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

pub fn fault_name(kind: Kind) -> Text {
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
