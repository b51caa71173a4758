//! From bytes, however they were saved, to text with plain line ends.

use std::io::{self, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251};

use super::Fault;

pub const MAX_FILE_BYTES: usize = 1 << 20;

/// Reads one byte past the limit and no more, so an endless stream is refused at once.
pub fn read_limited(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Fault::TooLarge);
    }
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(Fault::Workbook);
    }
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]).ok_or(Fault::NotText)?;
    if text.contains('\0') {
        return Err(Fault::NotText);
    }
    // DOS programs end a file with Ctrl-Z, and joined files keep their byte order marks.
    let text = text.trim_end_matches('\x1a').replace("\r\n", "\n").replace('\u{feff}', "");
    Ok(text.replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n"))
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // In UTF-16, the high byte of a Latin or Cyrillic letter is 0 or 4.
    let high_bytes =
        |offset: usize| bytes.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0 || byte == 4).count();
    if high_bytes(1) > bytes.len() / 4 {
        UTF_16LE
    } else if high_bytes(0) > bytes.len() / 4 {
        UTF_16BE
    } else if std::str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1251
    }
}
