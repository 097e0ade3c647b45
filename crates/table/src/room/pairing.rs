//! Who meets whom. Whoever has waited longest chooses first, and takes the best match on offer.

use noughts_engine::BySide;

use super::member::{Member, MemberId};
use crate::time::{Micros, SECOND};

/// Time to see how the last round ended.
pub(super) const REST: Micros = 3 * SECOND;
/// How long after a round someone may hold out for an opponent with a nearer score.
const CHOOSINESS: Micros = 7 * SECOND;
/// How long two who have just met wait for someone else, if there is anyone else.
const PATIENCE: Micros = 15 * SECOND;

/// `busy` are those who are present, but in a round.
pub(super) fn pair(free: Vec<&Member>, busy: Vec<&Member>, now: Micros) -> Vec<BySide<MemberId>> {
    let has_others = free.len() + busy.len() > 2;
    let (mut waiting, mut coming): (Vec<_>, Vec<_>) =
        free.into_iter().partition(|it| it.free_since + REST <= now);
    coming.extend(busy);
    waiting.sort_by_key(|member| member.free_since);
    let mut pairs: Vec<[&Member; 2]> = Vec::new();
    while waiting.len() > 1 {
        let first = waiting.remove(0);
        let best = (0..waiting.len()).min_by_key(|&place| mismatch(first, waiting[place], now));
        let best = best.unwrap_or_default();
        if can_do_better(first, waiting[best], &coming, now) {
            continue;
        }
        let second = waiting.remove(best);
        // Two who have just met can often change partners with another pair.
        let suits = |[one, other]: &&mut [&Member; 2]| {
            !have_just_met(one, first) && !have_just_met(other, second)
        };
        if !have_just_met(first, second) {
            pairs.push([first, second]);
        } else if let Some(pair) = pairs.iter_mut().rfind(suits) {
            let displaced = std::mem::replace(&mut pair[1], first);
            pairs.push([displaced, second]);
        } else if !has_others || first.free_since + PATIENCE <= now {
            pairs.push([first, second]);
        }
    }
    let seat = |mut pair: [&Member; 2]| {
        pair.sort_by_key(|member| member.lead_in_starts);
        BySide { x: pair[0].id, o: pair[1].id }
    };
    pairs.into_iter().map(seat).collect()
}

/// Whether so many with nearer scores will soon be free that one is worth a short wait.
fn can_do_better(one: &Member, offer: &Member, coming: &[&Member], now: Micros) -> bool {
    let gap = |other: &Member| one.points().abs_diff(other.points());
    let nearer = || coming.iter().filter(|it| gap(it) + 2 < gap(offer)).count();
    now < one.free_since + CHOOSINESS && nearer() >= 6.max(coming.len() / 5)
}

fn have_just_met(one: &Member, other: &Member) -> bool {
    one.opponents.first() == Some(&other.id) || other.opponents.first() == Some(&one.id)
}

/// The lower the better. It is counted in points of difference between their scores.
fn mismatch(one: &Member, other: &Member, now: Micros) -> (bool, i64) {
    let gap = i64::from(one.points().abs_diff(other.points()));
    let meetings = one.opponents.iter().filter(|&&id| id == other.id).count() as i64;
    // Only one of two who are both owed a start can have it.
    let clash = i64::from(one.lead_in_starts * other.lead_in_starts).max(0);
    (
        have_just_met(one, other),
        gap + 3 * meetings + 3 * clash - (now - other.free_since) / (2 * SECOND),
    )
}
