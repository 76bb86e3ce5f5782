//! The opening explorer: each turn of the position, folded by symmetry, and how it fares.

use engine::coach::Analysis;
use game::history::Results;
use game::openings::{OwnGames, folded_turns};
use game::study::Edit;
use rules::{Position, Turn};
use texts::{Locale, Value, msg};
use yew::prelude::*;

use super::state::{AnalysisContext, Message};
use crate::screens::ScreenProps;
use crate::screens::coach::answers::Answers;
use crate::screens::coach::{overlay, words};

pub fn panel(cx: &AnalysisContext, screen: &ScreenProps, answers: &Answers) -> Html {
    let position = cx.study()[cx.cursor()].position;
    html! {
        <>
            { answers.notices(cx.language) }
            <Table
                screen={screen.clone()}
                {position}
                analysis={answers.analysis().cloned()}
                play={cx.send.reform(|turn| Message::Edit(Edit::Play(vec![turn])))}
            />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct TableProps {
    screen: ScreenProps,
    position: Position,
    analysis: Option<Analysis>,

    play: Callback<Turn>,
}

#[component]
fn Table(TableProps { screen, position, analysis, play }: &TableProps) -> Html {
    let (language, board) = (screen.language(), position.board());
    let own = use_memo(position.rules(), |&rules| {
        OwnGames::read(screen.store(), screen.person().id, rules)
    });
    let assessment = |turn| {
        analysis.as_ref()?.lines.iter().find(|line| line.turn == turn).map(|line| line.assessment)
    };
    let replies = |turn| analysis.as_ref()?.replies.iter().find(|replies| replies.to == turn);
    let share = |turn| {
        replies(turn).map(|it| (u32::from(it.losing) * 200 / u32::from(it.all)).div_ceil(2) as u16)
    };
    let mut groups = folded_turns(position);
    // Among turns of one value, those that leave the opponent most to get wrong come first.
    groups.sort_by_key(|group| {
        std::cmp::Reverse((assessment(group[0]).map(|it| it.preference()), share(group[0])))
    });
    let row = |group: &Vec<Turn>| {
        let turn = group[0];
        let images = Vec::from_iter(group[1..].iter().map(|turn| turn.notation(board)));
        html! {
            <tr key={turn.notation(board)}>
                <th scope="row">
                    <button type="button" class="button" onclick={play.reform(move |_| turn)}>
                        <b dir="ltr">{ turn.notation(board) }</b>
                        if !images.is_empty() { <span class="muted" dir="ltr">{ "= " }{ images.join(" ") }</span> }
                    </button>
                </th>
                <td>
                    if let Some(it) = assessment(turn) { <span>{ overlay::badge_icon(it) }{ words::worth(it, language) }</span> }
                </td>
                <td>{ share(turn).map_or("–".into(), |share| words::percent(share, language)) }</td>
                <td>{ own.after(position, turn).map_or("–".into(), |it| tally(it, language)) }</td>
            </tr>
        }
    };
    html! {
        if !groups.is_empty() {
            <table class="study-openings">
                <thead>
                    <tr>
                        for heading in [msg!("of a table", "Move"), msg!("Value"), msg!("Replies that lose"), msg!("Your games")] {
                            <th scope="col">{ heading.get(language) }</th>
                        }
                    </tr>
                </thead>
                <tbody>{ for groups.iter().map(row) }</tbody>
            </table>
            <p class="muted">{ msg!("Mirrored and turned moves count as one. Replies are counted where their exact values are known. Your games are shown as won / drawn / lost.").get(language) }</p>
        }
    }
}

fn tally(Results { wins, draws, losses }: Results, language: Locale) -> String {
    [wins, draws, losses].map(|count| count.written(language)).join(" / ")
}
