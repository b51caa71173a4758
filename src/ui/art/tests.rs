//! Everything has a picture of its own, drawn in the palette.

use itertools::{Itertools, iproduct};
use strum::VariantArray;

use super::*;
use crate::game::hunt::{Encounter, Trait};
use crate::rules::duel::Loadout;

fn outline(sprite: &Sprite) -> Vec<bool> {
    iproduct!(0..sprite.height(), 0..sprite.width()).map(|(y, x)| sprite.letter(x.into(), y.into()).is_some()).collect()
}

#[test]
fn every_sprite_is_a_rectangle_of_known_letters() {
    let sheets = [
        &ITEMS,
        &MEDIUM_ICONS,
        &ICONS,
        &FIGHTERS,
        &GEAR,
        &TRAITS,
        &INTENTS,
        &PROPS,
        &SCENES,
        &CHARMS,
        &VIGNETTES,
        &PLACES,
        &TABLEAUX,
    ];
    for (name, sprite) in sheets.into_iter().flat_map(|sheet| sheet.iter()) {
        assert!(sprite.rows.iter().map(|row| row.len()).all_equal(), "{name}");
        assert!(
            sprite.rows.concat().iter().all(|&it| b"._".contains(&it) || PALETTE[usize::from(it)].is_some()),
            "{name}"
        );
    }
}

#[test]
fn everything_has_a_sprite_of_its_own() {
    let groups: [Vec<&Sprite>; 6] = [
        ItemId::all().map(Sprite::item).collect(),
        MonsterId::all().map(|it| Sprite::monster(it.monster())).chain([Sprite::stranger()]).collect(),
        Prop::VARIANTS.iter().map(|&prop| Sprite::prop(prop)).collect(),
        iproduct!(Charm::all(), [Size::Small, Size::Large]).map(|(charm, size)| Sprite::charm(charm, size)).collect(),
        Encounter::VARIANTS.iter().map(|it| Sprite::vignette(it.into())).collect(),
        Trait::VARIANTS.iter().map(|&mark| Sprite::badge(mark)).collect(),
    ];
    assert!(groups.iter().all(|sprites| sprites.iter().map(|sprite| &sprite.rows).all_unique()));
}

#[test]
fn any_two_icons_differ_in_outline() {
    for ((one, other), columns) in iproduct!(ItemId::all().tuple_combinations::<(_, _)>(), [5, 7]) {
        let [a, b] = [one, other].map(|item| outline(Sprite::item_within(item, columns, 4)));
        assert!(a.iter().zip(b).filter(|(a, b)| *a != b).count() >= 4, "{one} {other}");
    }
}

#[test]
fn every_item_and_every_trait_changes_the_figure() {
    for &pose in Pose::VARIANTS {
        let loadouts = ItemId::all().map(|item| Loadout::default().with(item)).chain([Loadout::default()]);
        assert!(loadouts.map(|gear| Sprite::witcher(pose, gear).rows).all_unique(), "{pose:?}");
    }
    for monster in MonsterId::all() {
        let marks = Trait::VARIANTS.iter().copied().map(Some).chain([None]);
        assert!(marks.map(|mark| Sprite::marked(monster.monster(), mark).rows).all_unique(), "{monster}");
    }
}
