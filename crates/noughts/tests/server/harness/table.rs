use serde_json::{Value, json};

use super::{Answer, Server, Socket, Visitor};

/// The way to one table.
#[derive(Clone)]
pub struct Table {
    pub id: String,
}

impl Table {
    pub async fn new(host: &Visitor, options: Value) -> Table {
        let table = host.post("/tables", options).await.expect(201);
        Table { id: table["id"].as_str().unwrap().into() }
    }

    pub async fn between(x: &Visitor, o: &Visitor) -> Table {
        let table = Table::new(x, json!({})).await;
        table.say(o, "join").await.expect(200);
        table
    }

    /// A classic table with a new guest in each seat.
    pub async fn of_guests(server: &Server) -> (Table, Visitor, Visitor) {
        let (x, o) = (server.guest().await, server.guest().await);
        (Table::between(&x, &o).await, x, o)
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/tables/{}{rest}", self.id)
    }

    pub async fn seen_by(&self, visitor: &Visitor) -> Value {
        visitor.get(&self.path("")).await.expect(200)
    }

    pub async fn act(&self, player: &Visitor, action: Value) -> Answer {
        player.post(&self.path("/actions"), action).await
    }

    /// An action that is nothing but its type.
    pub async fn say(&self, player: &Visitor, action: &str) -> Answer {
        self.act(player, json!({"type": action})).await
    }

    /// A move on the current version.
    pub async fn mark(&self, player: &Visitor, square: &str) -> Answer {
        let version = &self.seen_by(player).await["version"];
        self.act(player, json!({"type": "move", "square": square, "version": version})).await
    }

    pub async fn play(&self, first: &Visitor, second: &Visitor, moves: &str) {
        for (square, player) in moves.split(' ').zip([first, second].into_iter().cycle()) {
            self.mark(player, square).await.expect(200);
        }
    }

    pub async fn watch(&self, visitor: &Visitor) -> Socket {
        Socket::open(visitor, self).await.unwrap()
    }
}
