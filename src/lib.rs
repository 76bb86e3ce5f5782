//! Dokuz Taş: Nine Men's Morris and its relatives, for the browser and the command line.
//!
//! The library is [`rules`], [`record`], [`engine`], [`tables`] and [`data`]. The modules of this
//! package are the page, which exists only in WebAssembly.

#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod app;
#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(target_arch = "wasm32")]
mod embed;
#[cfg(target_arch = "wasm32")]
mod live;
#[cfg(target_arch = "wasm32")]
mod route;
#[cfg(target_arch = "wasm32")]
mod screens;
#[cfg(target_arch = "wasm32")]
mod sheets;
#[cfg(target_arch = "wasm32")]
mod table;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod widgets;

/// ```
/// use dokuz_tas::engine::{Engine, Level};
/// use dokuz_tas::rules::{Game, Variant};
///
/// let (mut game, level, seed) = (Game::new(Variant::Nine), Level::Three, 7);
/// let choice = Engine::new().choose(&game, (level, seed), level.limits(), &mut |_| ()).unwrap();
/// game.play(choice.turn)?;
/// # Ok::<(), dokuz_tas::rules::IllegalTurn>(())
/// ```
#[doc(inline)]
pub use engine;
#[doc(inline)]
pub use engine::{data, tables};
/// ```
/// use dokuz_tas::record;
///
/// let games = record::games("Sunday's game\n1. D6 F4 {solid} 2. d2", None)?;
/// let record = games[0].record.as_ref().unwrap();
/// assert_eq!(record.game.turns().len(), 3);
/// assert!(record::write(&record.game, &games[0].tags, None).ends_with("2. d2 *\n"));
/// # Ok::<(), record::RecordError>(())
/// ```
#[doc(inline)]
pub use record;
/// ```
/// use dokuz_tas::rules::{Game, Variant};
///
/// let mut game = Game::new(Variant::Nine);
/// for text in ["a7", "b6", "d7", "d6", "g7xb6"] {
///     game.play(game.position().parse_turn(text)?)?;
/// }
/// assert_eq!(game.position().to_string(), "WWW/.B./.../....../.../.../... b 6 7");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(inline)]
pub use rules;

/// Whether this build has the screens and live play. The first load leaves them out.
#[cfg(target_arch = "wasm32")]
const IS_FULL: bool = cfg!(feature = "screens");
