//! The player's preferences, which are saved with the profile.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// `None` follows the locale.
    pub language: Option<Language>,
    pub theme: ThemeName,
    pub pace: Pace,
    pub mouse: bool,
    pub show_odds: bool,
    pub show_verdict: bool,
}

impl Settings {
    /// The same with one setting changed, if these words name a setting and a value that it can have.
    pub fn with(mut self, name: &str, value: &str) -> Option<Self> {
        let switch = || [("on", true), ("off", false)].into_iter().find(|it| it.0 == value).map(|it| it.1);
        match name {
            "language" => self.language = Some(value.parse().ok()?),
            "theme" => self.theme = value.parse().ok()?,
            "animation" => self.pace = value.parse().ok()?,
            "mouse" => self.mouse = switch()?,
            "odds" => self.show_odds = switch()?,
            "verdict" => self.show_verdict = switch()?,
            _ => return None,
        }
        Some(self)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: ThemeName::Dark,
            pace: Pace::Normal,
            mouse: true,
            show_odds: true,
            show_verdict: true,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Language {
    En,
    Ru,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum ThemeName {
    Dark,
    Light,
    #[strum(to_string = "high-contrast", serialize = "contrast")]
    HighContrast,
    #[strum(to_string = "no-colour", serialize = "no-color", serialize = "mono", serialize = "none")]
    NoColour,
}

/// How fast animations play.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Pace {
    Slow,
    Normal,
    Fast,
    Off,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Tab {
    Escape,
    Inventory,
    Duel,
}

/// Which of a profile's games the tabs show.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Campaign,
    Hunt,
    Tale,
    Puzzle,
}
