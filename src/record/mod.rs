//! Reading and writing game records.
