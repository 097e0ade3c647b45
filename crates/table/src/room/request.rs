//! What is asked of a room, and how it is read from JSON.

use serde::Deserialize;

use super::MemberId;
use crate::Name;

/// A host may be a member too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Caller {
    pub is_host: bool,
    pub member: Option<MemberId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "RoomActionJson")]
pub enum RoomAction {
    Start,
    Pause,
    Resume,
    Finish,
    /// Clears the scores, and keeps the members.
    Restart,
    Lock(bool),
    Allow {
        typed_names: Option<bool>,
        bots: Option<bool>,
    },
    Remove(MemberId),
    /// With no name, the room makes up a new name and symbol.
    Rename(MemberId, Option<Name>),
    Leave,
    /// Leaves, and lets one newcomer past the lock instead.
    HandOver,
}

/// An action in a room. All but `leave` are the host's.
#[derive(Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = RoomAction))]
pub struct RoomActionJson {
    r#type: RoomActionType,
    /// For `remove` and `rename`.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<String>))]
    member: Option<MemberId>,
    /// For `rename`. Without it, the room makes up a new name and symbol. Members may rename
    /// themselves if the room has `typed_names`.
    name: Option<Name>,
    /// For `allow`.
    typed_names: Option<bool>,
    /// For `allow`.
    bots: Option<bool>,
    /// For `leave`: whether one newcomer may take the caller's place in a locked room.
    hand_over: Option<bool>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
enum RoomActionType {
    Start,
    Pause,
    Resume,
    Finish,
    Restart,
    Lock,
    Unlock,
    Allow,
    Remove,
    Rename,
    Leave,
}

impl TryFrom<RoomActionJson> for RoomAction {
    type Error = &'static str;

    fn try_from(fields: RoomActionJson) -> Result<RoomAction, &'static str> {
        let RoomActionJson { r#type, member, name, typed_names, bots, hand_over } = fields;
        let member = member.ok_or("missing field `member`");
        Ok(match r#type {
            RoomActionType::Start => RoomAction::Start,
            RoomActionType::Pause => RoomAction::Pause,
            RoomActionType::Resume => RoomAction::Resume,
            RoomActionType::Finish => RoomAction::Finish,
            RoomActionType::Restart => RoomAction::Restart,
            RoomActionType::Lock => RoomAction::Lock(true),
            RoomActionType::Unlock => RoomAction::Lock(false),
            RoomActionType::Allow => RoomAction::Allow { typed_names, bots },
            RoomActionType::Remove => RoomAction::Remove(member?),
            RoomActionType::Rename => RoomAction::Rename(member?, name),
            RoomActionType::Leave if hand_over == Some(true) => RoomAction::HandOver,
            RoomActionType::Leave => RoomAction::Leave,
        })
    }
}
