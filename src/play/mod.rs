//! A game being played: one reducer, with no DOM.
