//! From a file's bytes to text with plain line ends.

use std::io::{self, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::{Fault, FileError, line_at};

pub const MAX_FILE_BYTES: usize = 1 << 20;

/// Reads one byte past the limit and no more, so an endless stream is refused at once.
pub fn read_limited(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A file is UTF-8 unless a byte order mark says otherwise. A short name gives too little to guess another encoding from.
pub fn decode(bytes: &[u8]) -> Result<String, FileError> {
    decode_as(UTF_8, bytes)
}

/// Plans come out of spreadsheets, which still save in the encoding of the system, so theirs is guessed.
pub fn decode_any(bytes: &[u8]) -> Result<String, FileError> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let text = decode_as(detector.guess(Some(b"ru"), Utf8Detection::Allow), bytes)?;
    Ok(text.replace(['\u{85}', '\u{2028}', '\u{2029}'], "\n"))
}

fn decode_as(encoding: &'static Encoding, bytes: &[u8]) -> Result<String, FileError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Fault::TooLarge.into());
    }
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(Fault::Workbook.into());
    }
    let (text, _, has_errors) = encoding.decode(bytes);
    if text.contains('\0') {
        return Err(Fault::NotText.into());
    }
    if has_errors {
        return Err(Fault::StrayByte.at(line_at(&text, text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0))));
    }
    // DOS programs end a file with Ctrl-Z, and joined files keep their byte order marks.
    Ok(text.trim_end_matches('\x1a').replace("\r\n", "\n").replace('\r', "\n").replace('\u{feff}', ""))
}
