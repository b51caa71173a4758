//! Everything has a picture of its own, drawn in the palette.

use itertools::{Itertools, iproduct};
use strum::VariantArray;

use super::*;
use crate::content::EditionNumber;
use crate::rules::duel::Loadout;

fn outline(sprite: &Sprite) -> Vec<bool> {
    iproduct!(0..sprite.height(), 0..sprite.width()).map(|(y, x)| sprite.letter(x.into(), y.into()).is_some()).collect()
}

#[test]
fn everything_has_a_sprite_of_its_own() {
    let content = Content::built_in();
    let edition = content.edition(content.newest_edition()).unwrap();
    let groups: [Vec<&Sprite>; 6] = [
        ItemId::all().map(Sprite::item).collect(),
        content.monsters().map(|it| Sprite::species(it.id(), content)).chain([Sprite::stranger()]).collect(),
        Prop::VARIANTS.iter().map(|&prop| Sprite::prop(prop)).collect(),
        iproduct!(&edition.charms, [Size::Small, Size::Large])
            .map(|(charm, size)| Sprite::charm(charm.id, size, content))
            .collect(),
        edition.events().map(|it| Sprite::vignette(it.as_str(), content)).collect(),
        edition.traits().map(|mark| Sprite::badge(mark, content)).collect(),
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
        assert!(loadouts.map(|gear| Sprite::witcher(pose, gear, None).rows).all_unique(), "{pose:?}");
    }
    let content = Content::built_in();
    for monster in content.monsters() {
        let marks = content.edition(EditionNumber::FIRST).unwrap().traits().map(Some).chain([None]);
        assert!(
            marks.map(|mark| Sprite::marked(Sprite::species(monster.id(), content), mark, content).rows).all_unique(),
            "{monster}"
        );
    }
}

#[test]
fn a_missing_sprite_is_drawn_as_nothing() {
    assert!(outline(Sprite::scenery("no such thing")).iter().all(|&is_drawn| !is_drawn));
}

#[test]
fn every_school_has_a_look_of_its_own() {
    let edition = Content::built_in().edition(EditionNumber(2)).unwrap();
    for &pose in Pose::VARIANTS {
        assert!(edition.schools().map(|it| Sprite::witcher(pose, Loadout::default(), Some(it)).rows).all_unique());
    }
}
