//! Measuring, wrapping and cutting text. All of it uses the measure that ratatui draws with.

use itertools::Itertools;
use ratatui::buffer::CellWidth;
use textwrap::core::Fragment;
use textwrap::wrap_algorithms::wrap_first_fit;
use unicode_segmentation::UnicodeSegmentation;

/// A word, or a part of one after which a line may end, with the spaces that follow it.
#[derive(Debug)]
struct Piece<'a>(&'a str);

impl Fragment for Piece<'_> {
    fn width(&self) -> f64 {
        width(self.0.trim_end_matches(' ')).into()
    }

    fn whitespace_width(&self) -> f64 {
        (self.0.len() - self.0.trim_end_matches(' ').len()) as f64
    }

    fn penalty_width(&self) -> f64 {
        0.0
    }
}

pub fn width(words: &str) -> u16 {
    if words.is_ascii() {
        return words.len().min(u16::MAX.into()) as u16;
    }
    let of_letter = |letter: &str| if letter.contains(char::is_control) { 1 } else { letter.cell_width() };
    words.graphemes(true).map(of_letter).fold(0, u16::saturating_add)
}

pub fn wrap(words: &str, columns: u16) -> Vec<String> {
    if width(words) <= columns && !words.contains('\n') {
        return vec![words.to_owned()];
    }
    let wrapped = |line: &str| {
        let pieces = pieces(line, columns.max(1));
        let lines = wrap_first_fit(&pieces, &[columns.max(1).into()]);
        let joined = |line: &&[Piece]| line.iter().map(|piece| piece.0).collect::<String>().trim_end().to_owned();
        lines.iter().map(joined).collect_vec()
    };
    words.split('\n').flat_map(wrapped).collect()
}

/// The lines of several paragraphs, each with its paragraph's look.
pub fn wrap_all<L: Copy>(paragraphs: &[(L, String)], columns: u16) -> Vec<(L, String)> {
    paragraphs.iter().flat_map(|(look, words)| wrap(words, columns).into_iter().map(|line| (*look, line))).collect()
}

/// A line may end after spaces, after a hyphen between two letters, and anywhere in a word that is too long for it.
fn pieces(line: &str, columns: u16) -> Vec<Piece<'_>> {
    // Plain words that each fit need no look at their letters.
    if line.is_ascii()
        && !line.contains('-')
        && !line.contains("  ")
        && !line.starts_with(' ')
        && line.split(' ').all(|word| word.len() <= columns.into())
    {
        return line.split_inclusive(' ').map(Piece).collect();
    }
    let (mut pieces, mut start, mut used) = (Vec::new(), 0, 0);
    for (at, letter) in line.grapheme_indices(true).filter(|&(_, letter)| letter != " ") {
        let before = &line[start..at];
        let is_hyphenated = before.strip_suffix('-').is_some_and(|it| it.ends_with(char::is_alphabetic));
        if !before.is_empty() && (before.ends_with(' ') || is_hyphenated || used + width(letter) > columns) {
            pieces.push(Piece(before));
            (start, used) = (at, 0);
        }
        used += width(letter);
    }
    pieces.push(Piece(&line[start..]));
    pieces
}

/// As many whole words as fit.
pub fn shortened(words: &str, columns: u16) -> String {
    if width(words) <= columns {
        words.to_owned()
    } else {
        wrap(words, columns.saturating_sub(1)).swap_remove(0).trim_end_matches(',').to_owned() + "…"
    }
}

/// Cuts letters, and never numbers, until the text fits. The longest run of letters gives way first.
pub fn cut_to(words: &str, columns: u16) -> String {
    let is_figure = |word: &&str| word.contains(|c: char| c.is_ascii_digit()) && !word.contains(char::is_alphabetic);
    let runs = words.split_inclusive(' ').chunk_by(is_figure);
    let runs = runs.into_iter().map(|(is_figure, run)| (is_figure, run.collect::<String>())).collect_vec();
    let within = |most: u16| {
        let cut = |(is_figure, run): &(bool, String)| if *is_figure { run.clone() } else { cut_end(run, most) };
        runs.iter().map(cut).collect::<String>()
    };
    // Where even the numbers alone are too wide, the end has to go.
    (2..=columns)
        .rev()
        .map(within)
        .find(|it| width(it) <= columns)
        .unwrap_or_else(|| cut_end(words.trim_end(), columns))
}

/// A space at the end is kept, since a number may follow it.
fn cut_end(words: &str, columns: u16) -> String {
    if width(words) <= columns {
        return words.to_owned();
    }
    let end = if words.ends_with(' ') { "… " } else { "…" };
    let mut room = columns.saturating_sub(width(end));
    let fits = |letter: &&str| room.checked_sub(width(letter)).inspect(|&left| room = left).is_some();
    words.graphemes(true).take_while(fits).chain([end]).collect()
}
