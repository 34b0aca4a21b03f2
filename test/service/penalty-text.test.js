import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import strings from "../../lang/en.json";
import { NO_PENALTIES } from "../../src/rules/penalties.ts";
import { penaltyTexts } from "../../src/service/rating/penalty-text.ts";
import { createLocalization } from "../stand-in/localization.js";

describe("penalties in words", () => {
  beforeAll(() => vi.stubGlobal("game", { i18n: createLocalization(strings) }));
  afterAll(() => vi.unstubAllGlobals());

  const told = (penalties, byHand = []) => penaltyTexts({ ...NO_PENALTIES, ...penalties }, byHand, { unit: "ft" });

  it.each([
    [{ ac: -2 }, ["AC is 2 worse"]],
    [{ toHit: -1 }, ["Attacks are 1 worse"]],
    [{ toHit: -1, ac: -2 }, ["Attacks are 1 worse", "AC is 2 worse"]],
    [{ toHit: -2, ac: -2 }, ["Attacks and AC are 2 worse"]],
    [{ rolls: -1 }, ["Saves and checks are 1 worse"]],
    [{ rolls: -3 }, ["Saves and checks are Hard: 3 worse"]],
    [{ speed: 1 / 3, run: 1 / 3 }, ["Moves at 33.3% of full speed"]],
    [{ speed: 0.5, run: 0.5, speedCut: 5 }, ["Moves at 50% of full speed, less 5′ each round"]],
  ])("%j is told as %j", (penalties, texts) => expect(told(penalties)).toEqual(texts));

  it("a pair is parted where only one is by hand", () => {
    expect(told({ toHit: -1, ac: -1 }, ["ac"])).toEqual(["Attacks are 1 worse", "AC is 1 worse (apply by hand)"]);
  });
});
