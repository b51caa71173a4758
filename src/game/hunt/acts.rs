//! What each of the three acts is made of, read from `assets/hunt.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::game::MonsterId;
use crate::rules::packs::{Pack, PackKind, PackRarity};

pub const ACTS: usize = 3;

static RULES: LazyLock<[ActRules; ACTS]> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct File {
        acts: [ActRules; ACTS],
    }
    toml::from_str::<File>(include_str!("../../../assets/hunt.toml")).expect("the built-in acts are valid").acts
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ActRules {
    pub night: u32,
    pack: PackRarity,
    pub monster: Brood,
    pub danger: Brood,
    pub lair: Brood,
}

/// The monsters of one kind of place. The numbers are percentages.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Brood {
    pub hp: u32,
    pub might: u32,
    pub marked: u32,
    pub species: Vec<MonsterId>,
}

impl ActRules {
    /// Counted from 0.
    pub fn of(act: usize) -> &'static Self {
        &RULES[act.min(ACTS - 1)]
    }

    /// A consistent pack's odds do not depend on what was drawn before, so no choice changes the packs ahead.
    pub fn pack(&self) -> Pack {
        Pack { kind: PackKind::Consistent, rarity: self.pack }
    }
}
