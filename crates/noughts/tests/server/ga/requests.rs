//! The many ways that clients have of saying the same thing.

use reqwest::Method;
use serde_json::json;

use super::{User, refused, start, stranger};
use crate::harness::assert_has;

const FORM: &str = "application/x-www-form-urlencoded; charset=UTF-8";
const MULTIPART: &str = "multipart/form-data; boundary=edge";

fn multipart(fields: &[(&str, &str)]) -> String {
    let parts = fields.iter().map(|(name, value)| {
        format!("--edge\r\nContent-Disposition: form-data; name=\"{name}\"\r\n\r\n{value}\r\n")
    });
    parts.collect::<String>() + "--edge--\r\n"
}

#[tokio::test]
async fn a_token_is_read_in_each_style_but_not_from_the_query() {
    let server = start().await;
    let token = User::new(&server, "ann").await.token;
    let get = async |style: &str| {
        stranger(&server).with("authorization", &style.replace('#', &token)).get("/games").await
    };
    for style in ["Token token=#", "Token  token=\"#\"", "TOKEN Token=#", "Bearer #", "bearer   #"]
    {
        get(style).await.expect(200);
    }
    for style in ["#", "Basic #", "Token other=#", "Token token=undefined", "Bearer"] {
        refused(get(style).await, 401);
    }
    refused(stranger(&server).get(&format!("/games?token={token}")).await, 401);
}

#[tokio::test]
async fn an_account_made_in_one_encoding_opens_in_the_others() {
    let server = start().await;
    let (email, password) = ("a+b@a.test", "0 &=[é]%5B");
    let parts = multipart(&[
        ("credentials[email]", email),
        ("credentials[password]", password),
        ("credentials[password_confirmation]", password),
    ]);
    let post = async |label, path, body: &str| {
        stranger(&server).with("content-type", label).send(Method::POST, path, body).await
    };
    post(MULTIPART, "/users", &parts).await.expect(201);
    let json = json!({"credentials": {"email": email, "password": password}}).to_string();
    post("application/json", "/login", &json).await.expect(200);
    let form = "credentials%5Bemail%5D=a%2Bb%40a.test\
                &credentials%5Bpassword%5D=0+%26%3D%5B%C3%A9%5D%255B";
    post(FORM, "//sign-in/", form).await.expect(200);
}

#[tokio::test]
async fn a_move_is_read_however_it_is_written_or_labelled() {
    let server = start().await;
    let ann = User::new(&server, "ann").await;
    let json = r#"{"game": {"cell": {"index": 0, "value": "007"}, "over": true}, "id": 1}"#;
    let raw = "game[cell][index]=0&game[cell][value]=007&game[over]=true";
    let parts = [("game[cell][index]", "0"), ("game[cell][value]", "007"), ("game[over]", "1")];
    for (label, body) in [
        (FORM, raw.to_owned()),
        (FORM, raw.replace('[', "%5B").replace(']', "%5D")),
        (FORM, raw.replace('[', "%5b").replace(']', "%5d")),
        (FORM, format!("game[over]=false&odd[=1&list[][a]=2&game[cells][]=x&{raw}&")),
        (FORM, format!("{raw}&game[cells][0]=x&game[cells][5]=o")),
        (FORM, format!("{raw}&game[]=1&game[user]=1&game[user][id]=2")),
        (FORM, format!("{raw} \r\n")),
        (FORM, json.to_owned()),
        (FORM, json.replace("0,", "0.0,")),
        ("application/json", raw.to_owned()),
        ("text/plain", format!("\u{feff}\r\n {json}\r\n")),
        (MULTIPART, multipart(&parts)),
    ] {
        let game = ann.create().await;
        let answer = ann.http.with("content-type", label).send(Method::PATCH, &game, &body).await;
        let expected = json!({"cells": ["007", "", "", "", "", "", "", "", ""], "over": true});
        assert_has(&answer.expect(200)["game"], expected);
    }
}

#[tokio::test]
async fn an_unreadable_body_is_refused() {
    let server = start().await;
    let ann = User::new(&server, "ann").await;
    let game = ann.create().await;
    for (label, body) in [
        (FORM, r#"{"game":"#.to_owned()),
        (FORM, format!(r#"{{"game":{}"#, "[".repeat(10_000))),
        (FORM, "game[cell][index]=0&game[cell][value]=%FF".to_owned()),
        (FORM, "game[cell=0".to_owned()),
        (MULTIPART, "--edge\r\nContent-Disposition: form-data".to_owned()),
    ] {
        let answer = ann.http.with("content-type", label).send(Method::PATCH, &game, body).await;
        assert_eq!(refused(answer, 400), "The body cannot be read.");
    }
    let deep = format!("game[cell][index]=0&game[cell][value]{}=x", "[a]".repeat(5_000));
    refused(ann.patch(&game, deep).await, 400);
}
