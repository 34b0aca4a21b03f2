import { beforeAll, describe, expect, it } from "vitest";
import { KIND_IDS } from "../../src/rules/gear/kinds.ts";
import { playing } from "../harness/party.js";

let gm;
beforeAll(async () => {
  ({ gm } = await playing("onus"));
});

const read = (contents, name = "names.csv") => gm.buttons.importNames(new File([contents], name));
const rowsOf = async (...given) => (await read(...given)).rows;
const row = (name, kind, cn = "", burthen = "", slots = "", only = "") => ({ name, kind, cn, burthen, slots, only });

function exported(rows) {
  gm.buttons.exportNames(rows);
  return gm.downloads.at(-1).data;
}

const ROWS = [row("Plattenrüstung", "heavy-armour"), row("Seil, dünn", "rope", "7,5", "1/2")];

describe("importing a name list", () => {
  it.each([
    ["with commas", 'name,kind,cn,burthen\nPlattenrüstung,heavy-armour,,\n"Seil, dünn",rope,"7,5",1/2\n'],
    [
      "with semicolons and decimal commas",
      "name;kind;cn;burthen\r\nPlattenrüstung;heavy-armour\r\nSeil, dünn;rope;7,5;1/2",
    ],
    [
      "with a title and blank rows",
      "\ufeffOur gear, by name\n\nName;Kind;cn;Burthen\nPlattenrüstung;heavy-armour;;\r\n;;;\nSeil, dünn;rope;7,5;1/2\n \n",
    ],
    [
      "in the window's words, in any case and order",
      "KIND\tBurthen each\t NAME \tCN EACH\nHEAVY ARMOUR\t\tPlattenrüstung\t\n50' of rope\t1/2\tSeil, dünn\t7,5",
    ],
  ])("reads a spreadsheet %s", async (_how, text) => {
    expect(await read(text)).toEqual({ rows: ROWS, unread: [] });
  });

  it("knows every kind by the name that the window shows", async () => {
    const kinds = KIND_IDS.map((id) => [id, gm.game.i18n.localize(`BURTHEN.kind.${id}`)]);
    const text = ["Name;Kind", ...kinds.map(([id, label]) => `${id};${label}`)].join("\n");
    expect(await rowsOf(text)).toEqual(kinds.map(([id]) => row(id, id)));
    expect(await rowsOf("Name;Kind\nPlate;Heavy armor")).toEqual([row("Plate", "heavy-armour")]);
  });

  it("reads a row that gives only a cost, for things with no weight, and exports it the same", async () => {
    const rows = [row("Teppich", "", "", "", "1/2", "unweighed")];
    expect(await rowsOf("Name;Kind;Slots each;Applies to\nTeppich;;1/2;With no weight")).toEqual(rows);
    expect(await rowsOf(exported(rows))).toEqual(rows);
  });

  it("names the columns that it did not read", async () => {
    expect(await read("Name,Kind,Weight\nSeil,rope,50")).toEqual({ rows: [row("Seil", "rope")], unread: ["Weight"] });
  });

  it("reads JSON as 1.0.0 exported it, and a plain array with a blank last row", async () => {
    const rules = [{ name: "Plattenrüstung", kind: "heavy-armour" }, ROWS[1]];
    expect(await rowsOf(JSON.stringify({ burthen: "names", format: 1, rules }), "names.json")).toEqual(ROWS);
    const typed = [{ Name: "Plattenrüstung", Kind: "Heavy armour", cn: null }, ROWS[1], row("", "")];
    expect(await rowsOf(JSON.stringify(typed), "NAMES.JSON")).toEqual(ROWS);
  });

  it("keeps the meaning of a JSON number that would be ambiguous as text", async () => {
    expect(await rowsOf('[{"name":"Seil","kind":"rope","cn":1.125}]', "a.json")).toEqual([
      row("Seil", "rope", "1.1250"),
    ]);
  });

  it("reads an export of 12,000 rows, old or new", async () => {
    const rules = Array.from({ length: 12_000 }, (_, at) => row(`Relic no${at}`, "ring", "10", "1/4"));
    expect(await rowsOf(JSON.stringify({ burthen: "names", format: 1, rules }, null, 2), "old.json")).toEqual(rules);
    expect(await rowsOf(exported(rules))).toEqual(rules);
  });

  it.each([
    ["in Windows-1252", Buffer.from("name,kind\nGoldmünze,coin", "latin1"), /not saved as UTF-8.*CSV UTF-8/],
    ["with no header", "Seil,rope", "needs a row of headings"],
    ["with a column twice", "name,kind,cn,cn each", "two columns for cn"],
    ["with an unknown kind", "Gear\nname,kind\n\nSeil,cord", "row 4: “cord” is not a kind"],
    ["with a kind left out", "name,kind,cn\nSeil,,", "row 2 has no kind"],
    ["with an unknown scope", "name,kind,only\nSeil,rope,some", "row 2: “some” is not in"],
    ["with a bare comma in a name", "name,kind\nRope, silk,rope", "row 2 has a cell under no heading"],
    ["with a bare decimal comma", "name,kind,cn,burthen\nSeil,rope,7,5,", "row 2 has a cell under no heading"],
    ["with an open quotation", 'name,kind\nBeil,weapon\n"Seil,rope\nFackel,torch', "row 3 has a quotation mark"],
    [
      "that is too long, before its later rows are read",
      `name,kind${"\na,hat".repeat(50_001)}\n"a`,
      "more than 50,000 rows",
    ],
  ])("refuses a spreadsheet %s, and says why", async (_how, contents, reason) => {
    await expect(read(contents)).rejects.toThrow(reason);
  });
});

describe("an exported name list", () => {
  it("holds nothing that a spreadsheet takes for a formula or a date, and comes back the same", async () => {
    const rows = ["=1+1", "+1 Axe", "-x", "@home", "'=kept", "'tis", 'a;=b,"c"'].map((name) =>
      row(name, "gear", "1/4"),
    );
    const text = exported(rows);
    const names = ["'=1+1", "'+1 Axe", "'-x", "'@home", "''=kept", "'tis", 'a;=b,""c""'];
    expect(text.split("\r\n")).toEqual([
      '\ufeff"name","kind","cn","burthen","slots","only"',
      ...names.map((name) => `"${name}","gear","1⁄4","","",""`),
    ]);
    expect(await rowsOf(text)).toEqual(rows);
  });
});
