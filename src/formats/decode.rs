//! From bytes, however they were saved, to text with plain line ends.

use std::io::{self, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251};

use super::{Fault, FileError, line_at};

pub const MAX_FILE_BYTES: usize = 1 << 20;

/// Reads one byte past the limit and no more, so an endless stream is refused at once.
pub fn read_limited(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn decode(bytes: &[u8]) -> Result<String, FileError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Fault::TooLarge.into());
    }
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(Fault::Workbook.into());
    }
    let (text, _, has_errors) = encoding_of(bytes).decode(bytes);
    if text.contains('\0') {
        return Err(Fault::NotText.into());
    }
    if has_errors {
        return Err(Fault::StrayByte.at(line_at(&text, text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0))));
    }
    // DOS programs end a file with Ctrl-Z, and joined files keep their byte order marks.
    let text = text.trim_end_matches('\x1a').replace("\r\n", "\n").replace('\u{feff}', "");
    Ok(text.replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n"))
}

/// A byte order mark overrules it. The detector knows no UTF-16, gives up on UTF-8 at the first stray byte, and takes a
/// short Russian name for Greek or French, so it is only asked about accents in Latin words.
fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    let zeros = |offset: usize| bytes.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let (letters, strays) = bytes.utf8_chunks().fold((0, 0), |(letters, strays), chunk| {
        (letters + chunk.valid().chars().filter(|c| !c.is_ascii()).count(), strays + chunk.invalid().len())
    });
    if zeros(0).max(zeros(1)) > bytes.len() / 16 {
        return if zeros(1) > zeros(0) { UTF_16LE } else { UTF_16BE };
    }
    if letters >= strays {
        return UTF_8;
    }
    if !bytes
        .windows(2)
        .any(|pair| matches!(pair, [b'a'..=b'z' | b'A'..=b'Z', 0xc0..=0xff] | [0xc0..=0xff, b'a'..=b'z']))
    {
        return WINDOWS_1251;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"fr"), Utf8Detection::Deny)
}
