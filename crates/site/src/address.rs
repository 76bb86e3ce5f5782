//! The addresses of the site's pages, for search engines and link previews.

use maud::{Markup, html};
use texts::Locale;

/// The page that offers the booklet in each language.
pub const BOOKLETS: &str = "rules/";

pub fn booklet(language: Locale) -> String {
    format!("{BOOKLETS}{}/", language.id())
}

/// Its whole address, if the publisher has given it.
pub struct Site(Option<String>);

impl Site {
    pub fn at(url: &str) -> Result<Self, String> {
        if url.is_empty() {
            return Ok(Self(None));
        }
        let rest = url.strip_prefix("https://").or(url.strip_prefix("http://")).unwrap_or_default();
        if rest.is_empty() || rest.contains(['?', '#', ' ']) {
            return Err(format!(
                "SITE_URL is '{url}', which is not an address such as https://example.org/game/"
            ));
        }
        Ok(Self(Some(format!("{}/", url.trim_end_matches("/index.html").trim_end_matches('/')))))
    }

    /// The address of a path: whole if it is known, and otherwise as seen from the page at `from`.
    pub fn address(&self, path: &str, from: &str) -> String {
        self.0.clone().unwrap_or_else(|| root(from)) + path
    }

    /// The canonical address of the page at a path, and the picture for its link.
    pub fn head(&self, path: &str) -> Markup {
        html! {
            @if let Some(site) = &self.0 { link rel="canonical" href={ (site) (path) }; }
            meta property="og:image" content=(self.address("icons/preview.jpg", path));
        }
    }

    pub fn sitemap(&self) -> Option<String> {
        let site = self.0.as_ref()?;
        let paths = [String::new(), BOOKLETS.into()].into_iter().chain(Locale::all().map(booklet));
        let urls = html! {
            urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" {
                @for path in paths { url { loc { (site) (path) } } }
            }
        };
        Some(format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{}\n", urls.into_string()))
    }
}

/// The way up from the page at a path to the game.
pub fn root(path: &str) -> String {
    "../".repeat(path.matches('/').count())
}
