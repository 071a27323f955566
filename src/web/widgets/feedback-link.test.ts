import { expect, test } from "vitest";
import { feedbackLink } from "./feedback-link.ts";

test("a report goes to an e-mail address or a tracker", () => {
  expect(
    ["cards@example.org", "https://example.org/new?labels=bug"].map((to) => feedbackLink(to, "a & b")),
  ).toEqual([
    { href: "mailto:cards@example.org?subject=Openhand%20feedback&body=a%20%26%20b", isWhole: true },
    { href: "https://example.org/new?labels=bug&title=Openhand%20feedback&body=a%20%26%20b", isWhole: true },
  ]);
});

test("a long report keeps its beginning, cut between characters", () => {
  const { href, isWhole } = feedbackLink("https://example.org/new", `Hello \ud83c ${"🂡".repeat(5000)}`);
  expect([isWhole, href.length < 7100]).toEqual([false, true]);
  expect(new URL(href).searchParams.get("body")).toMatch(/^Hello \? (🂡){500,}\n\[…\]$/u);
});
