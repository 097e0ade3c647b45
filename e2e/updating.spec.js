// A screen whose code can't be fetched says why, or the page updates itself.

import { expect, FAILED_REQUEST, test } from "./support/fixtures.js";
import { invite } from "./support/online.js";

test.use({ expectedErrors: FAILED_REQUEST });

test("offline, Invite and Sign in say so, and work again afterwards", async ({ game, context }) => {
  await context.setOffline(true);
  await game.button("Invite a friend").click();
  await expect(game.alert("You are offline")).toBeVisible();
  await game.link("Sign in").click();
  await expect(game.heading("That didn’t open")).toBeVisible();
  await expect(game.alert("You are offline")).toBeVisible();
  await context.setOffline(false);
  await game.link("Back to the game").click();
  await game.link("Sign in").click();
  await expect(game.heading("Sign in")).toBeVisible();
});

test("the list of online games comes back with the connection", async ({ game, context }) => {
  await invite(game);
  await context.setOffline(true);
  await game.button("Home").click();
  await expect(game.button("Computer")).toBeVisible();
  await context.setOffline(false);
  await expect(game.heading("Your online games")).toBeVisible();
});

test("a tab left open across a release updates itself, and goes on", async ({
  visitor,
  reverseProxy,
  page,
}) => {
  await visitor.open(reverseProxy.url);
  await visitor.play("a1");
  reverseProxy.release = [(await page.content()).match(/assets\/(\w+)\//)[1], "0123456789ab"];
  await visitor.button("Invite a friend").click();
  await visitor.takeLink();
  await visitor.button("Home").click();
  await visitor.expectMarks({ a1: "X" });
});
