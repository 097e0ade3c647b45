use sqlx::{AnyConnection, query_scalar};

use crate::base::random;

const LONGEST_STEP: u32 = 9_999;

/// Knowing a game's id is enough to join it, so one id must not give away the next.
pub async fn next_id(db: &mut AnyConnection, sequence: &'static str) -> sqlx::Result<i64> {
    let step = 1 + u32::from_le_bytes(random::bytes()) % LONGEST_STEP;
    query_scalar("UPDATE ga_sequences SET last_id = last_id + $2 WHERE name = $1 RETURNING last_id")
        .bind(sequence)
        .bind(i64::from(step))
        .fetch_one(db)
        .await
}
