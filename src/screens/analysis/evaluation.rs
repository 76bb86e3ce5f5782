//! The engine's work on the position that is shown: its verdict and its best lines.

use engine::coach::{Analysis, Assessment, LimitRisk, Line, SHOWN_TURNS};
use game::wording::{self, names};
use rules::{Game, Side, Turn, Value};
use texts::{Locale, msg};
use yew::prelude::*;

use super::state::{AnalysisContext, Message};
use crate::screens::coach::answers::Answers;
use crate::screens::coach::{overlay, parts, words};
use crate::widgets::icon::Icon;

const BEST_LINES: usize = 3;

pub fn panel(cx: &AnalysisContext, game: &Game, answers: &Answers, prompt: Option<String>) -> Html {
    let language = cx.language;
    let lines = answers.analysis().map_or(&[][..], |analysis| &analysis.lines);
    let (best, others) = lines.split_at(BEST_LINES.min(lines.len()));
    let rows = |lines: &[Line]| {
        Html::from_iter(lines.iter().map(|line| line_row(cx, game, line, best[0].assessment)))
    };
    html! {
        <div class="study-engine stack">
            { verdict(game, answers, prompt, language) }
            if !answers.is_downloading() { { answers.notices(language) } }
            if game.outcome().is_none() {
                <div class={classes!("study-lines", "stack", lines.is_empty().then_some("awaited"))}>
                    <ol class="coach-lines" aria-label={msg!("Best lines").get(language)}>{ rows(best) }</ol>
                    { bar(game, answers.analysis().and_then(Analysis::worth)) }
                    { legend(language) }
                    <details>
                        <summary>{ msg!("Other moves ({0})").with(language, &[&others.len()]) }</summary>
                        <ol class="coach-lines">{ rows(others) }</ol>
                    </details>
                </div>
                { effort(answers, language) }
            }
        </div>
    }
}

/// Downloads come and go while it thinks, so they share a row that is always there.
fn effort(answers: &Answers, language: Locale) -> Html {
    let (icon, label) = match answers.is_endless() {
        true => (Icon::PAUSE, msg!("Stop")),
        false => (Icon::SEARCH, msg!("Think longer")),
    };
    let estimate = answers.analysis().filter(|analysis| !analysis.is_exact());
    html! {
        <div class="study-effort">
            if answers.is_downloading() {
                { answers.notices(language) }
            } else if let Some(analysis) = estimate {
                // Translators: how many turns the engine has looked ahead.
                <span class="muted">{ msg!("Depth {0}").with(language, &[&analysis.depth]) }</span>
            }
            if estimate.is_some() {
                { parts::button("", icon, label.get(language), answers.toggle_endless()) }
            }
        </div>
    }
}

/// White's share of the expected result. The verdict says the same in words.
fn bar(game: &Game, worth: Option<Assessment>) -> Html {
    let position = game.position();
    let expected = worth.map_or(0, Assessment::expected);
    let for_white = if position.side_to_move() == Side::White { expected } else { -expected };
    let is_exact = worth.and_then(Assessment::exact).is_some();
    html! {
        <svg class={classes!("coach-bar", (!is_exact).then_some("estimate"))} viewBox="0 0 2000 1" preserveAspectRatio="none" aria-hidden="true">
            <rect width={(for_white + Assessment::CERTAIN).to_string()} height="1" />
            <path d="M1000 0v1" />
        </svg>
    }
}

fn verdict(game: &Game, answers: &Answers, prompt: Option<String>, language: Locale) -> Html {
    let position = game.position();
    let best = answers
        .analysis()
        .and_then(|analysis| Some((analysis.worth()?, analysis.lines.first()?, &analysis.ideas)));
    // Each depth changes the words, so a screen reader is asked to wait for the last.
    let is_busy = answers.is_working() && !answers.is_downloading() && prompt.is_none();
    html! {
        <div class="coach-verdict" role="status" aria-busy={is_busy.to_string()}>
            if let Some(outcome) = game.outcome() {
                <h3>{ names::result(language, outcome) }</h3>
                <p>{ names::reason(language, outcome) }</p>
            } else if let Some((worth, line, ideas)) = best {
                <h3>{ parts::standing(worth, position.side_to_move(), language) }</h3>
                <p>{ prompt.unwrap_or_else(|| wording::coach::praise(line.turn, ideas, position.board(), language)) }</p>
                if let Some(risk) = LimitRisk::of(game, line) {
                    <p class="notice warn">{ words::limit_risk(risk).get(language) }</p>
                }
            } else if answers.is_working() {
                <h3>{ msg!("Thinking…").get(language) }</h3>
            }
        </div>
    }
}

/// Its worth is in words only where the verdict above does not say it already.
fn line_row(cx: &AnalysisContext, game: &Game, line: &Line, best: Assessment) -> Html {
    let (board, language) = (game.variant().board(), cx.language);
    let turns: Vec<Turn> = line.turns().take(SHOWN_TURNS).collect();
    let written = Vec::from_iter(turns.iter().map(|turn| turn.notation(board)));
    let is_news = line.assessment.verdict() != best.verdict()
        || line.assessment.exact().and_then(Value::distance).is_some();
    let continuation = if game.draws_by_repetition(line.turn) {
        words::REPEATS.get(language).to_owned()
    } else {
        written[1..].join(" ")
    };
    html! {
        <li>
            <button type="button" data-line={written.join(" ")} onclick={cx.on(Message::PlayOut(turns))}>
                { overlay::badge_icon(line.assessment) }
                <b>{ line.turn.notation(board) }</b>
                <span class={if is_news { "worth" } else { "visually-hidden" }}>{ words::worth(line.assessment, language) }</span>
                <span class="continuation">{ continuation }</span>
            </button>
        </li>
    }
}

fn legend(language: Locale) -> Html {
    let entry = |assessment, label: &str| html! { <span>{ overlay::badge_icon(assessment) }{ label }</span> };
    let exact = [Value::Win(None), Value::Draw, Value::Loss(None)].map(Assessment::Exact);
    html! {
        <p class="coach-legend muted">
            { for exact.map(|assessment| entry(assessment, &words::worth(assessment, language))) }
            { entry(Assessment::Estimate(0), msg!("Dashed: an estimate").get(language)) }
            <span>{ msg!("The best move is ringed. One without a sign is as good.").get(language) }</span>
        </p>
    }
}
