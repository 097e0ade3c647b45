import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

/** Axe, with its WCAG 2.2 rules switched on too, finds nothing on the page as it stands. */
export async function expectAccessible(page, state) {
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } })
    // The page has no frames, so axe needs no second page to gather their results in.
    .setLegacyMode()
    .analyze();
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
  );
  expect.soft(faults, state).toEqual([]);
}
