//! Reading typed lines, however long a stream goes on without a line end.

use std::io::{self, BufRead, Read, Write};

pub const PROMPT: &str = "> ";
pub const LONGEST_LINE: usize = 4096;

pub enum InputLine {
    Words(String),
    /// It was skipped without being held in memory.
    TooLong,
    /// The line editor met a byte that is not UTF-8, and dropped the line.
    NotText,
    End,
}

pub fn read_line(prompts: bool) -> InputLine {
    if prompts {
        let _ = io::stderr().write_all(PROMPT.as_bytes());
    }
    let (input, mut bytes) = (&mut io::stdin().lock(), Vec::new());
    // There is room for the line's end too, which may be two bytes.
    match input.take(LONGEST_LINE as u64 + 2).read_until(b'\n', &mut bytes) {
        Ok(0) | Err(_) => return InputLine::End,
        Ok(_) => {}
    }
    let ended = bytes.pop_if(|byte| *byte == b'\n').is_some();
    bytes.pop_if(|byte| *byte == b'\r');
    if bytes.len() <= LONGEST_LINE {
        return InputLine::Words(String::from_utf8_lossy(&bytes).replace('\u{feff}', "").trim().to_owned());
    }
    if !ended && input.skip_until(b'\n').is_err() { InputLine::End } else { InputLine::TooLong }
}
