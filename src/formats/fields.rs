//! Reading a TOML table key by key, so that every error names its key and its line.

use std::cell::RefCell;
use std::ops::RangeInclusive;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Expected, Fault, FileError};

pub(super) const LONGEST_NAME: usize = 32;
const MOST_MISTAKES: usize = 100;

pub(super) struct Fields<'a> {
    source: &'a str,
    table: DeTable<'a>,
    /// Where the table starts, unless it is the whole file.
    offset: Option<usize>,
    /// With it, a bad key or value is noted and passed over, so that one reading finds them all.
    mistakes: Option<&'a Mistakes>,
}

#[derive(Default)]
pub(super) struct Mistakes(RefCell<Vec<FileError>>);

impl Mistakes {
    pub fn note(&self, error: impl FnOnce() -> FileError) {
        if self.count() < MOST_MISTAKES {
            self.0.borrow_mut().push(error());
        }
    }

    pub fn count(&self) -> usize {
        self.0.borrow().len()
    }

    /// The mistakes, in the order of their lines.
    pub fn into_list(self) -> Vec<FileError> {
        let mut all = self.0.into_inner();
        all.sort_by_key(|error| error.line);
        all
    }
}

impl<'a> Fields<'a> {
    pub fn parse(source: &'a str, known: &'static [&'static str]) -> Result<Self, FileError> {
        Self::unchecked(source, None)?.only(known)
    }

    /// For a file whose keys say what kind it is.
    pub fn unchecked(source: &'a str, mistakes: Option<&'a Mistakes>) -> Result<Self, FileError> {
        let table = DeTable::parse(source).map_err(|error| FileError::syntax(source, &error))?;
        Ok(Self { source, table: table.into_inner(), offset: None, mistakes })
    }

    pub fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    pub fn is_empty(&self) -> bool {
        self.table.is_empty()
    }

    /// A whole number. A spreadsheet's `11.0` and a quoted `"11"` are 11 too.
    pub fn number<T>(&self, key: &'static str, range: RangeInclusive<T>) -> Result<Option<T>, FileError>
    where
        T: Copy + PartialOrd + Into<i64> + TryFrom<i64>,
    {
        self.read(key, range.clone().into(), |value| {
            T::try_from(whole(value)?).ok().filter(|number| range.contains(number))
        })
    }

    pub fn flag(&self, key: &'static str) -> Result<bool, FileError> {
        Ok(self.read(key, Expected::OneOf(vec!["true".into(), "false".into()]), DeValue::as_bool)?.unwrap_or(false))
    }

    pub fn name(&self, key: &'static str) -> Result<Option<String>, FileError> {
        self.read(key, Expected::Name, |value| {
            let name = value.as_str()?.trim();
            ((1..=LONGEST_NAME).contains(&name.chars().count()) && !name.contains(char::is_control))
                .then(|| name.to_owned())
        })
    }

    /// The index of one of `words`, in any letter case.
    pub fn word(&self, key: &'static str, words: &[&str]) -> Result<Option<usize>, FileError> {
        self.read(key, Expected::OneOf(words.iter().map(|&word| word.to_owned()).collect()), |value| {
            let given = value.as_str()?.trim().to_lowercase();
            words.iter().position(|word| word.to_lowercase() == given)
        })
    }

    pub fn tables(&self, key: &'static str, known: &'static [&'static str]) -> Result<Vec<Self>, FileError> {
        let nested = |item: &Spanned<DeValue<'a>>| {
            Some(Self { table: item.get_ref().as_table()?.clone(), offset: Some(item.span().start), ..*self })
        };
        let tables: Option<Vec<Self>> =
            self.read(key, Expected::Tables, |value| value.as_array()?.iter().map(nested).collect())?;
        tables.ok_or_else(|| self.missing(key))?.into_iter().map(|table| table.only(known)).collect()
    }

    pub fn table(&self, key: &'static str, known: &'static [&'static str]) -> Result<Option<Self>, FileError> {
        let offset = self.get(key).map(|value| value.span().start);
        let table = self.read(key, Expected::Table, |value| value.as_table().cloned())?;
        table.map(|table| Self { table, offset, ..*self }.only(known)).transpose()
    }

    pub fn read<T>(
        &self,
        key: &'static str,
        expected: Expected,
        convert: impl FnOnce(&DeValue<'a>) -> Option<T>,
    ) -> Result<Option<T>, FileError> {
        match self.get(key).map(|value| convert(value.get_ref())) {
            Some(None) => self.refuse(|| self.bad(key, expected)).map(|()| None),
            read => Ok(read.flatten()),
        }
    }

    /// Refuses one part of a key's value, at the line where that part stands.
    pub fn refuse_part(&self, key: &'static str, part: &str, from: usize, expected: Expected) -> Result<(), FileError> {
        let offset = from + self.source.get(from..).and_then(|rest| rest.find(part)).unwrap_or(0);
        self.refuse(|| Fault::BadValue { key, found: part.to_owned(), expected }.at(line_at(self.source, offset)))
    }

    /// Says at once that a key is missing, so that reading can go on to the other mistakes.
    pub fn require(&self, key: &'static str) -> Result<(), FileError> {
        if self.has(key) { Ok(()) } else { self.refuse(|| self.missing(key)) }
    }

    pub fn spelling(&self, value: &Spanned<DeValue>) -> &str {
        self.source.get(value.span()).unwrap_or_default()
    }

    fn refuse(&self, error: impl FnOnce() -> FileError) -> Result<(), FileError> {
        let Some(mistakes) = self.mistakes else { return Err(error()) };
        mistakes.note(error);
        Ok(())
    }

    fn bad(&self, key: &'static str, expected: Expected) -> FileError {
        let found = self.get(key).map(|value| self.spelling(value)).unwrap_or_default().to_owned();
        self.blame(key, Fault::BadValue { key, found, expected })
    }

    pub fn missing(&self, key: &'static str) -> FileError {
        self.blame(key, Fault::MissingKey(key))
    }

    pub fn blame(&self, key: &str, fault: Fault) -> FileError {
        let offset = self.get(key).map(|value| value.span().start).or(self.offset);
        FileError { line: offset.map(|offset| line_at(self.source, offset)), fault }
    }

    pub fn get(&self, key: &str) -> Option<&Spanned<DeValue<'a>>> {
        self.table.iter().find(|(name, _)| name.get_ref().eq_ignore_ascii_case(key)).map(|(_, value)| value)
    }

    /// Rejects an unknown key, and a second spelling of a known one, so that nothing is silently ignored.
    pub fn only(self, known: &'static [&'static str]) -> Result<Self, FileError> {
        let mut seen = Vec::new();
        for name in self.table.keys() {
            let key = name.get_ref().to_ascii_lowercase();
            if !known.contains(&key.as_str()) || seen.contains(&key) {
                let line = || line_at(self.source, name.span().start);
                self.refuse(|| Fault::UnknownKey { key: name.get_ref().to_string(), known }.at(line()))?;
            } else {
                seen.push(key);
            }
        }
        Ok(self)
    }
}

/// The number of the line that holds this byte, counted from 1.
pub fn line_at(source: &str, offset: usize) -> usize {
    source.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

pub(super) fn whole(value: &DeValue) -> Option<i64> {
    let parse =
        |text: &str| text.trim().parse::<f64>().ok().filter(|number| number.fract() == 0.0).map(|number| number as i64);
    match value {
        DeValue::Integer(integer) => i64::from_str_radix(integer.as_str(), integer.radix()).ok(),
        DeValue::Float(float) => parse(float.as_str()),
        DeValue::String(text) => parse(text),
        _ => None,
    }
}
