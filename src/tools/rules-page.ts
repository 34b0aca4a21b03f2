// node src/tools/run.js src/tools/rules-page.ts
import { writeFileSync } from "node:fs";
import { DOCS_PAGE, docsPage } from "./journal";

writeFileSync(DOCS_PAGE, docsPage());
console.log(`Wrote ${DOCS_PAGE}`);
