//! The engine's web worker. `worker-loader.js` calls the library's exports.

use dokuz_tas as _;

fn main() {}
