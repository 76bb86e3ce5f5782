//! `catalogues` lists the catalogues' faults. `catalogues PAGE FOLDER` fills in the texts of a page,
//! and writes the compiled catalogues into a folder.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use catalogues::Catalogues;

fn main() -> Result<(), Box<dyn Error>> {
    let all = Catalogues::read(Path::new(catalogues::FOLDER))?;
    let [page, folder] = &Vec::from_iter(env::args().skip(1))[..] else {
        let faults = all.faults();
        faults.iter().for_each(|fault| println!("{fault}"));
        return if faults.is_empty() { Ok(()) } else { Err("the catalogues have faults".into()) };
    };
    fs::write(page, all.page(&fs::read_to_string(page)?)?)?;
    fs::create_dir_all(folder)?;
    for (name, text) in all.files() {
        fs::write(Path::new(folder).join(name), text)?;
    }
    Ok(())
}
