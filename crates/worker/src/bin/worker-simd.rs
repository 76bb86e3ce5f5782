//! The same as `worker`, under the name of the build with the feature `simd`.

use dokuz_tas_worker as _;

fn main() {}
