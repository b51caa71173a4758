//! Large digits.

use ratatui::layout::Rect;

use crate::ui::canvas::Canvas;
use crate::ui::layout::Within;
use crate::ui::theme::Tone;

/// Five rows of three bits each, the top row first.
const GLYPHS: [u16; 10] = [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717];

impl Canvas<'_> {
    /// Draws digits in the middle of an area, as large as fits.
    pub fn digits(&mut self, area: Rect, digits: &str, tone: Tone) {
        let glyphs: Vec<u16> =
            digits.chars().filter_map(|digit| digit.to_digit(10)).map(|digit| GLYPHS[digit as usize]).collect();
        let columns = (glyphs.len() as u16 * 4).saturating_sub(1).max(1);
        let scale = (area.width / columns).min(area.height * 2 / 5).max(1);
        if self.theme.ascii && scale == 1 {
            return self.write_centred(area.middle(area.width, 1), digits, tone.bold());
        }
        let (ink, size) = (self.theme.ink(tone), i32::from(scale));
        self.paint(area.middle(columns * scale, (5 * scale).div_ceil(2)), |x, y| {
            let (x, y) = (x / size, y / size);
            let glyph = glyphs.get(x as usize / 4)?;
            (x % 4 < 3 && y < 5 && glyph >> (14 - y * 3 - x % 4) & 1 == 1).then_some(ink)
        });
    }
}
