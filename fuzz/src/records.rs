//! A file is refused, or gives games and studies that are the same once written and read again.

use game::study::packing;
use record::Reading;

pub fn check(bytes: &[u8]) {
    for Reading { tags, record, before_fault, study, .. } in
        record::decode(bytes, None).games(None).unwrap_or_default()
    {
        assert!(record.is_err() || before_fault.is_none());
        if let Some(study) = study {
            let again = packing::unpack(&packing::pack(&study).unwrap());
            assert_eq!(again.map(|again| again.pgn()), Some(study.pgn()));
        }
        let Some(first) = record.ok().or(before_fault) else { continue };
        assert!(first.comments.iter().all(|comment| comment.ply <= first.game.turns().len()));
        let written = record::write(&first.game, &tags, first.ending);
        let [again] = &record::games(&written, None).unwrap()[..] else { panic!("{written}") };
        let again = again.record.as_ref().unwrap_or_else(|error| panic!("{error}\n{written}"));
        assert_eq!((&again.game, again.ending), (&first.game, first.ending), "{written}");
    }
}
