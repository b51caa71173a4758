//! The last step of a frame under `--ascii`: every symbol becomes a plain one.

use ratatui::buffer::Buffer;
use unicode_width::UnicodeWidthStr;

use crate::game::Language;
use crate::text::ascii_stand_in;

/// Letters stay if the terminal can show them, since there is no reading Russian without.
pub fn flatten(buffer: &mut Buffer, language: Language) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        let symbol = cell.symbol();
        let stand_in = symbol.chars().next().and_then(ascii_stand_in);
        let is_own_letter = language != Language::En && symbol.width() == 1 && symbol.starts_with(char::is_alphabetic);
        if !is_own_letter {
            cell.set_char(stand_in.unwrap_or('?'));
        }
    }
}
