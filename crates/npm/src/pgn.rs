//! Reading and writing records.

use record::{NodeId, Reading, RecordError, Study, Tags};
use rules::Game;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(getter_with_clone)]
pub struct Record {
    pub game: Vec<u8>,
    pub tag_names: Vec<String>,
    pub tag_values: Vec<String>,
    /// One for each ply, from the start.
    pub comments: Vec<String>,
}

#[wasm_bindgen]
pub fn read(text: &str, rules: Option<String>) -> Result<Vec<Record>, JsError> {
    let readings = record::games(text, rules.map(|id| id.parse()).transpose()?)?;
    let mut records = Vec::new();
    for (number, Reading { tags, record, .. }) in (1..).zip(readings) {
        let refusal =
            |cause: RecordError| JsError::new(&format!("cannot read game {number}: {cause}"));
        let record = record.map_err(refusal)?;
        let mut comments = vec![Vec::new(); record.game.positions().len()];
        for comment in record.comments {
            comments[comment.ply].push(comment.text);
        }
        let (tag_names, tag_values) = (tags.all().filter(|(name, _)| Study::may_tag(name)))
            .map(|(name, value)| (name.to_owned(), value.to_owned()))
            .unzip();
        let comments = comments.iter().map(|remarks| remarks.join(" ")).collect();
        records.push(Record {
            game: postcard::to_allocvec(&record.game)?,
            tag_names,
            tag_values,
            comments,
        });
    }
    Ok(records)
}

#[wasm_bindgen]
pub fn write(
    game: &[u8],
    tag_names: Vec<String>,
    tag_values: Vec<String>,
    comments: Vec<String>,
) -> Result<String, JsError> {
    let game: Game = postcard::from_bytes(game)?;
    let mut tags = Tags::default();
    for (name, value) in tag_names.iter().zip(&tag_values) {
        if !Study::may_tag(name) {
            let cause =
                "a name has letters, digits and _, and is none that the game itself fills in";
            return Err(JsError::new(&format!("cannot write the tag \"{name}\": {cause}")));
        }
        tags = tags.with(name, value);
    }
    let mut study = Study::new(&game, &tags, None);
    for (id, comment) in Vec::from_iter(study.line_from(NodeId::START)).into_iter().zip(comments) {
        study.annotate(id, |noted| noted.comment = comment);
    }
    Ok(study.pgn())
}
