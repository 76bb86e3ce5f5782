//! The booklet in one language, as the page, the printer and the plain HTML all set it.

use rules::{FEWEST_STONES, MillEffect, Rules};
use texts::{Locale, Text, msg, plural};

use super::{CHAPTERS, Chapter, Passage, games, passages_on, rules as basics};
use crate::learning::Diagram;
use crate::learning::house::{RELATIVES, introduction};
use crate::wording::house;

pub struct Section {
    pub title: Text,
    pub blocks: Vec<Block>,
}

/// A heading, paragraphs and a list, with the diagram that stands beside them.
#[derive(Default)]
pub struct Block {
    pub heading: Option<String>,
    pub paragraphs: Vec<String>,
    pub list: Vec<String>,
    pub diagram: Option<&'static Diagram>,
}

/// All of it. Rules other than those of Nine Men's Morris get a chapter before the rest.
pub fn whole(on_board: Rules, language: Locale) -> Vec<Section> {
    let mut sections = Vec::from_iter(own_game(on_board, language));
    for chapter in &CHAPTERS {
        sections.push(section(chapter, language));
        if *chapter == games::VARIANTS {
            sections.push(relatives(language));
        }
    }
    sections
}

/// The chapters that two people need at a real board, with a diagram where words are not enough.
pub fn essentials(language: Locale) -> Vec<Section> {
    let chapters = [basics::AIM, basics::PHASES, basics::MILLS, basics::LOSING, basics::DRAWS];
    let mut sections = chapters.map(|chapter| section(&chapter, language));
    sections[2].blocks.push(block(&basics::REOPENING.passages[0], language));
    // The other draws tell of the page's settings and of its computer.
    sections[4].blocks.truncate(1);
    for block in sections.iter_mut().flat_map(|section| &mut section.blocks) {
        block.diagram.take_if(|diagram| diagram.pictures().len() > 1);
    }
    sections.into()
}

/// Any rules in a few sentences. The house rules come last, and overrule what they contradict.
pub fn in_brief(rules: Rules, language: Locale) -> Vec<String> {
    let variant = rules.variant().rules();
    let captures = variant.mill == MillEffect::Captures;
    let sentences = [
        Some(match variant.moves_while_placing {
            true => msg!(
                "On each turn, place a stone on an empty point, or slide one along a line to the next empty point."
            ),
            false => msg!(
                "Take turns to place a stone on an empty point. Once all are placed, slide one along a line to the next empty point."
            ),
        }),
        Some(match captures {
            true => msg!(
                "Three in a row along a line make a mill. Each time you close one, take an opposing stone, but from a mill only if there is no other."
            ),
            false => msg!("Three in a row along a line make a mill. The first mill wins."),
        }),
        variant.flying.then_some(msg!("With three stones left, you may fly to any empty point.")),
        Some(match captures {
            true => msg!("You lose if you have only two stones left, or cannot move."),
            false => msg!("You lose if you cannot move."),
        }),
        Some(match 2 * u32::from(rules.stones()) < variant.board.points().len() {
            true => msg!("It is a draw if a position arises for the third time."),
            false => {
                msg!("It is a draw if the board is full, or a position arises for the third time.")
            }
        }),
    ];
    let sentences = sentences.into_iter().flatten().map(|text| text.get(language).to_owned());
    [stones(rules, language)].into_iter().chain(sentences).collect()
}

/// A sentence for each house rule, but for the number of stones.
pub fn house_rules(rules: Rules, language: Locale) -> Vec<String> {
    let switches = rules.switches().iter().filter(|switch| switch.stones().is_none());
    switches.map(|switch| house::sentence(language, switch)).collect()
}

fn stones(rules: Rules, language: Locale) -> String {
    plural!("Each player has {0} stone.", "Each player has {0} stones.")
        .with(language, &[&rules.stones()])
}

fn section(chapter: &Chapter, language: Locale) -> Section {
    let blocks = chapter.passages.iter().map(|passage| block(passage, language)).collect();
    Section { title: chapter.title, blocks }
}

fn block(passage: &'static Passage, language: Locale) -> Block {
    let words = |text: &Text| text.get(language).to_owned();
    Block {
        heading: passage.heading.as_ref().map(words),
        paragraphs: passage.paragraphs.iter().map(words).collect(),
        list: Vec::new(),
        diagram: passage.diagram.as_ref(),
    }
}

/// How it differs from the game that the other chapters describe.
fn own_game(rules: Rules, language: Locale) -> Option<Section> {
    if rules == Rules::default() {
        return None;
    }
    let mut list = vec![stones(rules, language)];
    if !rules.variant().rules().flies_with(FEWEST_STONES) {
        list.push(msg!("Nobody flies.").get(language).to_owned());
    }
    list.extend(house_rules(rules, language));
    let precedence = msg!(
        "The other chapters describe the usual Nine Men's Morris. Where this one differs, it comes first."
    );
    let paragraphs = vec![precedence.get(language).to_owned()];
    let heading = Some(house::name(language, rules));
    let mut blocks = vec![Block { heading, paragraphs, list, diagram: None }];
    blocks.extend(passages_on(rules.variant()).iter().map(|passage| block(passage, language)));
    Some(Section { title: msg!("The game on the board"), blocks })
}

fn relatives(language: Locale) -> Section {
    let reading = msg!(
        "Every place, and many a family, plays these games a little differently. Here they are as \
         the program Sanmill plays them. Choose one, or make your own, under House rules in a new game."
    );
    let mut blocks =
        vec![Block { paragraphs: vec![reading.get(language).to_owned()], ..Block::default() }];
    for relative in RELATIVES {
        let rules = relative.preset.rules();
        blocks.push(Block {
            heading: Some(house::preset(relative.preset).get(language).to_owned()),
            paragraphs: vec![introduction(language, rules)],
            list: rules.switches().iter().map(|switch| house::sentence(language, switch)).collect(),
            diagram: Some(&relative.diagram),
        });
    }
    Section { title: msg!("The game's relatives"), blocks }
}
