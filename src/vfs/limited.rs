//! Reads input, up to the size limit.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

pub const MAX_FILE_BYTES: u64 = 256 << 20;

/// Reads a stream to its end, or fails as soon as it passes the limit.
pub fn read_limited(reader: impl Read) -> io::Result<Vec<u8>> {
    read_expecting(reader, 0)
}

/// Reads a file or a pipe. A file that is too large is refused unread.
pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    read_expecting(file, size)
}

fn read_expecting(reader: impl Read, size: u64) -> io::Result<Vec<u8>> {
    refuse_oversize(size)?;
    let mut bytes = Vec::with_capacity(size as usize);
    reader.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    refuse_oversize(bytes.len() as u64)?;
    Ok(bytes)
}

fn refuse_oversize(size: u64) -> io::Result<()> {
    if size > MAX_FILE_BYTES {
        let message = format!("larger than the limit of {} MiB for one file", MAX_FILE_BYTES >> 20);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn oversize_input_is_refused() {
        let file = tempfile::NamedTempFile::new().unwrap();
        file.as_file().set_len(MAX_FILE_BYTES + 1).unwrap();
        assert!(read_file(file.path()).unwrap_err().to_string().contains("256 MiB"));
        assert!(read_limited(std::io::repeat(0)).is_err());
        assert_eq!(read_limited(&b"a"[..]).unwrap(), b"a");
    }
}
