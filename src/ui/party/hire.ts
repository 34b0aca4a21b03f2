/** The GM's dialog for hiring help. */
import { COIN_WORTH } from "../../catalog/entries";
import { modulePath } from "../../foundry/module";
import { t } from "../../foundry/text";
import { exact } from "../../rules/exact";
import {
  CARRIERS,
  HIRELING_KINDS,
  type HirelingKind,
  hirelingIconPath,
  isCarrierKind,
  PEOPLE,
} from "../../rules/hirelings";
import { CARRIER_PRESETS } from "../../rules/load/tiers";
import { MOST_HIRED } from "../../rules/sharing/porters";
import { trackPending } from "../../service/base/pending";
import { hire } from "../../service/party/hire";
import { goldText, speedText } from "../../service/rating/text";
import type { PartyId } from "../../storage/parties";
import { requireCount } from "../common/ask";
import { showDialog } from "../common/dialog";
import { weightUnit, wholeUnits } from "../common/weight-field";
import { templatePath } from "../common/window";

function terms(kind: HirelingKind): { brings: string; cost: string } {
  if (!isCarrierKind(kind)) {
    const { wage, shares } = PEOPLE[kind];
    const gold = wage < 1 ? t("hire.silver", { amount: exact(wage).div(exact(COIN_WORTH.sp)) }) : goldText(exact(wage));
    const cost = t(shares > 0 ? "hire.wageAndShare" : "hire.wage", { gold });
    return { brings: t(`hire.gear.${kind}`), cost };
  }
  const [{ preset, feet, price }, unit] = [CARRIERS[kind], weightUnit()];
  const load = t("unit.amount", { amount: wholeUnits(CARRIER_PRESETS[preset].full, unit), unit: unit.name });
  const speed = speedText({ walk: feet, run: 0, unit: "ft" });
  return { brings: t("hire.carries", { load, speed }), cost: goldText(exact(price)) };
}

export async function askHire(party: PartyId): Promise<void> {
  const rows = HIRELING_KINDS.map((kind) => ({
    kind,
    name: t(`hire.kind.${kind}`),
    icon: modulePath(hirelingIconPath(kind)),
    ...terms(kind),
  }));
  const context = { id: foundry.utils.randomID(), rows };
  const content = await trackPending(foundry.applications.handlebars.renderTemplate(templatePath("hire"), context));
  const buttons = [{ action: "ok", label: t("hire.confirm"), default: true }];
  const answer = await showDialog({ title: t("hire.title"), width: 620, content, buttons });
  if (answer) await hire(answer.values.kind, party, requireCount(answer.values.count ?? "", 1, MOST_HIRED));
}
