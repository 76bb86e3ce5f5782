//! Everything the page says, in Turkish and English.
