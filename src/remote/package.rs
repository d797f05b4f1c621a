//! Opens a packed chart in memory, so that no archive can write a file.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{Component, PathBuf};

use flate2::read::MultiGzDecoder;

/// Helm unpacks no more than this of one archive.
pub const MAX_UNPACKED_BYTES: u64 = 100 << 20;

/// Its files, by their paths from the chart's own folder. Links are left out, as Helm leaves them.
pub fn unpack(archive: &[u8]) -> io::Result<BTreeMap<PathBuf, Vec<u8>>> {
    if !archive.starts_with(&[0x1f, 0x8b]) {
        return Err(io::Error::other("it is not a packed chart"));
    }
    let mut files = BTreeMap::new();
    let mut room = MAX_UNPACKED_BYTES;
    for entry in tar::Archive::new(MultiGzDecoder::new(archive).take(2 * MAX_UNPACKED_BYTES)).entries()? {
        let mut entry = entry?;
        if !entry.header().entry_type().is_file() {
            continue;
        }
        let path = entry.path()?.into_owned();
        if !path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir)) {
            return Err(io::Error::other("a path in its archive leaves the chart"));
        }
        room = room.checked_sub(entry.size()).ok_or_else(|| {
            io::Error::other(format!("it unpacks to more than {} MiB", MAX_UNPACKED_BYTES >> 20))
        })?;
        let mut bytes = Vec::new();
        entry.read_to_end(&mut bytes)?;
        let names: PathBuf = path.components().filter(|part| *part != Component::CurDir).skip(1).collect();
        files.extend(names.file_name().is_some().then_some((names, bytes)));
    }
    if !files.contains_key(&PathBuf::from("Chart.yaml")) {
        return Err(io::Error::other("its archive holds no Chart.yaml"));
    }
    Ok(files)
}
