//! What the page asks of the browser. Nothing here draws.

pub mod boot;
pub mod catalogue;
pub mod document;
pub mod double_tap;
pub mod files;
pub mod focus;
pub mod history;
pub mod offline;
pub mod share;
pub mod storage;
pub mod time;
pub mod worker;
