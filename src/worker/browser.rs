//! What `worker-loader.js` calls. It waits for each call to end before it makes the next.

use std::rc::Rc;

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::DedicatedWorkerGlobalScope;

use super::Outbox;
use super::download::Network;
use crate::protocol::{self, Reply, Request};

pub fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(message: &JsValue) {
    // Bytes and strings can always be cloned, which is all that posting can fail at.
    let _ = scope().post_message(message);
}

#[wasm_bindgen]
pub struct Service(super::Service<Network>);

#[wasm_bindgen]
impl Service {
    pub fn start() -> Self {
        std::panic::set_hook(Box::new(|panic| post(&format!("failed {panic}").into())));
        Self(super::Service::new(Network))
    }

    pub async fn serve(&mut self, bytes: Vec<u8>) {
        let Some(Request { id, task }) = protocol::decode(&bytes) else {
            return post(&"failed a request could not be read".into());
        };
        let outbox: Outbox = Rc::new(move |event| {
            post(&Uint8Array::from(&protocol::encode(&Reply { id, event })[..]));
        });
        self.0.serve(task, &outbox).await;
    }

    /// The nodes, the seconds and the signature.
    pub async fn bench(&mut self, nodes: u32, is_trained: bool) -> Result<Vec<f64>, String> {
        let speed = self.0.bench(nodes.into(), is_trained).await?;
        Ok(vec![speed.nodes as f64, speed.seconds, speed.signature.into()])
    }
}
