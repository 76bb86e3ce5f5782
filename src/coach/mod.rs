//! Hints, reasons, analysis, review and puzzles.
