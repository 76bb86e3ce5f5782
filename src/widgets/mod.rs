//! What the table, the sheets and the screens are built from.

pub mod board;
pub mod controls;
pub mod dialog;
pub mod hooks;
pub mod icon;
pub mod owner;
pub mod portrait;
pub mod progress;
pub mod qr;
pub mod report;
pub mod variant_picker;
