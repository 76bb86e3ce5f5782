//! The engine's web worker. `worker-loader.js` calls the library's exports.

use dokuz_tas_worker as _;

fn main() {}
