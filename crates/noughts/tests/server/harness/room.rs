use serde_json::{Value, json};

use super::{Answer, Server, Socket, Table, Visitor, eventually};

/// The way to one room, and its host.
pub struct Room {
    pub id: String,
    pub code: String,
    pub url: String,
    pub host: Visitor,
}

/// A round in a room.
pub struct Round {
    pub table: Table,
    pub x: Visitor,
    pub o: Visitor,
}

impl Room {
    pub async fn new(server: &Server, options: Value) -> Room {
        let host = server.guest().await;
        let room = host.post("/rooms", options).await.expect(201);
        let text = |field: &str| room[field].as_str().unwrap().to_owned();
        Room { id: text("id"), code: text("code"), url: text("url"), host }
    }

    /// With so many new guests in it, and an hour for each move.
    pub async fn of_guests(server: &Server, count: usize) -> (Room, Vec<Visitor>) {
        let room = Room::new(server, json!({"clock": {"move_seconds": 3600}})).await;
        let mut members = Vec::new();
        for _ in 0..count {
            members.push(room.newcomer(server).await);
        }
        (room, members)
    }

    /// With two new guests in it, who have been paired.
    pub async fn in_play(server: &Server) -> (Room, Round) {
        let (room, members) = Room::of_guests(server, 2).await;
        room.order("start").await;
        let round = room.rounds(&members, 1).await.remove(0);
        (room, round)
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/rooms/{}{rest}", self.id)
    }

    pub async fn join(&self, visitor: &Visitor, mut fields: Value) -> Answer {
        fields["code"] = self.code.as_str().into();
        visitor.post("/rooms/join", fields).await
    }

    pub async fn newcomer(&self, server: &Server) -> Visitor {
        let guest = server.guest().await;
        self.join(&guest, json!({})).await.expect(200);
        guest
    }

    pub async fn seen_by(&self, visitor: &Visitor) -> Value {
        visitor.get(&self.path("")).await.expect(200)
    }

    pub async fn act(&self, visitor: &Visitor, action: Value) -> Answer {
        visitor.post(&self.path("/actions"), action).await
    }

    /// An action that is nothing but its type.
    pub async fn say(&self, visitor: &Visitor, action: &str) -> Answer {
        self.act(visitor, json!({"type": action})).await
    }

    /// The same from the host, which must succeed.
    pub async fn order(&self, action: &str) -> Value {
        self.say(&self.host, action).await.expect(200)
    }

    /// One field of each member, in order of standing.
    pub async fn column(&self, field: &str) -> Value {
        let room = self.seen_by(&self.host).await;
        room["members"].as_array().unwrap().iter().map(|it| it[field].clone()).collect()
    }

    /// Keeps these members present until they have so many rounds in play between them.
    pub async fn rounds(&self, members: &[Visitor], count: usize) -> Vec<Round> {
        let mut rounds = Vec::new();
        let have_begun = async || {
            let mut seats = Vec::new();
            for member in members {
                let Some(id) = self.seen_by(member).await["table"].as_str().map(String::from)
                else {
                    continue;
                };
                let table = Table { id };
                let seen = table.seen_by(member).await;
                seats.extend((seen["status"] == "playing").then_some((table, seen, member)));
            }
            seats.sort_by_key(|(table, seen, _)| (table.id.clone(), seen["you"] == "o"));
            let pairs = seats.windows(2).filter(|pair| pair[0].0.id == pair[1].0.id);
            rounds = Vec::from_iter(pairs.map(|pair| Round {
                table: pair[0].0.clone(),
                x: pair[0].2.clone(),
                o: pair[1].2.clone(),
            }));
            rounds.len() == count
        };
        eventually(have_begun).await;
        rounds
    }

    pub async fn watch(&self, visitor: &Visitor) -> Socket {
        Socket::at(visitor, &self.path("/live")).await.unwrap()
    }
}

impl Round {
    pub async fn play(&self, moves: &str) {
        self.table.play(&self.x, &self.o, moves).await;
    }

    pub async fn seen(&self) -> Value {
        self.table.seen_by(&self.x).await
    }

    pub fn players(&self) -> [Visitor; 2] {
        [self.x.clone(), self.o.clone()]
    }
}
