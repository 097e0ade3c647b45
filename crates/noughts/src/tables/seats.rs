//! What concerns all of one player's seats together.

use std::sync::Arc;

use axum::http::StatusCode;
use futures_util::future::join_all;
use noughts_table::online::{Action, Request};

use super::live::LiveTable;
use super::{Table, TableId};
use crate::accounts::PlayerId;
use crate::app::App;
use crate::http::{Address, Code, Problem, Result};
use crate::limits::OPEN_TABLES_PER_PLAYER;
use crate::registry::Turn;

/// Any action at a table, from a request or a socket. Joining needs room for another seat.
pub async fn act(
    app: &App,
    live: &LiveTable,
    player: PlayerId,
    request: Request,
    from: Address,
) -> Result<Arc<Table>> {
    let _room = match request.action {
        // Making room may cost the player a table, which a refused or repeated join must not.
        Action::Join { .. }
            if Box::pin(live.would_change(&app.store, player, &request)).await? =>
        {
            Box::pin(reserve(app, player)).await?
        }
        _ => None,
    };
    live.act(app, player, request, Some(from)).await
}

/// Holds room for one more seat. At the limit, the player leaves their oldest finished table.
/// A player's requests take turns, so that each counts the seat that the one before it took.
pub async fn reserve(app: &App, player: PlayerId) -> Result<Option<Turn<PlayerId>>> {
    let Some(most) = app.limits.apply(OPEN_TABLES_PER_PLAYER) else { return Ok(None) };
    let turn = app.seat_reservations.turn(player).await;
    if app.store.count_seats(player).await? >= most {
        let Some(spare) = app.store.idle_table(player).await? else {
            let detail = format!("You have {most} games open. Leave one to start another.");
            return Err(Problem::new(StatusCode::TOO_MANY_REQUESTS, Code::TooManyTables, detail));
        };
        leave(app, player, spare).await?;
    }
    Ok(Some(turn))
}

/// Leaves the chosen tables as the player would, so opponents are told and keep the round.
pub async fn leave_tables(
    app: &App,
    player: PlayerId,
    chosen: impl Fn(&Table) -> bool,
) -> Result<()> {
    let mut tables = app.store.tables_of(player).await?;
    tables.retain(chosen);
    for some in tables.chunks(OPEN_TABLES_PER_PLAYER) {
        let outcomes = join_all(some.iter().map(|table| leave(app, player, table.id))).await;
        outcomes.into_iter().collect::<Result<()>>()?;
    }
    Ok(())
}

/// Call this when an account has inherited a guest's seats.
pub async fn announce_seats(app: &App, account: PlayerId) -> Result<()> {
    for table in app.store.tables_of(account).await? {
        app.hub.refresh(&app.store, table.id, Some(table.revision)).await?;
    }
    Ok(())
}

async fn leave(app: &App, player: PlayerId, id: TableId) -> Result<()> {
    let live = app.hub.open(&app.store, id).await?;
    match live.act(app, player, Action::Leave.into(), None).await {
        Err(problem) if live.table()?.seat_of(player).is_some() => Err(problem),
        _ => Ok(()),
    }
}
