import { marked } from "marked";
import { documentId, type PackDocument, stats } from "../packs/documents";
import { Refusal } from "../refusal";
import { rulesPage } from "./rules-page";

/** One for each section, in order. Ids come from these and not from the headings, so that links survive rewording. */
const PAGES = ["authors", "general", "bez", "onus", "costs", "fatigue", "stone", "bx", "road"];
const HTML = 1;

/** One journal entry, with a page for each section of the rules. */
export function journalPack(): PackDocument[] {
  const _id = documentId("journal:rules");
  const sections = rulesPage().split(/^## /m).slice(1);
  if (sections.length !== PAGES.length) throw new Refusal("Each section of the rules needs a name in journal-pack.ts.");
  const pages = sections.map((section, index) => {
    const [name, ...lines] = section.split("\n");
    const pageId = documentId(`page:${PAGES[index]}`);
    // The page's name is its first-level heading.
    const content = marked.parse(lines.join("\n").replace(/^###/gm, "##"), { async: false });
    return {
      _id: pageId,
      _key: `!journal.pages!${_id}.${pageId}`,
      name,
      type: "text",
      title: { show: true, level: 1 },
      text: { format: HTML, content },
      sort: (index + 1) * 100_000,
      _stats: stats(),
    };
  });
  return [{ _id, _key: `!journal!${_id}`, name: "Burthen: the rules", pages, categories: [], _stats: stats() }];
}
