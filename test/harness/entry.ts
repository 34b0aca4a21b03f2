/** The module as tests in Node run it. What is exported here is each client's `buttons`: windows call it, and the API lacks it. */
import "../../src/main";

export { lighten } from "../../src/rules/advice/lighten";
export { escapeFrom } from "../../src/rules/travel/outrun";
export { moveNews } from "../../src/service/base/signals";
export { ruleWill, setFatigue } from "../../src/service/clock/fatigue-actions";
export { depositHaul } from "../../src/service/gear/deposit";
export { forecast } from "../../src/service/gear/forecast";
export { giftMove, givePortion } from "../../src/service/gear/give";
export { madeItem } from "../../src/service/gear/new-items";
export { packMove, stow } from "../../src/service/gear/packing";
export { moveFor } from "../../src/service/gear/rearrange";
export { pickingUp, setDownPortions, settingDown } from "../../src/service/gear/set-down";
export { changeStash, createStash, deleteStash } from "../../src/service/gear/stashes";
export { makeMove } from "../../src/service/mover";
export { setMember, setRiding, setTerrain } from "../../src/service/party";
export { belongingsOf, ratingOf } from "../../src/service/rating";
export { speedWithPenalties as speedUnder } from "../../src/service/rating/text";
export { exportNames, importNames } from "../../src/service/settings/name-file";
export { makeCamp, orderRest } from "../../src/service/travel/camp";
export { undoOrder as takeBack } from "../../src/service/travel/orders";
export { forecastSettlement, planSettlement, setShare, settle } from "../../src/service/treasure/settle";
export { applyPlan as carryOut, forecastFor, planFor } from "../../src/service/treasure/share-plan";
export {
  ownTreasureRequest as ownTreasureOf,
  prepareShare as situationOf,
} from "../../src/service/treasure/share-request";
export { dropOn } from "../../src/ui/ledger/drops";
export { typedCoins, typedId, typedThings } from "../../src/ui/share/typed-hoard";
