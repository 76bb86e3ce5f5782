//! Installing the page and keeping it up to date.
