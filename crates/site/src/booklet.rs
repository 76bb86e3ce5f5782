//! The rule booklet as plain HTML. Its one script only adds the site's owner.

use game::learning::booklet::written::{self, Block};
use game::wording::turns;
use maud::{DOCTYPE, Markup, html};
use rules::Rules;
use texts::{Locale, msg};

use crate::address::{self, BOOKLETS, Site};
use crate::figure;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
                      connect-src 'self'; base-uri 'none'; form-action 'none'";

pub fn page(language: Locale, site: &Site) -> String {
    let (path, sections) = (address::booklet(language), written::whole(Rules::default(), language));
    let play = html! {
        a.button.primary href={ (address::root(&path)) "#lang=" (language.id()) } { (msg!("button", "Play").get(language)) }
    };
    let body = html! {
        (figure::definitions())
        main.booklet-layout {
            .stack.booklet-front {
                h1 { (title(language)) }
                (play)
                nav aria-label=(msg!("Contents").get(language)) {
                    ol.booklet-contents {
                        @for (number, section) in (1..).zip(&sections) {
                            li { a href={ "#chapter-" (number) } data-number=(number) { (section.title.get(language)) } }
                        }
                    }
                }
            }
            .booklet-pages {
                @for (number, section) in (1..).zip(&sections) {
                    section.chapter id={ "chapter-" (number) } {
                        h2 data-number=(number) { (section.title.get(language)) }
                        @for block in &section.blocks { (passage(block, language)) }
                    }
                }
                (play)
            }
        }
        footer { (language_links(&path, language)) }
    };
    document(&path, language, title(language), site, body)
}

/// For a reader whose language is not known.
pub fn languages(site: &Site) -> String {
    let language = Locale::ENGLISH;
    let body = html! {
        main.stack.chapter {
            h1 { (msg!("How to play").get(language)) }
            (language_links(BOOKLETS, language))
        }
    };
    document(BOOKLETS, language, msg!("How to play").get(language), site, body)
}

/// A text in which no line breaks within a turn.
pub fn unbroken(text: &str) -> Markup {
    html! {
        @for (piece, is_turn) in turns::apart(text) {
            @if is_turn { span.unbroken { (piece) } } @else { (piece) }
        }
    }
}

fn title(language: Locale) -> &'static str {
    msg!("The rules of Nine Men's Morris").get(language)
}

fn document(path: &str, language: Locale, title: &str, site: &Site, body: Markup) -> String {
    let (root, direction) =
        (address::root(path), if language.is_right_to_left() { "rtl" } else { "ltr" });
    let description = msg!(
        "How to play Nine Men's Morris, with diagrams: placing, moving, flying, mills, the variants and common questions."
    );
    let page = html! {
        (DOCTYPE)
        html lang=(language.id()) dir=(direction) {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                meta name="description" content=(description.get(language));
                meta property="og:title" content=(title);
                meta property="og:description" content=(description.get(language));
                (site.head(path))
                @for other in Locale::all() {
                    link rel="alternate" hreflang=(other.id()) href=(site.address(&address::booklet(other), path));
                }
                link rel="alternate" hreflang="x-default" href=(site.address(BOOKLETS, path));
                link rel="icon" href={ (root) "icons/icon.svg" } type="image/svg+xml";
                link rel="stylesheet" href={ (root) (BOOKLETS) "rules.css" };
                script defer src={ (root) (BOOKLETS) "rules.js" } {}
            }
            body {
                header { a.home href=(root) lang="tr" { "Dokuz Taş" } }
                (body)
            }
        }
    };
    page.into_string()
}

fn language_links(path: &str, language: Locale) -> Markup {
    html! {
        nav.languages aria-label=(msg!("Language").get(language)) {
            @for other in Locale::all() {
                a.button href={ (address::root(path)) (address::booklet(other)) } hreflang=(other.id()) lang=(other.id()) { (other.name()) }
            }
        }
    }
}

fn passage(block: &Block, language: Locale) -> Markup {
    html! {
        .passage {
            .stack {
                @if let Some(heading) = &block.heading { h3 { (heading) } }
                @for text in &block.paragraphs { p { (unbroken(text)) } }
                @if !block.list.is_empty() { ul { @for item in &block.list { li { (item) } } } }
            }
            @if let Some(diagram) = block.diagram { (figure::figure(diagram, language)) }
        }
    }
}
