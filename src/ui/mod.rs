//! The page's Yew components, and its hold on the browser.

pub mod board;
pub mod bridge;
pub mod dialog;
pub mod icon;
pub mod storage;
pub mod worker;
