//! A profile's name, which can never be a path.

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct ProfileName(String);

impl ProfileName {
    pub const LONGEST: usize = 32;

    /// Refuses whatever some platform would read as more than a file's name.
    pub fn new(name: &str) -> Option<Self> {
        let stem = name.split('.').next().unwrap_or_default().to_ascii_lowercase();
        let numbered = |device| {
            stem.strip_prefix(device)
                .is_some_and(|rest| rest.len() == 1 && rest.starts_with(|c: char| c.is_ascii_digit()))
        };
        let is_device = ["con", "prn", "aux", "nul"].contains(&stem.as_str()) || numbered("com") || numbered("lpt");
        let fits = (1..=Self::LONGEST).contains(&name.chars().count())
            && name.trim() == name
            && !name.starts_with('.')
            && !name.contains(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c));
        (fits && !is_device).then(|| Self(name.to_owned()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Default for ProfileName {
    fn default() -> Self {
        Self("default".to_owned())
    }
}
